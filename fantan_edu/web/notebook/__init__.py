"""What a notebook shows of the pages."""
