"""The end of a game: why it ended, how it went, and what to do next."""

from __future__ import annotations

from game.audio.cue import Cue
from game.board.layout import fit_board
from game.board.view import BoardView
from game.geometry import GAP, Box, clamp
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.effects import Effects
from game.graphics.grid import Grid
from game.graphics.theme import FESTIVE
from game.host.events import Key, Pointer
from game.modes import family_of, title_of
from game.run import Run
from game.saves import Outcome
from game.screens import routes
from game.screens.parts.figures import clears_chart, game_figures, recent_chart
from game.screens.parts.game_screen import game_details
from game.screens.playing.play import Moment, Play
from game.text import words
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Button, Heading, Picture, Text, Widget, in_row

STARTLED_MS = 600
"""Presses that were meant for the game keep coming for a moment after it ends."""
FIREWORKS = ((0.2, 0.7), (0.8, 0.75), (0.5, 0.85), (0.3, 0.8), (0.7, 0.68))
FIREWORK_GAP_MS = 380


class End(Screen):
    name = "over"
    shows_stored_data = True

    def __init__(
        self, shell: Shell, run: Run, view: BoardView, outcome: Outcome, moments: list[Moment]
    ) -> None:
        super().__init__(shell)
        self._run, self._view, self._outcome, self._moments = run, view, outcome, moments
        self._result = run.setup.result(run.game)
        self._began = self._updated_at = shell.now
        view.effects, view.outline = Effects(view.shape.columns), None
        self._confetti = Effects(12)
        self._fired = 0
        self.title, self._reason = family_of(run.setup).endings[run.game.cause]
        won = run.kind == "shared" and self._result is not None and run.setup.beats(self._result, run.target)
        self._festive = outcome.new_best or won
        if self._festive:
            self.title = "You beat it!" if won else "New best!"
        self.animating = self._festive and not shell.reduced_motion
        speech = f"{self.title} {self._reason}. {words.result(run.setup, self._result)}. {self._standing()}"
        shell.feedback.give(Cue("best" if self._festive else "over", 0, speech))

    def details(self) -> dict[str, object]:
        return game_details(self._run, self._view, self._outcome.best) | {"cause": self._run.game.cause}

    def landmarks(self) -> dict[str, Box]:
        return {"board": self._board}

    def _standing(self) -> str:
        run = self._run
        if run.kind == "shared":
            return f"Theirs {words.result(run.setup, run.target)}"
        best = f"Best {words.result(run.setup, self._outcome.best)}"
        if run.assisted:
            return f"Assisted · {best}"
        return f"{best} · {self._outcome.streak}-day streak" if self._outcome.streak else best

    def _buttons(self) -> tuple[list[Widget], list[Widget]]:
        shell, run = self.shell, self._run
        main: list[Widget] = [
            Button("again", "Play again", lambda: routes.play_again(shell, run), look="primary")
        ]
        if run.kind == "practice":
            main.append(Button("undo", "Undo", self._undo, "undo"))
        elif "update-ready" in shell.offers:
            main.append(Button("update", "Update", shell.host.apply_update, "install"))
        others: list[Widget] = [Button("menu", "Menu", self.back, "home", "tile")]
        if run.record.complete:
            others += [
                Button("review", "Review", lambda: routes.review(shell, run.record), "review", "tile"),
                Button("watch", "Replay", lambda: routes.watch(shell, run.record), "play", "tile"),
                Button(
                    "share", "Share", lambda: routes.share(shell, run.record, self._result), "share", "tile"
                ),
            ]
        return main, others

    def build(self) -> list[Widget]:
        shell, run, shape = self.shell, self._run, self._view.shape
        area = shell.area.inset(12, 10).centred(
            820 if shell.area.wide else 500, 480 if shell.area.wide else 800
        )
        main, others = self._buttons()
        if area.wide:
            stage, area = area.cut_left(min(area.w * 0.36, area.h * shape.columns / shape.rows + 6), 16)
            foot, area = area.cut_bottom(54, GAP)
            tiles, again = foot.cut_right(len(others) * clamp(foot.w / 7, 54, 76) - 6, 6)
            buttons = in_row(main, again, gap=6) + in_row(others, tiles, gap=6)
            summary, area = area.cut_top(clamp(area.h * 0.32, 76, 110), GAP)
            heading, score = summary.columns(2, GAP)
            strip, charts = area.cut_top(50, GAP)
            cells = strip.columns(3, GAP)
        else:
            foot, area = area.cut_bottom(56, GAP)
            again, area = area.cut_bottom(58, 12)
            buttons = in_row(main, again) + in_row(others, foot)
            heading, area = area.cut_top(clamp(area.h * 0.11, 58, 72), GAP)
            charts, area = area.cut_bottom(clamp(area.h * 0.2, 84, 112), 12)
            stage, score, cells = self._share_middle(area)
        self._board = fit_board(stage.inset(3), shape, shell.canvas.scale)
        title, reason = heading.centred(heading.w, 76 if heading.w < 280 else 58).cut_top(38)
        kind, value, standing = score.centred(score.w, 76).rows([1, 2.4, 1.1])
        return [
            Heading(self.title, 34, "highlight" if self._festive else "text", CENTRE).at(title),
            Text(self._reason, 13, align=CENTRE).at(reason),
            Picture("The board at the end", self._view.draw).at(self._board),
            Text(title_of(run.setup, run.kind), 12, align=CENTRE).at(kind),
            Heading(words.result(run.setup, self._result), 40, align=CENTRE).at(value),
            Text(self._standing(), 14, "highlight", CENTRE).at(standing),
            *(figure.at(cell) for figure, cell in zip(game_figures(run.game), cells, strict=True)),
            *in_row([clears_chart(run.setup, run.game.clears), recent_chart(shell, run.setup, 10)], charts),
            *buttons,
        ]

    def _share_middle(self, room: Box) -> tuple[Box, Box, list[Box]]:
        """The board, the score and the figures: side by side or stacked, whichever shows more board."""
        shape, scale = self._view.shape, self.shell.canvas.scale
        beside, side = room.cut_left(min(room.w * 0.6, room.h * shape.columns / shape.rows + 6), 12)
        strip, above = room.cut_bottom(76, GAP)
        narrow, wide = (fit_board(stage.inset(3), shape, scale) for stage in (beside, above))
        if wide.w > narrow.w:
            score, *cells = strip.columns([1.7, 1, 1, 1], 6)
            return above, score, [cell.centred(cell.w, 60) for cell in cells]
        score, *cells = side.centred(side.w, clamp(narrow.h, 240, 320)).rows([1.6, 1, 1, 1], GAP)
        return beside, score, cells

    def _undo(self) -> None:
        run = Run.retry(self._run.record, *self._moments[-1], id=self.shell.new_id())
        self.shell.show(Play(self.shell, run, self._moments))

    def back(self) -> None:
        routes.home(self.shell)

    def _startled(self, time: int) -> bool:
        return time - self._began < STARTLED_MS

    def pointer(self, event: Pointer) -> bool:
        stray = self._startled(event.time) and not self.controls()["again"].contains(event.x, event.y)
        return (stray and event.phase == "down") or super().pointer(event)

    def key(self, event: Key) -> bool:
        return (self._startled(event.time) and event.code != "Enter") or super().key(event)

    def update(self, now: int) -> bool:
        if not self.animating:
            return False
        confetti, bounds = self._confetti, self.shell.canvas.bounds
        confetti.update(min(100, now - self._updated_at))
        self._updated_at = now
        if self._fired < len(FIREWORKS) and confetti.now >= self._fired * FIREWORK_GAP_MS:
            x, y = FIREWORKS[self._fired]
            confetti.sparks(x * bounds.w / 32, y * bounds.h / 32, FESTIVE, 24, 8, 1100)
            self._fired += 1
        self.animating = confetti.active
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas, Grid(0, canvas.bounds.bottom, 32))
