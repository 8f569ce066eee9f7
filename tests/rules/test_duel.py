"""The duel's rules, as docs/rules.md has them."""

import pytest

from game.coach.arena.bits import from_board
from game.coach.arena.duelling import DuelForecast
from game.errors import BadInput
from game.rules.bricks import ICE, fallen, from_rows, turned
from game.rules.duel import MOST_LANDING, PACE_MS, RELAX, WAIT_MS, DuelSide, ice_for
from game.rules.fields import Fields, parse_json, to_json
from game.rules.loop import Loop
from game.rules.playback import final_state
from game.rules.position import StartPosition
from game.rules.setup import latest
from game.rules.tumble_2 import Tumble2
from game.sharing import read_replay, to_fragment
from tests.duels import played, seat
from tools.tumble_models import GOOD, RIGHT_WALL

THREE_WAVES = ("rs rs", "rc rc", "rt rt")
ON_TOP = ".. rs .. .. ## ## ##"
"""Its red square sets them off."""


def side_with(rows, piece=ON_TOP, streak=4):
    side = DuelSide(7)
    side.arrange(StartPosition(rows))
    side.piece, side.streak = from_rows([piece], side.size, side.size), streak
    return side


def ice_on(side):
    return [*side.board.values()].count(ICE)


def test_a_deep_cascade_sends_far_more_than_as_many_shallow_ones():
    assert [ice_for(waves, [], 0, 5) for waves in range(1, 8)] == [0, 1, 4, 9, 17, 29, 41]
    assert [ice_for(1, [charge], 0, 5) for charge in (3, 5, 6, 8, 9, 11)] == [1, 1, 2, 2, 9, 11]
    assert [ice_for(3, [], 2, streak) for streak in (1, 5, 25)] == [3, 6, 22]


def test_an_attack_leaves_once_its_cascade_has_settled_and_nothing_moves_until_then():
    side = side_with(THREE_WAVES)
    side.apply("drop")
    timer, settling = side.timer, side.settling_ms
    side.advance(settling - 1)
    assert (side.cascade.waves, side.sent, side.apply("skip"), side.timer) == (3, 0, False, timer)
    side.advance(1)
    assert (side.sent, side.apply("skip")) == (4, True)


@pytest.mark.parametrize(("incoming", "sent", "landed"), [(3, 1, 0), (4, 0, 0), (9, 0, 5)])
def test_an_answer_cancels_first(incoming, sent, landed):
    side = side_with(THREE_WAVES)
    side.receive(incoming, -WAIT_MS)
    side.apply("drop")
    side.advance(side.settling_ms)
    assert (side.sent, ice_on(side), side.threats()) == (sent, landed, [])


def test_an_attack_that_comes_during_a_cascade_is_cancelled_too():
    side = side_with(THREE_WAVES)
    side.apply("drop")
    side.receive(3, 0)
    side.advance(side.settling_ms)
    assert (side.sent, side.cancelled) == (1, 3)


