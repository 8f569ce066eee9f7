"""The errors that readers of links, files and stored data raise."""


class BadInput(ValueError):
    """Input that cannot be used. Its text is one line, written for the player."""


class UnknownRules(BadInput):
    """A mode or a rules version that this release lacks. A later one may have it, so it is no damage."""
