"""Every icon, as shapes. They are painted white and tinted when drawn."""

from __future__ import annotations

from game.graphics.pen import ERASE, Pen, on_circle
from game.graphics.theme import WHITE

LIGHT_STEPS = 20
MIRRORED = {"right": "left", "ccw": "cw", "previous": "next", "forward": "back", "redo": "undo"}
# Icons that are nothing but lines: each is a list of x, y, x, y...
STROKES: dict[str, list[list[float]]] = {
    "left": [[0.46, 0.22, 0.18, 0.5, 0.46, 0.78], [0.2, 0.5, 0.82, 0.5]],
    "down": [[0.22, 0.54, 0.5, 0.82, 0.78, 0.54], [0.5, 0.18, 0.5, 0.8]],
    "drop": [
        [0.26, 0.12, 0.5, 0.34, 0.74, 0.12],
        [0.26, 0.42, 0.5, 0.64, 0.74, 0.42],
        [0.18, 0.88, 0.82, 0.88],
    ],
    "hold": [
        [0.16, 0.32, 0.8, 0.32],
        [0.66, 0.15, 0.84, 0.32, 0.66, 0.49],
        [0.84, 0.68, 0.2, 0.68],
        [0.34, 0.51, 0.16, 0.68, 0.34, 0.85],
    ],
    "up": [[0.22, 0.46, 0.5, 0.18, 0.78, 0.46], [0.5, 0.82, 0.5, 0.2]],
    "sideways": [[0.3, 0.3, 0.1, 0.5, 0.3, 0.7], [0.12, 0.5, 0.88, 0.5], [0.7, 0.3, 0.9, 0.5, 0.7, 0.7]],
    "back": [[0.62, 0.2, 0.32, 0.5, 0.62, 0.8]],
    "close": [[0.25, 0.25, 0.75, 0.75], [0.75, 0.25, 0.25, 0.75]],
    "check": [[0.18, 0.54, 0.41, 0.76, 0.82, 0.28]],
    "install": [
        [0.5, 0.14, 0.5, 0.6],
        [0.3, 0.43, 0.5, 0.63, 0.7, 0.43],
        [0.16, 0.7, 0.16, 0.86, 0.84, 0.86, 0.84, 0.7],
    ],
    "share": [
        [0.5, 0.14, 0.5, 0.6],
        [0.31, 0.31, 0.5, 0.12, 0.69, 0.31],
        [0.18, 0.55, 0.18, 0.86, 0.82, 0.86, 0.82, 0.55],
    ],
    "home": [[0.18, 0.45, 0.5, 0.15, 0.82, 0.45, 0.82, 0.84, 0.18, 0.84, 0.18, 0.45], [0.5, 0.62, 0.5, 0.82]],
    "keys": [
        [0.1, 0.26, 0.9, 0.26, 0.9, 0.76, 0.1, 0.76, 0.1, 0.26],
        [0.36, 0.59, 0.64, 0.59],
        [0.29, 0.43, 0.3, 0.43],
        [0.5, 0.43, 0.51, 0.43],
        [0.7, 0.43, 0.71, 0.43],
    ],
    "maker": [
        [0.16, 0.84, 0.22, 0.6, 0.66, 0.16, 0.84, 0.34, 0.4, 0.78, 0.16, 0.84],
        [0.55, 0.28, 0.72, 0.45],
    ],
    "erase": [
        [0.86, 0.82, 0.34, 0.82, 0.14, 0.62, 0.58, 0.18, 0.86, 0.46, 0.5, 0.82],
        [0.35, 0.42, 0.62, 0.69],
    ],
    "restart": [
        [0.14, 0.24, 0.14, 0.76],
        [0.52, 0.24, 0.28, 0.5, 0.52, 0.76],
        [0.84, 0.24, 0.6, 0.5, 0.84, 0.76],
    ],
    "plus": [[0.5, 0.2, 0.5, 0.8], [0.2, 0.5, 0.8, 0.5]],
    "resize": [[0.2, 0.8, 0.8, 0.2], [0.5, 0.8, 0.8, 0.5]],
}


def paint_icon(pen: Pen, name: str) -> None:
    name = "down" if name == "skip" else name
    if name in MIRRORED:
        paint_icon(pen, MIRRORED[name])
        pen.mirror()
    elif name in STROKES:
        for line in STROKES[name]:
            pen.stroke(list(zip(line[::2], line[1::2], strict=True)))
    else:
        _paint_shape(pen, name)


def _star(pen: Pen, points: int, outer: float, inner: float, y: float = 0.5) -> None:
    corners = [on_circle(i * 180 / points - 90, inner if i % 2 else outer, 0.5, y) for i in range(2 * points)]
    pen.polygon(corners, 0.03)


