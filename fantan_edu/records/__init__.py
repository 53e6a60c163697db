"""Where everything is kept: classes, their learners, and one folder for each learner."""
