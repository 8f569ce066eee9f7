"""A beam search through the hold slot and the preview."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.advice import Thinking
from game.coach.well.bits import COLUMN, RIM, ROW, WALL, cleared, from_well, height
from game.coach.well.evaluation import WEIGHTS, Weights, terms
from game.coach.well.moves import placements
from game.rules.classic import Classic
from game.rules.pieces import Piece, spawned

BEAM = (5, 4)
"""How many lines of play go on to each further piece."""
DECIDED = 1_000_000
"""The worth of finishing a race, and the cost of losing."""
HOLD_COST = 5
"""Keeps the coach from holding when it makes no difference."""
BOARDS_PER_PAUSE = 12


class Position(NamedTuple):
    """All that the player can see."""

    board: int
    piece: Piece
    hold: str
    can_hold: bool
    upcoming: str
    rows_to_go: int = 0
    """In a race; otherwise 0."""
    walls: int = 0
    """Of a narrow well, all the way up. The board holds them only as far as its top."""

    @classmethod
    def of(cls, game: Classic) -> Position:
        walls = COLUMN * from_well([game.blank_row]) if game.twists.narrow else 0
        pieces = game.piece, game.hold, game.can_hold, game.upcoming
        return cls(from_well(game.well), *pieces, game.rows_to_go, walls)

    def piece_after(self, held: bool) -> Piece:
        return spawned(self.hold or self.upcoming[0]) if held else self.piece


class Move(NamedTuple):
    held: bool
    placement: int

    @property
    def action(self) -> str:
        return "hold" if self.held else "drop"


class Option(NamedTuple):
    """A move and what it does at once."""

    move: Move
    board: int
    rows: int


class Plan(NamedTuple):
    value: int
    choice: Option
    options: list[Option]
    """Every move that was open, the most tempting first."""


Line = tuple[int, int, int, str, str, int, tuple[bool, int]]
"""Value, rewards so far, board, held piece, pieces to come, the search's own count, and the first move."""


def best_plan(
    position: Position, only: Move | None = None, weights: Weights = WEIGHTS, beam: Sequence[int] = BEAM
) -> Thinking[Plan]:
    """The best move; or, given `only`, the best that can be made of that one."""
    return Stacking(position, weights).plan(only, beam)


class Search:
    """A subclass says what a placement is worth. A search makes one plan at a time."""

    count_at_start = 0
    may_hold = True

    def __init__(self, position: Position) -> None:
        self.position = position
        self._found: dict[tuple[int, str], Line] = {}

    def settle(self, board: int, spot: int, kind: str, count: int) -> tuple[int, int, int]:
        """The board after a lock, the reward for it, and the count."""
        raise NotImplementedError

    def worth(self, board: int, hold: str, queue: str, count: int) -> int:
        raise NotImplementedError

    def is_won(self, count: int) -> bool:
        return False

    def promising(self, board: int, spots: list[int]) -> list[int]:
        """The placements worth trying for a piece of the preview."""
        return spots

    def plan(self, only: Move | None = None, beam: Sequence[int] = BEAM) -> Thinking[Plan]:
        lines = yield from self._first(only)
        start = self.position.board | self.position.walls
        options = [
            Option(Move(*line[6]), line[2], ((start | line[6][1]) + COLUMN & WALL).bit_count())
            for line in lines
        ]
        for width in beam:
            yield
            lines = yield from self._deeper(lines[:width])
        best = lines[0]
        return Plan(best[0], next(option for option in options if option.move == best[6]), options)

    def _first(self, only: Move | None) -> Thinking[list[Line]]:
        board, piece, hold, can_hold, upcoming, _, walls = self.position
        for held in (only.held,) if only else (False, True) if can_hold and self.may_hold else (False,):
            falling = self.position.piece_after(held)
            spots = [only.placement] if only else (yield from placements(board | walls, falling))
            slot, queue = (piece.kind, upcoming if hold else upcoming[1:]) if held else (hold, upcoming)
            line = (0, -HOLD_COST * held, board, slot, queue, self.count_at_start, (held, 0))
            yield from self._place(line, falling.kind, spots)
        return self._ranked()

    def _deeper(self, lines: list[Line]) -> Thinking[list[Line]]:
        for line in lines:
            value, gain, board, hold, queue, count, move = line
            if board >= RIM or self.is_won(count):
                # Scaled, so that sooner is better for a finish and worse for a loss.
                self._found[board, hold] = (value * 2, gain, board, hold, queue, count, move)
                continue
            # Boards along the way count a little, so that a line does not lean on a later repair.
            gain += (value - gain) // 4
            choices = [(queue[0], hold, queue[1:])]
            if hold != queue[0] and self.may_hold:
                choices.append((hold, queue[0], queue[1:]) if hold else (queue[1], queue[0], queue[2:]))
            for kind, slot, rest in choices:
                spots = self.promising(
                    board, (yield from placements(board | self.position.walls, spawned(kind)))
                )
                yield from self._place((0, gain, board, slot, rest, count, move), kind, spots)
        return self._ranked()

    def _place(self, line: Line, kind: str, spots: list[int]) -> Thinking[None]:
        _, gain_before, start, hold, queue, count_before, move = line
        found, walls = self._found, self.position.walls
        for index, spot in enumerate(spots):
            if not index % BOARDS_PER_PAUSE:
                yield
            under = start | walls & (1 << height(spot) * ROW) - 1 if walls else start
            board, reward, count = self.settle(under, spot, kind, count_before)
            gain = gain_before + reward
            value = gain + self.worth(board, hold, queue, count)
            if self.is_won(count):
                value += DECIDED
            elif board >= RIM:
                value -= DECIDED
            key = (board, hold)
            if key not in found or found[key][0] < value:
                found[key] = (value, gain, board, hold, queue, count, move if move[1] else (move[0], spot))
        yield

    def _ranked(self) -> list[Line]:
        found, self._found = self._found, {}
        return sorted(found.values(), key=lambda line: -line[0])


class Stacking(Search):
    """For points, or for rows in a race. It counts the rows cleared."""

    def __init__(self, position: Position, weights: Weights = WEIGHTS) -> None:
        super().__init__(position)
        self._weights = weights
        self._goal = position.rows_to_go or DECIDED
        burn, four = weights.burnt_row, weights.four_rows
        if position.rows_to_go:
            # A race counts rows, however they go.
            burn, four = -weights.ready_row, 4 * weights.ready_row
        self._rewards = (0, -burn, -2 * burn, -3 * burn, four)

    def settle(self, board: int, spot: int, kind: str, count: int) -> tuple[int, int, int]:
        board |= spot
        if not board + COLUMN & WALL:
            return board, 0, count
        board, rows = cleared(board)
        return board, self._rewards[rows], count + rows

    def worth(self, board: int, hold: str, queue: str, count: int) -> int:
        return sum(terms(board, self._weights)) + (self._weights.saved_i if hold == "I" else 0)

    def is_won(self, count: int) -> bool:
        return count >= self._goal
