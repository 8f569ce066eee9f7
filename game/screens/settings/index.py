"""The list of settings pages."""

from __future__ import annotations

from functools import partial

from game import language
from game.language import later, phrase, tr
from game.screens.destinations import Go, PageName
from game.screens.parts.offers import Offers, offer_rows
from game.ui.page import Column, Page
from game.ui.widgets import Button
from game.ui.window import Window

PAGES: tuple[tuple[PageName, str, str, str], ...] = (
    ("language", later("Language"), "globe", ""),
    ("handling", later("Handling"), "sideways", later("Repeat, soft drop and a practice well")),
    ("touch", later("Touch"), "touch", later("Gestures and the pad")),
    ("keys", later("Keys and gamepads"), "keys", later("Rebind anything")),
    ("sound", later("Sound"), "sound", later("Effects, music and vibration")),
    ("looks", later("Looks"), "looks", later("Theme, motion, pace and splits")),
    ("data", later("Your data"), "share", later("Export and import")),
)


class SettingsPage(Page):
    name = "settings"
    title = phrase("Settings")
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, offers: Offers) -> None:
        super().__init__(window)
        self._go, self._offers = go, offers

    def fill(self, column: Column) -> None:
        for offer in offer_rows(self._go, self._offers):
            column.add(52, offer)
        column.add(52, Button("help", tr("How to play"), partial(self._go, "help"), "help", "row"))
        for name, title, icon, caption in PAGES:
            caption = caption or language.NAMES[language.current().code]
            column.add(64, Button(name, tr(title), partial(self._go, name), icon, "row", tr(caption)))
