"""The two puzzles of each day: their ids, and what they are made to."""

from __future__ import annotations

from typing import NamedTuple

from game.daily import iso_date, read_iso_date

PLANS = {
    "daily": (
        ("cascades", "ddd3"),
        ("hold", "dddd3"),
        ("turning", "dtd1"),
        ("tucks", "dtdd3"),
        ("blasts", "dtb4"),
        ("digging", "dddd4"),
        ("booms", "ddt9"),
        ("spins", "dsd3"),
        ("chains", "dtb5"),
        ("perfect", "dddd4"),
    ),
    # Always of the other game than that day's daily puzzle.
    "easy": (
        ("stacking", "dd2"),
        ("corners", "dd2"),
        ("hold", "dd2"),
        ("cascades", "dd2"),
        ("stacking", "dd1"),
        ("turning", "dt1"),
    ),
}
"""By series: the chapters and plans that days take in turn. A change would change a date's puzzle."""
FIRST_HEAD_START = read_iso_date("2029-01-01")
"""From this day on, `made/head_starts.txt` leads to each daily puzzle. At its end it starts again."""
_EASY = "easy-"


class Dated(NamedTuple):
    day: int
    series: str = "daily"

    @classmethod
    def named(cls, name: str) -> Dated | None:
        """None for an id that is not meant as a date."""
        if name.startswith(_EASY):
            return cls(read_iso_date(name.removeprefix(_EASY)), "easy")
        return cls(read_iso_date(name)) if name[:1].isdigit() else None

    @property
    def is_easy(self) -> bool:
        return self.series == "easy"

    @property
    def id(self) -> str:
        return _EASY * self.is_easy + iso_date(self.day)

    @property
    def plan(self) -> tuple[str, str]:
        plans = PLANS[self.series]
        return plans[self.day % len(plans)]

    @property
    def file(self) -> str:
        """Of those that are made ahead."""
        return "easy.txt" if self.is_easy else "dailies.txt"
