"""Attacks in flight, handicaps and ties, as a replay has them."""

import pytest

from game.errors import BadInput
from game.rules.fields import Fields
from game.rules.live import FLIGHT_MS
from game.rules.setup import Setup, latest
from game.rules.twists import Twists


def live(mode="versus", seat=1, **handicaps):
    return latest(mode, 7)._replace(twists=Twists(live=seat, **handicaps))


def attack(game, number, size):
    game.sides[number].sent += size
    game.advance(1)


@pytest.mark.parametrize("mode", ["versus", "duel"])
def test_an_attack_lands_after_its_flight_even_across_a_snapshot(mode):
    game = live(mode).start()
    attack(game, 1, 4)
    game = live(mode).restore(game.snapshot())
    game.advance(FLIGHT_MS - 1)
    assert game.player.threats() == []
    game.advance(1)
    assert (game.player.threats(), game.rival.threats(), game.flying) == ([4], [], [])


@pytest.mark.parametrize(
    ("answer", "threats"), [(1, [[3, 2], []]), (5, [[1], []]), (6, [[], []]), (9, [[], [3]])]
)
def test_attacks_that_cross_cancel_oldest_first(answer, threats):
    game = live().start()
    attack(game, 1, 4)
    attack(game, 1, 2)
    game.advance(FLIGHT_MS - 100)
    attack(game, 0, answer)
    game.advance(FLIGHT_MS)
    assert [side.threats() for side in game.sides] == threats


def test_a_handicap_weakens_only_its_takers_attacks_and_rounds_nothing_away():
    game = live(rival_handicap=3).start()
    for _ in range(9):
        attack(game, 1, 1)
    game.advance(FLIGHT_MS)
    attack(game, 0, 3)
    game.advance(FLIGHT_MS)
    assert [side.threats() for side in game.sides] == [[1, 1], [3]]


@pytest.mark.parametrize("mode", ["versus", "duel"])
def test_when_both_top_out_in_the_same_millisecond_the_seats_agree_on_one_winner(mode):
    games = [live(mode, seat).start() for seat in (1, 2)]
    for game in games:
        game.advance(3_600_000)
        assert game.player.board_rows() == game.rival.board_rows()
    assert [game.cause == "won" for game in games] == [False, True]
    assert games[0].time == games[1].time


def test_only_a_match_can_be_live():
    assert Setup.read(Fields(live("duel", 2, handicap=1).fields(), "")) == live("duel", 2, handicap=1)
    for setup in (live("classic"), live(seat=3), live(handicap=4), live(seat=0, handicap=1), live(mirror=2)):
        with pytest.raises(BadInput):
            Setup.read(Fields(setup.fields(), ""))
