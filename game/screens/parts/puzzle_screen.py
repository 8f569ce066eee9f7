"""A puzzle being solved: no clock, free undo, and its goal always in sight."""

from __future__ import annotations

from functools import partial

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.goal import goal_in_words
from game.board.hud import Note
from game.coach.advice import Advice
from game.geometry import Box, CellGrid
from game.graphics.canvas import Canvas
from game.host.protocol import Host
from game.language import full_stop, in_english, labelled, later, sentences, tr, trn
from game.library.puzzle_session import PuzzleSession
from game.modes import family_of
from game.play.events import LoopEvent
from game.play.loop import GameLoop
from game.puzzles.attempt import ends_a_move
from game.puzzles.puzzle import NO_LIMIT
from game.rules.engine import Event
from game.screens.destinations import Ask, Go, Make, PuzzleOver
from game.screens.parts import puzzle_words as wording
from game.screens.parts.game_screen import GameScreen, game_details
from game.screens.parts.rule_card import RuleCard
from game.settings import Settings
from game.text import words
from game.ui.dialog import Answer, Query
from game.ui.widgets import Button, Picture, Widget
from game.ui.window import Window

HINTS = {
    "drop": later("Drop it here"),
    "tuck": later("Lower it, then slide it in here"),
    "spin": later("Lower it, then turn it in here"),
    "cw": later("Turn the arena right"),
    "ccw": later("Turn the arena left"),
    "tap": later("Set off this bomb"),
}
_NO_WAY = later("There is no way from here. Undo a move.")
_NONE_FOUND = later("No way was found in the time.")
MOST_PIPS = 8
LOOK_MS = 450
"""From a try's last move to its result."""


