"""One world's backdrop at one size: a sky of plain bands, layers that drift at their own pace, and motes."""

from __future__ import annotations

from collections.abc import Generator
from functools import lru_cache, partial
from math import ceil, sin, sqrt
from typing import TYPE_CHECKING

from pygame._sdl2.video import Texture

from game.geometry import Box
from game.graphics.canvas import Canvas, Pixels
from game.graphics.theme import Colour, Theme, mix
from game.work import WAITING, Job, Stopwatch

if TYPE_CHECKING:
    from game.graphics.landscapes import Layer

SKY_BANDS = 72
HORIZON = 0.54
SHARPEST = 1.55
"""Texture pixels to a layout unit. What is far away may be a little soft."""
MOST_PIXELS = 1_400_000
"""To a screenful."""
SINKING = 0.12
MOTE_SIZE = 18
MOTES = tuple((index * 0.618 % 1, index / 10, 0.5 + index * 0.37 % 0.5) for index in range(10))
"""Where each begins, as shares of the screen, and how near it is."""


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
    def __init__(self, canvas: Canvas, theme: Theme, box: Box, drifts: bool, stopwatch: Stopwatch) -> None:
        self.painting = Job(
            self._paint(canvas, max(1, box.w), max(1, box.h), drifts), lambda _: None, stopwatch
        )
        self.ready_at: int | None = None
        self.awaits_download = False
        self.wanted = True
        self._theme, self._scale, self._opacity = theme, canvas.scale, 255
        self._layers: list[tuple[Texture, float, float, float, float]] = []
        """With each one's speed, top, width and height, in the screen's pixels."""

    def _paint(self, canvas: Canvas, w: float, h: float, drifts: bool) -> Generator[float | None, None, None]:
        while True:
            try:
                from game.graphics.landscapes import LANDSCAPES, paint_mote
                from game.graphics.sheet import Sheet
            except ModuleNotFoundError:
                self.awaits_download = True
                yield WAITING
            else:
                self.awaits_download = False
                break
        density = min(self._scale, SHARPEST, sqrt(MOST_PIXELS / (w * h)))
        zoom, theme, landscape = self._scale / density, self._theme, LANDSCAPES[self._theme.world - 1]
        for index, layer in enumerate(landscape.layers):
            yield None
            # Wider than a phone, so that what leaves on one side does not come straight back on the other.
            length = max(w, 0.6 * h) if drifts and layer.speed else w
            top, bottom = round(layer.top * h * density), ceil(layer.bottom * h * density)
            size = max(2, ceil(length * density)), max(2, bottom - top)
            sheet, texture = Sheet(size, 7919 * theme.world + 104729 * index), canvas.blank(size)
            air = partial(self._air, layer)
            layer.draw(sheet, theme, air(0.5))
            yield None
            yield from sheet.paint(texture, air, layer.mist)
            self._layers.append(
                (texture, layer.speed * self._scale, top * zoom, size[0] * zoom, size[1] * zoom)
            )
        shape, tone, across, down = landscape.motes
        self._mote, self._wind = canvas.paint(paint_mote, shape, int(MOTE_SIZE * density)), (across, down)
        self._mote.color = getattr(theme, tone)

    def _air(self, layer: Layer, y: float) -> Colour:
        return sky_at(self._theme, layer.top + y * (layer.bottom - layer.top))

    def draw(self, place: Pixels, seconds: float, alpha: float, sunk: float = 0) -> None:
        """`sunk` lowers the layers, the nearest most, as the world comes or goes."""
        if (opacity := int(255 * alpha)) != self._opacity:
            self._opacity = self._mote.alpha = opacity
            for texture, *_ in self._layers:
                texture.alpha = opacity
        x, y, w, _ = place
        for texture, speed, top, width, height in self._layers:
            gone, top = seconds * speed % width, y + top + sunk * SINKING * (top + height)
            texture.draw(None, (x - gone, top, width, height))
            if gone and width - gone < w:
                texture.draw(None, (x - gone + width, top, width, height))

    def draw_motes(self, place: Pixels, seconds: float) -> None:
        size, draw, blown = MOTE_SIZE * self._scale, self._mote.draw, seconds * self._scale
        w, h, across, down = place[2] + size, place[3] + size, self._wind[0] * blown, self._wind[1] * blown
        for x, y, near in MOTES:
            x, side = x * w + (across + size * sin(seconds * near + 9 * y)) * near, size * near
            draw(None, (x % w - size, (y * h + down * near) % h - size, side, side))
