"""What a learner did, where it is kept, and what it is evidence of."""
