"""Names keys as the player's own keyboard does, and words instructions for the controls in use."""

from __future__ import annotations

from typing import NamedTuple

from game.input.bindings import GAMEPAD_SLOT
from game.input.hands import Hands
from game.input.keyboard import key_name
from game.language import later, tr
from game.settings import Settings

_BUTTONS = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", later("L stick"), later("R stick")),
    *(later("Pad up"), later("Pad down"), later("Pad left"), later("Pad right")),
)
_NAMES = {f"Pad{index}": name for index, name in enumerate(_BUTTONS)} | {"StickUp": later("Stick up")}


class Instruction(NamedTuple):
    """One thing to do, said for each way to play. `keys` serves gamepads too; `{drop}` names its key."""

    gestures: str
    pad: str
    keys: str


class ControlNames:
    def __init__(self, hands: Hands, settings: Settings) -> None:
        self._hands, self._settings = hands, settings

    def of_code(self, code: str) -> str:
        if code.startswith("Axis"):
            return tr(
                "Axis {number}", number=code.removeprefix("Axis").replace("Minus", "-").replace("Plus", "+")
            )
        if code in _NAMES:
            return tr(_NAMES[code])
        return code and key_name(code, self._hands.key_labels, self._settings.key_labels)

    def of_action(self, action: str) -> str:
        """Its key or button on the device in use; empty if it has none."""
        codes = self._settings.bindings.get("down" if action == "skip" else action, [])
        codes = codes[GAMEPAD_SLOT:] if self._hands.device == "gamepad" else codes[:GAMEPAD_SLOT]
        return next((self.of_code(code) for code in codes if code), "")

    @property
    def swipes(self) -> bool:
        hands, touch = self._hands, self._settings.touch
        by_pad = touch == "pad" or (touch == "both" and hands.uses_pad and not hands.pieces_swiped)
        return hands.device == "touch" and not by_pad

    def say(self, words: Instruction | str, **places: object) -> str:
        """Translates it, too."""
        if isinstance(words, str):
            return tr(words, **places)
        if self._hands.device == "touch":
            return tr(words.gestures if self.swipes else words.pad, **places)
        named = [name for name in self._settings.bindings if f"{{{name}}}" in words.keys]
        return tr(words.keys, **places | {name: self.of_action(name) or "–" for name in named})
