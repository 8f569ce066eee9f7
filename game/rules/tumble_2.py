"""Version 2 of Tumble's rules: all that differs from version 1."""

from __future__ import annotations

from game.rules.bricks import DEFAULT_SIZE, RUBBLE, Board, charge, clusters, fallen, turned
from game.rules.cascade import tapped_bomb
from game.rules.dealer import ODDS_BY_LEVEL, Dealer, Odds
from game.rules.opening import opening_pile
from game.rules.rng import OPENING, Rng
from game.rules.tumble import Tumble

LONGEST_STREAK = 10
CLEAN_POINTS = 100
LAST_CLEAN_LEVEL = 5
RUBBLE_PERCENT_PER_LEVEL = 4
MOST_BOMB_PERCENT = 30


def streak_after_move(streak: int, move: str, merges: int) -> int:
    """After a `drop`, `tap`, `skip`, `cw` or `ccw` whose first wave has that many merges."""
    if move == "skip":
        return streak
    if move != "tap" and merges >= (1 if move == "drop" else 2):
        return min(LONGEST_STREAK, streak + 1)
    return (streak + 1) // 2


class RubbleDealer(Dealer):
    def deal(self, level: int) -> Board:
        piece = super().deal(level)
        percent = RUBBLE_PERCENT_PER_LEVEL * max(0, level - LAST_CLEAN_LEVEL)
        plain = self.rng.shuffled([cell for cell, brick in piece.items() if not charge(brick)])
        return piece | dict.fromkeys(plain[: (percent + self.rng.below(100)) // 100], RUBBLE)

    def odds(self, level: int) -> Odds:
        odds = super().odds(level)
        more = max(0, level - len(ODDS_BY_LEVEL))
        return odds._replace(bomb_percent=min(MOST_BOMB_PERCENT, odds.bomb_percent + more))


class Tumble2(Tumble):
    longest_streak = LONGEST_STREAK
    clean_points = CLEAN_POINTS
    _dealer_type = RubbleDealer

    def __init__(self, seed: int, size: int = DEFAULT_SIZE) -> None:
        super().__init__(seed, size)
        self.board = opening_pile(Rng.stream(seed, OPENING), size)

    def streak_after(self, command: str) -> int:
        if command == "drop":
            moved = self.board | self.piece
        elif command in ("cw", "ccw"):
            moved = turned(self.board, self.size, command)
        else:
            return streak_after_move(self.streak, "tap" if tapped_bomb(self.board, command) else "skip", 0)
        return streak_after_move(self.streak, command, len(clusters(fallen(moved)[0])))
