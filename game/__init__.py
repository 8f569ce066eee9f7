"""The game: everything here runs both in the browser and in a desktop window."""
