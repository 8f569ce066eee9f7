"""Drawing through the Renderer. Every shape and label is painted once and kept as a texture."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from math import atan2, degrees, hypot
from typing import Any, TypeVar, TypeVarTuple

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.geometry import Box
from game.graphics.fonts import Fonts, SystemFonts, edge_of
from game.graphics.icons import paint_icon, paint_light
from game.graphics.lru_cache import LruCache
from game.graphics.pen import ERASE, Pen
from game.graphics.recordings import Recording, best_recording
from game.graphics.theme import THEMES, WHITE, Colour
from game.graphics.wrapping import wrapped

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")
Pixels = tuple[int, int, int, int]
LINEAR = 1
LIGHT_PIXELS = 160
"""Lights are soft, so one small picture serves at any size."""
LARGE_AREA = 100_000
LABELS_KEPT, LABELS_KEPT_IN_PLAY = 1.25, 0.14
"""In screens of pixels. A game's usual words fill the second, so a rare one takes the place of another."""
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.35
SMALLEST_WRAPPED = 10
KIN: dict[Callable[[Pen, Any], None], Callable[[Any], Iterable[object]]] = {}
"""By painter: the subjects that a game will soon want at the size at which it has drawn one."""


def _paint_corners(pen: Pen, thickness: float) -> None:
    pen.box(0, 0, 1, 1, 0.5)
    if thickness:
        pen.box(thickness, thickness, 1 - 2 * thickness, 1 - 2 * thickness, 0.5 - thickness, ERASE)


def is_counted(text: str) -> bool:
    """A picture for each level, combo or score would pile up in a long game."""
    return text[-1:].isdigit()


