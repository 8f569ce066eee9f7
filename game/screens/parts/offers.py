"""What the browser has to offer: the rest of the game, offline play, installing and an update."""

from __future__ import annotations

from game.host.protocol import Host


class Offers:
    def __init__(self, host: Host) -> None:
        self.install, self.apply_update, self.downloaded = host.install, host.apply_update, host.downloaded
        self.offline_ready = self.update_ready = False
        self.installable = ""
        """As in the host's `Installable`."""
        self._complete = False

    @property
    def complete(self) -> bool:
        """Whether the coach and the pages that a first frame can do without have arrived."""
        self._complete = self._complete or self.downloaded() >= 1
        return self._complete
