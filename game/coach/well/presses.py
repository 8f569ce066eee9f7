"""The fewest presses that bring a piece over a place, above the pile."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.classic import WIDTH
from game.rules.pieces import STATES, Cells, Piece, kicks, spawned

Way = tuple[str, ...]
"""Commands, and `far-left` or `far-right` for a direction that is held to the wall."""


class Hand(NamedTuple):
    """What one press can do."""

    turns: tuple[str, ...] = ("cw", "ccw")
    swipes: bool = False
    """Whether it slides a piece any distance."""


KEYS = Hand()
_ways: dict[tuple[str, Hand], dict[Cells, Way]] = {}


def grounded(cells: Cells) -> Cells:
    floor = min([y for _, y in cells])
    return tuple(sorted([(x, y - floor) for x, y in cells]))


def _room(piece: Piece) -> tuple[int, int]:
    cells = STATES[piece.kind][piece.turns]
    return piece.x + min(cells)[0], WIDTH - 1 - piece.x - max(cells)[0]


def _after_one_press(piece: Piece, hand: Hand) -> list[tuple[str, Piece]]:
    reached = []
    for turn in hand.turns:
        turns = (piece.turns + (1 if turn == "cw" else -1)) % 4
        for dx, _ in kicks(piece.kind, piece.turns, turns):
            if min(_room(turned := Piece(piece.kind, turns, piece.x + dx, piece.y))) >= 0:
                reached.append((turn, turned))
                break
    for way, step, room in zip(("left", "right"), (-1, 1), _room(piece), strict=True):
        reached += [
            (way, piece.moved(step * (far + 1), 0)) for far in range(room if hand.swipes else min(1, room))
        ]
        reached.append((f"far-{way}", piece.moved(step * room, 0)))
    return reached


def ways_of(kind: str, hand: Hand = KEYS) -> dict[Cells, Way]:
    """By every place on an empty floor."""
    if (kind, hand) not in _ways:
        ways, table = {spawned(kind): Way()}, _ways.setdefault((kind, hand), {})
        for piece in (queue := list(ways)):
            table.setdefault(grounded(piece.cells()), ways[piece])
            for press, each in _after_one_press(piece, hand):
                if each not in ways:
                    ways[each] = (*ways[piece], press)
                    queue.append(each)
    return _ways[kind, hand]


def shortest_way(kind: str, cells: Cells, hand: Hand = KEYS) -> Way:
    return ways_of(kind, hand)[grounded(cells)]
