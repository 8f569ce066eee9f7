"""A duel on the screen."""

from __future__ import annotations

from game.rules.duel import DuelSide
from game.rules.match import Match
from game.tumble.board import TumbleBoard


class DuelBoard(TumbleBoard):
    game: DuelSide

    def __init__(self, match: Match[DuelSide]) -> None:
        super().__init__(match.player)
        self._match = match

    def details(self) -> dict[str, object]:
        return super().details() | {
            "sent": self.game.sent,
            "incoming": [ice for ice, _ in self.game.incoming],
        }
