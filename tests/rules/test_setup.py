"""A game's description: rules versions, start positions and goals; and the move code's room to grow."""

import copy
import pickle

import pytest

from game.errors import BadInput, UnknownRules
from game.rules.fields import Fields
from game.rules.move_code import LONGEST_CODE, MOST_COMMANDS
from game.rules.playback import final_state
from game.rules.position import Goal, StartPosition
from game.rules.record import Record
from game.rules.setup import RULE_SETS, Setup, latest, versions
from game.rules.twists import Twists
from game.run import Run
from game.sharing import read_replay, to_file, to_fragment
from tests.staging import careless
from tests.stores import FIXTURES

PUZZLE = Setup(
    "tumble",
    3,
    9,
    1,
    position=StartPosition(("rs rs",), (".. .. rs gs bc gt", "bs/gc/rt/b3")),
    goal=Goal("waves"),
)


@pytest.mark.parametrize("mode", RULE_SETS)
def test_latest_describes_the_newest_rules(mode):
    option = RULE_SETS[mode][-1].options[1]
    setup = latest(mode, 7, option)
    assert setup == Setup(mode, 7, option) == (mode, 7, option, versions(mode)[-1], None, None, Twists())
    assert setup.start().apply("drop")


def test_new_rules_leave_old_links_alone(newer_classic):
    assert (latest("classic", 7, 1).start().level, Setup("classic", 7, 1, 1).start().level) == (5, 1)
    link = (FIXTURES / "classic.link.txt").read_text().strip()
    record = read_replay(link)
    assert (record.setup.rules_version, final_state(record).score) == (1, 26_999)


@pytest.mark.parametrize("write", [to_fragment, to_file])
def test_a_replay_names_its_rules_and_a_release_without_them_says_so(newer_classic, monkeypatch, write):
    run = careless(Run(latest("classic", 7, 1), id="new"))
    text = write(run.record)
    assert read_replay(text).setup == run.setup
    assert final_state(read_replay(text)).snapshot() == run.game.snapshot()
    monkeypatch.undo()
    for unknown in (text, text.replace("classic", "dig")):
        with pytest.raises(UnknownRules, match="newer"):
            read_replay(unknown)


def test_a_description_survives_storing_copying_and_changing():
    assert Setup.read(Fields(PUZZLE.fields(), "test")) == PUZZLE != Setup(*PUZZLE[:4])
    assert copy.deepcopy(PUZZLE) == pickle.loads(pickle.dumps(PUZZLE)) == PUZZLE
    assert PUZZLE._replace(seed=4).position == PUZZLE.position


def test_tumble_plays_its_fixed_queue_to_its_goal_and_replays():
    run = Run(PUZZLE, id="puzzle")
    assert run.game.piece == {(2, 9): "rs", (3, 9): "gs", (4, 9): "bc", (5, 9): "gt"}
    assert not PUZZLE.solved(run.game)
    run.apply("drop")
    assert PUZZLE.solved(run.game)
    resumed = PUZZLE.restore(run.game.snapshot())
    resumed.apply("skip")
    assert resumed.piece == {(0, 9): "b3", (0, 10): "rt", (0, 11): "gc", (0, 12): "bs"}
    assert final_state(careless(run).record).snapshot() == run.game.snapshot()
    for write in (to_fragment, to_file):
        assert final_state(read_replay(write(run.record))).snapshot() == run.game.snapshot()


def test_classic_resumes_in_the_middle_of_a_long_queue():
    position = StartPosition(("###....###",), tuple("I" + "OT" * 20), "S")
    setup = Setup("classic", 0, 1, position=position, goal=Goal("rows"))
    game = setup.start()
    game.apply("drop")
    resumed = setup.restore(game.snapshot())
    assert (setup.solved(resumed), resumed.hold, resumed.upcoming) == (True, "S", "TOTOT")


@pytest.mark.parametrize("piece", ["rs", "rs .. .. .. gs bs rc", "rs/gs/bs/../rc", "rs gs bs rc/.."])
def test_a_bad_piece_in_the_queue_is_refused(piece):
    with pytest.raises(BadInput, match="queue"):
        Setup("tumble", 0, 9, position=StartPosition(queue=(piece,))).start()


def test_every_command_of_a_long_list_is_spelt_or_refused(monkeypatch):
    commands = tuple(f"c{number}" for number in range(MOST_COMMANDS + 1))
    monkeypatch.setitem(RULE_SETS, "many", (RULE_SETS["classic"][0]._replace(commands=commands),))
    record, moves = Record(Setup("many", 0, 1)), []
    for command in (*commands[:-1], "tap 10 13"):
        for gap in (0, 0, 40, 41, 500, 9000):
            moves.append((record.end_time + gap, command))
            record.add(*moves[-1])
    for unspellable in (commands[-1], "flip", "tap 61 0", "tap -1 2", "tap 1", "jump 1 2"):
        with pytest.raises(BadInput, match="cannot hold"):
            record.add(record.end_time + 5, unspellable)
    assert list(Record.unread(record.setup, record.text(), record.end_time).moves()) == moves
    assert (record.end_time, record.size <= LONGEST_CODE * len(moves)) == (moves[-1][0], True)
