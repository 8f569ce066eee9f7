"""Small charts and figures, each with a spoken equivalent."""

from __future__ import annotations

from collections.abc import Sequence

from game.geometry import Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.graphics.theme import mix
from game.language import clauses, labelled, number, sentences, series, tr, upper
from game.ui.widgets import Picture


def titled(canvas: Canvas, box: Box, title: str, aside: str = "") -> Box:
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
            labels, counts, titled(canvas, box, title).columns(len(counts), 4), strict=True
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
        plot = titled(canvas, box, tr("Recent"), best)
        for index, cell in enumerate(plot.inset(0, 2).columns(slots, 3)):
            played = index < len(values)
            height = cell.h * values[index] / max(1, *values) if played else 0
            colour = (
                theme.highlight if index == len(values) - 1 else mix(theme.button, theme.muted, 0.5 * played)
            )
            canvas.panel(cell.cut_bottom(max(3, height))[0], 3, colour)

    spoken = tr("Recent, best {best}, oldest first: {results}", best=best, results=series(readings))
    return Picture(spoken if values else tr("Recent results: none yet"), paint)
