"""The rival beside the player's well: its own well in small, and a face that answers the match."""

from __future__ import annotations

from math import pi, sin

from game.board.layout import FRAME
from game.board.neighbour import Side
from game.classic.board import SHAPE
from game.classic.tiles import PIECE_COLOURS
from game.geometry import Box
from game.graphics.canvas import LEFT, Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import ALARM, GOLD, Colour, mix
from game.language import tr
from game.rules.classic import VISIBLE_ROWS, WIDTH
from game.rules.garbage import Incoming
from game.rules.match import Match
from game.rules.pieces import Piece
from game.rules.versus import VersusSide
from game.versus.faces import FUR, Mood, paint_mood
from game.versus.ladder import profile_of

REACTION_MS = 1100
MOVING_MS = 420
"""The part of a reaction in which the face hops or shakes."""
TROUBLE_HEIGHT, GLOATING_HEIGHT = 13, 16
"""Of its own pile, and of the player's."""


def draw_meter(canvas: Canvas, well: Box, incoming: Incoming, now: int) -> None:
    """Waiting rows, up the well's right edge. Those that will rise at the next lock are red."""
    canvas.cached(_draw_meter, well, incoming.rows(now), incoming.rows())


def _draw_meter(canvas: Canvas, well: Box, ready: int, rows: int) -> None:
    cell = well.w / WIDTH
    width, rows = min(7, max(3, cell / 2)), min(VISIBLE_ROWS, rows)
    canvas.fill(Box(well.right, well.bottom - rows * cell, width, rows * cell).inset(-1.5), canvas.theme.well)
    for index in range(rows):
        block = Box(well.right, well.bottom - (index + 1) * cell, width, cell - 1)
        canvas.fill(block, ALARM if index < ready else GOLD)


def _draw_well(canvas: Canvas, board: Box, rows: tuple[str, ...], edge: Colour) -> None:
    """Plain blocks read better than tiles at this size, and all go to the GPU in one call."""
    grid = Grid.filling(board, WIDTH)
    canvas.panel(board.inset(-FRAME), 6, edge)
    canvas.panel(board.inset(-1), 4, canvas.theme.well)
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
        return head.cut_left(head.h, 4)
    line = 16 * (head.h > 52)
    side = min(head.w - 4, head.h - line)
    name, face = head.centred(head.w, side + line).cut_bottom(line)
    return face.centred(side, side), name


class RivalPanel:
    def __init__(self, match: Match[VersusSide]) -> None:
        self._match = match
        self._reactions: list[tuple[float, Mood]] = []

    def react(self, mood: Mood, at: float) -> None:
        self._reactions = sorted([*self._reactions[-2:], (at, mood)])

    def mood(self, now: float) -> tuple[Mood, float]:
        """With how long ago a blow brought it on, if one did."""
        player, rival = self._match.sides
        if player.cause:
            return "beaten" if player.cause == "won" else "glad", REACTION_MS
        for at, mood in self._reactions[::-1]:
            if 0 <= now - at < REACTION_MS:
                return mood, now - at
        if len(rival.well) >= TROUBLE_HEIGHT:
            return "worried", REACTION_MS
        return "glad" if len(player.well) >= GLOATING_HEIGHT else "calm", REACTION_MS

    def draw(self, canvas: Canvas, side: Side, now: float, reduced_motion: bool) -> None:
        rival, (mood, age) = self._match.rival, self.mood(now)
        is_moving = age < MOVING_MS and not reduced_motion
        canvas.cached(self._draw_still, side, tuple(rival.well), None if is_moving else mood)
        if not rival.cause:
            canvas.cached(_draw_piece, side.board, rival.piece)
        if rival.incoming.attacks:
            draw_meter(canvas, side.board, rival.incoming, self._match.time)
        if is_moving:
            self._draw_face(canvas, side.head, mood, age / MOVING_MS)

    def _draw_still(self, canvas: Canvas, side: Side, well: tuple[str, ...], mood: Mood | None) -> None:
        number, (face, name) = self._match.rival_number, _face_and_name(side.head)
        fur = mix(FUR[number - 1], canvas.theme.well, 0.35)
        _draw_well(canvas, side.board, well, ALARM if len(well) >= TROUBLE_HEIGHT else fur)
        is_beside = name.x > face.x
        size, align = (min(22, round(name.h * 0.45)), LEFT) if is_beside else (14, 0.5)
        canvas.text(
            tr(profile_of(number).name) * bool(name.h), name, size, canvas.theme.text, align, "display"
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
