"""What earlier releases wrote must read the same for ever. Add fixtures; never write one again."""

import json
from pathlib import Path

import pytest

from game.daily import daily_setup
from game.rules.playback import final_state
from game.rules.rng import DEALS, Rng
from game.saves import Saves
from tests.saves.stores import FakeStore
from web import commands

FIXTURES = Path(__file__).parent / "fixtures"
RESULTS = json.loads((FIXTURES / "results.json").read_text())


@pytest.mark.parametrize("mode", RESULTS)
def test_recorded_games_give_their_results(mode, capsys):
    link = FIXTURES / f"{mode}.link.txt"
    for source in (FIXTURES / f"{mode}.replay.json", link, link.read_text()):
        commands.replay(str(source))
        assert json.loads(capsys.readouterr().out) == RESULTS[mode]


@pytest.mark.parametrize("source", ["store", "export"])
def test_version_1_data_opens(source):
    text = (FIXTURES / f"{source}-v1.json").read_text()
    saves = Saves(FakeStore(json.loads(text) if source == "store" else ()), "tab")
    if source == "export":
        saves.import_all(text)
    assert saves.load_settings() == {"theme": "dark"}
    assert len(saves.history()) == len(RESULTS)
    for entry in saves.history():
        mode = entry.setup.mode
        assert final_state(saves.load_record(entry)).score == RESULTS[mode]["score"]
        assert saves.best(entry.setup) == saves.daily_result(mode, 20_812) == RESULTS[mode]["score"]
        assert saves.totals(mode).pieces == RESULTS[mode]["pieces"]
        run = saves.load_run(mode)
        assert final_state(run.record).snapshot() == run.game.snapshot()
    assert saves.take_notices() == []


def test_the_generator_and_the_daily_seeds_are_pinned():
    rng = Rng.stream(7, DEALS)
    assert [rng.below(1000) for _ in range(5)] == [727, 972, 601, 481, 144]
    assert daily_setup("classic", 20_812).seed == 478954273
