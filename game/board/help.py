"""How a game explains itself on the help page."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.theme import MIST
from game.input.naming import Instruction


class Rule(NamedTuple):
    """A board before and after, as rows joined by `/`, with an icon between them."""

    before: str
    icon: str
    after: str
    words: str


class Guide(NamedTuple):
    rules: tuple[Rule, ...]
    controls: tuple[tuple[str, Instruction | str], ...]
    """An icon and its words."""
    paint: Callable[[list[str], Canvas, Box], None]

    def paint_rule(self, rule: Rule, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, 12, canvas.theme.well)
        left, middle, right = box.inset(min(8, box.h / 16)).centred(300, box.h).columns([3, 1, 3])
        self.paint(rule.before.split("/"), canvas, left)
        canvas.icon(rule.icon, middle.centred(24, 24), MIST)
        self.paint(rule.after.split("/"), canvas, right)
