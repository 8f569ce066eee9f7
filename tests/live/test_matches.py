"""Two headless devices: what they agree on, and what they live through."""

import json

import pytest

from game.live.friends import Friends
from game.live.servers import Invitation, ice_server, is_relay
from game.rules.playback import final_state
from tests.devices import Device, bring, export, replay
from tests.live.network import Network
from tests.live.players import FRAME_MS, Pair, Player


def idle_pair(**options):
    pair = Pair(**options)
    for player in pair.players:
        player.plays = False
    return pair.begin()


def drop(player, count=1):
    for _ in range(count):
        player.series.round.loop.apply("drop")


def lose_a_round(pair, loser):
    drop(loser, 40)
    return pair.until("table")


def lose_a_match(pair, loser):
    for _ in range(3):
        lose_a_round(pair.begin(), loser)


@pytest.mark.parametrize(("game", "seed"), [("versus", 1), ("duel", 2), ("duel", 3)])
def test_both_devices_and_their_replays_agree_through_delay_and_dropouts(game, seed):
    pair = Pair(seed, game, jitter_ms=80)
    assert pair.play_match(mishap_every_ms=10_000)
    assert pair.disagreements() == []
    assert any(any(player.landed.values()) for player in pair.players)


def test_a_board_loses_no_time_to_a_slow_network_or_a_second_of_silence():
    pair = idle_pair(jitter_ms=80)
    host, ahead = pair.host, pair.host.series.round.ahead
    lead = host.clock() - ahead.time
    for frame in range(100):
        pair.guest.live.online = not 40 <= frame < 40 + 1000 // FRAME_MS
        pair.wait(FRAME_MS)
        assert host.status == "playing" and host.clock() - ahead.time <= lead
        assert host.series.round.loop.apply(("left", "right")[frame % 2])


def test_a_clock_that_has_fallen_behind_catches_up():
    pair = idle_pair()
    pair.guest.frozen_until = pair.guest.elapsed + 1000
    pair.wait(10_000)
    times = [player.series.round.ahead.time for player in pair.players]
    assert pair.statuses() == ["playing"] * 2 and abs(times[0] - times[1]) < 350


@pytest.mark.parametrize("gap_ms", [0, FRAME_MS])
@pytest.mark.parametrize("first", [0, 1])
def test_whoever_tops_out_first_in_game_time_loses_though_both_do_before_hearing_of_it(first, gap_ms):
    pair, times = idle_pair(), {}
    for player in (pair.players[first], pair.players[1 - first]):
        drop(player, 40)
        times[player] = player.series.round.ahead.time, player.series.round.agreed.first
        pair.wait(gap_ms)
    assert all(player.series.round.ahead.over for player in pair.players)
    pair.until("table")
    assert [player.series.score for player in sorted(times, key=times.get)] == [(0, 1), (1, 0)]


@pytest.mark.parametrize("mishap", ["lock", "crash"])
def test_thirty_seconds_away_are_waited_for(mishap):
    pair = idle_pair()
    drop(pair.guest, 2)
    pair.wait(500)
    board = pair.guest.series.round.ahead.board_rows()
    getattr(pair.guest, mishap)(30_000)
    pair.wait(29_000)
    assert (pair.host.status, pair.host.series.friend.away) == ("waiting", mishap == "lock")
    pair.until("playing", 8000)
    assert pair.guest.series.round.ahead.board_rows() == board


@pytest.mark.parametrize("mishap", ["lock", "crash"])
def test_after_longer_both_keep_the_round_as_unfinished(mishap):
    pair = idle_pair()
    for player in pair.players:
        drop(player, 2)
    pair.wait(1000)
    getattr(pair.guest, mishap)(40_000)
    pair.wait(42_000)
    assert pair.statuses() == ["ended", "ended" if mishap == "lock" else "lobby"]
    for player in pair.players:
        (entry,) = player.history()
        game = final_state(replay(player.library, entry))
        assert (entry.over, game.pieces, game.rival.pieces) == (False, 2, 2)
        assert not player.library.saves.shelf.starting("live.") and not player.at.friends.all()


def test_a_guest_who_closed_the_tab_rejoins_by_the_same_link():
    pair = idle_pair()
    drop(pair.guest)
    pair.wait(500)
    pair.guest.open(pair.host.at.link)
    assert pair.until("playing", 8000).guest.series.round.ahead.pieces == 1


