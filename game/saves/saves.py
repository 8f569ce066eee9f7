"""The one door to saved data. Storage trouble never raises; it becomes a notice for the player."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from game.host.store import Store
from game.rules.fields import LARGEST, key_safe
from game.rules.record import Record
from game.rules.setup import Setup
from game.run import Run
from game.saves.games import Games
from game.saves.ledger import Ledger
from game.saves.notices import Notices
from game.saves.safe_store import SafeStore
from game.saves.settings import StoredSettings
from game.saves.shelf import Shelf
from game.saves.summaries import HistoryEntry, Outcome, RunSummary, Totals

if TYPE_CHECKING:
    from game.saves.history import History


class Saves:
    """`tab_id` should differ for every page load or window."""

    def __init__(self, store: Store, tab_id: str) -> None:
        self._notices = Notices()
        self._store = SafeStore(store, key_safe(str(tab_id)) or "tab", self._notices)
        self._shelf = Shelf(self._store)
        self._ledger = Ledger(self._shelf, self._spare_keys)
        self._settings = StoredSettings(self._shelf, self._spare_keys)
        self._games = Games(self._shelf, lambda: self._spare_keys(bests_too=False))
        self._epoch = 0

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def best(self, setup: Setup) -> int | None:
        return self._ledger.best(setup)

    def totals(self, mode: str) -> Totals:
        return self._ledger.totals(mode)

    def daily_result(self, mode: str, day: int) -> int | None:
        return self._ledger.daily(mode).get(day)

    def daily_streak(self, mode: str, today: int) -> int:
        """Days in a row with a result. A streak lives until today ends unplayed."""
        days = self._ledger.daily(mode)
        day = last = today if today in days else today - 1
        while day in days:
            day -= 1
        return last - day

    def load_settings(self) -> dict[str, object]:
        return self._settings.load()

    def save_settings(self, values: Mapping[str, object]) -> None:
        """Keys that are left out keep their stored values."""
        self._catch_up()
        self._settings.save(values)

    def save_run(self, run: Run, now_ms: int) -> None:
        self._catch_up()
        if not run.closed:
            # The game just played is the most recent, even if the clock has been set back.
            self._games.save(run, min(LARGEST, max(self._games.latest + 1, int(now_ms))))

    def load_run(self, slot: str) -> Run | None:
        self._catch_up()
        return self._games.load(slot)

    def in_progress(self) -> list[RunSummary]:
        """One game for each slot, newest first."""
        games = sorted(self._games.by_slot().values(), key=lambda game: -game.saved_at)
        return [RunSummary(r.slot, r.setup, r.kind, r.day, r.game.score, at) for r, at, _ in games]

    def finish(self, run: Run, now_ms: int) -> Outcome:
        """File a game that ended or was abandoned, and free its slot."""
        self._catch_up()
        new_best = False
        if not run.closed:
            self._games.settle_id(run)
            # The game goes last: after a kill it comes back, and filing it twice does no harm.
            if run.kind != "shared" and run.game.pieces:
                new_best = self._file(run, max(0, int(now_ms)))
            self._games.remove(run.id)
            self._ledger.flush()
            run.closed = True
        streak = self.daily_streak(run.setup.mode, run.day) if run.kind == "daily" else 0
        return Outcome(new_best, self.best(run.setup), streak)

    def history(self) -> list[HistoryEntry]:
        return self._history().entries()

    def load_record(self, entry: HistoryEntry) -> Record | None:
        return self._history().record(entry)

    def export_all(self) -> str:
        from game.saves.backup import Backup, write_backup

        past = [(entry, self.load_record(entry)) for entry in self.history()]
        games = [(self._games.with_record(game), game.saved_at) for game in self._games.all()]
        return write_backup(Backup(self._settings.current(), self._ledger.tables(), past, games))

    def import_all(self, text: str) -> str:
        """Merge an export and say what was new. Its settings win, so load the settings again."""
        from game.saves.backup import read_backup, summary

        backup = read_backup(text)
        self._catch_up()
        news = [key for key, table in backup.results.items() if self._ledger.merge(key, table)]
        bests = sum(key.startswith("best.") for key in news)
        settings = self._settings.load()
        self._settings.save(backup.settings)
        finished = {entry.id for entry in self.history()}
        playing = self._games.all()
        known, taken = finished | {game.run.id for game in playing}, {game.run.slot for game in playing}
        games = [(run, saved_at) for run, saved_at in backup.games if run.id not in known]
        added = [self._games.adopt(run, saved_at) for run, saved_at in games if run.slot not in taken]
        past = self._history().add(game for game in backup.history if game[0].id not in finished)
        passed_over = len({run.slot for run, _ in games} & taken)
        changed = settings != self._settings.current()
        return summary(changed, bests, len(news) > bests, past, sum(added), passed_over)

    def _file(self, run: Run, now_ms: int) -> bool:
        setup, game = run.setup, run.game
        result = setup.result(game)
        new_best = False
        if run.ranked and result is not None:
            new_best = self._ledger.add_best(setup, result)
            if run.kind == "daily":
                self._ledger.add_daily(setup.mode, run.day, result)
        # A practice game starts with pieces that were counted before.
        if run.kind != "practice":
            totals = Totals(1, game.pieces, game.time, tuple(game.clears), game.longest_chain)
            self._ledger.add_totals(setup.mode, self._device(), totals, crc32(run.id.encode()))
        entry = HistoryEntry(
            run.id, setup, run.kind, result, game.score, game.pieces, game.time, now_ms, run.assisted
        )
        self._history().add([(entry, run.record if run.record.complete else None)], keep=run.id)
        return new_best

    def _device(self) -> str:
        """This store's row in the statistics. An import never changes it."""
        name = self._shelf.read("device", lambda item: item.name("name"))
        if name is None:
            name = self._store.tab_id
            self._shelf.write("device", {"name": name})
        return name

    def _catch_up(self) -> None:
        """Before a write, put back what this tab knows and the store lacks."""
        self._store.check()
        wiped = self._epoch != self._store.epoch
        self._epoch = self._store.epoch
        if wiped:
            self._ledger.tables()
        self._ledger.flush()
        self._settings.flush(wiped=wiped)

    def _history(self) -> History:
        from game.saves.history import History

        return History(self._shelf, self.best)

    def _spare_keys(self, *, bests_too: bool = True) -> Iterator[str]:
        yield from self._history().spare_keys(bests_too=bests_too)
