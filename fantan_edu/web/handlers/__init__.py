"""What every server offers, as Tornado handlers: the lessons' files and the table's socket."""