def test_a_match_goes_on_with_no_room_in_the_store():
    pair = idle_pair()
    pair.guest.store.room = 0
    assert lose_a_round(pair, pair.host).guest.series.score == (1, 0)


def test_terms_that_change_while_one_player_is_ready_start_nothing():
    pair = Pair()
    pair.host.series.get_ready()
    pair.guest.series.pick("duel")
    pair.guest.series.take_handicap(2)
    pair.guest.series.get_ready()
    pair.wait(2000)
    assert pair.statuses() == ["table"] * 2 and pair.host.series.may_edit
    setups = [player.series.round.run.setup for player in pair.begin().players]
    assert [(each.mode, each.twists.handicap, each.twists.rival_handicap) for each in setups] == [
        ("duel", 0, 2),
        ("duel", 2, 0),
    ]


def test_a_third_player_is_turned_away_and_disturbs_nothing():
    pair = idle_pair()
    third = Player(pair.network, 99).open(pair.host.at.link)
    third.frame()
    third.at.agree()
    pair.players.append(third)
    pair.wait(3000)
    assert pair.statuses() == ["playing", "playing", "ended"] and third.series.own.ending == "taken"


def test_the_record_against_a_friend_counts_rematches_and_merges_without_doubling():
    pair = idle_pair()
    lose_a_match(pair, pair.guest)
    early = export(pair.host.library)
    lose_a_match(pair, pair.host)
    lose_a_match(pair, pair.guest)
    assert [list(player.at.friends.all().values()) for player in pair.players] == [[("", 2, 1)], [("", 1, 2)]]
    late, other = export(pair.host.library), Device(5).visit()
    for text in (late, early, late):
        bring(other, text)
    assert Friends(other.saves.ledger).all() == pair.host.at.friends.all()
    assert len(other.stats.finished()) == 9 and not other.stats.bests("versus")
    assert pair.host.at.meeting.invitation.room not in late and not json.loads(late)["unread"]
    assert "live_agreed" not in other.saves.settings.load()


def test_nobody_is_contacted_without_consent_and_other_servers_ask_again():
    host, guest = (Player(Network(), seed).open("") for seed in (1, 2))
    for relays, hosts in (("", []), ("wss://own.example:444/a", ["own.example"])):
        assert host.at.profile.choose_servers(relays, "")
        host.at.invite()
        guest.open(host.at.link)
        for player in (host, guest):
            player.live.contacted.clear()
            player.frame(60_000)
            assert (player.status, player.live.contacted) == ("consent", [])
            assert player.at.servers.hosts() == [*(hosts or ["relay.example"]), "stun.example"]
            player.at.agree()
            assert player.live.contacted[0] == (relays or "wss://relay.example")
    host.at.invite()
    assert host.status == "inviting"


@pytest.mark.parametrize(("has_relay", "troubles"), [(True, ["", "unanswered"]), (False, ["relays"] * 2)])
def test_a_failure_is_told_within_fifteen_seconds_but_an_invitation_may_wait(has_relay, troubles):
    network = Network()
    network.has_relay = has_relay
    host, guest = Player(network, 1).open(""), Player(network, 2).open("#" + "a" * 32)
    host.at.invite()
    for player in (host, guest):
        player.frame()
        player.at.agree()
        for _ in range(14):
            player.frame(1000)
    assert [host.at.trouble, guest.at.trouble] == troubles


def test_addresses_are_checked():
    assert all(map(is_relay, ["wss://a.example", "wss://a.example:7447/nostr/v1"]))
    assert not any(
        map(is_relay, ["ws://a.example", "wss://", "wss://a b", "wss://a;x", "wss://u@a", "wss://a:0"])
    )
    assert ice_server("turns:me:p@ss@t.example:443?transport=tcp") == {
        "urls": "turns:t.example:443?transport=tcp",
        "username": "me",
        "credential": "p@ss",
    }
    assert not any(map(ice_server, ["", "turn:t.example", "http:a:b@t.example", "stun:a:b@t.example"]))
    assert Invitation.read("a" * 32 + ").") == ("a" * 32, ())
    assert not any(map(Invitation.read, ["a" * 31, "g" * 32, "a" * 32 + "~a b", "a" * 32 + "~a" * 9]))
