"""One layer of a backdrop: a strip whose ends meet, kept as shapes and painted a band at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import sin, tau

import pygame
from pygame._sdl2.video import Texture

from game.graphics.pen import Ink, Point
from game.graphics.theme import Colour

OVERSAMPLE = 2
BAND_PIXELS = 24_000
"""About a millisecond's painting in a browser."""
Height = Callable[[float], float]


class Sheet:
    """It is 1 high and `width` wide. Later shapes replace earlier ones, even if they are translucent."""

    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.width = size[0] / size[1]
        self._size, self._unit, self._seed = size, size[1] * OVERSAMPLE, seed
        self._shapes: list[tuple[int, int, Ink, list[tuple[int, int]], int]] = []
        """Each has its top, its bottom, its ink, and its corners or else its centre and radius."""

    def chance(self, low: float = 0, high: float = 1) -> float:
        """The same numbers every time."""
        self._seed = (self._seed * 1103515245 + 12345) % 2**31
        return low + (high - low) * self._seed / 2**31

    def places(self, gap: float) -> list[float]:
        """Unevenly along the strip, about so far apart."""
        count = max(1, round(self.width / gap))
        return [(index + self.chance(0.15, 0.85)) * self.width / count for index in range(count)]

    def wave(self, middle: float, *swells: Point) -> Height:
        """A line that meets itself at the ends. Each swell is a length and a height."""
        sines = [
            (tau * max(1, round(self.width / length)) / self.width, self.chance(0, tau), height)
            for length, height in swells
        ]
        return lambda x: middle + sum([height * sin(x * rate + phase) for rate, phase, height in sines])

    def trace(self, line: Height, step: float = 0.035) -> list[Point]:
        count = int(self.width / step) + 1
        return [(x := index * self.width / count, line(x)) for index in range(count + 1)]

    def land(self, line: Sequence[Point], ink: Ink, lower: float = 0) -> None:
        """All that lies under a line which runs from end to end."""
        self.polygon([(0, 1), *[(x, y + lower) for x, y in line], (self.width, 1)], ink)

    def polygon(self, points: Sequence[Point], ink: Ink, radius: float = 0) -> None:
        unit, width = self._unit, self._size[0] * OVERSAMPLE
        corners, reach = [(round(x * unit), round(y * unit)) for x, y in points], round(radius * unit)
        heights = [y for _, y in corners]
        top, bottom = min(heights) - reach, max(heights) + reach
        left, right = min(corners)[0] - reach, max(corners)[0] + reach
        for dx in (0, *[width] * (left < 0), *[-width] * (right > width)):
            self._shapes.append(
                (top, bottom, ink, [(x + dx, y) for x, y in corners] if dx else corners, reach)
            )

    def disc(self, x: float, y: float, radius: float, ink: Ink) -> None:
        self.polygon([(x, y)], ink, radius)

    def paint(self, texture: Texture, air: Callable[[float], Colour], mist: float) -> Iterator[None]:
        """`air` is the sky's colour at a height. From the height `mist` down, the picture fades into it."""
        width, height = self._size
        rows = max(2, BAND_PIXELS // width)
        for first in range(0, height, rows):
            count, start = min(rows, height - first), first * OVERSAMPLE
            band = pygame.Surface((width * OVERSAMPLE, count * OVERSAMPLE), pygame.SRCALPHA)
            band.fill((*air(first / height), 0))
            end = start + band.height
            for top, bottom, ink, corners, radius in self._shapes:
                if top <= end and bottom >= start:
                    if len(corners) > 1:
                        pygame.draw.polygon(band, ink, [(x, y - start) for x, y in corners])
                    else:
                        pygame.draw.circle(band, ink, (corners[0][0], corners[0][1] - start), radius)
            band = pygame.transform.smoothscale(band, (width, count))
            if first + count > mist * height:
                veil = pygame.Surface(band.size, pygame.SRCALPHA)
                for row in range(count):
                    y = (first + row + 1) / height
                    depth = max(0, (y - mist) / (1 - mist))
                    veil.fill((*air(y), int(255 * depth * depth * (3 - 2 * depth))), (0, row, width, 1))
                band.blit(veil)
            texture.update(band, (0, first, width, count))
            yield
