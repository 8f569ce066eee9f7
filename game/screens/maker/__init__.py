"""The puzzle maker, its shelf, and the pages of a fumen."""
