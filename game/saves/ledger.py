"""Bests, daily results and statistics: items that only improve, so any two copies can be merged.

Merging what this tab knows with what is stored covers other tabs, a wiped or full store, and imports alike.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from game.errors import BadInput
from game.rules.fields import LARGEST, Fields, key_safe
from game.rules.setup import RULE_SETS, Setup
from game.saves.shelf import Shelf
from game.saves.summaries import Totals

Table = dict[str, list[int]]
"""Rows of numbers by name. Of two rows with one name, the one with the better first number wins."""

MOST_ROWS = {"best": 1, "daily": 4000, "totals": 64}
_ROW_WIDTHS = {"best": 1, "daily": 1, "totals": 9}
_MODE_OF = {
    key: mode
    for mode, rules in RULE_SETS.items()
    for key in (f"daily.{mode}", f"totals.{mode}", *(f"best.{mode}-{option}" for option in rules.options))
}


def read_table(key: str, item: Fields) -> Table:
    if key not in _MODE_OF:
        raise BadInput(f"{key[:40]!r} is not a kind of result")
    kind, rows = key.partition(".")[0], item.child("rows")
    if len(rows.data) > MOST_ROWS[kind]:
        raise BadInput(f'"{key}" has more than {MOST_ROWS[kind]} rows')
    for name in rows.data:
        if name != key_safe(name) or not {"best": name == "result", "daily": name.isdigit()}.get(kind, name):
            raise BadInput(f'"{key}" has a row with a bad name')
    return {name: rows.numbers(name, _ROW_WIDTHS[kind]) for name in rows.data}


class Ledger:
    def __init__(self, shelf: Shelf, spare: Callable[[], Iterable[str]]) -> None:
        self._shelf = shelf
        self._spare = spare
        self._known: dict[str, Table] = {}
        self._unsaved: set[str] = set()

    def best(self, setup: Setup) -> int | None:
        return self.table(f"best.{setup.variant}").get("result", [None])[0]

    def add_best(self, setup: Setup, result: int) -> bool:
        beats = setup.beats(result, self.best(setup))
        return beats and self.merge(f"best.{setup.variant}", {"result": [result]})

    def daily(self, mode: str) -> dict[int, int]:
        return {int(day): row[0] for day, row in self.table(f"daily.{mode}").items()}

    def add_daily(self, mode: str, day: int, result: int) -> None:
        self.merge(f"daily.{mode}", {str(day): [result]})

    def totals(self, mode: str) -> Totals:
        totals = Totals()
        for row in self.table(f"totals.{mode}").values():
            totals = totals.plus(_totals(row))
        return totals

    def add_totals(self, mode: str, device: str, game: Totals, mark: int) -> None:
        """Each device counts in its own row, so that imports add up. `mark` stops a game counting twice."""
        row = self.table(f"totals.{mode}").get(device)
        if row is None or row[-1] != mark:
            games, pieces, time, clears, chain = game.plus(_totals(row)) if row else game
            numbers = [min(number, LARGEST) for number in (games, pieces, time, *clears, chain, mark)]
            self.merge(f"totals.{mode}", {device: numbers})

    def table(self, key: str) -> Table:
        stored = self._shelf.read(key, lambda item: read_table(key, item)) or {}
        table = self._known[key] = _merged(key, stored, self._known.get(key, {}))
        if table == stored:
            self._unsaved.discard(key)
        else:
            self._unsaved.add(key)
        return table

    def tables(self) -> dict[str, Table]:
        keys = _MODE_OF.keys() & {*self._shelf.names(""), *self._known}
        return {key: table for key in sorted(keys) if (table := self.table(key))}

    def merge(self, key: str, rows: Table) -> bool:
        """Take in rows and store the outcome. True if any was news."""
        before = self.table(key)
        self._known[key] = _merged(key, before, rows)
        self._store(key)
        return self._known[key] != before

    def flush(self) -> None:
        """Store whatever an earlier write or a wipe left unsaved."""
        for key in sorted(self._unsaved):
            self._store(key)

    def _store(self, key: str) -> None:
        table = self.table(key)
        if key in self._unsaved and self._shelf.write(key, {"rows": table}, self._spare()):
            self._unsaved.discard(key)


def _merged(key: str, first: Table, second: Table) -> Table:
    kind = key.partition(".")[0]
    sign = -1 if kind != "totals" and RULE_SETS[_MODE_OF[key]].timed else 1
    table = dict(first)
    for name, row in second.items():
        if name not in table or sign * row[0] > sign * table[name][0]:
            table[name] = row
    if len(table) > MOST_ROWS[kind]:
        # The oldest days go, or the devices with the fewest games.
        names = sorted(table, key=lambda name: (int(name) if kind == "daily" else table[name][0], name))
        return {name: table[name] for name in names[-MOST_ROWS[kind] :]}
    return table


def _totals(row: list[int]) -> Totals:
    return Totals(row[0], row[1], row[2], tuple(row[3:7]), row[7])
