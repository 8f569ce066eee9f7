"""A try at a drawn puzzle: the maker's own, or one that a friend has sent."""

from __future__ import annotations

from functools import partial

from game.audio.feedback import Feedback
from game.drafts.link import LONGEST_SOLUTION, to_fragment
from game.language import full_stop, sentences, tr
from game.library.drawn_session import DrawnSession
from game.library.workbench import Workbench
from game.puzzles.drawn import checked
from game.screens.maker import wording
from game.screens.maker.studio import Studio
from game.screens.parts.puzzle_screen import PuzzleScreen
from game.ui.dialog import Answer, Query


class Trying(PuzzleScreen):
    def __init__(self, studio: Studio, feedback: Feedback, bench: Workbench) -> None:
        self._studio, self._bench, self._is_own = studio, bench, bench.kept.origin == "own"
        window, host, library = studio.window, studio.host, studio.library
        session = DrawnSession(bench, library, host.stopwatch, window.now)
        super().__init__(window, studio.go, library.settings, feedback, host, session)

    def heading(self) -> str:
        return self._bench.draft.title or (tr("Your puzzle") if self._is_own else tr("A friend's puzzle"))

    def to_the_maker(self) -> list[Answer]:
        copy = partial(self._studio.edit, self._bench.draft.unproved())
        return [] if self._is_own else [Answer("maker", tr("Edit"), copy)]

    def result(self, message: str = "") -> Query:
        onward = Answer("send-back", tr("Send back"), self._send_back, stays=True)
        if self._is_own:
            message, onward = (
                sentences(message, tr("Your solution proves it.")),
                Answer("send", tr("Send"), self._send),
            )
        again, close = Answer("again", tr("Again"), self._start_over), Answer("close", tr("Done"), self.back)
        return Query(tr("Solved!"), message, [onward, again, *self.to_the_maker(), close], self.back)

    def _send(self) -> None:
        self.back()
        self._studio.send(self._bench)

    def _send_back(self) -> None:
        """The try that has just ended, or else the one that was kept."""
        solution = (
            self.run.record.text() if self._attempt.standing == "solved" else self._bench.draft.solution
        )
        if len(solution) > LONGEST_SOLUTION:
            self.window.say(tr("This try has too many presses for a link. Solve it again."))
            return
        draft = checked(self._bench.draft.unproved()._replace(solution=solution))
        words = sentences(draft.title, full_stop(wording.solved_in(draft.par)))
        self._host.share_link(f"{self._host.site}#{to_fragment(draft)}", words)
