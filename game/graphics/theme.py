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

TINTS = tuple(map(rgb, (0x3038C8, 0x1080C0, 0x109880, 0x8030D0, 0xC02890, 0xD02838, 0x2860E0, 0x209850)))
"""The hues that a game moves through. It never returns to the first."""
LEVELS_A_TINT = 3
_SURFACES = ("background", "panel", "button", "well", "band", "grid")
_staged: dict[tuple[Theme, int], Theme] = {}


def _brightness(colour: Colour) -> float:
    return float(
        (0.2126 * colour[0] ** 2.2 + 0.7152 * colour[1] ** 2.2 + 0.0722 * colour[2] ** 2.2) ** (1 / 2.2)
    )


def _tinted(colour: Colour, tint: Colour) -> Colour:
    """As bright and about as colourful as it was, so that contrast holds and greys stay grey."""
    strength = 1.3 * (max(colour) - min(colour)) / (max(tint) - min(tint))
    red, green, blue = (max(0, min(255, round(max(colour) + (part - max(tint)) * strength))) for part in tint)
    gain = _brightness(colour) / max(1, _brightness((red, green, blue)))
    red, green, blue = (min(255, round(part * gain)) for part in (red, green, blue))
    return red, green, blue


def at_level(theme: Theme, level: int) -> Theme:
    """Each level shifts the hue by a small step, so the change is felt and never flashes."""
    if level <= 1:
        return theme
    cycle = LEVELS_A_TINT * (len(TINTS) - 1)
    step = level - 1 if level <= LEVELS_A_TINT else LEVELS_A_TINT + (level - 1 - LEVELS_A_TINT) % cycle
    if (theme, step) not in _staged:
        index, part = divmod(step, LEVELS_A_TINT)
        tint = mix(TINTS[index], TINTS[index + 1 if index + 1 < len(TINTS) else 1], part / LEVELS_A_TINT)
        parts = theme._asdict().items()
        _staged[theme, step] = Theme._make(
            _tinted(value, tint) if name in _SURFACES else value for name, value in parts
        )
    return _staged[theme, step]
