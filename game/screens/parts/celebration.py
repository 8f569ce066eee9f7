"""A moment to enjoy: confetti, turning rays, and stars that pop in one by one. Then it is still.

A screen is `animating` while `update` says so. It calls `draw_confetti` last, and places the rest.
With reduced motion all is in its place at once. Nothing in it flashes.
"""

from __future__ import annotations

from math import cos, exp, pi, sin

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.icons import paint_icon
from game.graphics.pen import Pen, on_circle
from game.graphics.theme import BLACK, FESTIVE, GOLD, WHITE, mix
from game.rules.rng import Rng
from game.ui.window import Window

LENGTH_MS = 3000
FIRST_STAR_MS, STAR_GAP_MS, POP_MS = 320, 340, 380
STAR_SEMITONES = (0, 4, 7)
"""One for each star that there can be."""
SCRAPS = 72


def overshoot(t: float) -> float:
    """From 0 to 1, by way of a little more."""
    return 1 + 2.9 * (t - 1) ** 3 + 1.9 * (t - 1) ** 2


def paint_star(pen: Pen, is_won: bool) -> None:
    """One that is yet to be won is white, to be tinted."""
    edge = mix(GOLD, BLACK, 0.3) if is_won else WHITE
    pen.clear(edge)
    layers = ((0.56, 0.06, edge), (0.52, 0.045, GOLD)) if is_won else ((0.56, 0.06, edge),)
    for y, rounding, ink in layers:
        tips = [on_circle(36 * i - 90, 0.21 if i % 2 else 0.42, 0.5, y) for i in range(10)]
        pen.polygon(tips, rounding, ink)
    if is_won:
        pen.stroke([(0.2, 0.41), (0.39, 0.38), (0.49, 0.19)], 0.045, mix(GOLD, WHITE, 0.7))


class Celebration:
    def __init__(self, window: Window, feedback: Feedback, stars: int = 0, festive: bool = True) -> None:
        """If it is not `festive`, it is over before it begins."""
        self._window, self._feedback, self._stars = window, feedback, stars
        self.age = 0 if festive and not window.reduced_motion else LENGTH_MS
        self._updated_at = window.now
        luck = Rng(SCRAPS)
        self._scraps = [[luck.below(1000) / 1000 for _ in range(4)] for _ in range(SCRAPS * self.running)]

    @property
    def running(self) -> bool:
        return self.age < LENGTH_MS

    def share(self, start_ms: float, length_ms: float) -> float:
        """How far a part of the moment has come, from 0 to 1."""
        return clamp((self.age - start_ms) / length_ms, 0, 1)

    def update(self, now: int) -> bool:
        """True if the picture has changed. A slow frame skips none of it."""
        before = self.age
        self.age = min(LENGTH_MS, before + min(250, now - self._updated_at))
        self._updated_at = now
        for place, semitones in enumerate(STAR_SEMITONES[: self._stars]):
            if before < FIRST_STAR_MS + place * STAR_GAP_MS <= self.age:
                self._feedback.give(Cue("merge", semitones))
        return before < LENGTH_MS

    def draw_rays(self, canvas: Canvas, box: Box, strength: float = 0.4) -> None:
        """Behind a prize. They open, and turn ever more slowly."""
        side = box.w * ease_out(self.share(0, 600))
        turn = 70 * ease_out(self.share(0, LENGTH_MS))
        canvas.light("rays", Box.around(box.cx, box.cy, side, side), GOLD, strength, turn)

    def draw_stars(self, canvas: Canvas, box: Box) -> None:
        """In an arch as high as the box, and 2.8 times as wide."""
        size = min(box.h, box.w / 2.8)
        for place in range(len(STAR_SEMITONES)):
            lean = place - 1
            side = size * (0.8 if lean else 1)
            spot = Box.around(box.cx + lean * size, box.cy + abs(lean) * size * 0.1, side, side)
            age = self.share(FIRST_STAR_MS + place * STAR_GAP_MS, POP_MS) * (place < self._stars)
            if age < 1:
                empty = mix(canvas.theme.button, canvas.theme.muted, 0.25)
                canvas.stamp(canvas.sprite(paint_star, False, size), spot, empty, angle=14 * lean)
            if age:
                grown = spot.inset(side / 2 * (1 - overshoot(age) - 0.35 * sin(pi * age)))
                canvas.stamp(
                    canvas.sprite(paint_star, True, size), grown, angle=14 * lean - 80 * (1 - age) ** 2
                )
            for ray in range(0, 360, 45) if 0 < age < 1 else ():
                glint = Box.around(
                    *on_circle(ray, side * ease_out(age), spot.cx, spot.cy), *[side / 4 * (1 - age)] * 2
                )
                canvas.stamp(canvas.sprite(paint_star, True, size), glint, angle=ray)

    def draw_confetti(self, canvas: Canvas) -> None:
        """Shot from both lower corners. The air stops each scrap, and it flutters down."""
        if not self.running:
            return
        bounds, scrap, fade = canvas.bounds, canvas.sprite(paint_icon, "block", 12), 1 - self.share(2400, 600)
        for index, (across, up, delay, spin) in enumerate(self._scraps):
            time = (self.age - 120 - 500 * delay * delay) / 1000
            if time > 0:
                flown, sway = 1 - exp(-4 * time), time * (4 + 4 * spin) + index
                x = bounds.w * (0.04 + 0.92 * across) * flown + 14 * sin(sway)
                y = bounds.h * (0.9 - (0.45 + 0.6 * up) * flown + (0.05 + 0.05 * spin) * time * time)
                box = Box.around(
                    bounds.w - x if index % 2 else x, y, 11 * fade, (1.5 + 9.5 * abs(cos(sway))) * fade
                )
                canvas.stamp(
                    scrap, box, FESTIVE[index % len(FESTIVE)], 1, 300 * (spin - 0.5) * time + 40 * index
                )
