"""One world's backdrop at one size: a sky of plain bands, layers that drift at their own pace, and motes."""

from __future__ import annotations

from collections.abc import Generator
from functools import lru_cache, partial
from math import ceil, sin, sqrt
from typing import TYPE_CHECKING, NamedTuple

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


class _Painted(NamedTuple):
    layers: list[tuple[Texture, float, float, float, float]]
    """With each one's speed, top, width and height, in the screen's pixels."""
    mote: Texture
    wind: tuple[float, float]


def _air(theme: Theme, layer: Layer, y: float) -> Colour:
    return sky_at(theme, layer.top + y * (layer.bottom - layer.top))


def _paint(canvas: Canvas, theme: Theme, box: Box, drifts: bool) -> Generator[float | None, None, _Painted]:
    while True:
        try:
            from game.graphics.landscapes import LANDSCAPES, paint_mote
            from game.graphics.sheet import Sheet
        except ModuleNotFoundError:
            yield WAITING
        else:
            break
    w, h, landscape, layers = max(1, box.w), max(1, box.h), LANDSCAPES[theme.world - 1], []
    density = min(canvas.scale, SHARPEST, sqrt(MOST_PIXELS / (w * h)))
    zoom = canvas.scale / density
    for index, layer in enumerate(landscape.layers):
        yield (index + 1) / (len(landscape.layers) + 1)
        # Wider than a phone, so that what leaves on one side does not come straight back on the other.
        length = max(w, 0.6 * h) if drifts and layer.speed else w
        top, bottom = round(layer.top * h * density), ceil(layer.bottom * h * density)
        size = max(2, ceil(length * density)), max(2, bottom - top)
        sheet, texture = Sheet(size, 7919 * theme.world + 104729 * index), canvas.blank(size)
        layer.draw(sheet, theme, _air(theme, layer, 0.5))
        yield None
        yield from sheet.paint(texture, partial(_air, theme, layer), layer.mist)
        layers.append((texture, layer.speed * canvas.scale, top * zoom, size[0] * zoom, size[1] * zoom))
    shape, tone, across, down = landscape.motes
    mote = canvas.paint(paint_mote, shape, int(MOTE_SIZE * density))
    mote.color = getattr(theme, tone)
    return _Painted(layers, mote, (across, down))


class Scene:
    """Nothing in it refers back to it: a renderer can only be replaced once all its textures have gone."""

    def __init__(self, canvas: Canvas, theme: Theme, box: Box, drifts: bool, stopwatch: Stopwatch) -> None:
        self.ready_at: int | None = None
        self.awaits_download = False
        self.wanted = True
        self._scale, self._opacity = canvas.scale, 255
        self._painted: list[_Painted] = []
        self._painting = Job(_paint(canvas, theme, box, drifts), self._painted.append, stopwatch)

    def paint(self, budget_ms: int, now: int) -> None:
        self._painting.run(budget_ms)
        self.awaits_download = not self._painting.progress
        self.ready_at = now if self._painted else None

    def draw(self, place: Pixels, seconds: float, alpha: float, sunk: float = 0) -> None:
        """`sunk` lowers the layers, the nearest most, as the world comes or goes."""
        layers, mote, _ = self._painted[0]
        if (opacity := int(255 * alpha)) != self._opacity:
            self._opacity = mote.alpha = opacity
            for texture, *_ in layers:
                texture.alpha = opacity
        x, y, w, _ = place
        for texture, speed, top, width, height in layers:
            gone, top = seconds * speed % width, y + top + sunk * SINKING * (top + height)
            texture.draw(None, (x - gone, top, width, height))
            if gone and width - gone < w:
                texture.draw(None, (x - gone + width, top, width, height))

    def draw_motes(self, place: Pixels, seconds: float) -> None:
        _, mote, (across, down) = self._painted[0]
        size, draw, blown = MOTE_SIZE * self._scale, mote.draw, seconds * self._scale
        w, h, across, down = place[2] + size, place[3] + size, across * blown, down * blown
        for x, y, near in MOTES:
            x, side = x * w + (across + size * sin(seconds * near + 9 * y)) * near, size * near
            draw(None, (x % w - size, (y * h + down * near) % h - size, side, side))
