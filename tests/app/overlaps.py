"""Finds text that lies over other text or over a button, and cards that hide either."""

from game.board.hud import Note
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.grid import Grid
from game.ui.toasts import Toasts
from game.ui.transition import CHANGE_MS

INK_HEIGHT = 0.8
"""As a share of the text's size."""
KEY_TAG = 7
"""A key's name hangs this far under its own button."""


def seen(canvas, box):
    """Its place on the screen, whatever opening it is drawn through."""
    return box.moved(*canvas.offset).moved(*(canvas._opening or (0, 0))[:2])


def cut_off(canvas, top, bottom):
    """How much of that span lies over the opening, and how much under it."""
    return (max(0, -top), max(0, bottom - canvas._opening.h)) if canvas._opening else (0, 0)


class Overlaps:
    """Follows what a frame would draw, and draws nothing."""

    def __init__(self, monkeypatch):
        self.found, self._widths = set(), {}
        self._begin()
        for name in ("icon", "grid", "light", "line", "stamp"):
            monkeypatch.setattr(Canvas, name, lambda *_, **__: None)
        monkeypatch.setattr(Grid, "draw", lambda *_, **__: None)
        monkeypatch.setattr(Canvas, "cached", lambda canvas, draw, *arguments: draw(canvas, *arguments))
        for owner, name, follow in (
            (Canvas, "begin", self._begin),
            (Canvas, "text", self._text),
            (Canvas, "figure", self._text),
            (Canvas, "panel", self._panel),
            (Canvas, "fill", self._fill),
            (Grid, "mark", self._mark),
            (Note, "draw", self._floating(Note.draw)),
            (Toasts, "draw", self._floating(Toasts.draw)),
        ):
            monkeypatch.setattr(owner, name, lambda *given, follow=follow, **named: follow(*given, **named))

    def _begin(self, *_):
        self._texts, self._hidden, self._cards, self._last_panel = [], [], [], None

    def _floating(self, draw):
        def follow(*arguments):
            draw(*arguments)
            self._cards.append(self._last_panel)

        return follow

    def _text(self, canvas, words, box, size, colour, align=CENTRE, face="text", alpha=1, zoom=1):
        if not (words and alpha) or any(cut_off(canvas, box.cy - size / 2, box.cy + size / 2)):
            return
        box = seen(canvas, box)
        if (words, face) not in self._widths:
            self._widths[words, face] = canvas.width(words, 100 / canvas.scale, face) * canvas.scale / 100
        width = min(box.w, size * zoom * self._widths[words, face])
        height = INK_HEIGHT * width / self._widths[words, face]
        self._texts.append((words, Box(box.x + (box.w - width) * align, box.cy - height / 2, width, height)))

    def _mark(self, grid, canvas, icon, cells, colour, alpha=1, scale=1):
        if icon in ("hint", "close"):
            self._texts += [(f"the {icon} sign", seen(canvas, grid.box(*cell, scale))) for cell in cells]

    def _panel(self, canvas, box, radius, colour, alpha=1, thickness=0):
        if alpha == 1 and not thickness:
            over, under = cut_off(canvas, box.y, box.bottom)
            box = seen(canvas, box.cut_top(over)[1].cut_bottom(under)[1])
            self._last_panel = box
            self._hidden += [(words, ink, box) for words, ink in self._texts if ink.overlaps(box)]
            self._texts = [(words, ink) for words, ink in self._texts if not ink.overlaps(box)]

    def _fill(self, canvas, box, colour, alpha=1):
        """A scrim."""
        if colour == canvas.theme.background and box.w == canvas.bounds.w:
            self._texts = [(words, ink) for words, ink in self._texts if not ink.overlaps(box)]
            self._hidden, self._cards = [], []

    def check(self, phone):
        phone.app.stack._changed_at = -CHANGE_MS
        phone.app.stack.draw()
        screen, (width, height, *_) = phone.app.stack.top, phone.display
        faults = [
            f"a card hides {words!r}"
            for words, ink, card in self._hidden
            if not (words in screen.title and card in self._cards and ink.kept_inside(card) == ink)
        ]
        for index, (words, ink) in enumerate(self._texts):
            faults += [
                f"{words!r} is over {other!r}" for other, box in self._texts[:index] if ink.overlaps(box)
            ]
        for name, button in screen.controls().items():
            faults += [f"a card is over the {name} button" for card in self._cards if card.overlaps(button)]
            faults += [
                f"{words!r} is over the {name} button"
                for words, ink in self._texts
                if ink.overlaps(button) and button.distance(ink.cx, ink.cy) > KEY_TAG
            ]
        self.found |= {f"{screen.name} at {width}×{height}: {fault}" for fault in faults}
