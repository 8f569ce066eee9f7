"""Text as surfaces."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.graphics.lru_cache import LruCache
from game.graphics.theme import INK, WHITE

AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1.4), (-0.7, -0.7), (0.7, -0.7), (-0.7, 1), (0.7, 1))


def edge_of(face: str, pixels: float) -> int:
    return max(1, round(pixels / 14)) if face == "outlined" else 0


class Label(NamedTuple):
    surface: pygame.Surface
    middle: int
    """How far down the middle of its capitals is."""


class Fonts:
    """The faces are `text`, `display` and `outlined`: the display face, edged to be read over any brick."""

    def __init__(self, font_path: Callable[[str], str]) -> None:
        pygame.font.init()
        self._font_path = font_path
        self._opened: LruCache[pygame.Font] = LruCache(24)

    def _open(self, face: str, pixels: int) -> pygame.Font:
        return pygame.Font(self._font_path(face), pixels)

    def _font(self, face: str, pixels: float) -> pygame.Font:
        return self._opened.get(("text" if face == "text" else "display", max(4, int(pixels))), self._open)

    def width(self, text: str, face: str, pixels: float) -> int:
        return self._font(face, pixels).size(text)[0]

    def label(self, text: str, face: str, pixels: float) -> Label:
        font = self._font(face, pixels)
        capital = font.metrics("H")[0]
        assert capital
        letters, middle = font.render(text, True, WHITE), font.get_ascent() - capital[3] // 2
        edge = edge_of(face, pixels)
        if not edge:
            return Label(letters, middle)
        surface = pygame.Surface((letters.width + 2 * edge, letters.height), pygame.SRCALPHA)
        shadow = font.render(text, True, INK)
        for dx, dy in AROUND:
            surface.blit(shadow, (round(edge + dx * edge), round(dy * edge)))
        surface.blit(letters, (edge, 0))
        return Label(surface, middle)
