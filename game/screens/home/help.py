"""How to play both games, in pictures."""

from __future__ import annotations

from functools import partial

from game.board.help import Guide
from game.classic.help import GUIDE as CLASSIC
from game.duel.help import GUIDE as DUEL
from game.geometry import Box
from game.graphics.canvas import RIGHT, Canvas
from game.input.bindings import GAMEPAD_SLOT, action_name
from game.input.naming import ControlNames, Instruction
from game.language import labelled, later, phrase, tr
from game.modes import MODES
from game.screens.destinations import Go
from game.settings import Settings
from game.tumble.help import GUIDE as TUMBLE
from game.tumble.streak import STREAK_FIGURES
from game.ui.page import Column, Page
from game.ui.widgets import Button, Picture, Text, backing
from game.ui.window import Window

VERSUS = (
    ("up", later("Clearing two, three or four rows sends one, two or four rows of garbage to your rival.")),
    (
        "cw",
        later("Turn a T into a tight gap as its last move: that T-spin sends two rows for each it clears."),
    ),
    ("star", later("Clears in a row send more. So do fours and T-spins back to back, and a perfect clear.")),
    (
        "warning",
        later(
            "The meter shows garbage on its way. Attacks block it; a piece that clears nothing lets it rise."
        ),
    ),
    (
        "flip",
        Instruction(
            later("In Versus and Dig, a long tap makes a half turn: press for a moment, and let go."),
            later("In Versus and Dig, a piece can also make a half turn."),
            later("In Versus and Dig, a piece can also make a half turn."),
        ),
    ),
)
COACH = (
    ("hint", later("A hint outlines a good move. Only the score from before it can set a best.")),
    ("review", later("After a game, Review finds your costliest moves and lets you retry them.")),
)


def _paint_control(icon: str, canvas: Canvas, box: Box) -> None:
    canvas.panel(box.centred(44, 44), 12, canvas.theme.button)
    canvas.icon(icon, box.centred(26, 26), canvas.theme.highlight)


def _add_guide(column: Column, guide: Guide, names: ControlNames) -> None:
    for rule in guide.rules:
        text = Text(tr(rule.words), 14, "text")
        card = column.take(text.height(column.canvas, column.width - 28) + 136)
        picture, rest = card.inset(10).cut_top(104, 8)
        drawing = Picture("", partial(guide.paint_rule, rule))
        column.widgets += [backing().at(card), drawing.at(picture), text.at(rest.inset(4, 0))]
    _add_tips(column, names, guide.controls)


def _add_tips(column: Column, names: ControlNames, tips: tuple[tuple[str, Instruction | str], ...]) -> None:
    for icon, words in tips:
        text = Text(names.say(words, **STREAK_FIGURES), 14, "text")
        row = column.take(max(44, text.height(column.canvas, column.width - 58) + 2))
        picture, rest = row.cut_left(44, 14)
        column.widgets += [Picture("", partial(_paint_control, icon)).at(picture), text.at(rest)]


class Help(Page):
    name = "help"
    title = phrase("How to play")

    def __init__(self, window: Window, go: Go, settings: Settings) -> None:
        super().__init__(window)
        self._go, self._settings = go, settings

    def fill(self, column: Column) -> None:
        names = ControlNames(self.window.hands, self._settings)
        journey = partial(self._go, "journey")
        column.add(60, Button("journey", tr("Journey"), journey, "path", "row", tr("Learn by playing")))
        column.heading(tr("Classic"))
        _add_guide(column, CLASSIC, names)
        for mode in ("sprint", "ultra", "dig"):
            column.text(labelled(MODES[mode].title, MODES[mode].blurb))
        column.heading(tr("Versus"))
        _add_tips(column, names, VERSUS)
        column.heading(tr("Tumble"))
        _add_guide(column, TUMBLE, names)
        column.heading(tr("Duel"))
        _add_guide(column, DUEL, names)
        column.heading(tr("The coach"))
        _add_tips(column, names, COACH)
        by_gamepad = self.window.hands.device == "gamepad"
        column.heading(tr("Gamepad") if by_gamepad else tr("Keys"))
        for action, codes in self._settings.bindings.items():
            shown = codes[GAMEPAD_SLOT:] if by_gamepad else codes[:GAMEPAD_SLOT]
            keys = " / ".join(names.of_code(code) for code in shown if code) or "–"
            column.add(20, Text(action_name(action), 14), Text(keys, 14, "text", RIGHT))
