"""The one streak, and the first visit of a day."""

import pytest

from game.daily import DAY_MS
from game.kinds import KINDS
from game.run import Run
from tests.devices import HOUR_MS, TODAY, Device, bring
from tests.staging import careless, new_run


def finish(library, kind="normal", seed=7, pieces=10_000):
    run = careless(Run(new_run("classic", seed).setup, KINDS[kind], id=f"{kind}{seed}"), pieces)
    library.filing.finish(run)


def test_every_kind_of_game_and_any_puzzle_keep_one_streak_that_needs_no_archive(device):
    kinds = [name for name, kind in KINDS.items() if kind.filed and name != "live"]
    for kind in kinds:
        finish(device.visit(), kind)
        device.now += DAY_MS
    device.visit().puzzles.note_solved("classic-rows")
    without_archive = Device(now=device.now, items=device.store.items).visit()
    assert (without_archive.stats.finished(), without_archive.stats.streak()) == ([], len(kinds) + 1)


def test_two_devices_that_took_turns_have_one_streak_after_an_import():
    first, second = Device(1), Device(2)
    for day in range(4):
        first.now, second.now = first.now + DAY_MS, second.now + DAY_MS
        finish((first, second)[day % 2].visit(), seed=day)
    library = first.visit()
    assert library.stats.streak() == 1
    bring(library, second.visit())
    assert bring(library, second.visit()).summary == "Nothing new to import."
    assert library.stats.streak() == 4


@pytest.mark.parametrize("offset", [-10, 14])
def test_a_game_keeps_its_date_in_another_zone_and_after_the_store_is_lost(offset):
    device = Device(now=TODAY * DAY_MS + (22 if offset > 0 else 2) * HOUR_MS)
    finish(device.visit())
    device.utc_offset = offset * HOUR_MS
    device.store.items.clear()
    assert device.visit().stats.days_played() == {TODAY}


def test_a_hint_or_discarding_an_old_game_is_no_day_of_play(device, library):
    run = careless(library.choose("classic").run, 3)
    library.session(run).take_hint()
    assert library.stats.days_played() == set()
    device.now += 3 * DAY_MS
    later = device.visit()
    later.discard(later.stats.waiting()[0])
    assert later.stats.days_played() == {TODAY}


def test_only_the_first_visit_of_a_day_is_new_and_only_for_one_who_has_played(device):
    def arrives(after_ms):
        device.now += after_ms
        return device.visit().visits.arrive()

    assert [arrives(0), arrives(DAY_MS)] == [False, False]
    finish(device.visit())
    assert [arrives(HOUR_MS), arrives(DAY_MS), arrives(HOUR_MS)] == [False, True, False]
    assert [arrives(-90 * DAY_MS), arrives(DAY_MS)] == [False, True], "the clock was put right"


def test_a_game_that_runs_over_midnight_puts_the_new_day_off_until_the_morning():
    device = Device(now=(TODAY + 1) * DAY_MS - 60_000)
    library = device.visit()
    library.visits.arrive()
    library.filing.save(careless(library.choose("classic").run, 3))
    device.now += 120_000
    assert not device.visit().visits.arrive()
    device.now += 8 * HOUR_MS
    assert device.visit().visits.arrive()
