"""Where the parts of the end screen go."""

from __future__ import annotations

from typing import NamedTuple

from game.board.layout import BoardShape, fit_board
from game.geometry import GAP, Box, clamp

CHARTS_NEED = 340
"""The height beside a board that holds both the figures and the charts."""


class EndLayout(NamedTuple):
    score: Box
    verdict: Box
    show: Box
    """Where a prize is shown off."""
    board: Box
    figures: list[Box]
    charts: list[Box]
    """They may be too low to be shown."""
    buttons: list[Box]


def end_layout(
    area: Box, shape: BoardShape, scale: float, verdict_height: float, main: int, others: int
) -> EndLayout:
    """`main` and `others` count the large buttons and the small ones."""
    if area.wide:
        return _sideways(area.inset(12, 10).centred(820, 440), shape, scale, main, others)
    foot, area = area.inset(12, 10).centred(500, 800).cut_bottom(56, GAP)
    again, area = area.cut_bottom(58, 12)
    score, area = area.cut_top(clamp(area.h * 0.24, 104, 156), 0)
    verdict, area = area.cut_top(verdict_height, GAP)
    buttons = again.columns(main, GAP) + foot.columns(others, 4)
    return EndLayout(score, verdict, area, *_share_middle(area, shape, scale), buttons)


def _share_middle(room: Box, shape: BoardShape, scale: float) -> tuple[Box, list[Box], list[Box]]:
    """The board, the figures and the charts: side by side or stacked, whichever shows more board."""
    beside, side = room.cut_left(min(room.w * 0.56, room.h * shape.columns / shape.rows + 6), 10)
    plots, above = room.cut_bottom(clamp(room.h * 0.2, 84, 104) * (room.h >= CHARTS_NEED), GAP)
    strip, above = above.cut_bottom(50, GAP)
    narrow, wide = (fit_board(stage.inset(3), shape, scale) for stage in (beside, above))
    if wide.w > narrow.w:
        return wide, strip.columns(5, 6), plots.columns(2, GAP)
    has_charts = side.h >= CHARTS_NEED
    side = side.centred(side.w, max(narrow.h + 6, CHARTS_NEED if has_charts else 160))
    tiles, plots = side.cut_top(168 if has_charts else side.h, 6)
    rows = tiles.rows(3, 6)
    return narrow, [*rows[0].columns(2, 6), *rows[1].columns(2, 6), rows[2]], plots.rows(2, 6)


def _sideways(area: Box, shape: BoardShape, scale: float, main: int, others: int) -> EndLayout:
    stage, area = area.cut_left(min(area.w * 0.36, area.h * shape.columns / shape.rows + 6), 16)
    roomy = area.w > 500 or (main == 1 and area.w > 62 * (others + 1))
    foot, area = area.cut_bottom(54 if roomy else 102, GAP)
    tiles, again = (
        foot.cut_right(others * clamp(foot.w / 9, 62, 76) - 6, 6) if roomy else foot.cut_bottom(48, 6)
    )
    top, area = area.cut_top(clamp(area.h * 0.42, 118, 160), GAP)
    score, verdict = top.columns(2, 2 * GAP)
    strip, plots = area.cut_top(50, GAP)
    board, buttons = (
        fit_board(stage.inset(3), shape, scale),
        again.columns(main, 6) + tiles.columns(others, 6),
    )
    return EndLayout(score, verdict, stage, board, strip.columns(5, 6), plots.columns(2, GAP), buttons)
