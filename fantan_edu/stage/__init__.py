"""What is on show: boxes, items and scenes, and the host that passes them to a page."""
