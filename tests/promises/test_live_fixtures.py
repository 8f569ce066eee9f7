"""What version 1 of live play stored and sent."""

import json
from pathlib import Path

import pytest

from game.cli import commands
from game.live.friends import Friends
from game.rules.playback import final_state
from game.sharing import read_replay
from tests.devices import Device, bring
from tests.live.network import Network
from tests.live.players import Player

FOLDER = Path(__file__).parents[1] / "fixtures" / "live-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


def text_of(name):
    return (FOLDER / name).read_text("utf-8")


def records(library):
    return list(map(list, Friends(library.saves.ledger).all().values()))


def reloaded(later_ms):
    player = Player(Network(), 8, items=json.loads(text_of("store.json")))
    player.elapsed = EXPECTED["rejoined"]["elapsed"] + later_ms
    return player.open(EXPECTED["rejoined"]["address"])


@pytest.mark.parametrize("mode", ["versus", "duel"])
def test_a_rounds_link_plays_both_boards(mode, capsys):
    game = final_state(read_replay(text_of(f"{mode}.link.txt")))
    sides = [[side.pieces, side.score, side.sent, side.cancelled] for side in game.sides]
    assert [game.time, game.cause, *sides] == EXPECTED[mode]
    commands.replay(text_of(f"{mode}.link.txt"))
    assert json.loads(capsys.readouterr().out)["score"] == game.score


def test_the_export_brings_the_rounds_and_the_record():
    library = Device().visit()
    bring(library, text_of("export.json"))
    assert (records(library), len(library.stats.finished())) == (EXPECTED["friends"], EXPECTED["finished"])


def test_the_stored_meeting_is_rejoined_and_takes_its_friends_next_message():
    player = reloaded(5000)
    round = player.series.round
    assert round.ahead.board_rows() == EXPECTED["rejoined"]["board"]
    player.series.receive(text_of("message.json"), player.clock())
    assert (player.series.own.ending, round.heard_until) == ("", EXPECTED["reached"])


@pytest.mark.parametrize(("later_ms", "protocol"), [(86_400_000, 1), (5000, 2)])
def test_a_day_later_or_under_a_newer_protocol_it_is_kept_as_unfinished(later_ms, protocol, monkeypatch):
    monkeypatch.setattr("game.live.messages.PROTOCOL", protocol)
    player = reloaded(later_ms)
    unfinished = [entry for entry in player.history() if not entry.over]
    assert (player.status, len(unfinished), records(player.library)) == ("lobby", 1, EXPECTED["friends"])
