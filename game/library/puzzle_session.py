"""A session at a puzzle, which ends in stars and not in the history."""

from __future__ import annotations

from game.kinds import PUZZLE
from game.library.filing import Filing
from game.library.puzzle_results import PuzzleResults
from game.library.session import Session
from game.puzzles.attempt import Attempt, ends_a_move, played_setup, stars_for
from game.puzzles.dated import Dated
from game.rules.engine import Event
from game.run import Run

_TRY_COUNTED = "try_counted"


class PuzzleSession(Session):
    def __init__(self, attempt: Attempt, filing: Filing, results: PuzzleResults, now: int) -> None:
        self.puzzle, self._results = puzzle, _ = attempt.puzzle, results
        dated = self.dated = Dated.named(puzzle.id)
        self.goal_name = f"{puzzle.setup.mode}-{puzzle.goal.measure}"
        self.attempt = attempt
        self.stars = results.daily(*dated).stars if dated else 0
        self.hinted = False
        """Whether a hint has cost the latest solution a star."""
        self._in_time = dated is not None and dated.day >= results.calendar.today()
        """Judged now, so that midnight cannot take the streak from a puzzle under way."""
        self._is_todays = dated is not None and dated.day == results.calendar.today()
        fresh = self._fresh_run()
        waiting = filing.load(fresh)
        fits = waiting and waiting.setup == fresh.setup and self.attempt.can_follow(waiting.record)
        super().__init__(waiting if waiting and fits else fresh, filing, now)

    def _fresh_run(self) -> Run:
        return Run(played_setup(self.puzzle), PUZZLE, id=self.puzzle.id)

    @property
    def lasting_id(self) -> str:
        """For a reload. Today's puzzle gives way to tomorrow's, unless a try is under way."""
        under_way = self.attempt.moves and self.attempt.standing != "solved"
        return self.dated.series if self.dated and self._is_todays and not under_way else self.puzzle.id

    def _open(self, now: int) -> None:
        super()._open(now)
        moves = self.attempt.moves
        self.attempt.follow(self.run.record)
        self.loop.frozen = bool(self.attempt.standing)
        # Taking back half a move begins no new try.
        if self.attempt.moves < moves:
            self.run.notes.pop(_TRY_COUNTED, None)

    def _notice(self, event: Event) -> None:
        super()._notice(event)
        if not ends_a_move(self.run.game, event):
            return
        self.attempt.follow(self.run.record)
        self.loop.frozen = bool(self.attempt.standing)
        if self.dated and _TRY_COUNTED not in self.run.notes:
            self.run.notes[_TRY_COUNTED] = 1
            self._results.add_try(*self.dated)
        if self.attempt.standing == "solved":
            self._keep_stars()

    def _keep_stars(self) -> None:
        """At once, since the player may leave before the last cascade has been shown."""
        results, dated = self._results, self.dated
        so_far = results.daily(*dated) if dated else None
        self.hinted = self.run.assisted or bool(so_far and so_far.hinted and not so_far.stars)
        self.stars = stars_for(self.puzzle, self.attempt.moves, self.hinted)
        self._file_stars()
        results.note_solved(self.goal_name)
        self._filing.finish(self.run)

    def _file_stars(self) -> None:
        if self.dated:
            self._results.add_solution(self.dated.day, self.stars, self._in_time, self.dated.series)
        else:
            self._results.add_stars(self.puzzle.id, self.stars)

    def update(self) -> None:
        if self._unsaved:
            self.save()

    def save(self) -> None:
        """A try that has failed waits too, for its undo."""
        self._unsaved = False
        if len(self.run.record) or self.run.assisted:
            self._filing.save(self.run)
        else:
            self._filing.forget(self.run)

    def start_over(self) -> None:
        """A hint still counts, unless the puzzle has been solved since."""
        if self.run.filed:
            self._begin(self._fresh_run(), self.loop.clock)
        else:
            self.rewind(self.run.start)

    def take_hint(self) -> None:
        # The piece may have been held or lowered past the place, and a turn may have been skipped.
        self.rewind(self.attempt.last_move)
        self.run.assisted = True
        if self.dated:
            self._results.add_hint(*self.dated)
        self.save()
