"""Each world's finish, on outlines other than Classic's square."""

import pygame
import pytest

from game.graphics.finishes import paint_finished, square
from game.graphics.fonts import Fonts
from game.graphics.pen import Pen, on_circle
from game.graphics.theme import FINISHES, MINT
from game.host.desktop import font_path

OUTLINES = {
    "square": square(0.07, 0.17),
    "circle": [on_circle(degrees, 0.45) for degrees in range(0, 360, 10)],
    "triangle": [(0.5, 0.05), (0.95, 0.9), (0.05, 0.9)],
}


@pytest.mark.parametrize("shape", OUTLINES)
def test_every_finish_fills_an_outline_and_no_more_and_looks_like_no_other(shape):
    plain, pictures = Pen(48, Fonts(font_path)), set()
    plain.polygon(OUTLINES[shape])
    wanted = pygame.mask.from_surface(plain.finish())
    for finish in FINISHES:
        pen = Pen(48, Fonts(font_path), finish)
        paint_finished(pen, OUTLINES[shape], MINT)
        painted = pygame.mask.from_surface(pen.finish())
        assert painted.count() + wanted.count() - 2 * painted.overlap_area(wanted, (0, 0)) <= 24, finish
        pictures.add(pygame.image.tobytes(pen.finish(), "RGBA"))
    assert len(pictures) == len(FINISHES)
