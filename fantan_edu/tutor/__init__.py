"""Why an attempt is wrong, the ladder of help that follows, and every word that a child reads."""
