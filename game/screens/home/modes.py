"""All the ways to play one game: its modes, its levels or sizes, and relaxed play."""

from __future__ import annotations

from functools import partial

from game.kinds import RELAXED
from game.language import later, tr
from game.library.library import Library
from game.modes import MODES
from game.rules.setup import START_LEVELS, latest
from game.run import slot_of
from game.screens.destinations import Go, Make
from game.screens.parts.mode_row import ModeRow
from game.screens.parts.standing import best_of, continuing
from game.text import words
from game.ui.page import Column, Page
from game.ui.widgets import Button, Slider, Widget
from game.ui.window import Window

WELL_MODES = ("classic", "sprint", "ultra", "dig")
SIZES = {
    9: later("A tight arena, for short games."),
    10: later("The usual arena."),
    11: later("More room, for long chains."),
}


class Modes(Page):
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, library: Library, game: str) -> None:
        super().__init__(window)
        self._go, self._library, self._game = go, library, game
        self.name = f"{game}-modes"

    def fill(self, column: Column) -> None:
        game, library = self._game, self._library
        self._add_well_modes(column) if game == "classic" else self._add_sizes(column)
        waiting = library.filing.waiting_in(slot_of(RELAXED, game))
        setup = latest(game, 0, library.option_for(game))
        untimed = library.stats.untimed_best(setup)
        ModeRow(
            "relaxed",
            tr("Relaxed"),
            " · ".join([*map(continuing, waiting[:1]), *[words.best(setup, untimed)] * bool(untimed)]),
            lambda: self._go(library.relaxed(game)),
            f"relaxed-{game}",
            tr("No clock, and undo whenever you like. It sets no best.")
            if game == "classic"
            else tr("No clock. Without undo or hints, it keeps a best of its own."),
            lit=True,
        ).add_to(column)
        if game == "classic":
            column.add(
                56, Button("training", tr("Training room"), partial(self._go, "training"), "cup", "row")
            )
        column.add(56, Button("maker", tr("Make a puzzle"), partial(self._go, Make(game)), "maker", "row"))
        column.add(56, Button("help", tr("How to play"), partial(self._go, "help"), "help", "row"))

    def build(self) -> list[Widget]:
        self.title = MODES[self._game].title
        return super().build()

    def _add_well_modes(self, column: Column) -> None:
        settings = self._library.settings
        for mode in WELL_MODES:
            self._add(column, mode, MODES[mode].title, MODES[mode].blurb, mode)
        reading, change = tr("Level {level}", level=settings.level), partial(settings.change, "level")
        column.add(62, Slider("level", tr("Starting level"), START_LEVELS, settings.level, reading, change))
        column.text(tr("Higher levels fall faster and score more. Each keeps its own best."))

    def _add_sizes(self, column: Column) -> None:
        mode = self._game
        for size, sentence in SIZES.items():
            self._add(column, f"{mode}-{size}", MODES[mode].family.titled("", size), tr(sentence), mode, size)
        duel = MODES["duel"]
        waits = tr("In progress") * bool(self._library.filing.waiting_in("duel"))
        rivals = partial(self._go, "duel-rivals")
        ModeRow("duel", duel.title, waits, rivals, sentence=duel.blurb, lit=True).add_to(column)

    def _add(
        self, column: Column, name: str, title: str, sentence: str, mode: str, size: int | None = None
    ) -> None:
        library = self._library
        best = best_of(library, latest(mode, 0, size or library.option_for(mode)))
        waits = any(size in (None, run.setup.option) for run in library.filing.waiting_in(mode)[:1])
        standing = " · ".join(filter(None, (tr("In progress") * waits, best)))
        ModeRow(
            name,
            title,
            standing or tr("No best yet"),
            lambda: self._go(library.choose(mode, size)),
            sentence=sentence,
            lit=bool(standing),
        ).add_to(column)
