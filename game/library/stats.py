"""What the player has done so far, for the screens that show it. Totals are summed from the history."""

from __future__ import annotations

from collections.abc import Generator
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from game.kinds import DAILY
from game.library.calendar import Calendar
from game.library.finished import GAME_DAYS, MET, FinishedGames, untimed_key, variant_of
from game.library.puzzle_results import PUZZLE_DAYS, SOLVED
from game.rules.record import Record
from game.rules.setup import RULE_SETS, Setup, versions
from game.run import Run, slot_of
from game.saves import Saves
from game.saves.entries import Entry

OWN = "own"
"""A note on a challenge that was started from the history."""


class Totals(NamedTuple):
    games: int
    pieces: int
    time: int
    clears: tuple[int, ...]
    longest_chain: int


class DailyStatus(NamedTuple):
    result: int | None
    """Today's. A day can be played without one."""
    days_played: set[int]
    waiting_day: int | None
    """The day of an unfinished game, which may be past."""


def _sums(entries: list[Entry]) -> list[int]:
    """As a row of the old totals begins: games, pieces, time and the four clears."""
    clears = map(sum, zip([0] * 4, *map(attrgetter("clears"), entries), strict=True))
    return [len(entries), *(sum(map(attrgetter(name), entries)) for name in ("pieces", "time")), *clears]


def _first_setups(mode: str) -> list[Setup]:
    """The newest rules first."""
    return [Setup.checked(mode, 0, None, version) for version in reversed(versions(mode))]


