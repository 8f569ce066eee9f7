"""What the search must know of a duel: ice melts, attacks are all that scores, and a turn takes time."""

from __future__ import annotations

from game.coach.arena.bits import CELL, around, ice_in
from game.coach.arena.evaluation import WEIGHTS_2
from game.coach.arena.forecast import Forecast
from game.rules.duel import ice_for

ICE_WORTH = 900
TURN_TOLL = 900
WEIGHTS = WEIGHTS_2._replace(squares=300, rubble=-500)


class DuelForecast(Forecast):
    """Its `points` are the ice that it would send."""

    def __init__(self, board: int, tapped: int | None = None, clean_points: int = 0) -> None:
        super().__init__(board, tapped)
        self.points = ice_for(
            self.waves, self.charges, ice_in(board).bit_count() - ice_in(self.board).bit_count()
        )

    def _merge(self, group: int, full: dict[int, int]) -> None:
        if ice := ice_in(self.board):
            self._remove(ice & around(group >> ((group & -group).bit_length() - 1) % CELL))
        super()._merge(group, full)
