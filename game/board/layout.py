"""Where the board, the figures and the pad go. Drawing and hit tests share the one answer."""

from __future__ import annotations

from typing import NamedTuple

from game.geometry import GAP, TARGET, Box, clamp

STRIP = 50
TOWER = TARGET + 4 + STRIP
"""The least height of another game at the end of a strip. It rises into the bar for it."""
RAIL = 2 * TARGET + 4
"""The least width of a column that holds the tools and figures, in place of a bar."""
FRAME = 3
"""A board's edge, which lies outside its box."""
WIDEST_STAGE = 1000
PREVIEW = 74
"""The least side of a single preview: enough to tell each brick's colour and shape."""
FLANKED_BAR = 64
"""The most that the bar takes from a screen that is both low and narrow."""

Cluster = tuple[tuple[str, ...], ...]
STEERING: Cluster = (("left", "right"), ("down",))


class BoardShape(NamedTuple):
    """What a game needs on the screen."""

    name: str
    columns: int
    rows: int
    headroom: int
    """Rows at the top that have no well behind them."""
    side_cells: float
    """The width of a column of previews; 0 for a single preview, which fits in the top bar."""
    actions: Cluster
    """The pad's buttons, other than the steering ones."""
    steering: Cluster = STEERING
    shares_side: bool = False
    """Whether another game shows with the previews."""
    strip: float = STRIP
    """The height of the side when it goes over the board."""

    def visible_well(self, board: Box) -> Box:
        return board.cut_top(board.h * self.headroom / self.rows)[1]


class Layout(NamedTuple):
    arrangement: str
    board: Box
    side: Box
    stats: Box
    note: Box
    """For a sentence, in place of the figures."""
    tools: dict[str, Box]
    pad: dict[str, Box] = {}  # noqa: RUF012
    corner: Box = Box(0, 0, 0, 0)
    """Where the pad's right half is, or would be."""


class LayoutNeeds(NamedTuple):
    shape: BoardShape
    tools: tuple[str, ...]
    """Buttons for the top corners: the first goes left and the rest right."""
    pad: bool = True
    left_handed: bool = False
    bar: float = TARGET
    foot: float = 0
    """Room to keep free under an upright board: for other controls, or a pad that has been raised."""
    rails: bool = True
    """Whether the tools may stand beside an upright board."""


