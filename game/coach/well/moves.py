"""Where a piece can lock and how it gets there, worked out for all positions at once.

A position is the bit of the bottom-left corner of a piece's outline. A set of them is one integer for each of
the four turned states.
"""

from __future__ import annotations

from game.coach.advice import Thinking
from game.coach.well.bits import FIELD, ROW, from_cells, height, shadow
from game.rules.pieces import STATES, Piece, kicks, outline

_STEPS = (("down", -ROW), ("left", -1), ("right", 1))
_TURNS = (("cw", 1), ("ccw", 3))
_FLIP = ("flip", 2)


class _Shape:
    """One kind's states and kicks as shifts."""

    def __init__(self, kind: str, flips: bool) -> None:
        ways = (*_TURNS, _FLIP) if flips else _TURNS
        self.masks = [from_cells(outline(kind, turns)) for turns in range(4)]
        self.offsets = [[y * ROW + x for x, y in outline(kind, turns)] for turns in range(4)]
        self.corners = [min(y for _, y in cells) * ROW + min(x for x, _ in cells) for cells in STATES[kind]]
        self.turns = [
            [self._turn(kind, command, start, (start + quarters) % 4) for command, quarters in ways]
            for start in range(4)
        ]

    def _turn(self, kind: str, command: str, start: int, end: int) -> tuple[str, int, list[int]]:
        corner = self.corners[end] - self.corners[start]
        return command, end, [corner + dy * ROW + dx for dx, dy in kicks(kind, start, end)]

    def fitting(self, empty: int, turns: int) -> int:
        a, b, c, d = self.offsets[turns]
        return empty >> a & empty >> b & empty >> c & empty >> d

    def start(self, piece: Piece) -> list[int]:
        positions = [0, 0, 0, 0]
        positions[piece.turns] = 1 << piece.y * ROW + piece.x + self.corners[piece.turns]
        return positions


_shapes: dict[tuple[str, bool], _Shape] = {}


def _shape(kind: str, flips: bool = False) -> _Shape:
    if (kind, flips) not in _shapes:
        _shapes[kind, flips] = _Shape(kind, flips)
    return _shapes[kind, flips]


def _shifted(positions: int, shift: int) -> int:
    return positions << shift if shift >= 0 else positions >> -shift


def _kicked(positions: int, shifts: list[int], free: int) -> int:
    """Where a turn takes each position: to the first of its kicks that fits."""
    arrived = 0
    for shift in shifts:
        if fitted := (positions << shift if shift >= 0 else positions >> -shift) & free:
            arrived |= fitted
            positions ^= fitted >> shift if shift >= 0 else fitted << -shift
            if not positions:
                break
    return arrived


def _spread(positions: int, free: int) -> int:
    """Everywhere that slides and soft drops lead."""
    while (wider := positions | (positions << 1 | positions >> 1 | positions >> ROW) & free) != positions:
        positions = wider
    return positions


def _reachable(board: int, piece: Piece) -> Thinking[list[int]]:
    shape = _shape(piece.kind)
    cover = shadow(board)
    if piece.y < height(board):
        reached = shape.start(piece)
    else:
        # Above the stack every turn and slide is free, and so is every straight drop.
        sky = FIELD & (1 << (height(board) + 8) * ROW) - 1 ^ cover
        reached = [shape.fitting(sky, turns) for turns in range(4)]
        if cover == board:
            return reached
    free = [shape.fitting(FIELD ^ board, turns) for turns in range(4)]
    explored = [0, 0, 0, 0]
    while explored != reached:
        for turns in range(4):
            if explored[turns] != reached[turns]:
                reached[turns] = _spread(reached[turns], free[turns])
                fresh, explored[turns] = reached[turns] ^ explored[turns], reached[turns]
                for _, end, shifts in shape.turns[turns]:
                    reached[end] |= _kicked(fresh, shifts, free[end])
        yield
    return reached


def placements(board: int, piece: Piece) -> Thinking[list[int]]:
    """The cells of every place in which `piece` can lock, slides and kicks included."""
    shape = _shape(piece.kind)
    resting: dict[int, int] = {}
    for mask, reached in zip(shape.masks, (yield from _reachable(board, piece)), strict=True):
        resting[mask] = resting.get(mask, 0) | reached & ~(reached << ROW)
    found = []
    for mask, positions in resting.items():
        while positions:
            position = positions.bit_length() - 1
            positions ^= 1 << position
            found.append(mask << position)
    return found


def route(board: int, piece: Piece, placement: int, flips: bool = False) -> Thinking[tuple[str, ...]]:
    """The fewest commands that lock `piece` on the cells of `placement`; none if it cannot get there."""
    shape = _shape(piece.kind, flips)
    free = [shape.fitting(FIELD ^ board, turns) for turns in range(4)]
    goals = [_drop_points(placement, mask, room) for mask, room in zip(shape.masks, free, strict=True)]
    # Each layer holds every position within that many commands.
    layers = [shape.start(piece)]
    while not any(hits := [reached & goal for reached, goal in zip(layers[-1], goals, strict=True)]):
        layer = list(layers[-1])
        for turns, reached in enumerate(layers[-1]):
            if reached:
                layer[turns] |= (reached << 1 | reached >> 1 | reached >> ROW) & free[turns]
                for _, end, shifts in shape.turns[turns]:
                    layer[end] |= _kicked(reached, shifts, free[end])
        if layer == layers[-1]:
            return ()
        layers.append(layer)
        yield
    turns = hits.index(max(hits))
    position = 1 << hits[turns].bit_length() - 1
    commands = ["drop"]
    for layer in reversed(layers[:-1]):
        command, turns, position = _step_back(shape, layer, free[turns], turns, position)
        commands.append(command)
        yield
    return tuple(reversed(commands))


def _drop_points(placement: int, mask: int, free: int) -> int:
    """The positions from which a hard drop lands this state on `placement`."""
    position, rest = divmod(placement, mask)
    points = 0
    if not rest and position.bit_count() == 1:
        while position & free:
            points |= position
            position <<= ROW
    return points


def _step_back(shape: _Shape, layer: list[int], free: int, turns: int, position: int) -> tuple[str, int, int]:
    # Looking for turns last puts them first in the route, as a person would play it.
    for command, shift in _STEPS:
        if before := _shifted(position, -shift) & layer[turns]:
            return command, turns, before
    return next(
        (command, start, before)
        for start in range(4)
        for command, end, shifts in shape.turns[start]
        if end == turns
        for shift in shifts
        if (before := _shifted(position, -shift) & layer[start]) and _kicked(before, shifts, free) == position
    )
