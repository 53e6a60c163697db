"""The teacher's report: reading a class's files, saying what to do next, and deleting."""
