"""Things on a screen. Each draws itself and describes itself to screen readers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Self

from game.geometry import Box, clamp
from game.graphics.canvas import CENTRE, LEFT, LINE_SPACING, RIGHT, Canvas
from game.graphics.theme import BLACK, GOLD, INK, WHITE, Colour, mix
from game.language import clauses

Action = Callable[[], object]

TWO_LINES = 14
"""A button's label wraps rather than shrink below this size."""


class Widget:
    role = "text"
    pressable = False
    box = Box(0, 0, 0, 0)

    def __init__(self, name: str, label: str) -> None:
        self.name = name
        self.label = label

    def at(self, box: Box) -> Self:
        self.box = box
        return self

    def draw_back(self, canvas: Canvas) -> None:
        """Before any widget's `draw`, so that backs which are alike reach the GPU in one call."""

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        """Some widgets stand for things that are drawn elsewhere."""

    def activate(self) -> None:
        pass

    def describe(self) -> dict[str, object]:
        return {"name": self.name, "role": self.role, "label": self.label}


class Text(Widget):
    """`tone` names a colour of the theme."""

    def __init__(self, text: str, size: float = 15, tone: str = "muted", align: float = LEFT) -> None:
        super().__init__(text, text)
        self.size, self.tone, self.align = size, tone, align
        self._fitted: tuple[list[str], float] | None = None

    def height(self, canvas: Canvas, width: float) -> float:
        return len(canvas.wrap(self.label, width, self.size)) * self.size * LINE_SPACING

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        if self._fitted is None:
            one_line = self.box.h < 2 * self.size * LINE_SPACING - 1
            self._fitted = (
                ([self.label], self.size) if one_line else canvas.fit(self.label, self.box, self.size)
            )
        lines, size = self._fitted
        canvas.lines(lines, self.box, size, getattr(canvas.theme, self.tone), self.align)


class Heading(Text):
    role = "heading"

    def __init__(self, text: str, size: float = 20, tone: str = "text", align: float = LEFT) -> None:
        super().__init__(text, size, tone, align)

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        canvas.text(self.label, self.box, self.size, getattr(canvas.theme, self.tone), self.align, "display")


class Picture(Widget):
    """Without a label it is decoration, which screen readers skip."""

    role = "image"

    def __init__(self, label: str, paint: Callable[[Canvas, Box], object]) -> None:
        super().__init__(label, label)
        self._paint = paint

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        self._paint(canvas, self.box)


class Pressable(Widget):
    role = "button"
    pressable = True

    def __init__(self, name: str, label: str, action: Action) -> None:
        super().__init__(name, label)
        self._action = action

    def activate(self) -> None:
        self._action()


class Button(Pressable):
    """`look` is `plain`, `primary`, `warning`, `icon` (no words), `tile` (words under the icon) or `row`."""

    def __init__(
        self,
        name: str,
        label: str,
        action: Action,
        icon: str = "",
        look: str = "plain",
        caption: str = "",
        on: bool | None = None,
        spoken: str = "",
    ) -> None:
        super().__init__(name, spoken or clauses(label, caption), action)
        self.text, self.icon, self.look, self.caption, self.on = label, icon, look, caption, on

    def describe(self) -> dict[str, object]:
        return super().describe() | ({} if self.on is None else {"on": self.on})

    def draw_face(self, canvas: Canvas, box: Box, pressed: bool) -> tuple[Box, Colour, Colour]:
        theme = canvas.theme
        if self.look == "primary" or self.on:
            canvas.panel(box, 14, mix(GOLD, BLACK, 0.25))
            face = box if pressed else box.cut_bottom(3)[1]
            canvas.panel(face, 14, mix(GOLD, WHITE, 0.3 * pressed))
            return face, INK, INK
        colour = theme.panel if self.look == "row" else theme.button
        canvas.card(box, mix(colour, theme.text, 0.16) if pressed else colour)
        if self.look == "warning":
            canvas.panel(box, 14, theme.danger, thickness=2)
            return box, theme.danger, theme.danger
        return box, theme.text, theme.muted

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        if self.look == "icon":
            canvas.icon(self.icon, face.centred(24, 24), ink)
        elif self.look == "tile":
            canvas.icon(self.icon, Box.around(face.cx, face.cy - 8, 22, 22), ink)
            canvas.text(self.text, Box.around(face.cx, face.cy + 15, face.w - 6, 14), 11, ink)
        elif self.look == "row":
            icon, words = face.inset(14, 0).cut_left(24, 14)
            arrow, words = words.cut_right(16, 6)
            canvas.icon(self.icon, icon.centred(24, 24), canvas.theme.highlight)
            canvas.icon("forward", arrow.centred(16, 16), soft_ink)
            self._draw_words(canvas, words, 17, ink, soft_ink, LEFT)
        else:
            size = 22 if self.look == "primary" and face.h > 52 else 17
            words = face.inset(6, 0)
            if self.icon:
                width = canvas.width(self.text, size, "display") + 2
                width = max(width, canvas.width(self.caption, 12) + 2) + size + 10
                icon, words = words.centred(width, words.h).cut_left(size + 2, 8)
                canvas.icon(self.icon, icon.centred(size + 2, size + 2), ink)
            self._draw_words(canvas, words, size, ink, soft_ink, LEFT if self.icon else CENTRE)

    def _draw_words(
        self, canvas: Canvas, box: Box, size: int, ink: Colour, soft_ink: Colour, align: float
    ) -> None:
        if not self.caption and canvas.width(self.text, TWO_LINES, "display") > box.w:
            canvas.lines(
                canvas.wrap(self.text, box.w, TWO_LINES, "display"), box, TWO_LINES, ink, align, "display"
            )
            return
        canvas.text(self.text, box.moved(0, -8 if self.caption else 0), size, ink, align, "display")
        canvas.text(self.caption, box.moved(0, size / 2 + 2), 12, soft_ink, align)


