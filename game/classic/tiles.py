"""The picture of Classic's tiles."""

from __future__ import annotations

from game.classic.gem import GEM_COLOUR, paint_gem
from game.graphics.grid import paint_block
from game.graphics.pen import Pen
from game.graphics.theme import FESTIVE, STONE, WHITE, mix
from game.rules.pieces import TETROMINOES
from game.rules.twisted_well import GEM

PIECE_COLOURS = dict(zip(TETROMINOES, FESTIVE, strict=True)) | {"#": STONE, GEM: GEM_COLOUR}


def paint_tile(pen: Pen, kind: str) -> None:
    if kind == GEM:
        paint_gem(pen)
        return
    colour = PIECE_COLOURS[kind]
    paint_block(pen, colour)
    pen.box(0.22, 0.24, 0.56, 0.48, 0.11, mix(colour, WHITE, 0.16))
    pen.stroke([(0.2, 0.2), (0.34, 0.2)], 0.08, mix(colour, WHITE, 0.7))
