"""Rebinding keys and gamepad buttons."""

from __future__ import annotations

from functools import partial

from game.graphics.canvas import CENTRE
from game.host.events import Key
from game.input.bindings import ACTION_NAMES, GAMEPAD_SLOT, actions_for, code_name, is_gamepad, merged
from game.settings import DEFAULT_BINDINGS
from game.ui.dialog import Dialog
from game.ui.page import Column, Page
from game.ui.shell import Shell
from game.ui.widgets import Button, Text, Widget

SLOT_NAMES = ("Key", "Other key", "Gamepad")
WEIGHTS = [1.15, 1, 1, 1]
GIVE_UP_MS = 6000


class KeysPage(Page):
    name = "keys"
    title = "Keys and gamepads"

    def fill(self, column: Column) -> None:
        shell, bindings = self.shell, self.shell.settings.bindings
        column.add(20, Text(""), *(Text(name, 12, align=CENTRE) for name in SLOT_NAMES), weights=WEIGHTS)
        for action, codes in bindings.items():
            buttons, conflicts = [], []
            for slot, code in enumerate(codes):
                rivals = [ACTION_NAMES[other] for other in actions_for(bindings, code) if other != action]
                conflicts += [f"{code_name(code)} is also set for {rival}." for rival in rivals]
                spoken = f"{ACTION_NAMES[action]}, {SLOT_NAMES[slot]}: {code_name(code) or 'none'}"
                listen = partial(self._listen, action, slot)
                look = "warning" if rivals else "plain"
                buttons.append(
                    Button(f"{action}-{slot}", code_name(code) or "–", listen, look=look, spoken=spoken)
                )
            column.add(48, Text(ACTION_NAMES[action], 14, "text"), *buttons, weights=WEIGHTS)
            if conflicts:
                column.text(" ".join(conflicts), "danger", 13)
        defaults = {action: list(codes) for action, codes in DEFAULT_BINDINGS.items()}
        column.add(
            52, Button("reset", "Restore the defaults", partial(shell.change, "bindings", defaults), "undo")
        )

    def _listen(self, action: str, slot: int) -> None:
        self.shell.open(Listening(self.shell, action, slot))


class Listening(Dialog):
    """Takes the next key or button, Escape too. It gives up by itself, as no key can be kept for that."""

    name = "listening"
    animating = True

    def __init__(self, shell: Shell, action: str, slot: int) -> None:
        super().__init__(shell)
        self._action, self._slot = action, slot
        self._opened_at = shell.now
        self.title = ACTION_NAMES[action]
        self.message = f"Press a {'gamepad button' if slot == GAMEPAD_SLOT else 'key'}, or wait to cancel."

    def rows(self) -> list[list[Widget]]:
        return [[Button("cancel", "Cancel", self.back), Button("clear", "Clear", lambda: self._bind(""))]]

    def _bind(self, code: str) -> None:
        bindings = {action: list(codes) for action, codes in self.shell.settings.bindings.items()}
        bindings[self._action][self._slot] = code
        self.shell.close()
        self.shell.change("bindings", bindings)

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
