"""One game in an expert's figures."""

from __future__ import annotations

from game.coach.points import Points
from game.language import phrase, tr
from game.screens.destinations import GameFigures
from game.screens.parts import expert, habit_words
from game.ui import charts
from game.ui.page import Column, Page
from game.ui.window import Window


class FiguresPage(Page):
    name = "figures"
    title = phrase("Figures")

    def __init__(self, window: Window, game: GameFigures, points: Points | None) -> None:
        super().__init__(window)
        setup, self._points = game.record.setup, points
        self._own = expert.figures_of(setup, game.final.pieces, game.final.time, game.notes)
        self._theirs = expert.rivals_figures(setup, game.final.time, game.notes)

    def details(self) -> dict[str, object]:
        points = {"points": self._points.by_source} if self._points else {}
        return {"figures": self._own, "rivals_figures": self._theirs, **points}

    def fill(self, column: Column) -> None:
        if points := self._points:
            column.add(160, habit_words.points_chart(points))
            column.add(62, *(charts.figure(*each) for each in habit_words.tumble_feats(points)))
            column.add(128, habit_words.streak_chart(points))
        for name, value in self._own.items():
            row = [charts.figure(expert.label_of(name), expert.reading(name, value))]
            if name in self._theirs:
                row.append(charts.figure(tr("Your rival"), expert.reading(name, self._theirs[name])))
            column.add(56, *row)
