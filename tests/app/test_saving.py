"""What the player sees of storage: reloads, a long history, a full device and a newer release."""

import pytest

from game.library.files import NOT_SAVED
from game.saves import notices
from tests.app.phone import Phone
from tests.devices import Device, export, waiting
from tests.staging import careless, new_run, stored

SMALL = (390, 844, 0.2)


def lose(phone):
    while phone["screen"] == "playing":
        phone.press("Space")
        phone.wait(500)
    return phone.settle()


def reloaded(phone):
    phone.signal("hidden")
    return Phone(phone.address.removeprefix(phone.site), phone.dump(), SMALL, 100)


def played_on(games):
    library = (device := Device()).visit()
    for seed in range(games):
        library.filing.finish(careless(new_run("classic", seed), 1 + seed % 3))
    return device


@pytest.mark.parametrize("mode", ["classic", "tumble", "versus"])
def test_a_reload_shows_the_result_again_and_a_new_visit_does_not(mode):
    phone = lose(Phone(f"?mode={mode}&seed=7", None, SMALL, 100))
    again = reloaded(reloaded(phone))
    assert (again["screen"], again["board"], again.spoken()) == ("over", phone["board"], phone.spoken())
    assert Phone(f"?mode={mode}&seed=7", again.dump(), SMALL)["screen"] == "playing"
    again.tap("menu")
    assert (reloaded(again)["screen"], again.app.library.stats.totals(mode).games) == ("menu", 1)
    assert Phone(phone.address.removeprefix(phone.site), again.dump(), SMALL)["screen"] == "menu"


def test_every_page_of_a_long_history_opens_its_replays():
    phone = Phone(store=played_on(120).dump(), display=SMALL)
    phone.tap("records", "older", "older", "game-119", "watch")
    assert (phone["screen"], phone.app.stack.top._timeline.record.setup.seed) == ("replay", 0)


def test_a_history_that_comes_late_fills_the_open_page_and_an_export_waits_for_it():
    phone, source = Phone(display=SMALL), played_on(3)
    phone.archive.items, phone.archive.slow = source.archive.items, True
    phone.signal("archive-changed")
    phone.tap("records")
    assert "game-0" not in phone["controls"]
    phone.archive.answer()
    phone.frame()
    assert "game-2" in phone["controls"]
    phone.tap("back", "settings", "data", "export")
    assert (phone["screen"], phone.files) == ("waiting", [])
    phone.archive.answer()
    phone.frame()
    assert (phone["screen"], phone.files[0].count('"moves"')) == ("data", 3)


def test_two_games_in_one_slot_are_both_listed():
    runs = [careless(new_run("classic", seed), seed) for seed in (1, 2)]
    phone = Phone("?screen=menu", stored(*runs), SMALL)
    phone.tap("records", "resume-classic-2")
    assert phone["pieces"] == 1


def test_on_a_full_device_the_player_is_told_and_chooses():
    phone = Phone("?mode=classic", played_on(5).dump(), SMALL, 100)
    phone.store.room, phone.archive.trouble = 0, "full"
    before = dict(phone.archive.items)
    lose(phone).tap("make-room", "close")
    assert (notices.FULL in phone.speech, phone.archive.items) == (True, before)
    phone.open_file(export(played_on(7).visit()))
    phone.until("message", NOT_SAVED)
    phone.store.room = 10**6
    phone.tap("menu", "make-room", "delete")
    assert "make-room" not in phone["controls"]
    assert reloaded(phone).app.library.stats.totals("classic").games == 8


def test_a_tab_that_finds_newer_data_reloads_once():
    phone = Phone("?mode=classic", display=SMALL)
    phone.store.items["marker"] = '{"version":99}'
    for each in (phone, phone, later := reloaded(phone)):
        each.signal("store-changed")
    assert (phone.requests, later.requests, later["message"]) == (["update"], [], notices.NEWER)


def test_a_waiting_game_that_another_tab_has_ended_says_so():
    phone = Phone("?screen=menu", stored(careless(new_run("classic"), 3)), SMALL)
    phone.tap("records")
    other = phone.visit()
    other.filing.finish(waiting(other, "classic"))
    phone.tap("resume-classic")
    assert "ended in another tab" in phone["message"] and "resume-classic" not in phone["controls"]
    assert len(phone.visit().stats.finished()) == 1
