"""What the game loop tells its listeners, besides the rules' own events."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.rules.bricks import Board
from game.rules.cascade import Step
from game.rules.engine import Event, EventName
from game.rules.pieces import Cells

PIECE_ENDS: tuple[EventName, ...] = ("lock", "timeout")
TURN_ENDS: tuple[EventName, ...] = (*PIECE_ENDS, "skip", "cascade")
"""After these, the player faces a new choice."""


class TimePassed(NamedTuple):
    """Time for animations, which also runs while the game's own clock stands still."""

    ms: int


class Impact(NamedTuple):
    """A cascade's step has reached its high point: bricks land, merge or burst."""

    step: Step
    before: Board


class CascadeShown(NamedTuple):
    """The pause is over, and the game takes commands again."""


class Aimed(NamedTuple):
    """The player is pointing at a command but has not given it. An empty one means that they have stopped."""

    command: str
    how: Literal["touch", "hold", "pick"]


class SpinRefused(NamedTuple):
    """The player has tried to turn a piece that cannot turn."""


class Pressed(NamedTuple):
    """A key or a button of the pad has gone down, whether or not that changes anything."""

    action: str


class Wasted(NamedTuple):
    """A piece has taken more presses than it needed."""

    kind: str
    cells: Cells


LoopEvent = Wasted | Pressed | Event | TimePassed | Impact | CascadeShown | Aimed | SpinRefused
