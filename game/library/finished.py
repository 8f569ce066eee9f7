"""The history as the player sees it: each game once, however many of its copies have ended."""

from __future__ import annotations

from collections.abc import Iterable
from operator import attrgetter

from game.journey.book import stage_of
from game.kinds import STAGE
from game.library.calendar import Calendar
from game.library.journey_progress import STAGE_STARS
from game.rules.setup import Setup
from game.run import UNAIDED
from game.saves import Saves
from game.saves.entries import Entry
from game.saves.ledger import Table
from game.saves.lineage import Lineage, follows

MET = "met.modes"
"""The modes that have been played to an end, for screens that cannot wait for the archive."""
GAME_DAYS = "streak.games"
"""The days on which games of any kind have ended, for the same screens."""
PLAYED_ON = "on"
"""A note on an ending: the player's date, which no later change of time zone may move."""

Variant = tuple[str, int, int]


def variant_of(setup: Setup) -> Variant:
    return setup.mode, setup.option, setup.rules_version


def untimed_key(setup: Setup) -> str:
    return f"best.{setup.variant}-untimed"


def _merit(entry: Entry) -> tuple[object, ...]:
    if entry.kind.undo:
        return entry.over, entry.ended_at if entry.over else entry.score, entry.name
    result = entry.score if entry.result is None or not entry.setup.lowest_wins else -entry.result
    return entry.result is not None, result, entry.pieces, entry.time, -entry.ended_at, entry.name


def _standing(endings: list[Entry], waiting: Iterable[Lineage] = ()) -> Entry | None:
    """The best of those from which nobody has played on."""
    later = [*waiting, *(entry.lineage for entry in endings)]
    last = [entry for entry in endings if not any(follows(other, entry.lineage) for other in later)]
    return max(last, key=_merit, default=None)


class FinishedGames:
    """Bests and daily results follow from the endings, so whichever of them a kill or a full store spared
    puts the other right.
    """

    def __init__(self, saves: Saves, calendar: Calendar) -> None:
        self.leaders: dict[Variant, Entry] = {}
        """The first ending to reach each best result."""
        self.in_old_totals: list[Entry] = []
        self._saves, self._history, self._calendar = saves, saves.history, calendar
        self._standing: dict[str, Entry | None] = {}
        self._taken = 0
        self._listed_for: object = None
        self._listed: list[Entry] = []
        self._counted: dict[Variant, list[Entry]] | None = None

    def catch_up(self) -> bool:
        """Take in the endings that have become known. False if there are none."""
        fresh, by_id = self._history.entries[self._taken :], self._history.by_id
        self._taken += len(fresh)
        results: dict[str, Table] = {}
        for entry in fresh:
            self._standing[entry.id] = entry if len(by_id[entry.id]) == 1 else _standing(by_id[entry.id])
            if entry.counted:
                self._credit(entry, results)
            elif UNAIDED in entry.notes and entry.score:
                best = results.setdefault(untimed_key(entry.setup), {})
                best["result"] = max(best.get("result", []), [entry.score])
            elif entry.kind == STAGE and entry.result is not None and (stage := stage_of(entry.setup)):
                stars = results.setdefault(STAGE_STARS, {})
                stars[stage.id] = max(stars.get(stage.id, []), [stage.stars_for(entry.result)])
        # A score that was banked before a hint has no lineage, and ends no game.
        days = {
            each.notes.get(PLAYED_ON) or self._calendar.day_of(each.ended_at)
            for each in fresh
            if each.lineage
        }
        if days:
            results[GAME_DAYS] = {str(day): [1] for day in days}
        if sum([self._saves.ledger.merge(key, rows) for key, rows in results.items()]):
            self._saves.flush()
        return bool(fresh)

    def _credit(self, entry: Entry, results: dict[str, Table]) -> None:
        setup, result = entry.setup, None if entry.assisted else entry.result
        leader = self.leaders.get(variant := variant_of(setup))
        if "in_totals" in entry.notes:
            self.in_old_totals.append(entry)
        if leader is None:
            results.setdefault(MET, {})[setup.mode] = [1]
        if result is not None and (
            setup.beats(result, leader and leader.result)
            or (leader and result == leader.result and entry.ended_at < leader.ended_at)
        ):
            self.leaders[variant], results[f"best.{setup.variant}"] = entry, {"result": [result]}
        if entry.day and result is None:
            results.setdefault(f"played.{setup.mode}", {})[str(entry.day)] = [1]
        elif entry.day and result is not None:
            days = results.setdefault(f"daily.{setup.mode}{setup.rules_suffix}", {})
            if str(entry.day) not in days or setup.beats(result, days[str(entry.day)][0]):
                days[str(entry.day)] = [result]

    def all(self) -> list[Entry]:
        """Newest first. A game that has since been taken up again is left out."""
        self.catch_up()
        by_id, waiting = self._history.by_id, dict[str, list[Lineage]]()
        for run in self._saves.games.all():
            if run.id in by_id:
                waiting.setdefault(run.id, []).append(run.lineage)
        if self._listed_for != (self._taken, waiting):
            standing = self._standing | {name: _standing(by_id[name], each) for name, each in waiting.items()}
            self._listed = sorted(
                filter(None, standing.values()), key=attrgetter("ended_at", "id"), reverse=True
            )
            self._listed_for, self._counted = (self._taken, waiting), None
        return self._listed

    def counted(self) -> dict[Variant, list[Entry]]:
        """Those that belong in the statistics."""
        listed = self.all()
        if self._counted is None:
            self._counted = {}
            for entry in listed:
                if entry.counted:
                    self._counted.setdefault(variant_of(entry.setup), []).append(entry)
        return self._counted
