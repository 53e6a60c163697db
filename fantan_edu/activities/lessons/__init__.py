"""The hands-on activities of each lesson, one module or package to a lesson."""
