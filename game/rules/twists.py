"""What a set-up can change in a game's rules. docs/journey.md says what each does."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any, NamedTuple

from game.errors import UnknownRules
from game.language import tr
from game.rules.fields import Fields
from game.rules.pieces import TETROMINOES

_HIGHEST = {"narrow": 3, "gems": 8, "walls": 8, "live": 2, "handicap": 3, "rival_handicap": 3, "closed": 1}
_LONGEST_PERIOD = 99
WHEN_LIVE = ("live", "handicap", "rival_handicap")


class Twists(NamedTuple):
    """0 is off. A twist that recurs holds its period, in pieces."""

    narrow: int = 0
    """Columns of wall on each side."""
    gems: int = 0
    rising: int = 0
    mirror: int = 0
    fading: int = 0
    no_hold: int = 0
    bag: str = ""
    rival_rising: int = 0

    two_colours: int = 0
    no_turn: int = 0
    forced_turn: int = 0
    walls: int = 0
    """Their height."""
    hail: int = 0
    bombs: int = 0
    grow: int = 0

    live: int = 0
    """The player's seat in a match against a friend."""
    handicap: int = 0
    rival_handicap: int = 0

    closed: int = 0
    """Only the position's own pieces come, as in a puzzle that a player has made."""

    @classmethod
    def read(cls, saved: Fields, known: Collection[str]) -> Twists:
        values: dict[str, Any] = {}
        for name in saved.data:
            if name not in known:
                raise UnknownRules(tr("this game has no twist {name}", name=repr(name[:30])))
            values[name] = (
                saved.letters(name, TETROMINOES, 1, len(TETROMINOES))
                if name == "bag"
                else saved.number(name, 1, _HIGHEST.get(name, _LONGEST_PERIOD))
            )
        return cls(**values)

    def fields(self) -> dict[str, object]:
        """Those that are on."""
        return {name: value for name, value in self._asdict().items() if value}


NO_TWISTS = Twists()


def is_due(period: int, pieces: int) -> bool:
    return period > 0 and pieces > 0 and pieces % period == 0
