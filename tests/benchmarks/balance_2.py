"""Checks that Tumble's rules 2 reward looking, turning and patience, and that the ranks fit the scores."""

import statistics

from game.rules.bricks import SIZES
from game.rules.setup import Setup
from game.tumble.ranks import NAMES, rank_of
from tests.benchmarks.__main__ import line
from tests.benchmarks.rows import Row
from tools.tumble_models import (
    CARELESS,
    CASUAL,
    GOOD,
    NEVER,
    NEWCOMER,
    RIGHT_WALL,
    Habit,
    Sitting,
    median_score,
    outcome,
)

SEEDS = range(100)
EARLY_TAPPER = GOOD._replace(taps="when high")
PEOPLE = {
    "casual": CASUAL,
    "good": GOOD,
    "good, never turns": GOOD._replace(turns=False),
    "good, taps at once": GOOD._replace(taps="at once"),
    "good, taps when high": EARLY_TAPPER,
    "good, taps when high, never turns": EARLY_TAPPER._replace(turns=False),
}
GAINS = (
    ("turning", "good", "good, never turns", 1.1),
    ("growing bombs", "good", "good, taps at once", 1.2),
    ("turning, if tapping when high", "good, taps when high", "good, taps when high, never turns", 1.1),
    ("growing bombs only until high", "good, taps when high", "good, taps at once", 1.2),
)
BEST_HABITS = {
    9: (
        Habit("hill", 4, True, "never"),
        Habit("hill", 3, True, "never"),
        Habit("hill", NEVER, False, "when crowded"),
    ),
    10: (
        Habit("lowest", 5, True, "never"),
        Habit("lowest", NEVER, True, "never"),
        Habit("low and snug", 5, True, "never"),
    ),
    11: (
        Habit("snug", NEVER, True, "never"),
        Habit("low and snug", NEVER, True, "never"),
        Habit("hill", 5, True, "never"),
    ),
}
"""By size, from `habit_search`."""


def score_rows(size):
    scores = {name: median_score(model, SEEDS, size) for name, model in PEOPLE.items()}
    habit = max(BEST_HABITS[size], key=lambda habit: median_score(habit, SEEDS, size))
    scores["right-wall habit"] = median_score(RIGHT_WALL, SEEDS, size)
    scores["best habit"] = best = median_score(habit, SEEDS, size)
    for name, score in scores.items():
        yield Row(f"{name}: median", score, "points", note=str(habit) if name == "best habit" else "")
    yield Row("best habit over good", best / scores["good"], "×", at_most=1 / 3)
    yield Row("best habit over casual", best / scores["casual"], "×", at_most=1)
    for name, doing, not_doing, least in GAINS:
        yield Row(f"gain from {name}", scores[doing] / scores[not_doing], "×", at_least=least)


def length_rows(size):
    longest = max(outcome(model, seed, size).pieces for model in PEOPLE.values() for seed in SEEDS)
    yield Row("longest game by a model of a person", longest, "pieces", at_most=600)
    minutes = statistics.median(outcome(CASUAL, seed, size).ms for seed in SEEDS) / 60_000
    yield Row("casual: median game", minutes, "minutes", at_least=5, at_most=10)
    starts = [Sitting(NEWCOMER, Setup("tumble", seed, size)).play(20) for seed in SEEDS]
    quick = sum(max(start.first_chain_ms, start.first_bomb_ms) <= 60_000 for start in starts)
    yield Row("newcomer: a chain and a bomb in a minute", 100 * quick / len(SEEDS), "%", at_least=90)


def rank_rows(size):
    best_good = max(outcome(GOOD, seed, size).score for seed in SEEDS)
    for name, score, place in (
        ("careless median", median_score(CARELESS, SEEDS, size), 1),
        ("casual median", median_score(CASUAL, SEEDS, size), 4),
        ("good median", median_score(GOOD, SEEDS, size), 6),
        ("best good game", best_good, 7),
    ):
        rank = rank_of(Setup("tumble", 0, size, rules_version=2), score).name
        yield Row(f"rank of the {name}", NAMES.index(rank) + 1, f"of {len(NAMES)}", place, place, rank)


def measure():
    for size in SIZES:
        for rows in (score_rows, length_rows, rank_rows):
            for row in rows(size):
                yield row._replace(name=f"{size}×{size}, {row.name}")


if __name__ == "__main__":
    for row in measure():
        print(line(row), flush=True)
