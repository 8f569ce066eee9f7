"""How the eight rivals play a duel. Their names and faces are those of Versus."""

from __future__ import annotations

from typing import NamedTuple

from game.language import later


class Duellist(NamedTuple):
    style: str
    piece_ms: int
    """From a piece's coming to its drop."""
    beam: tuple[int, ...]
    """How many lines of play it follows into each further decision."""
    lapses: int
    """Per hundred pieces: settling for a drop that merely looks fine."""
    turns: int
    """Per hundred rotate steps: looking at what a turn would do."""


DUELLISTS = (
    Duellist(later("Slow, and often in a muddle"), 3000, (), 75, 5),
    Duellist(later("Merges what it sees"), 2500, (), 55, 15),
    Duellist(later("Merges what it sees"), 2100, (), 38, 30),
    Duellist(later("Turns to dig out"), 1700, (), 24, 55),
    Duellist(later("Turns to dig out"), 1400, (), 12, 80),
    Duellist(later("Builds deep cascades"), 1150, (1,), 7, 100),
    Duellist(later("Builds deep cascades"), 900, (2, 1), 4, 100),
    Duellist(later("Fast, and wastes nothing"), 600, (3, 2), 2, 100),
)


def duellist_of(number: int) -> Duellist:
    return DUELLISTS[number - 1]
