"""Text as surfaces."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game import language
from game.graphics.lru_cache import LruCache
from game.graphics.theme import INK, WHITE, Colour

SystemFonts = Callable[[int], pygame.Font]
"""By size: the device's own font, for what a player has typed."""
AROUND = ((-1, 0), (1, 0), (0, -1), (0, 1.4), (-0.7, -0.7), (0.7, -0.7), (-0.7, 1), (0.7, 1))


def edge_of(face: str, pixels: float) -> int:
    return max(1, round(pixels / 14)) if face == "outlined" else 0


def _plain(face: str) -> str:
    return "text" if face == "text" else "display"


def _render(runs: list[tuple[pygame.Font, str]], ascent: int, colour: Colour) -> pygame.Surface:
    parts = [(font.render(run, True, colour), ascent - font.get_ascent()) for font, run in runs]
    if len(parts) == 1:
        return parts[0][0]
    size = sum([part.width for part, _ in parts]), max([top + part.height for part, top in parts])
    surface, left = pygame.Surface(size, pygame.SRCALPHA), 0
    # Scaling blends in the colour of clear pixels.
    surface.fill((*colour, 0))
    for part, top in parts:
        surface.blit(part, (left, top))
        left += part.width
    return surface


class Label(NamedTuple):
    surface: pygame.Surface
    middle: int
    """How far down the middle of its capitals is."""


class Fonts:
    """The faces are `text` and `display`; `outlined` adds an edge to that, and no pack replaces `logo`."""

    def __init__(self, font_path: Callable[[str], str], system_font: SystemFonts | None = None) -> None:
        pygame.font.init()
        self._font_path, self._system_font = font_path, system_font
        self._opened: LruCache[pygame.Font] = LruCache(64)

    def _open(self, face: str, path: str, pixels: int) -> pygame.Font:
        return pygame.Font(path or self._font_path(face), pixels)

    def _font(self, face: str, pixels: float, path: str = "") -> pygame.Font:
        return self._opened.get((face, path, max(4, int(pixels))), self._open)

    def _runs(self, text: str, face: str, pixels: float) -> list[tuple[pygame.Font, str]]:
        """The text, cut wherever the language's pack has a font of its own."""
        paths, face = None if face == "logo" else language.current().fonts[_plain(face)], _plain(face)
        text = text.replace("\xa0", " ")
        if self._system_font and not (text.isascii() or language.current().can_draw(text, face)):
            # Whole, so that scripts which join up or run from the right still do.
            return [(self._system_font(max(4, int(pixels))), text)]
        if not paths:
            return [(self._font(face, pixels), text)]
        runs: list[list[str]] = []
        for character in text:
            path = paths.get(character, "")
            if runs and runs[-1][0] == path:
                runs[-1][1] += character
            else:
                runs.append([path, character])
        return [(self._font(face, pixels, path), run) for path, run in runs]

    def width(self, text: str, face: str, pixels: float) -> int:
        return sum([font.size(run)[0] for font, run in self._runs(text, face, pixels)])

    def label(self, text: str, face: str, pixels: float) -> Label:
        runs, capital = self._runs(text, face, pixels), self._font(_plain(face), pixels).metrics("H")[0]
        assert capital
        ascent = max([font.get_ascent() for font, _ in runs])
        letters, middle = _render(runs, ascent, WHITE), ascent - capital[3] // 2
        edge = edge_of(face, pixels)
        if not edge:
            return Label(letters, middle)
        surface = pygame.Surface((letters.width + 2 * edge, letters.height), pygame.SRCALPHA)
        shadow = _render(runs, ascent, INK)
        for dx, dy in AROUND:
            surface.blit(shadow, (round(edge + dx * edge), round(dy * edge)))
        surface.blit(letters, (edge, 0))
        return Label(surface, middle)
