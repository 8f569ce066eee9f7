"""Which key or gamepad button means which action."""

from __future__ import annotations

from game.host.events import Key

ACTION_NAMES = {
    "left": "Move left",
    "right": "Move right",
    "down": "Soft drop",
    "drop": "Hard drop",
    "cw": "Turn right",
    "ccw": "Turn left",
    "hold": "Hold",
    "pick": "Pick a bomb",
    "boom": "Set off the bomb",
    "pause": "Pause",
    "hint": "Hint",
    "undo": "Undo",
    "mute": "Mute",
    "skip": "Skip the turn",
}
GAMEPAD_SLOT = 2
_TWINS = {"ShiftLeft": "Shift", "ShiftRight": "Shift", "NumpadEnter": "Enter"}
_BUTTON_NAMES = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L stick", "R stick"),
    *("Pad up", "Pad down", "Pad left", "Pad right"),
)

Bindings = dict[str, list[str]]


def merged(code: str) -> str:
    """One name for keys that come in pairs."""
    return _TWINS.get(code, code)


def is_gamepad(code: str) -> bool:
    return code == "StickUp" or (code.startswith("Pad") and code[3:].isdigit())


def actions_for(bindings: Bindings, code: str) -> list[str]:
    """More than one is a conflict, which the first wins."""
    code = merged(code)
    return [action for action, codes in bindings.items() if code and code in codes]


def presses(bindings: Bindings, event: Key, action: str) -> bool:
    return event.down and not event.repeat and action in actions_for(bindings, event.code)


def code_name(code: str) -> str:
    if code.startswith("Pad") and code[3:].isdigit() and int(code[3:]) < len(_BUTTON_NAMES):
        return _BUTTON_NAMES[int(code[3:])]
    return code.removeprefix("Key").removeprefix("Digit").removeprefix("Arrow").replace("Numpad", "Num ")
