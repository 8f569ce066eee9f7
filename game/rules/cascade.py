"""How a Tumble board resolves: falls, merges and explosions, returned as steps for the view to play."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.bricks import (
    CLEAN_CHARGE,
    ICE,
    NEIGHBOURS,
    RUBBLE,
    SHAPES,
    Board,
    charge,
    clusters,
    fallen,
    in_cell_order,
    turned,
)
from game.rules.pieces import Cell, Cells
from game.rules.rng import Rng

MERGE_POINTS = {"s": 1, "c": 3, "t": 9}
BOMB_MERGE_POINTS = 27
CLEAN_POINTS = 10
"""For each unit of a clean boom's charge, under rules 1."""
SWEEP_WEIGHTS = {"s": 25, "c": 5, "t": 1}


class Turn(NamedTuple):
    board: Board
    direction: str


class Fall(NamedTuple):
    board: Board
    moves: dict[Cell, Cell]


class Merged(NamedTuple):
    """One cluster; the new brick takes the first of its cells."""

    cells: Cells
    brick: str
    points: int


class Merge(NamedTuple):
    board: Board
    groups: tuple[Merged, ...]
    wave: int
    melted: Cells = ()


class Explosion(NamedTuple):
    board: Board
    cell: Cell
    bomb: str
    blasted: Cells
    swept: Cells
    points: int
    wave: int


class Rubble(NamedTuple):
    board: Board
    cells: Cells


Step = Turn | Fall | Merge | Explosion | Rubble
"""Each step carries the board as it stands afterwards."""


def sweep_size(bomb_charge: int, bricks: int) -> int:
    """How many of a colour's `bricks` a bomb sweeps away."""
    if bomb_charge >= 11:
        return bricks
    if bomb_charge >= CLEAN_CHARGE:
        return (bricks * (80 if bomb_charge == CLEAN_CHARGE else 90) + 50) // 100
    ceiling = {3: 33, 4: 50}.get(bomb_charge, 70)
    return min(2 * bomb_charge - 5, bricks * ceiling // 100)


def _melt(board: Board, merging: list[Cells]) -> Cells:
    """Take out the ice that touches those clusters."""
    if ICE not in board.values():
        return ()
    near = {(x + dx, y + dy) for cells in merging for x, y in cells for dx, dy in NEIGHBOURS}
    melted = in_cell_order(cell for cell in near if board.get(cell) == ICE)
    for cell in melted:
        del board[cell]
    return melted


class Cascade:
    """Resolves `start` after a trigger: `lock` (the piece is already on it), `cw`, `ccw` or `tap X Y`.

    `multiplier` is the level times the streak and any bonus. `start` is left as it was.
    """

    lasts_ms = 0
    """Set by rules that decide how long it takes to show."""

    def __init__(
        self,
        start: Board,
        size: int,
        trigger: str,
        rng: Rng,
        multiplier: int = 1,
        clean_points: int = CLEAN_POINTS,
    ) -> None:
        self.start = start
        self.trigger = trigger
        self.multiplier = multiplier
        self.first_draw = rng.state
        self.board = start
        self.steps: list[Step] = []
        self.points = 0
        self.waves = 0
        self._rng = rng
        self._clean_points = clean_points
        if trigger in ("cw", "ccw"):
            self.add(Turn(turned(start, size, trigger), trigger))
        elif bomb := tapped_bomb(start, trigger):
            self.waves = 1
            self._chain([bomb])
        while self._wave():
            pass

    def add(self, step: Step) -> None:
        self.steps.append(step)
        self.board = step.board

    def _award(self, base: int) -> int:
        points = base * self.waves * self.multiplier
        self.points += points
        return points

    def _wave(self) -> bool:
        landed, moves = fallen(self.board)
        if moves:
            self.add(Fall(landed, moves))
        found = clusters(landed)
        if not found:
            return False
        self.waves += 1
        board = dict(landed)
        groups = tuple(self._merge(board, cells) for cells in found)
        self.add(Merge(board, groups, self.waves, _melt(board, found)))
        self._chain([group.cells[0] for group in groups if charge(group.brick) >= CLEAN_CHARGE])
        return True

    def _merge(self, board: Board, cells: Cells) -> Merged:
        bricks = [board.pop(cell) for cell in cells]
        colour, shape = bricks[0][0], bricks[0][1]
        rank = {"s": "c", "c": "t", "t": str(len(bricks))}.get(shape) or str(sum(map(charge, bricks)))
        board[cells[0]] = colour + rank
        return Merged(
            cells, colour + rank, self._award(len(cells) * MERGE_POINTS.get(shape, BOMB_MERGE_POINTS))
        )

    def _chain(self, queue: list[Cell]) -> None:
        bombs = self.board
        for cell in queue:
            self._explode(cell, queue)
        rubble = tuple(cell for cell in queue if charge(bombs[cell]) < CLEAN_CHARGE)
        if rubble:
            self.add(Rubble(self.board | dict.fromkeys(rubble, RUBBLE), rubble))

    def _explode(self, cell: Cell, queue: list[Cell]) -> None:
        board = dict(self.board)
        bomb = board.pop(cell)
        blasted = []
        for dx, dy in NEIGHBOURS:
            near = (cell[0] + dx, cell[1] + dy)
            if near not in board:
                continue
            if not charge(board[near]):
                del board[near]
                blasted.append(near)
            elif near not in queue:
                queue.append(near)
        swept = self._sweep(board, bomb)
        power = charge(bomb)
        base = 2 * (len(blasted) + len(swept)) + (
            self._clean_points * power if power >= CLEAN_CHARGE else power
        )
        self.add(Explosion(board, cell, bomb, tuple(blasted), swept, self._award(base), self.waves))

    def _sweep(self, board: Board, bomb: str) -> Cells:
        targets = list(in_cell_order(at for at, b in board.items() if b[0] == bomb[0] and b[1] in SHAPES))
        weights = [SWEEP_WEIGHTS[board[cell][1]] for cell in targets]
        swept = []
        for _ in range(sweep_size(charge(bomb), len(targets))):
            index = self._rng.weighted(weights)
            del weights[index], board[targets[index]]
            swept.append(targets.pop(index))
        return tuple(swept)


def tap_command(cell: Cell) -> str:
    return f"tap {cell[0]} {cell[1]}"


def tapped_bomb(board: Board, command: str) -> Cell | None:
    """The cell that a `tap X Y` command names, if a bomb is there."""
    if not command.startswith("tap"):
        return None
    return next(
        (cell for cell, brick in board.items() if charge(brick) and tap_command(cell) == command), None
    )
