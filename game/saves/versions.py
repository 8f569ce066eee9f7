"""Which version a stored game or an export must name.

A writer names the lowest version whose readers understand all of it. A tab that still runs an older release
then leaves alone what it would misread, set aside or strip of a field.
"""

from __future__ import annotations

from collections.abc import Mapping

NEWEST = 2
_FIRST_MODES = ("classic", "sprint", "ultra", "tumble")
_LATER_FIELDS = frozenset(("rules", "position", "goal", "origin"))


def of_game(fields: Mapping[str, object]) -> int:
    """For a waiting or a finished game."""
    return 1 if fields.get("mode") in _FIRST_MODES and _LATER_FIELDS.isdisjoint(fields) else NEWEST


def of_results(key: str) -> int:
    """For an export that holds the results under this key."""
    kind, _, variant = key.partition(".")
    return 1 if kind != "played" and variant.split("-")[0] in _FIRST_MODES and "-r" not in variant else NEWEST
