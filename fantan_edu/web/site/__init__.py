"""The static site: building it, sharing it, and the part of it that runs in the browser."""
