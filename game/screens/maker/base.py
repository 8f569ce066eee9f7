"""What the maker's screens share."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.geometry import TARGET, Box, clamp
from game.ui.widgets import Widget, in_row

SPACE = 6
WIDEST = 460


class Row(NamedTuple):
    widgets: Sequence[Widget]
    weights: list[float] | None = None
    height: float = TARGET


def flexible(*widgets: Widget, wide: int, height: float = TARGET) -> Row:
    """One widget takes what the others, which are square, leave."""
    return Row(widgets, [0 if index == wide else TARGET for index in range(len(widgets))], height)


def _place(row: Row, box: Box) -> list[Widget]:
    spare = box.w - SPACE * (len(row.widgets) - 1) - sum(row.weights or ())
    return in_row(list(row.widgets), box, row.weights and [each or spare for each in row.weights], SPACE)


def around_a_board(area: Box, above: list[Row], below: list[Row]) -> tuple[list[Widget], Box]:
    """The rows' widgets, and the room that they leave: between them, or on a wide screen beside them."""
    area, widgets = area.inset(8).centred(900 if area.wide else WIDEST, 900), list[Widget]()
    rest, beside = area.cut_right(clamp(area.w * 0.45, 270, 380), 14) if area.wide else (area, None)
    for row in above:
        box, rest = rest.cut_top(row.height, SPACE)
        widgets += _place(row, box)
    lower: list[Widget] = []
    for row in reversed(below):
        box, rest = rest.cut_bottom(row.height, SPACE)
        lower[:0] = _place(row, box)
    return widgets + lower, beside or rest