class PlayerStats:
    def __init__(self, saves: Saves, calendar: Calendar) -> None:
        self.calendar = calendar
        self._saves, self._ledger, self._history = saves, saves.ledger, saves.history
        self._finished = FinishedGames(saves, calendar)
        self._has_news = False

    def take_in(self) -> None:
        self._has_news |= self._finished.catch_up()

    def catch_up(self) -> bool:
        """Whether the archive has brought games, and has now brought all of them."""
        self.take_in()
        if self._history.busy or not self._has_news:
            return False
        self._has_news = False
        self._history.fetch(self._finished.leaders.values())
        return True

    def waiting(self) -> list[Run]:
        return self._saves.games.all()

    def finished(self) -> list[Entry]:
        self.take_in()
        return self._finished.all()

    def has_played(self, mode: str) -> bool:
        return mode in self._ledger.table(MET) or bool(self._ledger.table(f"totals.{mode}"))

    def has_any(self) -> bool:
        """Whether there is anything that the player could lose."""
        done = any(map(self._ledger.table, (*SOLVED, GAME_DAYS)))
        return done or any(run.game.score for run in self.waiting()) or any(map(self.has_played, RULE_SETS))

    def day_of(self, entry: Entry) -> int:
        """The day on which it ended; for a daily game, the day whose pieces it has."""
        return entry.day or self.calendar.day_of(entry.ended_at)

    # Totals

    def totals(self, mode: str) -> Totals:
        entries = [
            each
            for variant, group in self._finished.counted().items()
            if variant[0] == mode
            for each in group
        ]
        return self._total(
            mode, entries, [each for each in self._finished.in_old_totals if each.setup.mode == mode]
        )

    def matches(self, setup: Setup) -> tuple[int, int]:
        """How many were won against its rival, and how many lost or given up."""
        variant, record = variant_of(setup), []
        entries = self._finished.counted().get(variant, [])
        old = [each for each in self._finished.in_old_totals if variant_of(each.setup) == variant]
        for name, lost in (("won", False), ("lost", True)):
            own, counted = (
                [each for each in group if (each.result is None) == lost] for group in (entries, old)
            )
            record.append(self._total(f"{setup.mode}-{name}-{setup.option}", own, counted).games)
        return record[0], record[1]

    def _total(self, name: str, entries: list[Entry], in_old_totals: list[Entry]) -> Totals:
        """Before version 4 the history was cut short, and only the old totals tell of the games that went."""
        old_rows = [[0] * 9, *self._ledger.table(f"totals.{name}").values()]
        gone = [
            max(0, sum(column) - kept)
            for column, kept in zip(zip(*old_rows, strict=True), _sums(in_old_totals), strict=False)
        ]
        games, pieces, time, *clears = map(sum, zip(gone, _sums(entries), strict=True))
        chain = max([row[7] for row in old_rows] + list(map(attrgetter("longest_chain"), entries)))
        return Totals(games, pieces, time, tuple(clears), chain)

    # Bests

    def best(self, setup: Setup) -> int | None:
        return self._ledger.figure(f"best.{setup.variant}", "result") if setup.is_standard else None

    def untimed_best(self, setup: Setup) -> int | None:
        return self._ledger.figure(untimed_key(setup), "result")

    def best_for(self, run: Run) -> int | None:
        """The one that it competes for."""
        return self.untimed_best(run.setup) if run.is_unaided else self.best(run.setup)

    def resets(self, mode: str) -> int:
        return sum(row[0] for row in self._ledger.table(f"resets.{mode}").values())

    def bests(self, mode: str) -> list[tuple[Setup, int]]:
        """One for each option and rules version that has one: the newest rules first, and then the best."""
        setups = [
            first._replace(option=option) for first in _first_setups(mode) for option in first.rules.options
        ]
        found = [(setup, best) for setup in setups if (best := self.best(setup))]
        sign = 1 if setups[0].rules.fastest_wins else -1
        return sorted(found, key=lambda each: (-each[0].rules_version, sign * each[1]))

    def is_best(self, entry: Entry) -> bool:
        return entry is self._best_entry(entry.setup)

    def _best_entry(self, setup: Setup) -> Entry | None:
        self.take_in()
        leader = self._finished.leaders.get(variant_of(setup))
        return leader if leader and leader.result == self.best(setup) else None

    def can_race_best(self, setup: Setup) -> bool:
        entry = None if setup.rules.is_match else self._best_entry(setup)
        return entry is not None and self._history.has_replay(entry)

    def best_replay(self, setup: Setup) -> Record | None:
        entry = self._best_entry(setup)
        return self._history.replay(entry) if entry else None

    def recent_results(self, setup: Setup, most: int) -> list[int]:
        """Those that competed for the same best, oldest first."""
        entries = self._finished.counted().get(variant_of(setup), []) if setup.is_standard else []
        results = (entry.result for entry in entries if entry.result is not None and not entry.assisted)
        return list(islice(results, most))[::-1]

    def last_played_mode(self) -> str:
        """Among those that have statistics, if any has."""
        recent = (entry.setup.mode for entry in self.finished() if entry.counted)
        older = (mode for mode in RULE_SETS if self.has_played(mode) or self.bests(mode))
        return next(recent, "") or next(older, "") or next(iter(RULE_SETS))

    # Replays

    def replay_of(self, entry: Entry) -> Generator[float, None, Record | None]:
        self._history.fetch([entry])
        yield from self._saves.settled()
        return self._history.replay(entry)

    def forget_replays(self) -> None:
        """Free the memory of all but those that can be raced."""
        self._history.keep_fetched(self._finished.leaders.values())

    def oldest_replays(self) -> list[Entry]:
        """The older half of the games that have one, bests apart."""
        self.take_in()
        entries = sorted(filter(self._history.is_archived, self._history.entries), key=attrgetter("ended_at"))
        entries = [
            entry for entry in entries if entry is not self._finished.leaders.get(variant_of(entry.setup))
        ]
        return entries[: (len(entries) + 1) // 2]

    def is_own(self, game: Run | Entry) -> bool:
        """Whether a challenge comes from one of the player's own games, if only through a link."""
        ghost = game.ghost if isinstance(game, Run) else None
        return OWN in game.notes or any(
            (each.setup, each.result) == (game.setup, game.target)
            and each.id != game.id
            and not each.is_challenge
            and (ghost is None or each.time == ghost.end_time)
            for each in self._history.entries
        )

    def result_to_beat(self, run: Run) -> int | None:
        """A challenge's, or that of the player's own game which is being raced."""
        if run.is_challenge or run.ghost is None:
            return run.target
        raced = run.ghost.setup, run.ghost.end_time
        return next((each.result for each in self._history.entries if (each.setup, each.time) == raced), None)

    def daily(self, mode: str) -> DailyStatus:
        """A day counts as played once a piece of its game has locked, whatever comes of the game."""
        today, keys = (
            self.calendar.today(),
            [f"daily.{mode}{each.rules_suffix}" for each in _first_setups(mode)],
        )
        waiting = [run for run in self.waiting() if run.slot == slot_of(DAILY, mode)]
        days = {run.day for run in waiting if run.game.pieces}.union(
            *map(self._ledger.days, [*keys, f"played.{mode}"])
        )
        results = (self._ledger.figure(key, today) for key in keys)
        result = next((result for result in results if result is not None), None)
        return DailyStatus(result, days, max((run.day for run in waiting), default=None))

    def days_played(self) -> set[int]:
        """Those on which any game ended or any puzzle was solved, and those whose daily game was played."""
        self.take_in()
        days = self._ledger.days(GAME_DAYS) | self._ledger.days(PUZZLE_DAYS)
        return days.union(*(self.daily(mode).days_played for mode in RULE_SETS))

    def streak(self) -> int:
        return self.calendar.streak(self.days_played())
