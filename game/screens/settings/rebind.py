"""Waits for the key or button to bind."""

from __future__ import annotations

from game.host.events import Key
from game.input.bindings import ACTION_NAMES, GAMEPAD_SLOT, is_gamepad, merged
from game.settings import Settings
from game.ui.dialog import Dialog
from game.ui.widgets import Button, Widget
from game.ui.window import Window

GIVE_UP_MS = 6000


class Listening(Dialog):
    """Takes the next key or button, Escape too. It gives up by itself, as no key can be kept for that."""

    name = "listening"
    animating = True

    def __init__(self, window: Window, settings: Settings, action: str, slot: int) -> None:
        super().__init__(window)
        self._settings, self._action, self._slot = settings, action, slot
        self._opened_at = window.now
        self.title = ACTION_NAMES[action]
        self.message = f"Press a {'gamepad button' if slot == GAMEPAD_SLOT else 'key'}, or wait to cancel."

    def rows(self) -> list[list[Widget]]:
        return [[Button("cancel", "Cancel", self.back), Button("clear", "Clear", lambda: self._bind(""))]]

    def _bind(self, code: str) -> None:
        bindings = {action: list(codes) for action, codes in self._settings.bindings.items()}
        bindings[self._action][self._slot] = code
        self.window.close_screen()
        self._settings.change("bindings", bindings)

    def key(self, event: Key) -> bool:
        if is_gamepad(event.code) != (self._slot == GAMEPAD_SLOT) or event.code == "Tab":
            return super().key(event)
        if event.down and not event.repeat and event.code.isalnum():
            self._bind(merged(event.code))
        return True

    def update(self, now: int) -> bool:
        if now - self._opened_at > GIVE_UP_MS:
            self.back()
        return False
