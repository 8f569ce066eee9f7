"""Looks for Tumble's best colour-blind habits: `python -m tests.benchmarks.habit_search [SIZE ...]`.

Every habit plays a few games, and the best go on to play more. The winners belong in `balance_2.BEST_HABITS`,
which measures them on other seeds.
"""

import sys
from itertools import product

from game.rules.bricks import SIZES
from tools.tumble_models import COLUMN_RULES, NEVER, TAP_RULES, Habit, median_score

FIRST_SEED = 1000
ROUNDS = ((2, 40), (8, 8), (30, 3))
"""How many games each habit has played after a round, and how many habits go on."""
TURN_RULES = ((0, False), *product((2, 3, 4, 5, NEVER), (False, True)))
HABITS = [Habit(column, *turn, taps) for column, turn, taps in product(COLUMN_RULES, TURN_RULES, TAP_RULES)]


def best_habits(size):
    habits = HABITS
    for games, kept in ROUNDS:
        scores = {habit: median_score(habit, range(FIRST_SEED, FIRST_SEED + games), size) for habit in habits}
        habits = sorted(habits, key=scores.get, reverse=True)[:kept]
    return {habit: scores[habit] for habit in habits}


if __name__ == "__main__":
    for size in map(int, sys.argv[1:] or SIZES):
        for habit, score in best_habits(size).items():
            print(f"{size}×{size} {score:>9,.0f}  {habit!r}", flush=True)
