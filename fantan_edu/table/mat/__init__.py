"""The card mat: cards to move about, with no task and no verdicts."""
