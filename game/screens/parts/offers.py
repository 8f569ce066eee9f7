"""What the browser has to offer: offline play, installing and an update."""

from __future__ import annotations

from collections.abc import Callable


class Offers:
    def __init__(self, install: Callable[[], None], apply_update: Callable[[], None]) -> None:
        self.install, self.apply_update = install, apply_update
        self.offline_ready = self.update_ready = False
        self.installable = ""
        """As in the host's `Installable`."""
