"""Games in progress. Each is one small item, which names chunks of moves that never change once written.

Chunks are written before the item that counts on them, so a kill at any point leaves a whole game.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.errors import BadInput
from game.rules.fields import Fields, key_safe
from game.rules.record import LONGEST_TEXT, Record
from game.run import Run
from game.saves import versions
from game.saves.notices import DAMAGED, OTHER_TAB
from game.saves.run_format import attach_record, read_run, run_fields
from game.saves.shelf import Shelf, envelope

CHUNK = 1024
MOST_IN_A_SLOT = 4
"""Only several tabs at once put more than one game in a slot."""


class Stored(NamedTuple):
    run: Run
    saved_at: int
    item: Fields


class _Hold:
    """What this tab last knew about a game that it loaded or saved."""

    def __init__(self, run: Run, epoch: int) -> None:
        self.run = run
        self.epoch = epoch
        self.text: str | None = None
        """The stored item. Any other text there is someone else's doing."""
        self.fields: dict[str, object] = {}
        self.saved_at = 0
        self.imported = False
        """Whether `fields` are as another device left them, which may still count the game as its own."""
        self.safe = False
        """Whether the latest save went through in full."""
        self.record: Record | None = None
        """The record whose first `chunks` chunks are stored under `series`."""
        self.series = 0
        self.chunks = 0


