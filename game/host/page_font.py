"""The browser's own fonts, with as much of `pygame.Font` as labels need."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import pygame


class PageFont:
    def __init__(self, pixels: int, ask: Callable[..., Any]) -> None:
        self._pixels, self._ask = pixels, ask

    def get_ascent(self) -> int:
        return self._pixels

    def size(self, text: str) -> tuple[int, int]:
        return self._ask("textWidth", text, self._pixels), self._pixels * 4 // 3

    def render(self, text: str, _: bool, colour: tuple[int, int, int]) -> pygame.Surface:
        surface = pygame.Surface(size := self.size(text), pygame.SRCALPHA)
        surface.fill((*colour, 0))
        for x, y, length, alpha in self._ask("textRuns", text, self._pixels, *size):
            surface.fill((*colour, alpha), (x, y, length, 1))
        return surface
