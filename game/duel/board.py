"""A duel on the screen: the player's arena with the ice that is coming, and the rival's beside it."""

from __future__ import annotations

from game.audio.cue import Cue
from game.duel.rival_arena import RivalArena, draw_ice_meter
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import ALARM, MINT, WHITE, Colour
from game.language import labelled, tr
from game.play.events import CascadeShown, Impact, LoopEvent, TimePassed
from game.rules.cascade import Explosion, Merge
from game.rules.duel import DuelSide
from game.rules.engine import Event
from game.rules.match import Match
from game.rules.pieces import Cells
from game.text import words
from game.tumble.board import TumbleBoard
from game.tumble.bricks import FROST
from game.tumble.ice import paint_snowflake

SIDE_CELLS = 4
ICE_A_ROW = 3
"""For sounds and bolts, whose sizes are in rows of garbage."""


def _draw_forecast(canvas: Canvas, grid: Grid, cells: Cells, alpha: float) -> None:
    grid.draw(canvas, paint_snowflake, {"": list(cells)}, alpha, colour=FROST)


class DuelBoard(TumbleBoard):
    game: DuelSide

    def __init__(self, match: Match[DuelSide]) -> None:
        super().__init__(match.player)
        self.make_room_beside()
        self.shape = self.shape._replace(side_cells=SIDE_CELLS)
        self.effects.shows_points = False
        self._rival = RivalArena(match, self.shape)
        self._percent = match.player.percent
        # The rules have settled these already, and the cascade has yet to show why.
        self._blocked = 0
        self._falling: Cells = ()
        self._forecast: tuple[object, Cells] = None, ()

    @property
    def _waiting(self) -> int:
        return self.game.waiting() + self._blocked + len(self._falling)

    def figures(self) -> tuple[int, ...]:
        return self.game.streak, self.game.pieces, self._waiting, self.game.time // 500

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        first = (
            (tr("Time"), words.duration(game.time)) if game.has_clock else (tr("Pieces"), str(game.pieces))
        )
        return [first, self.multiplier(), (tr("Ice"), str(self._waiting))]

    def details(self) -> dict[str, object]:
        return super().details() | self._rival.details(self.effects.now)

    def notice(self, event: Event) -> None:
        super().notice(event)
        ice, now = event.amount, self.effects.now
        rows = -(-ice // ICE_A_ROW)
        if event.name == "attack":
            self._rival.launch(now, rows, outward=True)
            self._announce(Cue("attack", min(12, rows), labelled(tr("Sent"), str(ice))), 3.2, MINT)
        elif event.name == "threat":
            self._rival.launch(now, rows, outward=False)
            self.cues.append(Cue("threat", -min(12, rows), tr("Ice coming: {count}", count=ice)))
        elif event.name == "cancel":
            self._blocked += ice
        elif event.name == "garbage":
            self._falling = event.cells

    def listen(self, event: LoopEvent) -> None:
        super().listen(event)
        if isinstance(event, Impact) and isinstance(event.step, Merge | Explosion):
            steps = self.game.cascade.steps if self.game.cascade else []
            if event.step is [step for step in steps if isinstance(step, Merge | Explosion)][-1]:
                self._show_block()
        elif isinstance(event, CascadeShown) and self._falling:
            self.cues.append(Cue("ice", 0, labelled(tr("Ice"), str(len(self._falling)))))
            self._falling = ()
        elif isinstance(event, TimePassed):
            if not self.busy:
                self._show_block()
            if self._percent != self.game.percent:
                self._percent = self.game.percent
                grown = labelled(tr("Attacks"), words.percent(self._percent))
                self.effects.banner(grown, self.shape.rows * 0.62, ALARM, cells=0.9)
                self.cues.append(Cue("level", -5, grown))

    def _announce(self, cue: Cue, depth: float, colour: Colour) -> None:
        self.effects.aside(cue.speech, self.game.size - depth, colour)
        self.cues.append(cue)

    def _show_block(self) -> None:
        """The ice that an answer has cancelled bursts where it would have landed."""
        if blocked := self._blocked:
            for cell in self._forecast[1][self._waiting - blocked :]:
                self.effects.sparks(*cell, (FROST, WHITE), 2, 5, 480, 0.3)
            speech = tr("Blocked: {count}", count=blocked)
            self._announce(Cue("cancel", min(12, blocked // ICE_A_ROW), speech), 4.2, FROST)
            self._blocked = 0

    def draw_board(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_board(canvas, grid)
        game, waiting = self.game, self._waiting
        if not waiting or game.over or self.bare:
            return
        due = game.waiting(game.time)
        draw_ice_meter(canvas, grid.area(0, 0, game.size, game.size), due + waiting - game.waiting(), waiting)
        if self.guides and not (self.busy or self.preview):
            if self._forecast[0] != (game.board, waiting):
                self._forecast = (game.board, waiting), game.places(waiting)
            cells = self._forecast[1]
            canvas.cached(_draw_forecast, grid, cells[:due], round(self.pulse() * 8) / 9)
            canvas.cached(_draw_forecast, grid, cells[due:], 0.4)

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        super().draw_side(canvas, self._rival.place(side, canvas.scale))
        self._rival.draw(canvas, self.effects.now, self.effects.reduced_motion)

    def draw(self, canvas: Canvas, board: Box) -> None:
        super().draw(canvas, board)
        self._rival.draw_bolts(canvas, board, self.effects.now, self.effects.reduced_motion)
