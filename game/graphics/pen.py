"""Smooth shapes for sprites: drawn oversized in unit coordinates, then scaled down."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, radians, sin

import pygame

from game.graphics.fonts import Fonts
from game.graphics.theme import WHITE, Colour

Point = tuple[float, float]
Ink = Colour | tuple[int, int, int, int]
ERASE = (*WHITE, 0)


def on_circle(degrees: float, radius: float, x: float = 0.5, y: float = 0.5) -> Point:
    """Degrees run clockwise from three o'clock."""
    return x + radius * cos(radians(degrees)), y + radius * sin(radians(degrees))


class Pen:
    """Draws on a square from (0, 0) to (1, 1). Later shapes replace earlier ones, so `ERASE` cuts holes."""

    def __init__(self, pixels: int, fonts: Fonts, finish: str = "soft") -> None:
        self.has_finish = False
        self._finish = finish
        self._fonts = fonts
        self._pixels = pixels
        self._side = pixels * (4 if pixels < 40 else 3 if pixels < 70 else 2)
        self._surface = pygame.Surface((self._side, self._side), pygame.SRCALPHA)
        self.clear(WHITE)

    def clear(self, edge: Colour) -> None:
        """Scaling blends in the colour of clear pixels, so it should match the shape's edge."""
        self._surface.fill((*edge, 0))

    def finish(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._surface, (self._pixels, self._pixels))

    def take_finish(self) -> str:
        """The world's finish for bricks. A sprite that asks for it is painted again in the next world."""
        self.has_finish = True
        return self._finish

    def below(self, y: float) -> None:
        """Let what follows paint only under this height."""
        self._surface.set_clip((0, round(y * self._side), self._side, self._side))

    def box(self, x: float, y: float, w: float, h: float, radius: float = 0, ink: Ink = WHITE) -> None:
        left, top, right, bottom = (round(value * self._side) for value in (x, y, x + w, y + h))
        pygame.draw.rect(
            self._surface, ink, (left, top, right - left, bottom - top), 0, round(radius * self._side)
        )

    def disc(self, x: float, y: float, radius: float, ink: Ink = WHITE) -> None:
        pygame.draw.circle(
            self._surface, ink, (round(x * self._side), round(y * self._side)), radius * self._side
        )

    def polygon(self, points: Sequence[Point], rounding: float = 0, ink: Ink = WHITE) -> None:
        pygame.draw.polygon(self._surface, ink, [(x * self._side, y * self._side) for x, y in points])
        if rounding:
            self.stroke([*points, points[0]], 2 * rounding, ink)

    def stroke(self, points: Sequence[Point], width: float = 0.11, ink: Ink = WHITE) -> None:
        for (ax, ay), (bx, by) in pairwise(points):
            scale = width / 2 / hypot(bx - ax, by - ay)
            dx, dy = (ay - by) * scale, (bx - ax) * scale
            self.polygon(
                [(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)], 0, ink
            )
        for x, y in points:
            self.disc(x, y, width / 2, ink)

    def arc(
        self, start: int, end: int, radius: float, width: float = 0.11, centre: Point = (0.5, 0.5)
    ) -> None:
        self.stroke([on_circle(degrees, radius, *centre) for degrees in range(start, end + 1, 15)], width)

    def caption(self, text: str, y: float, size: float) -> None:
        """Centred text, which ends any `below`."""
        surface, middle = self._fonts.label(text, "outlined", size * self._side)
        self._surface.set_clip(None)
        self._surface.blit(surface, ((self._side - surface.width) // 2, round(y * self._side) - middle))

    def mirror(self) -> None:
        self._surface = pygame.transform.flip(self._surface, True, False)
