"""How often each habit's fault came in the player's reviewed games, to show whether it is improving."""

from __future__ import annotations

from game.coach.habits import IN_THE_ARENA, IN_THE_WELL
from game.coach.review import Review
from game.library.library import Library
from game.rules.record import Record
from game.rules.setup import Setup

WIDTH = len(IN_THE_ARENA)
FEWEST_PIECES = 10


def habits_of(setup: Setup) -> tuple[str, ...]:
    return IN_THE_WELL if setup.is_in_the_well else IN_THE_ARENA


def note_review(library: Library, record: Record, review: Review) -> None:
    """Only of the player's own games, and only those played without help."""
    pieces, played = len(review.health), (record.setup, record.end_time, len(review.health))
    own = (each for each in library.stats.finished() if (each.setup, each.time, each.pieces) == played)
    entry = next((each for each in own if not each.assisted), None)
    if entry and pieces >= FEWEST_PIECES:
        times = [review.slips.get(name, 0) for name in habits_of(record.setup)]
        row = [entry.ended_at, pieces, *(times + [0] * WIDTH)[:WIDTH]]
        library.saves.ledger.merge(f"habits.{record.setup.mode}", {entry.id: row})
        library.saves.flush()


def rates(library: Library, setup: Setup) -> dict[str, list[float]]:
    """By habit: its times in a hundred pieces, oldest game first."""
    rows = sorted(library.saves.ledger.table(f"habits.{setup.mode}").values())
    return {
        name: [100 * row[2 + at] / max(1, row[1]) for row in rows] for at, name in enumerate(habits_of(setup))
    }
