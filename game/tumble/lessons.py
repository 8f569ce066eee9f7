"""The tutorial's lessons: set-up positions, played through the real rules."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.rules.bricks import CLEAN_CHARGE, RUBBLE, charge, from_rows
from game.rules.cascade import Cascade, Explosion
from game.rules.pieces import Cells
from game.rules.tumble import Tumble, shifted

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
    passed: Callable[[Cascade], bool]

    def set_up(self, game: Tumble) -> None:
        game.board = from_rows(self.board.split("/"), SIZE)
        game.piece = shifted(from_rows(self.piece.split("/"), SIZE), 0, SIZE)
        game.phase = "hover" if self.piece else "rotate"


def _charges(cascade: Cascade) -> list[int]:
    return [charge(step.bomb) for step in cascade.steps if isinstance(step, Explosion)]


def _blasted_rubble(cascade: Cascade) -> bool:
    blasts = (step.blasted for step in cascade.steps if isinstance(step, Explosion))
    return any(cascade.start.get(cell) == RUBBLE for cells in blasts for cell in cells)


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
        lambda cascade: cascade.waves >= 1,
    ),
    Lesson(
        "Drop it here: the new circle will merge again.",
        "A cascade! Each wave multiplies the points.",
        "bc bc/bs bs",
        ".. .. .. .. .. gc rs/.. .. .. .. .. bs gs",
        _SQUARE,
        "drop",
        lambda cascade: cascade.waves >= 2,
    ),
    Lesson(
        "Now bring three triangles together.",
        "Triangles make a bomb. The digit is its charge.",
        "gt gt",
        ".. .. .. .. .. rc bs/.. .. .. .. .. gt rs",
        _SQUARE,
        "drop",
        lambda cascade: any(map(charge, cascade.board.values())),
    ),
    Lesson(
        "Tap the bomb. Hold it first to see what it will take.",
        "It also swept bricks of its colour, and left rubble.",
        ".. bs rc bt .. .. gc ../gs rt g5 bc rs gs bs gt",
        _SPARE,
        ((2, 0),),
        "tap",
        lambda cascade: bool(_charges(cascade)),
    ),
    Lesson(
        "Rubble matches nothing. Tap the bomb beside it.",
        "Only a blast clears rubble.",
        ".. ## .. ##/gs ## r4 ## bc",
        _SPARE,
        ((2, 0),),
        "tap",
        _blasted_rubble,
    ),
    Lesson(
        "After each piece you may turn the arena. Turn it right.",
        "Turning brings bricks together. Skipping builds a streak.",
        "rs .. .. ../bc .. .. rs/gc gs bt rs",
        "",
        (),
        "cw",
        lambda cascade: cascade.waves >= 1,
    ),
    Lesson(
        "Drop the third bomb here to reach charge 9.",
        "Charge 9 goes off by itself, and leaves no rubble.",
        ".. .. .. .. .. bc gs rt bs/b3 b3 .. .. bt rs bs gc bt",
        ".. .. .. .. .. gc rs/.. .. .. .. .. b3 gs",
        _SQUARE,
        "drop",
        lambda cascade: max(_charges(cascade), default=0) >= CLEAN_CHARGE,
    ),
)
