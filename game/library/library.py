"""The player's games. Screens ask for one, and go wherever the answer leads."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable, Mapping
from typing import Protocol

from game.daily import daily_setup
from game.host.store import Archive, Store
from game.journey.book import stage_of
from game.kinds import BOARD, DAILY, NORMAL, PRACTICE, RELAXED, RELAXED_PRACTICE, SHARED, STAGE, Kind
from game.library.address import GameRequest
from game.library.calendar import Calendar, WallClock
from game.library.filing import Filing
from game.library.journey_progress import JourneyProgress
from game.library.openings import Conflict, Gone, Opening, Resumed, Started
from game.library.puzzle_results import PuzzleResults
from game.library.session import Session
from game.library.stats import OWN, PlayerStats
from game.library.visits import Visits
from game.rules.fields import to_json
from game.rules.record import Record
from game.rules.setup import Setup, latest
from game.rules.twists import NO_TWISTS
from game.run import UNAIDED, Moment, Run
from game.saves import Saves
from game.settings import Settings


class Device(WallClock, Protocol):
    store: Store
    archive: Archive

    def random_number(self) -> int: ...


class Library:
    """Each kind of each mode has a slot. Only other tabs and imports put more than one game into it."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self.saves = Saves(device.store, self.new_id(), device.archive)
        self.settings = Settings(self.saves.settings.load(), self.change_settings)
        self.calendar = Calendar(device, self.saves)
        self.stats = PlayerStats(self.saves, self.calendar)
        self.puzzles = PuzzleResults(self.saves, self.calendar)
        self.journey = JourneyProgress(self.saves)
        self.filing = Filing(self.saves, self.stats, device)
        self.visits = Visits(self.saves.shelf, self.stats, device)
        self._kept: dict[str, int | None] = {}
        """By game: the choice of level or size in spite of which the player wanted it."""
        self._linked: dict[str, tuple[GameRequest, int | None]] = {}
        """By mode: what an address asked for, which lasts until the player chooses otherwise."""
        self.calendar.follow_zone()
        self.stats.take_in()

    def catch_up(self) -> None:
        """Follow what has changed outside this tab."""
        self.saves.catch_up()
        self.calendar.follow_zone()
        self.settings.load(self.saves.settings.load())

    def change_settings(self, values: Mapping[str, object]) -> None:
        self.saves.settings.change(values)
        self.saves.flush()

    def session(self, run: Run, now: int = 0) -> Session:
        self.filing.leave_result()
        self.stats.forget_replays()
        return Session(run, self.filing, now)

    # Starting

    def launch(self, request: GameRequest | None) -> Opening | None:
        """What a visit opens with; None for the menu."""
        ended = self.filing.kept_result(None)
        if ended and (request is None or request.fits(ended.run.setup)):
            return ended
        if request:
            return self.follow(request)
        return next(map(self.resume, self.stats.waiting()), None)

    def follow(self, request: GameRequest) -> Opening:
        """The game that an address asks for."""
        choice = self._choice(request.mode)
        # With a seed it is the same game for everyone, whatever their settings.
        setup = request.describe(self._device.random_number(), choice if request.seed is None else None)
        opening = self._take_slot(self._new_run(setup), lambda waiting: request.fits(waiting.setup), False)
        run = opening.start.run if isinstance(opening, Conflict) else opening.run
        self._linked[request.mode] = request._replace(seed=None, option=run.setup.option), choice
        return opening

    def choose(self, mode: str, option: int | None = None) -> Opening:
        """A mode from the menu, at the level or size that was chosen last unless one is chosen now."""
        choice = self._choice(mode) if option is None else option
        fresh = self._new_run(latest(mode, self._device.random_number(), choice))

        def is_wanted(waiting: Run) -> bool:
            if waiting.untouched and waiting.setup.rules_version != fresh.setup.rules_version:
                return False
            settled = (
                self._kept.get(waiting.id) == choice
                or self._next_request(mode).option == waiting.setup.option
            )
            return choice in (None, waiting.setup.option) or (option is None and settled)

        opening = self._take_slot(fresh, is_wanted)
        if not isinstance(opening, Resumed):
            self._linked.pop(mode, None)
        if isinstance(opening, Conflict):
            return opening._replace(choice=option)
        self._prefer(mode, option)
        return opening

    def _prefer(self, mode: str, option: int | None) -> None:
        if option is not None:
            self.settings.change(latest(mode, 0).rules.option_name, option)

    def option_for(self, mode: str) -> int:
        """The level or size that a new game from the menu gets."""
        return latest(mode, 0, self._choice(mode)).option

    def daily(self, mode: str) -> Opening:
        """Today's, whichever day the screen that offers it was drawn on."""
        today = self.calendar.today()
        fresh = self._new_run(daily_setup(mode, today), DAILY)
        fresh.day = today
        return self._take_slot(fresh, lambda waiting: waiting.day == today)

    def relaxed(self, mode: str, rival: int | None = None) -> Opening:
        setup = self._next_setup(latest(mode, 0, rival), RELAXED)
        return self._take_slot(
            self._new_run(setup, RELAXED), lambda waiting: rival in (None, waiting.setup.option)
        )

    def challenge(
        self, setup: Setup, target: int | None, ghost: Record | None = None, day: int = 0, own: bool = False
    ) -> Opening:
        """Another game's pieces, with its result to beat. With its record, it is there to race.

        A friend's daily game is the player's own daily too, on its day; and their stage is the player's.
        """
        if setup.twists.live:
            setup, target = setup._replace(twists=NO_TWISTS), None
        is_today = day == self.calendar.today() and setup == daily_setup(setup.mode, day)
        fresh = self._new_run(setup, DAILY if is_today else STAGE if stage_of(setup) else SHARED)
        fresh.day = day if is_today else 0
        fresh.notes |= {OWN: 1} if own else {}
        fresh.target, fresh.ghost = target, ghost if ghost is not None and ghost.can_be_raced else None
        opening = self._take_slot(
            fresh,
            lambda waiting: waiting.setup == setup and (fresh.kind != SHARED or waiting.target == target),
        )
        if isinstance(opening, Resumed):
            opening.run.target, opening.run.ghost = target, fresh.ghost or opening.run.ghost
        return opening

    def race_best(self, setup: Setup) -> Opening:
        return self.another(setup, self.stats.best_replay(setup))

    def another(self, setup: Setup, ghost: Record | None = None) -> Opening:
        """The same level or size and rules, with new pieces."""
        fresh = self._new_run(setup._replace(seed=self._device.random_number()))
        fresh.ghost = ghost
        return self._take_slot(fresh)

    def retry(self, record: Record, moment: Moment) -> Opening:
        """Practice from a moment of a record. All tries at one position are one game, with one entry."""
        position = crc32(to_json([record.setup.fields(), moment.snapshot]).encode())
        kind = PRACTICE if record.end_time else RELAXED_PRACTICE
        fresh = Run(record.setup, kind, id=f"{kind.name}-{position:08x}")
        fresh.record, fresh.origin = record, moment
        fresh.rewind(moment)
        return self._take_slot(fresh, counted_in=kind.clock)

    def practise(self, setup: Setup) -> Opening:
        """A board from the maker. The last one was only a try, so it gives way unasked."""
        fresh = self._new_run(setup, BOARD)
        for run in self.filing.waiting_in(fresh.slot):
            self.filing.forget(run)
        self.filing.save(fresh)
        return Started(fresh)

    def again(self, run: Run) -> Opening:
        """End a game, if it has not ended, and start the next of its kind."""
        if run.kind.again == "start over":
            if run.filed:
                # The try that has ended stays in the history, until a better one ends.
                run.lineage, run.branch = {}, ""
            return self._gone_back(run, lambda session: session.rewind(run.start))
        self.filing.finish(run)
        if run.kind.again == "today's":
            return self.daily(run.setup.mode)
        if run.kind.again == "same pieces":
            return self.challenge(run.setup, run.target, run.ghost, own=OWN in run.notes)
        if run.ghost is not None:
            return self.race_best(run.setup)
        return self._take_slot(self._new_run(self._next_setup(run.setup, run.kind), run.kind))

    def undo_ending(self, run: Run) -> Opening:
        """Take back the move that ended a game."""
        return self._gone_back(run, Session.undo)

    def past_day(self, run: Run) -> int:
        """The day of a daily game that is not today's; otherwise 0."""
        return run.day if run.day != self.calendar.today() else 0

    # Waiting games

    def resume(self, game: Run) -> Opening:
        run = self.filing.load(game)
        return Resumed(run) if run else Gone()

    def keep(self, conflict: Conflict) -> Opening:
        waiting = conflict.waiting
        self._kept[waiting.id] = self._choice(waiting.setup.mode)
        self._linked.pop(waiting.slot, None)
        return self.resume(waiting)

    def replace(self, conflict: Conflict) -> Opening:
        self.filing.finish(conflict.waiting)
        self._prefer(conflict.waiting.setup.mode, conflict.choice)
        fresh = conflict.start.run
        if fresh.ghost is not None and fresh.kind.ranked:
            # The game that has just been ended may be the new best.
            fresh.ghost = self.stats.best_replay(fresh.setup) or fresh.ghost
        return conflict.start

    def discard(self, game: Run) -> None:
        """End a waiting game. What was played of it goes into the history."""
        if run := self.filing.load(game):
            self.filing.finish(run)

    def _take_slot(
        self, fresh: Run, is_wanted: Callable[[Run], bool] = lambda _: False, counted_in: bool | None = None
    ) -> Started | Resumed | Conflict:
        is_race = (fresh.setup.rules.is_race and fresh.kind.clock) or fresh.ghost is not None
        start, waiting = (
            Started(fresh, is_race if counted_in is None else counted_in),
            self.filing.waiting_in(fresh.slot),
        )
        wanted = next(filter(is_wanted, waiting), None)
        if wanted and (run := self.filing.load(wanted)):
            return Resumed(run)
        if waiting and not waiting[0].untouched and (run := self.filing.load(waiting[0])):
            return Conflict(run, start)
        for run in waiting:
            self.filing.forget(run)
        return start

    def _gone_back(self, run: Run, go_back: Callable[[Session], object]) -> Started:
        session = self.session(run)
        go_back(session)
        session.save()
        return Started(run, run.setup.rules.is_race and run.kind.clock)

    def _next_setup(self, last: Setup, kind: Kind) -> Setup:
        """New pieces: against the same rival, or at the level or size that is chosen."""
        mode, choice, seed = last.mode, self._choice(last.mode), self._device.random_number()
        if not kind.clock and not last.rules.is_match:
            # A level is a speed, which means nothing without a clock.
            return latest(mode, seed, None if last.rules.option_name == "level" else choice)
        return (self._next_request(mode) if kind.clock else GameRequest(mode)).describe(
            seed, last.option if choice is None or last.rules.is_match else choice
        )

    def _choice(self, mode: str) -> int | None:
        """The level or size that the player chose, if they ever did."""
        name = latest(mode, 0).rules.option_name
        return int(getattr(self.settings, name)) if name in self.settings.chosen else None

    def _next_request(self, mode: str) -> GameRequest:
        request, choice_then = self._linked.get(mode, (None, None))
        return request if request and choice_then == self._choice(mode) else GameRequest(mode)

    def _new_run(self, setup: Setup, kind: Kind = NORMAL) -> Run:
        run = Run(setup, kind, id=self.new_id())
        run.notes |= {UNAIDED: 1} if kind == RELAXED and setup.mode == "tumble" else {}
        return run

    def now(self) -> int:
        return self._device.unix_ms()

    def new_id(self) -> str:
        return f"{self._device.random_number():08x}{self._device.random_number():08x}"
