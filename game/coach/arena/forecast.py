"""A fast model of the rules' cascade.

It is exact until a sweep has to choose. The coach may not see that draw, so it assumes the likeliest kind of
result: the lowest shapes go first.
"""

from __future__ import annotations

from game.coach.arena.bits import (
    BOMB_RANK,
    BOMBS,
    BRICK_BITS,
    CHARGE_BIT,
    COLUMN,
    EVERY_CELL,
    FILLED,
    FILLED_BIT,
    LEAST_CHARGE,
    WHOLE_CELL,
    bomb_code,
)
from game.rules.bricks import CLEAN_CHARGE, SHAPES
from game.rules.cascade import BOMB_MERGE_POINTS, CLEAN_POINTS, MERGE_POINTS, sweep_size
from game.rules.lattice import CELL, ROW, around, cells_of, groups_in

_POINTS = (*(MERGE_POINTS[shape] for shape in SHAPES), BOMB_MERGE_POINTS)
_WHOLE_COLUMN = COLUMN * WHOLE_CELL


class Forecast:
    """Resolves a board on which nothing floats, after tapping the bomb in cell `tapped` if one is given."""

    points = 0
    """Before the level and the streak multiply them."""
    merges = 0
    first_merges = 0
    """Those of the first wave, which the streak depends on under rules 2."""
    bombs_made = 0
    charges: tuple[int, ...] = ()
    """Of the bombs that go off."""
    removed = 0
    """Bricks and rubble that blasts and sweeps take."""
    certain = True
    """False once a sweep has had a choice. Merges and bombs after that are not counted."""
    waves = 0
    _vacated = 0

    def __init__(self, board: int, tapped: int | None = None, clean_points: int = CLEAN_POINTS) -> None:
        self.board = board
        self._clean_points = clean_points
        if tapped is not None:
            self.waves = 1
            self._chain([tapped], {})
            self._fall()
        while groups := groups_in(self.board & BRICK_BITS):
            self.waves += 1
            full: dict[int, int] = {}
            for group in groups:
                self._merge(group, full)
            if full:
                self._chain(sorted(full), full)
            self._fall()

    @property
    def explosions(self) -> int:
        return len(self.charges)

    def award(self, streak: int, bonus: int) -> int:
        return self.points * streak * bonus

    def _charge(self, cell: int) -> int:
        return LEAST_CHARGE + (self.board >> cell + CHARGE_BIT & 7)

    def _remove(self, cells: int) -> None:
        self.board ^= self.board & cells * WHOLE_CELL
        self._vacated |= cells

    def _put(self, cell: int, brick: int) -> None:
        self.board |= brick << cell
        self._vacated ^= 1 << cell

    def _merge(self, group: int, full: dict[int, int]) -> None:
        """Bombs that are about to go off by themselves are noted in `full`, with their charges."""
        first = (group & -group).bit_length() - 1
        cell, kind = first & -CELL, first % CELL
        rank, colour = divmod(kind, 3)
        size = group.bit_count()
        self.points += size * _POINTS[rank] * self.waves
        self.merges += self.certain
        self.first_merges += self.waves == 1
        if rank < BOMB_RANK - 1:
            brick = 1 << FILLED_BIT | 1 << kind + 3
        else:
            charge = sum(map(self._charge, cells_of(group))) if rank == BOMB_RANK else size
            brick = bomb_code(colour, min(charge, CLEAN_CHARGE))
            self.bombs_made += self.certain
            if charge >= CLEAN_CHARGE:
                full[cell] = charge
        self._remove(group >> kind)
        self._put(cell, brick)

    def _chain(self, queue: list[int], full: dict[int, int]) -> None:
        for cell in queue:
            charge = full.get(cell) or self._charge(cell)
            colour = (self.board >> cell + 3 * BOMB_RANK & 7).bit_length() - 1
            near = around(1 << cell)
            blasted = (self.board & FILLED) >> FILLED_BIT & near
            for bomb in cells_of(self.board & BOMBS & near * WHOLE_CELL):
                blasted ^= 1 << bomb
                if bomb not in queue:
                    queue.append(bomb)
            self._remove(blasted | 1 << cell)
            removed = blasted.bit_count() + self._sweep(colour, charge)
            self.points += (
                2 * removed + (self._clean_points * charge if cell in full else charge)
            ) * self.waves
            self.removed += removed
            self.charges += (charge,)
        for cell in queue:
            if cell not in full:
                self._put(cell, 1 << FILLED_BIT)

    def _sweep(self, colour: int, charge: int) -> int:
        ranks = [self.board >> 3 * rank + colour & EVERY_CELL for rank in range(BOMB_RANK)]
        bricks = sum(map(int.bit_count, ranks))
        swept = left = sweep_size(charge, bricks)
        if 0 < swept < bricks:
            self.certain = False
        for cells in ranks:
            for _ in range(cells.bit_count() - left):
                cells &= cells - 1
            left -= cells.bit_count()
            self._remove(cells)
        return swept

    def _fall(self) -> None:
        board = self.board
        for cell in reversed(cells_of(self._vacated)):
            if above := board >> cell & _WHOLE_COLUMN:
                board ^= (above ^ above >> ROW) << cell
        self.board, self._vacated = board, 0
