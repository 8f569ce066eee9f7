"""A friend whose device says things that no game of ours would."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.live.messages import Message
from game.live.pace import MOST_STOPPED_MS
from game.rules.live import FLIGHT_MS
from game.rules.record import Record
from tests.live.players import FRAME_MS
from tests.live.test_matches import drop, idle_pair


class Forger:
    """Takes the guest's place in mid-round."""

    def __init__(self, game="versus"):
        pair = idle_pair(game=game)
        drop(pair.host)
        pair.wait(1000)
        self.host, self.last = pair.host, json.loads(pair.guest.live.sent[-1])
        self.round, self.reached = self.host.series.round, self.last["reached"]
        self.host.live.inbox.clear()

    def say(self, **changes):
        self.last["serial"] += 1
        self.host.live.deliver(json.dumps(self.last | changes))
        self.host.frame()
        return self.host.series.own.ending

    def play(self, *commands, at=0):
        record = Record(self.round.run.setup)
        for command in commands:
            record.add(self.reached + at, command)
        self.say(moves=record.text(), reached=self.reached + 20)
        self.host.frame(250)
        return self.host.series.own.ending


def test_an_honest_forgery_is_played():
    forger = Forger()
    assert (forger.play("left", "drop"), forger.round.agreed.rival.pieces) == ("", 1)


@pytest.mark.parametrize(
    ("game", "commands", "at"),
    [
        ("versus", ["left"] * 9, 0),
        ("versus", ["hold", "hold"], 0),
        ("versus", ["rival-drop"], 0),
        ("versus", ["left", "right"] * 300, 0),
        ("versus", ["drop"], -500),
        ("versus", ["drop"], 500),
        ("duel", ["relax"], 0),
        ("duel", ["tap 20 20"], 0),
    ],
    ids=["wall", "hold", "for the other", "too fast", "backdated", "postdated", "relax", "no bomb"],
)
def test_moves_against_the_rules_end_the_match_and_the_round_is_kept(game, commands, at):
    forger = Forger(game)
    assert forger.play(*commands, at=at) == "broken"
    assert [entry.over for entry in forger.host.history()] == [False]


@pytest.mark.parametrize(
    ("changes", "ending"),
    [
        ({"protocol": 2}, "version"),
        ({"rules": {"versus": 2, "duel": 1}}, "version"),
        ({"reached": 60_000}, "broken"),
        ({"reached": 0}, "broken"),
        ({"moves": "!!"}, "broken"),
        ({"moves": "0" * 9000}, "broken"),
        ({"name": "x" * 100}, "broken"),
        ({"handicap": 2}, "broken"),
        ({"player": 5}, "broken"),
        ({"ending": "you lose"}, "broken"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_messages_end_the_match(changes, ending):
    assert Forger().say(**changes) == ending


@pytest.mark.parametrize(
    "text", ["", "[]", "{", "[" * 5000, '{"token":' + "9" * 5000 + "}", "\ud800"], ids=range(6)
)
def test_so_does_nonsense(text):
    host = Forger().host
    host.live.deliver(text)
    host.frame()
    assert host.series.own.ending == "broken"


def test_so_does_a_flood_of_good_messages():
    forger = Forger()
    for _ in range(1200):
        forger.host.live.deliver(json.dumps(forger.last))
    assert forger.say() == "broken"


def test_a_move_cannot_be_taken_back():
    forger = Forger()
    assert (forger.play("left"), forger.play("right")) == ("", "broken")


def test_a_name_stays_one_short_line_of_text():
    forger = Forger()
    assert forger.say(name=" <b>{name}\n\u202e\0\ud800 and so on and on") == ""
    assert forger.host.series.friend.name == "<b>{name} and so"


def test_an_attack_lands_on_time_on_a_friend_who_acknowledges_nothing():
    forger = Forger()
    agreed = forger.round.agreed
    agreed.launch(agreed.time, 0, 4)
    lands_at = agreed.time + FLIGHT_MS
    while not agreed.rival.threats():
        assert agreed.time < lands_at and not forger.say(heard=0, reached=min(lands_at, forger.round.reached))
    assert (agreed.time, agreed.rival.threats()) == (lands_at, [4])


def test_a_slow_clock_gains_no_lead_and_cannot_drag_a_round_out():
    forger = Forger()
    for frame in range(2 * MOST_STOPPED_MS // FRAME_MS):
        if forger.say(reached=forger.reached + frame * 8):
            break
        assert forger.round.reached <= forger.round.heard_until + FLIGHT_MS
    assert forger.host.series.own.ending == "timeout"


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3000) | st.floats() | st.text("0Ayzwx8é", max_size=12),
    lambda values: st.lists(values, max_size=3),
    max_leaves=3,
)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    st.sampled_from(["versus", "duel"]),
    st.lists(st.dictionaries(st.sampled_from(Message._fields), VALUES, max_size=2), max_size=4),
)
def test_no_message_raises_or_wins_a_round(game, messages):
    forger = Forger(game)
    for changes in messages:
        forger.say(**changes)
    assert forger.host.series.score[1] == 0
