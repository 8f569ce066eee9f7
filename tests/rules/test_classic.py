import pytest

from game.rules.classic import Classic
from game.rules.pieces import Piece
from game.rules.setup import Setup
from tests.rules.playing import position

LEFT_WALL = ["cw", *["left"] * 5, "drop"]


def play(queue, moves=(), board=(), **more):
    return position("classic", board, moves, queue=queue, **more)


def height(result):
    return min(y for _, y in result["piece"])


def well_with(blocks):
    return ["".join("#" if (x, y) in blocks else "." for x in range(10)) for y in range(20)]


@pytest.mark.parametrize(
    ("kind", "row_21", "row_20"),
    [
        ("I", "", "3456"),
        ("O", "45", "45"),
        ("T", "4", "345"),
        ("S", "45", "34"),
        ("Z", "34", "45"),
        ("J", "3", "345"),
        ("L", "5", "345"),
    ],
)
def test_spawn_cells(kind, row_21, row_20):
    assert set(play(kind)["piece"]) == {(int(x), 21) for x in row_21} | {(int(x), 20) for x in row_20}


def test_pieces_come_in_bags_of_seven_with_five_shown():
    game, dealt = Classic(5), ""
    for _ in range(700):
        dealt += game.piece.kind
        assert len(game.upcoming) == 5
        game.apply("drop")
        game.well.clear()
    assert all(set(dealt[at : at + 7]) == set("IOTSZJL") for at in range(0, 700, 7))
    assert max(map(len, dealt.split("I"))) <= 12


KICKS = """
JLSTZ 0>R,2>R -1,0 -1,+1 0,-2 -1,-2
JLSTZ R>0,R>2 +1,0 +1,-1 0,+2 +1,+2
JLSTZ 0>L,2>L +1,0 +1,+1 0,-2 +1,-2
JLSTZ L>0,L>2 -1,0 -1,-1 0,+2 -1,+2
I 0>R,L>2 -2,0 +1,0 -2,-1 +1,+2
I R>0,2>L +2,0 -1,0 +2,+1 -1,-2
I R>2,0>L -1,0 +2,0 -1,+2 +2,-1
I 2>R,L>0 +1,0 -2,0 +1,-2 -2,+1
"""


@pytest.mark.parametrize("row", KICKS.strip().splitlines())
def test_a_turn_tries_five_places_in_order_and_then_gives_up(row):
    kinds, turns, *offsets = row.split()
    for kind in kinds:
        for turn in turns.split(","):
            start, end = "0R2L".index(turn[0]), "0R2L".index(turn[2])
            game, tried = Classic(0), []
            game.piece = Piece(kind, start, 3, 10)
            game.fits = tried.append
            assert not game.apply("cw" if (end - start) % 4 == 1 else "ccw")
            assert game.piece == Piece(kind, start, 3, 10)
            places = [tuple(map(int, offset.split(","))) for offset in ("0,0", *offsets)]
            assert tried == [Piece(kind, end, 3 + dx, 10 + dy) for dx, dy in places]


def test_a_late_kick_has_the_right_sign():
    game = Classic(0, well=well_with({(5, 8), (3, 11), (6, 8)}), queue="I")
    game.piece = game.piece.moved(0, -10)
    game.apply("cw")
    assert game.piece_cells() == ((3, 7), (3, 8), (3, 9), (3, 10))


def test_kicks_are_not_upside_down():
    assert play("T", [*["down"] * 20, "cw"])["piece"] == ((3, 0), (3, 1), (3, 2), (4, 1))


@pytest.mark.parametrize("level", range(1, 15))
def test_gravity_keeps_its_remainder_on_a_50_ms_timer(level):
    interval = max(80, 800 - 70 * (level - 1))
    game = Classic(0, lines=10 * (level - 1), queue="O")
    for now in range(1, 15 * interval, 7):
        game.advance(now - game.time)
        assert game.piece_cells()[0][1] == 20 - now // 50 * 50 // interval


@pytest.mark.parametrize("move", ["drop", "hold"])
def test_a_new_piece_does_not_restart_gravity(move):
    assert height(play("OO", ["wait 750", move, "wait 49"])) == 20
    assert height(play("OO", ["wait 750", move, "wait 50"])) == 19


