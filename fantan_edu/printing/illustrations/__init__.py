"""The pictures of a period's slides and words, drawn from the short descriptions in its file."""
