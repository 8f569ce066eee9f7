"""A game, and what comes over and after it."""
