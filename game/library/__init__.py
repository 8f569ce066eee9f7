"""The player's games, and what starting, resuming, ending and importing mean. Nothing here draws."""
