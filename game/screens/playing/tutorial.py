"""Tumble's playable tutorial. Nothing in it is saved or scored."""

from __future__ import annotations

from game.address import GameRequest
from game.audio.cue import Cue
from game.board.hud import Note
from game.board.view import Outline
from game.graphics.canvas import Canvas
from game.rules.engine import Event
from game.rules.setup import Setup
from game.rules.tumble import Tumble
from game.run import Run
from game.screens import routes
from game.screens.parts.game_screen import GameScreen, game_details
from game.tumble.lessons import LESSONS, SIZE
from game.ui.dialog import Question
from game.ui.shell import Shell
from game.ui.widgets import Button

PRAISE_MS = 2400
RETRY_MS = 1100


class Tutorial(GameScreen):
    name = "tutorial"
    title = "Tutorial"
    bar_height = 76

    def __init__(self, shell: Shell) -> None:
        self._lesson = 0
        super().__init__(shell, self._set_up())

    def _set_up(self) -> Run:
        run = Run(Setup("tumble", 0, SIZE), "practice", id="tutorial")
        assert isinstance(run.game, Tumble)
        self._game = run.game
        LESSONS[self._lesson].set_up(run.game)
        return run

    def load(self, run: Run) -> None:
        super().load(run)
        lesson = LESSONS[self._lesson]
        self.view.outline = Outline(lesson.cells, lesson.command)
        self.view.timed = self._answered = False
        self._move_on_at = 0
        self.session.listeners.append(self._notice)
        self._tell(f"{self._lesson + 1}/{len(LESSONS)}  {lesson.task}")

    def _tell(self, text: str) -> None:
        self.note = Note(text)
        self.shell.host.announce(text)

    def tools(self) -> list[Button]:
        return [Button("leave", "Skip", self._finish, "next", "tile", spoken="Skip the tutorial")]

    def details(self) -> dict[str, object]:
        return game_details(self.run, self.view, None) | {"lesson": self._lesson + 1, "done": self._answered}

    def draw_side(self, canvas: Canvas) -> None:
        """No piece comes next."""

    def _notice(self, event: Event) -> None:
        if event.name in ("cascade", "skip"):
            self._answered = self.session.frozen = True
            self.view.outline, self.view.guides = None, False

    def update(self, now: int) -> bool:
        # There is no hurry, but a piece that has been lowered must still land.
        self.view.timed = self._game.phase == "fall" and not self._answered
        super().update(now)
        if self._answered and not self.view.busy and not self._move_on_at:
            self._judge(now)
        elif self._move_on_at and now >= self._move_on_at:
            if self._lesson == len(LESSONS):
                self._finish()
            else:
                self.load(self._set_up())
                self.refresh()
        return True

    def _judge(self, now: int) -> None:
        lesson, cascade = LESSONS[self._lesson], self._game.cascade
        passed = cascade is not None and lesson.passed(cascade)
        self._tell(lesson.praise if passed else "Not quite. Try again.")
        self._move_on_at = now + (PRAISE_MS if passed else RETRY_MS)
        if passed:
            self._lesson += 1
            self.shell.feedback.give(Cue("level"))

    def _finish(self) -> None:
        shell = self.shell
        shell.change("tutorial_offered", True)
        play = Button(
            "play", "Play Tumble", lambda: routes.play(shell, GameRequest("tumble")), "play", "primary"
        )
        message = "Keep the pile out of the band, and see how far you get."
        shell.replace(
            Question(shell, "Ready to play", message, play, Button("close", "Not now", shell.close))
        )
