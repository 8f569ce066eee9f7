"""What hints and reviews cost on this machine's Python, in CPU time, on games with many mistakes."""

import statistics
import time
from itertools import pairwise

from game.rules.setup import Setup
from tests.benchmarks.__main__ import line
from tests.benchmarks.coach_players import COACHES
from tests.benchmarks.rows import Row
from tests.coach.positions import fumbled

SEEDS = range(300, 305)


def stretches(think, subject):
    """The milliseconds between pauses: the lesser of two identical runs, to leave out noise."""
    runs = []
    for _ in range(2):
        marks = [time.thread_time(), *(time.thread_time() for _ in think(subject)), time.thread_time()]
        runs.append([1000 * (after - before) for before, after in pairwise(marks)])
    return list(map(min, *runs))


def mode_rows(mode, option, version=1):
    title = f"{mode}, rules {version}"
    coach, hints, reviews, pieces = COACHES[mode], [], [], 0
    for seed in SEEDS:
        game, record = fumbled(
            Setup(mode, seed, option, rules_version=version),
            100,
            lambda now: hints.append(stretches(coach.advise, now)),
        )
        reviews += stretches(coach.review, record)
        pieces += game.pieces
    for name, values in (
        ("hint", [sum(hint) for hint in hints]),
        ("stretch of a hint", [stretch for hint in hints for stretch in hint]),
        ("stretch of a review", reviews),
    ):
        median, high = statistics.median(values), statistics.quantiles(values, n=100)[-1]
        yield Row(
            f"{title}: {name}, 99th percentile",
            round(high, 2),
            "ms",
            note=f"median {median:.2f}, worst {max(values):.2f}",
        )
    yield Row(f"{title}: review, per piece", round(sum(reviews) / pieces, 1), "ms")


def measure():
    yield from mode_rows("classic", 1)
    yield from mode_rows("tumble", 11)
    yield from mode_rows("tumble", 11, 2)


if __name__ == "__main__":
    for row in measure():
        print(line(row), flush=True)
