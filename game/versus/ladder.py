"""The rivals. Retuning them changes no stored match, since a record holds the rival's moves too."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.language import later

Habit = Literal["clears", "fours", "chains", "spins", "foresight"]


class Profile(NamedTuple):
    name: str
    style: str
    habit: Habit
    piece_ms: int
    beam: tuple[int, ...]
    """How many lines of play it follows into each piece of the preview."""
    lapses: int
    """Per hundred pieces: settling for a move that merely looks fine."""
    slips: int
    """Per hundred pieces: one tap too many before the drop."""
    holds: bool = True


LADDER = (
    Profile(later("Chick"), later("Slow, and often in a muddle"), "clears", 2300, (), 55, 22, holds=False),
    Profile(later("Mouse"), later("Nibbles a row at a time"), "clears", 1650, (), 22, 7, holds=False),
    Profile(later("Frog"), later("Hops from clear to clear"), "clears", 1270, (2,), 9, 3),
    Profile(later("Panda"), later("Waits for four rows"), "fours", 1050, (2,), 6, 2),
    Profile(later("Cat"), later("Strikes back to back"), "chains", 860, (3,), 3, 1),
    Profile(later("Fox"), later("Sets traps for the T"), "spins", 740, (3, 2), 2, 1),
    Profile(later("Owl"), later("Spins, and digs out of trouble"), "spins", 600, (4, 3), 1, 0),
    Profile(later("Robot"), later("Fast, and wastes nothing"), "spins", 475, (5, 5, 4), 0, 0),
    Profile(later("Dragon"), later("Plans one spin after another"), "foresight", 440, (), 0, 0),
)


def profile_of(number: int) -> Profile:
    return LADDER[number - 1]
