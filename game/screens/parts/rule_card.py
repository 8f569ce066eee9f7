"""The rule behind a puzzle's goal, for a player who has not met its game."""

from __future__ import annotations

from game.board.help import Rule
from game.board.hud import Note
from game.classic.help import GUIDE as CLASSIC
from game.geometry import Box
from game.graphics.canvas import LINE_SPACING, Canvas
from game.graphics.theme import MINT
from game.language import later, sentences, tr
from game.rules.position import Measure
from game.tumble.help import GUIDE as TUMBLE

PICTURE = 72
_GUIDES = {"classic": CLASSIC, "tumble": TUMBLE}
_BOMBS = later("A brick with a number is a bomb: tap it to set it off.")
_ROWS = Rule(".T...../TTTIIII", "right", ".T.....", later("Fill a row to clear it."))
_MERGE = Rule(".. .. rs/rs rs bc", "right", "rc .. bc", later("Three bricks of one colour and shape merge."))
RULES: dict[Measure, Rule] = {
    "rows": _ROWS,
    "empty": _ROWS,
    "merges": _MERGE,
    "waves": _MERGE,
    "bombs": Rule(
        ".. .. gt/gt gt bc", "right", "g3 .. bc", later("Three triangles of one colour make a bomb.")
    ),
    "rubble": Rule("## .. ##/## r3 ##", "boom", ".. ## ..", _BOMBS),
    "chain": Rule(".. .. r3/r3 g3 bs", "boom", "## ## ##", _BOMBS),
    "charge": Rule(".. .. r3/r3 r3 ..", "boom", "", later("A brick with a number is a bomb.")),
}


class RuleCard(Note):
    """With a picture where there is room for one."""

    def __init__(self, mode: str, measure: Measure, idea: str) -> None:
        self._guide, self._rule = _GUIDES[mode], RULES[measure]
        super().__init__(lambda: sentences(tr(self._rule.words), tr(idea)))

    def draw(self, canvas: Canvas, room: Box) -> None:
        lines, size = canvas.fit(self.text, room.inset(8, 6), 14)
        height = len(lines) * size * LINE_SPACING + 12
        spare = min(PICTURE, room.h - height - 6)
        card = room.cut_top(height + (spare + 6 if spare > PICTURE / 2 else 0))[0]
        words, picture = card.cut_bottom(height)
        canvas.card(card, canvas.theme.panel)
        canvas.panel(card, 14, MINT, thickness=2)
        if picture.h > 1:
            self._guide.paint_rule(self._rule, canvas, picture.inset(6, 0).cut_top(6)[1])
        canvas.lines(lines, words.inset(6, 0), size, canvas.theme.text)
