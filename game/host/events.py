"""What hosts tell the app. Places are in CSS pixels and times in milliseconds of the host's steady clock."""

from __future__ import annotations

from typing import Literal, NamedTuple

Phase = Literal["down", "move", "up", "cancel"]


class Pointer(NamedTuple):
    """A finger, pen or mouse."""

    phase: Phase
    id: int
    x: float
    y: float
    time: int
    mouse: bool = False


class Key(NamedTuple):
    """A key by its physical position, named as on the web (`KeyZ`), or a gamepad button (`Pad0`)."""

    code: str
    down: bool
    time: int
    repeat: bool = False


class KeyLabels(NamedTuple):
    """What is printed on some of the player's keys, by their codes."""

    labels: dict[str, str]


class Gamepad(NamedTuple):
    """One gamepad has changed. `buttons` are those that are down; with no `axes` either, it has gone."""

    id: int
    buttons: list[int]
    axes: list[float]
    time: int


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
    touch: bool = True
    """Whether the device is mainly used by touch."""


class Signal(NamedTuple):
    """A happening with nothing more to tell."""

    name: Literal[
        "hidden",
        "shown",
        "blur",
        "focus",
        "unplugged",
        "paste-refused",
        "back",
        "graphics-restored",
        "store-changed",
        "archive-changed",
        "offline-ready",
        "update-ready",
    ]


class Control(NamedTuple):
    """A screen reader has used a control's HTML twin. `value` is for `set`."""

    action: Literal["activate", "focus", "set"]
    name: str
    value: float = 0


class Typed(NamedTuple):
    """All that the screen's text field now holds."""

    text: str


class Wheel(NamedTuple):
    distance: float


class Notice(NamedTuple):
    """The page's are in English, with a place for any file's `name`, and the app translates them."""

    text: str
    name: str = ""


class LanguageFetched(NamedTuple):
    code: str
    arrived: bool


class NotCopied(NamedTuple):
    """Neither a share sheet nor the clipboard would take this text."""

    text: str


class LinkOpened(NamedTuple):
    address: str


class FileOpened(NamedTuple):
    """What the player picked, dropped or pasted."""

    text: str


class Installable(NamedTuple):
    """How the app can be installed: by the browser's `prompt`, by hand on `ios` or a `mac`, or not at all.

    `apple-app` is the app that either of those installs, whose storage is not the browser's.
    """

    how: Literal["prompt", "ios", "mac", "apple-app", ""]


TimedEvent = Pointer | Key | Gamepad
InputEvent = TimedEvent | KeyLabels | Control | Typed | Wheel
HostEvent = (
    InputEvent
    | Display
    | Signal
    | Notice
    | NotCopied
    | LinkOpened
    | FileOpened
    | Installable
    | LanguageFetched
)
