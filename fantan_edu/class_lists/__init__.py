"""Class lists, as teachers type them, paste them or export them from a school system."""
