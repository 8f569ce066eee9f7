"""One world's backdrop at one size: a sky of plain bands, layers that drift at their own pace, and motes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache, partial
from math import ceil, sin, sqrt

from pygame._sdl2.video import Texture

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.landscapes import LANDSCAPES, Layer, paint_mote
from game.graphics.sheet import Sheet
from game.graphics.theme import Colour, Theme, mix

SKY_BANDS = 72
HORIZON = 0.54
SHARPEST = 1.55
"""Texture pixels to a layout unit. What is far away may be a little soft."""
MOST_PIXELS = 1_400_000
"""To a screenful."""
MOTES = 12
MOTE_SIZE = 18


def sky_at(theme: Theme, y: float) -> Colour:
    part = 2 * y / HORIZON
    if part < 1:
        return mix(theme.background, theme.sky, part)
    if part < 2:
        return mix(theme.sky, theme.horizon, part - 1)
    return mix(theme.horizon, theme.ground, min(1, (y - HORIZON) / (0.95 - HORIZON)))


@lru_cache(8)
def _sky_bands(theme: Theme, strength: float) -> list[Colour]:
    return [mix(theme.background, sky_at(theme, band / SKY_BANDS), strength) for band in range(SKY_BANDS)]


def draw_sky(canvas: Canvas, box: Box, theme: Theme, strength: float) -> None:
    """Plain fills cost a weak graphics chip far less than a stretched picture would."""
    canvas.stripes(box, _sky_bands(theme, strength))


class Scene:
    def __init__(self, canvas: Canvas, theme: Theme, w: float, h: float, drifts: bool) -> None:
        self.ready_at: int | None = None
        self.wanted = True
        self._theme, self._landscape = theme, LANDSCAPES[theme.world - 1]
        self._layers: list[tuple[Layer, Texture, float, float, float]] = []
        """With each one's top, width and height on the screen, in pixels."""
        self._work = self._paint(canvas, w, h, drifts)
        self._motes = [
            (index * 0.618 % 1, (index + 0.5) / MOTES, 0.5 + index * 0.37 % 0.5) for index in range(MOTES)
        ]

    def _paint(self, canvas: Canvas, w: float, h: float, drifts: bool) -> Iterator[None]:
        density = min(canvas.scale, SHARPEST, sqrt(MOST_PIXELS / (w * h)))
        zoom, theme = canvas.scale / density, self._theme
        for index, layer in enumerate(self._landscape.layers):
            # Wider than a phone, so that what leaves on one side does not come straight back on the other.
            length = max(w, 0.6 * h) if drifts and layer.speed else w
            top, bottom = round(layer.top * h * density), ceil(layer.bottom * h * density)
            size = max(2, ceil(length * density)), max(2, bottom - top)
            sheet, texture = Sheet(size, 7919 * theme.world + 104729 * index), canvas.blank(size)
            air = partial(self._air, layer)
            layer.draw(sheet, theme, air(0.5))
            yield
            yield from sheet.paint(texture, air, layer.mist)
            self._layers.append((layer, texture, top * zoom, size[0] * zoom, size[1] * zoom))

    def _air(self, layer: Layer, y: float) -> Colour:
        return sky_at(self._theme, layer.top + y * (layer.bottom - layer.top))

    def paint(self, steps: int, now: int) -> None:
        for _ in range(steps):
            if self.ready_at is None and next(self._work, True):
                self.ready_at = now

    def draw(self, canvas: Canvas, box: Box, seconds: float, alpha: float, sunk: float = 0) -> None:
        """`sunk` lowers the layers, the nearest most, as the world comes or goes."""
        x, y, w, h = canvas.pixels(box)
        opacity, travelled, right = int(255 * alpha), seconds * canvas.scale, x + w
        for layer, texture, top, width, height in self._layers:
            texture.alpha = opacity
            left, top = x - travelled * layer.speed % width, y + top + sunk * h * 0.12 * layer.bottom
            texture.draw(None, (left, top, width, height))
            if left + width < right and left < x:
                texture.draw(None, (left + width, top, width, height))

    def draw_motes(self, canvas: Canvas, seconds: float, alpha: float) -> None:
        shape, tone, across, down = self._landscape.motes
        texture = canvas.sprite(paint_mote, shape, MOTE_SIZE)
        texture.color, texture.alpha = getattr(self._theme, tone), int(255 * alpha)
        scale, draw = canvas.scale, texture.draw
        size = MOTE_SIZE * scale
        w, h = canvas.bounds.w * scale + size, canvas.bounds.h * scale + size
        across, down = across * seconds * scale, down * seconds * scale
        for x, y, near in self._motes:
            x = x * w + (across + size * sin(seconds * near + 9 * y)) * near
            draw(None, (x % w - size, (y * h + down * near) % h - size, size * near, size * near))
