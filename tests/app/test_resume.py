"""What a visit opens with: the game that its address asks for, or the one that was left."""

import pytest

from game.daily import daily_setup
from game.kinds import DAILY, SHARED
from game.rules.playback import final_state
from game.rules.setup import Setup
from game.run import Run
from game.sharing import to_fragment
from tests.app.phone import Phone
from tests.devices import TODAY, waiting
from tests.staging import careless, new_run, stored

SMALL = (390, 844, 0.25)
LINK = "#" + to_fragment(careless(new_run("classic")).record)


def visit(query="", store=None):
    return Phone(query, store, SMALL, 50)


def game_on(phone):
    keys = ("mode", "kind", "seed", "score", "level", "pieces", "time", "board", "piece", "hold", "timer")
    return [phone.state().get(key) for key in keys]


def test_an_address_starts_a_game_resumes_one_that_fits_and_asks_about_one_that_does_not():
    phone = visit("?mode=tumble&size=9&seed=7")
    assert [phone[key] for key in ("screen", "size", "seed", "rules")] == ["playing", 9, 7, 2]
    phone.tap("drop", "pause")
    for query in ("", "?mode=tumble", "?mode=Tumble&size=9&fbclid=x&seed=7."):
        later = visit(query, phone.dump())
        assert (later["screen"], game_on(later)) == ("paused", game_on(phone))

    later = visit("?mode=tumble&size=11", phone.dump())
    later.tap("keep")
    assert (later["screen"], game_on(later), later.address) == ("paused", game_on(phone), "")

    later = visit("?mode=tumble&seed=8", phone.dump())
    assert waiting(later.app.library, "tumble").setup.seed == 7
    later.tap("replace")
    assert (later["screen"], later["seed"], later["pieces"]) == ("playing", 8, 0)
    assert [entry.score for entry in later.app.library.stats.finished()] == [phone["score"]]


def test_an_address_can_name_the_old_rules():
    assert visit("?mode=tumble&seed=7&rules=1")["rules"] == 1


@pytest.mark.parametrize(
    ("query", "fault"),
    [
        ("?mode=classic&seed=-1", "seed"),
        ("?mode=tumble&size=5", "the size must be"),
        ("?mode=tumble&rules=99", "no rules 99"),
        (LINK[:-9], "is cut off:"),
        (LINK.replace("game-1", "game-2"), "newer"),
        (LINK.replace("-7-", "-8-"), "changed on the way"),
    ],
    ids=range(6),
)
def test_a_bad_address_opens_the_menu_and_names_the_fault(query, fault):
    phone = visit(query)
    assert (phone["screen"], phone.speech, phone.address) == ("menu", [phone["message"]], "")
    assert fault in phone["message"]
    assert not phone.app.library.stats.has_any()


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_game_comes_back_from_a_kill_and_from_its_countdown_and_makes_one_replay(mode):
    first = visit(f"?mode={mode}&seed=7")
    first.tap("left", "drop")
    second = visit(store=first.dump())
    assert (second["screen"], game_on(second)) == ("paused", game_on(first))
    second.tap("resume")
    second.wait(500)
    assert (second["screen"], second.speech[0]) == ("countdown", "3")
    second.signal("hidden")
    third = visit(store=second.dump())
    assert game_on(third) == game_on(first)
    third.resume().wait(2000)
    third.press("KeyC", "ArrowLeft", "Space", "KeyP")
    replayed = final_state(waiting(third.app.library, mode).record)
    assert (replayed.pieces, replayed.score, replayed.board_rows()) == (2, third["score"], third["board"])


def test_each_mode_and_kind_keeps_its_own_game():
    runs = [new_run(mode) for mode in ("classic", "sprint", "ultra", "tumble")]
    for mode in ("classic", "tumble"):
        runs.append(Run(daily_setup(mode, TODAY), DAILY, id=f"daily{mode}", day=TODAY))
        runs.append(Run(Setup.checked(mode, 9), SHARED, id=f"shared{mode}", target=500))
    before = stored(*(careless(run, pieces) for pieces, run in enumerate(runs, 1)))
    phone = visit(store=before)
    assert (phone["screen"], phone["kind"], phone["mode"]) == ("paused", "shared", "tumble")
    for run in runs:
        phone.tap("menu", "records", f"resume-{run.slot}")
        assert (phone["screen"], phone["kind"], phone["board"]) == (
            "paused",
            run.kind.name,
            run.game.board_rows(),
        )
    phone.tap("menu", "classic-modes", "sprint")
    phone.resume().tap("drop", "pause")
    after = phone.dump()
    assert sum(before[key] == after.get(key) for key in before if key.startswith("game.")) == len(runs) - 1
    assert game_on(visit(store=after)) == game_on(phone)
