"""The one kind of fault that cost most over a whole game."""

from __future__ import annotations

from typing import Any, NamedTuple

RATES = {
    "buries": 8,
    "never-holds": 4,
    "wastes-presses": 50,
    "never-turns": 3,
    "booms-early": 5,
    "poor-turns": 10,
    "misses-merges": 15,
}
"""How often in a hundred pieces a fault has to come to be a habit. Sound players stay under these."""
IN_THE_WELL, IN_THE_ARENA = tuple(RATES)[:3], tuple(RATES)[3:]
FEWEST_TIMES = 3
NEVER_LOSS_PERCENT = 25
SELDOM = 4
MOST_KEPT = 8
APART = 2
"""In pieces. Faults of one kind that are closer are often one chance, missed again."""


class Habit(NamedTuple):
    id: str
    times: int
    cost: int
    unit: str
    """`points`, `ice`, `rows`, `streak`, buried `cells` or `presses`."""
    measured: int = 0
    """How many of the times were played on to find the cost; 0 if it is that of all."""
    positions: tuple[dict[str, object], ...] = ()
    """Snapshots from before the costliest times."""


class Slips:
    """A game's faults, by kind."""

    def __init__(self) -> None:
        self.times = dict.fromkeys(RATES, 0)
        self.weights = dict.fromkeys(RATES, 0)
        self._knacks = dict.fromkeys(RATES, 0)
        self.worst: dict[str, list[Any]] = {name: [] for name in RATES}

    def notice(self, name: str, decision: Any, loss_percent: int, knack: str) -> None:
        """The loss is a share of a slight one. Never doing a thing costs little each time, and often."""
        if knack:
            self._knacks[knack] += 1
        if not name or loss_percent < (NEVER_LOSS_PERCENT if name.startswith("never-") else 100):
            return
        self.times[name] += 1
        self.weights[name] += decision.cost
        near = [each for each in self.worst[name] if decision.piece - each.piece < APART]
        if all(decision.cost > each.cost for each in near):
            apart = [each for each in self.worst[name] if each not in near]
            self.worst[name] = sorted([*apart, decision], key=lambda each: -each.cost)[:MOST_KEPT]

    def habits(self, pieces: int) -> list[str]:
        """The costliest first."""
        often = [
            name
            for name, times in self.times.items()
            if times >= max(FEWEST_TIMES, RATES[name] * pieces / 100)
        ]
        # Whoever takes the chance so often has only misjudged when to.
        often = [name for name in often if SELDOM * self._knacks[name] < self.times[name]]
        return sorted(often, key=lambda name: -self.weights[name])
