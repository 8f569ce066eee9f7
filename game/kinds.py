"""The kinds of game. All that differs between them is in this table."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.language import later


class Kind(NamedTuple):
    name: str
    title: str
    again: Literal["new pieces", "today's", "same pieces", "start over"]
    stake: Literal["best", "day", "challenge", "stars", ""] = ""
    """What it is played for, and so what a hint costs. With no stake it is assisted from the start."""
    clock: bool = True
    undo: bool = False
    filed: bool = True
    """Whether it waits among the player's games, and ends in their history."""
    caption: str = ""
    """Shown during play, in place of a result to beat."""
    drawn: bool = False
    """Whether it tries out a board from the maker, and leads back there."""

    @property
    def ranked(self) -> bool:
        """Whether it counts in the statistics and can set its mode's best. The others repeat pieces."""
        return self.stake in ("best", "day")


NORMAL = Kind("normal", "{game}", "new pieces", "best")
DAILY = Kind("daily", later("Daily {game}"), "today's", "day")
SHARED = Kind("shared", later("Challenge: {game}"), "same pieces", "challenge")
PRACTICE = Kind("practice", later("Practice {game}"), "start over", undo=True, caption=later("Practice"))
RELAXED = Kind(
    "relaxed", later("Relaxed {game}"), "new pieces", clock=False, undo=True, caption=later("Relaxed")
)
RELAXED_PRACTICE = PRACTICE._replace(name="relaxed-practice", clock=False)
BOARD = RELAXED_PRACTICE._replace(name="board", drawn=True)
PUZZLE = Kind("puzzle", "{game}", "start over", "stars", clock=False, undo=True, filed=False)
STAGE = Kind("stage", "{game}", "same pieces", "stars")
LIVE = Kind("live", "{game}", "new pieces")

KINDS = {
    kind.name: kind
    for kind in (NORMAL, DAILY, SHARED, PRACTICE, RELAXED, RELAXED_PRACTICE, BOARD, PUZZLE, STAGE, LIVE)
}
