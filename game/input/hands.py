"""What the player is holding, and on which device. It outlives the screens, which come and go."""

from __future__ import annotations

from typing import Literal

from game.host.events import Key, Pointer
from game.input.bindings import is_gamepad

Device = Literal["touch", "keys", "gamepad"]


class Hands:
    def __init__(self, touch: bool) -> None:
        self.device: Device = "touch" if touch else "keys"
        """The one that was used last. A mouse goes with any."""
        self.keys: list[str] = []
        """Those that are down, oldest first."""
        self.fingers: dict[int, Pointer] = {}
        self.key_labels: dict[str, str] = {}
        self.pieces_swiped = 0
        self.uses_pad = False
        """Whether a button of the on-screen pad has been pressed in this visit."""

    def follow(self, event: Key | Pointer) -> None:
        if isinstance(event, Key):
            if event.down and event.code not in self.keys:
                self.keys.append(event.code)
                self.device = "gamepad" if is_gamepad(event.code) else "keys"
            elif not event.down and event.code in self.keys:
                self.keys.remove(event.code)
        elif event.phase in ("up", "cancel"):
            self.fingers.pop(event.id, None)
        elif event.phase == "down" or event.id in self.fingers:
            self.fingers[event.id] = event
            self.device = self.device if event.mouse or event.phase == "move" else "touch"

    def let_go(self) -> None:
        """The window has lost the focus, so no release will come."""
        self.keys.clear()
        self.fingers.clear()
