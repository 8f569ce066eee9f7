"""The coach's review of a game: how healthy the board was, and the costliest moves."""

from __future__ import annotations

from functools import partial

from game.board.layout import fit_board
from game.board.view import BoardView
from game.coach.advice import Advice
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.language import labelled, listing, phrase, tr
from game.library.library import Library
from game.screens.destinations import Go, Make, Study
from game.screens.reviewed import Reviewed
from game.text import words
from game.ui import charts
from game.ui.page import Column, Page, empty_state
from game.ui.widgets import Button, Heading, Picture, Text, backing, in_row
from game.ui.window import Window


def _paint_board(view: BoardView, canvas: Canvas, box: Box) -> None:
    view.draw(canvas, fit_board(box.inset(4), view.shape, canvas.scale))


def _turning_points(pieces: list[int]) -> str:
    numbers = listing(list(map(str, sorted(pieces))), with_and=True)
    if len(pieces) == 1:
        return tr("The game turned at piece {number}.", number=numbers)
    return tr("The game turned at pieces {numbers}.", numbers=numbers)


class ReviewPage(Page):
    name = "review"
    title = phrase("Review")

    def __init__(self, window: Window, go: Go, library: Library, reviewed: Reviewed) -> None:
        super().__init__(window)
        self._go, self._library, self._reviewed = go, library, reviewed

    def details(self) -> dict[str, object]:
        review = self._reviewed.review
        mistakes = [
            {"piece": each.piece, "played": each.played.reason, "better": each.better.reason}
            for each in review.mistakes
        ]
        return {"health": review.health, "accuracy": review.accuracy, "mistakes": mistakes}

    def fill(self, column: Column) -> None:
        health, mistakes, _ = review = self._reviewed.review
        if health:
            name, figure = tr("Accuracy"), words.percent(review.accuracy)
            column.add(46, charts.meter(name, figure, review.accuracy / 100, labelled(name, figure)))
        if mistakes:
            column.text(_turning_points([mistake.piece + 1 for mistake in mistakes]), "text", 15)
            first = partial(self._go, Study(self._reviewed, 1))
            column.add(54, Button("study", tr("Find the better moves"), first, "puzzle", "primary"))
        if health:
            column.add(128, charts.health(health, [mistake.piece for mistake in mistakes]))
        if not mistakes:
            empty_state(column, "check", tr("The coach found no costly move in this game."))
        for number in range(1, len(mistakes) + 1):
            self._add_mistake(column, number)

    def _view(self, number: int, advice: Advice) -> BoardView:
        reviewed, mistake = self._reviewed, self._reviewed.mistake(number)
        view = reviewed.family.view(reviewed.game_at(number))
        reviewed.point_out(view, number, advice)
        view.make_diagram(mistake.played.cells + mistake.better.cells)
        return view

    def _add_mistake(self, column: Column, number: int) -> None:
        reviewed, mistake = self._reviewed, self._reviewed.mistake(number)
        sides = [(tr("You played"), mistake.played, "danger")]
        sides += [(tr("Better"), mistake.better, "highlight")] if number in reviewed.revealed else []
        views = [self._view(number, advice) for _, advice, _ in sides]
        shape = views[0].shape
        height = min((column.width / 2 - 22) * shape.rows / shape.columns, 250, self.window.area.h - 150) + 8
        card = column.take(height + 176 + 22)
        head, rest = card.inset(12).cut_top(48, 4)
        make, title = head.cut_right(head.w * 0.52, 6)
        buttons, rest = rest.cut_bottom(50, 6)
        column.widgets += [
            backing().at(card),
            Heading(f"{number}. {tr('Piece {number}', number=mistake.piece + 1)}", 19).at(title),
            Button(
                f"puzzle-{number}", tr("Make a puzzle"), partial(self._go, Make(Study(reviewed, number)))
            ).at(make),
        ]
        for (label, advice, tone), view, half in zip(sides, views, rest.columns(len(sides), 10), strict=True):
            name, half = half.cut_top(22)
            board, reason = half.cut_top(height, 2)
            column.widgets += [
                Text(label, 14, tone, CENTRE).at(name),
                Picture("", partial(_paint_board, view)).at(board),
                Text(reviewed.family.explain(advice), 13, "text", CENTRE).at(reason),
            ]
        study, piece = partial(self._go, Study(reviewed, number)), mistake.piece + 1
        retry = partial(self._retry, number)
        column.widgets += in_row(
            [
                Button(
                    f"study-{number}",
                    tr("Find better"),
                    study,
                    spoken=tr("Find a better move for piece {number}", number=piece),
                ),
                Button(
                    f"retry-{number}",
                    tr("Retry from here"),
                    retry,
                    spoken=tr("Retry from piece {number}", number=piece),
                ),
            ],
            buttons,
        )

    def _retry(self, number: int) -> None:
        self._go(self._library.retry(self._reviewed.record, self._reviewed.moment(number)))
