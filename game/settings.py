"""The player's settings. A stored value that cannot be used falls back to its default, alone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeGuard

from game.language import NAMES
from game.rules.bricks import DEFAULT_SIZE, SIZES
from game.rules.match import RIVALS
from game.rules.setup import START_LEVELS
from game.worlds import WORLDS

DEFAULT_BINDINGS = {
    "left": ["ArrowLeft", "", "Pad14"],
    "right": ["ArrowRight", "", "Pad15"],
    "down": ["ArrowDown", "", "Pad13"],
    "drop": ["Space", "", "Pad12"],
    "cw": ["ArrowUp", "KeyX", "Pad0"],
    "ccw": ["KeyZ", "", "Pad1"],
    "hold": ["KeyC", "Shift", "Pad4"],
    "pick": ["KeyB", "", "Pad2"],
    "boom": ["Enter", "", "Pad3"],
    "pause": ["KeyP", "Escape", "Pad9"],
    "hint": ["KeyH", "", "Pad8"],
    "undo": ["KeyU", "", "Pad6"],
    "mute": ["KeyM", "", ""],
    "flip": ["KeyA", "", "Pad5"],
    "restart": ["KeyR", "", "Pad11"],
}
"""For each action: two keys and a gamepad button."""

ALLOWED: dict[str, Sequence[object]] = {
    "repeat_delay": range(50, 410, 10),
    "repeat_rate": range(0, 125, 5),
    "soft_drop": range(0, 155, 5),
    "keep_charge": (False, True),
    "drop_guard": (False, True),
    "touch": ("both", "gestures", "pad"),
    "sensitivity": range(50, 210, 10),
    "tap_turn": ("cw", "ccw", "side"),
    "left_handed": (False, True),
    "pad_hand": ("", "left", "right"),
    "effects_volume": range(0, 105, 5),
    "music_volume": range(0, 105, 5),
    "muted": (False, True),
    "vibration": (False, True),
    "theme": ("system", "dark", "light", "contrast"),
    "world": (0, *WORLDS),
    "motion": ("system", "full", "reduced"),
    "level": START_LEVELS,
    "size": SIZES,
    "rival": RIVALS,
    "language": ("", *NAMES),
    "shows_pace": (False, True),
    "shows_splits": (False, True),
    "shows_figures": (False, True),
    "finesse_cue": (False, True),
    "skips_idle_turns": (False, True),
    "install_explained": (False, True),
}


class Settings:
    repeat_delay = 170
    repeat_rate = 40
    """Milliseconds a column; 0 is instant. `soft_drop` is the same for rows."""
    soft_drop = 35
    keep_charge = True
    drop_guard = True
    touch = "both"
    sensitivity = 100
    tap_turn = "cw"
    left_handed = False
    pad_hand = ""
    """The hand that `pad_places` are for. Until the player first changes hands, it is the current one."""
    effects_volume = 80
    music_volume = 50
    muted = False
    vibration = True
    theme = "system"
    world = 0
    """The one that the player keeps as their look. 0 travels with the level."""
    motion = "system"
    level = 1
    size = DEFAULT_SIZE
    rival = 1
    language = ""
    """Empty to follow the system."""
    shows_pace = False
    shows_splits = False
    shows_figures = False
    finesse_cue = False
    skips_idle_turns = False
    install_explained = False

    def __init__(
        self, stored: dict[str, object], save: Callable[[dict[str, object]], None] | None = None
    ) -> None:
        self.listeners: list[Callable[[], None]] = []
        """Called after any change, from this tab or another."""
        self._save = save
        self._read(stored)

    def values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in (*ALLOWED, "bindings", "key_labels", "pad_places")}

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.chosen.add(name)
        if self._save:
            self._save({name: value})
        self._tell()

    def change_hands(self, left_handed: bool) -> None:
        if not self.pad_hand:
            self.change("pad_hand", "left" if self.left_handed else "right")
        self.change("left_handed", left_handed)

    @property
    def pad_is_mirrored(self) -> bool:
        return self.pad_hand == ("right" if self.left_handed else "left")

    def load(self, stored: dict[str, object]) -> None:
        before = self.values()
        self._read(stored)
        if self.values() != before:
            self._tell()

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()

    def _read(self, stored: dict[str, object]) -> None:
        self.chosen = set(stored)
        """The names of those that the player has set, be it to their defaults."""
        for name, allowed in ALLOWED.items():
            value, default = stored.get(name), getattr(Settings, name)
            setattr(self, name, value if type(value) is type(default) and value in allowed else default)
        bindings = _mapping(stored.get("bindings"))
        self.bindings = {
            action: _codes(bindings.get(action), codes) for action, codes in DEFAULT_BINDINGS.items()
        }
        # An action that is newer than the stored bindings must not take a key that they use.
        given = [code for action in self.bindings if action in bindings for code in self.bindings[action]]
        for action in self.bindings.keys() - bindings.keys():
            self.bindings[action] = ["" if code in given else code for code in self.bindings[action]]
        self.key_labels = {
            code: label
            for code, label in _mapping(stored.get("key_labels")).items()
            if isinstance(label, str) and is_key_label(label)
        }
        """What each key typed when it was bound. Most browsers tell only at a press."""
        self.pad_places: dict[str, list[float]] = {
            button: place for button, place in _mapping(stored.get("pad_places")).items() if _is_place(place)
        }
        """Moved pad buttons: the centre as shares of the screen, the button's size, and the screen's."""


def is_key_label(text: str) -> bool:
    """One character that shows."""
    return len(text) == 1 and text != " " and text.isprintable()


def _mapping(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}


def _codes(value: object, default: list[str]) -> list[str]:
    if isinstance(value, list) and len(value) == len(default):
        codes = [code for code in value if isinstance(code, str) and len(code) < 32 and code.isascii()]
        if len(codes) == len(default) and all(code.isalnum() for code in codes if code):
            return codes
    return list(default)


def _is_place(value: object) -> TypeGuard[list[float]]:
    if (
        not isinstance(value, list)
        or len(value) not in (4, 6)
        or not all(type(part) in (int, float) for part in value)
    ):
        return False
    return (
        all(0 <= share <= 1 for share in value[:2])
        and all(48 <= side <= 400 for side in value[2:4])
        and all(100 <= side <= 20_000 for side in value[4:])
    )
