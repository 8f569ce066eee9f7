"""A screen with a title bar and one scrolling column."""

from __future__ import annotations

from math import exp, inf

from game.geometry import GAP, TARGET, Box, clamp
from game.graphics.canvas import Canvas
from game.host.events import Key, Pointer
from game.language import tr
from game.ui.screen import SLOP, Screen
from game.ui.widgets import Button, Heading, Picture, Slider, Text, Widget, in_row
from game.ui.window import Window

WIDEST = 540
GLIDE_MS = 320
"""How long a thrown page takes to lose two thirds of its speed."""
PAGING_KEYS = {"PageUp": -0.85, "PageDown": 0.85, "Home": -inf, "End": inf}
"""In heights of the view."""


class Column:
    """Stacks widgets from the top down."""

    def __init__(self, canvas: Canvas, box: Box) -> None:
        self.canvas = canvas
        self.width = box.w
        self.widgets: list[Widget] = []
        self.bottom = box.y
        self._left = box.x

    def take(self, height: float, gap: float = GAP) -> Box:
        self.bottom += height + gap
        return Box(self._left, self.bottom - height - gap, self.width, height)

    def add(self, height: float, *widgets: Widget, weights: list[float] | None = None) -> None:
        self.widgets += in_row(list(widgets), self.take(height), weights)

    def text(self, words: str, tone: str = "muted", size: int = 14) -> None:
        text = Text(words, size, tone)
        self.widgets.append(text.at(self.take(text.height(self.canvas, self.width - 8) + 2).inset(4, 0)))

    def heading(self, words: str) -> None:
        self.widgets.append(Heading(words, 19).at(self.take(38, 2).inset(4, 0).moved(0, 3)))


