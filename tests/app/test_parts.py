"""Before the later parts arrive, the games play, the rest shows progress, and nothing imports them."""

import random
import sys

import pytest

from game.modes import MODES
from game.sharing import to_fragment
from tests.app.phone import Phone
from tests.app.test_random_input import random_input
from tests.staging import careless, new_run, stored
from web.site.parts import part_of
from web.site.release import PROJECT

SMALL = (390, 844, 0.2)


@pytest.fixture
def early(monkeypatch):
    """Phones have half of the later parts, and importing from one fails."""
    monkeypatch.setattr(Phone, "arrived", 0.5)
    for name in [name for name in sys.modules if name.startswith("game.")]:
        if part_of(name.replace(".", "/") + ".py").later:
            monkeypatch.delitem(sys.modules, name)

    class Refuse:
        @staticmethod
        def find_spec(name, *_):
            path = name.replace(".", "/")
            if part_of(f"{path}/__init__.py" if (PROJECT / path).is_dir() else f"{path}.py").later:
                raise ModuleNotFoundError(f"{name} has not arrived")

    monkeypatch.setattr(sys, "meta_path", [Refuse, *sys.meta_path])
    return monkeypatch


@pytest.mark.parametrize("seed", range(2))
def test_no_input_reaches_for_a_part_that_has_not_arrived(early, seed, soak):
    rng, screens, lost = random.Random(seed), set(), careless(new_run("tumble"))
    phone = Phone(store=stored(finished=[lost]), display=SMALL)
    for _ in range(4000 if soak else 400):
        random_input(phone, rng, ["#" + to_fragment(lost.record), "?mode=classic", "{"])
        phone.time += rng.randrange(60)
        screens.add(phone["screen"])
    assert {"menu", "playing", "paused", "waiting"} <= screens


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "duel"])
def test_every_mode_plays_to_its_end(early, mode):
    assert Phone(f"?mode={mode}", display=SMALL, frame_ms=200).lose()["screen"] == "over"


@pytest.mark.parametrize("mode", ["versus", "tumble"])
def test_a_result_that_came_first_gets_its_prize_and_its_chart_when_they_arrive(early, mode):
    phone = Phone(f"?mode={mode}&seed=7", frame_ms=200).lose()
    early.undo()
    phone.wait(4000)
    usual = Phone(f"?mode={mode}&seed=7", frame_ms=200).lose()
    usual.wait(4000)
    assert phone.screen_info.controls == usual.screen_info.controls
    assert phone.app.stack.top._prize and not phone.frame()


def test_a_duel_waits_for_its_part_and_then_starts_by_itself(early):
    phone = Phone("?mode=duel", display=SMALL, frame_ms=200)
    assert phone["screen"] == "waiting"
    early.undo()
    phone.until("screen", "playing")
    assert (phone["mode"], phone["pieces"]) == ("duel", 0)


def test_a_page_shows_progress_and_then_opens_by_itself(early):
    phone = Phone(display=SMALL)
    phone.tap("records", "cancel", "settings")
    phone.wait(3000)
    assert (phone["screen"], phone["progress"]) == ("waiting", 0.5)
    early.undo()
    phone.frame()
    assert phone["screen"] == "settings"
    phone.tap("back")
    assert phone["screen"] == "menu"


def test_a_hint_waits_for_the_coach_and_costs_nothing_until_it_comes(early):
    phone = Phone("?mode=classic", display=SMALL)
    phone.tap("hint")
    phone.wait(300)
    assert (phone["hint"], phone["assisted"], "on its way" in phone.speech[-1]) == (None, False, True)
    early.undo()
    phone.wait(500)
    assert phone["hint"] and phone["assisted"]


def test_a_hint_that_was_still_to_come_can_be_declined(early):
    phone = Phone("?mode=classic", display=SMALL)
    phone.tap("drop")
    for answer in ("hint", "keep"):
        phone.tap("hint", answer)
        phone.until("screen", "playing")
    early.undo()
    phone.wait(500)
    assert (phone["hint"], phone["assisted"]) == (None, False)