class Games:
    def __init__(self, shelf: Shelf, spare: Callable[[], Iterable[str]]) -> None:
        self.latest = -1
        """The latest saving time that this tab has seen."""
        self._shelf = shelf
        self._store = shelf.store
        self._spare = spare
        self._holds: dict[str, _Hold] = {}

    def all(self) -> list[Stored]:
        """Newest first, those that only this tab's memory holds included."""
        found = {name: game for name in self._shelf.names("game.") if (game := self._read(name))}
        for name, hold in self._holds.items():
            if not hold.safe or (name not in found and hold.epoch != self._store.epoch):
                found[name] = Stored(hold.run, hold.saved_at, Fields({}, "a game"))
        return sorted(found.values(), key=lambda game: -game.saved_at)

    def by_slot(self) -> dict[str, Stored]:
        """The game that each slot offers: this tab's own, or else the newest."""
        games = sorted(self.all(), key=lambda game: game.run.id not in self._holds)
        return {game.run.slot: game for game in reversed(games)}

    def load(self, slot: str) -> Run | None:
        game = self.by_slot().get(slot)
        if game is None or not game.item.data:
            return game and game.run
        run = self.with_record(game)
        hold = self._holds[run.id] = _Hold(run, self._store.epoch)
        hold.text, hold.fields, hold.safe = self._text(run.id), run_fields(run), True
        hold.saved_at, hold.series = game.saved_at, game.item.number("series")
        hold.imported = game.item.data.get("imported") is True
        if run.record.complete:
            hold.record, hold.chunks = run.record, game.item.child("record").number("chunks")
        return run

    def with_record(self, game: Stored) -> Run:
        """The game with its moves. If they are damaged, it goes on without a replay."""
        run, _, item = game
        if item.data.get("record") is None:
            return run
        prefix = _chunk_prefix(run.id, item.number("series"))
        try:
            outline = item.child("record")
            count = outline.number("chunks", 0, LONGEST_TEXT // CHUNK)
            chunks = [self._store.get(f"{prefix}{index}") or "" for index in range(count)]
            attach_record(run, "".join(chunks) + outline.text("tail", CHUNK), outline)
        except BadInput:
            self._store.notices.say(DAMAGED)
            for key in self._store.starting(prefix):
                self._shelf.set_aside(key)
        return run

    def save(self, run: Run, now_ms: int, *, imported: bool = False) -> bool:
        run.id = key_safe(str(run.id)) or "game"
        # A tab that merely had the game open must not split it off from the tab that plays it.
        if self._unplayed(run):
            return True
        first = run.id not in self._holds
        hold = self._claim(run)
        hold.run, hold.fields, hold.saved_at, hold.imported = run, run_fields(run), now_ms, imported
        self.latest = max(self.latest, now_ms)
        self._write(hold)
        if first and hold.safe:
            self._replace_others(run)
        return hold.safe

    def let_go_if_stale(self, run: Run) -> bool:
        """True if this tab has added nothing to a game that another has carried on or ended."""
        hold = self._unplayed(run)
        stale = hold is not None and self._text(run.id) != hold.text
        if stale:
            del self._holds[run.id]
        return stale

    def is_as_imported(self, run: Run) -> bool:
        hold = self._unplayed(run)
        return hold is not None and hold.imported

    def settle_id(self, run: Run) -> None:
        """Make sure that the run's name is not that of a game which another tab has taken over."""
        run.id = key_safe(str(run.id)) or "game"
        self._claim(run)

    def remove(self, name: str) -> None:
        self._holds.pop(name, None)
        self._shelf.remove(f"game.{name}")
        # This also collects chunks that a kill left without their game.
        games = self._shelf.names("game.")
        for key in self._store.starting("moves."):
            if key.split(".")[1] not in games:
                self._store.remove(key)

    def retire(self, name: str) -> None:
        """Remove a game that a later state of itself has overtaken. If it is open, it saves no more."""
        if hold := self._holds.get(name):
            hold.run.closed = True
        self.remove(name)

    def adopt(self, run: Run, saved_at: int) -> bool:
        """Store an imported game. It is nobody's until a tab loads it."""
        saved = self.save(run, saved_at, imported=True)
        if saved:
            del self._holds[run.id]
        return saved

    def _unplayed(self, run: Run) -> _Hold | None:
        """The run's hold, if the run is just as it was last loaded or saved."""
        hold = self._holds.get(run.id)
        same = hold and hold.safe and hold.epoch == self._store.epoch and hold.fields == run_fields(run)
        return hold if same else None

    def _read(self, name: str) -> Stored | None:
        def parse(item: Fields) -> Stored:
            game = Stored(read_run(item), item.number("saved_at"), item)
            item.number("series")
            if game.run.id != name:
                raise BadInput("a game is stored under another's name")
            self.latest = max(self.latest, game.saved_at)
            return game

        return self._shelf.read(f"game.{name}", parse, versions.NEWEST)

    def _text(self, name: str) -> str | None:
        return self._store.get(f"game.{name}")

    def _claim(self, run: Run) -> _Hold:
        """The run's hold, under a new name if its item is no longer as this tab left it."""
        hold = self._holds.pop(run.id, None) or _Hold(run, self._store.epoch)
        text = self._text(run.id)
        wiped = hold.epoch != self._store.epoch
        if text is None and wiped:
            hold.text = None
        elif text != hold.text:
            if hold.text and (text is None or self._read(run.id)):
                self._store.notices.say(OTHER_TAB)
            while text is not None or hold.text is not None:
                run.id = f"{run.id[:40]}-{crc32(f'{run.id} {self._store.tab_id}'.encode()):08x}"
                text = hold.text = self._text(run.id)
            hold.record = None
        if wiped:
            hold.epoch, hold.record = self._store.epoch, None
        self._holds[run.id] = hold
        return hold

    def _write(self, hold: _Hold) -> None:
        run, record = hold.run, hold.run.record
        restart = hold.record is not record or record.size < hold.chunks * CHUNK
        if restart:
            # After an undo, the stored chunks must stay as they are until the new item replaces the old.
            hold.record, hold.series, hold.chunks = record, hold.series + 1, 0
        prefix = _chunk_prefix(run.id, hold.series)
        item = hold.fields | {"saved_at": hold.saved_at, "series": hold.series, "record": None}
        if hold.imported:
            item["imported"] = True
        if record.complete and self._write_chunks(hold, record, prefix):
            outline = record.outline() | {"chunks": hold.chunks, "tail": record.text(hold.chunks * CHUNK)}
            hold.safe = written = self._write_item(hold, item | {"record": outline})
        else:
            hold.safe = written = False
        if not written:
            # The game matters more than its replay, and the next save tries for both again.
            written = self._write_item(hold, item)
            hold.safe = written and not record.complete
        if restart and written:
            for key in self._store.starting(f"moves.{run.id}."):
                if not key.startswith(prefix):
                    self._store.remove(key)

    def _write_chunks(self, hold: _Hold, record: Record, prefix: str) -> bool:
        while (start := hold.chunks * CHUNK) + CHUNK <= record.size:
            if not self._store.set(
                f"{prefix}{hold.chunks}", record.text(start, start + CHUNK), self._spare()
            ):
                return False
            hold.chunks += 1
        return True

    def _write_item(self, hold: _Hold, item: dict[str, object]) -> bool:
        text = envelope({"version": versions.of_game(item), **item})
        written = self._store.set(f"game.{hold.run.id}", text, self._spare())
        if written:
            hold.text = text
        return written

    def _replace_others(self, run: Run) -> None:
        """A new game takes the place of this tab's last one in the slot. Other tabs' games stay."""
        others = [game.run.id for game in self.all() if game.run.slot == run.slot and game.run.id != run.id]
        for place, name in enumerate(others, 2):
            hold = self._holds.pop(name, None)
            if place > MOST_IN_A_SLOT or (hold and hold.text == self._text(name)):
                self.remove(name)


def _chunk_prefix(name: str, series: int) -> str:
    return f"moves.{name}.{series}."
