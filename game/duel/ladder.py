"""How the rivals play a duel. Their names and faces are those of Versus."""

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
    """Per hundred rotate steps: weighing a turn. Unless it is 0, a high pile always makes it look."""


DUELLISTS = (
    Duellist(later("Slow, and often in a muddle"), 4000, (), 100, 0),
    Duellist(later("Merges what it sees"), 2500, (), 55, 15),
    Duellist(later("Merges what it sees"), 1900, (), 27, 40),
    Duellist(later("Turns to dig out"), 1450, (), 9, 80),
    Duellist(later("Turns to dig out"), 1250, (), 3, 100),
    Duellist(later("Builds long chains"), 1000, (2,), 2, 100),
    Duellist(later("Builds long chains"), 800, (2, 2), 1, 100),
    Duellist(later("Fast, and wastes nothing"), 550, (4, 3, 3), 1, 100),
    Duellist(later("Sees far ahead"), 450, (5, 4, 4), 0, 100),
)


def duellist_of(number: int) -> Duellist:
    return DUELLISTS[number - 1]
