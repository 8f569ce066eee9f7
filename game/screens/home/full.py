"""The player's choices when storage is full. Nothing is deleted unless they ask."""

from __future__ import annotations

from functools import partial

from game.language import phrase, tr, trn
from game.library.library import Library
from game.screens.destinations import Go
from game.ui.dialog import Dialog
from game.ui.widgets import Button, Widget
from game.ui.window import Window


class StorageFull(Dialog):
    name = "full"
    title = phrase("Storage is full")

    def __init__(self, window: Window, go: Go, library: Library) -> None:
        super().__init__(window)
        self._go, self._library = go, library
        # Replays are in the archive, so deleting them is no help if only the store is full.
        self._oldest = library.stats.oldest_replays() if library.saves.history.trouble == "full" else []

    def build(self) -> list[Widget]:
        self.message = (
            tr("New progress is not being saved. You can delete the oldest replays; results and bests stay.")
            if self._oldest
            else tr(
                "New progress is not being saved. Free some space on this device, or end a game in progress."
            )
        )
        return super().build()

    def rows(self) -> list[list[Widget]]:
        label = trn("Delete {count} replay", "Delete {count} replays", len(self._oldest))
        delete: list[list[Widget]] = [[Button("delete", label, self._delete)]] if self._oldest else []
        games = Button("history", tr("Your games"), partial(self._go, "history"))
        return [
            [Button("data", tr("Export your data"), partial(self._go, "data"), look="primary")],
            *delete,
            [games, Button("close", tr("Not now"), self.back)],
        ]

    def _delete(self) -> None:
        self._library.saves.history.delete_replays(self._oldest)
        self.back()
        self.window.say(trn("{count} replay deleted.", "{count} replays deleted.", len(self._oldest)))
