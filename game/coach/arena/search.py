"""A beam search over the drops, turns and taps that the visible pieces allow."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.advice import Thinking, entry_for
from game.coach.arena.bits import BOMBS, code, from_board, heights, turned
from game.coach.arena.evaluation import Weights, worth
from game.coach.arena.forecast import Forecast
from game.coach.arena.scoring import SCORINGS, Scoring
from game.rules.bricks import Board
from game.rules.cascade import tap_command
from game.rules.lattice import CELL, ROW, cells_of, to_cell
from game.rules.tumble import Tumble

BEAM = (4, 4, 4)
"""How many lines of play go on to each further decision."""
TAPPED_LINES = 2
"""How many of the best taps are followed up."""
LOST = 1_000_000

Bricks = tuple[tuple[int, int, int], ...]
"""A piece: `y`, `x` and code for each brick, lowest first."""


def _bricks(piece: Board, lift: int = 0) -> Bricks:
    return tuple(sorted([(y + lift, x, code(brick)) for (x, y), brick in piece.items()]))


class Position(NamedTuple):
    """All that the player can see. In the rotate step there is no piece."""

    size: int
    board: int
    streak: int
    piece: Bricks
    upcoming: Bricks
    scoring: Scoring
    can_tap: bool
    answers: tuple[tuple[str, ...], ...]
    """What the rotate step takes, by the number of drops from here."""

    @classmethod
    def of(cls, game: Tumble) -> Position:
        pieces = _bricks(game.piece), _bricks(game.upcoming, game.size)
        answers = tuple(map(game.answers_after, range(game.pieces, game.pieces + 3)))
        scoring = entry_for(game, SCORINGS)
        return cls(game.size, from_board(game.board), game.streak, *pieces, scoring, game.can_tap, answers)


class Move(NamedTuple):
    action: str
    """`drop`, `tap`, `skip`, `cw` or `ccw`."""
    where: int = 0
    """For a drop, the columns to slide rightwards; for a tap, the bomb's cell."""

    def commands(self) -> tuple[str, ...]:
        if self.action == "tap":
            return (tap_command(to_cell(self.where)),)
        return ("right" if self.where > 0 else "left",) * abs(self.where) + (self.action,)


class Line(NamedTuple):
    """A line of play: its moves with what each does, and where it stands."""

    value: int
    points: int
    board: int
    streak: int
    steps: tuple[tuple[Move, Forecast], ...]

    @property
    def move(self) -> Move:
        return self.steps[0][0]

    @property
    def first(self) -> Forecast:
        return self.steps[0][1]


class Plan(NamedTuple):
    best: Line
    options: list[Line]
    """The single moves that were open, the most tempting first."""


def best_plan(
    position: Position, only: Move | None = None, weights: Weights | None = None, beam: Sequence[int] = BEAM
) -> Thinking[Plan]:
    """The best line of play; or, given `only`, the best that starts with that move."""
    search = _Search(position, weights or position.scoring.weights)
    # A decision is a piece to drop, or no piece for the rotate step.
    decisions = [position.piece, (), position.upcoming, ()][0 if position.piece else 1 :]
    start = Line(0, 0, position.board, position.streak, ())
    yield
    options: list[Line] = []
    lines = [start]
    if not only or only.action == "tap":
        options = yield from search.ranked(search.taps(start, bool(position.piece)), only)
        lines = options if only else [start, *options[:TAPPED_LINES]]
    lines = yield from search.ranked(search.after(lines, decisions[0]), None if options else only)
    options = [line for line in lines if len(line.steps) == 1] + options
    for depth, (width, piece) in enumerate(zip(beam, decisions[1:], strict=False)):
        lines = lines[:width]
        if depth == 0 and lines[0].value > -LOST // 2:
            # A tap can often wait a move, so not tapping now must not look like never tapping.
            lines += (yield from search.ranked(search.taps(lines[0], bool(piece))))[:1]
        lines = yield from search.ranked(search.after(lines, piece))
    return Plan(lines[0], options)


class _Search:
    def __init__(self, position: Position, weights: Weights) -> None:
        self._position, self._size, self._scoring = position, position.size, position.scoring
        self._weights = weights
        self._streak_worth = position.scoring.streak_worths(weights)
        self._worth: dict[int, int] = {}

    def ranked(self, lines: Iterator[Line], only: Move | None = None) -> Thinking[list[Line]]:
        """Best first, without lines that reach the same state for less."""
        found: dict[tuple[int, int], Line] = {}
        for line in lines:
            key = (line.board, line.streak)
            if (not only or line.move == only) and (key not in found or found[key].value < line.value):
                found[key] = line
            yield
        return sorted(found.values(), key=lambda line: -line.value)

    def after(self, lines: list[Line], piece: Bricks) -> Iterator[Line]:
        for line in lines:
            if line.board >> self._size * ROW:
                yield line._replace(value=line.value - LOST)
            else:
                yield from self._drops(line, piece) if piece else self._answers(line)

    def taps(self, line: Line, piece_in_play: bool) -> Iterator[Line]:
        for cell in cells_of(line.board & BOMBS) if self._position.can_tap else ():
            yield self._then(line, Move("tap", cell), line.board, not piece_in_play)

    def _drops(self, line: Line, piece: Bricks) -> Iterator[Line]:
        size = self._size
        levels = heights(line.board, size)
        for slide, direction in ((0, -1), (1, 1)):
            while all(0 <= x + slide < size and y >= levels[x + slide] for y, x, _ in piece):
                board, tops = line.board, levels[:]
                for _, x, brick in piece:
                    board |= brick << tops[x + slide] * ROW + (x + slide) * CELL
                    tops[x + slide] += 1
                yield self._then(line, Move("drop", slide), board, True)
                slide += direction

    def _answers(self, line: Line) -> Iterator[Line]:
        for answer in self._position.answers[sum([move.action == "drop" for move, _ in line.steps])]:
            board = line.board if answer == "skip" else turned(line.board, self._size, answer)
            yield self._then(line, Move(answer), board, False)

    def _then(self, line: Line, move: Move, moved: int, may_skip: bool) -> Line:
        scoring, action = self._scoring, move.action
        forecast = scoring.forecast(moved, move.where if action == "tap" else None, scoring.clean_points)
        board, merges = forecast.board, forecast.first_merges
        streak = scoring.next_streak(line.streak, action, merges)
        points = line.points + forecast.award(streak, scoring.bonus(line.streak, action, merges))
        if board not in self._worth:
            lost = LOST if board >> self._size * ROW else 0
            self._worth[board] = worth(board, self._size, self._weights) - lost
        steps = (*line.steps, (move, forecast))
        value = (
            points * scoring.point
            + self._worth[board]
            + self._streak_worth[streak + may_skip * scoring.skip_gain]
        )
        if scoring.turn_toll:
            value -= scoring.turn_toll * sum([each.action in ("cw", "ccw") for each, _ in steps])
        return Line(value, points, board, streak, steps)
