"""What the search must know of a rules version: how moves score, and what they do to the streak."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.coach.arena import duelling
from game.coach.arena.evaluation import POINT, WEIGHTS, WEIGHTS_2, Weights
from game.coach.arena.forecast import Forecast
from game.rules import cascade, duel, tumble, tumble_2


class Scoring(NamedTuple):
    weights: Weights
    point: int
    """A point's worth in the weights' unit. Long streaks make it less, so that losses stay comparable."""
    clean_points: int
    skip_gain: int
    """What a skip adds to the streak."""
    next_streak: Callable[[int, str, int], int]
    """From the streak, a move's action and the merges of its first wave."""
    bonus: Callable[[int, str, int], int]
    streak_worths: Callable[[Weights], list[int]]
    """By streak, up to the longest plus `skip_gain`."""
    forecast: type[Forecast] = Forecast
    turn_toll: int = 0
    """What the time that a turn takes is worth."""

    @property
    def is_duel(self) -> bool:
        return self.forecast is duelling.DuelForecast


def _next_streak(streak: int, action: str, merges: int) -> int:
    if action == "skip":
        return min(tumble.LONGEST_STREAK, streak + 1)
    return 1 if action in ("cw", "ccw") else streak


_RULES_1 = Scoring(
    WEIGHTS,
    POINT,
    cascade.CLEAN_POINTS,
    1,
    _next_streak,
    lambda streak, action, merges: 1,
    lambda weights: [0, 0, weights.streak_of_two, weights.streak_of_three, weights.streak_of_three],
)
_RULES_2 = Scoring(
    WEIGHTS_2,
    1,
    tumble_2.CLEAN_POINTS,
    0,
    tumble_2.next_streak,
    tumble_2.turn_bonus,
    lambda weights: [weights.streak_of_two * (streak - 1) for streak in range(tumble_2.LONGEST_STREAK + 1)],
)
_DUEL = _RULES_2._replace(
    weights=duelling.WEIGHTS,
    point=duelling.ICE_WORTH,
    bonus=_RULES_1.bonus,
    forecast=duelling.DuelForecast,
    turn_toll=duelling.TURN_TOLL,
)
SCORINGS: dict[type, Scoring] = {tumble.Tumble: _RULES_1, tumble_2.Tumble2: _RULES_2, duel.DuelSide: _DUEL}
