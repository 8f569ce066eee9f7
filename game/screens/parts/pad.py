"""The on-screen pad's buttons, and the key legend that takes their place."""

from __future__ import annotations

from game.geometry import TARGET, Box
from game.graphics.canvas import Canvas
from game.graphics.theme import Colour, Theme, mix
from game.input.bindings import action_name
from game.input.keyboard import ARROWS
from game.language import in_context, later, tr
from game.play.controls import Controls
from game.ui.widgets import Pressable

LEAVING_MS = 320
CAPTIONS = {
    "hold": later("Hold"),
    "drop": later("Drop"),
    "pick": later("Pick"),
    "boom": later("Boom"),
    "flip": later("Flip"),
}
"""For the icons that do not speak for themselves."""
LEGENDS = CAPTIONS | {
    "left": later("Left"),
    "right": later("Right"),
    "down": later("Lower"),
    "cw": later("Turn right"),
    "ccw": later("Turn left"),
}


class PadButton(Pressable):
    """Fingers reach it through `Controls`; this is its picture, and its way in for screen readers."""

    def __init__(self, action: str, controls: Controls, key: str = "") -> None:
        super().__init__(action, action_name(action), lambda: controls.steering.perform(action))
        self._controls, self._key = controls, key

    def draw_back(self, canvas: Canvas) -> None:
        held, unavailable, _ = pad_state(self._controls)
        if self._key:
            canvas.panel(self.box, 14, canvas.theme.panel, 0.55)
        else:
            _draw_back(canvas, self.box, self.name in held, self.name not in unavailable)

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        held, unavailable, skips = pad_state(self._controls)
        caption, available = (
            tr(in_context("fetches the next piece", "Next")) if self.name == "drop" and skips else "",
            self.name not in unavailable,
        )
        if self._key:
            words = caption or tr(LEGENDS[self.name])
            _draw_legend(canvas, self.box, self._key, words, self.name in held, available)
        else:
            _draw_sign(canvas, self.box, self.name, self.name in held, available, caption)


def pad_state(controls: Controls) -> tuple[tuple[str, ...], tuple[str, ...], bool]:
    """All that changes its look: what is held, what is unavailable, and whether Drop fetches a piece."""
    steering = controls.steering
    skips = steering.between_pieces and not steering.loop.frozen
    return tuple(controls.pressed.values()), steering.unavailable(), skips


def _draw_key(canvas: Canvas, box: Box, key: str, size: int, face: Colour, ink: Colour) -> None:
    """A key cap in the middle of the box, as wide as its name needs."""
    arrow = next((way for way, name in ARROWS.items() if tr(name) == key), None)
    cap = box.centred(box.h if arrow else max(box.h, canvas.width(key, size) + size), box.h)
    canvas.panel(cap, size / 2, face)
    canvas.panel(cap, size / 2, mix(face, ink, 0.4), thickness=1)
    if arrow:
        canvas.icon(arrow, cap.centred(size + 2, size + 2), ink)
    else:
        canvas.text(key, cap.inset(2, 0), size, ink)


def _draw_legend(canvas: Canvas, box: Box, key: str, words: str, held: bool, available: bool) -> None:
    """It can still be clicked, so a mouse alone can play."""
    theme = canvas.theme
    cap, caption = box.centred(box.w + 6, 44).cut_top(26, 4)
    ink = theme.background if held else theme.text if available else theme.muted
    _draw_key(canvas, cap, key, 12, theme.highlight if held else theme.panel, ink)
    canvas.text(words, caption, 11, theme.muted)


def draw_key_tag(canvas: Canvas, button: Box, key: str) -> None:
    """On the lower edge of a button that stays, whatever the device."""
    tag = Box.around(button.cx, button.bottom + (2 if button.h >= TARGET else 6), button.w, 16)
    _draw_key(canvas, tag, key, 10, canvas.theme.panel, canvas.theme.text)


def draw_pad_button(canvas: Canvas, box: Box, icon: str, held: bool = False) -> None:
    _draw_back(canvas, box, held, True)
    _draw_sign(canvas, box, icon, held, True, "")


def _faded(theme: Theme) -> Colour:
    return mix(theme.button, theme.background, 0.55)


def _draw_back(canvas: Canvas, box: Box, held: bool, available: bool) -> None:
    theme = canvas.theme
    canvas.card(box, theme.highlight if held else theme.button if available else _faded(theme))


def _draw_sign(canvas: Canvas, box: Box, icon: str, held: bool, available: bool, caption: str) -> None:
    theme = canvas.theme
    ink = theme.background if held else theme.highlight if icon == "drop" else theme.text
    ink, caption = ink if available else mix(ink, _faded(theme), 0.6), caption or tr(CAPTIONS.get(icon, ""))
    side = 28 if box.h > 56 or not caption else 22
    canvas.icon(icon, Box.around(box.cx, box.cy - (7 if caption else 0), side, side), ink)
    if caption:
        canvas.text(caption, Box(box.x + 2, box.cy + side / 2 - 3, box.w - 4, 12), 11, ink)


def draw_leaving(canvas: Canvas, pad: dict[str, Box], since: int, now: int) -> bool:
    """A pad that has been put away sinks off the screen. False once it has gone."""
    age = (now - since) / LEAVING_MS
    drop = (canvas.bounds.bottom - min(box.y for box in pad.values())) * age * age
    for action, box in pad.items():
        draw_pad_button(canvas, box.moved(0, drop), action)
    return age < 1
