"""A match on the screen: the player's well, the rival's beside it, their meters, and attacks in flight."""

from __future__ import annotations

from game.audio.cue import Cue
from game.classic.board import SHAPE, ClassicBoard
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.language import tr, trn
from game.rules.engine import Event
from game.rules.garbage import attack_of
from game.rules.match import Match
from game.rules.versus import VersusSide
from game.text import words
from game.versus.rival_panel import RivalWell, draw_garbage_meter


class VersusBoard(ClassicBoard):
    game: VersusSide

    def __init__(self, match: Match[VersusSide]) -> None:
        super().__init__(match.player)
        self.make_room_beside()
        self._rival = RivalWell(match, SHAPE)

    def figures(self) -> tuple[int, ...]:
        return self.game.sent, self.game.time // 500

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        return [(tr("Time"), words.duration(game.time)), (tr("Sent"), str(game.sent)), self.level_or_pace()]

    def details(self) -> dict[str, object]:
        return super().details() | self._rival.details(self.effects.now)

    def reward(self, points: int) -> int:
        return attack_of(self.game.feats.latest)

    def notice(self, event: Event) -> None:
        super().notice(event)
        rows, pitch = event.amount, min(12, event.amount)
        if event.name in ("attack", "threat"):
            self._rival.launch(self.effects.now, rows, event.name == "attack")
        if event.name == "attack":
            self.cues.append(Cue("attack", pitch, trn("{count} row sent", "{count} rows sent", rows)))
        elif event.name == "threat":
            self.cues.append(Cue("threat", -pitch, trn("{count} row coming", "{count} rows coming", rows)))
        elif event.name == "cancel":
            self.cues.append(Cue("cancel", pitch, trn("{count} row blocked", "{count} rows blocked", rows)))

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        super().draw_side(canvas, self._rival.place(side, canvas.scale))
        self._rival.draw(canvas, self.effects.now, self.effects.reduced_motion)

    def draw(self, canvas: Canvas, board: Box) -> None:
        super().draw(canvas, board)
        game = self.game
        if game.incoming.attacks and not game.over:
            draw_garbage_meter(canvas, board, game.incoming, game.time)
        self._rival.draw_bolts(canvas, board, self.effects.now, self.effects.reduced_motion)
