"""The icons and the link preview, drawn from the game's colours and fonts."""

from collections.abc import Callable, Sequence
from pathlib import Path

import pygame
from pygame import Color, Rect, Surface

from game.classic.tiles import paint_tile
from game.graphics.fonts import Fonts
from game.graphics.pen import Pen
from game.tumble.bricks import BOMB_SIZE, paint_brick
from web import fonts

BACKGROUND = Color("#12142B")
PANEL = Color("#1E2244")
TEXT = Color("#F4F5FF")
ACCENT = Color("#FFC53D")
HUES = {"r": "#FF6B4A", "y": "#FFD84D", "b": "#3E8BFF", "t": "#2FD6C3", "p": "#B47CFF"}
# pygame's shapes have hard edges, so everything is drawn larger and scaled down.
OVERSAMPLE = 3

_FALLING = ["yyy", ".y."]
_LANDED = ["r.b", "rtb"]
_WELL = ["..TTT...", "...T....", *["........"] * 5, "Z.......", "ZZ....SJ", "OZL..SSJ", "OOLL.SJJ"]
_ARENA = [
    ".. .. rs gc .. ..",
    ".. .. bs rs .. ..",
    *[".. .. .. .. .. .."] * 3,
    "gt .. .. .. r5 ..",
    "bc rs .. .. gs rt",
    "bt gs rc bs gt bc",
]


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


def _board(rows: Sequence[Sequence[str]], painter: Callable[[Pen, str], None], cell: int) -> Surface:
    """In the game's own sprites."""
    board = Surface((len(rows[0]) * cell + cell // 2, len(rows) * cell + cell // 2), pygame.SRCALPHA)
    pygame.draw.rect(board, PANEL, board.get_rect(), border_radius=cell // 2)
    faces = Fonts(lambda _: str(fonts.DISPLAY))
    for y, row in enumerate(rows):
        for x, content in enumerate(row):
            if content.strip("."):
                pen = Pen(round(cell * BOMB_SIZE) if content[-1].isdigit() else cell, faces)
                painter(pen, content)
                sprite = pen.finish()
                board.blit(sprite, sprite.get_rect(center=((x + 0.75) * cell, (y + 0.75) * cell)))
    return board


def link_preview() -> Surface:
    unit = OVERSAMPLE
    picture = Surface((1200 * unit, 630 * unit))
    picture.fill(BACKGROUND)
    well = _board(_WELL, paint_tile, 34 * unit)
    arena = _board([row.split() for row in _ARENA], paint_brick, 46 * unit)
    picture.blit(well, well.get_rect(bottomleft=(545 * unit, 500 * unit)))
    picture.blit(arena, arena.get_rect(bottomleft=(858 * unit, 500 * unit)))
    for font, size, colour, place, words in (
        (fonts.DISPLAY, 84, TEXT, (44, 200), "Tumblewell"),
        (fonts.TEXT, 34, ACCENT, (46, 318), "Two falling-block games"),
        (fonts.TEXT, 23, TEXT, (46, 374), "No account, no adverts. Plays offline."),
        (fonts.DISPLAY, 34, TEXT, (632, 514), "Classic"),
        (fonts.DISPLAY, 34, TEXT, (948, 514), "Tumble"),
    ):
        label = pygame.Font(font, size * unit).render(words, True, colour)
        picture.blit(label, (place[0] * unit, place[1] * unit))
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
