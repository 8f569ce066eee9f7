"""A game in time: the one loop, the sources of its commands, and undo. Nothing here draws."""
