"""What stands on the journey's map: stages, side stops, and the path between them."""

from __future__ import annotations

from itertools import pairwise
from math import sin

from game.classic.tiles import paint_tile
from game.geometry import Box
from game.graphics.canvas import LEFT, Canvas
from game.graphics.theme import GOLD, INK, MINT, WHITE, mix
from game.journey.book import Stage
from game.language import clauses, tr
from game.modes import MODES, title_of
from game.screens.parts.stars import paint_stars
from game.text import words
from game.tumble.bricks import paint_brick
from game.ui.widgets import Action, Button
from game.versus.faces import paint_face

STEP = 72
"""From one stage down to the next."""
STOP = 54
DOTS_A_STEP = 6
_SIGNS = {"classic": (paint_tile, "T"), "tumble": (paint_brick, "rc")}


def across(place: float) -> float:
    """How far the path has swung, from -1 to 1."""
    return sin(place * 0.95)


def paint_path(stops: list[tuple[float, float]], walked: int, canvas: Canvas, box: Box) -> None:
    """`stops` are measured from the box's corner, which moves as the page scrolls."""
    for step, ((x, y), (next_x, next_y)) in enumerate(pairwise(stops)):
        if -STEP < box.y + y < canvas.bounds.bottom:
            for dot in range(1, DOTS_A_STEP):
                t = dot / DOTS_A_STEP
                spot = Box.around(box.x + x + (next_x - x) * t, box.y + y + (next_y - y) * t, 7, 7)
                canvas.icon("disc", spot, canvas.theme.highlight if step < walked else canvas.theme.muted)


class StageStop(Button):
    def __init__(self, stage: Stage, stars: int, is_open: bool, chosen: bool, action: Action) -> None:
        standing = words.stars(stars) if stars else "" if is_open else tr("not reached yet")
        spoken = clauses(title_of(stage.setup), MODES[stage.setup.mode].title, standing)
        super().__init__(f"stage-{stage.id}", stage.id.partition("-")[2], action, on=chosen, spoken=spoken)
        self._setup, self._stars, self._is_open = stage.setup, stars, is_open

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        theme, box, setup = canvas.theme, self.box, self._setup
        face = GOLD if self.on else theme.button if self._is_open else theme.panel
        canvas.icon("disc", box.inset(-4 if self.on else 0), theme.text if self._is_open else theme.button)
        canvas.icon("disc", box.inset(0 if self.on else 2), mix(face, WHITE, 0.25 * pressed))
        alpha = 1 if self._is_open or self.on else 0.45
        if setup.rules.is_match:
            canvas.stamp(canvas.sprite(paint_face, setup.option, 40), box.centred(40, 40), alpha=alpha)
        else:
            ink = INK if self.on else theme.text if self._is_open else theme.muted
            canvas.text(self.text, box, 22, ink, face="display")
            sign = Box.around(box.right - 7, box.y + 7, 18, 18)
            canvas.stamp(canvas.sprite(*_SIGNS[setup.mode], sign.w), sign, alpha=alpha)
        if self._stars:
            tag = Box.around(box.cx, box.bottom - 2, 50, 18)
            canvas.panel(tag, 9, theme.panel)
            paint_stars(self._stars, canvas, tag.inset(0, 2))


class SideStop(Button):
    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        icon, rest = face.inset(7, 0).cut_left(20, 6)
        name, stars = rest.centred(rest.w, 34).cut_top(18)
        star, count = stars.cut_left(12, 3)
        canvas.icon("puzzle", icon.centred(20, 20), MINT)
        canvas.text(self.text, name, 14, ink, LEFT, "display")
        canvas.icon("star", star.centred(12, 12), canvas.theme.highlight)
        canvas.text(self.caption, count, 12, soft_ink, LEFT)
