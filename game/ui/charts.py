"""Small charts and figures, each with a spoken equivalent."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from game.geometry import Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.graphics.theme import GOLD, INK, mix
from game.language import clauses, labelled, number, sentences, series, tr, upper
from game.ui.widgets import Picture


def _titled(canvas: Canvas, box: Box, title: str, aside: str = "") -> Box:
    canvas.card(box, canvas.theme.panel)
    head, plot = box.inset(10, 7).cut_top(14, 4)
    right, left = head.cut_right(head.w * 0.4 if aside else 0)
    canvas.text(upper(title), left, 10, canvas.theme.muted, LEFT)
    canvas.text(aside, right, 10, canvas.theme.muted, RIGHT)
    return plot


def figure(label: str, value: str, short_label: str = "") -> Picture:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.card(box, canvas.theme.panel, 12)
        inner = box.inset(5, 0)
        canvas.text(value, inner.moved(0, -7), 19, canvas.theme.text, face="display")
        shown = short_label if short_label and box.w < 96 else label
        canvas.text(shown, inner.moved(0, 12), 11, canvas.theme.muted)

    return Picture(labelled(label, value), paint)


def meter(name: str, aside: str, share: float, spoken: str) -> Picture:
    def paint(canvas: Canvas, box: Box) -> None:
        theme, (head, rest) = canvas.theme, box.cut_top(28)
        left, right = head.columns([1, 1.3], 6)
        canvas.text(name, left, 20, theme.highlight, LEFT, "display")
        canvas.text(aside, right.moved(0, 2), 13, theme.text, RIGHT)
        bar = rest.cut_top(10)[0]
        canvas.card(bar, theme.button, 5)
        canvas.panel(bar.cut_left(max(10, bar.w * share))[0], 5, theme.highlight)

    return Picture(spoken, paint)


def tally(title: str, labels: Sequence[str], counts: Sequence[int]) -> Picture:
    def paint(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        for label, count, cell in zip(
            labels, counts, _titled(canvas, box, title).columns(len(counts), 4), strict=True
        ):
            foot, room = cell.cut_bottom(12, 2)
            bar = room.cut_bottom(max(2, (room.h - 14) * count / max(1, *counts)))[0]
            canvas.panel(bar.centred(26, bar.h), 4, theme.highlight if count else theme.button)
            canvas.text(number(count), Box(cell.x, bar.y - 14, cell.w, 12), 12, theme.text, face="display")
            canvas.text(label, foot, 10, theme.muted)

    return Picture(sentences(title, clauses(*map(labelled, labels, counts))), paint)


def recent(values: Sequence[int], readings: Sequence[str], slots: int, best: str) -> Picture:
    """Oldest first; the newest is picked out, and `best` names the best of them."""

    def paint(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        plot = _titled(canvas, box, tr("Recent"), best)
        for index, cell in enumerate(plot.inset(0, 2).columns(slots, 3)):
            played = index < len(values)
            height = cell.h * values[index] / max(1, *values) if played else 0
            colour = (
                theme.highlight if index == len(values) - 1 else mix(theme.button, theme.muted, 0.5 * played)
            )
            canvas.panel(cell.cut_bottom(max(3, height))[0], 3, colour)

    spoken = tr("Recent, best {best}, oldest first: {results}", best=best, results=series(readings))
    return Picture(spoken if values else tr("Recent results: none yet"), paint)


def line(
    title: str, aside: str, values: Sequence[float], top: float, spoken: str, marks: Sequence[int] = ()
) -> Picture:
    """Values from 0 to `top`, with numbered marks at some of its indexes."""

    def paint(canvas: Canvas, box: Box) -> None:
        theme = canvas.theme
        plot = _titled(canvas, box, title, aside).inset(8, 8)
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
        theme, rows = canvas.theme, _titled(canvas, box, title).rows(len(amounts), 1)
        for (label, amount), row in zip(amounts.items(), rows, strict=True):
            size, (figure, name) = min(14, max(9, int(row.h * 0.8))), row.inset(3, 0).cut_right(row.w * 0.42)
            canvas.panel(row.cut_left(row.w * amount / max(1, *amounts.values()))[0], 4, theme.button)
            canvas.text(label, name, size, theme.text, LEFT)
            canvas.text(number(amount), figure, size, theme.text, RIGHT)

    return Picture(
        sentences(title, series(labelled(name, number(each)) for name, each in amounts.items())), paint
    )
