"""Each world's palettes. Wells stay dark in every theme, so bricks need only one set of colours."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def css(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = start, end
    return (
        round(red + (to_red - red) * amount),
        round(green + (to_green - green) * amount),
        round(blue + (to_blue - blue) * amount),
    )


WHITE, BLACK, INK = rgb(0xFFFFFF), rgb(0x000000), rgb(0x12142B)
GOLD, ALARM, STONE, MIST = rgb(0xFFC53D), rgb(0xFF6B7A), rgb(0x8488A2), rgb(0xB9BEE3)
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
    sky: Colour
    """The backdrop runs down from `background` through this and `horizon` to `ground`."""
    horizon: Colour
    ground: Colour
    land: Colour
    glow: Colour
    accent: Colour
    name: str
    world: int = 0
    """0 for a plain theme, which has no backdrop."""
    finish: str = "soft"
    glass: float = 1
    """How much of the backdrop a well hides."""
    outlined: bool = False


COLOURS = 16
"""How many of a theme's fields, from the first, are colours."""
FINISHES = ("soft", "glass", "clay", "ice", "metal", "neon")
# A row a world: background, sky, horizon, ground, land, glow, accent, button.
_NIGHTS = (
    (0x12142B, 0x25358C, 0x0A6C68, 0x0A4434, 0x03201E, 0x4C58B4, 0x3E6C00, 0x26407A),
    (0x042A4C, 0x04548A, 0x044C8C, 0x06245A, 0x030D2B, 0x00696E, 0xA42870, 0x0C4C7C),
    (0x24123C, 0x5E1C62, 0xA03432, 0x4C162E, 0x1C0A1E, 0xB23400, 0x962858, 0x64284C),
    (0x08122E, 0x12295A, 0x1C5CA0, 0x0C2048, 0x060F28, 0x3C5EA4, 0x006C50, 0x284A8A),
    (0x170C12, 0x481018, 0xA02A0C, 0x3C0C0C, 0x0F070B, 0xA24000, 0xB41C08, 0x56302E),
    (0x0B0722, 0x21104E, 0x4A1A80, 0x1A0C44, 0x0A061E, 0x644CB4, 0xA42478, 0x3E2A84),
)
_DAYS = (
    (0xA9DCFA, 0xD2EEFA, 0xFBF6CE, 0xB8E284, 0x62C46E, 0xFFFFFF, 0xFFDC5E, 0xE6F4DA),
    (0xB0F4EC, 0x8EE6E8, 0x7CD4F0, 0x9CDCF0, 0x5CBAE8, 0xFFFFFF, 0xFF9CB0, 0xD8F4FA),
    (0xF9C8C4, 0xFFDDB8, 0xFFF0C0, 0xFFD09A, 0xF69C6A, 0xFFFFF0, 0xFAB4A0, 0xFFEAD6),
    (0xB4D0FA, 0xD4E4FF, 0xF4E8FA, 0xB4D4F8, 0x8CB2EC, 0xFFFFFF, 0x8CF2D0, 0xE4EEFF),
    (0xF0C8B8, 0xFCD4B0, 0xFFE28C, 0xFFC080, 0xE49EA4, 0xFFF6C8, 0xFF9850, 0xFDE8DE),
    (0xC4BCFA, 0xDCCCFF, 0xFFDCF0, 0xE4D0FC, 0xB6A6F6, 0xFFFFFF, 0xFFA0D4, 0xEEE6FF),
)


@cache
def _palette(name: str, world: int) -> Theme:
    background, *scenery, button = map(rgb, (_NIGHTS if name == "dark" else _DAYS)[world - 1])
    night, sky, *_, dusk = map(rgb, _NIGHTS[world - 1])
    if name == "dark":
        panel, inks, glass = mix(background, button, 0.5), (0xFFFFFF, 0xD8DDF0, 0xFFDB66, 0xFFD2D6), 0.56
        well = mix(night, BLACK, 0.55)
    else:
        panel, inks, glass = WHITE, (0x14162E, 0x383B58, 0x42209E, 0x800C24), 0.89
        well = mix(mix(night, sky, 0.6), BLACK, 0.56)
    band = mix(well, dusk, 0.62)
    colours = background, panel, button, *map(rgb, inks), well, band, mix(dusk, WHITE, 0.08), *scenery
    return Theme._make((*colours, name, world, FINISHES[world - 1], glass, False))


_CONTRAST = 0, 0x0C0C0C, 0x1C1C1C, 0xFFFFFF, 0xE8E8E8, 0xFFD84D, 0xFFA0A8, 0, 0x2A2A2A, 0x3A3A3A, *[0] * 6
THEMES = {
    "dark": _palette("dark", 1),
    "light": _palette("light", 1),
    "contrast": Theme._make((*map(rgb, _CONTRAST), "contrast", 0, "soft", 1, True)),
}


def in_world(theme: Theme, world: int) -> Theme:
    """A plain theme is the same in all."""
    return _palette(theme.name, world) if theme.world else theme


def between(start: Theme, end: Theme, amount: float) -> Theme:
    """What is not a colour changes halfway."""
    colours = [mix(a, b, amount) for a, b in zip(start[:COLOURS], end[:COLOURS], strict=True)]  # type: ignore[arg-type]
    return Theme._make((*colours, *(start if amount < 0.5 else end)[COLOURS:]))
