"""What each world's backdrop shows. Every ink is a mix of the palette's, so text can be read on all of it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin
from typing import NamedTuple

from game.graphics.pen import Ink, Pen, Point, on_circle
from game.graphics.sheet import Sheet
from game.graphics.theme import WHITE, Colour, Theme, mix


class Layer(NamedTuple):
    draw: Callable[[Sheet, Theme, Colour], None]
    """It gets the colour of the sky behind it."""
    top: float
    bottom: float
    """As shares of the backdrop's height."""
    speed: float = 0
    """Layout units a second."""
    mist: float = 1
    """The share of its height under which it fades into the sky."""


class Landscape(NamedTuple):
    motes: tuple[str, str, float, float]
    """Their shape, their colour's name, and their speeds across and down."""
    layers: tuple[Layer, ...]


def paint_mote(pen: Pen, shape: str) -> None:
    if shape == "bubble":
        pen.disc(0.5, 0.5, 0.46)
        pen.disc(0.5, 0.5, 0.38, (*WHITE, 50))
        pen.disc(0.38, 0.36, 0.1)
    elif shape == "star":
        pen.polygon([on_circle(45 * step, 0.1 if step % 2 else 0.48) for step in range(8)])
    elif shape == "flake":
        for angle in (30, 90, 150):
            pen.stroke([on_circle(angle, 0.3), on_circle(angle, -0.3)], 0.11)
    else:
        for radius, alpha in ((0.48, 40), (0.35, 100), (0.22, 255)):
            pen.disc(0.5, 0.5, radius, (*WHITE, alpha))


def _oval(
    x: float, y: float, w: float, h: float, tilt: float = 0, turn: range = range(0, 360, 15)
) -> list[Point]:
    points = [on_circle(degrees, 1, 0, 0) for degrees in turn]
    c, s = cos(tilt), sin(tilt)
    return [(x + a * w * c - b * h * s, y + a * w * s + b * h * c) for a, b in points]


def _aside(sheet: Sheet) -> float:
    """Where a sun stands: on a wide screen, clear of the board in the middle."""
    return 0.62 * sheet.width + 0.27 * max(0, sheet.width - 1)


def _stars(sheet: Sheet, theme: Theme, gap: float = 0.014) -> None:
    for x in sheet.places(gap) if theme.name == "dark" or theme.finish == "neon" else ():
        sheet.disc(x, sheet.chance(0.02, 0.9), 0.0022 + 0.004 * sheet.chance() ** 3, theme.glow)


def _halo(sheet: Sheet, x: float, y: float, radius: float, reach: float, colour: Colour) -> None:
    for ring in range(4):
        sheet.disc(x, y, radius + reach * (1 - ring / 4), (*colour, 18 + 6 * ring * (ring + 1)))


