"""Where a game starts, if not from an empty board, and what it asks of the player."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.rules.fields import Fields

MOST_ROWS = 100
LONGEST_QUEUE = 100_000
MOST_LINES = 1_000_000

Measure = Literal[
    "rows", "waves", "bombs", "charge", "rubble", "merges", "chain", "empty",
    "score", "gems", "fours", "cascades", "explosions", "blasted", "booms", "streak", "win",
]  # fmt: skip
MEASURES: tuple[Measure, ...] = ("rows", "waves", "bombs", "charge", "rubble", "merges", "chain", "empty")
"""Those of puzzles. docs/commands.md says what each counts."""
STAGE_MEASURES: tuple[Measure, ...] = (
    "rows", "merges", "score", "gems", "fours", "cascades", "explosions", "blasted", "booms", "streak", "win",
)  # fmt: skip


class StartPosition(NamedTuple):
    """In the notation of docs/commands.md. Each game checks it when it starts from it."""

    board: tuple[str, ...] = ()
    """Rows from the top of the pile down to the floor."""
    queue: tuple[str, ...] = ()
    """The first pieces; the seed deals the rest. Tumble's are rows joined by `/`, and appear as written."""
    hold: str = ""
    lines: int = 0
    rotate_step: bool = False
    """Whether Tumble starts by offering a turn."""
    well_rows: int = 0
    """Of a short well, in which pieces appear lower; 0 for the whole one."""

    @classmethod
    def read(cls, saved: Fields) -> StartPosition:
        return cls(
            tuple(saved.texts("board", MOST_ROWS)),
            tuple(saved.texts("queue", LONGEST_QUEUE)),
            saved.text("hold", 1),
            saved.number("lines", 0, MOST_LINES),
            saved.flag("rotate_step"),
            saved.number("well_rows", 0, MOST_ROWS) if "well_rows" in saved.data else 0,
        )

    def fields(self) -> dict[str, object]:
        return self._asdict() | {"board": list(self.board), "queue": list(self.queue)}


class Goal(NamedTuple):
    measure: Measure
    at_least: int = 1
    pieces: int = 0
    """If set, the game ends at the goal or after this many, and its result is how few it took."""

    @classmethod
    def read(cls, saved: Fields) -> Goal:
        pieces = saved.number("pieces", 1, MOST_LINES) if "pieces" in saved.data else 0
        known = MEASURES + STAGE_MEASURES * bool(pieces or saved.data.get("measure") == "win")
        return cls(known[known.index(saved.choice("measure", known))], saved.number("at_least", 1), pieces)

    def fields(self) -> dict[str, object]:
        return {name: value for name, value in self._asdict().items() if value}
