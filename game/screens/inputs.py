"""Takes fingers, keys, gamepads and screen readers to the top screen."""

from __future__ import annotations

from typing import assert_never

from game.host import events
from game.input.bindings import actions_for, belongs_to_the_system, is_gamepad, merged, presses
from game.input.gamepads import Gamepads
from game.language import tr
from game.settings import Settings, is_key_label
from game.ui.screen import BACK_KEYS, CONFIRM_KEYS, DIRECTIONS
from game.ui.stack import ScreenStack
from game.ui.stale_presses import Reach, repeats_of
from game.ui.window import Window

REPEAT_DELAY_MS = 400
REPEAT_MS = 70
MENU_BUTTONS = {
    "left": "Pad14",
    "right": "Pad15",
    "down": "Pad13",
    "drop": "Pad12",
    "cw": "Pad0",
    "ccw": "Pad1",
}
"""Outside a game, an unusual gamepad control stands for the usual one of the action that it is bound to."""
LINUX_HAT = {"Axis6Minus": "Pad14", "Axis6Plus": "Pad15", "Axis7Minus": "Pad12", "Axis7Plus": "Pad13"}


class Inputs:
    def __init__(self, window: Window, stack: ScreenStack, settings: Settings) -> None:
        self._window, self._stack, self._settings = window, stack, settings
        self._gamepads = Gamepads()
        self.focused = True
        """Gamepads go on reporting to a window in the background."""
        self._repeat: events.Key | None = None
        self._repeat_on = stack.top

    @property
    def repeating(self) -> bool:
        return self._repeat is not None

    def let_go(self) -> None:
        self._repeat = None
        self._window.hands.let_go()

    def update(self, now: int) -> None:
        if self._repeat_on is not self._stack.top:
            self._repeat = None
        elif self._repeat and now >= self._repeat.time:
            self._repeat_on.key(self._repeat)
            self._repeat = self._repeat._replace(time=now + REPEAT_MS)

    def handle(self, event: events.InputEvent) -> bool:
        window = self._window
        match event:
            case events.Pointer():
                return self._pointer(event._replace(x=event.x / window.zoom, y=event.y / window.zoom))
            case events.Key():
                return self._key(event)
            case events.Gamepad():
                for key in self._gamepads.read(event):
                    self._key(key)
            case events.KeyLabels(labels):
                self._learn(labels)
            case events.Control():
                self._control(event)
            case events.Typed(text):
                self._stack.top.typed(text)
            case events.Wheel(distance):
                self._stack.top.scroll_by(distance / window.zoom)
                window.needs_presenting = True
            case _:
                assert_never(event)
        return True

    def back(self) -> None:
        """The system's own Back."""
        if self._admit_key("Escape"):
            self._stack.top.back()

    def _learn(self, labels: dict[str, str]) -> None:
        known, news = self._window.hands.key_labels, False
        for code, label in labels.items():
            # The digits' keys are known by their digits, whatever else they type.
            if is_key_label(label) and not code.startswith(("Digit", "Numpad")):
                news = news or label.upper() != known.get(code, code.removeprefix("Key")).upper()
                known[code] = label
        if news:
            self._stack.rebuild()

    def _follow(self, event: events.Key | events.Pointer) -> None:
        hands, device = self._window.hands, self._window.hands.device
        hands.follow(event)
        if hands.device != device:
            self._stack.rebuild()

    def _admit_key(self, code: str) -> bool:
        stale = self._window.stale
        stale.cause = Reach() if self._stack.top.goes_back(code) else repeats_of(code)
        return stale.admit(code, self._window.now)

    def _pointer(self, event: events.Pointer) -> bool:
        window, point = self._window, (event.x, event.y)
        self.focused = self.focused or event.phase == "down"
        if event.phase == "down" and not window.stale.admit(point, window.now):
            return True
        self._follow(event)
        if window.shows_focus:
            window.shows_focus = False
            window.redraw()
        window.stale.cause = repeats_of(point)
        screen = self._stack.top
        used = screen.pointer(event)
        if screen is not self._stack.top and screen.focus == "back":
            back = screen.controls().get("back")
            if back == self._stack.top.controls().get("back"):
                # The same button is still there.
                window.stale.clear()
        return used

    def _key(self, event: events.Key) -> bool:
        screen, settings = self._stack.top, self._settings
        if belongs_to_the_system(event.code):
            return screen.takes_any_key and screen.key(event)
        self.focused = self.focused or (event.down and not is_gamepad(event.code))
        if event.down and not self.focused:
            return True
        self._follow(event)
        if not (screen.in_play or screen.takes_any_key):
            event = event._replace(code=self._menu_button(event.code))
        if event.down and not event.repeat and not self._admit_key(merged(event.code)):
            return True
        if event.code in DIRECTIONS and not screen.in_play:
            # Gamepads do not repeat by themselves, so all directions repeat from here.
            if event.repeat:
                return True
            again = event._replace(time=event.time + REPEAT_DELAY_MS, repeat=True)
            self._repeat, self._repeat_on = again if event.down else None, screen
        if screen.key(event):
            return True
        if presses(settings.bindings, event, "mute"):
            settings.change("muted", not settings.muted)
            self._window.say(tr("Sound off") if settings.muted else tr("Sound on"))
            return True
        return False

    def _menu_button(self, code: str) -> str:
        if not is_gamepad(code) or code in (*DIRECTIONS, *CONFIRM_KEYS, *BACK_KEYS):
            return code
        action = next(iter(actions_for(self._settings.bindings, code)), "")
        return MENU_BUTTONS.get(action, code) if action else LINUX_HAT.get(code, code)

    def _control(self, event: events.Control) -> None:
        screen = self._stack.top
        match event.action:
            case "activate":
                # A screen reader's double tap is its Enter: it presses whatever has the focus by then.
                if event.name == screen.focus and not self._admit_key("Enter"):
                    return
                self._window.stale.cause = repeats_of("Enter")
                screen.focus = event.name if screen.find(event.name) else screen.focus
                screen.activate(event.name)
            case "focus":
                screen.set_focus(event.name)
            case "set":
                screen.set_value(event.name, event.value)
