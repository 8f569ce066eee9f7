"""Checks the balance of Tumble's rules 1: how long two simple players last, against the designed medians."""

import statistics

from game.rules.bricks import SIZES
from game.rules.rng import Rng
from game.rules.tumble import Tumble
from tests.benchmarks.__main__ import line
from tests.benchmarks.rows import Row
from tools.players import random_column, slid, slides
from tools.tumble_models import CHOICES

GAMES = 200
TOLERANCE = 0.15


def flattest_column(game, rng):
    """Leaves the least sum of squared column heights, as if nothing merged."""

    def roughness(dx):
        columns = [x for x, _ in game.board] + [x + dx for x, _ in game.piece]
        return sum(columns.count(x) ** 2 for x in range(game.size))

    return min(rng.shuffled(slides(game)), key=roughness)


DESIGNED_MEDIANS = {random_column: (21, 30, 39), flattest_column: (58, 72, 86)}


def pieces_survived(player, seed, size):
    game, rng = Tumble(seed, size), Rng.stream(seed, CHOICES)
    while not game.over:
        for command in (*slid(player(game, rng)), "skip"):
            game.apply(command)
    return game.pieces


def measure():
    for player, medians in DESIGNED_MEDIANS.items():
        for size, designed in zip(SIZES, medians, strict=True):
            median = statistics.median(pieces_survived(player, seed, size) for seed in range(GAMES))
            yield Row(
                f"Tumble {size}×{size}, {player.__name__.replace('_', ' ')}: median game",
                median,
                "pieces",
                at_most=round(designed * (1 + TOLERANCE), 2),
                at_least=round(designed * (1 - TOLERANCE), 2),
                note=f"designed for {designed}",
            )


if __name__ == "__main__":
    for row in measure():
        print(line(row), flush=True)
