"""Storage at its worst: blocked, full, wiped, damaged, newer, and shared with other tabs."""

import json

import pytest

from game.errors import BadInput
from game.host.desktop_archive import FileArchive
from game.host.desktop_store import FileStore
from game.library.files import NOT_SAVED, NOTHING_NEW
from game.rules.fields import parse_json
from game.saves import backup
from game.saves import notices as say
from tests.devices import Device, bring, export, notices, replay, waiting
from tests.rules.playing import played, same_game, wiggle
from tests.staging import careless, new_run

CLASSIC = played().setup
NEWER = '{"version":99,"shape":"unknown"}'


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def library(device):
    return device.visit()


def reopened(device):
    return Device(9, items=device.dump()).visit()


def scored(score, seed=1):
    run = wiggle(played(seed=seed), 300)
    run.apply("drop")
    run.game.score = score
    return run


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_games_come_back_exactly_from_a_desktop_s_files(device, tmp_path, mode):
    device.store, device.archive = FileStore(tmp_path / "new"), FileArchive(tmp_path / "new")
    run, lost = wiggle(played(mode), 1500), careless(new_run(mode))
    run.shown_ms = 120
    device.visit().filing.save(run)
    device.visit().filing.finish(lost)
    later = device.visit()
    assert same_game(waiting(later, mode), run) and waiting(later, mode).shown_ms == 120
    assert [replay(later, entry).text() for entry in later.stats.finished()] == [lost.record.text()]
    assert not list(tmp_path.glob("new/ended.*"))


def test_a_late_save_writes_little_more_than_an_early_one(device, library):
    run = wiggle(played(), 60_000)
    library.filing.save(run)
    device.store.written = 0
    library.filing.save(careless(run, run.game.pieces + 1))
    assert 0 < device.store.written < 4000


@pytest.mark.slow
def test_a_piece_kept_alive_for_an_hour_does_not_fill_the_store(device, library):
    run = played(steps=0)
    for frame in range(3600 * 50):
        run.advance(20)
        run.apply("left" if frame % 2 else "right")
        if frame % 10_000 == 9999:
            library.filing.save(run)
            assert device.store.used < 400_000
    assert device.store.used < 2000
    assert waiting(reopened(device), "classic").game.time == 3_600_000


def test_every_game_stays_with_its_replay_and_travels(device, library):
    runs = [careless(new_run("classic", seed), 2) for seed in range(300)]
    for run in runs:
        library.filing.finish(run)
    other = Device(2)
    assert "300 finished games" in bring(other.visit(), library).summary
    for each in (reopened(device), reopened(other)):
        replays = [replay(each, entry).text() for entry in each.stats.finished()]
        assert (replays[::-1], each.stats.totals("classic")[:2]) == (
            [run.record.text() for run in runs],
            (300, 600),
        )
    assert device.store.used < 1000


def test_blocked_storage_says_so_once_and_catches_up_later(device):
    device.store.blocked, device.archive.trouble, run = True, "blocked", scored(70)
    library = device.visit()
    library.filing.save(run)
    assert same_game(waiting(library, "classic"), run)
    assert (library.filing.finish(run), len(library.stats.finished())) == ((True, 70), 1)
    assert (notices(library), notices(library)) == ([say.BLOCKED], [])
    device.store.blocked, device.archive.trouble = False, ""
    library.filing.save(played("tumble"))
    assert (reopened(device).stats.best(CLASSIC), len(reopened(device).stats.finished())) == (70, 1)


def test_an_archive_that_cannot_be_read_is_reported_and_new_games_are_kept_all_the_same(device, library):
    library.filing.finish(scored(50))
    device.archive.trouble = "blocked"
    later = device.visit()
    later.filing.finish(scored(60, 2))
    assert (notices(later), export(later) and notices(later)) == ([say.NO_ARCHIVE], [say.NO_ARCHIVE])
    assert [entry.score for entry in reopened(device).stats.finished()] == [60, 50]


