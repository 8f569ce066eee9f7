"""Classic for the solver, on the coach's bit boards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.advice import Advice, Thinking, finish
from game.coach.well.bits import COLUMN, ROW, WALL, cleared, from_well, height, holes, shadow, to_cells
from game.coach.well.evaluation import WEIGHTS, terms
from game.coach.well.moves import placements, route
from game.puzzles.solver import Step
from game.rules.classic import WIDTH, Classic
from game.rules.pieces import spawned
from game.rules.setup import Setup

_ONE_ROW = (1 << WIDTH) - 1


class State(NamedTuple):
    board: int
    hold: str
    queue: str
    """From the falling piece on."""
    rows: int


class Move(NamedTuple):
    held: bool
    kind: str
    placement: int


def way_in(board: int, placement: int) -> str:
    """`drop`; `tuck` under an overhang; or `spin` into a place that no slide or fall leads to."""
    if not placement & shadow(board):
        return "drop"
    solid = board | WALL
    to_the_left = not placement & COLUMN and not placement >> 1 & solid
    return "tuck" if to_the_left or not placement << 1 & solid or not placement << ROW & solid else "spin"


def gaps_in(board: int) -> list[int]:
    """Of each row, from the floor up."""
    return [WIDTH - (board >> ROW * y & _ONE_ROW).bit_count() for y in range(height(board))]


def moves_from(board: int, hold: str, queue: str) -> Iterator[tuple[Move, str, str]]:
    """Each with what is then held, and what is left of the queue."""
    options = [(False, queue[0], hold, queue[1:])]
    if (other := hold or queue[1:2]) not in ("", queue[0]):
        options.append((True, other, queue[0], queue[1 if hold else 2 :]))
    for held, kind, slot, rest in options:
        for placement in finish(placements(board, spawned(kind))):
            yield Move(held, kind, placement), slot, rest


class Well:
    def __init__(self, setup: Setup) -> None:
        assert setup.position and setup.goal
        self._queue, self._goal = "".join(setup.position.queue), setup.goal

    def state_of(self, game: Classic) -> State:
        queue = self._queue[game.pieces + bool(game.hold) :]
        return State(from_well(game.well), game.hold, queue, game.lines)

    def _all_steps(self, state: State) -> list[tuple[Move, State]]:
        steps = []
        for move, hold, queue in moves_from(*state[:3]):
            after, full = cleared(state.board | move.placement)
            steps.append((move, State(after, hold, queue, state.rows + full)))
        return steps

    def _solved(self, state: State) -> bool:
        return not state.board if self._goal.measure == "empty" else state.rows >= self._goal.at_least

    def _cells_needed(self, state: State) -> int:
        gaps = gaps_in(state.board)
        if self._goal.measure == "empty":
            # Pieces come four cells at a time, so an odd number of further rows may be needed.
            return sum(gaps) + sum(gaps) % 4 * WIDTH // 2
        rows = self._goal.at_least - state.rows
        return sum(sorted(gaps + [WIDTH] * rows)[:rows])

    def steps(self, state: State, moves_left: int) -> list[Step]:
        if self._cells_needed(state) > 4 * moves_left:
            return []
        return [
            Step(state, move, after, solved)
            for move, after in self._all_steps(state)
            if (solved := self._solved(after)) or self._cells_needed(after) <= 4 * (moves_left - 1)
        ]

    def choices(self, state: State) -> int:
        return len(self._all_steps(state))

    def greedy(self, state: State) -> Step:
        steps = (Step(state, move, after, self._solved(after)) for move, after in self._all_steps(state))
        return max(
            steps, key=lambda step: (step.solved, step.after.rows, sum(terms(step.after.board, WEIGHTS)))
        )

    def ideas(self, step: Step) -> set[str]:
        board, (held, _, placement) = step.before.board, step.move
        used = {
            "hold": held,
            "bury": holes(board | placement) > holes(board),
            "dig": holes(step.after.board) < holes(board | placement) <= holes(board),
            "empty": not step.after.board,
        }
        return {way_in(board, placement), *(idea for idea, is_used in used.items() if is_used)}

    def advice(self, step: Step) -> Thinking[Advice]:
        held, kind, placement = step.move
        commands = yield from route(step.before.board, spawned(kind), placement)
        return Advice(("hold",) * held + commands, to_cells(placement), way_in(step.before.board, placement))
