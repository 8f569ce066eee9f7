"""Leads from destinations to screens.

It imports each screen when it is first needed, and hands it what it uses. No screen imports another.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import partial
from typing import TYPE_CHECKING, TypeVar, assert_never

from game.errors import BadInput
from game.journey.book import stage_of
from game.kinds import STAGE
from game.language import later, tr
from game.library.address import PuzzleRequest, StageRequest
from game.library.openings import Conflict, Ended, Gone, Resumed, Started
from game.rules.record import Record
from game.run import Run
from game.saves.entries import Entry
from game.screens import destinations as to
from game.screens.pages import Services, page_named
from game.ui.dialog import Question
from game.ui.screen import Screen
from game.ui.stack import ScreenStack
from game.work import SLICE_MS, WAITING_BUDGET_MS, Job

if TYPE_CHECKING:
    from game.puzzles.puzzle import Puzzle
    from game.rules.playback import Timeline
    from game.screens.live.guide import Guide
    from game.screens.looking_back import LookingBack

T = TypeVar("T")
_OF_A_GAME = ("playing", "paused", "over")
WITHIN_A_TOUCH_MS = 300
"""For work whose result a browser takes only from a touch."""


class Router:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._window, self._host, self._library, self._feedback, self._offers, _ = services
        self.stack = ScreenStack(self._window)
        self.open_run: Run | None = None
        """The game at the bottom of the stack, if one is."""
        self._looking_back: LookingBack | None = None
        self._live: Guide | None = None
        self._before_the_board: tuple[list[Screen], Run | None] | None = None
        """What was open when a practice board began, for as long as that is played."""
        self._window.close_screen = self._close

    def go(self, destination: to.Destination) -> None:
        """Leaving for the menu or another game also stops a reload from opening the page's link again."""
        if destination == "menu" or isinstance(destination, Started | Resumed):
            self._host.forget_address()
        self.show(destination)

    def show(self, destination: to.Destination) -> None:
        self.once_downloaded(partial(self._show, destination))

    def _show(self, destination: to.Destination) -> None:
        window, stack, library, go = self._window, self.stack, self._library, self.go
        match destination:
            case "menu":
                library.filing.leave_result()
                self._start_over(self._page(destination))
                self.explain_installing()
            case "live":
                self.open_live("")
            case "training":
                from game.screens.training.room import Room

                library.filing.leave_result()
                self._start_over(Room(*self._services[:4], go, stack))
            case str():
                stack.push(self._page(destination))
            case Started(run, counted_in):
                if run.kind.drawn and not self._before_the_board and stack.top.name not in _OF_A_GAME:
                    self._before_the_board = list(stack.screens), self.open_run
                self._play(run)
                if counted_in:
                    go(to.CountIn(run))
            case Resumed(run):
                self._play(run, self._pause(run))
            case to.Paused(run):
                stack.show(self._pause(run), over=1)
            case to.CountIn(run):
                from game.screens.playing.countdown import Countdown

                stack.show(
                    Countdown(window, go, library.settings, self._feedback, run, stack.screens[0]), over=1
                )
            case Ended(run):
                screen = self._result_screen(run)
                run.shown_ms = -1
                library.filing.show_result(run)
                self._host.change_address(f"?result={run.saved_at}")
                self._start_over(screen(window, go, library, self._feedback, self._offers, destination))
            case Conflict():
                from game.screens.parts.questions import which_game

                go(to.Ask(partial(which_game, go, library, destination)))
            case Gone():
                window.say(tr("That game has ended in another tab."))
                stack.rebuild()
            case to.Ask():
                stack.push(Question(window, *destination))
            case to.OpenReplay(replayed, played):
                from game.screens.records.replay_card import ReplayCard

                entry = None if isinstance(replayed, Record) else replayed
                self._scan(
                    replayed,
                    partial(ReplayCard, window, go, library, self._host.forget_address, entry, played),
                )
            case to.Watch() | to.Review() | to.GameFigures() | to.Trends() | to.Drill():
                self._look_back().open(destination)
            case to.Study():
                from game.screens.records.study import StudyScreen

                study = StudyScreen(window, go, library.settings, self._feedback, *destination)
                self._push_over("review", study)
            case to.Compare():
                from game.screens.records.lines import Lines

                self._push_over("review", Lines(window, go, *destination))
            case StageRequest(name):
                from game.screens.journey.map import JourneyMap

                library.filing.leave_result()
                self._host.forget_address()
                self._start_over(JourneyMap(window, go, library, name))
            case to.OpenChapter(name):
                from game.screens.puzzles.chapter import ChapterPage

                stack.push(ChapterPage(window, go, library, name))
            case PuzzleRequest():
                self._open_puzzle(destination)
            case to.PuzzleOver():
                from game.screens.puzzles.result_card import ResultCard

                stack.push(ResultCard(window, library.settings, self._feedback, destination))
            case to.Share():
                from game.screens.parts.share import share

                share(self._host, go, destination)
            case to.ShareOptions(shared):
                from game.screens.parts.share import ways_to_share

                go(to.Ask(partial(ways_to_share, window, self._host, go, shared)))
            case to.CopyByHand(text):
                from game.screens.home.clipboard import CopyBox

                stack.push(CopyBox(window, text))
            case to.OpenChallenge():
                from game.screens.parts.questions import take_the_challenge

                go(to.Ask(partial(take_the_challenge, go, library, destination, self._host.forget_address)))
            case to.Export(deliver):
                from game.library.files import exporting

                self.work(later("Exporting"), exporting(library.saves), deliver, at_once_ms=WITHIN_A_TOUCH_MS)
            case to.Make() | to.OpenDrawing() | to.CopyFumen():
                from game.screens.maker.guide import Guide

                Guide(*self._services[:4], go, stack, self.work).open(destination)
            case to.LeaveBoard(run):
                library.filing.forget(run)
                if self._before_the_board:
                    screens, beneath = self._before_the_board
                    self._start_over(*screens, run=beneath)
                else:
                    go("menu")
                    go(to.Make(run.setup))
            case to.Rebind(action, slot):
                from game.screens.settings.rebind import Listening

                stack.push(Listening(window, library.settings, action, slot))
            case _:
                assert_never(destination)

    def _look_back(self) -> LookingBack:
        from game.screens.looking_back import LookingBack

        self._looking_back = self._looking_back or LookingBack(self._services, self.go, self.stack, self.work)
        return self._looking_back

    @property
    def thinks(self) -> bool:
        """A game that is on show is reviewed meanwhile, once nothing on the screen moves."""
        top = self.stack.top
        return top.to_review is not None and not top.animating and self._offers.fully_downloaded

    def think(self) -> bool:
        top = self.stack.top
        if top.to_review is not None and not self._look_back().read_ahead(top.to_review):
            top.to_review = None
        return self.thinks

    def explain_installing(self) -> None:
        """On the menu, if it is time to."""
        if self.stack.top.name == "menu" and self._offers.should_explain_installing(self._library):
            self.show("install")

    def greet(self) -> None:
        """What is new today, over home."""
        self.go("menu")
        if self.stack.top.name == "menu":
            self.go("today")

    def start_at(self, name: to.PageName) -> None:
        """Open a page with nothing beneath it."""
        self._host.forget_address()
        self.once_downloaded(lambda: self._start_over(self._page(name)))

    def open_live(self, address: str) -> None:
        from game.screens.live.guide import Guide

        if self._live and self._live.visit.is_already_at(address):
            return
        self._leave_live()
        self.open_run, self._live = None, Guide(*self._services[:4], self.go, self.stack, address)

    def _leave_live(self) -> None:
        if self._live:
            self._live.leave()
            self._live = None

    def once_downloaded(self, action: Callable[[], object]) -> None:
        """At once, unless it imports from a part that is still on its way. It must import before it acts."""
        try:
            action()
        except ModuleNotFoundError:
            if self._offers.fully_downloaded:
                raise
            from game.screens.home.progress import Downloading

            def arrived() -> None:
                if len(self.stack.screens) > 1:
                    self.stack.pop()
                action()

            self.stack.push(Downloading(self._window, self._offers, arrived))

    def _page(self, name: to.PageName) -> Screen:
        return page_named(name, self._services, self.go)

    def _close(self) -> None:
        self.stack.pop() if len(self.stack.screens) > 1 else self.go("menu")

    def _start_over(self, *screens: Screen, run: Run | None = None) -> None:
        self._leave_live()
        if not (screens[0].name == "over" or (run and run.kind.drawn)):
            self._before_the_board = None
        self.open_run = run
        self.stack.show(*screens)

    def _play(self, run: Run, *over_it: Screen) -> None:
        from game.screens.playing.play import Play

        play = Play(self._window, self.go, self._library, self._feedback, self._offers, run)
        self._start_over(play, *over_it, run=run)

    def _result_screen(self, run: Run) -> Callable[..., Screen]:
        if run.kind == STAGE and stage_of(run.setup):
            from game.screens.journey.result import StageResult

            return StageResult
        from game.screens.playing.end import End

        return End

    def _pause(self, run: Run) -> Screen:
        from game.screens.playing.pause import Pause

        return Pause(self._window, self.go, self._library, run)

    def _push_over(self, name: str, screen: Screen) -> None:
        names = [each.name for each in self.stack.screens]
        self.stack.show(screen, over=len(names) - names[::-1].index(name))

    def _open_puzzle(self, request: PuzzleRequest) -> None:
        from game.puzzles import book
        from game.puzzles.dated import Dated
        from game.screens.puzzles.solving import Solving

        def open_screen(puzzle: Puzzle) -> None:
            screen = Solving(
                self._window, self.go, self._library, self._feedback, self._host, puzzle, request.to_beat
            )
            self.stack.replace(screen) if self.stack.top.name == "puzzle" else self.stack.push(screen)

        try:
            found = book.find(request.id, self._library.calendar.today())
        except BadInput as error:
            self._host.forget_address()
            self._window.say(tr("That link does not work: {reason}.", reason=error))
        else:
            if isinstance(found, Dated):
                self.work(later("Making the puzzle"), book.daily(*found, with_solution=False), open_screen)
            else:
                open_screen(found)

    def work(
        self,
        title: str,
        work: Generator[float | None, None, T],
        then: Callable[[T], object],
        complaint: str = later("That replay cannot be played: {reason}."),
        at_once_ms: int = WAITING_BUDGET_MS,
    ) -> None:
        """Work that is not done at once shows its progress."""
        from game.screens.home.progress import Working

        def finish(action: Callable[[], object]) -> None:
            if self.stack.top is dialog:
                self.stack.pop()
            action()

        def go_on(budget_ms: int = SLICE_MS) -> bool:
            try:
                return job.run(budget_ms)
            except BadInput as error:
                job.finished = True
                finish(partial(self._window.say, tr(complaint, reason=error)))
                return False

        job = Job(work, lambda result: finish(partial(then, result)), self._host.stopwatch)
        dialog = Working(self._window, title, job, go_on)
        go_on(at_once_ms)
        if not job.finished:
            self.stack.push(dialog)

    def _scan(self, game: Record | Entry, then: Callable[[Timeline], Screen]) -> None:
        """Play a record through the rules, which are the only source of its score."""
        from game.rules.playback import Timeline

        def work() -> Generator[float, None, Timeline | None]:
            record = game if isinstance(game, Record) else (yield from self._library.stats.replay_of(game))
            timeline = None if record is None else Timeline(record)
            yield from timeline.scan() if timeline else ()
            return timeline

        def show(timeline: Timeline | None) -> None:
            self.stack.push(then(timeline)) if timeline else self._window.say(tr("This game has no replay."))

        self.work(later("Checking the moves"), work(), show)
