"""How one picture of the screens moves into the next. Only the picture moves: input is never held up."""

from __future__ import annotations

from typing import NamedTuple

from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.ui.screen import Screen

CHANGE_MS = 260


class Layers(NamedTuple):
    """What shows: a screen, and whatever floats over it."""

    solid: Screen | None
    floating: Screen | None

    @property
    def scrim(self) -> float:
        return self.floating.scrim if self.floating else 0


def draw_layers(canvas: Canvas, old: Layers, new: Layers, goes_back: bool, age: float) -> None:
    """`age` runs from 0 to 1.

    A screen pushes the last one out, and going back undoes that. A dialog leaves the way that it came.
    """
    eased, across, down = ease_out(age), 0, 0
    if old.solid and new.solid and old.solid is not new.solid:
        across, down = (
            (-old.solid.comes_from[0], -old.solid.comes_from[1]) if goes_back else new.solid.comes_from
        )

    def draw(screen: Screen | None, away: float, push: float) -> None:
        if screen:
            x, y = screen.comes_from if away and not (across or down) else (0, 0)
            canvas.shift(
                canvas.bounds.w * (x * away + across * push), canvas.bounds.h * (y * away + down * push)
            )
            screen.draw(canvas)

    if across or down:
        draw(old.solid, 0, -eased)
    draw(new.solid, 0, 1 - eased)
    canvas.shift(0, 0)
    if scrim := old.scrim + (new.scrim - old.scrim) * eased:
        canvas.fill(canvas.bounds, canvas.theme.background, scrim)
    if old.scrim and old.floating is not new.floating:
        draw(old.floating, eased, -eased)
    draw(new.floating, (1 - eased) * bool(new.scrim), 1 - eased)
    canvas.shift(0, 0)
