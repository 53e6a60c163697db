"""Everything that a child touches: plain Python that takes a tap and gives a scene."""
