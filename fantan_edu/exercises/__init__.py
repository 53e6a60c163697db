"""Code exercises that check themselves. Each lesson's are in the module named for its topic."""
