"""All that is kept between visits. Trouble never raises and deletes nothing.

What could not be written is held in memory, the player is told, and every later `flush` tries again.
"""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from game.host.store import Archive, NoArchive, Store
from game.run import Run
from game.saves import settings
from game.saves.contents import Contents
from game.saves.games import Games
from game.saves.history import PARKED, History
from game.saves.ledger import Ledger
from game.saves.lineage import contains
from game.saves.notices import FULL
from game.saves.shelf import MARKER, Shelf, aside_key
from game.work import WAITING, finish

if TYPE_CHECKING:
    from game.saves.drafts import Drafts
    from game.saves.upgrade import OldStore

ZONE, VISIT, LIVE = "zone", "visit", "live."
_OLD_KEYS = ("v1.", "past.", "replay.", "moves.", "ghost.", "ending", "device", "stars.daily")


def _is_old(key: str) -> bool:
    return key.startswith(_OLD_KEYS) or (key.startswith("game.") and key.count(".") == 1)


class News(NamedTuple):
    """What a merge has added."""

    results: list[str]
    finished: int
    waiting: int
    unread: int
    drafts: int


class Saves:
    """`tab_id` must differ for every page load or window."""

    def __init__(self, store: Store, tab_id: str, archive: Archive | None = None) -> None:
        self.shelf = shelf = Shelf(store, tab_id)
        self.settings, self.ledger = settings.StoredSettings(shelf), Ledger(shelf)
        self.history = History(shelf, archive or NoArchive(), self._tidy)
        self.games, self.tries = Games(shelf, "game.", self._has_ended), Games(shelf, "try.", self._has_ended)
        self.last_games = Games(shelf, "last.", lambda run, safely: False)
        """Finished games whose result is on a screen, for a reload to show again."""
        self._unread: dict[str, str] = {}
        self._old: OldStore | None = None
        self._drafts: Drafts | None = None
        self.history.look_in_store()
        if old_keys := list(filter(_is_old, shelf.starting())):
            from game.saves.upgrade import read_store

            old = read_store(shelf, old_keys)
            self.settings.change(old.contents.settings)
            if old.unseen:
                self.last_games.add(old.unseen)
            self.merge(old.contents)
            self._old = old
        self.history.look_in_archive()

    @property
    def drafts(self) -> Drafts:
        """Their code arrives after the first frame."""
        from game.saves.drafts import Drafts

        self._drafts = self._drafts or Drafts(self.shelf)
        return self._drafts

    @property
    def unwritten(self) -> bool:
        """Whether closing the game now would lose anything."""
        return self._store_is_behind or self.history.unwritten

    @property
    def _store_is_behind(self) -> bool:
        parts = self.ledger, self.settings, self.games, self.tries
        return (
            bool(self._unread)
            or any(part.unwritten for part in parts)
            or bool(self._drafts and self._drafts.unwritten)
        )

    @property
    def is_full(self) -> bool:
        refused = self.history.trouble if self.history.unwritten else ""
        return refused == "full" or (
            self.shelf.trouble == "full" and (self._store_is_behind or bool(refused))
        )

    def place_of(self, run: Run) -> Games:
        return self.games if run.kind.filed else self.tries

    def flush(self) -> None:
        """Store whatever has changed, and whatever an earlier write or a wipe left out."""
        self._flush_store()
        self.history.flush()

    def _flush_store(self) -> None:
        if self.shelf.was_wiped():
            self.ledger.tables()
            self.settings.load()
            self.games.undo_wipe()
        for part in (self.ledger, self.settings, self.games, self.tries, self.last_games):
            part.flush()
        if self._drafts:
            self._drafts.flush()
        self._unread = {key: text for key, text in self._unread.items() if not self.shelf.set(key, text)}
        # An archive that is still at work may be about to free some room.
        if self.is_full and not self.history.busy:
            self.shelf.notices.say(FULL)

    def catch_up(self) -> None:
        """Follow what other tabs have done to the store."""
        self.shelf.look_for_newer()
        self.ledger.tables()
        self.history.look_in_store()
        if self.unwritten:
            self.flush()

    def settled(self) -> Generator[float, None, None]:
        while self.history.busy:
            yield WAITING

    def has_live_round(self) -> bool:
        """Whether a page was closed on one, so that a friend may be waiting."""
        keys = self.shelf.starting(LIVE)
        return any(self.shelf.read(key, lambda item: item.data.get("round")) for key in keys)

    def merge(self, contents: Contents) -> News:
        """All but the settings, which are the player's to choose. Merging twice changes nothing."""
        results = [key for key, table in contents.results.items() if self.ledger.merge(key, table)]
        finished = {entry.id for entry, record in contents.history if self.history.add(entry, record)}
        waiting = sum(self.place_of(run).add(run) for run in contents.games)
        unread = {
            aside_key(key, text): text for key, text in contents.unread.items() if self.shelf.get(key) != text
        }
        unread = {key: text for key, text in unread.items() if self.shelf.get(key) != text}
        self._unread |= unread
        drafts = sum(self.drafts.add(kept) for kept in contents.drafts)
        self.flush()
        return News(results, len(finished), waiting, len(unread), drafts)

    def import_all(self, text: str) -> News:
        """Merge an export, settings and all, without pausing."""
        from game.saves.backup import read_backup

        contents = finish(read_backup(text))
        self.settings.change(contents.settings)
        return self.merge(contents)

    def contents(self) -> Generator[float, None, Contents]:
        history, contents = self.history, Contents()
        yield from self.settled()
        history.fetch()
        yield from self.settled()
        for entry in history.entries:
            contents.history.append((entry, history.replay(entry)))
            yield len(contents.history) / len(history.entries)
        contents.settings, contents.results = self.settings.load(), self.ledger.tables()
        places = self.games, self.tries
        contents.games = [run for place in places for game in place.all() if (run := place.load(game))]
        contents.drafts = self.drafts.copies()
        known = {
            *self.drafts.keys(),
            MARKER,
            ZONE,
            VISIT,
            settings.KEY,
            *contents.results,
            *self.shelf.starting(PARKED),
            *self.shelf.starting(LIVE),
            *self._old_keys(),
        }
        known = known.union(*(place.keys() for place in (*places, self.last_games)))
        for key in self.shelf.starting():
            text = self.shelf.get(key) or ""
            if key not in known or text == self.shelf.unreadable.get(key):
                contents.unread[key] = text
        contents.unread |= self._unread | {
            key: history.texts[key] for key in history.unread & history.texts.keys()
        }
        return contents

    def _has_ended(self, run: Run, safely: bool) -> bool:
        return any(
            contains(entry.lineage, run.lineage) and (not safely or self.history.is_safe(entry))
            for entry in self.history.by_id.get(run.id, ())
        )

    def _old_keys(self) -> list[str]:
        old = self._old
        return [*old.endings, *old.others, *old.parts] if old else []

    def _tidy(self) -> None:
        """What the archive now holds can leave the store, which may make room for the rest."""
        self._remove_old_items()
        self.games.tidy()
        self._flush_store()
        self._remove_old_items()

    def _remove_old_items(self) -> None:
        old, shelf = self._old, self.shelf
        if old is None:
            return
        for key, (entry, _) in list(old.endings.items()):
            if self.history.is_safe(entry):
                shelf.remove(key)
                shelf.remove(key.replace("past.", "replay.", 1))
                del old.endings[key]
        while old.others and not self._store_is_behind:
            shelf.remove(old.others.pop())
        if set(filter(_is_old, shelf.starting())) <= set(old.parts):
            for key in old.parts:
                shelf.remove(key)
            self._old = None
