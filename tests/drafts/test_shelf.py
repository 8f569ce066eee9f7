"""Drafts through reloads, tabs, imports and a full store."""

import json

import pytest

from game.errors import BadInput
from game.library.workbench import Workbench
from tests.devices import Device, bring, export, notices
from tests.drafts.samples import MERGE, SPIN, proved


def titles(library):
    return sorted(kept.draft.title for kept in library.saves.drafts.copies())


def drawn(library, title):
    bench = Workbench.fresh(library, SPIN)
    rename(bench, title)
    return bench


def rename(bench, title):
    bench.change(bench.draft._replace(title=title))


def reopened(library):
    return Workbench(library, library.saves.drafts.copies()[0])


def test_each_change_is_stored_in_place_of_the_last():
    device = Device()
    bench = drawn(device.visit(), "a")
    for title in "bcd":
        rename(bench, title)
    bench.undo()
    assert titles(device.visit()) == ["c"]
    assert sum(key.startswith("draft.") for key in device.store.items) == 1


def test_two_tabs_that_change_one_draft_both_keep_theirs():
    device = Device()
    first = drawn(device.visit(), "a")
    second = reopened(device.visit())
    for title in "12":
        rename(first, "first" + title)
        rename(second, "second" + title)
    assert titles(device.visit()) == ["first2", "second2"]


def test_imports_merge_in_any_order_and_twice():
    home, away = Device(1).visit(), Device(2).visit()
    bench = drawn(home, "old")
    Workbench.received(home, MERGE)
    old = export(home)
    assert bring(away, old).summary == "Imported 2 puzzles."
    rename(bench, "new")
    Workbench.received(away, MERGE)
    for text in (export(home), old, export(home), export(away)):
        bring(away, text)
        assert titles(away) == ["", "new"]
    assert bring(home, away).summary == "Nothing new to import."


def test_a_full_store_loses_nothing_and_saves_once_there_is_room():
    device = Device()
    library = device.visit()
    bench = drawn(library, "a")
    device.store.room = 0
    rename(bench, "b")
    assert (
        library.saves.is_full
        and notices(library)
        and (titles(library), titles(device.visit())) == (["b"], ["a"])
    )
    device.store.room = 10**6
    library.saves.flush()
    assert titles(device.visit()) == ["b"]


def test_a_damaged_draft_refuses_an_import_and_is_set_aside_in_a_store():
    device = Device()
    drawn(library := device.visit(), "a")
    file = json.loads(export(library))
    file["drafts"][0]["link"] = file["drafts"][0]["link"][:-3]
    with pytest.raises(BadInput, match="damaged"):
        bring(Device(2).visit(), json.dumps(file))
    (key,) = library.saves.drafts.keys()
    device.store.items[key] = device.store.items[key][:-9]
    assert titles(later := device.visit()) == [] and len(json.loads(export(later))["unread"]) == 1


def test_only_a_new_title_leaves_a_proof_standing_and_undo_brings_it_back():
    bench = Workbench.fresh(Device().visit(), SPIN)
    bench.keep(proved(SPIN)[1])
    rename(bench, "a")
    assert bench.draft.par == 1
    bench.change(bench.draft._replace(queue=("O",)))
    assert (bench.draft.par, bench.draft.solution) == (0, "")
    bench.undo()
    assert bench.draft == proved(SPIN)[1]._replace(title="a")