@pytest.mark.parametrize(("waited", "landed"), [(WAIT_MS - 1, 0), (WAIT_MS, MOST_LANDING)])
def test_ice_waits_and_then_lands_evenly_after_a_drop(waited, landed):
    side = side_with((), "rs")
    side.receive(45, 0)
    side.advance(waited)
    side.apply("drop")
    columns = [x for (x, _), brick in side.board.items() if brick == ICE]
    assert (side.threats(), {columns.count(x) for x in range(10)}) == ([45 - landed], {landed // 10})


def test_ice_never_lands_in_the_band():
    side = side_with((" ".join(["**"] * 9),) * 10, ".. " * 9 + "rs")
    side.receive(30, -WAIT_MS)
    side.apply("drop")
    assert (len(side.board), side.threats(), side.over) == (100, [21], False)


def test_a_merge_melts_the_ice_that_touches_it_and_sends_it_back_but_leaves_rubble():
    side = side_with(("** .. .. ** **", "rs rs .. ## **"), ".. .. rs")
    side.apply("drop")
    side.advance(side.settling_ms)
    assert (side.board_rows(), side.sent) == ([".. .. .. .. **" + " .." * 5, "rc .. .. ## **" + " .." * 5], 2)


def test_ice_turns_and_is_blasted_and_never_merges():
    side = side_with(("** ** **", "** r3 ** **"), ".. .. .. .. .. rs")
    assert side.apply("tap 1 0") and ice_on(side) == 1
    side.stop_clock()
    side.apply("drop")
    before = side.board
    side.apply("cw")
    assert side.board == fallen(turned(before, 10, "cw"))[0]


def test_only_a_duel_has_ice():
    with pytest.raises(BadInput):
        Tumble2(7).arrange(StartPosition(("**",)))


def test_attacks_grow_after_a_minute_and_a_half():
    side, found = side_with(THREE_WAVES), []
    for side.time in (89_999, 90_000, 104_999, 105_000, 135_000):
        found.append(side.percent)
    side.apply("drop")
    assert (found, side.held) == ([100, 125, 125, 150, 200], 8)


def test_no_speed_gets_far_ahead_of_the_pace():
    duel = latest("duel", 3).start()
    seat(Loop(duel), (RIGHT_WALL._replace(think_ms=0), 1), 3).advance(20 * PACE_MS)
    assert 20 <= duel.pieces <= 23


def test_a_cascade_costs_only_its_own_side_time():
    duel = latest("duel", 7).start()
    duel.player.board = from_rows(THREE_WAVES, 10)
    duel.player.piece = from_rows([ON_TOP], 10, 10)
    duel.apply("drop")
    timers = duel.player.timer, duel.rival.timer
    duel.advance(500)
    assert (duel.player.timer, duel.rival.timer, duel.apply("rival-down")) == (
        timers[0],
        timers[1] - 500,
        True,
    )


def test_without_a_clock_the_sides_drop_in_turn():
    duel = latest("duel", 7).start()
    moves = (
        RELAX,
        RELAX,
        "rival-drop",
        "drop",
        "skip",
        "drop",
        "rival-drop",
        "rival-skip",
        "rival-drop",
        "drop",
    )
    assert [int(duel.apply(move)) for move in moves] == [1, 0, 0, 1, 1, 0, 1, 1, 0, 1]
    assert not duel.player.apply(RELAX)


def test_a_duel_plays_alike_at_any_frame_rate_and_from_its_link():
    run, other = played(5, 2, GOOD, 70_000), played(5, 2, GOOD, 70_000, frame_ms=33)
    again = read_replay("#" + to_fragment(run.record))
    assert any(command.startswith("rival-tap") for _, command in again.moves())
    assert run.record.text() == other.record.text()
    assert final_state(again).snapshot() == run.game.snapshot()


def test_every_state_is_restored_whole_and_the_search_foresees_every_certain_cascade():
    setup = latest("duel", 5)
    duel = setup.start()
    loop, seen, with_ice = seat(Loop(duel), (2, 4), 5), None, 0
    while not duel.over and loop.step(1000):
        if (cascade := duel.player.cascade) is seen:
            continue
        seen, twin = cascade, setup.restore(parse_json(to_json(duel.snapshot()), "").data)
        assert (twin.snapshot(), twin.cascade.steps) == (duel.snapshot(), cascade.steps)
        landed = {cell for event in duel.take_events() if event.name == "garbage" for cell in event.cells}
        if (
            cascade.trigger == "lock"
            and (forecast := DuelForecast(from_board(fallen(cascade.start)[0]))).certain
        ):
            with_ice += ICE in cascade.start.values()
            assert forecast.board == from_board(
                {at: b for at, b in cascade.board.items() if at not in landed}
            )
    assert with_ice > 10


@pytest.mark.parametrize("change", [{"settling": 10**6}, {"lasts": 1, "settling": 1}, {"relaxed": 1}])
def test_a_state_that_play_cannot_leave_is_refused(change):
    side = DuelSide(7)
    side.apply("drop")
    assert side.settling_ms
    with pytest.raises(BadInput):
        DuelSide(7).restore(Fields(side.snapshot() | change, "a state"))
