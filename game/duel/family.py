"""The duel as the screens meet it."""

from __future__ import annotations

from typing import Any

from game.board.view import BoardView
from game.language import later, tr
from game.rules.tumble import Tumble
from game.tumble.family import ENDINGS, TumbleFamily
from game.versus.family import MATCH_ENDINGS, VersusFamily
from game.versus.ladder import profile_of


class DuelFamily(TumbleFamily):
    endings = {"stuck": (later("You lose"), ENDINGS["stuck"][1]), "won": MATCH_ENDINGS["won"]}  # noqa: RUF012
    no_result, no_target = VersusFamily.no_result, VersusFamily.no_target

    def view(self, game: Any) -> BoardView:
        from game.duel.board import DuelBoard

        return DuelBoard(game)

    def titled(self, title: str, option: int) -> str:
        return f"{title} · {tr(profile_of(option).name)}"

    def progress(self, game: Tumble) -> tuple[str, int]:
        return tr("Sent"), game.player.sent
