"""Exporting and importing all of a player's data."""

from __future__ import annotations

from collections.abc import Callable

from game.daily import date_label
from game.library.library import Library
from game.ui.page import Column, Page
from game.ui.widgets import Action, Button
from game.ui.window import Window


class DataPage(Page):
    name = "data"
    title = "Your data"

    def __init__(
        self, window: Window, library: Library, pick_file: Action, save_file: Callable[[str, str], None]
    ) -> None:
        super().__init__(window)
        self._library, self._pick_file, self._save_file = library, pick_file, save_file

    def fill(self, column: Column) -> None:
        column.text(
            "Scores, games and settings stay on this device. To move them, export here and import there."
        )
        column.add(64, Button("export", "Export", self._export, "share", "row", "Everything, as one file"))
        column.add(
            64,
            Button("import", "Import", self._pick_file, "install", "row", "Merges, and never lowers a best"),
        )
        column.heading("About")
        column.text(
            "Tumblewell has no account, advert, tracking or server. "
            "It is free software under the MIT licence; "
            "licenses.txt, beside the page, credits the fonts and libraries."
        )

    def _export(self) -> None:
        date = date_label(self._library.calendar.today()).replace(" ", "-").lower()
        self._save_file(f"tumblewell-{date}.json", self._library.export())
