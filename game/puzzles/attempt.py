"""Judges a try at a puzzle from its record: the moves so far, how it stands, and the next hint."""

from __future__ import annotations

from typing import Literal

from game.coach.advice import Advice, Thinking
from game.errors import BadInput
from game.puzzles.proof import model_of
from game.puzzles.puzzle import Puzzle
from game.puzzles.solver import Solver, TooLarge
from game.rules.classic import VISIBLE_ROWS
from game.rules.engine import Event, Game
from game.rules.playback import Playback
from game.rules.record import Record
from game.rules.setup import Setup
from game.run import Moment

WELL_ROWS = 14
"""How much of Classic's well a puzzle shows. Above the stack, being lower changes nothing for a piece."""
HIGHEST_STACK = WELL_ROWS - 3

Standing = Literal["", "solved", "out-of-moves", "too-high"]


def played_setup(puzzle: Puzzle) -> Setup:
    if puzzle.setup.twists.closed:
        return puzzle.setup
    return puzzle.setup._replace(position=puzzle.position._replace(well_rows=WELL_ROWS))


def ends_a_move(game: Game, event: Event) -> bool:
    return event.name == "cascade" or (event.name in ("lock", "timeout") and game.cascade is None)


def stars_for(puzzle: Puzzle, moves: int, hinted: bool) -> int:
    """One for solving it, one for par, and one for taking no hint."""
    return 1 + (moves <= (puzzle.par or moves)) + (not hinted)


class Attempt:
    gave_up = False
    """Whether the latest hint failed for want of time, and not because there is no way."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._model = model_of(puzzle.setup, every_sweep=False)
        self._solver = Solver(self._model)
        well = VISIBLE_ROWS if puzzle.setup.twists.closed else HIGHEST_STACK
        self._highest = puzzle.setup.option if puzzle.setup.mode == "tumble" else well
        self.follow(Record(played_setup(puzzle)))

    def follow(self, record: Record) -> None:
        playback = Playback(record)
        game = playback.game
        self.moves, self.last_move = 0, Moment(game.snapshot(), 0)
        self.reached = self._progress(game)
        """The nearest that this line has come to the goal's amount."""
        while playback.step(0):
            if any(ends_a_move(game, event) for event in game.take_events()):
                self.moves, self.last_move = self.moves + 1, Moment(game.snapshot(), playback.move_count)
                self.reached = max(self.reached, self._progress(game))
        self.standing: Standing = "out-of-moves" if self.moves >= self.puzzle.limit or game.over else ""
        if len(game.board_rows()) > self._highest:
            self.standing = "too-high"
        elif record.setup.solved(game):
            self.standing = "solved"

    def _progress(self, game: Game) -> int:
        return game.reached if game.goal else game.measure(self.puzzle.goal.measure)

    def can_follow(self, record: Record) -> bool:
        try:
            self.follow(record)
        except BadInput:
            return False
        return record.complete and self.standing != "solved"

    def coming(self, game: Game) -> tuple[str, ...]:
        """The pieces after the falling one that a try could still use."""
        return game.still_to_come(self.puzzle.position.queue, self.puzzle.limit - self.moves)

    def hint(self) -> Thinking[Advice | None]:
        """The first move of a shortest solution from the last move on; None if there is none any more."""
        state = self._model.state_of(self.puzzle.setup.restore(self.last_move.snapshot))
        try:
            lines = yield from self._solver.shortest(state, self.puzzle.limit - self.moves)
        except TooLarge:
            lines = []
        if not lines:
            return None
        plainest = min(lines, key=lambda line: len(self._model.ideas(line[0])))
        return (yield from self._model.advice(plainest[0]))
