"""The rival beside the player's board: its own board in small, and a face that answers the match."""

from __future__ import annotations

from math import pi, sin
from typing import Generic

from game.board.layout import FRAME, BoardShape
from game.board.neighbour import Side, share_side
from game.classic.board import SHAPE
from game.classic.tiles import PIECE_COLOURS
from game.geometry import Box
from game.graphics.canvas import LEFT, Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import ALARM, GOLD, Colour, mix
from game.language import tr
from game.rules.classic import VISIBLE_ROWS, WIDTH
from game.rules.garbage import Incoming
from game.rules.match import Match, S
from game.rules.pieces import Piece
from game.rules.versus import VersusSide
from game.versus.bolts import FLIGHT_MS, Bolt, draw_bolts
from game.versus.faces import FUR, Mood, paint_mood
from game.versus.ladder import profile_of

REACTION_MS = 1100
MOVING_MS = 420
"""The part of a reaction in which the face hops or shakes."""
TROUBLE_HEIGHT, GLOATING_HEIGHT = 13, 16
"""Of its own pile, and of the player's."""


def draw_meter(canvas: Canvas, board: Box, ready: int, count: int, most: int, step: float) -> None:
    """What is waiting, up a board's right edge. What will come in at the next lock is red."""
    canvas.cached(_draw_meter, board, ready, min(most, count), step)


def _draw_meter(canvas: Canvas, board: Box, ready: int, count: int, step: float) -> None:
    width = min(7, max(3, board.w / 20))
    canvas.fill(
        Box(board.right, board.bottom - count * step, width, count * step).inset(-1.5), canvas.theme.well
    )
    for index in range(count):
        block = Box(board.right, board.bottom - (index + 1) * step, width, step - 1)
        canvas.fill(block, ALARM if index < ready else GOLD)


def draw_garbage_meter(canvas: Canvas, well: Box, incoming: Incoming, now: int) -> None:
    draw_meter(canvas, well, incoming.rows(now), incoming.rows(), VISIBLE_ROWS, well.w / WIDTH)


def draw_frame(canvas: Canvas, board: Box, edge: Colour) -> None:
    canvas.panel(board.inset(-FRAME), 6, edge)
    canvas.panel(board.inset(-1), 4, canvas.theme.well)


def _draw_well(canvas: Canvas, board: Box, rows: tuple[str, ...], edge: Colour) -> None:
    """Plain blocks read better than tiles at this size, and all go to the GPU in one call."""
    grid = Grid.filling(board, WIDTH)
    draw_frame(canvas, board, edge)
    canvas.fill(grid.area(0, VISIBLE_ROWS, WIDTH, 0)._replace(h=1), mix(edge, canvas.theme.well, 0.5))
    pile = piled(
        ((x, y), kind)
        for y, row in enumerate(rows[: SHAPE.rows])
        for x, kind in enumerate(row)
        if kind != "."
    )
    for kind, cells in pile.items():
        grid.mark(canvas, "block", cells, PIECE_COLOURS[kind])


def _draw_piece(canvas: Canvas, board: Box, piece: Piece) -> None:
    cells = [(x, y) for x, y in piece.cells() if y < SHAPE.rows]
    Grid.filling(board, WIDTH).mark(canvas, "block", cells, PIECE_COLOURS[piece.kind])


def _face_and_name(head: Box) -> tuple[Box, Box]:
    """Where room is short, the face has all of it."""
    if head.w > 1.6 * head.h:
        side = min(head.h, 0.38 * head.w)
        return head.centred(head.w, side).cut_left(side, 4)
    line = 16 * (head.h > 52)
    side = min(head.w - 4, head.h - line)
    name, face = head.centred(head.w, side + line).cut_bottom(line)
    return face.centred(side, side), name


