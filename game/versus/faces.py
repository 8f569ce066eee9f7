"""The rivals' faces, from shapes, in each of their moods."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.graphics.canvas import KIN
from game.graphics.pen import Pen, Point
from game.graphics.theme import ALARM, INK, MINT, WHITE, Colour, mix, rgb

FUR = tuple(
    map(rgb, (0xFFD84D, 0xB4B8CC, 0x74D957, 0xF4F5FF, 0xB47CFF, 0xFF8A3D, 0xB98A5E, 0x6FA8FF, 0xFF6B6B))
)
"""By rival, from the first."""
_PINK, _BEAK, _DARK = rgb(0xFF9DB5), rgb(0xFF8A3D), rgb(0x3A3F63)
_SIDES = (-1, 1)
_SWEAT = rgb(0x8FE3FF)

Mood = Literal["calm", "fierce", "hurt", "worried", "glad", "beaten"]


class Features(NamedTuple):
    """Where a mood shows on a head."""

    apart: float
    eye_y: float
    pupil: float
    mouth_y: float
    ink: Colour = INK


_FEATURES = (
    Features(0.16, 0.5, 0.05, 0.81),
    Features(0.13, 0.56, 0.045, 0.85),
    Features(0.23, 0.3, 0.06, 0.7),
    Features(0.17, 0.53, 0.04, 0.85, WHITE),
    Features(0.18, 0.53, 0.045, 0.81),
    Features(0.18, 0.52, 0.045, 0.72),
    Features(0.19, 0.52, 0.07, 0.86),
    Features(0.14, 0.5, 0.055, 0.77, MINT),
    Features(0.19, 0.46, 0.05, 0.84),
)
# Lines of x, y, x, y... For the right eye they are in its widths, and for a mouth in its own.
_EYES: dict[Mood, tuple[tuple[float, ...], ...]] = {
    "fierce": ((-1.2, -0.7, 1.4, -1.9),),
    "hurt": ((1, -1, -1, 0, 1, 1),),
    "worried": ((-1, -2.3, 1.3, -1.4),),
    "glad": ((-1.1, 0.5, -0.5, -0.5, 0.5, -0.5, 1.1, 0.5),),
    "beaten": ((-1, -1, 1, 1), (-1, 1, 1, -1)),
}
_MOUTHS: dict[Mood, tuple[float, ...]] = {
    "fierce": (-1.1, -0.3, 1.2, -0.6, 0.7, 0.4, -0.5, 0.4),
    "hurt": (-0.4, -0.3, 0.4, -0.3, 0.6, 0.4, -0.6, 0.4),
    "worried": (-1, 0.2, -0.5, -0.2, 0, 0.2, 0.5, -0.2, 1, 0.2),
    "glad": (-1.1, -0.4, 1.1, -0.4, 0.6, 0.5, -0.6, 0.5),
    "beaten": (-1, 0.3, -0.5, -0.2, 0.5, -0.2, 1, 0.3),
}


def paint_face(pen: Pen, number: int) -> None:
    paint_mood(pen, (number, "calm"))


def paint_mood(pen: Pen, rival: tuple[int, Mood]) -> None:
    number, mood = rival
    fur, (apart, eye_y, pupil, mouth_y, ink) = FUR[number - 1], _FEATURES[number - 1]
    pen.clear(fur)
    (_chick, _mouse, _frog, _panda, _cat, _fox, _owl, _robot, _dragon)[number - 1](pen, fur)
    if mood in ("calm", "fierce", "worried"):
        _pair(pen, apart, eye_y, pupil, ink)
    for side in _SIDES:
        for line in _EYES.get(mood, ()):
            pen.stroke(_points(line, 0.5 + side * apart, eye_y, side * 0.06, 0.055), 0.045, ink)
    if mood == "calm":
        pen.stroke(_points((-1, -0.2, -0.4, 0.2, 0.4, 0.2, 1, -0.2), 0.5, mouth_y, 0.08, 0.08), 0.035, INK)
        return
    mouth = _points(_MOUTHS[mood], 0.5, mouth_y, 0.1, 0.09)
    if mood in ("worried", "beaten"):
        pen.stroke(mouth, 0.04, INK)
        pen.polygon([(0.88, 0.16), (0.82, 0.3), (0.94, 0.3)], 0.01, _SWEAT)
        pen.disc(0.88, 0.33, 0.075, _SWEAT)
    else:
        pen.polygon(mouth, 0.025, INK)
        pen.polygon(mouth, 0, WHITE if mood == "fierce" else ALARM)


def _points(line: tuple[float, ...], x: float, y: float, across: float, down: float) -> list[Point]:
    return [(x + dx * across, y + dy * down) for dx, dy in zip(line[::2], line[1::2], strict=True)]


def _pair(pen: Pen, apart: float, y: float, radius: float, ink: Colour) -> None:
    for side in _SIDES:
        pen.disc(0.5 + side * apart, y, radius, ink)


def _pointed_ears(pen: Pen, fur: Colour, inside: Colour, tip: float) -> None:
    for side in _SIDES:
        for shrink, ink in ((0, fur), (0.07, inside)):
            corners = (
                (0.37 - shrink, 0.5 - shrink),
                (0.36 - shrink / 2, tip + 1.5 * shrink),
                (0.08 + shrink, 0.32),
            )
            pen.polygon([(0.5 + side * x, y) for x, y in corners], 0.02, ink)


def _beak(pen: Pen, y: float, half_width: float) -> None:
    pen.polygon([(0.5 - half_width, y), (0.5 + half_width, y), (0.5, y + 0.12)], 0.02, _BEAK)


def _whiskers(pen: Pen, y: float) -> None:
    for side in _SIDES:
        for slope in (-0.03, 0.05):
            pen.stroke(
                [(0.5 + side * 0.2, y + slope / 2), (0.5 + side * 0.36, y + slope * 1.4)], 0.025, _DARK
            )


def _chick(pen: Pen, fur: Colour) -> None:
    for lean in (-0.1, 0, 0.1):
        pen.stroke([(0.5, 0.26), (0.5 + lean, 0.08 + abs(lean) / 3)], 0.07, fur)
    pen.disc(0.5, 0.57, 0.39, fur)
    _pair(pen, 0.26, 0.66, 0.06, _PINK)
    _beak(pen, 0.59, 0.07)


def _mouse(pen: Pen, fur: Colour) -> None:
    _pair(pen, 0.28, 0.28, 0.21, fur)
    _pair(pen, 0.28, 0.28, 0.13, _PINK)
    pen.disc(0.5, 0.61, 0.34, fur)
    pen.disc(0.5, 0.72, 0.06, _PINK)
    _whiskers(pen, 0.72)


def _frog(pen: Pen, fur: Colour) -> None:
    _pair(pen, 0.23, 0.3, 0.18, fur)
    pen.box(0.04, 0.32, 0.92, 0.58, 0.29, fur)
    _pair(pen, 0.23, 0.3, 0.12, WHITE)
    _pair(pen, 0.3, 0.64, 0.07, _PINK)
    _pair(pen, 0.05, 0.53, 0.018, INK)


def _panda(pen: Pen, fur: Colour) -> None:
    _pair(pen, 0.3, 0.23, 0.16, mix(_DARK, WHITE, 0.15))
    pen.disc(0.5, 0.56, 0.4, fur)
    for side in _SIDES:
        pen.stroke([(0.5 + side * 0.15, 0.48), (0.5 + side * 0.2, 0.56)], 0.23, _DARK)
    pen.box(0.43, 0.68, 0.14, 0.09, 0.045, INK)


def _cat(pen: Pen, fur: Colour) -> None:
    _pointed_ears(pen, fur, _PINK, 0.08)
    pen.box(0.08, 0.27, 0.84, 0.66, 0.32, fur)
    _pair(pen, 0.18, 0.53, 0.095, FUR[0])
    pen.polygon([(0.46, 0.66), (0.54, 0.66), (0.5, 0.71)], 0.015, INK)
    _whiskers(pen, 0.72)


def _fox(pen: Pen, fur: Colour) -> None:
    _pointed_ears(pen, fur, _DARK, 0.05)
    pen.polygon([(0.2, 0.33), (0.8, 0.33), (0.92, 0.58), (0.5, 0.9), (0.08, 0.58)], 0.04, fur)
    for side in _SIDES:
        pen.polygon([(0.5 + side * 0.43, 0.6), (0.5 + side * 0.12, 0.65), (0.5, 0.91)], 0.025, WHITE)
    pen.disc(0.5, 0.87, 0.06, _DARK)


def _owl(pen: Pen, fur: Colour) -> None:
    _pointed_ears(pen, fur, fur, 0.1)
    pen.box(0.08, 0.22, 0.84, 0.72, 0.34, fur)
    for radius, ink in ((0.19, mix(fur, WHITE, 0.75)), (0.12, FUR[0])):
        _pair(pen, 0.19, 0.52, radius, ink)
    _beak(pen, 0.66, 0.04)


def _robot(pen: Pen, fur: Colour) -> None:
    pen.stroke([(0.5, 0.26), (0.5, 0.1)], 0.05, fur)
    pen.disc(0.5, 0.09, 0.07, ALARM)
    pen.box(0.02, 0.45, 0.96, 0.24, 0.05, mix(fur, INK, 0.3))
    pen.box(0.12, 0.23, 0.76, 0.7, 0.14, fur)
    pen.box(0.2, 0.33, 0.6, 0.3, 0.1, INK)


def _dragon(pen: Pen, fur: Colour) -> None:
    for side in _SIDES:
        pen.polygon([(0.5 + side * x, y) for x, y in ((0.13, 0.3), (0.36, 0.05), (0.3, 0.36))], 0.02, FUR[0])
        frill = ((0.3, 0.38), (0.48, 0.36), (0.41, 0.49), (0.48, 0.6), (0.3, 0.64))
        pen.polygon([(0.5 + side * x, y) for x, y in frill], 0.01, _BEAK)
    pen.polygon([(0.43, 0.26), (0.5, 0.12), (0.57, 0.26)], 0.015, _BEAK)
    pen.box(0.14, 0.23, 0.72, 0.56, 0.26, fur)
    pen.box(0.2, 0.6, 0.6, 0.35, 0.16, mix(fur, WHITE, 0.45))
    _pair(pen, 0.19, 0.46, 0.1, FUR[0])
    _pair(pen, 0.11, 0.69, 0.03, _DARK)


KIN[paint_mood] = lambda rival: [(rival[0], mood) for mood in ("calm", "fierce", "hurt", "worried")]
