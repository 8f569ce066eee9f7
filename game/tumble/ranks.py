"""The rank that a Tumble score earns. The balance benchmark checks the steps against its players."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from game.language import later
from game.rules.setup import Setup

NAMES = (
    later("Pebble"),
    later("Stacker"),
    later("Spark"),
    later("Tumbler"),
    later("Firecracker"),
    later("Landslide"),
    later("Volcano"),
)
FLOORS_IN_THOUSANDS = {
    9: (0, 10, 60, 150, 400, 1000, 2500),
    10: (0, 15, 100, 250, 700, 1800, 4000),
    11: (0, 20, 150, 400, 1000, 2500, 6000),
}
"""By size, under rules 2."""


class Rank(NamedTuple):
    name: str
    next_name: str
    """Empty at the top."""
    floor: int
    next_at: int | None

    def share(self, score: int) -> float:
        """Of the way to the next."""
        return 1 if self.next_at is None else (score - self.floor) / (self.next_at - self.floor)


def rank_of(setup: Setup, score: int) -> Rank | None:
    """None for other games and other rules, whose scores are on another scale."""
    if (setup.mode, setup.rules_version) != ("tumble", 2) or not setup.is_standard:
        return None
    floors = [1000 * floor for floor in FLOORS_IN_THOUSANDS[setup.option]]
    above = sum(score >= floor for floor in floors)
    if above == len(NAMES):
        return Rank(NAMES[-1], "", floors[-1], None)
    return Rank(NAMES[above - 1], NAMES[above], floors[above - 1], floors[above])


def highest_rank(bests: Iterable[tuple[Setup, int]]) -> tuple[Rank, float]:
    """The player's own, at the size where they have come furthest, and their share of the way on."""
    reached = [(rank, rank.share(score)) for setup, score in bests if (rank := rank_of(setup, score))]
    lowest = Rank(NAMES[0], NAMES[1], 0, None), 0.0
    return max(reached, key=lambda each: (NAMES.index(each[0].name), each[1]), default=lowest)
