"""Notebook widgets: the table's anywidget and the ipywidgets panels around it."""
