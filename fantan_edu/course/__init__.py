"""One folder a lesson, named as its notebook is."""