class Switch(Pressable):
    role = "switch"

    def __init__(self, name: str, label: str, on: bool, change: Callable[[bool], object]) -> None:
        super().__init__(name, label, lambda: change(not on))
        self.on = on

    def describe(self) -> dict[str, object]:
        return super().describe() | {"on": self.on}

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        theme = canvas.theme
        canvas.card(self.box, mix(theme.panel, theme.text, 0.08 * pressed))
        track, words = self.box.inset(14, 0).cut_right(48, 8)
        track = track.centred(48, 28)
        canvas.text(self.label, words, 15, theme.text, LEFT)
        canvas.card(track, theme.highlight if self.on else theme.button)
        knob = (track.cut_right if self.on else track.cut_left)(28)[0].inset(4)
        canvas.icon("disc", knob, theme.background if self.on else theme.muted)


class Slider(Widget):
    role = "slider"
    pressable = True

    def __init__(
        self, name: str, label: str, values: range, value: int, reading: str, change: Callable[[int], object]
    ) -> None:
        super().__init__(name, label)
        self.values, self.value, self.reading = values, value, reading
        self._change = change

    def describe(self) -> dict[str, object]:
        limits = [self.values[0], self.values[-1], self.values.step, self.value]
        return super().describe() | {"range": limits, "reading": self.reading}

    def _track(self) -> Box:
        return Box(self.box.x + 24, self.box.bottom - 20, self.box.w - 48, 6)

    def set(self, value: float) -> None:
        values = self.values
        value = values[round(clamp((value - values[0]) / values.step, 0, len(values) - 1))]
        if value != self.value:
            self._change(value)

    def drag(self, x: float) -> None:
        track = self._track()
        self.set(self.values[0] + (x - track.x) / track.w * (self.values[-1] - self.values[0]))

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        theme, track = canvas.theme, self._track()
        canvas.card(self.box, theme.panel)
        words = Box(self.box.x + 14, self.box.y + 3, self.box.w - 28, self.box.h - 32)
        reading, label = words.cut_right(words.w * 0.42)
        canvas.text(self.label, label, 14, theme.text, LEFT)
        canvas.text(self.reading, reading, 14, theme.highlight, RIGHT)
        done = track.cut_left(track.w * self.values.index(self.value) / max(1, len(self.values) - 1))[0]
        canvas.panel(track, 3, mix(theme.button, theme.muted, 0.25))
        canvas.panel(done, 3, theme.highlight)
        side = 24 if pressed else 20
        canvas.icon("disc", Box.around(done.right, track.cy, side, side), theme.highlight)


class TextBox(Widget):
    """The host shows this one itself, so that its text can be selected, or pasted into if it has none."""

    role = "textbox"

    def __init__(self, label: str, text: str = "") -> None:
        super().__init__(label, label)
        self.text = text

    def describe(self) -> dict[str, object]:
        return super().describe() | {"text": self.text}


def in_row(
    widgets: list[Widget], box: Box, weights: list[float] | None = None, gap: float = 8
) -> list[Widget]:
    return [
        widget.at(cell)
        for widget, cell in zip(widgets, box.columns(weights or len(widgets), gap), strict=True)
    ]


def backing(radius: float = 18) -> Picture:
    """A card for other widgets to sit on."""
    return Picture("", lambda canvas, box: canvas.card(box, canvas.theme.panel, radius))
