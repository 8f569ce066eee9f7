import json
import math

import pytest

from tools import PROJECT, tune, tune_classic, tune_rival, tune_tumble
from tools.cross_entropy import Effort, maximise


def shape(path):
    return json.loads(path.read_text(), parse_int=lambda _: "a whole number")


@pytest.mark.parametrize("player", tune.TUNERS)
def test_a_tuner_writes_a_file_like_the_one_that_its_player_reads(player, tmp_path, monkeypatch):
    for module in (tune_classic, tune_rival):
        monkeypatch.setattr(module, "EFFORT", Effort(generations=1, population=2, elite=2, games=1))
        monkeypatch.setattr(module, "PIECES", 10)
    monkeypatch.setattr(tune_rival, "EXPERT_EFFORT", tune_rival.EFFORT)
    monkeypatch.setattr(tune_rival, "EXPERT_PIECES", 10)
    for name, value in {"ROUNDS": 1, "GAMES": 1, "PIECES": 30}.items():
        monkeypatch.setattr(tune_tumble, name, value)
    tune.main([player, "--out", str(tmp_path / "weights.json")])
    assert shape(tmp_path / "weights.json") == shape(PROJECT / tune.TUNERS[player][0])


def nearness(weights, seed):
    return -abs(math.log(weights[0] / 200)) - abs(math.log(weights[1] / 5))


def test_cross_entropy_climbs_as_far_as_its_reach_allows():
    assert maximise(nearness, [100, 100], Effort(12, 30, 6, 1), reach=4) == pytest.approx([200, 25], rel=0.15)
