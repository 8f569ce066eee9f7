"""Each twist's rule, and that any twisted game saves, replays and travels like another."""

import pytest

from game.coach.advice import finish
from game.errors import BadInput, UnknownRules
from game.modes import family_of
from game.rules.bricks import RUBBLE, charge
from game.rules.fields import Fields
from game.rules.playback import final_state
from game.rules.position import STAGE_MEASURES, Goal, StartPosition
from game.rules.rng import Rng
from game.rules.setup import Setup, latest
from game.rules.twists import Twists
from game.run import Run
from game.sharing import read_replay, to_fragment
from tests.staging import careless, coached

FAR = Goal("score", 10**9, 500)
MODES = ("classic", "tumble", "versus")


def twisted(mode, goal=FAR, board=(), queue=(), seed=3, **twists):
    position = StartPosition(tuple(board), tuple(queue)) if board or queue else None
    goal = None if mode == "versus" else goal
    return Run(latest(mode, seed)._replace(position=position, goal=goal, twists=Twists(**twists)))


def do(run, commands):
    return [run.apply(command) for command in commands.split()]


def test_a_goal_ends_the_game_and_its_result_is_the_pieces():
    run = twisted("classic", Goal("rows", 2, 5), ["####..####"] * 2, "IO")
    do(run, "left left left drop")
    assert (run.game.over, run.result) == (False, None)
    do(run, "drop")
    assert (run.game.cause, run.game.reached, run.result) == ("goal", 2, 2)
    assert run.setup.beats(2, 3) and not run.setup.beats(3, 2)


def test_the_last_piece_can_reach_the_goal_and_otherwise_ends_the_game():
    for commands, cause in (("drop", "goal"), ("left drop", "pieces")):
        run = twisted("classic", Goal("rows", 1, 1), ["####..####"], "O")
        do(run, commands)
        assert run.game.cause == cause


def test_tumbles_last_piece_has_its_rotate_step():
    run = twisted("tumble", Goal("explosions", 1, 1), ["r3"])
    do(run, "drop")
    assert not run.game.over
    other = run.setup.restore(run.game.snapshot())
    assert run.apply("tap 0 0") and other.apply("skip")
    assert (run.game.cause, run.result, other.cause) == ("goal", 1, "pieces")


def test_sums_count_each_cascade_once():
    run = twisted("tumble", Goal("blasted", 9, 9), ["## .. .. .. .. .. .. ##", "r3 ## .. .. .. .. .. b3"])
    run.apply("tap 0 0")
    do(run, "left right")
    assert run.game.reached == 2
    run.apply("tap 7 0")
    assert run.game.reached == 3


def test_a_narrow_well_stops_pieces_and_clears_its_shorter_rows():
    run = twisted("classic", queue="OOI", narrow=3)
    assert do(run, "left left") == [True, False]
    do(run, "drop right drop")
    assert (run.game.lines, run.game.well) == (2, [])


def test_gems_lie_in_every_other_row_and_count_when_theirs_is_cleared():
    run = twisted("classic", Goal("gems", 3, 200), gems=3)
    assert [row.count("*") for row in run.game.well] == [1, 0, 1, 0, 1]
    assert (coached(run, 200).game.cause, "*" in "".join(run.game.well)) == ("goal", False)


@pytest.mark.parametrize("mode", ["classic", "versus"])
def test_the_floor_rises_and_the_stack_flips_on_time(mode):
    run = twisted(mode, queue="OO", rising=2)
    heights = [do(run, "drop") and len(run.game.player.well) for _ in range(2)]
    assert (heights, run.game.player.well[0].count(".")) == ([2, 5], 1)
    run = twisted(mode, queue="OO", mirror=2)
    do(run, "left left left left drop drop")
    assert run.game.board_rows() == ["....##..##"] * 2


def test_only_the_rivals_floor_rises():
    run = twisted("versus", rival_rising=1)
    do(run, "drop rival-drop")
    assert ["#" in side.well[0] for side in run.game.sides] == [False, True]


def test_no_hold_and_a_smaller_bag():
    run, seen = twisted("classic", no_hold=1, bag="SZ"), set()
    for _ in range(6):
        assert not run.apply("hold")
        seen |= {run.game.piece.kind, *run.game.upcoming}
        run.apply("drop")
    assert seen == {"S", "Z"}


def test_two_colours():
    run = twisted("tumble", two_colours=1)
    for pieces in range(12):
        game = careless(run, pieces).game
        assert not any(brick[0] == "b" for brick in (game.board | game.piece).values())


