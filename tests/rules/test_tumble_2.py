"""Where version 2 of Tumble's rules differs from version 1, and the given rules that it must keep."""

import json
from collections import Counter

import pytest

from game.errors import BadInput
from game.rules.bricks import RUBBLE, SIZES, charge, clusters, fallen, to_rows
from game.rules.position import StartPosition
from game.rules.rng import Rng
from game.rules.setup import Setup, latest
from game.rules.tumble_2 import RubbleDealer
from tools.tumble_models import CASUAL, GOOD, NEWCOMER, RIGHT_WALL, Sitting

PIECE = "gc bc/rs gt"
NO_MERGE, ONE_MERGE = ("bs",), (".. .. rs .. rs .. rs",)
TWO_MERGES = ("gc .. gc .. gc", "rs .. rs .. rs")


def arranged(board, streak=1, piece=None, version=2):
    position = StartPosition(board, (piece,) if piece else (), rotate_step=not piece)
    game = Setup("tumble", 0, 9, rules_version=version, position=position).start()
    game.streak = streak
    return game


def dealt(level, count=3000):
    dealer = RubbleDealer(Rng(level))
    return [list(dealer.deal(level).values()) for _ in range(count)]


def test_new_games_use_rules_2_and_plain_setups_do_not():
    assert latest("tumble", 1).rules_version == 2
    assert (latest("tumble", 1).start().longest_streak, Setup("tumble", 1, 10, 1).start().longest_streak) == (
        25,
        3,
    )
    assert Setup("tumble", 1, 10, 1).start().board == {}


@pytest.mark.parametrize(
    ("board", "piece", "command", "before", "after", "points"),
    [
        (("rs rs",), PIECE, "drop", 4, 5, 15),
        (("rs rs",), PIECE, "drop", 25, 25, 75),
        (NO_MERGE, PIECE, "drop", 4, 3, 0),
        (NO_MERGE, PIECE, "drop", 1, 1, 0),
        (NO_MERGE, None, "skip", 4, 4, 0),
        (("r3",), None, "tap 0 0", 4, 3, 9),
        (("r3",), PIECE, "tap 0 0", 1, 1, 3),
        (NO_MERGE, None, "cw", 3, 1, 0),
        (ONE_MERGE, None, "ccw", 20, 17, 3 * 17),
    ],
)
def test_the_streak_moves_before_a_move_scores(board, piece, command, before, after, points):
    game = arranged(board, before, piece)
    state = game.snapshot()
    assert (game.streak_after(command), game.bonus_for(command)) == (after, 1)
    assert game.snapshot() == state
    assert game.apply(command)
    assert (game.streak, game.score) == (after, points)


@pytest.mark.parametrize("way", ["cw", "ccw"])
@pytest.mark.parametrize(("streak", "bonus"), [(1, 1), (14, 1), (15, 5), (25, 5)])
def test_a_turn_with_two_merges_keeps_the_streak_and_pays_more_on_a_long_one(way, streak, bonus):
    game = arranged(TWO_MERGES, streak)
    assert (game.streak_after(way), game.bonus_for(way)) == (streak, bonus)
    game.apply(way)
    assert (game.streak, game.score) == (streak, (3 + 9) * streak * bonus)


@pytest.mark.parametrize(("command", "after"), [("skip", 3), ("cw", 1), ("ccw", 1), ("tap 0 0", 2)])
def test_rules_1_foretell_their_streak_too(command, after):
    game = arranged(("r3",), 2, version=1)
    assert (game.streak_after(command), game.bonus_for(command)) == (after, 1)
    game.apply(command)
    assert game.streak == after


def test_the_clock_locks_and_skips_as_the_player_would():
    game = arranged(("rs rs",), 4, PIECE)
    game.advance(60_000, stop_at_lock=True)
    game.advance(game.timer)
    assert (game.phase, game.streak, game.score) == ("hover", 5, 15)


@pytest.mark.parametrize(("version", "per_charge"), [(1, 10), (2, 40)])
def test_a_clean_boom_pays_by_its_charge_and_restores_with_it(version, per_charge):
    game = arranged(("r3 .. r3 .. r4",), version=version)
    game.apply("cw")
    assert (game.board, game.score) == ({}, 3 * 27 + 10 * per_charge)
    twin = Setup("tumble", 0, 9, rules_version=version).restore(json.loads(json.dumps(game.snapshot())))
    assert twin.cascade.steps == game.cascade.steps


def test_a_saved_streak_must_fit_the_rules():
    setup = latest("tumble", 0)
    assert setup.restore(setup.start().snapshot() | {"streak": 25}).streak == 25
    with pytest.raises(BadInput):
        setup.restore(setup.start().snapshot() | {"streak": 26})


def test_level_1_deals_four_squares_to_a_circle_and_never_three_alike():
    pieces = dealt(1)
    shapes = Counter(brick[1] for piece in pieces for brick in piece)
    assert shapes.keys() == {"s", "c"}
    assert shapes["s"] / shapes.total() == pytest.approx(0.8, abs=0.015)
    assert max(max(Counter(piece).values()) for piece in pieces) == 2


@pytest.mark.parametrize(
    ("level", "bombs", "rubble"), [(2, 0.02, 0), (7, 0.1, 0), (10, 0.1, 0.3), (22, 0.1, 1.5), (60, 0.1, 3.9)]
)
def test_bombs_level_off_and_rubble_does_not(level, bombs, rubble):
    bricks = [brick for piece in dealt(level) for brick in piece]
    assert sum(charge(brick) > 0 for brick in bricks) / 3000 == pytest.approx(bombs, rel=0.25)
    assert bricks.count(RUBBLE) / 3000 == pytest.approx(rubble, rel=0.1)


def test_the_pieces_depend_on_the_seed_alone():
    games = [Sitting(model, Setup("tumble", 3, 11)).play(125).game for model in (GOOD, CASUAL)]
    assert games[0].board != games[1].board
    assert (games[0].pieces, games[0].upcoming) == (125, games[1].upcoming)


@pytest.mark.parametrize("size", SIZES)
def test_the_opening_pile_is_low_at_rest_varied_and_holds_a_bomb(size):
    piles = [latest("tumble", seed, size).start().board for seed in range(50)]
    for pile in piles:
        assert not clusters(pile) and not fallen(pile)[1]
        assert all(x < size and y < 2 for x, y in pile)
        assert sum(charge(brick) > 0 for brick in pile.values()) == 1
    assert len({tuple(to_rows(pile, size)) for pile in piles}) > 40


def test_a_start_position_replaces_the_opening_pile():
    assert arranged(()).board == {}


@pytest.mark.parametrize("seed", range(5))
def test_a_newcomer_sets_off_a_chain_and_a_bomb_in_the_first_minute(seed):
    sitting = Sitting(NEWCOMER, Setup("tumble", seed, 10)).play(15)
    assert max(sitting.first_chain_ms, sitting.first_bomb_ms) < 60_000


def test_the_habit_that_beat_rules_1_now_loses():
    assert not Sitting(RIGHT_WALL, Setup("tumble", 1, 10, 1)).play(400).game.over
    assert all(Sitting(RIGHT_WALL, Setup("tumble", seed, 10)).play(400).game.over for seed in range(3))
