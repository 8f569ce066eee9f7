"""A closed well for the finder, on the coach's bit boards."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.advice import Advice, finish
from game.coach.well.bits import COLUMN, RIM, ROW, WALL, cleared, from_well, height, holes, to_cells
from game.coach.well.moves import route
from game.puzzles.well import Move, gaps_in, moves_from, way_in
from game.rules.classic import CLEAR_POINTS, WIDTH
from game.rules.closed import ClosedWell
from game.rules.twisted_well import GEM

NEVER = 1000


class State(NamedTuple):
    board: int
    hold: str
    queue: str
    """From the falling piece on."""
    reached: int
    gem_rows: tuple[int, ...]


class WellWays:
    def __init__(self, game: ClosedWell) -> None:
        assert game.goal
        self._measure, self._amount, _ = game.goal
        gems = tuple(y for y, row in enumerate(game.well) if GEM in row and self._measure == "gems")
        self.start = State(from_well(game.well), game.hold, game.unplayed, game.reached, gems)

    def _cells_needed(self, state: State) -> int:
        """Never too many, or a solution could be missed."""
        gaps, wanted = gaps_in(state.board), self._amount - state.reached
        if self._measure == "empty":
            cells = sum(gaps) - WIDTH * gaps.count(WIDTH)
            # Pieces come four cells at a time, so an odd number of further rows may be needed.
            return NEVER if cells % 2 or wanted > 1 else cells + cells % 4 * WIDTH // 2
        if self._measure == "gems":
            return sum(sorted([gaps[y] for y in state.gem_rows] + [NEVER])[:wanted])
        if self._measure == "fours" and (state.queue + state.hold).count("I") < wanted:
            return NEVER
        rows = {"fours": 4 * wanted, "score": -(-4 * wanted // CLEAR_POINTS[-1])}.get(self._measure, wanted)
        return sum(sorted(gaps)[:rows]) + WIDTH * max(0, rows - len(gaps))

    def _can_arrive(self, state: State, moves: int) -> bool:
        return self._cells_needed(state) <= 4 * min(moves, len(state.queue) + len(state.hold))

    def steps(self, state: State, moves_left: int) -> Iterator[tuple[Move, State | None]]:
        if not self._can_arrive(state, moves_left):
            return
        for move, hold, queue in moves_from(*state[:3]):
            board, rows = cleared(filled := state.board | move.placement)
            if board >= RIM:
                continue
            gems = _still_buried(state.gem_rows, filled) if rows else state.gem_rows
            gains = {
                "rows": rows,
                "empty": not board,
                "fours": rows == 4,
                "gems": len(state.gem_rows) - len(gems),
                "score": rows and CLEAR_POINTS[rows - 1],
            }
            after = State(
                board, hold if queue else "", queue or hold, state.reached + gains[self._measure], gems
            )
            if after.reached >= self._amount:
                yield move, None
            elif after.queue and self._can_arrive(after, moves_left - 1):
                yield move, after

    def distance(self, state: State) -> tuple[int, ...]:
        board = state.board
        edges = ((board ^ board >> 1) & ~(WALL | WALL >> 1)).bit_count()
        return self._cells_needed(state) + 4 * holes(board), edges + height(board)

    def advice(self, game: ClosedWell, move: Move) -> Advice:
        held, kind, placement = move
        board = from_well(game.well)
        commands = finish(route(board, game.entering(kind), placement))
        return Advice(("hold",) * held + commands, to_cells(placement), way_in(board, placement))


def _still_buried(gem_rows: tuple[int, ...], filled: int) -> tuple[int, ...]:
    full = filled + COLUMN & WALL
    return tuple(
        y - (full & (1 << ROW * y) - 1).bit_count() for y in gem_rows if not full >> ROW * y + WIDTH & 1
    )
