"""What the search must know of a duel: ice melts, attacks are all that scores, and a turn takes time."""

from __future__ import annotations

from game.coach.arena.bits import ice_in
from game.coach.arena.evaluation import WEIGHTS_2
from game.coach.arena.forecast import Forecast
from game.rules.duel import ice_for
from game.rules.lattice import CELL, around

ICE_WORTH = 600
TURN_TOLL = 900
WEIGHTS = WEIGHTS_2._replace(
    streak_of_two=4000,
    squares=300,
    rubble=-500,
    in_top_four_rows=-300,
    in_top_two_rows=-700,
    in_top_row=-1200,
)


class DuelForecast(Forecast):
    def __init__(self, board: int, tapped: int | None = None, clean_points: int = 0) -> None:
        self._ice = ice_in(board).bit_count()
        super().__init__(board, tapped)

    def award(self, streak: int, bonus: int) -> int:
        """The ice that it would send."""
        melted = self._ice and self._ice - ice_in(self.board).bit_count()
        return ice_for(self.waves, self.charges, melted, streak)

    def _merge(self, group: int, full: dict[int, int]) -> None:
        if self._ice:
            self._remove(ice_in(self.board) & around(group >> ((group & -group).bit_length() - 1) % CELL))
        super()._merge(group, full)
