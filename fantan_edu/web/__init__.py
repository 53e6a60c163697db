"""HTML pages, the Jupyter server and the static site."""
