"""The game that is being raced, in small, and how far ahead of it the player is."""

from __future__ import annotations

from game.board.neighbour import Side, draw_neighbour, share_side
from game.board.view import BoardView
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.language import tr, trn
from game.modes import family_of
from game.play.ghost import Ghost
from game.rules.record import Record
from game.text import words
from game.work import WAITING_BUDGET_MS, Stopwatch


class GhostPanel:
    def __init__(self, record: Record, name: str) -> None:
        self._ghost, self._name = Ghost(record), name
        self._family, self._in_rows = family_of(record.setup), record.setup.rules.fastest_wins
        self._view = self._family.view(self._ghost.game)
        self._view.make_neighbour()
        self._lead: int | None = None
        """Unknown while the ghost catches up with a game that has been resumed."""

    def place(self, side: Box, scale: float) -> Box:
        """Returns what is left for the previews."""
        self._side: Side = share_side(side, self._view.shape, scale)
        return self._side.previews

    def keep_up(self, own: BoardView) -> None:
        if not self._ghost.keep_up(own.game.time):
            self._lead = None
        elif not own.busy:
            self._lead = self._lead_of(own)

    def catch_up(self, own: BoardView, stopwatch: Stopwatch) -> bool:
        """With a resumed game, while that stands still. False if it had already."""
        was_behind, deadline = self._lead is None, stopwatch() + WAITING_BUDGET_MS
        while self._lead is None and stopwatch() < deadline:
            self._lead = self._lead_of(own) if self._ghost.keep_up(own.game.time) else None
        return was_behind

    def _lead_of(self, own: BoardView) -> int:
        return self._family.lead(own.game, self._ghost.game)

    def details(self) -> dict[str, object]:
        game = self._ghost.game
        return {
            "board": game.board_rows(),
            "score": game.score,
            "lead": self._lead,
            "finished": self._ghost.finished,
        }

    def standing(self) -> str:
        lead = self._lead or 0
        if self._in_rows:
            ahead = trn("{count} row ahead", "{count} rows ahead", lead)
            return ahead if lead >= 0 else trn("{count} row behind", "{count} rows behind", -lead)
        return (
            tr("{points} ahead", points=words.number(lead))
            if lead >= 0
            else tr("{points} behind", points=words.number(-lead))
        )

    def draw(self, canvas: Canvas) -> None:
        draw_neighbour(canvas, self._view, self._side.board)
        canvas.cached(self._draw_head, self._side.head, self._lead)

    def _draw_head(self, canvas: Canvas, head: Box, lead: int | None) -> None:
        theme, (figure, name) = canvas.theme, head.cut_bottom(19)
        lines = canvas.wrap(tr(self._name), name.w, 11) if name.h >= 30 else [tr(self._name)]
        canvas.lines(lines, name.cut_bottom(min(name.h, 15 * len(lines)))[0], 11, theme.muted)
        if lead is not None:
            colour = theme.highlight if lead > 0 else theme.danger if lead else theme.text
            canvas.figure(
                words.sign(lead) * bool(lead) + words.number(abs(lead)), figure, 18, colour, face="display"
            )