def test_a_full_device_deletes_nothing_and_writes_everything_once_there_is_room(device, library):
    library.filing.finish(scored(50))
    before, device.store.room, device.archive.trouble = device.dump(), 0, "full"
    assert library.filing.finish(scored(80, 2)) == (True, 80)
    library.puzzles.add_stars("hold-1", 3)
    race = careless(library.race_best(CLASSIC).run, 1)
    library.filing.save(race)
    assert before.keys() == device.dump().keys()
    assert (notices(library), library.saves.is_full) == ([say.FULL], True)
    device.store.room, device.archive.trouble = 10**6, ""
    library.catch_up()
    later = reopened(device)
    assert (later.puzzles.ladder(), later.stats.totals("classic").games) == ({"hold-1": 3}, 2)
    assert (waiting(later, "classic").ghost.text(), library.saves.is_full) == (race.ghost.text(), False)


def test_a_result_that_only_the_archive_had_room_for_sets_its_best(device, library):
    device.store.room = 0
    run = careless(library.daily("classic").run)
    library.filing.finish(run)
    stats = reopened(device).stats
    assert stats.best(run.setup) == stats.daily("classic").result == run.game.score


def test_deleting_old_replays_spares_bests_and_totals_and_an_import_brings_them_back(device, library):
    for seed, score in enumerate((90, 10, 20, 30, 40)):
        library.filing.finish(scored(score, seed))
    text, device.archive.trouble = export(library), "full"
    library.saves.history.delete_replays(library.stats.oldest_replays())
    later = reopened(device)
    assert [entry.score for entry in later.stats.finished() if replay(later, entry) is None] == [20, 10]
    assert (later.stats.totals("classic").games, bring(later, text).summary) == (
        5,
        "Imported 2 finished games.",
    )


def test_an_import_that_does_not_fit_says_so_each_time_and_a_later_one_repairs_it(device, library):
    other, run = Device(2).visit(), wiggle(careless(new_run("classic"), 2), 5000)
    other.filing.finish(run)
    device.store.room, device.archive.trouble = 2000, "full"
    assert [bring(library, other).summary for _ in range(2)] == [NOT_SAVED] * 2
    later = reopened(device)
    assert "1 finished game" in bring(later, other).summary
    assert replay(later, later.stats.finished()[0]).text() == run.record.text()


def test_the_next_save_undoes_a_wipe(device, library):
    device.visit().filing.finish(scored(70, 2))
    library.catch_up()
    library.settings.change("theme", "dark")
    run = wiggle(played(), 3000)
    library.filing.save(run)
    device.store.items.clear()
    library.filing.save(run)
    later = Device(items=device.store.items).visit()
    assert same_game(waiting(later, "classic"), run)
    assert (later.stats.best(CLASSIC), later.settings.theme) == (70, "dark")


@pytest.mark.parametrize(
    "key", ["best.classic-1", "settings", "game.a.b", "game.old", "past.old", "ended.a.b"]
)
@pytest.mark.parametrize(("text", "notice"), [("{oops", say.DAMAGED), (NEWER, say.NEWER)])
def test_an_unreadable_item_is_kept_is_exported_and_harms_no_other(key, text, notice):
    device, other = Device(items={key: text}), Device(2)
    library = device.visit()
    library.filing.save(played("tumble"))
    library.filing.finish(scored(70))
    library.settings.change("theme", "dark")
    later = reopened(device)
    assert (len(later.stats.finished()), len(later.stats.waiting()), later.stats.best(CLASSIC)) == (1, 1, 70)
    assert (text in device.store.items.values(), notices(library)) == (True, [notice])
    assert "1 item" in bring(other.visit(), library).summary
    assert text in json.loads(export(other.visit()))["unread"].values()


