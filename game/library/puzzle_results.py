"""How the player has done at the puzzles."""

from __future__ import annotations

from typing import NamedTuple

from game.library.calendar import Calendar
from game.saves import Saves

MOST_STARS = 3
MOST_TRIES = 99
SOLVED = ("stars.ladder", "solved.daily", "solved.easy")
PUZZLE_DAYS = "streak.daily"
"""The days on which any puzzle was solved."""
MET_GOALS = "met.goals"
DRAWN_STARS = "stars.drawn"
TABLES = (
    *SOLVED,
    DRAWN_STARS,
    "tries.daily",
    "hints.daily",
    "tries.easy",
    "hints.easy",
    PUZZLE_DAYS,
    MET_GOALS,
)


class DailyPuzzle(NamedTuple):
    stars: int
    """0 until it is solved. The first solution counts."""
    tries: int
    hinted: bool


class PuzzleResults:
    def __init__(self, saves: Saves, calendar: Calendar) -> None:
        self.calendar = calendar
        self._saves, self._ledger = saves, saves.ledger

    def _raise(self, key: str, name: object, *row: int) -> None:
        self._ledger.merge(key, {str(name): list(row)})
        self._saves.flush()

    def ladder(self) -> dict[str, int]:
        """Stars by id."""
        return {name: min(MOST_STARS, row[0]) for name, row in self._ledger.table("stars.ladder").items()}

    def add_stars(self, name: str, stars: int) -> None:
        latest = self._ledger.table("latest.ladder")
        self._ledger.merge("latest.ladder", {name: [1 + max(latest.values(), default=[0])[0]]})
        self._raise("stars.ladder", name, stars)

    def drawn_stars(self, name: str) -> int:
        return min(MOST_STARS, self._ledger.figure(DRAWN_STARS, name) or 0)

    def add_drawn_stars(self, name: str, stars: int) -> None:
        self._raise(DRAWN_STARS, name, stars)

    def next_among(self, names: list[str]) -> str | None:
        """The first unsolved one after the latest to be solved, going round."""
        stars, latest = self.ladder(), self._ledger.table("latest.ladder")
        solved = [(latest.get(name, []), place) for place, name in enumerate(names, 1) if stars.get(name)]
        start = max(solved)[1] if solved else 0
        return next((name for name in names[start:] + names[:start] if not stars.get(name)), None)

    def has_met(self, goal: str) -> bool:
        return goal in self._ledger.table(MET_GOALS)

    def note_solved(self, goal: str) -> None:
        """Any puzzle keeps the streak, and shows that its kind of goal is understood."""
        self._ledger.merge(MET_GOALS, {goal: [1]})
        self._raise(PUZZLE_DAYS, self.calendar.today(), 1)

    def daily(self, day: int, series: str = "daily") -> DailyPuzzle:
        """A solved day is one row, so that another device's tries and hints cannot spoil it."""
        stars, tries, hints = self._ledger.table(f"solved.{series}").get(str(day)) or (
            0,
            *(self._ledger.figure(f"{kind}.{series}", day) or 0 for kind in ("tries", "hints")),
        )
        return DailyPuzzle(min(MOST_STARS, stars), min(MOST_TRIES, max(tries, bool(stars))), bool(hints))

    def add_try(self, day: int, series: str = "daily") -> None:
        if not (so_far := self.daily(day, series)).stars:
            self._raise(f"tries.{series}", day, so_far.tries + 1)

    def add_hint(self, day: int, series: str = "daily") -> None:
        if not self.daily(day, series).stars:
            self._raise(f"hints.{series}", day, 1)

    def add_solution(self, day: int, stars: int, in_time: bool, series: str = "daily") -> None:
        if in_time:
            self._raise(PUZZLE_DAYS, day, 1)
        if not (so_far := self.daily(day, series)).stars:
            self._raise(f"solved.{series}", day, stars, max(1, so_far.tries), int(so_far.hinted))