def test_an_arena_that_cannot_turn_has_no_rotate_step():
    run = twisted("tumble", no_turn=1)
    assert (do(run, "drop cw"), run.game.phase) == ([True, False], "hover")


def test_a_forced_turn_cannot_be_skipped_and_the_clock_makes_it():
    run = twisted("tumble", forced_turn=2)
    assert do(run, "drop skip drop skip") == [True, True, True, False]
    run.advance(run.game.timer)
    assert (run.game.cascade.trigger, run.game.phase) == ("cw", "hover")


def test_walls_and_hail_are_rubble():
    assert {cell[0] for cell, brick in twisted("tumble", walls=5).game.board.items() if brick == RUBBLE} == {
        2,
        7,
    }
    run = twisted("tumble", hail=2)
    assert [list(careless(run, n).game.board.values()).count(RUBBLE) for n in (1, 2)] == [0, 3]


@pytest.mark.parametrize(("twist", "tappable"), [("bombs", True), ("grow", False)])
def test_pieces_bring_bombs(twist, tappable):
    run = twisted("tumble", **{twist: 2})
    assert [any(map(charge, piece.values())) for piece in (run.game.piece, run.game.upcoming)] == [
        False,
        True,
    ]
    x, y = next(cell for cell, brick in run.game.board.items() if charge(brick))
    assert run.apply(f"tap {x} {y}") == tappable


def any_twisted(seed):
    rng = Rng(seed)
    setup = latest(MODES[seed % 3], seed)
    values = {name: 1 + rng.below(3) for name in rng.shuffled(setup.rules.twists)[:3]}
    goal = Goal(STAGE_MEASURES[rng.below(len(STAGE_MEASURES))], 1 + rng.below(6), 5 + rng.below(20))
    return twisted(setup.mode, goal, seed=seed, **values | ({"bag": "ISZ"} if "bag" in values else {}))


@pytest.mark.parametrize("seed", range(45))
def test_any_twists_resume_replay_and_travel(seed):
    run, rng = any_twisted(seed), Rng(seed)
    commands = [*run.setup.rules.commands, "drop", "drop", "tap 2 1", "tap 4 0"]
    while not run.game.over and len(run.record) < 150:
        run.apply(commands[rng.below(len(commands))])
        run.advance(rng.below(6) ** 5)
        state = run.game.snapshot()
        run.game = run.setup.restore(state)
        assert run.game.snapshot() == state
    record = read_replay(to_fragment(run.record))
    assert (record.setup, final_state(record).snapshot()) == (run.setup, run.game.snapshot())


@pytest.mark.parametrize("seed", range(18))
def test_the_coach_advises_only_what_the_twists_allow(seed):
    run = any_twisted(seed)
    coach = family_of(run.setup).coach()
    while not run.game.over and run.game.pieces < 6:
        advice = finish(coach.advise(run.game))
        assert advice.commands and all(map(run.apply, advice.commands))
        locks = [event.cells for event in run.game.take_events() if event.name == "lock"]
        assert locks in ([], [advice.cells])


def test_a_review_does_not_blame_the_move_that_reached_the_goal():
    goals = Goal("score", 100, 9), Goal("score", 5000, 9)
    runs = [twisted("classic", goal, ["#########."] * 4, "LIOOOO", no_hold=1) for goal in goals]
    for run in runs:
        do(run, "ccw right right right right right drop")
    first, second = (finish(family_of(run.setup).coach().review(run.record)) for run in runs)
    assert (runs[0].game.cause, first.mistakes, len(second.mistakes)) == ("goal", [], 1)


@pytest.mark.parametrize(
    ("mode", "extra", "error"),
    [
        ("classic", {"twists": {"wobble": 1}}, UnknownRules),
        ("classic", {"twists": {"hail": 1}}, UnknownRules),
        ("sprint", {"twists": {"rising": 1}}, UnknownRules),
        ("versus", {"goal": {"measure": "rows", "at_least": 1, "pieces": 5}}, UnknownRules),
        ("classic", {"twists": {"narrow": 4}}, BadInput),
        ("classic", {"twists": {"bag": ""}}, BadInput),
        ("classic", {"twists": {"narrow": 1}, "position": StartPosition((".#########",)).fields()}, BadInput),
        (
            "classic",
            {"twists": {"gems": 8}, "position": StartPosition(("#.........",) * 9).fields()},
            BadInput,
        ),
    ],
)
def test_twists_that_cannot_be_played_are_refused(mode, extra, error):
    with pytest.raises(error):
        Setup.read(Fields(latest(mode, 1).fields() | extra, "a setup"))
