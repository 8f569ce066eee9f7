"""The surface that screens share: its size, its canvas, the time, and the way to speak to the player."""

from __future__ import annotations

from collections.abc import Callable

from game.geometry import Box, clamp
from game.graphics.backdrop import Backdrop
from game.graphics.canvas import Canvas
from game.host.events import Display
from game.input.hands import Hands
from game.ui.stale_presses import StalePresses
from game.ui.toasts import Toasts
from game.work import Stopwatch

SMALLEST_SIDE = 300
"""In layout units. A smaller window shows everything scaled down."""


class Window:
    """Layouts are in units of `zoom` CSS pixels, so a tablet shows a larger game, not an emptier one."""

    close_screen: Callable[[], None]
    """Set by whoever keeps the screens."""

    def __init__(
        self,
        canvas: Canvas,
        now: int,
        hands: Hands,
        announce: Callable[[str], None],
        click: Callable[[], None],
        stopwatch: Stopwatch,
    ) -> None:
        self.canvas = canvas
        self.now = now
        self.hands = hands
        self.stale = StalePresses()
        self.announce = announce
        """Tell a screen reader."""
        self.click = click
        """The sound of a press."""
        self.theme = canvas.theme
        """The player's own. The canvas has it as it is in the current world."""
        self.stopwatch = stopwatch
        self.backdrop = Backdrop(stopwatch)
        self.toasts = Toasts()
        self.reduced_motion = self.shows_focus = False
        self.needs_drawing = self.needs_presenting = True

    def fit(self, display: Display) -> None:
        width, height = max(1, display.width), max(1, display.height)
        short, long = sorted((width, height))
        self.zoom = min(short / SMALLEST_SIDE, clamp(min(short / 430, long / 800), 1, 1.6))
        bounds = Box(0, 0, width / self.zoom, height / self.zoom)
        top, right, bottom, left = (min(inset, short / 4) / self.zoom for inset in display[3:7])
        self.area = Box(left, top, bounds.w - left - right, bounds.h - top - bottom)
        self.canvas.resize(bounds, display.ratio * self.zoom)

    def in_css_pixels(self, box: Box) -> list[float]:
        return [round(value * self.zoom, 2) for value in box]

    def redraw(self) -> None:
        self.needs_drawing = True

    def changed(self) -> None:
        """The controls have changed, and not only the picture."""
        self.needs_drawing = self.needs_presenting = True

    def say(self, text: str) -> None:
        self.toasts.add(text)
        self.announce(text)
