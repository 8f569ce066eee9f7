"""The palette. Wells stay dark in every theme, so bricks need only one set of colours."""

from __future__ import annotations

from typing import NamedTuple

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


WHITE, BLACK, INK = rgb(0xFFFFFF), rgb(0x000000), rgb(0x12142B)
GOLD, ALARM, STONE, MIST = rgb(0xFFC53D), rgb(0xFF6B7A), rgb(0x7C8099), rgb(0xB9BEE3)
MINT = rgb(0x2FD6C3)
FESTIVE = (MINT, *map(rgb, (0xFFD84D, 0xB47CFF, 0x74D957, 0xFF5C6C, 0x3E8BFF, 0xFF9A3D)))


class Theme(NamedTuple):
    background: Colour
    panel: Colour
    button: Colour
    text: Colour
    muted: Colour
    highlight: Colour
    """The accent where it must be read against the background."""
    danger: Colour
    well: Colour
    band: Colour
    grid: Colour
    outlined: bool = False


def _theme(*codes: int) -> Theme:
    return Theme._make((*map(rgb, codes), False))


THEMES = {
    "dark": _theme(
        0x12142B, 0x1E2244, 0x2D3363, 0xF4F5FF, 0xB0B6DE, 0xFFC53D, 0xFF96A0, 0x090A1A, 0x232852, 0x171A36
    ),
    "light": _theme(
        0xF3F1FB, 0xFFFFFF, 0xDDD9F3, 0x1B1D3A, 0x50537A, 0x5B35D5, 0xB01834, 0x151833, 0x333A70, 0x23274C
    ),
    "contrast": _theme(
        0, 0x0C0C0C, 0x1C1C1C, 0xFFFFFF, 0xE8E8E8, 0xFFD84D, 0xFFA0A8, 0, 0x2A2A2A, 0x3A3A3A
    )._replace(outlined=True),
}
