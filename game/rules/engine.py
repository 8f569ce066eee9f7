"""What every game's rules offer to the game loop: commands and time in, events out."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from game.rules.cascade import Cascade
from game.rules.fields import Fields
from game.rules.pieces import Cells
from game.rules.position import Goal, Measure, StartPosition
from game.rules.twists import NO_TWISTS

# Far beyond any game, yet low enough that playing on from a restored state keeps every figure storable.
MOST_COUNTED = 10**8
HIGHEST_SCORE = LATEST_TIME = 10**15

EventName = Literal[
    "move", "turn", "soft", "drop", "hold", "skip", "lock", "timeout", "clear", "cascade", "level", "over",
    "attack", "cancel", "threat", "garbage", "mirror",
]  # fmt: skip
"""A `timeout` is a lock that the clock brought about.

In a match, rows or ice are sent (`attack`), set against waiting ones (`cancel`), received (`threat`),
and come in (`garbage`).
"""


class Event(NamedTuple):
    """Something that happened, for the view and the sound. Rules never read these back."""

    name: EventName
    amount: int = 0
    cells: Cells = ()
    piece: str = ""
    rows: tuple[tuple[int, str], ...] = ()
    """For a clear: each full row's height and contents."""


class Game:
    """The contract of a rule set, and the tallies that all of them keep."""

    causes: tuple[str, ...] = ()
    """The ways in which this game can end."""
    cascade: Cascade | None = None
    """The latest one, in a game that has them. It has already happened; its steps are only for showing."""
    settling_ms = 0
    """What is left of that cascade's time, in a game whose clock runs on while it is shown."""
    twists = NO_TWISTS
    goal: Goal | None = None
    """Set if it can end the game, as a puzzle's cannot."""
    reached = 0
    """The nearest that the game has come to its goal."""

    def __init__(self) -> None:
        self.time = 0
        self.score = 0
        self.pieces = 0
        """How many pieces have locked."""
        self.clears = [0, 0, 0, 0]
        """Clears by size: one to four rows, or clusters of three to six and more."""
        self.longest_chain = 0
        self.cause = ""
        self.events: list[Event] = []

    @property
    def player(self) -> Any:
        """The game on the player's own board: this one, or a match's first side."""
        return self

    @property
    def stops_for_cascades(self) -> bool:
        """Whether time stands still while a cascade's steps are shown."""
        return True

    @property
    def over(self) -> bool:
        return bool(self.cause)

    @property
    def level(self) -> int:
        raise NotImplementedError

    def arrange(self, position: StartPosition) -> None:
        """Start from this position, before the first move, or raise `BadInput`."""
        raise NotImplementedError

    def measure(self, what: Measure) -> int:
        """The figure that a goal looks at; 0 if this game has no such thing."""
        return 0

    def judge(self) -> None:
        """After each move. Reaching the goal outweighs any other ending that the move brings."""
        if self.goal and self.goal.pieces:
            self.reached = min(self.goal.at_least, max(self.reached, self.measure(self.goal.measure)))
            if self.reached == self.goal.at_least:
                self.end("goal")
                self.cause = "goal"

    @property
    def is_out_of_pieces(self) -> bool:
        return self.goal is not None and 0 < self.goal.pieces <= self.pieces

    def still_to_come(self, queue: tuple[str, ...], moves: int) -> tuple[str, ...]:
        """The pieces of its start position's queue, after the falling one, that so many moves could use."""
        return queue[self.pieces + bool(self.piece_cells()) : self.pieces + moves]

    def apply(self, command: str) -> bool:
        """Carry out a command. False means that nothing changed, so it needs no recording."""
        raise NotImplementedError

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        """Let time pass; how it is cut into calls makes no difference. A lock can cut it short."""
        raise NotImplementedError

    def stop_clock(self) -> None:
        """From now on no time will pass, so no move may have to wait for any."""

    def play_alone(self) -> None:
        """For trying moves out: from now on the player waits for neither time nor a rival."""
        self.player.stop_clock()

    def board_rows(self) -> list[str]:
        """The board as text, from its highest filled row down to the floor."""
        raise NotImplementedError

    def piece_cells(self) -> Cells:
        """The falling piece's cells, sorted; empty when there is none."""
        raise NotImplementedError

    def take_events(self) -> list[Event]:
        events = self.events.copy()
        self.events.clear()
        return events

    def snapshot(self) -> dict[str, object]:
        """The whole state as JSON values, apart from the set-up."""
        return {
            "time": self.time,
            "score": self.score,
            "pieces": self.pieces,
            "clears": list(self.clears),
            "longest_chain": self.longest_chain,
            "cause": self.cause,
        } | ({"reached": self.reached} if self.goal else {})

    def restore(self, saved: Fields) -> None:
        """Take on the state of a snapshot of the same set-up, or raise `BadInput`."""
        self.time = saved.number("time", 0, LATEST_TIME)
        self.score = saved.number("score", 0, HIGHEST_SCORE)
        self.pieces = saved.number("pieces", 0, MOST_COUNTED)
        self.clears = saved.numbers("clears", 4, MOST_COUNTED)
        self.longest_chain = saved.number("longest_chain", 0, MOST_COUNTED)
        self.cause = saved.choice("cause", ("", *self.causes))
        self.reached = saved.number("reached", 0, self.goal.at_least) if self.goal else 0
        self.events.clear()

    def end(self, cause: str) -> None:
        if not self.over:
            self.cause = cause
            self.events.append(Event("over"))
