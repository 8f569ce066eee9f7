"""The pause card, and the count that leads back into the game."""

from __future__ import annotations

from game.audio.cue import Cue
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.theme import GOLD
from game.host.events import Key
from game.input.bindings import actions_for
from game.screens import routes
from game.screens.playing.play import Play
from game.ui.dialog import Dialog, Question
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Button, Widget

COUNT_MS = 330


def _is_pause_key(shell: Shell, event: Key) -> bool:
    return event.down and not event.repeat and "pause" in actions_for(shell.settings.bindings, event.code)


class Pause(Dialog):
    name = "paused"
    title = "Paused"

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._play = play
        self.message = play.title

    def rows(self) -> list[list[Widget]]:
        shell, muted = self.shell, self.shell.settings.muted
        sound = "muted" if muted else "sound"
        return [
            [Button("resume", "Resume", self._resume, "play", "primary")],
            [Button("restart", "New game", self._ask_to_restart), Button("menu", "Menu", self.back, "home")],
            [
                Button("settings", "Settings", lambda: routes.settings(shell), "settings", "tile"),
                Button("help", "Help", lambda: routes.help_page(shell), "help", "tile"),
                Button(
                    "mute",
                    "Unmute" if muted else "Mute",
                    lambda: shell.change("muted", not muted),
                    sound,
                    "tile",
                ),
            ],
        ]

    def key(self, event: Key) -> bool:
        if _is_pause_key(self.shell, event):
            self._resume()
            return True
        return super().key(event)

    def back(self) -> None:
        routes.home(self.shell)

    def _resume(self) -> None:
        self.shell.replace(Countdown(self.shell, self._play))

    def _ask_to_restart(self) -> None:
        shell, run = self.shell, self._play.run

        def restart() -> None:
            shell.saves.finish(run, shell.host.unix_ms())
            routes.play_again(shell, run)

        if not run.game.pieces:
            restart()
            return
        answers = (
            Button("keep", "Keep playing", shell.close, look="primary"),
            Button("replace", "End it", restart),
        )
        shell.open(Question(shell, "New game?", "This one ends here, and goes into your history.", *answers))


class Countdown(Screen):
    name = "countdown"
    title = "Get ready"
    floating = animating = True
    scrim = 0

    def __init__(self, shell: Shell, play: Play) -> None:
        super().__init__(shell)
        self._play = play
        self._began = shell.now
        self._count = 0

    def build(self) -> list[Widget]:
        return []

    def update(self, now: int) -> bool:
        count = 3 - (now - self._began) // COUNT_MS
        if count <= 0:
            self._play.session.clock = now
            self.shell.close()
        elif count != self._count:
            self._count = count
            self.shell.feedback.give(Cue("count", 7 * (count == 1), str(count)))
        return True

    def key(self, event: Key) -> bool:
        if _is_pause_key(self.shell, event):
            self.back()
        return super().key(event) if event.code in ("Space", "ArrowDown") else False

    def back(self) -> None:
        self.shell.replace(Pause(self.shell, self._play))

    def suspend(self) -> None:
        self.back()

    def draw(self, canvas: Canvas) -> None:
        board = self._play.layout.board
        age = 1 if self.shell.reduced_motion else (self.shell.now - self._began) % COUNT_MS / COUNT_MS
        box = Box.around(board.cx, board.y + board.h * 0.42, board.w, 80)
        canvas.text(str(self._count or 3), box, 72, GOLD, face="outlined", zoom=0.7 + 0.3 * ease_out(age))
