"""Finished games: a short entry for each, and its replay as a separate item that can be given up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from game.errors import BadInput
from game.rules.fields import Fields
from game.rules.record import LONGEST_TEXT, Record
from game.rules.setup import Setup
from game.run import KINDS, RANKED_KINDS
from game.saves import versions
from game.saves.shelf import Shelf
from game.saves.summaries import HistoryEntry

MOST_ENTRIES = 50
REPLAY_BUDGET = 500_000
"""Characters of moves. Personal bests count towards neither limit."""


def entry_fields(entry: HistoryEntry) -> dict[str, object]:
    fields = entry._asdict()
    del fields["setup"], fields["is_best"], fields["has_replay"]
    return fields | entry.setup.fields()


def read_entry(item: Fields) -> HistoryEntry:
    setup = Setup.read(item)
    return HistoryEntry(
        item.name("id"),
        setup,
        item.choice("kind", KINDS),
        item.optional_number("result"),
        item.number("score"),
        item.number("pieces"),
        item.number("time"),
        item.number("ended_at"),
        item.flag("assisted"),
    )


def record_fields(record: Record) -> dict[str, object]:
    return record.outline() | {"moves": record.text()}


def read_record(setup: Setup, item: Fields) -> Record:
    return Record.restored(setup, item.text("moves", LONGEST_TEXT), item)


class History:
    def __init__(self, shelf: Shelf, best: Callable[[Setup], int | None]) -> None:
        self._shelf = shelf
        self._best = best
        self._sizes: dict[str, int] = {}

    def entries(self) -> list[HistoryEntry]:
        """Newest first."""
        entries = self._stored()
        bests = {entry.id for entry in _leaders(entries) if entry.result == self._best(entry.setup)}
        replays = self._shelf.names("replay.")
        return [e._replace(is_best=e.id in bests, has_replay=e.id in replays) for e in entries]

    def entry(self, name: str) -> HistoryEntry | None:
        """Without `is_best` and `has_replay`."""

        def parse(item: Fields) -> HistoryEntry:
            entry = read_entry(item)
            if entry.id != name:
                raise BadInput("an entry is stored under another's name")
            self._sizes[name] = item.number("size")
            return entry

        return self._shelf.read(f"past.{name}", parse, versions.NEWEST)

    def record(self, entry: HistoryEntry) -> Record | None:
        return self._shelf.read(f"replay.{entry.id}", lambda item: read_record(entry.setup, item))

    def add(self, games: Iterable[tuple[HistoryEntry, Record | None]], keep: str = "") -> int:
        """File the games that are within the limits, and count them. `keep` stays whatever its date."""
        new = {entry.id: (entry, record) for entry, record in games}
        entries = [entry for entry in self._stored() if entry.id not in new]
        for name, (entry, record) in new.items():
            entries.append(entry)
            self._sizes[name] = record.size if record else 0
        entries.sort(key=lambda entry: (entry.id != keep, -entry.ended_at, entry.id))
        leaders = {entry.id for entry in _leaders(entries)}
        others = [entry.id for entry in entries if entry.id not in leaders]
        kept = leaders | set(others[:MOST_ENTRIES])
        with_replay, size = set(leaders), 0
        for name in others[:MOST_ENTRIES]:
            size += self._sizes[name]
            if size <= REPLAY_BUDGET or name == keep:
                with_replay.add(name)
        self._prune(set(others) - kept, set(others) - with_replay)
        return sum(
            self._write(entry, record if name in with_replay else None, name in leaders)
            for name, (entry, record) in new.items()
            if name in kept
        )

    def spare_keys(self, *, bests_too: bool = False) -> Iterator[str]:
        """What can go when room is short, the least missed first."""
        entries = self._stored()[::-1]
        leaders = _leaders(entries)
        for group in ([entry for entry in entries if entry not in leaders], leaders if bests_too else []):
            yield from (f"replay.{entry.id}" for entry in group)
            yield from (f"past.{entry.id}" for entry in group)

    def _stored(self) -> list[HistoryEntry]:
        entries = [entry for name in self._shelf.names("past.") if (entry := self.entry(name))]
        return sorted(entries, key=lambda entry: (-entry.ended_at, entry.id))

    def _write(self, entry: HistoryEntry, record: Record | None, leads: bool) -> bool:
        def spare() -> Iterator[str]:
            # An old game from an import does not push out newer ones.
            newer = [] if leads else [e.id for e in self._stored() if e.ended_at > entry.ended_at]
            yield from (key for key in self.spare_keys() if key.split(".")[1] not in (entry.id, *newer))

        self.entry(entry.id)
        fields = entry_fields(entry)
        item = {"version": versions.of_game(fields), **fields, "size": record.size if record else 0}
        if not self._shelf.write(f"past.{entry.id}", item, spare()):
            return False
        self.record(entry)
        if record is None or not self._shelf.write(f"replay.{entry.id}", record_fields(record), spare()):
            self._shelf.remove(f"replay.{entry.id}")
        return True

    def _prune(self, entries: set[str], replays: set[str]) -> None:
        known = self._shelf.names("past.")
        for name in self._shelf.names("replay."):
            if name in replays:
                self._shelf.remove(f"replay.{name}")
            elif name not in known:
                self._shelf.set_aside(f"replay.{name}")
        for name in entries.intersection(known):
            self._shelf.remove(f"past.{name}")


def _leaders(entries: list[HistoryEntry]) -> list[HistoryEntry]:
    """For each variant, the first game to reach its best result."""
    leaders: dict[str, HistoryEntry] = {}
    for entry in sorted(entries, key=lambda entry: (entry.ended_at, entry.id)):
        if entry.kind in RANKED_KINDS and not entry.assisted and entry.result is not None:
            leader = leaders.get(entry.setup.variant)
            if entry.setup.beats(entry.result, leader.result if leader else None):
                leaders[entry.setup.variant] = entry
    return list(leaders.values())
