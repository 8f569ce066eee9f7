"""The puzzles that a player has drawn or received. If two tabs change one, both copies are kept."""

from __future__ import annotations

from binascii import crc32
from typing import Literal, NamedTuple

from game.drafts.draft import Draft
from game.drafts.link import LONGEST_TEXT, read_draft, to_fragment
from game.rules.fields import Fields, to_json
from game.saves.lineage import Lineage, contains, read_counts
from game.saves.shelf import Shelf

PREFIX = "draft."
Origin = Literal["own", "received", "answer"]
"""An answer is a friend's solution."""
_ORIGINS: tuple[Origin, ...] = ("own", "received", "answer")


class Kept(NamedTuple):
    id: str
    """The same in every copy."""
    origin: Origin
    draft: Draft
    saved_at: int = 0
    lineage: Lineage = {}  # noqa: RUF012
    branch: str = ""
    """The one that this tab counts its saves under. It is not stored."""

    @property
    def key(self) -> str:
        """Each state has its own, so nothing is ever overwritten."""
        return f"{PREFIX}{self.id}.{crc32(to_json(sorted(self.lineage.items())).encode()):08x}"

    @property
    def last_branch(self) -> str:
        """Tells apart the copies that two tabs have made."""
        return next(reversed(self.lineage), "")

    def fields(self) -> dict[str, object]:
        told = {"id": self.id, "origin": self.origin, "saved_at": self.saved_at, "lineage": self.lineage}
        return {**told, "link": to_fragment(self.draft)}

    @classmethod
    def read(cls, item: Fields) -> Kept:
        origin = next(each for each in _ORIGINS if each == item.choice("origin", _ORIGINS))
        draft = read_draft(item.text("link", LONGEST_TEXT))
        return cls(item.name("id"), origin, draft, item.number("saved_at"), read_counts(item, "lineage"))

    def covers(self, other: Kept) -> bool:
        return self.id == other.id and contains(self.lineage, other.lineage)


class Drafts:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._stored: dict[str, Kept] = {}
        self.unwritten: dict[str, Kept] = {}

    def keys(self) -> list[str]:
        return list(self._read(""))

    def _read(self, start: str) -> dict[str, Kept]:
        found = {}
        for key in self._shelf.starting(PREFIX + start):
            if kept := self._stored.get(key) or self._shelf.read(key, Kept.read):
                found[key] = self._stored[key] = kept
        return found

    def copies(self, name: str = "") -> list[Kept]:
        """Of one puzzle, or of all: the newest first, without those that a later copy has overtaken."""
        by_id: dict[str, list[Kept]] = {}
        for kept in (self._read(f"{name}." if name else "") | self.unwritten).values():
            by_id.setdefault(kept.id, []).append(kept)
        latest = [
            kept
            for copies in by_id.values()
            for kept in copies
            if name in ("", kept.id) and not any(other is not kept and other.covers(kept) for other in copies)
        ]
        return sorted(latest, key=lambda kept: (-kept.saved_at, kept.key))

    def add(self, kept: Kept) -> bool:
        """True if it is news. The next `flush` stores it."""
        if is_news := not any(other.covers(kept) for other in self.copies(kept.id)):
            self.unwritten = {key: other for key, other in self.unwritten.items() if not kept.covers(other)}
            self.unwritten[kept.key] = kept._replace(branch="")
        return is_news

    def changed(self, kept: Kept, draft: Draft, now: int) -> Kept:
        branch = kept.branch or self._shelf.new_name()
        lineage = kept.lineage | {branch: kept.lineage.get(branch, 0) + 1}
        self.add(kept := kept._replace(draft=draft, saved_at=now, lineage=lineage, branch=branch))
        return kept

    def remove(self, kept: Kept, sparing: str = "") -> None:
        """With the copies that it has overtaken."""
        for key, other in (self._read(f"{kept.id}.") | self.unwritten).items():
            if key != sparing and kept.covers(other):
                self._shelf.remove(key)
                self._stored.pop(key, None)
                self.unwritten.pop(key, None)

    def flush(self) -> None:
        for key, kept in list(self.unwritten.items()):
            if self._shelf.write(key, kept.fields()):
                self._stored[key] = self.unwritten.pop(key)
                self.remove(kept, sparing=key)
