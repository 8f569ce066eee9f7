"""What the player sees and hears of a game."""
