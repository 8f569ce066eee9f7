"""The duel as the screens meet it."""

from __future__ import annotations

from typing import Any

from game.board.view import BoardView
from game.language import labelled, later, tr
from game.play.loop import GameLoop
from game.rules.duel import RELAX
from game.rules.tumble import Tumble
from game.tumble.family import ENDINGS, TumbleFamily
from game.versus.family import MATCH_ENDINGS, VersusFamily
from game.versus.ladder import profile_of

DUEL_ENDINGS = {"stuck": (later("You lose"), ENDINGS["stuck"][1]), "won": MATCH_ENDINGS["won"]}


class DuelFamily(TumbleFamily):
    endings = DUEL_ENDINGS
    no_result, no_target = VersusFamily.no_result, VersusFamily.no_target

    def view(self, game: Any) -> BoardView:
        from game.duel.board import DuelBoard

        return DuelBoard(game)

    def seat_rival(self, loop: GameLoop) -> None:
        from game.duel.ladder import duellist_of
        from game.duel.rival import DuelRival

        setup = loop.run.setup
        loop.sources[1] = DuelRival(loop, 1, duellist_of(setup.option), setup.seed)
        if not loop.run.kind.clock:
            loop.apply(RELAX)

    def titled(self, title: str, option: int) -> str:
        return labelled(title, tr(profile_of(option).name))

    def progress(self, game: Tumble) -> tuple[str, int]:
        return tr("Sent"), game.player.sent

    def gains(self, game: Any, start: Any) -> str:
        blocked = game.cancelled - start.cancelled
        sent = labelled(tr("Sent"), str(game.sent - start.sent))
        return " · ".join([sent, *[tr("Blocked: {count}", count=blocked)] * bool(blocked), f"×{game.streak}"])

    def shortfall(self, game: Tumble) -> str:
        return labelled(tr("Sent"), str(game.player.sent))
