"""The one error that readers of links, files and stored data raise."""


class BadInput(ValueError):
    """Input that cannot be used. Its text is one line, written for the player."""
