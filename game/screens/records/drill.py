"""A minute of positions, each repeated until it is right: from a habit, or for finesse."""

from __future__ import annotations

from functools import partial

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.hud import Note
from game.board.view import Outline
from game.coach.advice import Thinking
from game.coach.well.presses import grounded, shortest_way
from game.coach.well.wasted import SLIDES, TURNS, Moves, presses_in
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.language import in_context, labelled, later, tr
from game.modes import family_of
from game.play.events import LoopEvent, Pressed
from game.play.late_presses import SEEING_MS, Guard
from game.play.loop import LONGEST_STALL_MS, GameLoop
from game.rules.engine import Event, Game
from game.rules.position import StartPosition
from game.rules.setup import Setup
from game.run import Run
from game.screens.destinations import Ask, Drill, Go
from game.screens.parts.exercise import Exercise
from game.screens.parts.habit_words import TASKS
from game.screens.parts.ways import way_in_words
from game.settings import Settings
from game.text import words
from game.ui.dialog import Answer, Query
from game.ui.widgets import Button, Widget
from game.ui.window import Window

DRILL_MS = 60_000
WELL_ROWS = 10
AFTER_A_MOVE = Guard(("drop", "down", "skip"), SEEING_MS)


class DrillScreen(Exercise):
    name = "drill"

    def __init__(self, window: Window, go: Go, settings: Settings, feedback: Feedback, drill: Drill) -> None:
        self._go, self._drill = go, drill
        self._right = self._tries = self._spent_ms = 0
        self._missed, self._updated_at = False, window.now
        super().__init__(window, settings, feedback, self._new_loop(window))

    @property
    def _index(self) -> int:
        return self._right % len(self._drill.places or self._drill.positions)

    def _start(self) -> tuple[Setup, Game]:
        setup, positions, places = self._drill[1:]
        if places:
            setup = Setup(
                "classic", 0, 1, position=StartPosition(queue=(places[self._index][0],), well_rows=WELL_ROWS)
            )
        assert setup
        game = setup.start() if places else setup.restore(positions[self._index])
        game.play_alone()
        game.events.clear()
        return setup, game

    def _new_loop(self, window: Window) -> GameLoop:
        return GameLoop(Run.unrecorded(*self._start()), window.now)

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        self._presses, self._moves, self._piece = 0, Moves(), loop.game.player.piece
        if places := self._drill.places:
            kind, cells = places[self._index]
            self.view.make_puzzle(WELL_ROWS)
            self.view.outline = Outline(grounded(cells), "")
            task = partial(tr, later("Put it on the outline, with the fewest presses."))
            self.note = Note(
                partial(way_in_words, self.window, self.settings, kind, cells) if self._missed else task
            )
        else:
            self.keep_previews_beside()
            self.note = Note(partial(tr, TASKS[self._drill.habit]))
            if self._missed:
                self.work_on(self._show_the_way(), lambda _: None)
        self.window.announce(self.note.text)

    def _show_the_way(self) -> Thinking[None]:
        setup, game = self._start()
        advice = yield from family_of(setup).coach().advise(game)
        self.show_hint(advice, lambda: family_of(setup).explain(advice), game)

    def tools(self) -> list[Button]:
        return [Button("leave", tr("Leave"), self.back, "back", "icon")]

    def build(self) -> list[Widget]:
        self.title = tr("Drill")
        widgets = super().build()
        self._standing, self._room = self.layout.note.cut_top(22, 2)
        return widgets

    def note_room(self) -> Box:
        return self._room

    def details(self) -> dict[str, object]:
        drill = {"right": self._right, "tries": self._tries, "left": max(0, DRILL_MS - self._spent_ms)}
        outline = {"outline": self.view.outline and self.view.outline.cells}
        return super().details() | {"drill": drill | outline}

    def notice(self, event: LoopEvent) -> None:
        if isinstance(event, Pressed):
            self._presses += event.action in (*SLIDES, *TURNS)
        elif isinstance(event, Event) and event.name in ("move", "turn"):
            self._moves.append((0, self._command_of(event)))
        super().notice(event)

    def judge(self) -> None:
        self.work_on(self._is_right(), self._judged)

    def _command_of(self, event: Event) -> str:
        """A swipe or a tap tells of no press, so it is told from what the piece did."""
        piece, before = self.run.game.player.piece, self._piece
        self._piece = piece
        if not self._drill.places:
            return ""
        if event.name == "turn":
            return "cw" if (piece.turns - before.turns) % 4 == 1 else "ccw"
        return "left" if piece.x < before.x else "right"

    def _is_right(self) -> Thinking[bool]:
        if places := self._drill.places:
            (kind, cells), lock = places[self._index], self.events[-1]
            presses = self._presses or presses_in(self._moves, None)
            return (lock.piece, lock.cells) == (kind, grounded(cells)) and presses <= len(
                shortest_way(kind, cells)
            )
        coach, before = family_of(self.run.setup).coach(), self._start()[1]
        return (yield from coach.avoids(self._drill.habit, before, self.run.game, self.events))

    def _judged(self, is_right: bool) -> None:
        self._right, self._tries, self._missed = self._right + is_right, self._tries + 1, not is_right
        self.feedback.give(Cue("level" if is_right else "refuse"))
        self._next()

    def _next(self) -> None:
        self.load(self._new_loop(self.window))
        self.input.steering.late.begin(AFTER_A_MOVE, self.window.now)
        self.refresh()

    def enter(self) -> None:
        super().enter()
        self._updated_at = self.window.now

    def update(self, now: int) -> bool:
        """The minute runs from the first move, and only while the player can move."""
        super().update(now)
        passed, self._updated_at = min(LONGEST_STALL_MS, now - self._updated_at), now
        if not self.loop.frozen:
            self._spent_ms += passed * bool(self._tries or self.events)
            if self._spent_ms >= DRILL_MS:
                self._go(Ask(self._result))
        return True

    def _result(self) -> Query:
        answers = Answer("again", tr("Again"), self.restart), Answer("close", tr("Done"), self.back)
        return Query(tr("Time!"), self._score(), answers, self.back)

    def _score(self) -> str:
        return labelled(
            tr(in_context("correct answers", "Right")),
            tr("{number} of {total}", number=self._right, total=self._tries),
        )

    def restart(self) -> None:
        self._right = self._tries = self._spent_ms = 0
        self._missed = False
        self._next()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        clock, score = self._standing.columns([1, 2.2], 8)
        canvas.figure(
            words.duration(max(0, DRILL_MS - self._spent_ms) + 999),
            clock,
            17,
            canvas.theme.text,
            face="display",
        )
        canvas.text(self._score(), score, 13, canvas.theme.highlight)
