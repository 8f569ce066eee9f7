"""Lines and bars for the screens that look back, each with a spoken equivalent."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from game.geometry import Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.graphics.theme import GOLD, INK
from game.language import labelled, number, sentences, series
from game.ui.charts import titled
from game.ui.widgets import Picture


def line(
    title: str, aside: str, values: Sequence[float], top: float, spoken: str, marks: Sequence[int] = ()
) -> Picture:
    """Values from 0 to `top`, with numbered marks at some of its indexes."""

    def paint(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        plot = titled(canvas, box, title, aside).inset(8, 8)
        for share in (0, 0.5, 1):
            canvas.fill(Box(plot.x, plot.y + plot.h * share, plot.w, 1), theme.button)

        def point(index: int) -> tuple[float, float]:
            return plot.x + plot.w * index / max(1, len(values) - 1), plot.bottom - plot.h * values[
                index
            ] / top

        # A long game shows the worst of each stretch, so that no dip is lost.
        stride = len(values) // 90 + 1
        stretches = (
            range(start, min(start + stride, len(values))) for start in range(0, len(values), stride)
        )
        for start, end in pairwise(point(min(stretch, key=values.__getitem__)) for stretch in stretches):
            canvas.line(start, end, 2.5, theme.highlight)
        for place, index in enumerate(marks, 1):
            badge = Box.around(*point(min(index, len(values) - 1)), 20, 20)
            canvas.icon("disc", badge.inset(-2), theme.panel)
            canvas.icon("disc", badge, GOLD)
            canvas.text(str(place), badge, 13, INK, face="display")

    return Picture(spoken, paint)


def shares(title: str, amounts: dict[str, int]) -> Picture:
    """A bar for each, behind its name and its amount."""

    def paint(canvas: Canvas, box: Box) -> None:
        theme, rows = canvas.theme, titled(canvas, box, title).rows(len(amounts), 1)
        for (label, amount), row in zip(amounts.items(), rows, strict=True):
            size, (figure, name) = min(14, max(9, int(row.h * 0.8))), row.inset(3, 0).cut_right(row.w * 0.42)
            canvas.panel(row.cut_left(row.w * amount / max(1, *amounts.values()))[0], 4, theme.button)
            canvas.text(label, name, size, theme.text, LEFT)
            canvas.text(number(amount), figure, size, theme.text, RIGHT)

    return Picture(
        sentences(title, series(labelled(name, number(each)) for name, each in amounts.items())), paint
    )
