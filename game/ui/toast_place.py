"""Finds a toast the place where it hides no button and no words."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from game.geometry import Box, clamp
from game.graphics.canvas import LINE_SPACING, Canvas

SIZES = (14, 12)
WIDEST, NARROWEST = 450, 104
PADDING = 20
MARGIN = 4
ON_A_BOARD = 100
"""However much of it, so that a toast there is centred and not squeezed into a corner."""


class Card(NamedTuple):
    box: Box
    lines: list[str]
    size: float


def _shared(box: Box, other: Box) -> float:
    across = min(box.right, other.right) - max(box.x, other.x)
    return max(0, across) * max(0, min(box.bottom, other.bottom) - max(box.y, other.y))


class Taken(NamedTuple):
    buttons: list[Box]
    words: list[Box]
    pictures: list[Box]
    boards: list[Box]
    title: Box | None
    """A toast may stand in for the screen's title, if it hides the whole of it."""
    spare_title: bool
    """Whether that is only for when there is no other place."""

    def cost(self, box: Box, limit: float = inf) -> float:
        """The count stops once it has reached `limit`."""
        cost: float = ON_A_BOARD * any(map(box.overlaps, self.boards))
        if self.title and (hidden := _shared(box, self.title)) < self.title.w * self.title.h - 1:
            cost += 30 * hidden * box.overlaps(self.title)
        for boxes, weight in (self.buttons, 1000), (self.words, 30), (self.pictures, 1):
            for other in filter(box.overlaps, boxes):
                if (cost := cost + weight * _shared(box, other)) >= limit:
                    return cost
        return cost


def _on_title(canvas: Canvas, text: str, area: Box, title: Box) -> Iterator[Card]:
    for size in SIZES:
        lines = canvas.wrap(text, title.w - PADDING, size)
        height = max(title.h, len(lines) * size * LINE_SPACING + 8)
        for top in (title.cy - height / 2, title.bottom - height):
            yield Card(Box(title.x, top, title.w, height).kept_inside(area), lines, size)


def _elsewhere(canvas: Canvas, text: str, area: Box, taken: Taken) -> Iterator[Card]:
    """The best first: large and wide before small and narrow, and high before low."""
    boxes = [
        *taken.buttons,
        *taken.words,
        *taken.pictures,
        *taken.boards,
        *([taken.title] if taken.title else []),
    ]
    tops = sorted(
        {area.y, *(round(box.bottom + MARGIN) for box in boxes if area.y < box.bottom < area.bottom)}
    )
    for room in (min(area.w, WIDEST), 230, 170, 136, NARROWEST):
        for size in SIZES:
            lines = canvas.wrap(text, room - PADDING, size)
            width = max((canvas.width(line, size) for line in lines), default=0) + PADDING
            height = len(lines) * size * LINE_SPACING + size
            for top in tops:
                row = Box(area.x, top, area.w, height).kept_inside(area)
                beside = [box.right + MARGIN for box in filter(row.overlaps, boxes)]
                lefts = [clamp(x, area.x, area.right - width) for x in (area.cx - width / 2, area.x, *beside)]
                for left in dict.fromkeys(lefts):
                    yield Card(Box(left, row.y, width, height), lines, size)


def best_card(canvas: Canvas, text: str, area: Box, taken: Taken) -> Card:
    """The first that hides nothing, or on a full screen the one that hides least."""
    area, least = area.inset(MARGIN), inf
    choices = [_on_title(canvas, text, area, taken.title)] if taken.title else []
    choices.insert(0 if taken.spare_title else 1, _elsewhere(canvas, text, area, taken))
    for cards in choices:
        for card in cards:
            if (cost := taken.cost(card.box, least)) < least:
                best, least = card, cost
                if not cost:
                    return best
    return best
