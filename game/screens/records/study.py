"""A mistake as a puzzle: the position as it was, with no clock, and the move to improve on."""

from __future__ import annotations

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.hud import Note
from game.coach.advice import Advice
from game.coach.review import Verdict
from game.language import later, tr
from game.play.loop import GameLoop
from game.screens.destinations import Compare, Go
from game.screens.parts.exercise import Exercise
from game.screens.reviewed import Reviewed
from game.settings import Settings
from game.ui.widgets import Button, Widget
from game.ui.window import Window

GOOD_ENOUGH = 3
"""A move that costs this many times less than the one played counts as better."""


class StudyScreen(Exercise):
    name = "study"

    def __init__(
        self, window: Window, go: Go, settings: Settings, feedback: Feedback, reviewed: Reviewed, number: int
    ) -> None:
        self._go, self._reviewed, self._number = go, reviewed, number
        self._mistake = reviewed.mistake(number)
        super().__init__(window, settings, feedback, GameLoop(reviewed.run_at(number), window.now))
        self._ask(later("Your move is in red. {fault}. Find a better one."), self._mistake.played)

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        self.keep_previews_beside()
        self._reviewed.point_out(self.view, self._number, self._mistake.played)

    def _ask(self, task: str, poor_move: Advice) -> None:
        self.note = Note(lambda: tr(task, fault=self._reviewed.family.explain(poor_move)))
        self.window.announce(self.note.text)

    def tools(self) -> list[Button]:
        return [
            Button("leave", tr("Back to the review"), self.back, "back", "icon"),
            Button("hint", tr("Show the better move"), self._reveal, "hint", "icon"),
            Button("undo", tr("Undo"), self._undo, "undo", "icon"),
        ]

    def build(self) -> list[Widget]:
        total = len(self._reviewed.review.mistakes)
        self.title = tr("Mistake {number} of {total}", number=self._number, total=total)
        return super().build()

    def details(self) -> dict[str, object]:
        return super().details() | {"mistake": self._number}

    def judge(self) -> None:
        before = self._reviewed.game_at(self._number)
        work = self._reviewed.family.coach().judge(before, self.run.game, self.events)
        assert work
        self.view.outline = None
        self.work_on(work, self._judged)

    def _judged(self, verdict: Verdict) -> None:
        if verdict.mistake is None or GOOD_ENOUGH * verdict.mistake[2] < self._mistake.cost:
            self.feedback.give(Cue("level"))
            self._go(Compare(self._reviewed, self._number, found=True))
            return
        self.feedback.give(Cue("refuse"))
        self.window.stale.screen_changed(self.reach(), self.window.now)
        self._ask(later("Not yet. {fault}. Try another move."), verdict.mistake[0])
        self._start_over()

    def _undo(self) -> None:
        if not self.loop.frozen:
            self._start_over()
            self.window.announce(self.narrator.tell_piece(self.run.game.player))

    def _start_over(self) -> None:
        self.load(GameLoop(self._reviewed.run_at(self._number), self.window.now))
        self.refresh()

    def _reveal(self) -> None:
        self._go(Compare(self._reviewed, self._number))
