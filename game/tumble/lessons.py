"""The tutorial's lessons: set-up positions, played through the real rules."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bricks import CLEAN_CHARGE
from game.rules.pieces import Cells
from game.rules.position import Goal, StartPosition
from game.rules.setup import Setup, latest

SIZE = 9


class Lesson(NamedTuple):
    task: str
    praise: str
    board: str
    piece: str
    """Empty for a lesson that starts at the rotate step."""
    cells: Cells
    """Where the piece should land, or the bomb to tap."""
    command: str
    goal: Goal

    @property
    def setup(self) -> Setup:
        queue = (self.piece,) if self.piece else ()
        position = StartPosition(tuple(self.board.split("/")), queue, rotate_step=not self.piece)
        return latest("tumble", 0, SIZE)._replace(position=position, goal=self.goal)


_SQUARE = ((2, 0), (3, 0), (2, 1), (3, 1))
_SPARE = ".. .. .. .. .. .. gs bt/.. .. .. .. .. .. bc gc"

LESSONS = (
    Lesson(
        "Swipe the piece over the outline, then flick down to drop it.",
        "Three alike merge into the next shape.",
        "rs rs",
        ".. .. .. .. .. bc gs/.. .. .. .. .. rs gc",
        _SQUARE,
        "drop",
        Goal("waves"),
    ),
    Lesson(
        "Drop it here: the new circle will merge again.",
        "A cascade! Each wave multiplies the points.",
        "bc bc/bs bs",
        ".. .. .. .. .. gc rs/.. .. .. .. .. bs gs",
        _SQUARE,
        "drop",
        Goal("waves", 2),
    ),
    Lesson(
        "Now bring three triangles together.",
        "Triangles make a bomb. The digit is its charge.",
        "gt gt",
        ".. .. .. .. .. rc bs/.. .. .. .. .. gt rs",
        _SQUARE,
        "drop",
        Goal("bombs"),
    ),
    Lesson(
        "Tap the bomb. Hold it first to see what it will take.",
        "It also swept bricks of its colour, and left rubble.",
        ".. bs rc bt .. .. gc ../gs rt g5 bc rs gs bs gt",
        _SPARE,
        ((2, 0),),
        "tap",
        Goal("charge"),
    ),
    Lesson(
        "Rubble matches nothing. Tap the bomb beside it.",
        "Only a blast clears rubble.",
        ".. ## .. ##/gs ## r4 ## bc",
        _SPARE,
        ((2, 0),),
        "tap",
        Goal("rubble"),
    ),
    Lesson(
        "After each piece you may turn the arena. Turn it right.",
        "Turning brings bricks together. Skipping builds a streak.",
        "rs .. .. ../bc .. .. rs/gc gs bt rs",
        "",
        (),
        "cw",
        Goal("waves"),
    ),
    Lesson(
        "Drop the third bomb here to reach charge 9.",
        "Charge 9 goes off by itself, and leaves no rubble.",
        ".. .. .. .. .. bc gs rt bs/b3 b3 .. .. bt rs bs gc bt",
        ".. .. .. .. .. gc rs/.. .. .. .. .. b3 gs",
        _SQUARE,
        "drop",
        Goal("charge", CLEAN_CHARGE),
    ),
)
