"""What the maker's screens ask of whoever leads between them."""

from __future__ import annotations

from typing import Protocol

from game.drafts.draft import Draft
from game.host.protocol import Host
from game.library.library import Library
from game.library.workbench import Workbench
from game.saves.drafts import Kept
from game.screens.destinations import Go
from game.ui.screen import Screen
from game.ui.window import Window


class Studio(Protocol):
    window: Window
    host: Host
    library: Library
    go: Go

    def push(self, screen: Screen) -> None: ...

    def edit(self, draft: Draft) -> Workbench:
        """As a new puzzle of the player's own."""

    def take_down(self, kept: Kept) -> None:
        """Open it from the shelf."""

    def discard(self, kept: Kept) -> None: ...

    def try_out(self, bench: Workbench) -> None: ...

    def prove(self, bench: Workbench) -> None: ...

    def send(self, bench: Workbench) -> None: ...

    def keep_address(self, bench: Workbench) -> None:
        """Have a reload open it."""
