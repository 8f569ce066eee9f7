"""A canvas that notes what a screen draws, as shapes that a page can draw again."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, cast

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.pen import Pen
from game.graphics.theme import Colour, css
from game.ui.widgets import Widget

FINE = 64
"""Pixels to a unit, so that no rounding shows."""


class Shape(NamedTuple):
    kind: str
    look: tuple[object, ...]
    box: Box
    size: float = 0
    """Of its letters, or of its corners."""


Shapes = dict[tuple[int, str, int], Shape]
"""By their widget, their kind and their number among those: the same at any size of screen."""


class _Sprite:
    """Stands for a texture. Sprites that are drawn in a row make one picture."""

    def __init__(self, shapes: list[Shape]) -> None:
        self._shapes = shapes

    def draw(self, source: object, place: Sequence[float], angle: float = 0) -> None:
        area, shapes = pygame.FRect([number / FINE for number in place]), self._shapes
        if shapes and shapes[-1].kind == "picture":
            area.union_ip(shapes.pop().box)
        shapes.append(Shape("picture", (), Box(*area)))


class Tracing(Canvas):
    def __init__(self, renderer: Renderer, font_path: Callable[[str], str]) -> None:
        super().__init__(renderer, font_path)
        self.resize(self.bounds, FINE)
        self._shapes: list[Shape] = []

    def trace(self, widgets: Sequence[Widget]) -> Shapes:
        found: Shapes = {}
        for index, widget in enumerate(widgets):
            self._shapes.clear()
            widget.draw_back(self)
            widget.draw(self, False)
            if widget.pressable:
                self._shapes.append(Shape("button", (widget.name, widget.label), widget.box))
            kinds = [shape.kind for shape in self._shapes]
            for at, shape in enumerate(self._shapes):
                found[index, shape.kind, kinds[:at].count(shape.kind)] = shape
        return found

    def paint(self, painter: Callable[[Pen, Any], None], subject: object, pixels: int) -> Texture:
        return cast("Texture", _Sprite(self._shapes))

    def panel(self, box: Box, radius: float, colour: Colour, alpha: float = 1, thickness: float = 0) -> None:
        self._shapes.append(Shape("panel", (css(colour), thickness), box, radius))

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: float = CENTRE,
        face: str = "text",
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        self._shapes.append(Shape("text", (css(colour), text, face, align), box, size))
