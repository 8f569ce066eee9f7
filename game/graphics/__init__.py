"""Drawing. Nothing here knows a game."""
