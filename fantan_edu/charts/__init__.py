"""Matplotlib pictures for the lessons. Each function takes an optional Axes and returns it."""