def _ring(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.disc(x, y, radius)
    pen.disc(x, y, radius - 0.1, ERASE)


def _paint_shape(pen: Pen, name: str) -> None:
    match name:
        case "cw":
            pen.arc(30, 315, 0.32, centre=(0.48, 0.52))
            pen.polygon([(0.86, 0.15), (0.86, 0.44), (0.57, 0.44)], 0.03)
        case "flip":
            pen.arc(-180, 0, 0.27, centre=(0.45, 0.42))
            pen.stroke([(0.18, 0.42), (0.18, 0.84)])
            pen.stroke([(0.72, 0.42), (0.72, 0.62)])
            pen.polygon([(0.54, 0.62), (0.9, 0.62), (0.72, 0.85)], 0.03)
        case "ghost-race":
            pen.disc(0.5, 0.44, 0.34)
            pen.polygon(
                [(0.16, 0.44), (0.84, 0.44), (0.84, 0.9), (0.67, 0.76), (0.5, 0.9), (0.33, 0.76), (0.16, 0.9)]
            )
            for x in (0.37, 0.63):
                pen.disc(x, 0.43, 0.07, ERASE)
        case "globe":
            _ring(pen, 0.5, 0.5, 0.42)
            pen.stroke([(0.14, 0.5), (0.86, 0.5)], 0.08)
            meridian = [on_circle(degrees, 0.37) for degrees in range(0, 361, 20)]
            pen.stroke([(0.5 + (x - 0.5) * 0.42, y) for x, y in meridian], 0.08)
        case "undo":
            pen.arc(-90, 90, 0.23, centre=(0.6, 0.59))
            pen.stroke([(0.6, 0.82), (0.36, 0.82)])
            pen.stroke([(0.6, 0.36), (0.18, 0.36)])
            pen.stroke([(0.34, 0.17), (0.15, 0.36), (0.34, 0.55)])
        case "pause":
            pen.box(0.24, 0.18, 0.19, 0.64, 0.06)
            pen.box(0.57, 0.18, 0.19, 0.64, 0.06)
        case "play":
            pen.polygon([(0.32, 0.22), (0.8, 0.5), (0.32, 0.78)], 0.06)
        case "next":
            pen.polygon([(0.22, 0.26), (0.58, 0.5), (0.22, 0.74)], 0.05)
            pen.stroke([(0.78, 0.25), (0.78, 0.75)])
        case "hint":
            _ring(pen, 0.5, 0.38, 0.3)
            pen.box(0.36, 0.6, 0.28, 0.16, 0.04)
            pen.stroke([(0.42, 0.87), (0.58, 0.87)], 0.1)
        case "settings":
            for tooth in range(8):
                pen.stroke([(0.5, 0.5), on_circle(45 * tooth, 0.34)], 0.17)
            pen.disc(0.5, 0.5, 0.32)
            pen.disc(0.5, 0.5, 0.14, ERASE)
        case "help":
            pen.arc(-180, 60, 0.2, 0.12, (0.5, 0.33))
            pen.stroke([on_circle(60, 0.2, 0.5, 0.33), (0.5, 0.58), (0.5, 0.63)], 0.12)
            pen.disc(0.5, 0.85, 0.08)
        case "statistics":
            for x, top in ((0.13, 0.52), (0.4, 0.14), (0.67, 0.34)):
                pen.box(x, top, 0.2, 0.86 - top, 0.06)
        case "clock":
            _ring(pen, 0.5, 0.5, 0.42)
            pen.stroke([(0.5, 0.29), (0.5, 0.52), (0.65, 0.61)], 0.1)
        case "daily":
            pen.box(0.12, 0.18, 0.76, 0.72, 0.14)
            pen.box(0.22, 0.42, 0.56, 0.38, 0.05, ERASE)
            pen.box(0.52, 0.56, 0.18, 0.16, 0.04)
            for x in (0.33, 0.67):
                pen.stroke([(x, 0.11), (x, 0.22)], 0.1)
        case "pick":
            _ring(pen, 0.5, 0.5, 0.35)
            for side in range(4):
                pen.stroke([on_circle(90 * side, 0.2), on_circle(90 * side, 0.43)], 0.1)
        case "boom":
            _star(pen, 9, 0.45, 0.24)
        case "star":
            _star(pen, 5, 0.42, 0.2, 0.54)
        case "review":
            _ring(pen, 0.43, 0.43, 0.32)
            pen.stroke([(0.65, 0.65), (0.84, 0.84)], 0.14)
        case "warning":
            pen.polygon([(0.5, 0.16), (0.88, 0.82), (0.12, 0.82)], 0.07)
            pen.stroke([(0.5, 0.36), (0.5, 0.58)], 0.11, ERASE)
            pen.disc(0.5, 0.74, 0.06, ERASE)
        case "sound" | "muted":
            pen.polygon(
                [(0.12, 0.4), (0.26, 0.4), (0.46, 0.22), (0.46, 0.78), (0.26, 0.6), (0.12, 0.6)], 0.04
            )
            if name == "sound":
                pen.arc(-45, 45, 0.18, 0.09)
                pen.arc(-45, 45, 0.36, 0.09)
            else:
                pen.stroke([(0.66, 0.38), (0.9, 0.62)], 0.09)
                pen.stroke([(0.9, 0.38), (0.66, 0.62)], 0.09)
        case "looks":
            _ring(pen, 0.5, 0.5, 0.42)
            pen.polygon([on_circle(degrees, 0.36) for degrees in range(-90, 91, 15)])
        case "touch":
            pen.arc(-210, 30, 0.3, 0.09, (0.5, 0.42))
            pen.box(0.38, 0.3, 0.24, 0.62, 0.12)
        case "more":
            for x in (0.18, 0.5, 0.82):
                pen.disc(x, 0.5, 0.11)
        case "disc":
            pen.disc(0.5, 0.5, 0.5)
        case "ring":
            pen.disc(0.5, 0.5, 0.5)
            pen.disc(0.5, 0.5, 0.44, ERASE)
        case "plate":
            pen.box(0, 0, 1, 1)
        case "block":
            pen.box(0.03, 0.03, 0.94, 0.94, 0.2)
        case "frame" | "ghost":
            pen.box(0.03, 0.03, 0.94, 0.94, 0.2)
            pen.box(0.12, 0.12, 0.76, 0.76, 0.12, ERASE if name == "frame" else (255, 255, 255, 56))
        case "brackets":
            pen.box(0.02, 0.02, 0.96, 0.96, 0.2)
            pen.box(0.13, 0.13, 0.74, 0.74, 0.1, ERASE)
            pen.box(0.36, 0, 0.28, 1, 0, ERASE)
            pen.box(0, 0.36, 1, 0.28, 0, ERASE)
        case "flame":
            pen.disc(0.5, 0.62, 0.32)
            pen.polygon([(0.22, 0.5), (0.54, 0.06), (0.6, 0.34), (0.72, 0.28), (0.8, 0.56)], 0.02)
            pen.disc(0.5, 0.72, 0.13, ERASE)
            pen.polygon([(0.39, 0.66), (0.5, 0.48), (0.61, 0.66)], 0, ERASE)
        case "path":
            pen.stroke([(0.16, 0.86), (0.66, 0.86)], 0.08)
            pen.arc(-90, 90, 0.13, 0.08, (0.66, 0.73))
            pen.stroke([(0.66, 0.6), (0.34, 0.6)], 0.08)
            pen.disc(0.16, 0.86, 0.11)
            pen.stroke([(0.34, 0.6), (0.34, 0.08)], 0.08)
            pen.polygon([(0.34, 0.08), (0.74, 0.23), (0.34, 0.38)], 0.03)
        case "versus":
            pen.polygon(
                [(0.6, 0.08), (0.22, 0.56), (0.46, 0.56), (0.4, 0.92), (0.78, 0.42), (0.54, 0.42)], 0.03
            )
        case "puzzle":
            pen.box(0.14, 0.3, 0.56, 0.56, 0.08)
            pen.disc(0.42, 0.22, 0.13)
            pen.disc(0.78, 0.58, 0.13)
            pen.disc(0.19, 0.58, 0.11, ERASE)
        case "cup":
            _ring(pen, 0.72, 0.5, 0.19)
            pen.box(0.14, 0.26, 0.56, 0.48, 0.16)
            pen.box(0.14, 0.26, 0.56, 0.2, 0.03)
            pen.stroke([(0.14, 0.85), (0.74, 0.85)], 0.08)
        case "trail":
            for step in range(32):
                pen.box(0, step / 32, 1, 1 / 32, 0, (255, 255, 255, step * step // 4))
        case _:
            raise KeyError(name)


def paint_light(pen: Pen, name: str) -> None:
    """Soft shapes, to be added to what lies beneath: a `glow`, a `shock` wave, `rays` or a `fade`."""
    if name == "fade":
        for step in range(80):
            pen.box(0, step / 80, 1, 1 / 80, 0, (*WHITE, int(255 * (1 - step / 79) ** 2)))
        return
    for step in range(LIGHT_STEPS):
        inward = (step + 1) / LIGHT_STEPS
        radius = 0.49 * (1 - step / LIGHT_STEPS)
        if name == "glow":
            pen.disc(0.5, 0.5, radius, (*WHITE, int(255 * inward**1.5)))
        elif name == "shock":
            pen.disc(
                0.5,
                0.5,
                0.48 - 0.2 * step / LIGHT_STEPS,
                (*WHITE, int(255 * min(8 * inward, (1 - inward) ** 3 * 1.5, 1))),
            )
        elif step % 2 == 0:
            for ray in range(0, 360, 30):
                ends = [on_circle(ray + side, radius) for side in (-6, 6)]
                pen.polygon([(0.5, 0.5), *ends], 0, (*WHITE, int(255 * inward)))
