"""Releases share one store and each other's exports, and none may damage what it does not understand."""

import json

import pytest

from game.errors import BadInput
from game.rules.setup import LATER_RULES, RULE_SETS, Setup, latest
from game.run import Run
from game.saves import Saves, notices
from tests.promises.released import in_old_release, released_modules
from tests.rules.playing import same_game, wiggle
from tests.saves.stores import FakeStore
from tests.staging import careless, new_run


@pytest.fixture
def future(newer_classic, monkeypatch):
    """A later release's store and waiting games: Classic has new rules, and there is a new mode."""
    monkeypatch.setitem(RULE_SETS, "zen", RULE_SETS["classic"])
    store = FakeStore()
    saves, waiting = Saves(store, "future"), []
    for mode in ("classic", "zen"):
        saves.finish(careless(Run(latest(mode, 1, 1), "daily", id=f"{mode}-done", day=9)), 1)
        waiting.append(wiggle(careless(Run(latest(mode, 2, 1), id=f"{mode}-open"), 3), 1500))
        saves.save_run(waiting[-1], 2)
    return store, waiting


def live_a_while(saves, run_class, setup_class):
    """Everything that writes: enough games to prune the history, an import and a setting."""
    saves.in_progress()
    for seed in range(55):
        run = run_class(
            setup_class("classic", seed, 1), ("daily", "normal")[seed % 2], id=f"old{seed}", day=9
        )
        saves.save_run(careless(run, 1), 10 + seed)
        saves.finish(run, 10 + seed)
    saves.import_all(saves.export_all())
    saves.save_settings({"theme": "dark"})


def check_whole(saves, waiting):
    assert all(same_game(saves.load_run(run.slot), run) for run in waiting)
    for entry in (entry for entry in saves.history() if entry.id.endswith("-done")):
        assert saves.best(entry.setup) == saves.daily_result(entry.setup.mode, 9) == entry.score > 0
        assert saves.load_record(entry).end_time == entry.time
    assert {"classic-done", "zen-done"} <= {entry.id for entry in saves.history()}
    assert saves.take_notices() == []


def test_a_tab_of_the_first_release_leaves_everything_newer_as_it_was(future):
    store, waiting = future
    saves, game = Saves(store, "today"), careless(new_run("ultra"), 4)
    saves.save_run(careless(Run.retry(game.record, game.game.snapshot(), len(game.record), id="p"), 6), 3)
    lost = careless(Run(Setup("sprint", 1, 1), "daily", id="lost", day=9))
    saves.keep_ending(lost, saves.finish(lost, 400))
    shared = ("totals.classic", "marker")
    before, old = {key: text for key, text in store.items.items() if key not in shared}, released_modules()
    with in_old_release():
        tab = old["game.saves"].Saves(store, "old")
        live_a_while(tab, old["game.run"].Run, old["game.rules.setup"].Setup)
        assert tab.take_notices() == [notices.NEWER]
    assert before.items() <= store.items.items()
    later = Saves(store, "later")
    check_whole(later, waiting)
    assert later.best(Setup("classic", 0, 1)) != later.best(latest("classic", 0, 1))


def test_the_first_release_asks_for_an_update_rather_than_misread_an_export(future):
    export, old = Saves(future[0], "tab").export_all(), released_modules()
    with in_old_release(), pytest.raises(old["game.errors"].BadInput, match="newer"):
        old["game.saves"].Saves(FakeStore(), "old").import_all(export)


def test_unknown_modes_and_rules_stay_in_the_store_and_travel_through_export_and_import(future):
    (store, waiting), moved = future, FakeStore()
    before = {key: text for key, text in store.items.items() if key not in ("totals.classic", "marker")}
    with pytest.MonkeyPatch.context() as today:
        today.delitem(RULE_SETS, "zen")
        today.delitem(LATER_RULES, "classic")
        saves = Saves(store, "today")
        live_a_while(saves, Run, Setup)
        assert (saves.take_notices(), saves.in_progress()) == ([notices.NEWER], [])
        assert before.items() <= store.items.items()
        export, other = saves.export_all(), Saves(moved, "other")
        assert "9 items for a newer version" in other.import_all(export)
        assert other.import_all(export) == "Nothing new to import."
        assert json.loads(other.export_all()) == json.loads(export)
    check_whole(Saves(moved, "updated"), waiting)


@pytest.mark.parametrize("key", ["settings", "game.x", "best.", "best.a.b"])
def test_an_export_cannot_pass_off_other_items_as_results(key):
    store = FakeStore()
    export = json.loads(Saves(FakeStore(), "tab").export_all()) | {"results": {key: {"rows": {}}}}
    with pytest.raises(BadInput, match="damaged"):
        Saves(store, "tab").import_all(json.dumps(export))
    assert store.items == {}