class PuzzleScreen(GameScreen):
    name = "puzzle"
    bar_height = 100

    def __init__(
        self,
        window: Window,
        go: Go,
        settings: Settings,
        feedback: Feedback,
        host: Host,
        session: PuzzleSession,
    ) -> None:
        self._go, self._host, self._session = go, host, session
        puzzle, self._attempt = self._puzzle, _ = session.puzzle, session.attempt
        self._narrator = family_of(puzzle.setup).narrator()
        self._opens_on_result = bool(session.stars) and not self._attempt.moves
        self.title = self.heading()
        super().__init__(window, settings, feedback, session.loop)
        self.note = self.note or self.idea()
        piece = self._narrator.tell_piece(self.run.game.player)
        window.announce(sentences(self._goal_in_words(), self.note.text if self.note else "", piece))

    def heading(self) -> str:
        raise NotImplementedError

    def result(self, message: str = "") -> Query:
        """What a solution leads to."""
        raise NotImplementedError

    def idea(self) -> Note | None:
        """Shown when the puzzle opens."""
        return None

    def rule_card(self) -> RuleCard | None:
        """Shown before each try."""
        return None

    def target(self) -> str:
        return ""

    def keep_address(self) -> None:
        """See that a reload comes back here."""

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        self.view.make_puzzle(self.run.setup.position.well_rows if self.run.setup.position else 0)
        self._show_standing()
        self.note = self.rule_card()
        self.job = None
        self._result_at: int | None = None
        loop.listeners.append(self._notice)

    def _reload(self) -> None:
        self.load(self._session.loop)
        self.loop.clock = self.window.now
        self.window.announce(
            sentences(self._moves_in_words(), self._narrator.tell_piece(self.run.game.player))
        )
        self.refresh()

    def tools(self) -> list[Button]:
        return [
            Button("leave", tr("Leave the puzzle"), self.back, "back", "icon"),
            Button("hint", tr("Hint"), self._ask_for_hint, "hint", "icon"),
            Button("undo", tr("Undo"), self._undo, "undo", "icon"),
        ]

    def build(self) -> list[Widget]:
        self.title = self.heading()
        widgets, board = (
            super().build(),
            self._narrator.tell_board(self.run.game.player, self.view.coming),
        )
        goal = Picture(self._goal_in_words(), self._paint_goal).at(self.layout.note)
        rule = (
            [Picture(self.note.text, lambda *_: None).at(self.note_room())]
            if isinstance(self.note, RuleCard)
            else []
        )
        return [goal, *rule, Picture(board, lambda *_: None).at(self.layout.board), *widgets]

    def details(self) -> dict[str, object]:
        puzzle = self._puzzle
        figures = {"puzzle": puzzle.id, "par": puzzle.par, "moves": self._attempt.moves}
        progress = {
            "goal": in_english(lambda: goal_in_words(puzzle.goal)),
            "solved": self._attempt.standing == "solved",
        }
        return game_details(self.run, self.view, None) | self.hint_details() | figures | progress

    def _moves_in_words(self) -> str:
        if not self._puzzle.par:
            return words.moves(self._attempt.moves)
        return trn(
            "{count} move made · par {par}",
            "{count} moves made · par {par}",
            self._attempt.moves,
            par=self._puzzle.par,
        )

    def _goal_in_words(self) -> str:
        parts = self.title, goal_in_words(self._puzzle.goal), self._moves_in_words(), self.target()
        return full_stop(sentences(*parts))

    def _paint_goal(self, canvas: Canvas, room: Box) -> None:
        theme, puzzle, card = canvas.theme, self._puzzle, room.cut_top(min(room.h, 100))[0]
        canvas.card(card, theme.panel)
        title, goal, pips, target = card.inset(8, 6).rows([20, 30, 22, 16 * bool(self.target())])
        canvas.text(canvas.shortened(self.title, title.w, 10), title, 12, theme.muted)
        canvas.text(goal_in_words(puzzle.goal), goal, 20, theme.text, face="display")
        canvas.text(self.target(), target, 12, theme.highlight)
        if not puzzle.par or puzzle.limit > MOST_PIPS:
            limit = f"/{puzzle.limit}" * (puzzle.limit != NO_LIMIT)
            tally = [labelled(tr("Moves"), f"{self._attempt.moves}{limit}"), tr("Par {par}", par=puzzle.par)]
            canvas.text(" · ".join(tally[: 1 + bool(puzzle.par)]), pips, 13, theme.text)
            return
        label, pips = pips.centred(46 + 17 * puzzle.limit, pips.h).cut_left(42, 4)
        canvas.text(tr("Par {par}", par=puzzle.par), label, 13, theme.text)
        for move, cell in enumerate(pips.columns(puzzle.limit)):
            colour = theme.highlight if move < puzzle.par else theme.danger
            canvas.icon("disc", cell.centred(13, 13), colour)
            if move >= self._attempt.moves:
                canvas.icon("disc", cell.centred(9, 9), theme.panel)

    def note_room(self) -> Box:
        if not isinstance(self.note, RuleCard):
            return self.room_on_board()
        board, game = self.layout.board, self.run.game
        grid, pile = CellGrid.filling(board, self.view.shape.columns), len(game.board_rows())
        rows = min((y for _, y in game.piece_cells()), default=0) - pile
        return grid.area(0, pile, self.view.shape.columns, rows).inset(4, 3)

    def _notice(self, event: LoopEvent) -> None:
        if not isinstance(event, Event):
            return
        outline = self.view.outline
        if event.name == "hold":
            if not (outline and outline.command == "hold"):
                self._withdraw_hint()
        elif ends_a_move(self.run.game, event):
            self._withdraw_hint()
            self._show_standing()
            self.refresh()
        elif self.note and not outline and not self.job:
            self.note = None
            self.refresh()
        if event.name in ("move", "turn", "hold", "skip"):
            self.window.announce(self._narrator.tell_piece(self.run.game))
        if event.name in ("hold", "skip"):
            self._show_standing()

    def _withdraw_hint(self) -> None:
        self.job = self.note = self.view.outline = None

    def _show_standing(self) -> None:
        self.view.guides = not self._attempt.standing
        self.view.coming = self._attempt.coming(self.run.game) if self.view.guides else ()
        self.keep_address()

    def update(self, now: int) -> bool:
        super().update(now)
        self._session.update()
        if self._opens_on_result:
            self._opens_on_result = False
            self._go(PuzzleOver(self.result, self._session.stars))
        if self.loop.frozen and not self.view.busy:
            self._result_at = self._result_at or now + LOOK_MS
            if now >= self._result_at:
                self._go(self._solved() if self._attempt.standing == "solved" else self._failed())
        return True

    def _failed(self) -> PuzzleOver:
        def query() -> Query:
            answers = Answer("undo", tr("Undo"), self._undo), *self._ways_out()
            return Query(*wording.why_it_failed(self._attempt), answers, self._undo)

        self.feedback.give(Cue("refuse", 0, sentences(*wording.why_it_failed(self._attempt))))
        return PuzzleOver(query, 0)

    def to_the_maker(self) -> list[Answer]:
        edit = partial(self._go, Make(self._puzzle))
        return [Answer("maker", tr("Edit"), edit)]

    def _ways_out(self) -> list[Answer]:
        again, close = (
            Answer("again", tr("Restart"), self._start_over),
            Answer("close", tr("Leave"), self.back),
        )
        return [again, *self.to_the_maker(), close]

    def pause(self) -> None:
        """No clock runs, but a pause key must not cost the try."""

        def query() -> Query:
            answers = Answer("resume", tr("Resume")), *self._ways_out()
            return Query(tr("Paused"), self._goal_in_words(), answers)

        if not self.loop.frozen:
            self._go(Ask(query))

    def _solved(self) -> PuzzleOver:
        def query() -> Query:
            message = (
                trn(
                    "{count} move, against a par of {par}.",
                    "{count} moves, against a par of {par}.",
                    self._attempt.moves,
                    par=self._puzzle.par,
                )
                if self._puzzle.par
                else full_stop(words.moves(self._attempt.moves))
            )
            return self.result(
                sentences(message, tr("A hint costs a star.")) if self._session.hinted else message
            )

        result = query()
        self.feedback.give(
            Cue("best", 0, sentences(result.title, words.stars(self._session.stars), result.message))
        )
        return PuzzleOver(query, self._session.stars)

    def _undo(self) -> None:
        if self._attempt.standing == "solved":
            return
        if not self._session.undo():
            self.window.say(tr("This is the start of the puzzle."))
        self._reload()

    def _start_over(self) -> None:
        self._session.start_over()
        self._reload()

    def restart(self) -> None:
        if self._attempt.standing != "solved":
            self._start_over()

    def _ask_for_hint(self) -> None:
        if not (self.loop.frozen or self.job):
            self.note = Note(lambda: tr("Thinking…"))
            self.work_on(self._attempt.hint(), self._show_hint)

    def _show_hint(self, advice: Advice | None) -> None:
        if advice is None:
            self.note = Note(partial(tr, _NONE_FOUND if self._attempt.gave_up else _NO_WAY))
            self.window.announce(self.note.text)
            return
        job = self.job
        self._session.take_hint()
        self._reload()
        self.job = job
        if advice.commands[0] == "skip":
            self.loop.apply("skip")
        text = HINTS[advice.reason or advice.commands[-1].partition(" ")[0]]
        opening = later("Hold. {move}") if advice.commands[0] == "hold" else "{move}"
        self.show_hint(advice, lambda: tr(opening, move=tr(text)), self.run.game)

    def suspend(self) -> None:
        super().suspend()
        self._session.save()

    def back(self) -> None:
        self._session.save()
        self._host.forget_address()
        self.window.close_screen()
