"""What the browser has to offer: the rest of the game, offline play, installing and an update."""

from __future__ import annotations

from functools import partial

from game.host.protocol import Host
from game.language import tr
from game.library.library import Library
from game.screens.destinations import Go
from game.ui.widgets import Button


class Offers:
    def __init__(self, host: Host) -> None:
        self.install, self.apply_update, self.downloaded = host.install, host.apply_update, host.downloaded
        self.paste = host.paste
        self.offline_ready = self.update_ready = False
        self.installable = ""
        """As in the host's `Installable`."""
        self._complete = False

    def should_explain_installing(self, library: Library) -> bool:
        """Once, when a browser that deletes unvisited sites' data first has some to lose."""
        told = library.settings.install_explained
        return self.installable in ("ios", "mac") and not told and library.stats.has_any()

    @property
    def fully_downloaded(self) -> bool:
        """Whether the coach and the pages that a first frame can do without have arrived."""
        self._complete = self._complete or self.downloaded() >= 1
        return self._complete


def offer_rows(go: Go, offers: Offers) -> list[Button]:
    rows = []
    if offers.update_ready:
        rows.append(Button("update", tr("Update"), offers.apply_update, "install", "primary"))
    if offers.installable not in ("", "apple-app"):
        install = offers.install if offers.installable == "prompt" else partial(go, "install")
        rows.append(Button("install", tr("Install"), install, "install", "row"))
    return rows
