"""A match on the screen: the player's well, the rival's beside it, their meters, and attacks in flight."""

from __future__ import annotations

from typing import NamedTuple

from game.audio.cue import Cue
from game.board.neighbour import Side, share_side
from game.classic.board import SHAPE, ClassicBoard
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.theme import ALARM, MINT, WHITE, mix
from game.language import tr, trn
from game.rules.engine import Event
from game.rules.garbage import WAIT_MS, attack_of
from game.rules.match import Match
from game.rules.versus import VersusSide
from game.text import words
from game.versus.rival_panel import RivalPanel, draw_meter

FLIGHT_MS = WAIT_MS - 50
TAIL = 5


class Bolt(NamedTuple):
    sent_at: float
    rows: int
    outward: bool


class VersusBoard(ClassicBoard):
    game: VersusSide

    def __init__(self, match: Match[VersusSide]) -> None:
        super().__init__(match.player)
        self._match = match
        self.make_room_beside()
        self._rival = RivalPanel(match)
        self._bolts: list[Bolt] = []
        self._placed: tuple[tuple[Box, float], Side] | None = None

    def figures(self) -> tuple[int, ...]:
        return self.game.sent, self.game.time // 500

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        return [(tr("Time"), words.duration(game.time)), (tr("Sent"), str(game.sent)), self.level_or_pace()]

    def details(self) -> dict[str, object]:
        game, rival = self.game, self._match.rival
        return super().details() | {
            "sent": game.sent,
            "incoming": [attack.rows for attack in game.incoming.attacks],
            "rival": {
                "number": self._match.rival_number,
                "mood": self._rival.mood(self.effects.now)[0],
                "board": rival.board_rows(),
                "pieces": rival.pieces,
                "sent": rival.sent,
                "incoming": [attack.rows for attack in rival.incoming.attacks],
            },
        }

    def reward(self, points: int) -> int:
        return attack_of(self.game.feats.latest)

    def notice(self, event: Event) -> None:
        super().notice(event)
        rows, pitch = event.amount, min(12, event.amount)
        if event.name in ("attack", "threat"):
            self._bolts.append(Bolt(self.effects.now, rows, event.name == "attack"))
        if event.name == "attack":
            self._rival.react("hurt", self.effects.now + FLIGHT_MS)
            self.cues.append(Cue("attack", pitch, trn("{count} row sent", "{count} rows sent", rows)))
        elif event.name == "threat":
            self._rival.react("fierce", self.effects.now)
            self.cues.append(Cue("threat", -pitch, trn("{count} row coming", "{count} rows coming", rows)))
        elif event.name == "cancel":
            self.cues.append(Cue("cancel", pitch, trn("{count} row blocked", "{count} rows blocked", rows)))

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        if self._placed is None or self._placed[0] != (side, canvas.scale):
            self._placed = (side, canvas.scale), share_side(side, SHAPE, canvas.scale)
        shared = self._placed[1]
        super().draw_side(canvas, shared.previews)
        self._rival.draw(canvas, shared, self.effects.now, self.effects.reduced_motion)

    def draw(self, canvas: Canvas, board: Box) -> None:
        super().draw(canvas, board)
        game = self.game
        if game.incoming.attacks and not game.over:
            draw_meter(canvas, board, game.incoming, game.time)
        if not (self._bolts and self._placed):
            return
        now, shared = self.effects.now, self._placed[1]
        self._bolts = [bolt for bolt in self._bolts if now - bolt.sent_at < FLIGHT_MS]
        theirs = shared.board.cx, shared.board.cy
        for bolt in () if self.effects.reduced_motion or self.game.over else self._bolts:
            ends = (
                ((board.cx, board.bottom - board.h / 4), theirs)
                if bolt.outward
                else ((shared.head.cx, shared.head.cy), (board.right, board.bottom))
            )
            _draw_bolt(canvas, bolt, *ends, (now - bolt.sent_at) / FLIGHT_MS, board.h / 3)


def _draw_bolt(
    canvas: Canvas, bolt: Bolt, start: tuple[float, float], end: tuple[float, float], age: float, arc: float
) -> None:
    colour, size = MINT if bolt.outward else ALARM, 14 + 2 * min(8, bolt.rows)
    for lag in reversed(range(TAIL)):
        t = max(0, (age + ease_out(age)) / 2 - 0.045 * lag)
        x = start[0] + (end[0] - start[0]) * t
        y = start[1] + (end[1] - start[1]) * t - 4 * arc * t * (1 - t)
        side = size * (1 - lag / (TAIL + 1))
        canvas.icon(
            "disc",
            Box.around(x, y, side, side),
            colour if lag else mix(colour, WHITE, 0.5),
            1 - lag / TAIL,
            32,
        )
    canvas.light("glow", Box.around(x, y, 4 * size, 4 * size), colour, 0.7)
