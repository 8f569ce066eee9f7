"""Where the points of a game of Tumble came from."""

from __future__ import annotations

from collections.abc import Generator
from typing import NamedTuple

from game.rules.bricks import CLEAN_CHARGE, charge
from game.rules.cascade import Cascade, Explosion, Merge
from game.rules.playback import Playback
from game.rules.record import Record

SOURCES = ("merges", "cascades", "turns", "bombs", "booms")


class Points(NamedTuple):
    by_source: dict[str, int]
    """They add up to the score."""
    streaks: list[int]
    """At the start, and after each piece."""
    turns: int
    booms: int


def _shares(cascade: Cascade) -> list[tuple[str, int]]:
    """A turn has all that it sets off, since its bonus multiplies all of it."""
    shares = []
    for step in cascade.steps:
        if isinstance(step, Merge):
            shares.append(
                ("merges" if step.wave == 1 else "cascades", sum(each.points for each in step.groups))
            )
        elif isinstance(step, Explosion):
            shares.append(("booms" if charge(step.bomb) >= CLEAN_CHARGE else "bombs", step.points))
    return shares


def points_in(record: Record) -> Generator[None, None, Points]:
    playback, by_source = Playback(record), dict.fromkeys(SOURCES, 0)
    game = playback.game.player
    streaks, turns, booms, seen, read = [game.streak], 0, 0, game.cascade, 0
    while playback.step(record.end_time):
        game.events.clear()
        turns += playback.move_count > read and playback.cursor.command in ("cw", "ccw")
        read = playback.move_count
        if game.cascade is not seen:
            seen = game.cascade
            for source, points in _shares(seen):
                by_source["turns" if seen.trigger in ("cw", "ccw") else source] += points
                booms += source == "booms"
        streaks += [game.streak] * (game.pieces + 1 - len(streaks))
        streaks[-1] = max(streaks[-1], game.streak)
        yield
    # In a duel, ice can land and set off more in the same moment.
    by_source["cascades"] += game.score - sum(by_source.values())
    return Points(by_source, streaks, turns, booms)
