"""Web pages that the Jupyter server and the static site share: the menus and the guide."""
