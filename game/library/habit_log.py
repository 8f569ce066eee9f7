"""How often each habit's fault came in the player's reviewed games, to show whether it is improving."""

from __future__ import annotations

from game.coach.habits import IN_THE_ARENA, IN_THE_WELL
from game.coach.review import Review
from game.library.library import Library
from game.rules.record import Record
from game.rules.setup import Setup
from game.saves.entries import Entry

WIDTH = len(IN_THE_ARENA)
FEWEST_PIECES = 10


def habits_of(setup: Setup) -> tuple[str, ...]:
    return IN_THE_WELL if setup.is_in_the_well else IN_THE_ARENA


def _own_entry(library: Library, record: Record) -> Entry | None:
    played = record.setup, record.end_time
    return next((each for each in library.stats.finished() if (each.setup, each.time) == played), None)


def was_swiped(library: Library, record: Record) -> bool:
    """Only the player's own games tell. One that counted no presses gets the benefit of the doubt."""
    entry = _own_entry(library, record)
    return entry is not None and ("swiped" in entry.notes or "presses" not in entry.notes)


def note_review(library: Library, record: Record, review: Review) -> None:
    """Only of the player's own games, and only those played without help."""
    pieces, entry = len(review.health), _own_entry(library, record)
    if entry and not entry.had_help and entry.pieces == pieces >= FEWEST_PIECES:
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
