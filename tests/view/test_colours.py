"""Contrast, and how the bricks look to colour-blind players."""

from itertools import combinations
from math import dist

import pygame
import pytest

from game.graphics.fonts import Fonts
from game.graphics.pen import Pen
from game.graphics.theme import GOLD, INK, MIST, THEMES, WHITE, between, in_world, mix
from game.host.desktop import font_path
from game.tumble.bricks import BRICK_COLOURS, LIGHTS, SHADOWS, paint_brick
from game.tumble.rotate_step import FACE_LIFT
from game.tumble.streak import FALLING, STAYING
from game.worlds import WORLDS

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
VISION = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))
SMALLEST_CELL = 24


def linear(colour):
    return [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour[:3]]


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in matrix]


def luminance(colour):
    return times(TO_XYZ, linear(colour))[1]


def contrast(one, other):
    dark, light = sorted(luminance(colour) + 0.05 for colour in (one, other))
    return light / dark


def lab(colour, vision):
    x, y, z = (
        c ** (1 / 3) if c > 0.008856 else 7.787 * c + 16 / 116
        for c in times(TO_XYZ, times(vision, linear(colour)))
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("name", THEMES)
def test_text_meets_wcag_aa(name):
    for world in WORLDS:
        here, there = (in_world(THEMES[name], each) for each in (world, world % len(WORLDS) + 1))
        for travelled in (0, 0.25, 0.5, 0.75):
            check_contrast(between(here, there, travelled), 7 if name == "contrast" else 4.5)


def check_contrast(theme, least):
    inks, grounds = (theme.text, theme.muted, theme.highlight, theme.danger), theme[:3]
    pairs = [(ink, ground) for ink in inks for ground in grounds]
    pairs += [(INK, GOLD), (MIST, theme.well), (WHITE, mix(theme.band, WHITE, FACE_LIFT))]
    pairs += [(ink, mix(theme.band, WHITE, FACE_LIFT)) for ink in (GOLD, STAYING, FALLING)]
    assert min(contrast(*pair) for pair in pairs) >= least


@pytest.mark.parametrize("vision", VISION)
def test_brick_colours_stay_far_apart(vision):
    seen = [lab(colour, VISION[vision]) for colour in BRICK_COLOURS.values()]
    assert min(dist(*pair) for pair in combinations(seen, 2)) > 25


def painted(brick):
    pen = Pen(SMALLEST_CELL, Fonts(font_path))
    paint_brick(pen, brick)
    sprite = pen.finish()
    return [sprite.get_at((x, y)) for x in range(SMALLEST_CELL) for y in range(SMALLEST_CELL)]


def test_the_outline_alone_tells_a_bricks_rank_and_a_bombs_colour():
    for group in (("rs", "rc", "rt"), ("r5", "g5", "b5")):
        for one, other in combinations(map(painted, group), 2):
            assert sum(abs(p.a - q.a) > 100 for p, q in zip(one, other, strict=True)) >= 12


@pytest.mark.parametrize("shape", "sct")
def test_faces_tell_the_colours_apart_where_all_hues_look_the_same(shape, monkeypatch):
    for tones in (BRICK_COLOURS, LIGHTS, SHADOWS):
        for hue in "gb":
            monkeypatch.setitem(tones, hue, tones["r"])
    for one, other in combinations([painted(hue + shape) for hue in "rgb"], 2):
        assert sum(contrast(p, q) > 1.5 for p, q in zip(one, other, strict=True)) >= 12


@pytest.mark.parametrize("vision", [*VISION, "greyscale"])
def test_every_brick_differs_from_every_other_at_the_smallest_size(vision):
    def pixels(brick):
        pen, picture = (
            Pen(SMALLEST_CELL, Fonts(font_path)),
            pygame.Surface((SMALLEST_CELL, SMALLEST_CELL)),
        )
        paint_brick(pen, brick)
        picture.blit(pen.finish())
        matrix = VISION.get(vision, [TO_XYZ[1]] * 3)
        return [
            lab(picture.get_at((x, y)), matrix) for x in range(SMALLEST_CELL) for y in range(SMALLEST_CELL)
        ]

    pictures = {brick: pixels(brick) for brick in ["##", *(hue + rank for hue in "rgb" for rank in "sct5")]}
    for (one, a), (other, b) in combinations(pictures.items(), 2):
        assert sum(dist(p, q) > 15 for p, q in zip(a, b, strict=True)) >= 12, (one, other)
