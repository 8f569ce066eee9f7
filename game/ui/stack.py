"""The screens that are open, and when one gives way to the next."""

from __future__ import annotations

from game.geometry import clamp
from game.graphics.theme import Theme
from game.ui.screen import Screen
from game.ui.stale_presses import Reach
from game.ui.toast_place import Taken
from game.ui.transition import CHANGE_MS, Layers, draw_layers
from game.ui.window import Window

NOTICING_MS = 250
"""Nobody aims at a screen that was gone sooner than this."""


def _taken_on(screen: Screen) -> Taken:
    shown = [widget for widget in screen.widgets if widget.label and not widget.pressable]
    title = next((each for each in shown if each.label == screen.title), None)
    buttons, heading = list(screen.controls().values()), title.box if title else None
    for button in buttons:
        if heading and heading.overlaps(button) and button.cy < heading.y:
            # A title's box is taller than its letters, and may reach under a button above it.
            heading = heading.cut_top(button.bottom - heading.y)[1]
    return Taken(
        buttons,
        [each.box for each in shown if each.role != "image" and each is not title] + screen.keep_clear(),
        [each.box for each in shown if each.role == "image" and each is not title],
        list(screen.landmarks().values()),
        heading,
        # A dialog's title may be its question.
        spare_title=screen.floating,
    )


class ScreenStack:
    def __init__(self, window: Window) -> None:
        self.screens: list[Screen] = []
        self._window = window
        self._changed_at: int | None = None
        self._shown_at = 0
        self._layers = self._leaving = self._drawn = Layers(None, None)
        self._goes_back = False

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def changing(self) -> bool:
        return self._changed_at is not None

    def show(self, *screens: Screen, over: int = 0) -> None:
        """Keep the lowest `over` screens and put these on them."""
        window, before = self._window, self._visible()
        if before:
            noticed = self.top.in_play or window.now - self._shown_at >= NOTICING_MS
            window.stale.screen_changed(self.top.reach() if noticed else Reach(), window.now)
            self.top.interrupt()
            self.top.on_top = False
        known, self.screens[over:] = list(self.screens), screens
        self.top.on_top = True
        self._shown_at = window.now
        self.rebuild()
        self.top.enter()
        window.shows_focus = window.shows_focus and not self.top.in_play
        solid = next((screen for screen in self._visible() if not screen.floating), None)
        if solid is not self._layers.solid:
            self._goes_back = solid in known or (not self.screens[0].backs and solid is self.screens[0])
        self._layers = Layers(solid, self.top if self.top.floating else None)
        # Of several changes between two frames, the player sees only where they began and ended.
        moves = self._drawn.solid and self._drawn != self._layers and not window.reduced_motion
        self._leaving, self._changed_at = (self._drawn, window.now) if moves else (self._layers, None)

    def push(self, screen: Screen) -> None:
        self.show(screen, over=len(self.screens))

    def replace(self, screen: Screen) -> None:
        self.show(screen, over=len(self.screens) - 1)

    def pop(self) -> None:
        self.show(over=len(self.screens) - 1)

    def rebuild(self) -> None:
        for screen in self._visible():
            screen.refresh()

    def catch_up(self) -> None:
        """Rebuild for a change that the player did not make. Buttons may move, come or go."""
        before = self.top.controls()
        self.rebuild()
        after = self.top.controls()
        moved = [box for name, box in before.items() if after.get(name) != box]
        self._window.stale.screen_changed(Reach(moved), self._window.now)

    def theme(self) -> Theme:
        window, screen = self._window, self._visible()[0]
        return window.backdrop.follow(screen, window.theme, window.now, window.reduced_motion)

    def draw(self) -> None:
        window, canvas, age = self._window, self._window.canvas, 1.0
        if self._changed_at is not None:
            age = clamp((window.now - self._changed_at) / CHANGE_MS, 0.06, 1)
            if age == 1:
                self._leaving, self._changed_at = self._layers, None
        canvas.theme, canvas.paints_ahead = self.theme(), self.screens[0].in_play
        canvas.begin(self.top.in_play)
        window.backdrop.draw(canvas)
        if age == 1 and not self.top.floating:
            self.top.draw(canvas)
        else:
            draw_layers(canvas, self._leaving, self._layers, self._goes_back, age)
        self._drawn = self._layers
        if window.toasts.text:
            window.toasts.draw(canvas, window.area, _taken_on(self.top))
        canvas.end()
        window.needs_drawing = False

    def _visible(self) -> list[Screen]:
        """The top screen, after the one that shows through it."""
        solid = [screen for screen in self.screens[:-1] if not screen.floating]
        return (solid[-1:] if self.screens and self.top.floating else []) + self.screens[-1:]
