"""Tumble as the screens meet it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.board.family import GOAL_ENDINGS, Coach, Family, Narrator
from game.board.view import BoardView
from game.input.naming import Instruction
from game.language import later, phrase, tr
from game.play.loop import GameLoop
from game.play.steering import Steering
from game.rules.position import StartPosition
from game.rules.tumble import Tumble
from game.settings import Settings

if TYPE_CHECKING:
    from game.coach.advice import Advice

ENDINGS = GOAL_ENDINGS | {"stuck": (later("Game over"), later("A brick is stuck in the band"))}


class TumbleFamily(Family[Tumble]):
    endings = ENDINGS
    clears_title = phrase("Merges by size")
    clear_sizes = ("3", "4", "5", "6+")
    tips = (
        Instruction(
            later("Swipe to slide, flick down to drop"),
            later("The arrows slide, Drop lands it"),
            later("{left} and {right} slide, {drop} drops"),
        ),
        later("Three alike merge"),
        Instruction(
            later("Tap a bomb to set it off"),
            later("Tap a bomb to set it off"),
            later("{pick} picks a bomb, {boom} sets it off"),
        ),
    )
    demo_position = StartPosition(
        ("rs .. .. .. .. .. .. .. gc bs", "gt bc gs .. rt .. bt rc rs gs", "bs rc r3 bs gc b5 gs gt bc rt")
    )

    def view(self, game: Tumble) -> BoardView:
        from game.tumble.board import TumbleBoard

        return TumbleBoard(game)

    def steering(self, loop: GameLoop, settings: Settings) -> Steering:
        from game.tumble.steering import TumbleSteering

        return TumbleSteering(loop, settings)

    def gains(self, game: Tumble, start: Tumble) -> str:
        return f"{super().gains(game, start)} · ×{game.streak}"

    def coach(self) -> Coach:
        from game.coach import tumble

        return tumble

    def narrator(self) -> Narrator:
        from game.tumble import narrator

        return narrator

    def explain(self, advice: Advice) -> str:
        from game.board.wording import explain

        return explain(advice)

    def titled(self, title: str, option: int) -> str:
        return f"{title} {option}×{option}".strip()

    def progress(self, game: Tumble) -> tuple[str, int]:
        return tr("Pieces"), game.pieces
