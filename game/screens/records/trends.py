"""Whether the player is improving in a mode: their averages, their figures and their habits."""

from __future__ import annotations

from collections.abc import Sequence

from game.language import labelled, phrase, sentences, series, tr
from game.library import habit_log
from game.library.library import Library
from game.modes import title_of
from game.rules.setup import Setup
from game.screens.parts import expert, habit_words
from game.text import words
from game.ui import charts, plots
from game.ui.page import Column, Page, empty_state
from game.ui.window import Window

SHOWN = 24
AVERAGES = (5, 12)
STEADY = 0.1
"""A smaller change, as a share, is no change."""


def course_of(rates: Sequence[float]) -> str:
    """Of something that should fall: the later half of the games, against the earlier."""
    half = len(rates) // 2
    before, after = sum(rates[:half]), sum(rates[len(rates) - half :])
    if not half:
        return ""
    if abs(after - before) <= STEADY * max(before, after):
        return tr("Steady")
    return tr("Improving") if after < before else tr("Getting worse")


class Trends(Page):
    name = "trends"
    title = phrase("Trends")
    shows_stored_data = True

    def __init__(self, window: Window, library: Library, setup: Setup) -> None:
        super().__init__(window)
        self._library, self._setup = library, setup

    def fill(self, column: Column) -> None:
        stats, setup = self._library.stats, self._setup
        games = [
            each
            for each in stats.finished()
            if each.setup.mode == setup.mode and each.counted and each.over and not each.assisted
        ]
        if not games:
            empty_state(column, "statistics", tr("Finished games appear here, to watch, review and share."))
        for variant in list({each.setup.variant: each.setup for each in games[:SHOWN]}.values()):
            results = [
                each.result
                for each in games
                if each.setup.variant == variant.variant and each.result is not None
            ]
            column.heading(title_of(variant))
            means = (
                words.result(variant, round(sum(results[:count]) / count)) if len(results) >= count else "–"
                for count in AVERAGES
            )
            labels = (tr("Average of the last {number}", number=count) for count in AVERAGES)
            column.add(62, *map(charts.figure, labels, means))
        if resets := stats.resets(setup.mode):
            column.add(56, charts.figure(tr("Resets"), words.number(resets)))
        played = [
            expert.figures_of(setup, each.pieces, each.time, each.notes) for each in games[:SHOWN][::-1]
        ]
        for name in expert.FIGURES:
            if values := [each[name] for each in played if name in each]:
                self._add_trend(
                    column,
                    expert.label_of(name),
                    values,
                    [expert.reading(name, value) for value in values],
                    "",
                )
        self._add_habits(column)

    def _add_trend(
        self, column: Column, title: str, values: list[float], readings: list[str], course: str
    ) -> None:
        aside = " · ".join(filter(None, (course, readings[-1])))
        spoken = sentences(labelled(title, series(readings)), course)
        column.add(
            104,
            plots.line(title, aside, values * (2 if len(values) == 1 else 1), max(values) * 1.1 or 1, spoken),
        )

    def _add_habits(self, column: Column) -> None:
        column.heading(tr("Habits"))
        column.text(tr("Times in a hundred pieces, in the games that you have reviewed."))
        for name, rates in habit_log.rates(self._library, self._setup).items():
            if any(rates := rates[-SHOWN:]):
                self._add_trend(
                    column,
                    tr(habit_words.NAMES[name]),
                    rates,
                    [words.decimal(rate, 0) for rate in rates],
                    course_of(rates),
                )
