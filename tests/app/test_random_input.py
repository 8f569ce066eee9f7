"""Seeded random inputs through the whole app: 10,000, or 100,000 in a soak."""

import random

import pytest

from game.host.events import Control, FileOpened, LinkOpened, Wheel
from game.settings import DEFAULT_BINDINGS
from game.sharing import to_file, to_fragment
from tests.app.phone import Phone
from tests.staging import careless, new_run

KEYS = [code for codes in DEFAULT_BINDINGS.values() for code in codes if code] + [
    "Tab",
    "StickUp",
    "Pad99",
    "KeyQ",
]
SIGNALS = [
    "hidden",
    "shown",
    "blur",
    "back",
    "update-ready",
    "offline-ready",
    "store-changed",
    "graphics-restored",
]
SIZES = [(320, 568), (390, 844), (844, 390), (568, 320), (1440, 900), (500, 500), (90, 700), (1, 1)]


def random_input(phone, rng, texts):
    roll = rng.random()
    point = rng.uniform(-20, phone.display.width + 20), rng.uniform(-20, phone.display.height + 20)
    if roll < 0.3:
        phone.key(rng.choice(KEYS), rng.random() < 0.6)
    elif roll < 0.5:
        phone.key(rng.choice(["Space", "ArrowLeft", "ArrowRight"]), True)
    elif roll < 0.8:
        phone.touch(rng.choice(["down", "move", "move", "up", "up", "cancel"]), point, rng.randrange(3))
    elif roll < 0.96:
        controls = phone["controls"]
        name = rng.choice([*controls, "nothing"])
        if rng.random() < 0.2 or name == "nothing":
            action, value = rng.choice(["activate", "focus", "set", "wheel"]), rng.uniform(-500, 500)
            phone.send(Wheel(value) if action == "wheel" else Control(action, name, value))
        else:
            x, y, w, h = controls[name]
            for phase in ("down", "up")[: 1 + (rng.random() < 0.9)]:
                phone.touch(phase, (x + w * rng.random(), y + h * rng.random()), 0)
    elif roll < 0.962:
        phone.signal(rng.choice(SIGNALS))
    elif roll < 0.963:
        text = rng.choice(texts + phone.files[-1:] + phone.links[-1:])
        phone.send(rng.choice([LinkOpened, FileOpened])(text[: rng.choice([None, None, 30])]))
    elif roll < 0.9635:
        phone.resize(
            *rng.choice(SIZES[: rng.choice([5, 5, 5, 8])]), 0.2, theme=rng.choice(["dark", "contrast"])
        )
    else:
        phone.time += rng.choice([16, 16, 200, 700, 60_000])
        phone.frame()


@pytest.mark.slow
@pytest.mark.scenery
@pytest.mark.parametrize("seed", range(2))
def test_random_input_raises_nothing(seed, soak):
    rng, screens = random.Random(seed), set()
    records = [careless(new_run(mode, seed)).record for mode in ("classic", "tumble")]
    texts = ["#" + to_fragment(records[0]), to_file(records[1]), "?mode=tumble&size=9", "?mode=\0☃", "{"]
    phone = Phone(display=(390, 844, 0.2))
    for count in range(50_000 if soak else 5000):
        if count % 1000 == 999:
            phone = Phone(store=phone.dump(), display=(390, 844, 0.2))
        random_input(phone, rng, texts)
        phone.time += rng.randrange(30)
        screens.add(phone.app.stack.top.name)
    assert {"menu", "playing", "paused"} <= screens
    assert len(screens) >= 10
