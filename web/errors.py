"""The one error that building and serving report to the user."""


class BuildError(Exception):
    """A failure the user can act on. Its text is the whole message."""
