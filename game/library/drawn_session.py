"""A session at a puzzle that a player has drawn. A solution becomes its proof."""

from __future__ import annotations

from game.library.library import Library
from game.library.puzzle_session import PuzzleSession
from game.library.workbench import Workbench
from game.puzzles.drawn import DrawnAttempt, puzzle_of
from game.work import Stopwatch


class DrawnSession(PuzzleSession):
    def __init__(self, bench: Workbench, library: Library, stopwatch: Stopwatch, now: int) -> None:
        self._bench, self.is_own = bench, bench.kept.origin == "own"
        puzzle = puzzle_of(bench.draft)
        puzzle = puzzle._replace(id="own") if self.is_own else puzzle
        super().__init__(DrawnAttempt(puzzle, stopwatch), library.filing, library.puzzles, now)
        if bench.kept.origin == "received" and bench.draft.solution:
            self.stars = library.puzzles.drawn_stars(puzzle.id)

    def _file_stars(self) -> None:
        bench = self._bench
        if not self.is_own:
            self._results.add_drawn_stars(self.puzzle.id, self.stars)
        if bench.kept.origin != "answer":
            bench.keep(bench.draft.solved_by(self.run.record, self.attempt.moves))

    def save(self) -> None:
        """A maker's own tries start afresh."""
        if not self.is_own:
            super().save()
