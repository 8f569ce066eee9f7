"""What a Tumble move would do, worked out without the game's random generator."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bricks import Board, clusters, fallen, turned
from game.rules.cascade import Cascade, Explosion
from game.rules.pieces import Cells
from game.rules.rng import Rng


class Landing(NamedTuple):
    bricks: Board
    """The bricks that moved, where they come to rest."""
    clusters: Cells
    """The cells of every cluster that this completes."""
    cluster_count: int


def _landing(board: Board, bricks: Board) -> Landing:
    found = clusters(board)
    return Landing(bricks, tuple(cell for cluster in found for cell in cluster), len(found))


def foresee_drop(board: Board, piece: Board) -> Landing:
    landed = fallen(board | piece)[0]
    return _landing(landed, {cell: brick for cell, brick in landed.items() if cell not in board})


def foresee_turn(board: Board, size: int, direction: str) -> Landing:
    landed = fallen(turned(board, size, direction))[0]
    return _landing(landed, landed)


def brought_together(board: Board, size: int, direction: str, landed: Cells) -> Cells:
    """Where the bricks are now that a turn would leave on those cells."""
    names = {f"{x} {y}": (x, y) for x, y in board}
    after = fallen(turned({cell: name for name, cell in names.items()}, size, direction))[0]
    return tuple(names[after[cell]] for cell in landed)


def foresee_chain(board: Board, size: int, tap: str) -> list[Explosion]:
    """The bombs that a tap sets off, in order.

    Sweeps never take bombs, so the chain is certain, and so is the size of its first sweep. Which bricks are
    swept comes from a stand-in generator and must not be shown.
    """
    steps = Cascade(board, size, tap, Rng(0)).steps
    return [step for step in steps if isinstance(step, Explosion) and step.wave == 1]
