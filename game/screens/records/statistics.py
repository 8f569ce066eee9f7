"""Totals and recent results for each mode."""

from __future__ import annotations

from functools import partial

from game.modes import MODES, family_of
from game.rules.setup import Setup
from game.screens import routes
from game.screens.parts.figures import clears_chart, game_figures, recent_chart
from game.text import words
from game.ui import charts
from game.ui.page import Column, Page
from game.ui.widgets import Button


class Statistics(Page):
    name = "statistics"
    title = "Statistics"
    shows_stored_data = True
    _mode = next(iter(MODES))

    def _choose(self, mode: str) -> None:
        self._mode = mode
        self.refresh()

    def fill(self, column: Column) -> None:
        shell, mode = self.shell, self._mode
        totals, current = shell.saves.totals(mode), Setup(mode, 0, routes.preferred_option(shell, mode))
        column.add(
            50,
            *(
                Button(name, each.title, partial(self._choose, name), on=name == mode)
                for name, each in MODES.items()
            ),
        )
        column.add(
            62,
            charts.figure("Best", words.result(current, shell.saves.best(current))),
            charts.figure("Games", words.number(totals.games)),
            charts.figure("Pieces", words.number(totals.pieces)),
        )
        column.add(62, *game_figures(totals))
        column.add(130, clears_chart(current, totals.clears))
        setups = [current._replace(option=option) for option in current.rules.options]
        for setup in [setup for setup in setups if shell.saves.best(setup)] or [current]:
            label = f"{MODES[mode].title} {family_of(setup).option_label(setup.option)}".strip()
            column.heading(f"{label}: best {words.result(setup, shell.saves.best(setup))}")
            column.add(130, recent_chart(shell, setup, 20))
