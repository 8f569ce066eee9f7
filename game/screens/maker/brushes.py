"""What a finger paints with, and the buttons that choose it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.classic.tiles import paint_tile
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.language import labelled, later, tr
from game.rules.bricks import COLOURS, RUBBLE, SHAPES
from game.rules.pieces import TETROMINOES
from game.rules.twisted_well import GEM
from game.screens.maker.base import Row
from game.tumble.bricks import paint_brick
from game.tumble.narrator import name_of
from game.ui.widgets import Action, Button

CHARGES = "345678"
_WELL_TOOLS = {
    "stone": later("Block"),
    "row": later("Row"),
    "colour": later("Colour"),
    "gem": later("Gem"),
    "erase": later("Erase"),
}


def _next(choices: str, choice: str) -> str:
    return choices[(choices.index(choice) + 1) % len(choices)]


def cell_in_words(mode: str, content: str) -> str:
    if not content:
        return tr("Empty")
    return name_of(content) if mode == "tumble" else tr(_WELL_TOOLS["gem" if content == GEM else "stone"])


class _Swatch(Button):
    def __init__(self, tool: str, spoken: str, action: Action, chosen: bool, mode: str, content: str) -> None:
        super().__init__(f"brush-{tool}", spoken, action, on=chosen)
        self._tool, self._mode, self._content = tool, mode, content

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        theme, box = canvas.theme, self.box
        canvas.card(box, theme.button if pressed else theme.panel)
        if self.on:
            canvas.panel(box, 14, theme.highlight, thickness=3)
        if self._mode == "classic":
            label, box = box.inset(4).cut_bottom(14)
            canvas.text(self.text, label, 11, theme.text)
        side = min(30, box.h - 4)
        if not self._content:
            canvas.icon("erase", box.centred(side, side), theme.text)
        elif self._tool == "row":
            for x in (-1.5, -0.5, 1.5):
                canvas.stamp(canvas.sprite(paint_tile, "#", 11), Box.around(box.cx + 11 * x, box.cy, 11, 11))
        else:
            painter = paint_brick if self._mode == "tumble" else paint_tile
            canvas.stamp(canvas.sprite(painter, self._content, side), box.centred(side, side))


class Brushes:
    def __init__(self, mode: str) -> None:
        self.mode = mode
        self.tool, self._colour = ("s", "r") if mode == "tumble" else ("stone", "I")
        self._shape, self._charge = "s", CHARGES[0]

    def content(self, tool: str = "") -> str:
        """What a tool leaves in a cell; the chosen one's, unless another is named."""
        tool, colour = tool or self.tool, self._colour
        fixed = {"erase": "", "stone": "#", "row": "#", "gem": GEM, "rubble": RUBBLE, "colour": colour}
        return fixed.get(tool, colour + (self._charge if tool == "bomb" else tool))

    def _choose(self, tool: str) -> None:
        if tool == self.tool == "colour":
            self._colour = _next(TETROMINOES, self._colour)
        elif tool == "charge":
            tool, self._charge = "bomb", _next(CHARGES, self._charge)
        elif tool in tuple(COLOURS):
            tool, self._colour = self._shape, tool
        self.tool = tool
        self._shape = tool if tool in (*SHAPES, "bomb") else self._shape

    def rows(self, changed: Callable[[], None]) -> list[Row]:
        def choose(tool: str) -> None:
            self._choose(tool)
            changed()

        def swatch(tool: str, content: str, chosen: bool) -> Button:
            spoken = tr(_WELL_TOOLS[tool]) if tool in _WELL_TOOLS else name_of(content)
            return _Swatch(tool, spoken, partial(choose, tool), chosen, self.mode, content)

        def tools(*names: str) -> list[Button]:
            return [swatch(tool, self.content(tool), tool == self.tool) for tool in names]

        if self.mode == "classic":
            return [Row(tools(*_WELL_TOOLS))]
        brick, spoken = self.content(self._shape), labelled(tr("Charge"), self._charge)
        charge = Button(
            "brush-charge", self._charge, partial(choose, "charge"), caption=tr("Charge"), spoken=spoken
        )
        colours = [swatch(hue, hue + brick[1], hue + brick[1] == self.content()) for hue in COLOURS]
        return [Row([*tools(*SHAPES, "bomb"), charge]), Row([*colours, *tools("rubble", "erase")])]
