"""Tumble's cells as the bits of one integer, in which a shift and an `&` find all matching neighbours.

A cell has 16 bits, in cell order, with two clear cells between rows. It is named by the number of its lowest.
"""

from __future__ import annotations

from game.rules.pieces import Cell

CELL = 16
STRIDE = 13
ROW = CELL * STRIDE


def to_cell(bit: int) -> Cell:
    y, x = divmod(bit // CELL, STRIDE)
    return x, y


def cells_of(bits: int) -> list[int]:
    """The cell of each set bit, in cell order."""
    cells = []
    while bits:
        bit = bits.bit_length() - 1
        bits ^= 1 << bit
        cells.append(bit & -CELL)
    return cells[::-1]


def around(bits: int) -> int:
    """The same bits in the eight neighbours of each cell."""
    beside = bits << CELL | bits >> CELL
    line = beside | bits
    return beside | line << ROW | line >> ROW


def groups_in(kinds: int) -> list[int]:
    """Every cluster, where each cell has one bit set for what it matches."""
    once = cores = 0
    for shift in (CELL, ROW - CELL, ROW, ROW + CELL):
        if lower := kinds & kinds >> shift:
            upper = lower << shift
            either = lower | upper
            # Every cluster has a brick with two matching neighbours.
            cores |= lower & upper | once & either
            once |= either
    groups = []
    while cores:
        group = cores & -cores
        while (wider := group | around(group) & kinds) != group:
            group = wider
        cores &= ~group
        groups.append(group)
    return groups
