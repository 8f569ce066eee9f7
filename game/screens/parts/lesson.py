"""Follows a stage's game with its lesson. While a tip shows, the clock waits for the player."""

from __future__ import annotations

from game.board.hud import Note
from game.board.view import Outline
from game.coach.advice import Advice
from game.input.naming import ControlNames
from game.journey.book import Stage
from game.journey.lessons import LESSONS, Tip
from game.language import full_stop, sentences
from game.modes import family_of
from game.rules.engine import Game
from game.rules.pieces import Cells
from game.rules.setup import Setup
from game.tumble.streak import STREAK_FIGURES

MOST_MARKS = 9
"""More would draw the eye from the outline."""


def worded(tip: Tip, names: ControlNames) -> str:
    return full_stop(sentences(*(names.say(part, **STREAK_FIGURES) for part in tip.words)))


def _decision(game: Game) -> object:
    return game.pieces, bool(game.piece_cells()), tuple(game.board_rows()), getattr(game, "hold", "")


class Lesson:
    def __init__(self, setup: Setup, tips: tuple[Tip, ...]) -> None:
        self.note: Note | None = None
        self.outline: Outline | None = None
        self._loose = {(tip.piece, tip.in_rotate_step): tip for tip in tips if tip.moves is None}
        self._copied: dict[object, tuple[Tip, Outline]] = {}
        game, narrator = setup.start(), family_of(setup).narrator()
        for tip in tips:
            if tip.moves is not None:
                before = setup.restore(game.snapshot())
                decisions, advice = play_tip(game, tip.moves)
                outline = narrator.point_out(before, advice)
                plain = outline._replace(marks=outline.marks if len(outline.marks) <= MOST_MARKS else ())
                self._copied |= dict.fromkeys(decisions, (tip, plain))
        self._last_piece = max([game.pieces, *(tip.piece for tip in tips)])

    def follow(self, game: Game, busy: bool, names: ControlNames) -> bool:
        """True if it has something new to say."""
        tip, self.outline = None, None
        if game.pieces <= self._last_piece and not (busy or game.over):
            loose = self._loose.get((game.pieces, not game.piece_cells()))
            tip, self.outline = self._copied.get(_decision(game), (loose, None))
        text = tip and worded(tip, names)
        if text == (self.note and self.note.text):
            return False
        self.note = Note(lambda: text) if text else None
        return bool(text)


def lesson_in(stage: Stage) -> Lesson | None:
    return Lesson(stage.setup, LESSONS[stage.id]) if stage.id in LESSONS else None


def play_tip(game: Game, moves: str) -> tuple[list[object], Advice]:
    """The decisions that the moves pass through, and the moves as advice."""
    commands, decisions = [moves] if moves.startswith("tap") else moves.split(), []
    for command in commands:
        decisions.append(_decision(game))
        while game.apply("down" if command == "lower" else command) and command == "lower":
            pass
    cells: Cells = next((event.cells for event in game.take_events() if event.name == "lock"), ())
    if moves.startswith("tap"):
        cells = ((int(moves.split()[1]), int(moves.split()[2])),)
    return decisions, Advice(tuple(commands), cells, "")
