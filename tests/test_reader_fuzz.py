"""Damaged input may raise `BadInput` and nothing else. Set FUZZ_ROUNDS for a long run."""

import json
import os
import random
from contextlib import suppress

import pytest

from game.cli import positions
from game.errors import BadInput
from game.rules.fields import parse_json
from game.rules.playback import final_state
from game.rules.record import Record
from game.saves import Saves
from game.sharing import read_replay
from tests.promises.released import FIXTURES
from tests.rules.playing import play_on
from tests.saves.stores import FakeStore
from tests.test_commands import CLASSIC, TUMBLE

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
ODD = [
    None,
    True,
    -1,
    0,
    1,
    3,
    9,
    20,
    28,
    2**53 - 1,
    10**30,
    0.5,
    "",
    "²",
    "\ud800",
    "cw",
    "rotate",
    "stuck",
    [],
    {},
]
STORE = json.loads((FIXTURES / "store-v1.json").read_text())


def mutated(value, dice):
    if isinstance(value, dict | list) and value and dice.random() < 0.93:
        copy = value.copy()
        key = dice.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
        copy[key] = mutated(copy[key], dice)
        if dice.random() < 0.05:
            del copy[key]
        return copy
    if isinstance(value, str) and dice.random() < 0.7:
        at = dice.randrange(len(value) + 1)
        return value[:at] + dice.choice(["", *'rgbsc39yzIT.#-"[ ²']) + value[at + dice.randrange(3) :]
    return dice.choice(ODD)


def damaged(text, dice):
    if text.startswith("{") and dice.random() < 0.9:
        return json.dumps(mutated(json.loads(text), dice))
    return str(mutated(text, dice))


def use(saves, dice):
    """Play on and file every game. What the rules reach must be readable in its turn."""
    for summary in saves.in_progress():
        run = play_on(saves.load_run(summary.slot), dice, 6)
        saves.save_run(run, 1)
        saves.finish(run, 2)
    saves.save_settings({"sound": 1})
    assert Saves(FakeStore(), "next").import_all(saves.export_all()).startswith("Imported")


def fuzz_store(dice):
    key = dice.choice([key for key in STORE if key.startswith(dice.choice(("game.", "")))] or list(STORE))
    use(Saves(FakeStore(STORE | {key: damaged(STORE[key], dice)}), "tab"), dice)


def fuzz_export(dice):
    store = FakeStore()
    saves = Saves(store, "tab")
    try:
        saves.import_all(damaged((FIXTURES / "export-v1.json").read_text(), dice))
    except BadInput:
        assert store.items == {}
    else:
        use(saves, dice)


def fuzz_replay(dice):
    text = (FIXTURES / dice.choice(["classic.link.txt", "tumble.replay.json"])).read_text()
    with suppress(BadInput):
        read_replay(damaged(text, dice))
    record = read_replay(text)
    with suppress(BadInput):
        final_state(Record.parsed(record.setup, str(mutated(record.text(0, 150), dice)), record.end_time))


def fuzz_position(dice):
    for _ in range(10):
        with suppress(BadInput):
            positions.play(parse_json(damaged(dice.choice([CLASSIC, TUMBLE]), dice), "the position"))


@pytest.mark.slow
@pytest.mark.parametrize("fuzz", [fuzz_store, fuzz_export, fuzz_replay, fuzz_position])
def test_readers_raise_only_bad_input(fuzz):
    for seed in range(ROUNDS):
        fuzz(random.Random(seed))
