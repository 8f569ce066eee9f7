"""What several screens are built from. None of it is a screen that can be opened."""
