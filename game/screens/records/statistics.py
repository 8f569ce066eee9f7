"""Totals and recent results for each mode."""

from __future__ import annotations

from functools import partial

from game.kinds import RELAXED
from game.language import in_context, phrase, tr
from game.library.library import Library
from game.modes import MODES, title_of
from game.rules.setup import Setup, latest
from game.screens.destinations import Go, Trends
from game.screens.parts.figures import clears_chart, game_figures, recent_chart
from game.text import words
from game.ui import charts
from game.ui.page import Column, Page
from game.ui.widgets import Button
from game.ui.window import Window

TABS_IN_A_ROW = 3


class Statistics(Page):
    name = "statistics"
    title = phrase("Statistics")
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, library: Library) -> None:
        super().__init__(window)
        self._go, self._library, self._stats = go, library, library.stats
        self._mode = library.stats.last_played_mode()

    def _choose(self, mode: str) -> None:
        self._mode = mode
        self.refresh()

    def fill(self, column: Column) -> None:
        mode = self._mode
        totals, bests = self._stats.totals(mode), self._stats.bests(mode)
        leader, best = bests[0] if bests else (latest(mode, 0), None)
        tabs = [
            Button(name, each.title, partial(self._choose, name), on=name == mode)
            for name, each in MODES.items()
        ]
        for start in range(0, len(tabs), TABS_IN_A_ROW):
            column.add(48, *tabs[start : start + TABS_IN_A_ROW])
        column.add(
            62,
            charts.figure(
                tr("Best") if leader.rules_version == latest(mode, 0).rules_version else tr("Old best"),
                words.result(leader, best),
            ),
            charts.figure(tr(in_context("how many were played", "Games")), words.number(totals.games)),
            charts.figure(tr("Pieces"), words.number(totals.pieces)),
        )
        column.add(62, *game_figures(leader, totals))
        for setup in (latest(mode, 0, option) for option in leader.rules.options):
            if untimed := self._stats.untimed_best(setup):
                column.add(56, charts.figure(title_of(setup, RELAXED), words.best(setup, untimed)))
        column.add(56, Button("trends", tr("Trends"), partial(self._go, Trends(leader)), "statistics", "row"))
        if leader.rules.is_match:
            self._add_matches(column, leader)
        column.add(130, clears_chart(leader, totals.clears))
        for setup, result in bests:
            column.heading(
                tr("{game}: best {result}", game=title_of(setup), result=words.result(setup, result))
            )
            column.add(130, recent_chart(self._stats, setup, 20))
            if self._stats.can_race_best(setup):
                race = partial(self._race, setup)
                column.add(52, Button(f"race-{setup.variant}", tr("Race my best"), race, "ghost-race"))

    def _add_matches(self, column: Column, like: Setup) -> None:
        for setup in (like._replace(option=rival) for rival in like.rules.options):
            if any(record := self._stats.matches(setup)):
                column.add(62, charts.figure(title_of(setup), words.match_record(*record)))

    def _race(self, setup: Setup) -> None:
        self._go(self._library.race_best(setup))