def lay_out(area: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """Whichever arrangement gives the largest board. Cells are whole pixels, so that tiles stay sharp."""
    layouts = [arranged(name, area, needs, scale) for name in ARRANGEMENTS]
    # Columns of buttons are harder to play, so they must gain a good deal.
    handicap = 1.2 if needs.pad or needs.foot else 1.05
    return max(layouts, key=lambda each: each.board.w / (handicap if each.arrangement == "flanked" else 1))


def arranged(arrangement: str, area: Box, needs: LayoutNeeds, scale: float) -> Layout:
    return ARRANGEMENTS[arrangement](area.inset(GAP), needs, scale)


def fit_board(room: Box, shape: BoardShape, scale: float, beside: float = 0) -> Box:
    """The largest board in `room` that leaves `beside` cells free on its right."""
    cell = max(1, int(min(room.w / (shape.columns + beside), room.h / shape.rows) * scale)) / scale
    x, y = room.cx - (shape.columns + beside) * cell / 2, room.cy - shape.rows * cell / 2
    return Box(round(x * scale) / scale, round(y * scale) / scale, shape.columns * cell, shape.rows * cell)


def _tools(bar: Box, names: tuple[str, ...]) -> tuple[dict[str, Box], Box]:
    """Those on the right stand side by side, or one over another if the bar is tall enough."""
    first, bar = bar.cut_left(TARGET, GAP)
    tools, others = {names[0]: first.cut_top(TARGET)[0]}, names[1:]
    if others and bar.h >= len(others) * TARGET:
        column, bar = bar.cut_right(TARGET, GAP / 2)
        return tools | {
            name: column.cut_top(TARGET)[0].moved(0, (TARGET + GAP / 2) * row)
            for row, name in enumerate(others)
        }, bar
    for name in others:
        tools[name], bar = bar.cut_right(TARGET, GAP / 2)
    return tools, bar


def _pad(left: Box, right: Box, needs: LayoutNeeds, in_columns: bool = False) -> dict[str, Box]:
    if not needs.pad:
        return {}
    shape = needs.shape
    clusters = [shape.actions, shape.steering] if needs.left_handed else [shape.steering, shape.actions]
    if in_columns:
        clusters = [tuple((name,) for names in cluster for name in names) for cluster in clusters]
    return {
        name: box
        for cluster, room in zip(clusters, (left, right), strict=True)
        for names, row in zip(cluster, room.rows(len(cluster), GAP / 2 if in_columns else GAP), strict=True)
        for name, box in zip(names, row.columns(len(names), GAP), strict=True)
    }


def _beside(board: Box, width: float, top: float) -> Box:
    """A column on the board's right, down to its floor."""
    return Box(board.right + FRAME + 6, top, width, board.bottom + FRAME - top)


def _with_rail(room: Box, board: Box, scale: float, widest: float) -> tuple[Box, float]:
    """Centres a board together with a rail on its right, and gives the rail's width."""
    rail = min(widest, room.w - board.w - 6)
    return board._replace(x=round((room.cx - (board.w + rail + 6) / 2) * scale) / scale), rail


def _under_bar(room: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """The tools and figures are over the board, and the previews beside it."""
    shape = needs.shape
    bar, room = room.cut_top(needs.bar, 0 if shape.headroom else GAP)
    tools, note = _tools(bar, needs.tools)
    board = fit_board(room, shape, scale, shape.side_cells)
    board, rail = _with_rail(room, board, scale, 1.7 * shape.side_cells * board.w / shape.columns)
    return Layout(
        "upright", board, _beside(board, rail, shape.visible_well(board).y - FRAME), note, note, tools
    )


def _under_strip(room: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """For a tall screen: the previews are over the board too."""
    shape = needs.shape
    board = fit_board(
        room.cut_top(needs.bar + 4 + shape.strip, 2 if shape.headroom else GAP)[1], shape, scale
    )
    bar, rest = room.cut_top(needs.bar, 4)
    side = rest.cut_top(shape.strip)[0]
    if shape.shares_side and side.h < TOWER:
        bar = bar.cut_right(tower(side, shape).w, 4)[1]
    tools, note = _tools(bar, needs.tools)
    return Layout("upright", board, side, note, note, tools)


def tower(strip: Box, shape: BoardShape) -> Box:
    """The place of another game's board, at the end of a strip."""
    height = max(strip.h, TOWER)
    return strip.cut_right((height - 2 * FRAME) * shape.columns / shape.rows + 2 * FRAME)[0].cut_bottom(
        height
    )[0]


def _under_preview(room: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """A single preview shares a row with the figures: their own on a tall screen, or else the bar."""
    bar, rest = room.cut_top(needs.bar, GAP + FRAME)
    tools, note = _tools(bar, needs.tools)
    board = fit_board(rest.inset(1, 0), needs.shape, scale)
    height = min(112, rest.h - board.h - GAP)
    if bar.h >= PREVIEW:
        return Layout("upright", board, *note.cut_right(min(bar.h, PREVIEW + GAP), GAP / 2), note, tools)
    if height < PREVIEW:
        # The bar grows to suit the preview, and stacks its tools.
        taller = max(PREVIEW, (TARGET + GAP / 2) * (len(needs.tools) - 1))
        return _under_preview(room, needs._replace(bar=taller), scale)
    board = board.moved(0, round(height / 2 * scale) / scale)
    row = Box(board.x - FRAME, board.y - height - GAP, board.w + 2 * FRAME, height)
    return Layout("upright", board, *row.cut_right(height + 24, GAP), note, tools)


def _railed(room: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """The board has the whole height. All else is in a rail on its right, or on a tablet in one each side."""
    shape = needs.shape
    board = fit_board(room.cut_right(RAIL, 6)[1].inset(0, 0 if shape.headroom else FRAME), shape, scale)
    rail = min(150, (room.w - board.w) / 2 - 6 - FRAME)
    if rail >= RAIL:
        board = board._replace(x=round((room.cx - board.w / 2) * scale) / scale)
        side = _beside(board, rail, max(room.y + TARGET + GAP, shape.visible_well(board).y - FRAME))
        stats = Box(board.x - FRAME - 6 - rail, side.y, rail, min(side.h, 210))
        tools = _tools(Box(stats.x, room.y, side.right - stats.x, TARGET), needs.tools[:2])[0]
        tools |= {name: tools[needs.tools[0]].moved(TARGET + 4, 0) for name in needs.tools[2:]}
        return Layout("upright", board, side, stats, stats, tools)
    board, rail = _with_rail(room, board, scale, 150)
    side, tools = _beside(board, rail, max(room.y, board.y - FRAME)), {}
    for first in range(0, len(needs.tools), 2):
        row, side = side.cut_top(TARGET, 4)
        names = needs.tools[first : first + 2]
        # A third tool stands away from the first, so that a low tap on that presses nothing else.
        tools |= dict(zip(names, row.columns(2 if first else len(names), 4)[-len(names) :], strict=True))
    stats, side = side.cut_top(100, 4)
    return Layout("upright", board, side, stats, stats, tools)


def _upright(area: Box, needs: LayoutNeeds, scale: float) -> Layout:
    shape = needs.shape
    area = area.centred(600, area.h)
    foot = area.cut_bottom(2 * clamp(area.h / 16, TARGET, 64) + GAP if needs.pad else needs.foot)[0]
    room = area.cut_bottom(max(foot.h, needs.foot), GAP + 1 if foot.h else 0)[1]
    # In order of preference. A bar that holds a sentence cannot be a rail.
    ways = [_railed] * (needs.rails and needs.bar == TARGET and room.h > 360) + [
        _under_bar if shape.side_cells else _under_preview
    ]
    layout, *others = (way(room, needs, scale) for way in ways + [_under_strip] * bool(shape.side_cells))
    for other in others:
        layout = other if other.board.w > 1.03 * layout.board.w else layout
    left, right = foot.centred(560, foot.h).columns(2, 2 * GAP)
    return layout._replace(pad=_pad(left, right, needs), corner=right)


def _sideways(area: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """The figures and the previews stand on either side of the board, and the pad is in the corners."""
    shape = needs.shape
    area = area.centred(WIDEST_STAGE, area.h)
    margin = 204 if shape.headroom or shape.shares_side else 172 if shape.side_cells else 152
    board = fit_board(area.inset(margin, 0 if shape.headroom else FRAME), shape, scale)
    zone, cell = board.x - area.x, board.w / shape.columns
    width = clamp(zone - RAIL - 3 * GAP, 2 * TARGET + GAP, 176)
    foot = area.cut_bottom(2 * clamp(area.h / 5, TARGET, 76) + GAP)[0]
    tools = _tools(area.cut_top(TARGET)[0], needs.tools[:2])[0]
    for index, name in enumerate(needs.tools[2:], 1):
        tools[name] = tools[needs.tools[1]].moved(0, index * (TARGET + GAP / 2))
    top, free = shape.visible_well(board).y - FRAME, zone - width - 2.5 * GAP
    beside = clamp(4.6 * cell, RAIL + GAP, 124)
    if shape.shares_side:
        # The board steps aside for the other game, as far as the figures let it.
        step = max(0, min(12.5 * cell - free, zone - max(width + 2.5 * GAP, 172)))
        board, zone = board.moved(-round(step * scale) / scale, 0), zone - step
        side = _beside(board, clamp(free + step, TARGET, 12.5 * cell), top)
    elif shape.side_cells:
        side = _beside(board, max(TARGET, min(free, beside)), top)
    else:
        side = _beside(board, min(124, zone - TARGET - 2.5 * GAP), top)
        side = side.cut_top(clamp(foot.y - top - GAP, PREVIEW, 156))[0]
    stats_width = clamp(zone - TARGET - 2 * GAP, 0, beside)
    clear_of_pad = zone - width >= stats_width + 2 * GAP
    stats_height = clamp((area.bottom if clear_of_pad else foot.y - GAP) - top, 0, 210)
    stats = Box(board.x - FRAME - 6 - stats_width, top, stats_width, stats_height)
    note_width = clamp(zone - TARGET - 2.5 * GAP, 0, 240)
    note = Box(stats.right - note_width, area.y, note_width, clamp(foot.y - GAP - area.y, 0, 220))
    left, right = foot.cut_left(width)[0], foot.cut_right(width)[0]
    return Layout("sideways", board, side, stats, note, tools, _pad(left, right, needs), right)


def _flanked(area: Box, needs: LayoutNeeds, scale: float) -> Layout:
    """For half a phone's screen: a low bar, and a column of buttons under each thumb."""
    shape = needs.shape
    bar, room = area.cut_top(min(needs.bar, FLANKED_BAR), GAP)
    tools, note = _tools(bar, needs.tools)
    column = clamp(area.w / 7.5, TARGET, 88)
    feet = area.cut_bottom(min(area.h - FLANKED_BAR - GAP, 280))[0]
    left, right = feet.cut_left(column)[0], feet.cut_right(column)[0]
    if needs.pad:
        room = room.inset(column + GAP / 2, 0)
    elif needs.foot:
        # The other controls share one corner: a block of buttons, over what else the foot holds.
        controls, room = room.cut_left(136, GAP)
        right = controls.cut_bottom(needs.foot + TARGET + GAP)[0].cut_top(2 * TARGET + GAP)[0]
    board = fit_board(room.inset(3, 0), shape, scale, max(3, shape.side_cells))
    beside = min(room.w - board.w - 6, 124 if shape.shares_side else 76)
    board = board._replace(x=round((room.cx - (board.w + beside) / 2) * scale) / scale)
    side = Box(board.right + GAP - 1, board.y - 3, beside - GAP / 2, board.h + 6)
    return Layout("flanked", board, side, note, note, tools, _pad(left, right, needs, in_columns=True), right)


ARRANGEMENTS = {"upright": _upright, "sideways": _sideways, "flanked": _flanked}
