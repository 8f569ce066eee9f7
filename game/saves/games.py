"""Games in the store. Each tab writes its own copy, and one is removed only once a later one is stored.

Long records are cut into chunks that are named by their contents, so a late save costs no more than an early
one. Chunks are written before the item that names them, so a kill at any point leaves a whole game.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable
from typing import NamedTuple

from game.errors import BadInput
from game.rules.fields import LARGEST, Fields, key_safe, to_json
from game.rules.record import LONGEST_TEXT, Record
from game.run import Run
from game.saves.lineage import contains, follows
from game.saves.notices import DAMAGED, OTHER_TAB
from game.saves.run_format import (
    attach,
    attach_foothold,
    foothold_fields,
    read_run,
    record_fields,
    records_of,
    run_fields,
)
from game.saves.shelf import CHUNK, Shelf

CHUNK_SIZE = 1024


class _Stored(NamedTuple):
    text: str
    item: Fields
    run: Run
    chunks: dict[str, list[str]]
    """The keys of the record's and the ghost's."""


def _as_played(run: Run) -> tuple[dict[str, object], Record | None]:
    return run_fields(run), run.ghost


class Games:
    """`ended` tells whether a game has gone on to an ending; and if asked, to one that is safely stored."""

    def __init__(self, shelf: Shelf, prefix: str, ended: Callable[[Run, bool], bool]) -> None:
        self.unwritten: dict[str, Run] = {}
        self._shelf, self._prefix, self._ended = shelf, prefix, ended
        self._read: dict[str, _Stored] = {}
        self._chunked: dict[Record, list[str]] = {}
        """The names of the chunks that are stored already, for the game that was written last."""
        self._refused: set[str] = set()
        """The keys of unwritten games, which may have been played on since they were saved."""
        self._open: Run | None = None
        self._last_key, self._latest = "", 0

    def all(self) -> list[Run]:
        """Newest first, and only to look at: `load` gives one to play."""
        runs = list(({key: each.run for key, each in self._stored().items()} | self.unwritten).values())
        current = {
            (run.id, *sorted(run.lineage.items())): run
            for run in runs
            if not self._is_behind(run, runs) and not self._ended(run, False)
        }
        return sorted(current.values(), key=lambda run: -run.saved_at)

    def load(self, game: Run) -> Run | None:
        """With its moves. If those are damaged, it goes on without them."""
        if game in self.unwritten.values():
            return game
        copies = self._stored().values()
        stored = next(
            (each for each in copies if each.run.id == game.id and each.run.lineage == game.lineage), None
        )
        if stored is None:
            return None
        run = read_run(stored.item)
        for name, keys in stored.chunks.items():
            try:
                attach(
                    run, name, stored.item.child(name), "".join([self._shelf.get(key) or "" for key in keys])
                )
            except BadInput:
                self._shelf.notices.say(DAMAGED)
                for key in keys if name == "record" else ():
                    self._shelf.set_aside(key)
        try:  # noqa: SIM105
            attach_foothold(run, stored.item)
        except BadInput:
            pass
        run.saved_as = _as_played(run)
        return run

    def is_overtaken(self, run: Run) -> bool:
        """Whether another tab or device has played on from here, or has ended it."""
        return self._ended(run, False) or self._is_behind(run, self.all())

    def count_save(self, run: Run, now_ms: int) -> bool:
        """Note in its lineage that it has been played on. False if it has not."""
        played = _as_played(run)
        if played == run.saved_as:
            return False
        if run.lineage and not self._is_stored(run) and self.is_overtaken(run) and not run.kind.undo:
            self._shelf.notices.say(OTHER_TAB)
        run.branch = run.branch or self._shelf.new_name()
        run.lineage = run.lineage | {run.branch: run.lineage.get(run.branch, 0) + 1}
        # The game just played is the most recent, even if the clock has been set back.
        run.saved_at = self._latest = min(LARGEST, max(self._latest + 1, now_ms))
        run.saved_as = played
        return True

    def save(self, run: Run, now_ms: int) -> None:
        self._open = run
        if self.count_save(run, now_ms):
            self.add(run)

    def undo_wipe(self) -> None:
        """Only the game that this tab has open can be put back."""
        if self._open and not self._open.filed:
            self.add(self._open)

    def add(self, run: Run) -> bool:
        """Take a copy in, for the next `flush`, unless it or a later one is here."""
        if not self._is_stored(run):
            known = [other for other in self.all() if other.id == run.id and other is not run]
            if self._ended(run, False) or any(contains(other.lineage, run.lineage) for other in known):
                return False
        is_new, self.unwritten[self._key(run)] = self._key(run) not in self.unwritten, run
        return is_new

    def remove(self, run: Run) -> None:
        """It, and the copies that it has played on from."""
        run.saved_as, self._open = ({}, None), None if self._open is run else self._open
        for key, other in [
            *self.unwritten.items(),
            *((key, each.run) for key, each in self._stored().items()),
        ]:
            if other.id == run.id and contains(run.lineage, other.lineage):
                self.unwritten.pop(key, None)
                self._shelf.remove(key)
        self.tidy()

    def flush(self) -> None:
        untidy = False
        for key, run in list(self.unwritten.items()):
            is_new = self._shelf.get(key) is None
            if is_new or key != self._last_key:
                self._chunked, self._last_key = {}, key
            if key in self._refused and run.branch and not run.filed:
                self.count_save(run, run.saved_at)
            if self._ended(run, False) or self._write(key, run):
                del self.unwritten[key]
                untidy = untidy or is_new or len(self._chunked) > len(records_of(run))
            else:
                self._chunked = {}
        self._refused = set(self.unwritten)
        if untidy:
            self.tidy()

    def tidy(self) -> None:
        """Remove the copies that stored ones have overtaken, and the chunks that no copy names."""
        stored = self._stored()
        runs = [each.run for each in stored.values()]
        for key, each in stored.items():
            if self._is_behind(each.run, runs) or self._ended(each.run, True):
                self._shelf.remove(key)
        chunks, used = self._shelf.starting(CHUNK + self._prefix), self.keys()
        if used.issuperset(self._own_keys()):
            current = records_of(self._open).values() if self._open else ()
            self._chunked = {record: names for record, names in self._chunked.items() if record in current}
            for key in chunks:
                if key not in used:
                    self._shelf.remove(key)

    def keys(self) -> set[str]:
        """Those of the games that can be read, and of their chunks."""
        stored = self._stored()
        return {*stored, *(key for each in stored.values() for keys in each.chunks.values() for key in keys)}

    def _own_keys(self) -> list[str]:
        return [key for key in self._shelf.starting(self._prefix) if key.count(".") > 1]

    def _key(self, run: Run) -> str:
        name = run.branch or f"{crc32(to_json(run.lineage).encode()):08x}"
        return f"{self._prefix}{run.id}.{name}"

    def _is_stored(self, run: Run) -> bool:
        return bool(run.branch) and self._shelf.get(self._key(run)) is not None

    @staticmethod
    def _is_behind(run: Run, others: list[Run]) -> bool:
        return any(other.id == run.id and follows(other.lineage, run.lineage) for other in others)

    def _stored(self) -> dict[str, _Stored]:
        def parse(item: Fields) -> _Stored:
            run, chunks = read_run(item), dict[str, list[str]]()
            for name in ("record", "ghost"):
                if name in item.data:
                    names = item.child(name).texts("chunks", LONGEST_TEXT // CHUNK_SIZE)
                    chunks[name] = [self._chunk_key(run, *each) for each in enumerate(names)]
            self._latest = max(self._latest, run.saved_at)
            return _Stored(text, item, run, chunks)

        known, self._read = self._read, {}
        for key in self._own_keys():
            text = self._shelf.get(key) or ""
            stored = known[key] if key in known and known[key].text == text else self._shelf.read(key, parse)
            if stored:
                self._read[key] = stored
        return self._read

    def _chunk_key(self, run: Run, index: int, name: str) -> str:
        return f"{CHUNK}{self._prefix}{run.id}.{index}.{key_safe(name)}"

    def _write(self, key: str, run: Run) -> bool:
        item = (run.saved_as[0] if run.branch else run_fields(run)) | {
            "saved_at": run.saved_at,
            "lineage": run.lineage,
            **foothold_fields(run),
        }
        for name, record in records_of(run).items():
            names = self._chunked.setdefault(record, [])
            while (start := len(names) * CHUNK_SIZE) + CHUNK_SIZE <= record.size:
                text = record.text(start, start + CHUNK_SIZE)
                check = f"{crc32(text.encode()):08x}"
                if not self._shelf.set(self._chunk_key(run, len(names), check), text):
                    return False
                names.append(check)
            setup = record.setup.fields() if name == "ghost" else {}
            item[name] = setup | record_fields(record, start) | {"chunks": names}
        return self._shelf.write(key, item)
