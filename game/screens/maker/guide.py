"""Leads into the maker from wherever a position comes, and between its screens."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.audio.feedback import Feedback
from game.drafts.draft import Draft
from game.drafts.faults import fault_of
from game.drafts.link import read_draft
from game.drafts.moments import at_moment, of_setup
from game.errors import BadInput
from game.fumen.games import pages_of
from game.fumen.page import Page
from game.fumen.text import digits_in, read_pages, write_pages
from game.host.protocol import Host
from game.language import later, sentences, tr
from game.library.address import read_parameters
from game.library.library import Library
from game.library.workbench import Workbench
from game.puzzles import drawn
from game.puzzles.from_mistake import from_mistake
from game.puzzles.puzzle import Puzzle
from game.rules.engine import Game
from game.rules.record import Record
from game.rules.setup import Setup
from game.saves.drafts import Kept
from game.screens import destinations as to
from game.screens.maker import wording
from game.screens.maker.editor import Editor
from game.screens.maker.fumen_pages import FumenPages
from game.screens.maker.pictures import draw_board
from game.screens.maker.sending import Sending
from game.screens.maker.shelf import ShelfPage
from game.screens.maker.trying import Trying
from game.screens.maker.verdict import VerdictCard
from game.sharing import has_puzzle, is_fumen
from game.ui.dialog import Answer, Query
from game.ui.screen import Screen
from game.ui.stack import ScreenStack
from game.ui.widgets import Action, Picture
from game.ui.window import Window

LONGER = 6
NOT_OPENED = later("That could not be opened: {reason}.")


class Guide:
    def __init__(
        self,
        window: Window,
        host: Host,
        library: Library,
        feedback: Feedback,
        go: to.Go,
        stack: ScreenStack,
        work: Callable[..., None],
    ) -> None:
        self.window, self.host, self.library, self.go = window, host, library, go
        self._feedback, self._stack, self._work = feedback, stack, work

    def open(self, destination: to.Make | to.OpenDrawing | to.CopyFumen) -> None:
        match destination[0]:
            case str(text) if isinstance(destination, to.OpenDrawing):
                self._read(text)
            case Record() as record:
                self._work(later("Exporting"), pages_of(record), self._copy_fumen, at_once_ms=300)
            case "shelf":
                self.push(ShelfPage(self))
            case Setup() as setup:
                drawn_as = (
                    kept for kept in self._own() if not fault_of(kept.draft) and kept.draft.setup() == setup
                )
                if kept := next(drawn_as, None):
                    self.take_down(kept)
            case str(mode):
                self._go_on_with(mode)
            case Puzzle() as puzzle:
                self.edit(of_setup(puzzle.setup, puzzle.limit))
            case to.Study(reviewed, number):
                work = from_mistake(
                    partial(reviewed.game_at, number),
                    reviewed.mistake(number),
                    reviewed.family.coach().advise,
                )
                self._work(later("Making the puzzle"), work, self._offer)
            case Game() as game:
                self.edit(at_moment(game))

    def push(self, screen: Screen) -> None:
        self._stack.push(screen)

    def _show_editor(self, bench: Workbench) -> None:
        """In place of any that is open, so that Back does not lead through every draft."""
        names = [screen.name for screen in self._stack.screens]
        self._stack.show(Editor(self, bench), over=names.index("maker") if "maker" in names else len(names))

    def edit(self, draft: Draft) -> Workbench:
        bench = Workbench.fresh(self.library, draft)
        bench.keep(draft)
        self._show_editor(bench)
        return bench

    def _offer(self, draft: Draft) -> None:
        bench = self.edit(draft)
        self.prove(bench) if draft.goal else self.window.say(
            tr("No goal fits this move, so it is a practice board.")
        )

    def _own(self) -> list[Kept]:
        return [kept for kept in self.library.saves.drafts.copies() if kept.origin == "own"]

    def _go_on_with(self, mode: str | None) -> None:
        kept = next((kept for kept in self._own() if mode in (None, kept.draft.mode)), None)
        self.take_down(kept) if kept else self.edit(
            Draft("tumble", 9) if mode == "tumble" else Draft("classic")
        )

    def take_down(self, kept: Kept) -> None:
        bench = Workbench(self.library, kept)
        if kept.origin == "own":
            self._show_editor(bench)
        else:
            self.keep_address(bench)
            self._receive(bench)

    def discard(self, kept: Kept) -> None:
        """An editor that has it open goes on with a blank board."""
        self.library.saves.drafts.remove(kept)
        for run in self.library.saves.tries.all():
            if run.id == kept.id:
                self.library.filing.forget(run)
        for editor in self._stack.screens:
            if isinstance(editor, Editor) and editor.bench.kept.key == kept.key:
                editor.bench = Workbench.fresh(self.library, Draft(kept.draft.mode, kept.draft.size))

    def keep_address(self, bench: Workbench) -> None:
        self.host.change_address(f"?screen=maker&draft={bench.kept.id.lower()}.{bench.kept.last_branch}")

    def _read(self, text: str) -> None:
        """A puzzle's link, a fumen, or the maker's own address."""
        if is_fumen(text):
            self._work(
                later("Importing"),
                read_pages(text),
                lambda pages: self.push(FumenPages(self, digits_in(text), pages)),
                NOT_OPENED,
            )
        elif not has_puzzle(text):
            name, _, branch = read_parameters(text).get("draft", "").partition(".")
            copies = self.library.saves.drafts.copies(name) if name else []
            copies.sort(key=lambda kept: kept.last_branch != branch)
            self.take_down(copies[0]) if copies else self._go_on_with(None)
        else:
            try:
                draft = read_draft(text)
                if fault_of(draft):
                    raise BadInput(tr("the board is not one that play can leave"))
                draft = drawn.checked(draft) if draft.solution else draft
            except BadInput as error:
                self.host.forget_address()
                self.window.say(tr("That link does not work: {reason}.", reason=error))
            else:
                self._receive(Workbench.received(self.library, draft))

    def _receive(self, bench: Workbench) -> None:
        draft = bench.draft
        if bench.kept.origin != "answer":
            self.try_out(bench)
            if not draft.goal:
                self.window.say(sentences(draft.title, tr("What would you do here?")))
            return

        def query() -> Query:
            answers = (
                Answer("watch", tr("Watch"), partial(self.go, to.Watch(draft.record())), stays=True),
                Answer(
                    "try",
                    tr("Solve it myself"),
                    lambda: self.try_out(Workbench.received(self.library, draft._replace(solution=""))),
                ),
                Answer("close", tr("Close"), self.host.forget_address),
            )
            message = sentences(draft.title, wording.goal_of(draft))
            return Query(
                wording.solved_in(draft.par),
                message,
                answers,
                self.host.forget_address,
                Picture("", partial(draw_board, draft)),
            )

        self.go(to.Ask(query))

    def try_out(self, bench: Workbench) -> None:
        if bench.draft.goal:
            self.push(Trying(self, self._feedback, bench))
        else:
            self.go(self.library.practise(bench.draft.setup()))

    def prove(self, bench: Workbench, then_send: bool = False, ms: int = drawn.SEARCH_MS) -> None:
        def found(result: tuple[str, Draft]) -> None:
            verdict, draft = result
            bench.keep(draft)
            actions: dict[str, Action] = {
                "send": lambda: self.push(Sending(self.window, self.host, draft)),
                "watch": lambda: self.go(to.Watch(draft.record())),
                "try": partial(self.try_out, bench),
                "longer": partial(self.prove, bench, ms=LONGER * drawn.SEARCH_MS),
            }
            actions["send"]() if then_send and draft.par else self.push(
                VerdictCard(self.window, verdict, draft, actions)
            )

        self._work(later("Looking for a solution"), drawn.prove(bench.draft, self.host.stopwatch, ms), found)

    def send(self, bench: Workbench) -> None:
        if bench.draft.goal and not bench.draft.par:
            self.prove(bench, then_send=True)
        else:
            self.push(Sending(self.window, self.host, bench.draft))

    def _copy_fumen(self, result: tuple[list[Page], list[str]]) -> None:
        self.host.copy(write_pages(result[0]), sentences(tr("Fumen copied"), *result[1]))
