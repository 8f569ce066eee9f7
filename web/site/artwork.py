"""The icons and the link preview, drawn from the game's colours and fonts."""

from collections.abc import Sequence
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from web.site import fonts

BACKGROUND = Color("#12142B")
PANEL = Color("#1E2244")
TEXT = Color("#F4F5FF")
ACCENT = Color("#FFC53D")
HUES = {"r": "#FF6B4A", "y": "#FFD84D", "b": "#3E8BFF", "t": "#2FD6C3", "p": "#B47CFF"}
# pygame's shapes have hard edges, so everything is drawn larger and scaled down.
OVERSAMPLE = 3

_FALLING = ["yyy", ".y."]
_LANDED = ["r.b", "rtb"]
_WELL = ["...ppp..", "....p...", "........", "........", "r.......", "rr....tb", "yrb..ttb", "yybb.tbb"]


def _tile(size: int, hue: str) -> Surface:
    colour = Color(hue)
    tile = Surface((size, size), pygame.SRCALPHA)
    body = tile.get_rect().inflate(-size * 0.07, -size * 0.07)
    radius = round(size * 0.22)
    pygame.draw.rect(tile, colour.lerp(BACKGROUND, 0.32), body, border_radius=radius)
    face = Rect(body.topleft, (body.width, body.height * 0.9))
    pygame.draw.rect(tile, colour, face, border_radius=radius)
    gloss = Rect(size * 0.17, size * 0.14, size * 0.66, size * 0.2)
    pygame.draw.rect(tile, colour.lerp("white", 0.45), gloss, border_radius=radius)
    return tile


def _tiles(rows: Sequence[str], size: int) -> Surface:
    group = Surface((len(rows[0]) * size, len(rows) * size), pygame.SRCALPHA)
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter in HUES:
                group.blit(_tile(size, HUES[letter]), (x * size, y * size))
    return group


def icon(size: int, *, full_bleed: bool, emblem: float) -> Surface:
    """A piece tumbling into its gap. `emblem` is the share of the height that it may take."""
    side = size * OVERSAMPLE
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.fill((*BACKGROUND[:3], 0))
    pygame.draw.rect(picture, BACKGROUND, picture.get_rect(), border_radius=0 if full_bleed else side // 5)
    cell = round(side * emblem / 3.7)
    landed = _tiles(_LANDED, cell)
    base = landed.get_rect(midbottom=(side / 2, side * (1 + emblem) / 2))
    picture.blit(landed, base)
    falling = pygame.transform.rotate(_tiles(_FALLING, cell), 9)
    picture.blit(falling, falling.get_rect(center=(side / 2 - cell * 0.08, base.top - cell * 0.66)))
    return pygame.transform.smoothscale(picture, (size, size))


def link_preview() -> Surface:
    unit = OVERSAMPLE
    picture = Surface((1200 * unit, 630 * unit))
    picture.fill(BACKGROUND)
    tiles = _tiles(_WELL, 52 * unit)
    well = tiles.get_rect(midright=(1130 * unit, 315 * unit))
    pygame.draw.rect(picture, PANEL, well.inflate(32 * unit, 32 * unit), border_radius=28 * unit)
    picture.blit(tiles, well)
    pygame.font.init()
    for font, size, colour, top, words in (
        (fonts.DISPLAY, 108, TEXT, 180, "Tumblewell"),
        (fonts.TEXT, 38, ACCENT, 325, "Two falling-block games"),
        (fonts.TEXT, 28, TEXT, 388, "No account, no adverts. Plays offline."),
    ):
        picture.blit(pygame.Font(font, size * unit).render(words, True, colour), (64 * unit, top * unit))
    return pygame.transform.smoothscale(picture, (1200, 630))


def draw_all(folder: Path) -> None:
    pictures = {
        "favicon.png": icon(64, full_bleed=False, emblem=0.82),
        "icon-192.png": icon(192, full_bleed=False, emblem=0.74),
        "icon-512.png": icon(512, full_bleed=False, emblem=0.74),
        # Launchers may crop this one to a circle of 80% of its width.
        "icon-maskable.png": icon(512, full_bleed=True, emblem=0.58),
        "apple-touch-icon.png": icon(180, full_bleed=True, emblem=0.7),
        "preview.png": link_preview(),
    }
    for name, picture in pictures.items():
        pygame.image.save(picture, folder / name)
