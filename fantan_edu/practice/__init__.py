"""A task, a sitting of tasks, and the pieces that every lesson's tasks share."""
