"""The end screen's show: a cup, and after a match the rival's face as that left it."""

from __future__ import annotations

from math import sin

from game.audio.feedback import Feedback
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.pen import Pen, on_circle
from game.graphics.theme import BLACK, GOLD, WHITE, mix
from game.run import Run
from game.screens.parts.celebration import Celebration, overshoot
from game.screens.parts.end_layout import EndLayout
from game.text import words
from game.ui.screen import Screen
from game.ui.widgets import Text
from game.versus.faces import Mood, paint_mood

COUNTING_MS = 900
ON_SHOW_MS, SETTLING_MS = 1300, 420
"""The prize has the middle of the screen, and then makes way for the board and the figures."""


def _paint_cup(pen: Pen, _: None) -> None:
    shade, light = mix(GOLD, BLACK, 0.25), mix(GOLD, WHITE, 0.7)
    pen.clear(shade)
    for x in (0.2, 0.8):
        pen.disc(x, 0.31, 0.17, shade)
        pen.disc(x, 0.31, 0.1, (*shade, 0))
    pen.box(0.44, 0.55, 0.12, 0.3, 0, shade)
    pen.box(0.27, 0.8, 0.46, 0.15, 0.05, shade)
    pen.box(0.27, 0.8, 0.46, 0.1, 0.05, GOLD)
    bowl = [on_circle(degrees, 0.28, 0.5, 0.36) for degrees in range(0, 181, 10)]
    pen.polygon([(0.22, 0.1), (0.78, 0.1), *bowl], 0, GOLD)
    pen.box(0.18, 0.05, 0.64, 0.09, 0.045, light)
    pen.stroke([(0.29, 0.21), (0.29, 0.37)], 0.04, light)
    pen.polygon([on_circle(36 * i - 90, 0.06 if i % 2 else 0.13, 0.5, 0.37) for i in range(10)], 0.012, WHITE)


def _draw_prize(canvas: Canvas, run: Run, box: Box, size: float, angle: float = 0) -> None:
    """It is painted at `size`, and scaled to the box."""
    is_match, number = run.setup.rules.is_match, run.setup.option
    if is_match and run.game.cause != "won":
        glad: tuple[int, Mood] = number, "glad"
        canvas.stamp(canvas.sprite(paint_mood, glad, size), box, angle=angle)
        return
    canvas.stamp(canvas.sprite(_paint_cup, None, size), box, angle=angle)
    if is_match:
        beaten: tuple[int, Mood] = number, "beaten"
        face = Box(box.x - 0.14 * box.w, box.cy - 0.04 * box.h, 0.6 * box.w, 0.6 * box.h)
        canvas.stamp(canvas.sprite(paint_mood, beaten, 0.6 * size), face, angle=-14 - 2 * angle)


class Prize(Celebration):
    def __init__(self, screen: Screen, feedback: Feedback, run: Run, festive: bool) -> None:
        super().__init__(screen.window, feedback, festive=festive)
        self._screen, self._run, self._festive = screen, run, festive

    @property
    def is_on_show(self) -> bool:
        return self.age < ON_SHOW_MS

    def cut_short(self) -> None:
        self.age = max(self.age, ON_SHOW_MS)

    def draw(self, canvas: Canvas, layout: EndLayout, rest: Box, headline: Text) -> None:
        """With the whole screen. The prize ends up at `rest`, and the headline counts up."""
        settled, show = ease_out(self.share(ON_SHOW_MS, SETTLING_MS)), layout.show
        large = min(220, 0.8 * show.w, 0.8 * show.h)
        side = (large + (rest.w - large) * settled) * overshoot(self.share(100, 450))
        box = Box.around(
            show.cx + (rest.cx - show.cx) * settled, show.cy + (rest.cy - show.cy) * settled, side, side
        )
        if self._festive:
            self.draw_rays(canvas, box.inset(-side * 0.9), 0.55 - 0.3 * settled)
        (dx, dy), run, counted = canvas.offset, self._run, ease_out(self.share(0, COUNTING_MS))
        for widget in self._screen.widgets:
            # What is in the prize's place waits off the screen.
            way = -1 if widget.box == layout.board else widget.box.overlaps(show)
            canvas.shift(dx + way * canvas.bounds.w * (1 - settled), dy)
            if widget is headline and counted < 1 and run.result:
                figure = words.result(run.setup, round(run.result * counted))
                canvas.figure(figure, headline.box, headline.size, canvas.theme.text, face="display")
            else:
                self._screen.draw_widgets(canvas, [widget])
        canvas.shift(dx, dy)
        _draw_prize(
            canvas, run, box, large if settled < 1 else rest.w, 7 * sin(self.age / 170) * (1 - settled)
        )
        self.draw_confetti(canvas)
