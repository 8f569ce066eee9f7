"""The stack of screens, and the services that they share."""

from __future__ import annotations

from collections.abc import Callable

from game.audio.feedback import Feedback
from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.theme import THEMES
from game.host.events import Display
from game.host.protocol import Host, ScreenInfo
from game.saves import Saves
from game.settings import Settings
from game.ui.screen import Screen
from game.ui.toasts import Toasts

CHANGE_MS = 180
SMALLEST_SIDE = 300
"""In layout units. A smaller window shows everything scaled down."""


class Shell:
    """Layouts are in units of `zoom` CSS pixels, so a tablet shows a larger game, not an emptier one."""

    def __init__(self, host: Host, go_home: Callable[[Shell], None]) -> None:
        self.host = host
        self.saves = Saves(host.store, self.new_id())
        self.settings = Settings(self.saves.load_settings())
        self.feedback = Feedback(host, self.settings)
        self.canvas = Canvas(host.new_renderer(), host.font_path)
        self.toasts = Toasts()
        self.stack: list[Screen] = []
        self.now = host.clock()
        self.shows_focus = False
        self.offers: dict[str, str] = {}
        """What the browser has to offer, by the name of its signal."""
        self.needs_drawing = self.needs_presenting = True
        self._go_home = go_home
        self._changed_at: int | None = None
        self.fit(host.display)

    @property
    def screen(self) -> Screen:
        return self.stack[-1]

    @property
    def reduced_motion(self) -> bool:
        motion = self.settings.motion
        return self._display.reduced_motion if motion == "system" else motion == "reduced"

    @property
    def changing(self) -> bool:
        return self._changed_at is not None

    def new_id(self) -> str:
        return f"{self.host.random_number():08x}{self.host.random_number():08x}"

    def redraw(self) -> None:
        self.needs_drawing = True

    def changed(self) -> None:
        """The controls have changed, and not only the picture."""
        self.needs_drawing = self.needs_presenting = True

    def say(self, text: str) -> None:
        self.toasts.add(text)
        self.host.announce(text)

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.saves.save_settings({setting: value})
        self._restyle()

    def reload_settings(self) -> None:
        self.settings.load(self.saves.load_settings())
        self._restyle()

    def fit(self, display: Display) -> None:
        self._display = display
        width, height = max(1, display.width), max(1, display.height)
        short, long = sorted((width, height))
        self.zoom = min(short / SMALLEST_SIDE, clamp(min(short / 430, long / 800), 1, 1.6))
        bounds = Box(0, 0, width / self.zoom, height / self.zoom)
        top, right, bottom, left = (min(inset, short / 4) / self.zoom for inset in display[3:7])
        self.area = Box(left, top, bounds.w - left - right, bounds.h - top - bottom)
        self.canvas.resize(bounds, display.ratio * self.zoom)
        self._restyle()

    def replace_renderer(self) -> None:
        self.canvas.release()
        self.canvas = Canvas(self.host.new_renderer(), self.host.font_path)
        self.fit(self._display)

    def _restyle(self) -> None:
        theme = self.settings.theme
        self.canvas.theme = THEMES[self._display.theme if theme == "system" else theme]
        self._rebuild()

    def _visible(self) -> list[Screen]:
        """The top screen, after the one that shows through it."""
        solid = [screen for screen in self.stack[:-1] if not screen.floating]
        return (solid[-1:] if self.stack and self.screen.floating else []) + self.stack[-1:]

    def _rebuild(self) -> None:
        for screen in self._visible():
            screen.refresh()

    def show(self, *screens: Screen, over: int = 0) -> None:
        """Keep the lowest `over` screens and put these on them."""
        before = self._visible()
        if before:
            self.screen.interrupt()
        self.stack[over:] = screens
        if not self.stack:
            self._go_home(self)
        self._rebuild()
        self.shows_focus = self.shows_focus and not self.screen.in_play
        # Closing a dialog only uncovers what was showing already.
        self._changed_at = (
            self.now if before and self.screen not in before and not self.reduced_motion else None
        )

    def open(self, screen: Screen) -> None:
        self.show(screen, over=len(self.stack))

    def replace(self, screen: Screen) -> None:
        self.show(screen, over=len(self.stack) - 1)

    def close(self) -> None:
        self.show(over=len(self.stack) - 1)

    def draw(self) -> None:
        canvas, progress = self.canvas, 1.0
        if self._changed_at is not None:
            progress = ease_out(clamp((self.now - self._changed_at) / CHANGE_MS, 0.1, 1))
            self._changed_at = self._changed_at if progress < 1 else None
        canvas.begin()
        *beneath, screen = self._visible()
        for backdrop in beneath:
            backdrop.draw(canvas)
        if screen.floating and screen.scrim:
            canvas.fill(canvas.bounds, canvas.theme.background, screen.scrim * progress)
        canvas.shift(0, 14 * (1 - progress))
        screen.draw(canvas)
        canvas.shift(0, 0)
        if progress < 1 and not screen.floating:
            canvas.fill(canvas.bounds, canvas.theme.background, 1 - progress)
        self.toasts.draw(canvas, self.area)
        canvas.end()
        self.needs_drawing = False

    def in_css_pixels(self, box: Box) -> list[float]:
        return [round(value * self.zoom, 2) for value in box]

    def present(self, at_home: bool) -> None:
        screen, pressable = self.screen, self.screen.controls()
        controls = []
        for index, widget in enumerate(screen.widgets):
            box = pressable.get(widget.name, widget.box) if widget.pressable else widget.box
            # A widget that has scrolled under the title bar must not cover the bar's buttons.
            box = box._replace(h=0) if widget.pressable and widget.name not in pressable else box
            name = widget.name if widget.pressable else f"text-{index}"
            if widget.label:
                controls.append(widget.describe() | {"name": name, "box": self.in_css_pixels(box)})
        title = "Tumblewell" if at_home else f"{screen.title} · Tumblewell"
        background = "#" + bytes(self.canvas.theme.background).hex()
        self.host.present(ScreenInfo(title, controls, screen.focus, not at_home, screen.in_play, background))
        self.feedback.music(screen.music)
        self.needs_presenting = False
