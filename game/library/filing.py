"""Where a game goes while it waits and when it ends."""

from __future__ import annotations

from game.library.calendar import WallClock
from game.library.finished import PLAYED_ON, untimed_key
from game.library.openings import Ended, Outcome
from game.library.stats import PlayerStats
from game.run import UNAIDED, Run
from game.saves import Saves
from game.saves.entries import Entry
from game.saves.lineage import Lineage

RESET_MS = 10_000
"""A short game that is given up sooner is a reset, and no part of the history."""
MOST_RESULTS = 3
"""Kept for reloads. Only tabs that were closed on a result leave any behind."""


class Filing:
    def __init__(self, saves: Saves, stats: PlayerStats, clock: WallClock) -> None:
        self.stats = stats
        self._saves, self._clock = saves, clock
        self._saved_here: dict[str, Lineage] = {}
        """By slot."""
        self._on_show: Run | None = None
        self._visit = saves.shelf.new_name()

    def waiting_in(self, slot: str) -> list[Run]:
        """First the one that the slot offers: a game under way, and then this tab's own or the newest."""
        games = [run for run in self._saves.games.all() if run.slot == slot]
        return sorted(games, key=lambda run: (run.untouched, run.lineage != self._saved_here.get(slot)))

    def load(self, game: Run) -> Run | None:
        """A listed game, as far as it has been played since; None if it has ended."""
        place = self._saves.place_of(game)
        copies = sorted(
            (run for run in place.all() if run.id == game.id), key=lambda run: run.lineage != game.lineage
        )
        return place.load(copies[0]) if copies else None

    def is_overtaken(self, run: Run) -> bool:
        return not run.filed and bool(run.lineage) and self._saves.place_of(run).is_overtaken(run)

    def save(self, run: Run) -> None:
        if not run.filed:
            self._saves.place_of(run).save(run, self._clock.unix_ms())
            self._saved_here[run.slot] = run.lineage
            self._saves.flush()

    def bank(self, run: Run) -> None:
        """Let the game so far count for the best, and be raced, before help rules out the rest.

        It is filed as an ending that comes before every copy of its game, so no list shows it.
        """
        if run.ranked and run.result and run.setup.beats(run.result, self.stats.best(run.setup)):
            self._file(run, Entry.of(run, self._clock.unix_ms())._replace(day=0, lineage={}))

    def forget(self, run: Run) -> None:
        self._saves.place_of(run).remove(run)

    def finish(self, run: Run) -> Outcome:
        """File a game that has ended or is given up."""
        saves, now, best = self._saves, self._clock.unix_ms(), self.stats.best_for(run)
        if not run.filed:
            # Giving up a game that has waited for days is not playing today.
            day = self.stats.calendar.day_of(now if run.game.over else run.saved_at or now)
            played_on = saves.place_of(run).count_save(run, now)
            if (run.untouched and not run.game.over) or not run.kind.filed:
                self.forget(run)
            elif run.is_short and run.game.time < RESET_MS and not run.game.over:
                self._count_reset(run)
            elif played_on or not self.is_overtaken(run):
                run.filed = True
                self._file(run, Entry.of(run, now)._replace(notes=run.figures() | {PLAYED_ON: day}))
                saves.games.tidy()
            run.filed = True
        best_now = self.stats.best_for(run)
        return Outcome((run.ranked or run.is_unaided) and best != best_now == run.result, best_now)

    def _count_reset(self, run: Run) -> None:
        """Each visit counts in a row of its own, so that rows merge."""
        ledger, key = self._saves.ledger, f"resets.{run.setup.mode}"
        ledger.merge(key, {self._visit: [1 + (ledger.figure(key, self._visit) or 0)]})
        if run.day:
            ledger.merge(f"played.{run.setup.mode}", {str(run.day): [1]})
        self.forget(run)
        self._saves.flush()

    def note_help(self, run: Run) -> None:
        """Before an undo or a hint. What an untimed game has scored without one still counts."""
        if run.is_unaided:
            self._saves.ledger.merge(
                untimed_key(run.setup), {"result": [run.game.score]} if run.game.pieces else {}
            )
            del run.notes[UNAIDED]

    def _file(self, run: Run, entry: Entry) -> None:
        record = run.record.prefix(len(run.record), run.game.time) if run.record.complete else None
        self._saves.history.add(entry, record, park=True)
        self.stats.take_in()
        self._saves.flush()

    # The result on the screen, which a reload must show again

    def end(self, run: Run) -> Ended:
        ended, last_games = Ended(run, self.finish(run)), self._saves.last_games
        for old in last_games.all()[MOST_RESULTS - 1 :]:
            last_games.remove(old)
        run.notes["new_best"] = int(ended.outcome.new_best)
        self.show_result(run)
        return ended

    def show_result(self, run: Run) -> None:
        """Until its last cascade has been shown, any launch opens it."""
        self._on_show = run
        self._saves.last_games.save(run, self._clock.unix_ms())
        self._saves.flush()

    def leave_result(self) -> None:
        if self._on_show:
            self._saves.last_games.remove(self._on_show)
        self._on_show = None

    def kept_result(self, saved_at: int | None) -> Ended | None:
        """The one that was saved then; or without a time, one that the player has yet to see."""
        last_games = self._saves.last_games
        kept = (
            run for run in last_games.all() if (run.saved_at == saved_at if saved_at else run.shown_ms >= 0)
        )
        run = next(map(last_games.load, kept), None)
        if run is None or not run.game.over:
            return None
        run.filed, self._on_show = True, run
        return Ended(run, Outcome(bool(run.notes.get("new_best")), self.stats.best_for(run)))
