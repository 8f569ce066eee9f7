"""The room's settings, which are stored with the others and read only here."""

from __future__ import annotations

from functools import partial

from game.coach.well.presses import ways_of
from game.geometry import GAP, Box
from game.language import phrase, tr
from game.library.library import Library
from game.rules.pieces import TETROMINOES
from game.rules.rng import Rng
from game.screens.destinations import Drill, Go
from game.training.openers import SHAPES
from game.ui.page import WIDEST, Column, Page
from game.ui.widgets import Button, Slider, Text, Widget
from game.ui.window import Window

RATES = range(0, 125, 5)
LONGEST_QUEUE = 21


class Choices:
    def __init__(self, library: Library) -> None:
        self._library, stored = library, library.saves.settings.load()
        opener, rate, queue = (stored.get(f"room_{name}") for name in ("opener", "rate", "queue"))
        self.opener = next((name for name in SHAPES if name == opener), "")
        self.rate = next((each for each in RATES if each == rate), 0)
        self.queue = (
            "".join(filter(TETROMINOES.__contains__, queue[:LONGEST_QUEUE])) if isinstance(queue, str) else ""
        )

    def values(self) -> tuple[str, int, str]:
        return self.opener, self.rate, self.queue

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._library.change_settings({f"room_{name}": value})


class ChoicesPage(Page):
    """It is also the room's pause."""

    name = "training-choices"
    title = phrase("Training room")
    backs = -1

    def __init__(self, window: Window, go: Go, choices: Choices, seed: int) -> None:
        super().__init__(window)
        self._go, self._choices, self._seed, self.focus = go, choices, seed, "resume"

    def back(self) -> None:
        self._go("menu")

    def _change(self, name: str, value: object) -> None:
        self._choices.change(name, value)
        self.refresh()

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        place, room = room.cut_right(150, GAP) if room.w > 2 * room.h else room.cut_bottom(56 + GAP, GAP)
        self.floor = None if place.x >= room.right else place.y - GAP
        place = place.centred(WIDEST, place.h).cut_bottom(56 + GAP)[0].cut_top(56)[0]
        return [Button("resume", tr("Resume"), self.window.close_screen, "play", "primary").at(place)], room

    def fill(self, column: Column) -> None:
        choices = self._choices
        column.heading(tr("Opener"))
        buttons = [
            Button(
                f"opener-{name.lower().replace(' ', '-') or 'none'}",
                name or tr("None"),
                partial(self._change, "opener", name),
                on=name == choices.opener,
            )
            for name in ("", *SHAPES)
        ]
        for start in range(0, len(buttons), 2):
            column.add(48, *buttons[start : start + 2])
        reading = tr("{number} a minute", number=choices.rate) if choices.rate else tr("None")
        column.add(
            62,
            Slider(
                "garbage", tr("Rows of garbage"), RATES, choices.rate, reading, partial(self._change, "rate")
            ),
        )
        column.heading(tr("Pieces"))
        column.add(
            42, Text(" ".join(choices.queue) or tr("Tap the pieces in the order that they come."), 15, "text")
        )
        pieces = [
            Button(
                f"piece-{kind}", kind, partial(self._change, "queue", (choices.queue + kind)[:LONGEST_QUEUE])
            )
            for kind in TETROMINOES
        ]
        pieces.append(
            Button(
                "remove",
                tr("Remove a piece"),
                partial(self._change, "queue", choices.queue[:-1]),
                "erase",
                "icon",
            )
        )
        column.add(48, *pieces[:4])
        column.add(48, *pieces[4:])
        places = Rng(self._seed).shuffled([(kind, cells) for kind in TETROMINOES for cells in ways_of(kind)])
        drill = partial(self._go, Drill("wastes-presses", places=tuple(places)))
        column.add(56, Button("finesse-drill", tr("Finesse drill"), drill, "clock", "row"))
        column.text(tr("Nothing here touches a best or a record."))
