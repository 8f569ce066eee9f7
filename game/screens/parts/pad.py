"""The on-screen pad's buttons."""

from __future__ import annotations

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.theme import mix
from game.input.bindings import ACTION_NAMES
from game.play.controls import Controls
from game.ui.widgets import Pressable

CAPTIONS = {"hold": "Hold", "drop": "Drop", "pick": "Pick", "boom": "Boom"}
"""For the icons that do not speak for themselves."""


class PadButton(Pressable):
    """Fingers reach it through `Controls`; this is its picture, and its way in for screen readers."""

    def __init__(self, action: str, controls: Controls) -> None:
        super().__init__(action, ACTION_NAMES[action], lambda: controls.steering.perform(action))
        self._controls = controls

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        steering, held = self._controls.steering, self.name in self._controls.pressed.values()
        caption = (
            "Next" if self.name == "drop" and steering.between_pieces and not steering.loop.frozen else ""
        )
        canvas.cached(draw_pad_button, self.box, self.name, held, steering.available(self.name), caption)


def draw_pad_button(
    canvas: Canvas, box: Box, icon: str, held: bool = False, available: bool = True, caption: str = ""
) -> None:
    theme = canvas.theme
    faded = mix(theme.button, theme.background, 0.55)
    canvas.card(box, theme.highlight if held else theme.button if available else faded)
    ink = theme.background if held else theme.highlight if icon == "drop" else theme.text
    ink, caption = ink if available else mix(ink, faded, 0.6), caption or CAPTIONS.get(icon, "")
    side = 28 if box.h > 56 or not caption else 22
    canvas.icon(icon, Box.around(box.cx, box.cy - (7 if caption else 0), side, side), ink)
    if caption:
        canvas.text(caption, Box(box.x, box.cy + side / 2 - 3, box.w, 12), 11, ink)