@pytest.mark.parametrize(
    ("moves", "locks_after"),
    [
        ([], 500),
        (["wait 400", "left"], 500),
        (["wait 400", "cw"], 500),
        (["wait 400", "down"], 100),
        ([*["left"] * 4, "wait 400", "left"], 100),
        (["wait 499", "left", "wait 499", "right"] * 50, 500),
    ],
)
def test_only_a_move_that_succeeds_restarts_the_lock_clock(moves, locks_after):
    landed = [*["down"] * 20, *moves]
    assert play("O", [*landed, f"wait {locks_after - 1}"])["board"] == []
    assert len(play("O", [*landed, f"wait {locks_after}"])["board"]) == 2


def test_gravity_goes_before_a_lock_in_the_same_millisecond():
    result = play("OO", ["wait 300", *["down"] * 20, "wait 500"])
    assert (len(result["board"]), height(result)) == (2, 20)


def test_hold_works_once_for_each_piece():
    game = Classic(0, queue="TSZ", hold="I")
    assert game.apply("hold")
    assert not game.apply("hold")
    assert (game.piece.kind, game.hold, game.upcoming[:2]) == ("I", "T", "SZ")
    back = play("TIS", ["cw", "left", "down", "hold", "drop", "hold"])
    assert (back["hold"], back["piece"]) == ("S", play("T")["piece"])


@pytest.mark.parametrize(("rows", "points"), [(1, 100), (2, 300), (3, 500), (4, 800)])
@pytest.mark.parametrize(("lines", "level"), [(0, 1), (9, 1), (20, 3)])
def test_a_clear_scores_by_the_level_before_it(rows, points, lines, level):
    result = play("I", LEFT_WALL, [".#########"] * rows, lines=lines)
    assert result["score"] == points * level + 2 * 18
    assert result["board"] == ["#........."] * (4 - rows)
    assert (result["lines"], result["level"]) == (lines + rows, 1 + (lines + rows) // 10)


def test_full_rows_need_not_touch():
    result = play("I", LEFT_WALL, [".#########", ".####.####", ".#########"])
    assert (result["board"], result["score"]) == (["#.........", "#####.####"], 336)


def test_drop_points_are_not_multiplied():
    assert play("O", ["down"] * 5 + ["drop"], lines=50)["score"] == 5 + 2 * 15


def test_commands_in_one_moment_keep_their_order():
    result = play("OO", ["drop", "left"])
    assert (result["board"], result["piece"][0]) == (["....##...."] * 2, (3, 20))


@pytest.mark.parametrize(
    ("row", "shifts", "cause"), [("....#.....", 0, "blocked"), ("#.........", 4, "overflow")]
)
def test_the_two_endings(row, shifts, cause):
    game = Classic(0, well=[row] * 20, queue="OO")
    for move in ["left"] * shifts + ["drop"]:
        game.apply(move)
    assert (game.cause, len(game.well), game.apply("left")) == (cause, 22, False)


def test_rows_clear_before_the_end_is_judged():
    assert not play("O", ["drop"], ["####..####"] + ["....#....."] * 19)["over"]


def test_sprint_ends_at_forty_rows_and_its_result_is_the_time():
    setup = Setup.checked("sprint", 0)
    game = setup.start()
    game.lines, game.well, game.piece = 39, ["###....###"], Classic(0, queue="I").piece
    game.advance(123)
    assert setup.result(game) is None
    game.apply("drop")
    assert (game.cause, setup.result(game), setup.beats(123, 124)) == ("rows", 123, True)


def test_ultra_ends_after_two_minutes():
    game = Setup.checked("ultra", 0).start()
    while game.time < 119_999:
        game.advance(119_999 - game.time, stop_at_lock=True)
        game.well.clear()
    assert not game.over
    game.advance(5000)
    assert (game.cause, game.time) == ("time", 120_000)


def test_the_level_is_the_higher_of_the_starting_and_the_earned_one():
    assert [Classic(0, start_level=5, lines=lines).level for lines in (0, 49, 50)] == [5, 5, 6]
