"""The training room's screens."""