def _clouds(sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink = (*mix(air, theme.glow, 0.4 if theme.name == "dark" else 0.95), 215)
    for index, x in enumerate(sheet.places(1.1)):
        y, size = (0.45, 0.95)[index % 2], sheet.chance(0.7, 1.1)
        for dx, radius in ((-0.34, 0.13), (-0.13, 0.27), (0.14, 0.19), (0.35, 0.1)):
            sheet.polygon(
                _oval(x + dx * size, y, radius * size * 1.15, radius * size, 0, range(180, 361, 12)), ink
            )


def _streaks(sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink = (*mix(air, theme.accent, 0.8), 170)
    for x in sheet.places(0.55):
        y, length = sheet.chance(0.1, 0.8), sheet.chance(0.3, 0.6)
        sheet.polygon(_oval(x, y, length, 0.035), ink)
        sheet.polygon(_oval(x + 0.25, y + 0.08, 0.7 * length, 0.025), ink)


def _blade(
    sheet: Sheet, x: float, y: float, height: float, width: float, ink: Ink, bends: float = 0.5
) -> Point:
    """A stalk that narrows to its tip, which is returned."""
    lean, rate = sheet.chance(-1.5, 1.5) * width + width / 4, bends * pi
    spine = [
        (x + lean * (1 - cos(rate * step / 14)), y - height * step / 14, width * (1 - (step / 14) ** 3) / 2)
        for step in range(15)
    ]
    sheet.polygon(
        [(x - half, y) for x, y, half in spine] + [(x + half, y) for x, y, half in spine[::-1]], ink
    )
    return spine[-1][:2]


# Meadow


def _meadow_sky(sheet: Sheet, theme: Theme, air: Colour) -> None:
    x, night = _aside(sheet), theme.name == "dark"
    _halo(sheet, x, 0.55, 0.12, 0.17, theme.glow)
    _stars(sheet, theme)
    sheet.disc(x, 0.55, 0.12, theme.glow if night else theme.accent)
    if night:
        sheet.disc(x - 0.045, 0.52, 0.1, (*theme.glow, 90))


def _hills(near: float, sheet: Sheet, theme: Theme, air: Colour) -> None:
    for middle, depth, size in ((0.3, near - 0.14, 0.6), (0.5, near, 1)):
        ink, line = mix(air, theme.land, depth), sheet.wave(middle, (2, 0.09), (0.9, 0.04))
        for x in sheet.places(0.42):
            for dx in (0, 0.09)[: 1 + (sheet.chance() < 0.5)]:
                height, y = sheet.chance(0.16, 0.26) * size * near * (1.3 - 4 * dx), line(x + dx)
                _blade(sheet, x + dx, y + 0.02, height * 0.7, height * 0.1, ink, 0)
                sheet.polygon(_oval(x + dx, y - height * 0.62, height * (0.36 - 1.5 * dx), height * 0.4), ink)
        crest = sheet.trace(line)
        sheet.land(crest, mix(ink, theme.accent, 0.3))
        sheet.land(crest, ink, 0.012)


def _grass(sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink = mix(air, theme.land, 0.6)
    sheet.land(sheet.trace(sheet.wave(0.42, (2, 0.1), (1, 0.04))), ink)
    for x in sheet.places(0.2):
        tip, size = _blade(sheet, x, 1, sheet.chance(0.5, 0.9), 0.016, theme.land), sheet.chance(0.02, 0.034)
        for angle in range(-18, 342, 72):
            sheet.disc(*on_circle(angle, size, *tip), size * 0.68, mix(ink, theme.glow, 0.85))
        sheet.disc(*tip, size * 0.55, theme.accent)
    for x in sheet.places(0.05):
        _blade(sheet, x, 1, sheet.chance(0.2, 0.52), 0.04, theme.land)


# Lagoon


def _sunbeams(sheet: Sheet, theme: Theme, air: Colour) -> None:
    for x in sheet.places(0.22):
        width = sheet.chance(0.02, 0.05)
        for spread, alpha in ((1.7, 45), (1, 100)):
            top, foot = width * spread, 1.9 * width * spread
            sheet.polygon(
                [(x - top, 0), (x + top, 0), (x - 0.3 + foot, 1), (x - 0.3 - foot, 1)], (*theme.glow, alpha)
            )
    for depth, alpha in ((0.12, 130), (0.075, 190), (0.035, 255)):
        line = sheet.trace(sheet.wave(depth, (0.4, 0.012), (0.17, 0.006)), 0.015)
        sheet.polygon([(0, 0), *line, (sheet.width, 0)], (*mix(air, theme.glow, 0.8), alpha))


def _shoal(sheet: Sheet, theme: Theme, air: Colour) -> None:
    for x in sheet.places(1.5):
        for index in range(9):
            size, ink = (
                sheet.chance(0.05, 0.085),
                mix(air, theme.accent if index == 4 else theme.land, 0.9 if index == 4 else 0.5),
            )
            a, b = x + 0.11 * index, 0.5 + 0.38 * sin(index * 2.4) * sin(0.3 + index / 3)
            sheet.polygon(_oval(a, b, size, size * 0.45), ink)
            sheet.polygon(
                [
                    (a + size * 0.6, b),
                    (a + size * 1.6, b - size / 2),
                    (a + size * 1.4, b),
                    (a + size * 1.6, b + size / 2),
                ],
                ink,
            )


def _branch(sheet: Sheet, start: Point, angle: float, length: float, ink: Ink, forks: int = 3) -> None:
    end, width = on_circle(angle, length, *start), 0.005 + 0.003 * forks
    sides = [
        on_circle(angle + turn, width, *point)
        for point, turn in ((start, 90), (end, 90), (end, -90), (start, -90))
    ]
    sheet.polygon(sides, ink)
    sheet.disc(*end, width * (1 if forks else 1.7), ink)
    for turn in (-1, 1) * bool(forks):
        _branch(
            sheet, end, angle + turn * sheet.chance(16, 36), length * sheet.chance(0.65, 0.9), ink, forks - 1
        )


def _reef(near: float, sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink, line = mix(air, theme.land, near), sheet.wave(0.68, (1.6, 0.08), (0.5, 0.03))
    for x in sheet.places(0.17):
        _blade(sheet, x, line(x) + 0.05, sheet.chance(0.25, 0.6), 0.03, ink, 4)
    for x in sheet.places(0.6):
        _branch(sheet, (x, line(x) + 0.02), -90, 0.11, mix(ink, theme.accent, near * 0.85))
    for x in sheet.places(0.25):
        sheet.disc(x, line(x) + 0.02, sheet.chance(0.03, 0.08), mix(ink, theme.glow, 0.25))
    sheet.land(sheet.trace(line), ink)


# Canyon


def _sunset(sheet: Sheet, theme: Theme, air: Colour) -> None:
    x = _aside(sheet)
    _halo(sheet, x, 0.68, 0.21, 0.16, theme.glow)
    _stars(sheet, theme, 0.04)
    sheet.disc(x, 0.68, 0.21, theme.glow)


def _mesas(near: float, sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink = mix(air, theme.land, near)
    for index, x in enumerate(sheet.places(0.52)):
        top, half = (
            sheet.chance(0.05, 0.36),
            sheet.chance(0.025, 0.05) if index % 2 else sheet.chance(0.12, 0.2),
        )
        steps = (
            (0, 0),
            (0.015, 0.02),
            (0.022, 0.15),
            (0.045, 0.165),
            (0.055, 0.3),
            (0.16, 0.42),
            (0.42, 0.6),
            (0.42, 1),
        )
        right = [(x + half + dx, top + dy) for dx, dy in steps]
        sheet.polygon([(x - half - dx * 0.9, top + dy * 1.12) for dx, dy in steps[::-1]] + right, ink)
        lit = [
            (x + half * (0.3 + 0.3 * (step % 2)) + dx / 2, top + dy) for step, (dx, dy) in enumerate(steps)
        ]
        sheet.polygon(lit[::-1] + right, mix(ink, theme.glow, 0.26))
        for y in (0.07, 0.11, 0.22):
            a, b = x - half - 0.016, x + half + 0.018
            sheet.polygon(
                [(a, top + y), (b, top + y), (b, top + y + 0.008), (a, top + y + 0.014)],
                mix(ink, theme.accent, 0.4),
            )
    sheet.land(sheet.trace(sheet.wave(0.74, (1.2, 0.03))), ink)


def _dunes(sheet: Sheet, theme: Theme, air: Colour) -> None:
    sheet.land(sheet.trace(sheet.wave(0.42, (2, 0.08), (0.9, 0.03))), mix(air, theme.land, 0.55))
    line = sheet.wave(0.7, (2, 0.07), (0.7, 0.02))
    for x in sheet.places(0.7):
        size, y = sheet.chance(0.35, 0.58), line(x) + 0.02
        for dx, foot, top in ((0, 0, 1), (-0.2, 0.4, 0.74), (0.2, 0.28, 0.6)):
            a, low, high, half = x + dx * size, y - foot * size, y - top * size, size * (0.05 if dx else 0.07)
            sheet.polygon([(a - half, low), (a - half, high), (a + half, high), (a + half, low)], theme.land)
            sheet.polygon([(x, low - half), (a, low - half), (a, low + half), (x, low + half)], theme.land)
            sheet.disc(a, high, half, theme.land)
            sheet.disc(a, low, half, theme.land)
    sheet.land(sheet.trace(line), theme.land)


# Glacier


def _aurora(sheet: Sheet, theme: Theme, air: Colour) -> None:
    hem, reach = (
        sheet.wave(0.56, (1.3, 0.15), (0.55, 0.06)),
        sheet.wave(0.42, (0.3, 0.04), (0.09, 0.025), (0.05, 0.015)),
    )
    curtain = [(x, y, reach(x)) for x, y in sheet.trace(hem, 0.012)]
    for step in range(16):
        low = [(x, y + 0.03 * (1 - step / 16)) for x, y, _ in curtain[::-3]]
        high = [(x, y - height * (1 - step / 16)) for x, y, height in curtain]
        ink = mix(theme.glow, theme.accent, min(1, step / 9))
        sheet.polygon([*high, *low, (0, low[-1][1])], (*ink, 6 + int(249 * (step / 15) ** 1.8)))
    _stars(sheet, theme)


def _peaks(near: float, sheet: Sheet, theme: Theme, air: Colour) -> None:
    rock, snow = mix(air, theme.land, near), mix(air, theme.glow, 1.2 - near / 2)
    for x in sorted(sheet.places(0.42), key=lambda _: sheet.chance()):
        top = sheet.chance(0.03, 0.36)
        left, right, spine = (
            [
                (x + slope * dy + sheet.chance(-0.035, 0.035) * bool(dy), top + dy)
                for dy in (0, 0.12, 0.26, 0.42, 0.65, 1)
            ]
            for slope in (-0.8, 0.8, 0.1)
        )
        sheet.polygon(left[::-1] + right, rock)
        sheet.polygon(spine[::-1] + right, mix(rock, snow, 0.28))
        for side, ink in ((left, mix(rock, snow, 0.5)), (right, snow)):
            (a, y), b = side[2], spine[2][0]
            teeth = [(a + (b - a) * step / 4, y + (-0.06 if step % 2 else 0.05)) for step in (1, 2, 3)]
            sheet.polygon([*side[:3], *teeth, *spine[2::-1]], ink)


def _firs(sheet: Sheet, theme: Theme, air: Colour) -> None:
    for middle, size, near in ((0.42, 0.26, 0.6), (0.72, 0.46, 1)):
        line, ink = sheet.wave(middle, (2, 0.06), (0.8, 0.025)), mix(air, theme.land, near)
        for x in sheet.places(size * 0.6):
            height, y = size * sheet.chance(0.55, 1.1), line(x) + 0.03
            for tier in range(4):
                top, half = y - height * (1 - tier * 0.2), height * (0.11 + tier * 0.05)
                sheet.polygon(
                    [(x, top), (x + half, top + height * 0.34), (x - half, top + height * 0.34)], ink
                )
        crest = sheet.trace(line)
        sheet.land(crest, mix(air, theme.glow, 0.55))
        sheet.land(crest, mix(air, theme.land, 0.45 * near), 0.03)


# Forge


def _cog(sheet: Sheet, x: float, y: float, radius: float, ink: Ink, hole: Ink) -> None:
    teeth, turn = int(7 + 22 * radius), sheet.chance(0, 90)
    profile = (0, 0.85), (0.14, 1), (0.42, 1), (0.56, 0.85)
    corners = [
        on_circle(turn + 360 * (tooth + at) / teeth, radius * out, x, y)
        for tooth in range(teeth)
        for at, out in profile
    ]
    sheet.polygon(corners, ink)
    for angle in range(0, 360, 60):
        sheet.disc(*on_circle(turn + angle, radius * 0.48, x, y), radius * 0.17, hole)
    sheet.disc(x, y, radius * 0.12, hole)


def _works(sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink = mix(air, theme.accent, 0.22)
    for index, x in enumerate(sheet.places(0.55)):
        _cog(sheet, x, (0.12, 0.5)[index % 2], (0.36, 0.24)[index % 2], ink, (*ink, 0))
    for x in sheet.places(0.6):
        for link in range(int(sheet.chance(7, 14))):
            sheet.polygon(_oval(x, link * 0.06, 0.007 if link % 2 else 0.02, 0.04), mix(air, theme.land, 0.9))
            if not link % 2:
                sheet.polygon(_oval(x, link * 0.06, 0.009, 0.022), (*ink, 0))


def _volcanoes(sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink = mix(air, theme.land, 0.7)
    sheet.land(sheet.trace(sheet.wave(0.62, (0.8, 0.06), (0.23, 0.025)), 0.07), mix(air, theme.land, 0.4))
    for x in sheet.places(1.5):
        _halo(sheet, x, 0.27, 0.05, 0.2, theme.glow)
        slope = [
            (0.09 + 0.3 * fall + 0.62 * fall**2.4, 0.26 + 0.74 * fall)
            for fall in (step / 10 for step in range(11))
        ]
        sheet.polygon(
            [(x - dx, y) for dx, y in slope[::-1]] + [(x, 0.28)] + [(x + dx, y) for dx, y in slope], ink
        )
        for side in (-0.6, 0.05, 0.55):
            flow = [
                (x + side * dx + sheet.chance(-0.02, 0.02), y + 0.012, 0.02 * (0.9 - y))
                for dx, y in slope[:9]
            ]
            sheet.polygon(
                [(a - w, y) for a, y, w in flow] + [(a + w, y) for a, y, w in flow[::-1]], theme.glow
            )


def _basalt(near: float, sheet: Sheet, theme: Theme, air: Colour) -> None:
    ink, line, count = (
        mix(air, theme.land, near),
        sheet.wave(0.42, (1, 0.2), (0.4, 0.07)),
        int(sheet.width / near * 9) + 1,
    )
    width = sheet.width / count
    for index in range(count):
        x, y = index * width, line(index * width) + sheet.chance(-0.07, 0.07)
        sheet.polygon(
            [(x, 1), (x, y + 0.02), (x + width * 0.6, y), (x + width, y + 0.02), (x + width, 1)], ink
        )
        sheet.polygon(
            [(x + width * 0.6, 1), (x + width * 0.6, y), (x + width, y + 0.02), (x + width, 1)],
            mix(ink, theme.accent, 0.16),
        )
    for middle, lava in ((0.84, theme.accent), (0.9, theme.glow), (0.95, theme.accent)) * (near == 1):
        sheet.land(sheet.trace(sheet.wave(middle, (0.7, 0.015), (0.3, 0.008))), lava)


# Cosmos


def _planet(sheet: Sheet, theme: Theme, air: Colour) -> None:
    x, y, radius = _aside(sheet), 0.56, 0.17
    _stars(sheet, theme, 0.008)

    def rings(start: int) -> None:
        for outer, inner, ink in ((2.05, 1.75, theme.glow), (1.68, 1.35, mix(theme.glow, theme.accent, 0.5))):
            edges = [
                _oval(x, y, radius * size, radius * size / 4, -0.35, range(start, start + 181, 6))
                for size in (outer, inner)
            ]
            sheet.polygon(edges[0] + edges[1][::-1], ink)

    rings(180)
    sheet.disc(x, y, radius, theme.accent)
    for step, start in enumerate((-48, -25, -8, 14, 30, 52)):
        ink = mix(theme.accent, theme.land, 0.1 * step + 0.16 * (step % 2 == 0))
        sheet.polygon(_oval(x, y, radius, radius, -0.35, range(start, 181 - start, 2)), ink)
    rings(0)
    sheet.disc(x - 0.36, 0.3, 0.035, theme.glow)


def _nebula(sheet: Sheet, theme: Theme, air: Colour) -> None:
    spine = sheet.trace(sheet.wave(0.5, (1.6, 0.16)))
    for step in range(7):
        edge = sheet.wave(0.27 * (1 - step / 7.5), (0.7, 0.03), (0.3, 0.014))
        shape = [(x, y - edge(x)) for x, y in spine] + [(x, y + edge(x + 0.3)) for x, y in spine[::-1]]
        sheet.polygon(shape, (*mix(theme.glow, theme.accent, step / 6), 22 + 24 * step))
    _stars(sheet, theme, 0.02)


def _moonscape(sheet: Sheet, theme: Theme, air: Colour) -> None:
    for middle, near in ((0.25, 0.5), (0.55, 1)):
        ink, line = mix(air, theme.land, near), sheet.wave(middle, (2, 0.07), (0.5, 0.025), (0.17, 0.008))
        crest = sheet.trace(line)
        sheet.land(crest, mix(ink, theme.glow, 0.7))
        sheet.land(crest, ink, 0.014)
        for x in sheet.places(0.45):
            y, size = line(x) + sheet.chance(0.12, 0.3), sheet.chance(0.07, 0.16) * near
            sheet.polygon(_oval(x, y, size, size * 0.3), mix(ink, theme.glow, 0.4))
            sheet.polygon(_oval(x, y - size * 0.05, size * 0.9, size * 0.23), mix(ink, theme.land, 0.6))


LANDSCAPES = (
    Landscape(
        ("spark", "accent", -5, -6),
        (
            Layer(_meadow_sky, 0, 0.42),
            Layer(_clouds, 0.04, 0.19, 3),
            Layer(partial(_hills, 0.45), 0.33, 0.6, 1.5, 0.5),
            Layer(partial(_hills, 0.8), 0.52, 0.82, 3.5, 0.55),
            Layer(_grass, 0.76, 1, 7),
        ),
    ),
    Landscape(
        ("bubble", "glow", 0, -24),
        (
            Layer(_sunbeams, 0, 0.48, 2.5, 0.15),
            Layer(_shoal, 0.2, 0.34, 11),
            Layer(partial(_reef, 0.5), 0.38, 0.72, 2, 0.65),
            Layer(partial(_reef, 1), 0.62, 1, 5),
        ),
    ),
    Landscape(
        ("spark", "glow", -26, 2),
        (
            Layer(_sunset, 0, 0.48, 0, 0.8),
            Layer(_streaks, 0.1, 0.28, 3.5),
            Layer(partial(_mesas, 0.42), 0.33, 0.58, 1.5, 0.45),
            Layer(partial(_mesas, 0.75), 0.48, 0.8, 3.5, 0.55),
            Layer(_dunes, 0.73, 1, 7),
        ),
    ),
    Landscape(
        ("flake", "glow", -9, 22),
        (
            Layer(_aurora, 0, 0.38, 4),
            Layer(partial(_peaks, 0.45), 0.29, 0.58, 1.2, 0.4),
            Layer(partial(_peaks, 0.8), 0.5, 0.8, 3, 0.45),
            Layer(_firs, 0.72, 1, 6.5),
        ),
    ),
    Landscape(
        ("spark", "glow", -6, -34),
        (
            Layer(_works, 0, 0.3, 4),
            Layer(_volcanoes, 0.24, 0.6, 1.2, 0.6),
            Layer(partial(_basalt, 0.6), 0.52, 0.8, 3, 0.5),
            Layer(partial(_basalt, 1), 0.73, 1, 6.5),
        ),
    ),
    Landscape(
        ("star", "glow", -12, 3),
        (
            Layer(_nebula, 0.36, 0.76, 2.5),
            Layer(_planet, 0, 0.48),
            Layer(_moonscape, 0.72, 1, 6),
        ),
    ),
)