@pytest.mark.parametrize("key", ["marker", "game.a.b"])
def test_a_tab_that_finds_newer_data_stops_writing(device, library, key):
    run = played()
    library.filing.save(run)
    device.store.items[key] = NEWER
    before = device.dump()
    library.catch_up()
    library.filing.finish(careless(run))
    assert (device.dump(), library.saves.shelf.outdated, notices(library)) == (before, True, [say.NEWER])
    assert not device.visit().saves.shelf.outdated


def test_a_store_that_belongs_to_a_newer_release_is_only_read():
    device = Device(items={"marker": NEWER, "wholly.new": "x"})
    library = device.visit()
    library.filing.finish(scored(70))
    assert device.dump() == {"marker": NEWER, "wholly.new": "x"} == json.loads(export(library))["unread"]


def test_damage_to_moves_costs_only_their_replay(device, library):
    run = wiggle(played(), 3000)
    library.filing.save(run)
    library.filing.finish(scored(70, 2))
    for items in (device.store.items, device.archive.items):
        items[next(key for key in items if key.startswith(("chunk.", "replay.")))] = "oops"
    later = device.visit()
    back, (entry,) = waiting(later, "classic"), later.stats.finished()
    assert (back.game.snapshot(), back.record.complete, replay(later, entry)) == (
        run.game.snapshot(),
        False,
        None,
    )
    assert list(json.loads(export(later))["unread"].values()).count("oops") == 2


def test_two_tabs_keep_the_higher_best_and_each_other_s_settings(device, library):
    other = device.visit()
    for tab, score, setting in ((library, 90, "theme"), (other, 40, "sound")):
        tab.filing.finish(scored(score, score))
        tab.change_settings({setting: 1})
    assert (other.stats.best(CLASSIC), library.saves.settings.load()) == (90, {"theme": 1, "sound": 1})


def test_a_second_import_and_a_damaged_one_change_nothing(device, library):
    other = Device(2).visit()
    other.filing.finish(scored(40, 2))
    other.filing.save(played("tumble", 3))
    text = export(other)
    assert "1 finished game, 1 game in progress" in bring(library, f"\ufeff {text}\r\n").summary
    before = device.dump()
    assert bring(library, json.dumps(json.loads(text), indent=2, sort_keys=True)).summary == NOTHING_NEW
    for bad, cause in (
        (text[:-9], "cut off"),
        (text.replace('"score":40', f'"score":{2**53 - 1}'), "score"),
        (text.replace('"best.classic-1"', '"settings"'), "damaged"),
        (text.replace('"tumble"', '"zen"'), "newer"),
        (text.replace('"version":4', '"version":5'), "newer"),
    ):
        with pytest.raises(BadInput, match=cause):
            bring(library, bad)
    assert device.dump() == before


def test_years_of_daily_results_are_parsed_once_and_another_tab_s_news_still_shows(monkeypatch):
    rows = {str(day): [day] for day in range(16_813, 20_813)}
    device, parsed = Device(items={"daily.classic": json.dumps({"version": 1, "rows": rows})}), []
    stats = device.visit().stats
    monkeypatch.setattr("game.saves.shelf.parse_json", lambda *text: parsed.append(1) or parse_json(*text))
    assert {(stats.daily("classic").result, stats.streak()) for _ in range(3)} == {(20_812, 4000)}
    device.store.items["daily.classic"] = json.dumps({"version": 1, "rows": {"20812": [99_999]}})
    assert (len(parsed) <= 1, stats.daily("classic").result) == (True, 99_999)


@pytest.mark.parametrize("limit", ["LONGEST_BACKUP", "MOST_VALUES", "LONGEST_SETTINGS", "MOST_RESULTS"])
def test_an_export_past_a_limit_is_refused_and_changes_nothing(device, library, limit, monkeypatch):
    other = Device(2).visit()
    other.filing.finish(careless(new_run("classic")))
    text, before = export(other), device.dump()
    monkeypatch.setattr(backup, limit, 1)
    with pytest.raises(BadInput, match=r"(at most|more than) 1 "):
        bring(library, text)
    assert device.dump() == before
