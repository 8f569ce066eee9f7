"""Results: tables whose rows only improve, so that any two copies can be merged.

Merging what this tab knows with what is stored covers other tabs, a wiped or full store, and imports alike.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from typing import Any

from game.errors import BadInput
from game.language import tr
from game.rules.fields import LARGEST, LONGEST_NAME, Fields, key_safe
from game.rules.setup import Setup
from game.saves.shelf import Shelf

Table = dict[str, list[int]]

MOST_ROWS = 100_000
_WIDTHS = {"solved": 3, "totals": 9, "friends": 2, "names": 17, "habits": 6} | dict.fromkeys(
    ("best", "daily", "played", "stars", "tries", "hints", "streak", "skipped", "met", "latest", "resets"), 1
)
"""By the start of a table's key."""
_NOT_BY_DAY = ("best", "totals", "stars", "met", "latest", "friends", "names", "resets", "habits")


def is_result(key: str) -> bool:
    kind, _, name = key.partition(".")
    return kind in _WIDTHS and name == key_safe(name) != ""


def _merit(key: str) -> Callable[[list[int]], list[int]]:
    """Of two rows with one name, that with the greater merit wins."""
    kind, _, name = key.partition(".")
    if kind == "solved":
        return lambda row: [row[0], -row[1], -row[2]]
    if kind in ("best", "daily") and Setup.checked(name.split("-")[0], 0).rules.fastest_wins:
        return lambda row: [-row[0]]
    return lambda row: row


def read_table(key: str, item: Fields) -> Table:
    """Years of rows are checked in bulk, with no Python step for each."""
    if not is_result(key):
        raise BadInput(tr("{key} is not a kind of result", key=repr(key[:40])))
    _merit(key)
    kind, rows = key.partition(".")[0], dict[str, Any](item.child("rows").data)
    if len(rows) > MOST_ROWS:
        raise BadInput(tr('"{key}" has more than {most} rows', key=key, most=MOST_ROWS))
    names = "".join(rows)
    spelt = names.replace("-", "").isalnum() if kind in _NOT_BY_DAY else names.isdigit()
    if rows and not (spelt and names.isascii() and "" not in rows and max(map(len, rows)) <= LONGEST_NAME):
        raise BadInput(tr('"{key}" has a row with a bad name', key=key))
    if set(map(type, rows.values())) == {list} and set(map(len, rows.values())) == {_WIDTHS[kind]}:
        numbers = list(chain.from_iterable(rows.values()))
        if set(map(type, numbers)) == {int} and min(numbers) >= 0 and max(numbers) <= LARGEST:
            return rows
    return {name: item.child("rows").numbers(name, _WIDTHS[kind]) for name in rows}


def _merged(key: str, first: Table, second: Table) -> Table:
    """`first` itself, if the second adds nothing."""
    merit = _merit(key)
    news = {name: row for name, row in second.items() if name not in first or merit(row) > merit(first[name])}
    return first | news if news else first


class Ledger:
    def __init__(self, shelf: Shelf) -> None:
        self.unwritten: set[str] = set()
        self._shelf = shelf
        self._known: dict[str, Table] = {}
        self._texts: dict[str, str | None] = {}
        """What the store held when each table was last read."""

    def table(self, key: str) -> Table:
        text = self._shelf.get(key)
        if key not in self._known or text != self._texts[key]:
            stored = self._shelf.read(key, lambda item: read_table(key, item)) or {}
            known = self._known.get(key)
            self._known[key], self._texts[key] = _merged(key, stored, known) if known else stored, text
            if self._known[key] is not stored:
                self.unwritten.add(key)
        return self._known[key]

    def figure(self, key: str, name: object) -> int | None:
        return self.table(key).get(str(name), [None])[0]

    def days(self, key: str) -> set[int]:
        return set(map(int, self.table(key)))

    def tables(self) -> dict[str, Table]:
        keys = filter(is_result, {*self._shelf.starting(), *self._known})
        return {key: table for key in sorted(keys) if (table := self.table(key))}

    def merge(self, key: str, rows: Table) -> bool:
        """True if any row was news. The next `flush` stores it."""
        before = self.table(key)
        self._known[key] = _merged(key, before, rows)
        if is_news := self._known[key] is not before:
            self.unwritten.add(key)
        return is_news

    def flush(self) -> None:
        for key in sorted(self.unwritten):
            if self._shelf.write(key, {"rows": self.table(key)}):
                self.unwritten.discard(key)
