"""A move with its reason, and what both games need to put one into words."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar

from game.rules.pieces import Cells

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""Work that pauses often, so that it can be spread over frames, and returns its answer."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Advice(NamedTuple):
    commands: tuple[str, ...]
    """Rule commands that carry the move out, if no time passes between them."""
    cells: Cells
    """What to outline: where the piece locks, or the bomb to tap."""
    reason: str


def finish(work: Generator[object, None, T]) -> T:
    """Think without pausing."""
    try:
        while True:
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer


def counted(number: int, noun: str) -> str:
    """Such as `one row` or `three merges`."""
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} {noun}{'' if number == 1 else 's'}"


def leading_terms(terms: Sequence[int], rivals: Sequence[Sequence[int]]) -> list[int]:
    """The indexes of the terms in which a move beats its average rival, widest lead first."""
    leads = [sum(term - rival[index] for rival in rivals) for index, term in enumerate(terms)]
    return sorted((index for index, lead in enumerate(leads) if lead > 0), key=lambda index: -leads[index])
