"""Traces home at many sizes, in every theme and language. Arguments: the project, and where to write."""

import base64
import gzip
import io
import json
import sys
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pygame
from PIL import Image
from pygame._sdl2.video import Renderer

from game import language
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.scene import sky_at
from game.graphics.theme import THEMES, css, in_world
from game.host.desktop import font_path
from game.host.store import NoArchive
from game.input.hands import Hands
from game.library.library import Library
from game.screens.home.menu import Menu
from game.screens.parts.offers import Offers
from game.ui.window import Window
from web.languages import packs
from web.sketch.curves import changes
from web.sketch.tracing import Shapes, Tracing

PORTRAIT, LANDSCAPE = (390, 844), (844, 390)
SIDES = {PORTRAIT: ((300, 840), (400, 1400)), LANDSCAPE: ((400, 1600), (300, 840))}
"""Around each usual size: the widths and the heights that are tried. Beyond them home only stays centred."""
PICTURE_RATIO, PICTURE_COLOURS = 2, 32
SKY_STOPS = 8


def _nothing(*_: Any) -> int:
    return 0


def _first_home(canvas: Canvas) -> Menu:
    store = SimpleNamespace(get=lambda _: None, set=_nothing, remove=_nothing, keys=list)
    asked = ("unix_ms", "utc_offset_ms", "random_number", "install", "apply_update", "downloaded", "paste")
    device: Any = SimpleNamespace(store=store, archive=NoArchive(), **dict.fromkeys(asked, _nothing))
    window = Window(canvas, 0, Hands(True), print, print, _nothing)
    return Menu(window, print, Library(device), Offers(device), 0)


class _Sketcher:
    def __init__(self) -> None:
        pygame.display.init()
        self._window = pygame.Window(size=[PICTURE_RATIO * side for side in PORTRAIT])
        self._renderer = Renderer(self._window, accelerated=0)
        self._canvas, self.tracing = Canvas(self._renderer, font_path), Tracing(self._renderer, font_path)
        self._home = _first_home(self.tracing)

    def shapes(self, size: tuple[int, int] = PORTRAIT) -> Shapes:
        self._home.window.area = Box(0, 0, *size)
        return self.tracing.trace(self._home.build())

    def layout(self, usual: tuple[int, int]) -> list[object]:
        """Curves; five numbers a shape; and each number's curve for the width, and for the height."""
        names = list(self.shapes())

        @cache
        def numbers(width: int, height: int) -> list[float]:
            shapes = self.shapes((width, height))
            rows = ((*shapes[name].box, shapes[name].size) if name in shapes else (0,) * 5 for name in names)
            return [number for row in rows for number in row]

        (width, height), (widths, heights) = usual, SIDES[usual]
        across = changes(lambda other: numbers(other, height), widths[0], width, widths[1])
        down = changes(lambda other: numbers(width, other), heights[0], height, heights[1])
        curves = list(dict.fromkeys(across + down))
        rounded = [round(number, 1) for number in numbers(*usual)]
        return [curves, rounded, list(map(curves.index, across)), list(map(curves.index, down))]

    def pictures(self) -> dict[object, str]:
        """Cut from a real frame."""
        shapes, canvas, found = self.shapes(), self._canvas, dict[object, str]()
        canvas.theme = self.tracing.theme
        canvas.resize(Box(0, 0, *PORTRAIT), PICTURE_RATIO)
        canvas.begin()
        self._home.draw_widgets(canvas, self._home.build())
        frame = self._renderer.to_surface()
        for name, shape in shapes.items():
            if shape.kind == "picture":
                part = frame.subsurface(canvas.pixels(shape.box))
                picture = Image.frombytes("RGB", part.size, pygame.image.tobytes(part, "RGB"))
                picture.quantize(PICTURE_COLOURS).save(file := io.BytesIO(), "webp", lossless=True)
                found[name] = base64.b64encode(file.getvalue()).decode()
        return found


def write(project: Path, folder: Path) -> None:
    sketcher = _Sketcher()
    languages = {"en": language.Language()} | {
        code: language.Language(code, json.loads((packs.folder_of(code, project) / "pack.json").read_bytes()))
        for code in language.NAMES
        if code != "en"
    }
    layouts: dict[bool, object] = {}
    for name, theme in THEMES.items():
        language.use(languages["en"])
        sketcher.tracing.theme = shown = in_world(theme, 1)
        sky = [css(sky_at(shown, stop / SKY_STOPS)) for stop in range(SKY_STOPS + 1)] * bool(shown.world)
        pictures = sketcher.pictures()
        # Only outlines add shapes.
        layouts[shown.outlined] = layouts.get(shown.outlined) or list(map(sketcher.layout, SIDES))
        common = {"sky": sky or [css(shown.background)] * 2, "layouts": layouts[shown.outlined]}
        for code, words in languages.items():
            language.use(words)
            shapes = [
                [shape.kind, *(shape.look or [pictures[key]])] for key, shape in sketcher.shapes().items()
            ]
            text = json.dumps(common | {"shapes": shapes}, ensure_ascii=False, separators=(",", ":"))
            (folder / f"{code}.{name}.json.gzip").write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    write(*map(Path, sys.argv[1:]))
