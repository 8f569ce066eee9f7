"""What the screens are told about saved things."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.setup import Setup


class RunSummary(NamedTuple):
    slot: str
    setup: Setup
    kind: str
    day: int
    score: int
    saved_at: int


class Outcome(NamedTuple):
    new_best: bool
    best: int | None
    streak: int
    """Days in a row, after a daily game; otherwise 0."""


class HistoryEntry(NamedTuple):
    id: str
    setup: Setup
    kind: str
    result: int | None
    score: int
    pieces: int
    time: int
    ended_at: int
    assisted: bool
    is_best: bool = False
    has_replay: bool = False


class Totals(NamedTuple):
    games: int = 0
    pieces: int = 0
    time: int = 0
    clears: tuple[int, ...] = (0, 0, 0, 0)
    longest_chain: int = 0

    def plus(self, other: Totals) -> Totals:
        return Totals(
            self.games + other.games,
            self.pieces + other.pieces,
            self.time + other.time,
            tuple(mine + theirs for mine, theirs in zip(self.clears, other.clears, strict=True)),
            max(self.longest_chain, other.longest_chain),
        )
