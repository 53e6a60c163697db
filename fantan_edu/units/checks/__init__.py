"""Each unit's one-page check, which children do before the unit and again after it."""
