"""Version 2 of Tumble's rules: all that differs from version 1."""

from __future__ import annotations

from game.rules.bricks import DEFAULT_SIZE, RUBBLE, Board, charge, clusters, fallen, turned
from game.rules.dealer import Dealer, Odds
from game.rules.opening import opening_pile
from game.rules.rng import OPENING, Rng
from game.rules.tumble import Tumble

LONGEST_STREAK = 25
POOR_TURN_COST = 3
GOOD_TURN_MERGES = 2
HOT_STREAK = 15
HOT_TURN_BONUS = 5
CLEAN_POINTS = 40
COPY_LIMIT = 2
"""Three alike could merge wherever they land, and so build a streak for a player who is not looking."""
BOMB_PERCENT_PER_LEVEL = 2
MOST_BOMB_PERCENT = 10
LAST_LEVEL_WITHOUT_RUBBLE = 7
RUBBLE_PERCENT_PER_LEVEL = 10


def next_streak(streak: int, move: str, merges: int) -> int:
    """After a `drop`, `tap`, `skip`, `cw` or `ccw` whose first wave has that many merges."""
    if move == "drop":
        streak += 1 if merges else -1
    elif move == "tap":
        streak -= 1
    elif move != "skip" and merges < GOOD_TURN_MERGES:
        streak -= POOR_TURN_COST
    return max(1, min(LONGEST_STREAK, streak))


def turn_bonus(streak: int, move: str, merges: int) -> int:
    """What multiplies that move's points, besides the level and the streak."""
    hot = streak >= HOT_STREAK and merges >= GOOD_TURN_MERGES and move in ("cw", "ccw")
    return HOT_TURN_BONUS if hot else 1


class RubbleDealer(Dealer):
    def deal(self, level: int) -> Board:
        piece = super().deal(level)
        # Each full hundred is one brick for certain, and the rest is the chance of another.
        percent = RUBBLE_PERCENT_PER_LEVEL * max(0, level - LAST_LEVEL_WITHOUT_RUBBLE)
        plain = self.rng.shuffled([cell for cell, brick in piece.items() if not charge(brick)])
        return piece | dict.fromkeys(plain[: (percent + self.rng.below(100)) // 100], RUBBLE)

    def odds(self, level: int) -> Odds:
        odds = super().odds(level)
        bombs = min(MOST_BOMB_PERCENT, BOMB_PERCENT_PER_LEVEL * (level - 1))
        return Odds(odds.shape_percent, bombs, min(COPY_LIMIT, odds.copy_limit))


class Tumble2(Tumble):
    longest_streak = LONGEST_STREAK
    clean_points = CLEAN_POINTS
    _dealer_type = RubbleDealer

    def __init__(self, seed: int, size: int = DEFAULT_SIZE) -> None:
        super().__init__(seed, size)
        self.board = opening_pile(Rng.stream(seed, OPENING), size)

    def streak_after(self, command: str) -> int:
        return next_streak(self.streak, command.partition(" ")[0], self._first_merges(command))

    def bonus_for(self, command: str) -> int:
        return turn_bonus(self.streak, command, self._first_merges(command))

    def _first_merges(self, command: str) -> int:
        if command == "drop":
            return len(clusters(fallen(self.board | self.piece)[0]))
        if command in ("cw", "ccw"):
            return len(clusters(fallen(turned(self.board, self.size, command))[0]))
        return 0
