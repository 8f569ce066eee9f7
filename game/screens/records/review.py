"""The coach's review of a game: how healthy the board was, and the costliest moves."""

from __future__ import annotations

from functools import partial

from game.board.layout import fit_board
from game.board.view import BoardView, Outline
from game.coach.advice import Advice
from game.coach.review import Mistake, Review
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.theme import ALARM, MINT, Colour
from game.library.library import Library
from game.modes import family_of, view_for
from game.rules.record import Record
from game.run import Moment
from game.screens.destinations import Go
from game.ui import charts
from game.ui.page import Column, Page, empty_state
from game.ui.widgets import Button, Heading, Picture, Text, backing
from game.ui.window import Window


def _paint_board(view: BoardView, canvas: Canvas, box: Box) -> None:
    view.draw(canvas, fit_board(box.inset(4), view.shape, canvas.scale))


class ReviewPage(Page):
    name = "review"
    title = "Review"

    def __init__(self, window: Window, go: Go, library: Library, record: Record, review: Review) -> None:
        super().__init__(window)
        self._go, self._library = go, library
        self._record, self._review = record, review

    def details(self) -> dict[str, object]:
        mistakes = [
            {"piece": each.piece, "played": each.played.reason, "better": each.better.reason}
            for each in self._review.mistakes
        ]
        return {"health": self._review.health, "mistakes": mistakes}

    def fill(self, column: Column) -> None:
        health, mistakes = self._review
        if health:
            column.add(128, charts.health(health, [mistake.piece for mistake in mistakes]))
        if not mistakes:
            empty_state(column, "check", "The coach found no costly move in this game.")
        for number, mistake in enumerate(mistakes, 1):
            self._add_mistake(column, number, mistake)

    def _view(self, mistake: Mistake, advice: Advice, colour: Colour) -> BoardView:
        view = view_for(self._record.setup, self._record.setup.restore(mistake.snapshot))
        view.outline = Outline(advice.cells, advice.commands[0] if advice.commands else "", colour)
        view.make_diagram(mistake.played.cells + mistake.better.cells)
        return view

    def _add_mistake(self, column: Column, number: int, mistake: Mistake) -> None:
        sides = (
            ("You played", mistake.played, ALARM, "danger"),
            ("Better", mistake.better, MINT, "highlight"),
        )
        views = [self._view(mistake, advice, colour) for _, advice, colour, _ in sides]
        shape = views[0].shape
        height = min((column.width / 2 - 22) * shape.rows / shape.columns, 250, self.window.area.h - 150) + 8
        card = column.take(height + 176)
        title, rest = card.inset(12).cut_top(26, 4)
        retry, rest = rest.cut_bottom(50, 6)
        column.widgets += [backing().at(card), Heading(f"{number}. Piece {mistake.piece + 1}", 19).at(title)]
        for (label, advice, _, tone), view, half in zip(sides, views, rest.columns(2, 10), strict=True):
            name, half = half.cut_top(22)
            board, reason = half.cut_top(height, 2)
            column.widgets += [
                Text(label, 14, tone, CENTRE).at(name),
                Picture("", partial(_paint_board, view)).at(board),
                Text(family_of(self._record.setup).explain(advice), 13, "text", CENTRE).at(reason),
            ]
        start = partial(self._retry, mistake)
        spoken = f"Retry from piece {mistake.piece + 1}"
        column.widgets.append(
            Button(f"retry-{number}", "Retry from here", start, "undo", spoken=spoken).at(retry)
        )

    def _retry(self, mistake: Mistake) -> None:
        self._go(self._library.retry(self._record, Moment(mistake.snapshot, mistake.move_count)))
