"""What hosts tell the app. Places are in CSS pixels and times in milliseconds of the host's steady clock."""

from __future__ import annotations

from typing import NamedTuple


class Pointer(NamedTuple):
    """A finger, pen or mouse. `phase` is `down`, `move`, `up` or `cancel`."""

    phase: str
    id: int
    x: float
    y: float
    time: int


class Key(NamedTuple):
    """A key by its physical position, named as on the web (`KeyZ`), or a gamepad button (`Pad0`)."""

    code: str
    down: bool
    time: int
    repeat: bool = False


class Display(NamedTuple):
    """The window, and the system's preferences for what is drawn in it."""

    width: float
    height: float
    ratio: float = 1
    safe_top: float = 0
    safe_right: float = 0
    safe_bottom: float = 0
    safe_left: float = 0
    theme: str = "dark"
    reduced_motion: bool = False


class Signal(NamedTuple):
    """Anything else; `App.handle` lists the names."""

    name: str
    text: str = ""
    value: float = 0


HostEvent = Pointer | Key | Display | Signal
