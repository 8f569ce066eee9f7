"""One game: its rules' state, the record that follows them, and what it is played for."""

from __future__ import annotations

from typing import NamedTuple

from game.kinds import NORMAL, RELAXED, Kind
from game.rules.engine import Game
from game.rules.match import Match
from game.rules.move_code import Cursor
from game.rules.record import Record
from game.rules.setup import Setup

UNAIDED = "unaided"
"""A note on a relaxed game of Tumble, until its first undo or hint."""


class Moment(NamedTuple):
    """A point in a game to go back to."""

    snapshot: object
    move_count: int
    place: Cursor | None = None
    """In the record, if that is known without reading it."""


def slot_of(kind: Kind, mode: str) -> str:
    return mode if kind == NORMAL else f"{kind.name}-{mode}"


class Run:
    def __init__(
        self, setup: Setup, kind: Kind = NORMAL, *, id: str = "game", day: int = 0, target: int | None = None
    ) -> None:
        self.setup = setup
        self.kind = kind
        self.id = id
        """The same in every copy of this game, in any tab and on any device."""
        self.day = day
        self.target = target
        """The result to beat in a challenge."""
        self.game = setup.start()
        self.record = Record(setup)
        self.assisted = not kind.stake
        self.origin: Moment | None = None
        """Where a practice game began, if that was not the beginning."""
        self.foothold: Moment | None = None
        """A few pieces back. Undo works from here after a reopening, and not from the start."""
        self.shown_ms = -1
        """How far the latest cascade has been shown; -1 once it is over."""
        self.ghost: Record | None = None
        """A finished game to race."""
        self.notes: dict[str, int] = {}
        """Counts that are kept with the game and that no rule reads, such as `wasted` presses."""
        self.filed = False
        # For saving: see saves/lineage.py.
        self.lineage: dict[str, int] = {}
        self.branch = ""
        self.saved_at = 0
        self.saved_as: tuple[dict[str, object], Record | None] = {}, None

    @classmethod
    def unrecorded(cls, setup: Setup, game: Game) -> Run:
        """To play on from any state, with no clock, and for no keeping."""
        run = cls(setup, RELAXED)
        run.game = game
        run.record.drop()
        return run

    @property
    def slot(self) -> str:
        return slot_of(self.kind, self.setup.mode)

    @property
    def result(self) -> int | None:
        return self.setup.result(self.game)

    @property
    def is_challenge(self) -> bool:
        """Whether it answers another game, as a daily game can too."""
        return self.kind.stake == "challenge" or self.target is not None

    @property
    def counted(self) -> bool:
        """Whether it belongs in the statistics."""
        return self.kind.ranked and self.setup.is_standard

    @property
    def ranked(self) -> bool:
        """Whether it can still set a best."""
        return self.counted and not self.assisted

    @property
    def is_unaided(self) -> bool:
        return UNAIDED in self.notes

    @property
    def is_short(self) -> bool:
        """Whether it is a race that is begun again and again. A match that is given up is lost."""
        rules = self.setup.rules
        return rules.is_race and not rules.is_match and not self.kind.undo

    def figures(self) -> dict[str, int]:
        """Its notes, with what the rules have counted of a rival."""
        game = self.game
        if not isinstance(game, Match):
            return dict(self.notes)
        return self.notes | {
            "sent": game.player.sent,
            "received": game.rival.sent,
            "rival_pieces": game.rival.pieces,
        }

    @property
    def start(self) -> Moment:
        return self.origin or Moment(self.setup.start().snapshot(), 0)

    @property
    def untouched(self) -> bool:
        """Whether the player has yet to put anything into it that they could miss."""
        return self.game.pieces == (self.setup.restore(self.origin.snapshot).pieces if self.origin else 0)

    def count(self, note: str, amount: int = 1) -> None:
        self.notes[note] = self.notes.get(note, 0) + amount

    def apply(self, command: str) -> bool:
        changed = self.game.apply(command)
        if changed:
            self.record.add(self.game.time, command)
        return changed

    def advance(self, ms: int) -> None:
        self.game.advance(ms)
        self.record.end_time = self.game.time

    def rewind(self, moment: Moment) -> None:
        """`game` and `record` become new objects, so whoever holds the old ones can go on using them."""
        self.game = self.setup.restore(moment.snapshot)
        self.record = self.record.prefix(moment.move_count, self.game.time, moment.place)
        self.shown_ms, self.filed, self.foothold = -1, False, None
