"""What all screens share: widgets that work by touch, mouse, keys, gamepad and screen reader alike."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any

from game.geometry import Box, nearest
from game.graphics.canvas import Canvas
from game.host.events import Key, Pointer
from game.input.bindings import merged
from game.ui.stale_presses import REACH, Reach
from game.ui.widgets import Slider, Widget
from game.ui.window import Window
from game.work import Job, T

DIRECTIONS = {
    **dict.fromkeys(("ArrowLeft", "Pad14"), (-1, 0)),
    **dict.fromkeys(("ArrowRight", "Pad15"), (1, 0)),
    **dict.fromkeys(("ArrowUp", "Pad12", "StickUp"), (0, -1)),
    **dict.fromkeys(("ArrowDown", "Pad13"), (0, 1)),
}
CONFIRM_KEYS = ("Enter", "Space", "Pad0")
BACK_KEYS = ("Escape", "Backspace", "Pad1")
SLOP = 10
"""How far a finger goes before its direction counts."""


class Screen:
    name = ""
    """As the page's `state()` reports it."""
    title = ""
    floating = False
    """Whether the screen beneath shows through."""
    scrim = 0.86
    """How much a floating screen dims the one beneath."""
    comes_from = 1, 0
    """The way from which it slides in, across and down."""
    in_play = False
    """Whether the player is steering a game."""
    watched = False
    """Whether it moves for a long time without a touch, so that the display must be kept on."""
    takes_any_key = False
    """Whether it wants keys as they come, even those that are the system's."""
    backs = 1
    """What it adds to the presses of Back that lead to the menu."""
    music = False
    level = 1
    """Of the game that it shows."""
    world = 0
    """Whose backdrop, palette and music it has. 0 follows the player's look, or else the level."""
    heat = 0
    """How well the game is going, from 0 to 3. The music and the backdrop follow it."""
    scenery = 1.0
    """How strongly the backdrop shows."""
    shows_stored_data = False
    """Whether it has to be rebuilt when the store, the date or what the browser offers changes."""
    animating = False
    """Whether it needs `update` to be called though no event has come."""
    job: Job[Any] | None = None
    """Its long work, which goes on between frames while it is on top."""
    to_review: Any = None
    """The record of a game whose review it offers, until that is ready."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.widgets: list[Widget] = []
        self.on_top = False
        self.focus = ""
        self.pressed = ""
        self._touch: Pointer | None = None
        """Where the finger on the pressed widget came down."""
        self._sliding = False

    def build(self) -> list[Widget]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.widgets = self.build()
        if not self.find(self.focus):
            self.focus = next((widget.name for widget in self.widgets if widget.pressable), "")
        self.window.changed()

    def find(self, name: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.pressable and widget.name == name), None)

    def controls(self) -> dict[str, Box]:
        """All that can be pressed now."""
        return {widget.name: widget.box for widget in self.widgets if widget.pressable}

    def touchable(self) -> dict[str, Box]:
        """The controls whose touches `pointer` follows."""
        return self.controls()

    def reach(self) -> Reach:
        """The presses that do something here."""
        return Reach(self.controls().values(), CONFIRM_KEYS)

    def goes_back(self, code: str) -> bool:
        """Whether a key is Back, or a switch between two screens: pressed twice, it is meant twice."""
        return code in BACK_KEYS

    def landmarks(self) -> dict[str, Box]:
        """Places other than widgets that `state()` lists among the controls."""
        return {}

    def keep_clear(self) -> list[Box]:
        """Places other than widgets that hold words, which no toast should cover."""
        return []

    def details(self) -> dict[str, object]:
        """This screen's entries in the page's `state()`."""
        return {}

    def describe(self) -> list[dict[str, object]]:
        """Its widgets, for screen readers."""
        pressable, described = self.controls(), []
        for index, widget in enumerate(self.widgets):
            box = pressable.get(widget.name, widget.box) if widget.pressable else widget.box
            # A widget that has scrolled under the title bar must not cover the bar's buttons.
            box = box._replace(h=0) if widget.pressable and widget.name not in pressable else box
            name = widget.name if widget.pressable else f"text-{index}"
            if widget.label:
                described.append(widget.describe() | {"name": name, "box": self.window.in_css_pixels(box)})
        return described

    def prepare(self) -> bool:
        """Work for the lowest screen while another covers it. True if it has done any."""
        return False

    def work_on(self, work: Generator[float | None, None, T], done: Callable[[T], None]) -> None:
        self.job = Job(work, done, self.window.stopwatch)

    @property
    def is_working(self) -> bool:
        return self.on_top and self.job is not None and not self.job.finished

    @property
    def thinks(self) -> bool:
        """Whether it wants `think` to be called. The top screen and the lowest are asked."""
        return self.is_working

    def think(self) -> bool:
        """A slice of its work. True if there is more."""
        return self.job is not None and self.job.run()

    def update(self, now: int) -> bool:
        """True if the picture has changed."""
        return False

    def draw(self, canvas: Canvas) -> None:
        self.draw_widgets(canvas, self.widgets)

    def draw_widgets(self, canvas: Canvas, widgets: list[Widget]) -> None:
        for widget in widgets:
            widget.draw_back(canvas)
        for widget in widgets:
            widget.draw(canvas, widget.pressable and widget.name == self.pressed)
        focused = self.find(self.focus) if self.window.shows_focus and self.on_top else None
        if focused and focused in widgets:
            canvas.panel(focused.box.inset(-3.5), 17, canvas.theme.text, thickness=2.5)

    def back(self) -> None:
        self.window.close_screen()

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""

    def interrupt(self) -> None:
        """No release will come for what is held."""
        self.pressed, self._touch = "", None

    def drop_touches(self) -> None:
        """The layout is about to change under the player's fingers."""
        self.interrupt()

    def suspend(self) -> None:
        """The player has turned to something else, and may never come back."""
        self.interrupt()

    def receives_text(self) -> None:
        """Something has been picked, dropped or pasted, and is about to be opened."""
        self.suspend()

    def typed(self, text: str) -> None:
        """Into its text field."""

    def scroll_by(self, distance: float) -> None:
        pass

    def activate(self, name: str) -> None:
        if widget := self.find(name):
            self.window.click()
            widget.activate()

    def set_value(self, name: str, value: float) -> None:
        if isinstance(widget := self.find(name), Slider):
            widget.set(value)

    def set_focus(self, name: str) -> None:
        self.focus = name
        self.window.shows_focus = True
        self.window.changed()

    def pointer(self, event: Pointer) -> bool:
        """True if a widget has the pointer."""
        if event.phase == "down" and (self._touch is None or self._touch.id == event.id):
            self.pressed = nearest(self.touchable(), event.x, event.y, REACH) or ""
            self._touch, self._sliding = event if self.find(self.pressed) else None, False
        widget, start = self.find(self.pressed), self._touch
        if start is None or event.id != start.id:
            return False
        self.window.redraw()
        if isinstance(widget, Slider):
            inside = self._slide(widget, start, event)
        else:
            inside = widget is not None and widget.box.distance(event.x, event.y) <= 3 * REACH
        if event.phase in ("up", "cancel") or not inside:
            name, self.pressed, self._touch = self.pressed, "", None
            if event.phase == "up" and inside:
                self.focus = name
                self.activate(name)
        return True

    def _slide(self, slider: Slider, start: Pointer, event: Pointer) -> bool:
        """A tap or a sideways drag moves a slider. False for a swipe that only began on it."""
        across, along = abs(event.y - start.y), abs(event.x - start.x)
        if not self._sliding and across > max(SLOP, along):
            return False
        self._sliding = self._sliding or along > SLOP
        if event.phase == "up" or (event.phase == "move" and self._sliding):
            slider.drag(event.x)
        return True

    def key(self, event: Key) -> bool:
        code = merged(event.code)
        if code not in DIRECTIONS and code not in (*CONFIRM_KEYS, *BACK_KEYS, "Tab"):
            return False
        if not event.down:
            return True
        if code in DIRECTIONS:
            self.steer(*DIRECTIONS[code])
        elif code == "Tab":
            names = [widget.name for widget in self.widgets if widget.pressable]
            step = -1 if "Shift" in map(merged, self.window.hands.keys) else 1
            if self.focus in names:
                self.set_focus(names[(names.index(self.focus) + step) % len(names)])
        elif not event.repeat:
            self.back() if code in BACK_KEYS else self.activate(self.focus)
        return True

    def steer(self, dx: int, dy: int) -> bool:
        """Move the focus to the nearest widget that way, or move a slider. False at an edge."""
        current = self.find(self.focus)
        if current is None:
            return False
        self.set_focus(self.focus)
        if isinstance(current, Slider) and dx:
            current.set(current.value + dx * current.values.step)
            return True
        here = self.place_of(current)
        costs = {}
        for widget in self.widgets:
            box = self.place_of(widget)
            ahead = (
                (box.cx - here.cx) * dx - (box.w + here.w) / 2
                if dx
                else (box.cy - here.cy) * dy - (box.h + here.h) / 2
            )
            aside = max(0, abs(box.cy - here.cy) - box.h / 2 if dx else abs(box.cx - here.cx) - box.w / 2)
            if widget.pressable and ahead > -2:
                costs[widget.name] = ahead + aside * (6 if dx else 0.15)
        if costs:
            self.set_focus(min(costs, key=costs.__getitem__))
        return bool(costs)

    def place_of(self, widget: Widget) -> Box:
        """Where a widget counts as being when the focus moves."""
        return widget.box
