"""One puzzle, and the line of text that the book keeps it as."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.position import MEASURES, Goal, StartPosition
from game.rules.record import Record
from game.rules.setup import Setup

SIZE = 9
"""Of Tumble's arena."""
SPARE_MOVES = 1
"""How far over par a try may go."""
NO_LIMIT = 999


def setup_for(mode: str, board: Sequence[str], queue: Sequence[str], goal: Goal) -> Setup:
    """The rules versions are fixed, since a proof holds for one version only."""
    option, version = (SIZE, 2) if mode == "tumble" else (1, 1)
    position = StartPosition(tuple(board), tuple(queue))
    return Setup(mode, 0, option, rules_version=version, position=position, goal=goal)


class Puzzle(NamedTuple):
    id: str
    """Such as `turning-3`; for a daily puzzle, its date."""
    setup: Setup
    par: int
    """The fewest moves that solve it. A move is a piece, a turn of the arena or a tap on a bomb."""
    solution: tuple[str, ...]
    """The commands of one such solution."""
    within: int = 0
    """The moves allowed, if they do not follow from par."""

    @property
    def position(self) -> StartPosition:
        assert self.setup.position
        return self.setup.position

    @property
    def goal(self) -> Goal:
        assert self.setup.goal
        return self.setup.goal

    @property
    def limit(self) -> int:
        return self.within or self.par + SPARE_MOVES

    def line(self) -> str:
        record = Record(self.setup)
        for command in self.solution:
            record.add(0, command)
        board, queue = "/".join(self.position.board), ",".join(self.position.queue)
        parts = self.id, self.setup.mode, *self.goal[:2], self.par, board, queue, record.text()
        return " ".join(str(part).replace(" ", "") for part in parts)

    @classmethod
    def read(cls, line: str) -> Puzzle:
        name, mode, measure, amount, par, board, queue, moves = line.split()
        rows, pieces = board.split("/"), queue.split(",")
        if mode == "tumble":
            rows = list(map(_spaced, rows))
            pieces = ["/".join(map(_spaced, piece.split("/"))) for piece in pieces]
        setup = setup_for(mode, rows, pieces, Goal(MEASURES[MEASURES.index(measure)], int(amount)))
        solution = tuple(command for _, command in Record.unread(setup, moves, 0).moves())
        return cls(name, setup, int(par), solution)


def _spaced(row: str) -> str:
    return " ".join(row[at : at + 2] for at in range(0, len(row), 2))
