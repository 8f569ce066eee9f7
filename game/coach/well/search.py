"""A beam search through the hold slot and the preview."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.advice import Thinking
from game.coach.well.bits import COLUMN, RIM, WALL, cleared, from_well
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

    @classmethod
    def of(cls, game: Classic) -> Position:
        rows_to_go = max(0, game.row_goal - game.lines)
        return cls(from_well(game.well), game.piece, game.hold, game.can_hold, game.upcoming, rows_to_go)

    def piece_after(self, held: bool) -> Piece:
        return spawned(self.hold or self.upcoming[0]) if held else self.piece


class Move(NamedTuple):
    held: bool
    placement: int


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


_Line = tuple[int, int, int, str, str, int, tuple[bool, int]]
"""Value, rewards so far, board, held piece, pieces to come, rows cleared and the first move."""


def best_plan(
    position: Position, only: Move | None = None, weights: Weights = WEIGHTS, beam: Sequence[int] = BEAM
) -> Thinking[Plan]:
    """The best move; or, given `only`, the best that can be made of that one."""
    search = _Search(position, weights)
    lines = yield from search.first(only)
    options = [Option(Move(*line[6]), line[2], line[5]) for line in lines]
    for width in beam:
        yield
        lines = yield from search.deeper(lines[:width])
    best = lines[0]
    return Plan(best[0], next(option for option in options if option.move == best[6]), options)


class _Search:
    def __init__(self, position: Position, weights: Weights) -> None:
        self._position = position
        self._weights = weights
        self._goal = position.rows_to_go or DECIDED
        burn, four = weights.burnt_row, weights.four_rows
        if position.rows_to_go:
            # A race counts rows, however they go.
            burn, four = -weights.ready_row, 4 * weights.ready_row
        self._rewards = (0, -burn, -2 * burn, -3 * burn, four)
        self._found: dict[tuple[int, str], _Line] = {}

    def first(self, only: Move | None) -> Thinking[list[_Line]]:
        board, piece, hold, can_hold, upcoming, _ = self._position
        for held in (only.held,) if only else (False, True) if can_hold else (False,):
            spots = (
                [only.placement] if only else (yield from placements(board, self._position.piece_after(held)))
            )
            slot, queue = (piece.kind, upcoming if hold else upcoming[1:]) if held else (hold, upcoming)
            yield from self._place((0, -HOLD_COST * held, board, slot, queue, 0, (held, 0)), spots)
        return self._ranked()

    def deeper(self, lines: list[_Line]) -> Thinking[list[_Line]]:
        for line in lines:
            value, gain, board, hold, queue, rows, move = line
            if board >= RIM or rows >= self._goal:
                # Scaled, so that sooner is better for a finish and worse for a loss.
                self._found[board, hold] = (value * 2, gain, board, hold, queue, rows, move)
                continue
            # Boards along the way count a little, so that a line does not lean on a later repair.
            gain += (value - gain) // 4
            choices = [(queue[0], hold, queue[1:])]
            if hold != queue[0]:
                choices.append((hold, queue[0], queue[1:]) if hold else (queue[1], queue[0], queue[2:]))
            for kind, slot, rest in choices:
                spots = yield from placements(board, spawned(kind))
                yield from self._place((0, gain, board, slot, rest, rows, move), spots)
        return self._ranked()

    def _place(self, line: _Line, spots: list[int]) -> Thinking[None]:
        _, gain_before, start, hold, queue, rows_before, move = line
        weights, found = self._weights, self._found
        saved = weights.saved_i if hold == "I" else 0
        for count, spot in enumerate(spots):
            if not count % BOARDS_PER_PAUSE:
                yield
            board, gain, rows = start | spot, gain_before, rows_before
            if board + COLUMN & WALL:
                board, full = cleared(board)
                gain += self._rewards[full]
                rows += full
            value = gain + saved + sum(terms(board, weights))
            if rows >= self._goal:
                value += DECIDED
            elif board >= RIM:
                value -= DECIDED
            key = (board, hold)
            if key not in found or found[key][0] < value:
                found[key] = (value, gain, board, hold, queue, rows, move if move[1] else (move[0], spot))
        yield

    def _ranked(self) -> list[_Line]:
        found, self._found = self._found, {}
        return sorted(found.values(), key=lambda line: -line[0])