class RivalPanel(Generic[S]):
    """Each game says how its board is drawn, and when a side is in trouble."""

    def __init__(self, match: Match[S], shape: BoardShape) -> None:
        self._match, self._shape = match, shape
        self._placed: tuple[tuple[Box, float], Side] | None = None
        self._bolts: list[Bolt] = []
        self._reactions: list[tuple[float, Mood]] = []

    def is_in_trouble(self) -> bool:
        raise NotImplementedError

    def is_gloating(self) -> bool:
        raise NotImplementedError

    def draw_board(self, canvas: Canvas, board: Box, edge: Colour, now: float) -> None:
        raise NotImplementedError

    def launch(self, now: float, rows: int, outward: bool) -> None:
        """An attack: the player's if it goes outward."""
        self._bolts.append(Bolt(now, rows, outward))
        reaction: tuple[float, Mood] = (now + FLIGHT_MS, "hurt") if outward else (now, "fierce")
        self._reactions = sorted([*self._reactions[-2:], reaction])

    def mood(self, now: float) -> tuple[Mood, float]:
        """With how long ago a blow brought it on, if one did."""
        player = self._match.player
        if player.cause:
            return "beaten" if player.cause == "won" else "glad", REACTION_MS
        for at, mood in self._reactions[::-1]:
            if 0 <= now - at < REACTION_MS:
                return mood, now - at
        if self.is_in_trouble():
            return "worried", REACTION_MS
        return "glad" if self.is_gloating() else "calm", REACTION_MS

    def details(self, now: float) -> dict[str, object]:
        """A match's entries in the page's `state()`."""
        player, rival = self._match.sides
        return {
            "sent": player.sent,
            "incoming": player.threats(),
            "rival": {
                "number": self._match.rival_number,
                "mood": self.mood(now)[0],
                "board": rival.board_rows(),
                "pieces": rival.pieces,
                "sent": rival.sent,
                "incoming": rival.threats(),
            },
        }

    def place(self, side: Box, scale: float) -> Box:
        """Returns what is left for the previews."""
        if self._placed is None or self._placed[0] != (side, scale):
            self._placed = (side, scale), share_side(side, self._shape, scale)
        return self._placed[1].previews

    def draw(self, canvas: Canvas, now: float, reduced_motion: bool) -> None:
        assert self._placed
        side, (mood, age) = self._placed[1], self.mood(now)
        is_moving = age < MOVING_MS and not reduced_motion
        fur = mix(FUR[self._match.rival_number - 1], canvas.theme.well, 0.35)
        canvas.cached(self._draw_still, side, None if is_moving else mood)
        self.draw_board(canvas, side.board, ALARM if self.is_in_trouble() else fur, now)
        if is_moving:
            self._draw_face(canvas, side.head, mood, age / MOVING_MS)

    def draw_bolts(self, canvas: Canvas, board: Box, now: float, reduced_motion: bool) -> None:
        """Over the player's board."""
        if self._bolts:
            self._bolts = [bolt for bolt in self._bolts if now - bolt.sent_at < FLIGHT_MS]
            if self._placed and not (reduced_motion or self._match.over):
                draw_bolts(canvas, self._bolts, board, self._placed[1], now)

    def _draw_still(self, canvas: Canvas, side: Side, mood: Mood | None) -> None:
        number, (face, name) = self._match.rival_number, _face_and_name(side.head)
        is_beside = name.x > face.x
        size, align = (min(22, round(name.h * 0.45)), LEFT) if is_beside else (14, 0.5)
        canvas.text(
            (self._match.rival_name or tr(profile_of(number).name)) * bool(name.h),
            name,
            size,
            canvas.theme.text,
            align,
            "display",
        )
        if mood:
            self._draw_face(canvas, side.head, mood, 1)

    def _draw_face(self, canvas: Canvas, head: Box, mood: Mood, progress: float) -> None:
        """It lunges as it attacks, and reels when it is hit."""
        face = _face_and_name(head)[0]
        picture = canvas.sprite(paint_mood, (self._match.rival_number, mood), face.w)
        swell = sin(pi * progress) * face.w * (0.14 if mood == "fierce" else -0.05)
        tilt = 22 * (1 - progress) * sin(4 * pi * progress) if mood == "hurt" else 0
        canvas.stamp(picture, face.inset(-swell), angle=tilt)


class RivalWell(RivalPanel[VersusSide]):
    def is_in_trouble(self) -> bool:
        return len(self._match.rival.well) >= TROUBLE_HEIGHT

    def is_gloating(self) -> bool:
        return len(self._match.player.well) >= GLOATING_HEIGHT

    def draw_board(self, canvas: Canvas, board: Box, edge: Colour, now: float) -> None:
        rival = self._match.rival
        canvas.cached(_draw_well, board, tuple(rival.well), edge)
        if not rival.cause:
            canvas.cached(_draw_piece, board, rival.piece)
        if rival.incoming.attacks:
            draw_garbage_meter(canvas, board, rival.incoming, self._match.time)
