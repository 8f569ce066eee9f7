from collections import Counter

import pytest

from game.rules.bricks import from_rows, turned
from game.rules.cascade import Cascade, Explosion
from game.rules.dealer import Dealer
from game.rules.rng import Rng
from game.rules.tumble import Tumble, countdown_ms, hover_ms, step_ms
from tests.rules.playing import position


def lowest(game):
    return min(y for _, y in game.piece)


def swept(power, targets, rng):
    """The bricks that a lone red bomb sweeps from far away."""
    apart = [(x, y) for x in range(0, 11, 2) for y in range(0, 11, 2)]
    board = dict(zip(apart, [f"r{power}", *targets], strict=False))
    step = Cascade(board, 11, "tap 0 0", rng).steps[0]
    assert isinstance(step, Explosion)
    return [board[cell] for cell in step.swept]


@pytest.mark.parametrize(
    ("power", "of_3_10_25"),
    {
        3: [0, 1, 1],
        4: [1, 3, 3],
        5: [2, 5, 5],
        6: [2, 7, 7],
        7: [2, 7, 9],
        8: [2, 7, 11],
        9: [2, 8, 20],
        10: [3, 9, 23],
        11: [3, 10, 25],
        24: [3, 10, 25],
    }.items(),
)
def test_sweep_sizes(power, of_3_10_25):
    others = ["gs", "r3", "##"]
    assert [len(swept(power, ["rs"] * n + others, Rng(n))) for n in (3, 10, 25)] == of_3_10_25


def test_sweeps_favour_low_shapes_25_to_5_to_1():
    rng = Rng(1)
    counts = Counter(swept(3, ["rs", "rc", "rt"] * 2, rng)[0] for _ in range(9300))
    assert [counts[brick] for brick in ("rs", "rc", "rt")] == pytest.approx([7500, 1500, 300], 0.05, 50)


@pytest.mark.parametrize(
    ("level", "shapes", "bombs", "copies"),
    [
        (1, (80, 20, 0), 0, 4),
        (2, (75, 25, 0), 0, 4),
        (3, (72, 25, 3), 0, 4),
        (4, (68, 27, 5), 0, 2),
        (5, (65, 28, 7), 0, 2),
        (6, (62, 29, 9), 2, 2),
        (7, (59, 30, 11), 4, 2),
        (8, (56, 31, 13), 6, 2),
        (9, (53, 33, 14), 8, 2),
        (10, (50, 35, 15), 10, 1),
        (30, (50, 35, 15), 10, 1),
    ],
)
def test_deal_frequencies(level, shapes, bombs, copies):
    dealer = Dealer(Rng(level))
    pieces = [list(dealer.deal(level).values()) for _ in range(5000)]
    ranks = Counter(brick[1] for piece in pieces for brick in piece)
    plain = sum(ranks[shape] for shape in "sct")
    assert [100 * ranks[shape] / plain for shape in "sct"] == pytest.approx(shapes, abs=1)
    assert (20_000 - plain) / 50 == pytest.approx(bombs, abs=1.2)
    if bombs == 10:
        assert [ranks[power] / (20_000 - plain) for power in "345"] == pytest.approx(
            [0.6, 0.3, 0.1], abs=0.06
        )
    for piece in pieces:
        alike = len({brick[1] for brick in piece}) == 1
        assert max(Counter(piece).values()) <= max(copies, 2 if alike else 1)


def test_timings_by_level():
    assert [hover_ms(level) for level in (1, 2, 24, 25, 99)] == [3000, 2900, 700, 600, 600]
    assert [step_ms(level) for level in (1, 2, 3, 10, 35, 999)] == [700, 630, 567, 271, 20, 20]
    assert [countdown_ms(level) for level in (1, 9, 10, 19, 20)] == [4000, 4000, 3000, 3000, 2000]


def test_a_turn_left_to_the_clock():
    game = Tumble(1, 9)
    assert not game.apply("cw")
    for wait, phase, row in [(2999, "hover", 9), (1, "fall", 8), (699, "fall", 8), (1, "fall", 7)]:
        game.advance(wait)
        assert (game.phase, lowest(game)) == (phase, row)
    for wait, phase in [(8 * 700 - 1, "fall"), (1, "rotate"), (3999, "rotate"), (1, "hover")]:
        game.advance(wait)
        assert game.phase == phase
    assert (game.pieces, game.streak) == (1, 2)


def test_a_soft_drop_ends_the_hover_and_scores_nothing():
    game = Tumble(1)
    game.apply("down")
    assert (game.phase, lowest(game), game.score) == ("fall", 9, 0)


def test_pieces_appear_in_every_column_where_they_fit():
    assert {x for seed in range(100) for x, _ in Tumble(seed, 9).piece} == set(range(9))


def test_the_streak_rises_to_three_and_a_turn_resets_it_and_levels_last_15_pieces():
    game, streaks, levels = Tumble(1), [], []
    for answer in ["skip", "skip", "skip", "cw"] * 4:
        game.apply("drop")
        game.board = {}
        game.apply(answer)
        streaks.append(game.streak)
        levels.append(game.level)
    assert (streaks[:5], levels) == ([2, 3, 3, 1, 2], [1] * 14 + [2] * 2)


def test_a_tap_is_wave_one_and_is_multiplied_and_leaves_the_piece_alone():
    game = Tumble(1)
    game.pieces, game.streak = 15, 3
    game.board = from_rows(["gs", "bc", "r3 .. .. bs"], 10) | {(5, 0): "gs", (6, 0): "gs", (7, 0): "gs"}
    before = (game.piece, game.timer)
    assert not game.apply("tap 3 0")
    assert game.apply("tap 0 0")
    assert game.score == ((2 + 3) * 1 + 3 * 2) * 2 * 3
    assert (game.piece, game.timer) == before


def test_nine_triangles_go_off_cleanly():
    result = position("tumble", [], ["place " + "gt " * 9], size=9)
    assert (result["board"], result["score"]) == ([], 9 * 9 + 10 * 9)


def test_turns_map_cells():
    assert turned({(1, 2): "##"}, 9, "cw") == {(2, 7): "##"}
    assert turned({(1, 2): "##"}, 9, "ccw") == {(6, 1): "##"}


def test_anything_left_in_the_band_ends_the_game_and_later_moves_are_ignored():
    result = position("tumble", ["##"] * 9, ["place r3", "tap 0 9", "cw"], size=9)
    assert (result["over"], len(result["board"]), result["score"]) == (True, 10, 0)
