"""A puzzle of the book, or of a day."""

from __future__ import annotations

from functools import partial

from game.audio.feedback import Feedback
from game.board.hud import Note
from game.daily import date_label
from game.host.protocol import Host
from game.language import sentences, tr
from game.library.address import PuzzleRequest
from game.library.library import Library
from game.library.puzzle_session import PuzzleSession
from game.modes import MODES, family_of
from game.puzzles import book
from game.puzzles.attempt import Attempt
from game.puzzles.dated import Dated
from game.puzzles.puzzle import Puzzle
from game.screens.destinations import Go
from game.screens.parts import puzzle_words as wording
from game.screens.parts.puzzle_screen import PuzzleScreen
from game.screens.parts.rule_card import RuleCard
from game.ui.dialog import Answer, Query
from game.ui.window import Window


class Solving(PuzzleScreen):
    def __init__(
        self,
        window: Window,
        go: Go,
        library: Library,
        feedback: Feedback,
        host: Host,
        puzzle: Puzzle,
        to_beat: tuple[int, int] | None,
    ) -> None:
        self._library, self._to_beat, self._address = library, to_beat, ""
        session = PuzzleSession(Attempt(puzzle), library.filing, library.puzzles, window.now)
        self._dated = session.dated
        super().__init__(window, go, library.settings, feedback, host, session)

    def heading(self) -> str:
        return wording.title_of_puzzle(self._puzzle, self._dated)

    def idea(self) -> Note | None:
        """The daily puzzle's is for the player to find."""
        if self._dated and not self._dated.is_easy:
            return None
        return Note(partial(tr, wording.idea_of(self._puzzle, self._dated)))

    def rule_card(self) -> RuleCard | None:
        """Before each try at a day's puzzle, until its game has been played or such a goal reached."""
        library, puzzle, session = self._library, self._puzzle, self._session
        family = family_of(puzzle.setup)
        played = (
            library.stats.has_played(name) for name, mode in MODES.items() if mode.family.tips == family.tips
        )
        if (
            not self._dated
            or self._attempt.moves
            or any(played)
            or library.puzzles.has_met(session.goal_name)
        ):
            return None
        return RuleCard(puzzle.setup.mode, puzzle.goal.measure, wording.idea_of(puzzle, self._dated))

    def target(self) -> str:
        return tr("Beat {result}", result=wording.result(*self._to_beat)) if self._to_beat else ""

    def keep_address(self) -> None:
        if not self._to_beat and self._address != (address := f"?puzzle={self._session.lasting_id}"):
            self._address = address
            self._host.change_address(address)

    def result(self, message: str = "") -> Query:
        answers = [Answer("again", tr("Again"), self._start_over), Answer("close", tr("Done"), self.back)]
        if dated := self._dated:
            message = sentences(message, self._daily_standing(dated))
            answers.insert(0, Answer("copy", tr("Copy"), partial(self._share, dated, True), stays=True))
            answers.insert(0, Answer("share", tr("Share"), partial(self._share, dated), stays=True))
        elif following := book.after(self._puzzle.id):
            answers.insert(0, Answer("next", tr("Next puzzle"), partial(self._go, PuzzleRequest(following))))
        else:
            answers.reverse()
        answers[-1:-1] = self.to_the_maker()
        return Query(tr("Solved!"), message, answers, self.back)

    def _daily_standing(self, dated: Dated) -> str:
        stars, tries, _ = self._library.puzzles.daily(*dated)
        standing = tr("Your result for the day is {result}.", result=wording.result(stars, tries))
        standing = f"{date_label(dated.day)} · {standing}"
        if self._to_beat and (stars, -tries) >= (self._to_beat[0], -self._to_beat[1]):
            return sentences(
                standing, tr("A tie!") if (stars, tries) == self._to_beat else tr("You beat theirs!")
            )
        theirs = tr("Theirs is {result}.", result=wording.result(*self._to_beat)) if self._to_beat else ""
        return sentences(standing, theirs)

    def _share(self, dated: Dated, copy: bool = False) -> None:
        result, streak = self._library.puzzles.daily(*dated), self._library.stats.streak()
        text = wording.share_text(self._host.site, dated, result, streak)
        self._host.copy(text, tr("Copied. Paste it to a friend.")) if copy else self._host.share_text(text)
