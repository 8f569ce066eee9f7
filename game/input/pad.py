"""The on-screen pad's buttons, once the player's own placing is applied."""

from __future__ import annotations

from game.geometry import Box

REACH = 18
"""A press this near a button counts for it."""


def placed(pad: dict[str, Box], group: str, places: dict[str, list[float]], area: Box) -> dict[str, Box]:
    """`group` names the game and the arrangement, since each has its own pad."""
    boxes = dict(pad)
    for name in pad:
        if place := places.get(f"{group}-{name}"):
            x, y, w, h = place
            box = Box.around(area.x + x * area.w, area.y + y * area.h, min(w, area.w), min(h, area.h))
            boxes[name] = box.kept_inside(area)
    return boxes


def place_of(box: Box, area: Box) -> list[float]:
    """The stored form of a button's box, which survives a change of screen size."""
    return [
        round((box.cx - area.x) / area.w, 4),
        round((box.cy - area.y) / area.h, 4),
        round(box.w),
        round(box.h),
    ]
