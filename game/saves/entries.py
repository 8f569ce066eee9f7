"""An ending: how one copy of a game finished. It never changes, and is named by its contents."""

from __future__ import annotations

import json
from binascii import crc32
from typing import NamedTuple

from game.daily import LAST_DAY
from game.errors import BadInput, UnknownRules
from game.kinds import KINDS, Kind
from game.rules.engine import HIGHEST_SCORE, LATEST_TIME, MOST_COUNTED
from game.rules.fields import Fields
from game.rules.setup import RULE_SETS, Setup
from game.run import UNAIDED, Run
from game.saves.lineage import Lineage, read_counts
from game.saves.shelf import VERSION


class Entry(NamedTuple):
    setup: Setup
    kind: Kind
    id: str
    ended_at: int
    result: int | None
    score: int
    pieces: int
    time: int
    clears: list[int]
    longest_chain: int
    over: bool
    """False for a game that was given up."""
    assisted: bool
    day: int
    target: int | None
    notes: dict[str, int]
    lineage: Lineage

    @classmethod
    def of(cls, run: Run, now_ms: int) -> Entry:
        game = run.game
        figures = game.score, game.pieces, game.time, list(game.clears), game.longest_chain, game.over
        played = run.assisted, run.day, run.target, dict(run.notes), run.lineage
        return cls(run.setup, run.kind, run.id, max(0, now_ms), run.result, *figures, *played)

    @classmethod
    def read(cls, item: Fields) -> Entry:
        return cls(
            Setup.read(item),
            KINDS[item.choice("kind", KINDS)],
            item.name("id"),
            item.number("ended_at"),
            item.optional_number("result"),
            item.number("score", 0, HIGHEST_SCORE),
            item.number("pieces", 0, MOST_COUNTED),
            item.number("time", 0, LATEST_TIME),
            item.numbers("clears", 4, MOST_COUNTED),
            item.number("longest_chain", 0, MOST_COUNTED),
            item.flag("over"),
            item.flag("assisted"),
            item.number("day", 0, LAST_DAY),
            item.optional_number("target"),
            read_counts(item, "notes"),
            read_counts(item, "lineage"),
        )

    @property
    def is_challenge(self) -> bool:
        return self.kind.stake == "challenge" or self.target is not None

    @property
    def had_help(self) -> bool:
        return self.assisted and UNAIDED not in self.notes

    def fields(self) -> dict[str, object]:
        fields = self._asdict() | {"kind": self.kind.name}
        del fields["setup"]
        return fields | self.setup.fields()

    def row(self) -> str:
        values = [VERSION, self.setup.fields(), self.kind.name, *self[2:]]
        return json.dumps(values, separators=(",", ":"), sort_keys=True)

    @classmethod
    def from_row(cls, name: str, row: str) -> Entry:
        """Trusted on the checksum in its name, since ten thousand may be read as the game starts."""
        if not name.endswith(_check(row)):
            raise BadInput("an entry does not match its name")
        version, given, kind, *rest = json.loads(row)
        rules = given.get("rules", 1) if version == VERSION else 0
        if not rules or rules > len(RULE_SETS.get(given["mode"], ())) or kind not in KINDS:
            raise UnknownRules
        if "position" in given or "goal" in given or "twists" in given:
            return cls(Setup.read(Fields(given, "an entry")), KINDS[kind], *rest)
        return cls(Setup(given["mode"], given["seed"], given["option"], rules), KINDS[kind], *rest)

    @property
    def name(self) -> str:
        return f"{self.id}.{_check(self.row())}"

    @property
    def counted(self) -> bool:
        return self.kind.ranked and self.setup.is_standard


def _check(row: str) -> str:
    return f"{crc32(row.encode('ascii', 'replace')):08x}"
