"""The command line, the site builder and the page. None of this Python reaches the player."""
