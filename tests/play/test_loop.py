import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

from game.errors import BadInput
from game.kinds import RELAXED
from game.modes import family_of
from game.play import undo
from game.play.ghost import Ghost
from game.play.loop import GameLoop
from game.rules.record import Record
from game.run import Run
from game.work import finish
from tests.devices import Device
from tests.play.whole_games import by_bot, by_fingers, by_record
from tests.staging import coached, new_run, retried, tumble_position

WITHOUT_PYGAME = (
    "import runpy, sys; sys.modules['pygame'] = None; "
    "runpy.run_module('tests.play.whole_games', run_name='__main__')"
)


def test_fingers_a_bot_and_their_replays_play_whole_games_through_one_loop_without_pygame():
    output = subprocess.check_output([sys.executable, "-c", WITHOUT_PYGAME], cwd=Path(__file__).parents[2])
    assert [tuple(game.values()) for game in json.loads(output)] == [
        ("blocked", False, True),
        ("stuck", True, True),
        ("rows", False, True),
        ("stuck", True, True),
    ]


def test_the_frame_rate_changes_neither_a_bot_nor_a_replay():
    assert by_bot("sprint", 7)[0].run.record.text() == by_bot("sprint", 240)[0].run.record.text()
    record = by_fingers("tumble")[0].run.record
    assert by_record(record, 1)[1] == by_record(record, 2000)[1]


def test_a_replay_stops_where_its_record_does_and_refuses_an_illegal_move():
    run = coached(new_run("classic"), 3)
    run.advance(900)
    loop = by_record(run.record)[0]
    loop.advance(5000)
    assert loop.run.game.snapshot() == run.game.snapshot()
    record = Record(run.setup)
    for time in (1, 2):
        record.add(time, "hold")
    with pytest.raises(BadInput, match="move 2"):
        by_record(record)


def test_a_cascade_stops_the_game_for_exactly_as_long_as_it_is_shown():
    loop = GameLoop(tumble_position(("r3 g3 b3",)))
    loop.apply("tap 0 0")
    length = loop.cascade.remaining_ms
    loop.advance(length - 1)
    assert (loop.apply("left"), loop.apply("right"), loop.run.game.time) == (False, False, 0)
    assert GameLoop(loop.run).cascade.remaining_ms == 1
    loop.advance(11)
    assert (loop.run.game.time, loop.run.shown_ms, loop.apply("right")) == (10, -1, True)


def practice(library, mode):
    game = coached(new_run(mode), 5)
    game.apply("skip")
    return library.session(retried(game))


def decide(session, commands):
    """The state before each command."""
    loop, states = session.loop, []
    for command in commands:
        states.append(loop.game.snapshot())
        loop.advance(30)
        assert loop.apply(command)
        loop.advance(loop.cascade.remaining_ms if loop.cascade else 0)
        session.update()
    return states


def resumed(device):
    library = device.visit()
    return library.session(library.launch(None).run)


@pytest.mark.parametrize("most_kept", [2, 200])
@pytest.mark.parametrize("resumed_after", [None, 1, 3, 4])
@pytest.mark.parametrize(
    ("mode", "commands"),
    [
        ("classic", ["drop", "hold", "drop", "hold", "down"]),
        ("tumble", ["drop", "cw", "drop", "skip", "down"]),
    ],
)
def test_undo_takes_back_a_soft_drop_and_each_decision_as_far_as_the_start(
    monkeypatch, mode, commands, resumed_after, most_kept
):
    monkeypatch.setattr(undo, "MOST_KEPT", most_kept)
    session = practice((device := Device()).visit(), mode)
    states = decide(session, commands[:resumed_after])
    if resumed_after:
        session.save()
        states += decide(session := resumed(device), commands[resumed_after:])
    for state in reversed(states):
        assert (session.undo(), session.run.game.snapshot()) == (True, state)
    assert (session.undo(), session.run.game.snapshot()) == (False, states[0])


@pytest.mark.parametrize("mode", ["classic", "tumble"])
@pytest.mark.parametrize("recalled", [False, True])
def test_a_long_game_is_undone_from_its_foothold_at_first_and_then_all_the_way(mode, recalled):
    session, states = practice((device := Device()).visit(), mode), []
    while session.run.game.pieces < 22:
        commands = finish(family_of(session.run.setup).coach().advise(session.run.game)).commands
        states += decide(session, commands)[:1]
        if session.run.game.pieces in (8, 13):
            session.save()
            session = resumed(device)
    session.save()
    session = resumed(device)
    while recalled and session.recall(lambda: 0):
        pass
    assert session.undo() and session.recalls != recalled
    seen = [session.run.game.snapshot()]
    while session.undo():
        seen.append(session.run.game.snapshot())
    assert all(state in seen for state in states) and seen[-1] == states[0]
    assert all(before != after for before, after in pairwise(seen))


def test_after_a_save_that_found_no_room_undo_goes_one_piece_back():
    library = (device := Device()).visit()
    session = library.session(library.relaxed("classic").run)
    decide(session, ["drop"] * 5)
    device.store.room = device.store.used
    decide(session, ["drop"])
    session = resumed(device)
    assert (session.run.game.pieces, session.undo(), session.run.game.pieces) == (5, True, 4)


def test_without_its_moves_a_game_goes_back_only_as_far_as_it_was_resumed():
    session = practice((device := Device()).visit(), "classic")
    session.run.record.drop()
    decide(session, ["drop", "drop"])
    (state,) = decide(session := resumed(device), ["drop"])
    assert (session.undo(), session.undo(), session.run.game.snapshot()) == (True, False, state)


@pytest.mark.parametrize("recalled", [False, True])
def test_moves_that_the_rules_refuse_cost_the_replay_and_not_the_game(recalled):
    run = Run(new_run("tumble").setup, RELAXED, id="relaxed")
    before = coached(run, 12).game.snapshot()
    impossible = Record(run.setup)
    impossible.add(0, "skip")
    run.record = Record.unread(run.setup, impossible.text(), run.game.time)
    stack = undo.UndoStack(run)
    if recalled:
        finish(stack.recalling)
    assert (stack.undo(), run.game.snapshot(), run.record.complete) == (False, before, False)
    ghost = Ghost(impossible)
    assert ghost.keep_up(1000) and ghost.finished
