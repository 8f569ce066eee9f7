"""The coach's bit model of Tumble agrees with the rules."""

import random

import pytest

from game.coach.arena.bits import from_board, turned
from game.coach.arena.evaluation import Weights, features, health
from game.coach.arena.forecast import Forecast
from game.rules.bricks import RUBBLE, SIZES, charge, from_rows
from game.rules.cascade import Cascade, Merge, tap_command
from game.rules.lattice import CELL, ROW
from game.rules.rng import Rng


def random_board(rng, size):
    bricks = [colour + rank for colour in "rgb" for rank in rng.choice(("sct", "sct34", "t3458"))] + [RUBBLE]
    tallest = rng.choice((2, 4, size))
    return {(x, y): rng.choice(bricks) for x in range(size) for y in range(rng.randint(0, tallest))}


@pytest.mark.parametrize("size", SIZES)
def test_forecasts_are_exact_unless_a_sweep_has_a_choice(size):
    rng, exact, exploded = random.Random(size), 0, 0
    for _ in range(120):
        board = random_board(rng, size)
        bits = from_board(board)
        forecasts = {"lock": Forecast(bits)} | {
            way: Forecast(turned(bits, size, way)) for way in ("cw", "ccw")
        }
        for x, y in [cell for cell, brick in board.items() if charge(brick)][:2]:
            forecasts[tap_command((x, y))] = Forecast(bits, y * ROW + x * CELL)
        for trigger, forecast in forecasts.items():
            if forecast.certain:
                real = Cascade(board, size, trigger, Rng(exact))
                merges = sum(len(step.groups) for step in real.steps if isinstance(step, Merge))
                assert forecast.board == from_board(real.board)
                assert (forecast.points, forecast.merges) == (real.points, merges)
                exact += 1
                exploded += bool(forecast.explosions)
    assert exact > 200 and exploded > 50


def test_an_open_sweep_is_assumed_to_take_the_lowest_shape():
    forecast = Forecast(from_board(from_rows(["r3 .. rt .. rs .. rc .. rt"], 9)), 0)
    assert not forecast.certain
    assert forecast.board == from_board(from_rows(["## .. rt .. .. .. rc .. rt"], 9))


def test_features_count_what_their_names_say():
    board = from_board(from_rows(["rc .. .. .. .. .. .. .. ..", "rs rs ## gt gt g4 .. g3 bs"], 9))
    counts = dict(zip(Weights._fields, features(board, 9), strict=False))
    expected = {"squares": 3, "bombs": 2, "rubble": 1, "runs": 3, "paired_squares": 2, "paired_triangles": 2}
    expected |= {"circles_by_squares": 1, "paired_bombs": 0, "near_bombs": 2, "bombs_by_triangle_pairs": 1}
    assert {name: counts[name] for name in expected} == expected


def test_health_falls_as_the_arena_fills():
    chart = [health(from_board(from_rows(["rs gs bs " * 3] * rows, 9)), 9) for rows in (0, 3, 6, 9, 10)]
    assert chart == sorted(set(chart), reverse=True)
    assert (chart[0], chart[-1]) == (100, 0)
