"""Gathering every message, and bringing the catalogues up to date with them."""
