"""A game's layout, with the player's own pad."""

from __future__ import annotations

from game.board.layout import Layout, LayoutNeeds, arranged, lay_out
from game.geometry import GAP, TARGET
from game.input.pad import Pad, box_of, carried, mirrored, screen_of, spread_out
from game.settings import Settings
from game.ui.window import Window

PAD_SHARE = 0.42
"""An upright board makes way for buttons in this much of the screen. Higher ones are on it by choice."""


def game_layout(window: Window, settings: Settings, needs: LayoutNeeds) -> Layout:
    area, scale = window.area, window.canvas.scale
    needs = needs._replace(pad=needs.pad and settings.touch != "gestures", left_handed=settings.left_handed)
    layout = lay_out(area, needs, scale)
    group = pad_group(needs, layout)
    if not _is_arranged(settings, group) and "flip" in layout.pad:
        # Until it has places of its own, the pad with a half turn follows Classic's.
        group = f"classic-{layout.arrangement}"
    if not _is_arranged(settings, group):
        return layout
    if settings.pad_is_mirrored:
        other_hand = lay_out(area, needs._replace(left_handed=not needs.left_handed), scale)
        pad = mirrored(_placed(other_hand, needs, group, settings, window), area)
    else:
        pad = _placed(layout, needs, group, settings, window)
    if "flip" in pad and not group.startswith(needs.shape.name):
        lower = pad["down"]
        halves = lower.columns(2, GAP) if lower.w >= 2 * TARGET + GAP else (lower, lower)
        del pad["flip"]
        pad |= dict(zip(("down", "flip"), halves, strict=True))
    is_upright = layout.arrangement == "upright"
    fixed = [*layout.tools.values(), *([] if is_upright else [layout.board])]
    pad = spread_out(pad, fixed, area) or layout.pad
    low = [box for box in pad.values() if box.y > area.bottom - PAD_SHARE * area.h]
    if is_upright and any(box.overlaps(layout.board.inset(-3)) or box.overlaps(layout.side) for box in low):
        foot = area.bottom - GAP - min(box.y for box in low)
        layout = arranged("upright", area, needs._replace(foot=foot), scale)
        if any(box.overlaps(tool) for box in pad.values() for tool in layout.tools.values()):
            layout = arranged("upright", area, needs._replace(foot=foot, rails=False), scale)
        pad = spread_out(pad, list(layout.tools.values()), area) or pad
    elif not is_upright and (edges := [box.x for box in pad.values() if box.overlaps(layout.side)]):
        side = layout.side
        layout = layout._replace(side=side._replace(w=max(side.w / 2, min(edges) - GAP - side.x)))
    return layout._replace(pad=pad)


def _placed(usual: Layout, needs: LayoutNeeds, group: str, settings: Settings, window: Window) -> Pad:
    """`group` names the game and the arrangement, since each has its own pad."""
    places = {name: place for name in usual.pad if (place := settings.pad_places.get(f"{group}-{name}"))}
    if not places:
        return usual.pad
    screen = screen_of(list(places.values()), window.area)
    here, there = usual.corner, arranged(usual.arrangement, screen, needs, window.canvas.scale).corner
    growth = here.w / max(TARGET, there.w), here.h / max(TARGET, there.h)
    boxes = {name: box_of(place, screen) for name, place in places.items()}
    return usual.pad | carried(boxes, screen, window.area, growth, usual.arrangement == "upright")


def _is_arranged(settings: Settings, group: str) -> bool:
    return any(name.startswith(group) for name in settings.pad_places)


def pad_group(needs: LayoutNeeds, layout: Layout) -> str:
    return f"{needs.shape.name}-{layout.arrangement}"
