"""The coach's review of a game: how healthy the board was, and the costliest moves."""

from __future__ import annotations

from functools import partial

from game.board.layout import fit_board
from game.board.view import BoardView
from game.coach.advice import Advice
from game.coach.habits import Habit
from game.coach.well.presses import grounded
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.language import labelled, listing, phrase, tr, trn
from game.library.library import Library
from game.screens.destinations import Drill, Go, Make, Study, Watch
from game.screens.parts import habit_words
from game.screens.parts.ways import way_in_words
from game.screens.reviewed import Reviewed
from game.text import words
from game.ui import charts, plots
from game.ui.page import Column, Page, empty_state
from game.ui.widgets import Button, Heading, Picture, Text, backing, in_row
from game.ui.window import Window

FIRST_WASTES = 5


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
        self._wastes_shown = FIRST_WASTES

    def details(self) -> dict[str, object]:
        review = self._reviewed.review
        mistakes = [
            {"piece": each.piece, "played": each.played.reason, "better": each.better.reason}
            for each in review.mistakes
        ]
        return {"health": review.health, "accuracy": review.accuracy, "mistakes": mistakes} | {
            "habit": review.habit and review.habit.id,
            "wastes": [waste.piece + 1 for waste in self._reviewed.wastes],
        }

    def fill(self, column: Column) -> None:
        review = self._reviewed.review
        health, mistakes = review.health, review.mistakes
        if review.habit:
            self._add_habit(column, review.habit)
        if health:
            name, figure = tr("Accuracy"), words.percent(review.accuracy)
            column.add(46, charts.meter(name, figure, review.accuracy / 100, labelled(name, figure)))
        if mistakes:
            column.text(_turning_points([mistake.piece + 1 for mistake in mistakes]), "text", 15)
            first = partial(self._go, Study(self._reviewed, 1))
            column.add(
                54,
                Button(
                    "study",
                    tr("Find the better moves"),
                    first,
                    "puzzle",
                    "plain" if review.habit else "primary",
                ),
            )
        if health:
            spoken = tr(
                "Board health, out of 100: lowest {lowest}, at the end {last}",
                lowest=min(health),
                last=health[-1],
            )
            marks = [mistake.piece for mistake in mistakes]
            column.add(
                128, plots.line(tr("Board health"), words.pieces(len(health)), health, 100, spoken, marks)
            )
        if points := self._reviewed.points:
            column.add(128, habit_words.streak_chart(points))
        if not mistakes:
            empty_state(column, "check", tr("The coach found no costly move in this game."))
        for number in range(1, len(mistakes) + 1):
            self._add_mistake(column, number)
        if self._reviewed.wastes:
            self._add_wastes(column)

    def _add_habit(self, column: Column, habit: Habit) -> None:
        column.text(tr("One habit to change"))
        column.heading(tr(habit_words.NAMES[habit.id]))
        column.text(habit_words.cost_of(habit), "text", 15)
        if habit.unit in ("points", "rows", "ice"):
            column.text(tr("Measured against the coach, over the next eight pieces."), size=12)
        drill = (
            Drill(habit.id, self._reviewed.record.setup, habit.positions)
            if habit.positions
            else self._finesse_drill()
        )
        column.add(54, Button("drill", tr("One-minute drill"), partial(self._go, drill), "clock", "primary"))

    def _finesse_drill(self) -> Drill:
        worst = sorted(self._reviewed.wastes, key=lambda waste: -waste.presses)
        places = dict.fromkeys((waste.kind, grounded(waste.cells)) for waste in worst)
        return Drill("wastes-presses", places=tuple(places))

    def _add_wastes(self, column: Column) -> None:
        wastes, settings = self._reviewed.wastes, self._library.settings
        column.heading(tr("Finesse"))
        column.add(
            52,
            Button("finesse-drill", tr("Finesse drill"), partial(self._go, self._finesse_drill()), "clock"),
        )
        for waste in wastes[: self._wastes_shown]:
            title = f"{tr('Piece {number}', number=waste.piece + 1)} · {waste.kind}"
            caption = trn("{count} wasted press", "{count} wasted presses", waste.presses)
            watch = partial(self._go, Watch(self._reviewed.record, waste.piece + 1))
            column.add(56, Button(f"waste-{waste.piece + 1}", title, watch, "warning", "row", caption))
            column.text(way_in_words(self.window, settings, waste.kind, waste.cells))
        if len(wastes) > self._wastes_shown:
            column.add(52, Button("more", tr("More"), self._show_more))

    def _show_more(self) -> None:
        self._wastes_shown += 4 * FIRST_WASTES
        self.window.stale.screen_changed(self.reach(), self.window.now)
        self.refresh()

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
