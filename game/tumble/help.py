"""Tumble's part of the help page."""

from __future__ import annotations

from game.board.help import Guide, Rule
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import GOLD
from game.input.naming import Instruction
from game.language import later
from game.rules.bricks import ICE, RESTING_BRICKS, from_rows
from game.tumble.pile import draw_bricks

_CONTROLS = (
    (
        "sideways",
        Instruction(
            later("Swipe to slide, and flick to drop. Pieces do not turn."),
            later("The arrows slide, and Drop lands the piece. Pieces do not turn."),
            later("{left} and {right} slide, and {drop} drops. Pieces do not turn."),
        ),
    ),
    (
        "boom",
        Instruction(
            later("Tap a bomb to set it off. Hold it to see what it would do."),
            later("Pick shows what a bomb would do, and Boom sets it off. So does a tap."),
            later("{pick} picks a bomb and shows what it would do. {boom} sets it off."),
        ),
    ),
    (
        "cw",
        Instruction(
            later(
                "Between pieces, a swipe skips. "
                "Hold a turn button for a preview; let go to turn, or slide off."
            ),
            later(
                "Between pieces, an arrow skips. "
                "Hold a turn button for a preview; let go to turn, or slide off."
            ),
            later("Between pieces, {ccw} and {cw} turn the arena. To skip, just steer the next piece."),
        ),
    ),
    ("ccw", later("Joined bricks need one more to merge. Turn buttons show where bricks would land.")),
    (
        "up",
        later(
            "The streak multiplies your score, up to ×{longest}. "
            "A drop that merges adds one; a miss or a boom takes one."
        ),
    ),
    (
        "star",
        later(
            "A turn with two merges keeps the streak, "
            "and from ×{hot} scores {times} times as much. "
            "Any other turn takes {cost}."
        ),
    ),
)
_RULES = (
    Rule(
        ".. .. rs/rs rs bc",
        "right",
        "rc .. bc",
        later("Three or more touching bricks of one colour and shape merge. Corners count."),
    ),
    Rule(
        "gs gs gs/gc gc gc/gt gt gt",
        "right",
        "gc/gt/g3",
        later(
            "Squares become a circle, circles a triangle, and triangles a bomb. "
            "One merge can set off the next, for more points."
        ),
    ),
    Rule(
        "gs bc gc/rt b4 gs",
        "boom",
        ".. ## ..",
        later(
            "A bomb blasts its neighbours and sweeps away bricks of its colour. "
            "It leaves rubble, which only a blast removes. Later pieces bring rubble too."
        ),
    ),
    Rule(
        "r3 r4 r4",
        "boom",
        "",
        later(
            "Three bombs merge into a charge of 9 or more. "
            "That goes off by itself, sweeps most of its colour and leaves no rubble. It scores the most."
        ),
    ),
    Rule(
        "rs .. ../bc .. rs/gc bt rs",
        "cw",
        "gc .. ../bt .. ../rc bc ..",
        later(
            "After each piece you may turn the arena, before the countdown ends. "
            "A brick left in the band ends the game."
        ),
    ),
)


def _paint_bricks(rows: list[str], canvas: Canvas, box: Box) -> None:
    board = from_rows(rows, 3, known=RESTING_BRICKS | {ICE})
    cell = canvas.whole(min(box.w, box.h) / 3)
    width = 1 if len(rows[0]) == 2 else 3
    draw_bricks(canvas, Grid.centred(box, width, len(rows), cell), board)
    if not board:
        canvas.icon("star", box.centred(40, 40), GOLD)


GUIDE = Guide(_RULES, _CONTROLS, _paint_bricks)