class Canvas:
    """Takes layout units; `scale` turns them into the screen's own pixels."""

    def __init__(
        self, renderer: Renderer, font_path: Callable[[str], str], system_font: SystemFonts | None = None
    ) -> None:
        self.theme = THEMES["dark"]
        self.offset: tuple[float, float] = 0, 0
        self._opening: Box | None = None
        self._renderer = renderer
        self._new_recording = best_recording(renderer)
        self._recording: Recording | None = None
        self._recorded_theme = self.theme
        self._frame = self._recordings_used = 0
        self.paints_ahead = False
        self._fonts = Fonts(font_path, system_font)
        self.resize(Box(0, 0, 1, 1), 1)

    def resize(self, bounds: Box, scale: float) -> None:
        self.bounds = bounds
        self.scale = scale
        self._recordings: dict[Hashable, Recording] = {}
        self._sprites: LruCache[Texture] = LruCache(256)
        self._finishes: dict[tuple[Any, ...], str] = {}
        """The sprites that have a finish, and which."""
        self.expected: list[tuple[Any, ...]] = []
        """Sprites to paint between frames, so that no frame has to."""
        self.scenes: dict[Hashable, Any] = {}
        """The backdrop keeps its textures here, so that they go when the others do."""
        self._area = bounds.w * bounds.h * scale**2
        self._labels: LruCache[tuple[Texture, int]] = LruCache(
            LABELS_KEPT * self._area, lambda label: label[0].width * label[0].height
        )

    def release(self) -> None:
        """Let go of the renderer and every texture, before a new one takes over the window."""
        self.resize(self.bounds, self.scale)
        del self._renderer

    def begin(self, in_play: bool = False) -> None:
        if self._recorded_theme is not self.theme:
            self._recorded_theme, self._recordings = self.theme, {}
        if len(self._recordings) > self._recordings_used:
            recordings = self._recordings.items()
            self._recordings = {key: each for key, each in recordings if each.last_used == self._frame}
        self._frame += 1
        self._labels.next_frame(self._frame, (LABELS_KEPT_IN_PLAY if in_play else LABELS_KEPT) * self._area)
        self._recordings_used = 0
        self._renderer.set_viewport(None)
        self._renderer.draw_color = self.theme.background
        self._renderer.clear()

    def end(self) -> None:
        self._renderer.present()

    def shift(self, dx: float, dy: float) -> None:
        """Move all that is drawn from now on."""
        if (dx, dy) != self.offset:
            self.offset = dx, dy
            self.look_through(self._opening)

    def look_through(self, opening: Box | None) -> None:
        """From now on draw only inside this box, and measure from its corner. None is the whole screen."""
        self._opening, place = opening, (opening or self.bounds).moved(*self.offset)
        self._renderer.set_viewport(None if place == self.bounds else self.pixels(place))

    def cached(self, draw: Callable[[Canvas, *Arguments], None], *arguments: *Arguments) -> None:
        """Call `draw(canvas, *arguments)`, or repeat what it did in the last frame with the same arguments.

        They must be hashable and cover all that it shows.
        """
        if self._recording:
            draw(self, *arguments)
            return
        recording = self._recordings.get((draw, arguments))
        if recording:
            recording.play()
        else:
            recording = self._recording = self._new_recording(self._renderer)
            if recording.record(lambda: draw(self, *arguments)):
                self._recordings[draw, arguments] = recording
            self._recording = None
        recording.last_used = self._frame
        self._recordings_used += 1

    def _recorded(self, target: T) -> T:
        return self._recording.track(target) if self._recording else target

    def whole(self, length: float) -> float:
        """Rounded down to whole pixels, which keeps tiles sharp."""
        return max(1, int(length * self.scale)) / self.scale

    def pixels(self, box: Box) -> Pixels:
        x, y, w, h = box
        scale = self.scale
        left, top = int(x * scale + 0.5), int(y * scale + 0.5)
        return left, top, int((x + w) * scale + 0.5) - left, int((y + h) * scale + 0.5) - top

    def blank(self, size: tuple[int, int]) -> Texture:
        texture = Texture(self._renderer, size, 32, scale_quality=LINEAR)
        texture.blend_mode = pygame.BLENDMODE_BLEND
        return texture

    def _texture(self, surface: pygame.Surface) -> Texture:
        texture = self.blank(surface.size)
        texture.update(surface)
        return texture

    def _picture(self, painter: Callable[[Pen, T], None], subject: T, pixels: int) -> pygame.Surface:
        finish = self._recorded_theme.finish
        pen = Pen(max(2, pixels), self._fonts, finish)
        painter(pen, subject)
        if pen.has_finish:
            self._finishes[painter, subject, pixels] = finish
        return pen.finish()

    def paint(self, painter: Callable[[Pen, T], None], subject: T, pixels: int) -> Texture:
        return self._texture(self._picture(painter, subject, pixels))

    def refinish(self, gradually: bool) -> None:
        """Let go of the sprites that have another world's finish, or paint just one of them again."""
        for key in [key for key, finish in self._finishes.items() if finish != self.theme.finish]:
            del self._finishes[key]
            if gradually and key in self._sprites:
                # In place, so that recordings show it too.
                self._sprites.get(key, self.paint).update(self._picture(*key))
                return
            self._sprites.discard(key)

    def sprite(self, painter: Callable[[Pen, T], None], subject: T, size: float) -> Texture:
        """The square picture that `painter(pen, subject)` makes."""
        texture = self._sprites.get((painter, subject, int(size * self.scale + 0.5)), self._paint_now)
        return self._recording.track(texture) if self._recording else texture

    def _paint_now(self, painter: Callable[[Pen, T], None], subject: T, pixels: int) -> Texture:
        if self.paints_ahead and painter in KIN:
            kin = [(painter, each, pixels) for each in KIN[painter](subject) if each != subject]
            self.expected += [key for key in kin if key not in self._sprites and key not in self.expected]
        return self.paint(painter, subject, pixels)

    def paint_ahead(self) -> None:
        self._sprites.get(self.expected.pop(0), self.paint)

    def stamp(
        self, texture: Texture, box: Box, colour: Colour = WHITE, alpha: float = 1, angle: float = 0
    ) -> None:
        texture.color = colour
        texture.alpha = int(255 * alpha)
        texture.draw(None, self.pixels(box), angle)

    def icon(
        self, name: str, box: Box, colour: Colour, alpha: float = 1, size: float = 0, angle: float = 0
    ) -> None:
        """An icon that changes shape gives the one `size` to be painted at."""
        self.stamp(self.sprite(paint_icon, name, size or box.h), box, colour, alpha, angle)

    def light(
        self,
        name: str,
        box: Box,
        colour: Colour,
        strength: float = 1,
        angle: float = 0,
        within: Box | None = None,
    ) -> None:
        """Adds to what is there. A colour that fades over a dark well would turn muddy instead.

        One that is not turned can be cut off at the edges of `within`.
        """
        texture = self.sprite(paint_light, name, LIGHT_PIXELS / self.scale)
        texture.blend_mode = pygame.BLENDMODE_ADD
        texture.color, texture.alpha = colour, int(255 * max(0, min(1, strength)))
        if within is None:
            texture.draw(None, self.pixels(box), angle)
            return
        (x, y, w, h), (left, top, across, down) = box, within
        right, bottom = min(x + w, left + across), min(y + h, top + down)
        left, top = max(x, left), max(y, top)
        if right > left and bottom > top:
            shown, u, v = Box(left, top, right - left, bottom - top), LIGHT_PIXELS / w, LIGHT_PIXELS / h
            source = round((left - x) * u), round((top - y) * v), round(shown.w * u), round(shown.h * v)
            texture.draw(source, self.pixels(shown))

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self._fill_pixels(self.pixels(box), colour, alpha)

    def _fill_pixels(self, place: Pixels, colour: Colour, alpha: float) -> None:
        if place[2] > 0 and place[3] > 0:
            renderer = self._recorded(self._renderer)
            renderer.draw_blend_mode = pygame.BLENDMODE_BLEND if alpha < 1 else pygame.BLENDMODE_NONE
            renderer.draw_color = (*colour, int(255 * alpha))
            renderer.fill_rect(place)

    def stripes(self, box: Box, colours: Sequence[Colour]) -> None:
        """From the top down."""
        x, y, w, h = self.pixels(box)
        renderer, count, top = self._recorded(self._renderer), len(colours), 0
        renderer.draw_blend_mode = pygame.BLENDMODE_NONE
        for index, colour in enumerate(colours, 1):
            if (bottom := h * index // count) > top:
                renderer.draw_color = colour
                renderer.fill_rect((x, y + top, w, bottom - top))
                top = bottom

    def grid(self, box: Box, columns: int, rows: int, colour: Colour) -> None:
        x, y, w, h = self.pixels(box)
        renderer = self._recorded(self._renderer)
        line, fill = max(1, int(self.scale * 0.7)), renderer.fill_rect
        # Faint, so that the lines take the colour of whatever shows through the well.
        renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        renderer.draw_color = (*colour, 255 if self.theme.outlined else 85)
        for column in range(1, columns):
            fill((x + w * column // columns - line // 2, y, line, h))
        for row in range(1, rows):
            fill((x, y + h * row // rows - line // 2, w, line))

    def line(
        self, start: tuple[float, float], end: tuple[float, float], width: float, colour: Colour
    ) -> None:
        dx, dy = end[0] - start[0], end[1] - start[1]
        length, thickness = (hypot(dx, dy) + width / 2) * self.scale, width * self.scale * 4 / 3
        x, y = (start[0] + dx / 2) * self.scale, (start[1] + dy / 2) * self.scale
        texture = self.sprite(_paint_line, None, 8)
        texture.color = colour
        texture.draw(None, (x - length / 2, y - thickness / 2, length, thickness), degrees(atan2(dy, dx)))

    def panel(self, box: Box, radius: float, colour: Colour, alpha: float = 1, thickness: float = 0) -> None:
        """A rounded box, or with a thickness its outline, stretched from one small disc."""
        x, y, w, h = self.pixels(box)
        r = min(int(radius * self.scale), w // 2, h // 2)
        if r < 2:
            self.fill(box, colour, alpha)
            return
        # The disc's middle two pixels stretch into the straight edges.
        texture = self.sprite(_paint_corners, thickness * self.scale / (2 * r + 2), (2 * r + 2) / self.scale)
        texture.color = colour
        texture.alpha = int(255 * alpha)
        draw, across, down, right, bottom = texture.draw, w - 2 * r, h - 2 * r, x + w - r, y + h - r
        for source, top in ((0, y), (r + 2, bottom)):
            draw((0, source, r, r), (x, top, r, r))
            draw((r + 2, source, r, r), (right, top, r, r))
        if not thickness and w * h > LARGE_AREA:
            # Over a large area, plain fills are worth breaking the run of one texture for.
            for place in ((x + r, y, across, r), (x, y + r, w, down), (x + r, bottom, across, r)):
                self._fill_pixels(place, colour, alpha)
            return
        draw((r, 0, 2, r), (x + r, y, across, r))
        draw((r, r + 2, 2, r), (x + r, bottom, across, r))
        draw((0, r, r, 2), (x, y + r, r, down))
        draw((r + 2, r, r, 2), (right, y + r, r, down))
        if not thickness:
            draw((r, r, 2, 2), (x + r, y + r, across, down))

    def card(self, box: Box, colour: Colour, radius: float = 14) -> None:
        """A panel that the high-contrast theme outlines."""
        self.panel(box, radius, colour)
        if self.theme.outlined:
            self.panel(box, radius, self.theme.text, thickness=1.5)

    def _render(self, text: str, face: str, size: float) -> tuple[Texture, int]:
        surface, middle = self._fonts.label(text, face, size * self.scale)
        return self._texture(surface), middle

    def width(self, text: str, size: float, face: str = "text") -> float:
        return self._fonts.width(text, face, size * self.scale) / self.scale

    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: float = CENTRE,
        face: str = "text",
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        """One line, with its capitals centred on the box's height, made smaller if it would not fit."""
        if not text:
            return
        x, y, w, h = self.pixels(box)
        if edges := 2 * edge_of(face, size * self.scale):
            # These are large and slow to paint, so they are measured first.
            whole = self._fonts.width(text, face, size * self.scale) + edges
            size = int(size * w / whole) if whole > w > 0 else size
        texture, middle = self._labels.get((text, face, size), self._render)
        if texture.width > w > 0:
            texture, middle = self._labels.get((text, face, int(size * w / texture.width)), self._render)
        texture = self._recorded(texture)
        texture.color = colour
        texture.alpha = int(255 * alpha)
        width = texture.width * zoom
        texture.draw(
            None,
            (x + int((w - width) * align), y + h // 2 - int(middle * zoom), width, texture.height * zoom),
        )

    def figure(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: float = CENTRE,
        face: str = "text",
        alpha: float = 1,
        zoom: float = 1,
    ) -> None:
        """As `text`, for a number that keeps changing: it is put together from characters already painted."""
        words, _, number = text.rpartition(" ")
        parts = [
            self._labels.get((part, face, size), self._render)
            for part in ([words + " "] if words else []) + list(number)
        ]
        x, y, w, h = self.pixels(box)
        overlap = 2 * edge_of(face, size * self.scale)
        width = sum([texture.width - overlap for texture, _ in parts]) + overlap
        shrink = min(zoom, w / max(1, width))
        left: float = x + int((w - width * shrink) * align)
        for texture, middle in parts:
            texture = self._recorded(texture)
            texture.color, texture.alpha = colour, int(255 * alpha)
            texture.draw(
                None,
                (left, y + h // 2 - int(middle * shrink), texture.width * shrink, texture.height * shrink),
            )
            left += (texture.width - overlap) * shrink

    def caption(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour,
        align: float = CENTRE,
        face: str = "text",
        alpha: float = 1,
    ) -> None:
        """As `figure` for words that end in a number, and otherwise as `text`."""
        (self.figure if is_counted(text) else self.text)(text, box, size, colour, align, face, alpha=alpha)

    def shortened(self, text: str, width: float, size: float, face: str = "text") -> str:
        """For a player's own words, which can be of any length."""
        while len(text) > 2 and self.width(text, size, face) > width:
            text = text[:-2] + "…"
        return text

    def wrap(self, text: str, width: float, size: float, face: str = "text") -> list[str]:
        return wrapped(text, lambda line: self.width(line, size, face) <= width - 1)

    def fit(self, text: str, box: Box, largest: float, face: str = "text") -> tuple[list[str], float]:
        """The lines, at the largest size at which the box holds them."""
        size = largest
        while True:
            lines = self.wrap(text, box.w, size, face)
            if len(lines) * size * LINE_SPACING <= box.h + 1 or size <= SMALLEST_WRAPPED:
                return lines, size
            size -= 1

    def lines(
        self,
        lines: list[str],
        box: Box,
        size: float,
        colour: Colour,
        align: float = CENTRE,
        face: str = "text",
    ) -> None:
        """Wrapped text, centred on the box's height."""
        height = size * LINE_SPACING
        top = box.cy - len(lines) * height / 2
        for index, line in enumerate(lines):
            self.text(line, Box(box.x, top + index * height, box.w, height), size, colour, align, face)


def _paint_line(pen: Pen, _: None) -> None:
    # The clear margins give a slanted line soft edges.
    pen.box(0, 0.125, 1, 0.75)