class Page(Screen):
    scenery = 0.45
    floor: float | None = None
    """Where the column is cut off, if something is pinned beneath it."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._scroll = self._range = self._speed = 0.0
        self._drag: Pointer | None = None
        """The touch's start, and then its latest sample once the page is following it."""
        self._scrolling = self.gliding = False
        self._glided_at = 0

    def fill(self, column: Column) -> None:
        raise NotImplementedError

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        """Widgets that stay put, and the room that they leave for the column."""
        return [], room

    def build(self) -> list[Widget]:
        bar, room = self.window.area.inset(12, 0).cut_top(TARGET + 2 * GAP)
        pinned, room = self.pin(room)
        self._viewport = room.centred(WIDEST, room.h)
        back, title = (bar if pinned else bar.centred(WIDEST, bar.h)).inset(0, GAP).cut_left(TARGET, 14)
        self._fixed = [
            Button("back", tr("Back"), self.back, "back", "icon").at(back),
            Heading(self.title, 25).at(title),
            *pinned,
        ]
        column = Column(self.window.canvas, self._viewport.moved(0, 4))
        self.fill(column)
        self._moving = column.widgets
        self._range = max(0, column.bottom + GAP - self._viewport.bottom)
        wanted, self._scroll = self._scroll, 0
        self.scroll_by(wanted)
        return self._fixed + self._moving

    def scroll_by(self, distance: float) -> None:
        distance = clamp(self._scroll + distance, 0, self._range) - self._scroll
        self._scroll += distance
        for widget in self._moving:
            widget.box = widget.box.moved(0, -distance)
        if not distance:
            self._speed = 0
        self.window.redraw()

    def controls(self) -> dict[str, Box]:
        top, bottom = self._viewport.y, self.floor or self.window.canvas.bounds.bottom
        boxes = super().controls()
        for widget in self._moving:
            if box := boxes.pop(widget.name, None) if widget.pressable else None:
                y, end = max(box.y, top), min(box.bottom, bottom)
                if end - y > 16:
                    boxes[widget.name] = Box(box.x, y, box.w, end - y)
        return boxes

    def place_of(self, widget: Widget) -> Box:
        return widget.box if widget in self._fixed else widget.box.moved(0, self._scroll)

    def set_focus(self, name: str) -> None:
        super().set_focus(name)
        widget = self.find(name)
        if widget and widget in self._moving:
            room = self._viewport.inset(0, 36)
            self.scroll_by(min(0, widget.box.y - room.y) + max(0, widget.box.bottom - room.bottom))

    def steer(self, dx: int, dy: int) -> bool:
        """Keys page through long stretches that have nothing to focus."""
        focus, scroll, step = self.focus, self._scroll, self._viewport.h * 0.7
        moved = super().steer(dx, dy)
        if dy and (not moved or abs(self._scroll - scroll) > step or (self.focus == "back" and scroll)):
            self.focus = focus
            self.scroll_by(scroll + dy * step - self._scroll)
        return moved

    def key(self, event: Key) -> bool:
        if event.code not in PAGING_KEYS:
            return super().key(event)
        focused, pages = self.find(self.focus), PAGING_KEYS[event.code]
        if event.down and isinstance(focused, Slider) and abs(pages) == inf:
            focused.set(pages)
        elif event.down:
            self.scroll_by(pages * self._viewport.h)
            self._focus_what_shows(pages > 0)
        return True

    def _focus_what_shows(self, last: bool) -> None:
        """Enter must not press something that has scrolled away."""
        controls = self.controls()
        if self.focus not in controls:
            shown = [widget.name for widget in self._moving if widget.pressable and widget.name in controls]
            self.focus = shown[-last] if shown else "back"
        self.window.changed()

    def interrupt(self) -> None:
        super().interrupt()
        self._drag, self._speed, self._scrolling = None, 0, False

    def pointer(self, event: Pointer) -> bool:
        drag = self._drag
        if event.phase == "down" and drag is None:
            stopping = abs(self._speed) > 0.2
            self._drag, self._speed, self._scrolling = event, 0, stopping
            return stopping or super().pointer(event)
        if drag is None or event.id != drag.id:
            return False
        upright = abs(event.y - drag.y) > max(SLOP, abs(event.x - drag.x))
        sliding = self.pressed and self._sliding
        if event.phase == "move" and self._range and upright and not (self._scrolling or sliding):
            super().pointer(event._replace(phase="cancel"))
            self._scrolling = True
        if self._scrolling:
            self._follow(drag, event)
        if event.phase != "move":
            self._drag = None
        return self._scrolling or super().pointer(event)

    def _follow(self, last: Pointer, event: Pointer) -> None:
        if event.phase == "move":
            self._speed = (
                self._speed + clamp((last.y - event.y) / max(4, event.time - last.time), -5, 5)
            ) / 2
            self._drag = event
            self.scroll_by(last.y - event.y)
        else:
            self._speed *= event.time - last.time < 80
            self._glided_at, self.gliding, self.animating = event.time, True, True

    def update(self, now: int) -> bool:
        if not self.gliding or self._drag:
            return False
        kept = exp(-max(1, now - self._glided_at) / GLIDE_MS)
        self._glided_at = now
        self.scroll_by(self._speed * GLIDE_MS * (1 - kept))
        self._speed *= kept
        if abs(self._speed) < 0.03:
            self._speed, self.gliding, self.animating = 0, False, False
            self.window.changed()
        return True

    def draw(self, canvas: Canvas) -> None:
        viewport, bounds = self._viewport, canvas.bounds
        top, bottom = canvas.whole(viewport.y), self.floor or bounds.bottom
        shown = [w for w in self._moving if w.box.bottom > top and w.box.y < bottom]
        boxes = [widget.box for widget in shown]
        canvas.look_through(Box(0, top, bounds.w, bottom - top))
        self.draw_widgets(canvas, [widget.at(widget.box.moved(0, -top)) for widget in shown])
        canvas.look_through(None)
        for widget, box in zip(shown, boxes, strict=True):
            widget.box = box
        if self._scroll:
            canvas.fill(Box(viewport.x, viewport.y - 1, viewport.w, 1), canvas.theme.button)
        if self._range:
            length = viewport.h * viewport.h / (viewport.h + self._range)
            top = viewport.y + (viewport.h - length - 4) * self._scroll / self._range
            canvas.panel(Box(viewport.right + 4, top, 4, length), 2, canvas.theme.muted, 0.5)
        self.draw_widgets(canvas, self._fixed)


def empty_state(column: Column, icon: str, words: str) -> None:
    column.add(
        110, Picture("", lambda canvas, box: canvas.icon(icon, box.centred(64, 64), canvas.theme.muted, 0.5))
    )
    column.add(64, Text(words, 15, align=0.5))
