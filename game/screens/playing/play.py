"""A game being played for keeps: its figures, its saving, hints, undo and its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.board.hud import Hud, Note
from game.board.view import Outline
from game.graphics.canvas import Canvas
from game.modes import family_of, title_of
from game.play.job import PLAY_BUDGET_MS, Job
from game.rules.engine import Event
from game.run import Run
from game.saves import Outcome
from game.screens import routes
from game.screens.parts.first_tips import first_tips
from game.screens.parts.game_screen import GameScreen, game_details
from game.text import words
from game.ui.shell import Shell
from game.ui.widgets import Button, Widget

if TYPE_CHECKING:
    from game.coach.advice import Advice

Moment = tuple[dict[str, object], int]
"""A snapshot, and how many moves led to it."""
MOST_UNDOS = 200
DECISIONS = ("lock", "timeout", "skip", "cascade")
"""Events after which the player faces a new choice."""


class Play(GameScreen):
    name = "playing"

    def __init__(self, shell: Shell, run: Run, moments: list[Moment] | None = None) -> None:
        super().__init__(shell, run)
        self.title = title_of(run.setup, run.kind)
        self._moments = moments or [(run.game.snapshot(), len(run.record))]
        self._outcome: Outcome | None = None
        self._unsaved = False
        self._seen: object = None
        self._is_first = not run.game.board_rows() and not shell.saves.totals(run.setup.mode).games

    def load(self, run: Run) -> None:
        super().load(run)
        self.session.listeners.append(self._notice)
        self._thinking: Job[Advice] | None = None
        self.note = None

    def tools(self) -> list[Button]:
        actions = [("pause", self.back), ("hint", self._ask_for_hint)]
        actions += [("undo", self._undo)] if self.run.kind == "practice" else []
        return [Button(name, name.title(), action, name, "icon") for name, action in actions]

    def refresh(self) -> None:
        self._best = self.shell.saves.best(self.run.setup)
        super().refresh()

    def build(self) -> list[Widget]:
        widgets = super().build()
        self._hud = Hud(self.layout.stats, len(self.view.stats()))
        if self._is_first:
            widgets += first_tips(
                family_of(self.run.setup), self.shell.settings, self.layout.board, self._learn
            )
        return widgets

    def _learn(self) -> None:
        self.back()
        routes.tutorial(self.shell)

    def _best_so_far(self) -> int | None:
        run = self.run
        result = run.setup.result(run.game)
        return result if run.ranked and result and run.setup.beats(result, self._best) else self._best

    def _caption(self) -> str:
        run = self.run
        if run.assisted:
            return "Practice" if run.kind == "practice" else "Assisted: no best"
        if run.kind == "shared":
            return f"Beat {words.result(run.setup, run.target)}"
        # The rules' score runs ahead of a cascade that is still being shown.
        best = self._best if run.setup.rules.timed else max(self._best or 0, self.view.score)
        return f"Best {words.result(run.setup, best)}"

    def details(self) -> dict[str, object]:
        outline = self.view.outline
        hint = {"cells": outline.cells, "reason": self.note.text} if outline and self.note else None
        return game_details(self.run, self.view, self._best_so_far()) | {"hint": hint}

    def _notice(self, event: Event) -> None:
        outline = self.view.outline
        if event.name == "hold" and not (outline and outline.command == "hold"):
            # The hint was for the piece that has just been put away.
            self._thinking = self.note = self.view.outline = None
        if event.name not in DECISIONS:
            return
        self._unsaved = True
        self._thinking = self.note = self.view.outline = None
        if self._is_first:
            self._is_first = False
            self.refresh()
        if self.run.kind == "practice" and not self.run.game.over:
            moment = self.run.game.snapshot(), len(self.run.record)
            if moment != self._moments[-1]:
                self._moments = [*self._moments[1 - MOST_UNDOS :], moment]

    def _undo(self) -> None:
        if self._outcome:
            return
        if len(self._moments) > 1:
            self._moments.pop()
        self.run.rewind(*self._moments[-1])
        self.load(self.run)
        self._unsaved = True
        self.refresh()

    def _ask_for_hint(self) -> None:
        if self.run.game.over:
            return
        self.run.assisted = self._unsaved = True
        self._seen = self._look()
        self._thinking = Job(family_of(self.run.setup).coach().advise(self.run.game), self._show_hint)

    def _show_hint(self, advice: Advice) -> None:
        self.view.outline = Outline(advice.cells, advice.commands[0])
        self.note = Note(words.sentence(advice.reason))
        self.shell.host.announce(f"Hint: {self.note.text}")

    def save(self) -> None:
        shell, self._unsaved = self.shell, False
        if self.run.game.over:
            self._outcome = self._outcome or shell.saves.finish(self.run, shell.host.unix_ms())
        else:
            self.run.shown_ms = self.view.shown_ms
            shell.saves.save_run(self.run, shell.host.unix_ms())

    def _look(self) -> object:
        return self.run.game.piece_cells(), dict(self.input.pressed)

    def _has_moved(self) -> bool:
        """While the coach thinks, only movement is drawn, so that a slow GPU does not hold it up."""
        before, self._seen = self._seen, self._look()
        return self._seen != before or self.view.busy or self.view.effects.active

    def update(self, now: int) -> bool:
        super().update(now)
        if self._unsaved or self.run.game.over:
            self.save()
        if self._thinking and not self._thinking.finished and not self.run.game.over:
            self._thinking.run(PLAY_BUDGET_MS)
            return self._thinking.finished or self._has_moved()
        if self._outcome and not self.view.busy:
            from game.screens.playing.end import End

            self.shell.show(End(self.shell, self.run, self.view, self._outcome, self._moments))
        return True

    def back(self) -> None:
        from game.screens.playing.pause import Pause

        self.session.sync(self.shell.now)
        self.save()
        if not self.run.game.over:
            self.shell.open(Pause(self.shell, self))

    def suspend(self) -> None:
        self.interrupt()
        self.back()

    def draw(self, canvas: Canvas) -> None:
        layout = self.layout
        apart = layout.stats.y > layout.note.bottom
        if apart or not self.note:
            self._hud.draw(canvas, self.view.stats(), self._caption())
        if apart and not self.note:
            canvas.text(self.title, layout.note, 20, canvas.theme.muted, face="display")
        super().draw(canvas)
