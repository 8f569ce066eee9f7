"""Openers that the game's players have made known, and how to build one from a given bag.

A shape lists its rows from the top down. Its mirror image is tried too.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from game.coach.advice import finish
from game.coach.well.bits import from_cells
from game.coach.well.moves import placements
from game.rules.pieces import Cells, spawned

SHAPES = {
    "TKI": ("...JJJ.... L..ZZJS... LTTTZZSSOO LLTIIIISOO", ".......J.. L..ZZ.SJJJ LTTTZZSSOO LLTIIIISOO"),
    "MKO": ("S.....Z..I SS...ZZ..I JS...ZLOOI JJJ.LLLOOI", "S.....ZI.. SS...ZZI.. JS...ZLIOO JJJ.LLLIOO"),
    "Albatross": ("...ZZ....I STTTZZJJJI SSTOOLLLJI .S.OOL...I",),
    "Pelican": (".....LL..I SZZTTTLOOI SSZZTJLOOI .S...JJJ.I",),
    "Hachispin": ("......Z... I....ZZT.. I.JJJZTT.. ILLLJOOTSS IL...OOSS.",),
    "DT Cannon": (
        "......I... ....SSIZZ. OO.SSLIJZZ OO.LLLIJJJ",
        "......I... ....ZJILS. OO.ZZJILSS OO.ZJJILLS",
    ),
    "PCO": ("LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT",),
}
"""Where the T has a row to clear, it comes last and spins in. MKO and DT Cannon keep it for later."""
_MIRRORED = str.maketrans("SZJL", "ZSLJ")

Shape = tuple[tuple[str, Cells], ...]


class Step(NamedTuple):
    holds: bool
    kind: str
    cells: Cells


def _read(rows: list[str]) -> Shape:
    cells = sorted(
        ((x, y), kind) for y, row in enumerate(reversed(rows)) for x, kind in enumerate(row) if kind != "."
    )
    return tuple(
        (kind, tuple(cell for cell, each in cells if each == kind))
        for kind in sorted({kind for _, kind in cells})
    )


@cache
def shapes_of(name: str) -> list[Shape]:
    drawn = [text.split() for text in SHAPES[name]]
    return [_read(rows) for rows in drawn] + [
        _read([row[::-1].translate(_MIRRORED) for row in rows]) for rows in drawn
    ]


@cache
def spins(shape: Shape) -> bool:
    """Whether it fills a row."""
    heights = [y for _, cells in shape for _, y in cells]
    return any(heights.count(y) == 10 for y in heights)


@cache
def _can_place(shape: Shape, placed: str, kind: str) -> bool:
    places = dict(shape)
    if (
        kind not in places
        or kind in placed
        or (kind == "T" and spins(shape) and len(placed) < len(shape) - 1)
    ):
        return False
    board = from_cells(cell for each in placed for cell in places[each])
    return from_cells(places[kind]) in finish(placements(board, spawned(kind)))


def placed_of(shape: Shape, well: list[str]) -> str:
    """The pieces that lie where it has them."""
    return "".join(
        kind for kind, cells in shape if all(y < len(well) and well[y][x] == kind for x, y in cells)
    )


def steps_for(
    shape: Shape, placed: str, queue: str, hold: str = "", can_hold: bool = True
) -> list[Step] | None:
    """The rest of it, from the falling piece on; None if these pieces cannot build it."""
    if len(placed) == len(shape):
        return []
    ways = [(False, queue[:1], hold, queue[1:])]
    ways += [(True, hold or queue[1:2], queue[:1], queue[1 if hold else 2 :])] * can_hold
    for holds, kind, held, rest in ways:
        if kind and _can_place(shape, placed, kind):
            others = steps_for(shape, "".join(sorted(placed + kind)), rest, held)
            if others is not None:
                return [Step(holds, kind, dict(shape)[kind]), *others]
    return None


def shape_for(name: str, pieces: str) -> Shape | None:
    """The first of an opener's shapes that a bag can build. The eighth piece may go into the hold."""
    return next(
        (shape for shape in shapes_of(name) if steps_for(shape, "", pieces[:7] + "?") is not None), None
    )
