"""Tumble's playable tutorial. Nothing in it is saved or scored."""

from __future__ import annotations

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.hud import Note
from game.board.view import Outline
from game.graphics.canvas import Canvas
from game.library.library import Library
from game.play.events import LoopEvent
from game.play.loop import GameLoop
from game.rules.engine import Event
from game.rules.tumble import Tumble
from game.run import Run
from game.screens.destinations import Ask, CountIn, Go
from game.screens.parts.game_screen import GameScreen, game_details
from game.tumble.lessons import LESSONS
from game.ui.dialog import Answer
from game.ui.widgets import Button
from game.ui.window import Window

PRAISE_MS = 2400
RETRY_MS = 1100


class Tutorial(GameScreen):
    name = "tutorial"
    title = "Tutorial"
    bar_height = 76

    def __init__(
        self, window: Window, go: Go, library: Library, feedback: Feedback, paused: Run | None
    ) -> None:
        self._go, self._library, self._paused = go, library, paused
        self._lesson = 0
        super().__init__(window, library.settings, feedback, self._lesson_loop(window.now))

    def _lesson_loop(self, now: int) -> GameLoop:
        return GameLoop(Run(LESSONS[self._lesson].setup, "practice", id="tutorial"), now)

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        lesson = LESSONS[self._lesson]
        self.view.outline = Outline(lesson.cells, lesson.command)
        loop.timed = self._answered = False
        self._move_on_at = 0
        loop.listeners.append(self._notice)
        self._tell(f"{self._lesson + 1}/{len(LESSONS)}  {lesson.task}")

    def _tell(self, text: str) -> None:
        self.note = Note(text)
        self.window.announce(text)

    def tools(self) -> list[Button]:
        return [Button("leave", "Skip", self._finish, "next", "tile", spoken="Skip the tutorial")]

    def details(self) -> dict[str, object]:
        return game_details(self.run, self.view, None) | {"lesson": self._lesson + 1, "done": self._answered}

    def draw_side(self, canvas: Canvas) -> None:
        """No piece comes next."""

    def _notice(self, event: LoopEvent) -> None:
        if isinstance(event, Event) and event.name in ("cascade", "skip"):
            self._answered = self.loop.frozen = True
            self.view.outline, self.view.guides = None, False

    def update(self, now: int) -> bool:
        # There is no hurry, but a piece that has been lowered must still land.
        game = self.run.game
        self.loop.timed = isinstance(game, Tumble) and game.phase == "fall" and not self._answered
        super().update(now)
        if self._answered and not self.view.busy and not self._move_on_at:
            self._judge(now)
        elif self._move_on_at and now >= self._move_on_at:
            if self._lesson == len(LESSONS):
                self._finish()
            else:
                self.load(self._lesson_loop(now))
                self.refresh()
        return True

    def _judge(self, now: int) -> None:
        lesson, passed = LESSONS[self._lesson], self.run.setup.solved(self.run.game)
        self._tell(lesson.praise if passed else "Not quite. Try again.")
        self._move_on_at = now + (PRAISE_MS if passed else RETRY_MS)
        if passed:
            self._lesson += 1
            self.feedback.give(Cue("level"))

    def _finish(self) -> None:
        self.settings.change("tutorial_offered", True)
        play = Answer("play", "Play Tumble", self._play)
        message = "Keep the pile out of the band, and see how far you get."
        self.window.close_screen()
        self._go(Ask("Ready to play", message, (play, Answer("close", "Not now"))))

    def _play(self) -> None:
        run = self._paused
        self._go(CountIn(run) if run and isinstance(run.game, Tumble) else self._library.choose("tumble"))
