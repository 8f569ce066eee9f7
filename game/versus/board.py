"""A match on the screen: the player's well, the rival's beside it, their meters, and attacks in flight."""

from __future__ import annotations

from typing import NamedTuple

from game.audio.cue import Cue
from game.board.neighbour import Side, draw_neighbour, share_side
from game.classic.board import ClassicBoard
from game.geometry import Box
from game.graphics.canvas import LEFT, Canvas
from game.graphics.effects import ease_out
from game.graphics.theme import ALARM, GOLD, MINT, WHITE, mix
from game.language import tr, trn
from game.rules.classic import VISIBLE_ROWS
from game.rules.engine import Event
from game.rules.garbage import WAIT_MS, Incoming, attack_of
from game.rules.match import Match
from game.rules.versus import VersusSide
from game.text import words
from game.versus.faces import paint_face
from game.versus.ladder import profile_of

METER = 10
FLIGHT_MS = WAIT_MS - 50
TAIL = 5


class Bolt(NamedTuple):
    sent_at: float
    rows: int
    outward: bool


def _waiting(incoming: Incoming, now: int) -> tuple[int, int]:
    """The rows that will rise at the next lock, and all rows."""
    return (incoming.rows(now), incoming.rows()) if incoming.attacks else (0, 0)


def _draw_meter(canvas: Canvas, box: Box, waiting: tuple[int, int]) -> None:
    """One block is as high as the row that it will add."""
    canvas.panel(box.inset(-1), 4, ALARM if waiting[0] else canvas.theme.button)
    canvas.panel(box, 3, canvas.theme.well)
    row = box.h / VISIBLE_ROWS
    for index in range(min(VISIBLE_ROWS, waiting[1])):
        block = Box(box.x, box.bottom - (index + 1) * row, box.w, row - 1)
        canvas.fill(block, ALARM if index < waiting[0] else GOLD)


def _draw_name(canvas: Canvas, head: Box, number: int) -> None:
    face, name = head.cut_left(head.h - 2, 3)
    canvas.stamp(canvas.sprite(paint_face, number, face.w), face.centred(face.w, face.w))
    canvas.text(tr(profile_of(number).name), name, 15, canvas.theme.text, LEFT, "display")


class VersusBoard(ClassicBoard):
    game: VersusSide

    def __init__(self, match: Match[VersusSide]) -> None:
        super().__init__(match.player)
        self._match = match
        self.make_room_beside()
        self._rival = ClassicBoard(match.rival)
        self._bolts: list[Bolt] = []
        self._placed: tuple[tuple[Box, float], Box, Side] | None = None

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
            self.cues.append(Cue("attack", pitch, trn("{count} row sent", "{count} rows sent", rows)))
        elif event.name == "threat":
            self.cues.append(Cue("threat", -pitch, trn("{count} row coming", "{count} rows coming", rows)))
        elif event.name == "cancel":
            self.cues.append(Cue("cancel", pitch, trn("{count} row blocked", "{count} rows blocked", rows)))

    def _places(self, side: Box, scale: float) -> tuple[Box, Side]:
        if self._placed is None or self._placed[0] != (side, scale):
            meter, rest = side.cut_left(METER, 4)
            self._placed = (
                (side, scale),
                meter.inset(0, 3).moved(-2, 0),
                share_side(rest, self._rival.shape, scale),
            )
        return self._placed[1:]

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        game, (meter, shared) = self.game, self._places(side, canvas.scale)
        super().draw_side(canvas, shared.previews)
        well = self._rival.shape.visible_well(shared.board)
        canvas.cached(_draw_name, shared.head, self._match.rival_number)
        draw_neighbour(canvas, self._rival, shared.board)
        canvas.cached(_draw_meter, meter, _waiting(game.incoming, game.time))
        if self._match.rival.incoming.attacks:
            canvas.cached(
                _draw_meter,
                Box(well.x - 4, well.y, 4, well.h),
                _waiting(self._match.rival.incoming, game.time),
            )

    def draw(self, canvas: Canvas, board: Box) -> None:
        super().draw(canvas, board)
        if not (self._bolts and self._placed):
            return
        now, (_, meter, shared) = self.effects.now, self._placed
        self._bolts = [bolt for bolt in self._bolts if now - bolt.sent_at < FLIGHT_MS]
        theirs = shared.board.cx, shared.board.cy
        for bolt in () if self.effects.reduced_motion or self.game.over else self._bolts:
            ends = (
                ((board.cx, board.bottom - board.h / 4), theirs)
                if bolt.outward
                else (theirs, (meter.cx, meter.bottom))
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
