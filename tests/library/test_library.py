"""What is particular to one kind of game, to dates and to files."""

from datetime import UTC, datetime

import pytest

from game.daily import DAY_MS, daily_setup, date_label
from game.errors import BadInput
from game.library.address import GameRequest
from game.library.files import read_game_file
from game.library.openings import Conflict, Ended, Resumed, Started
from game.rules.playback import final_state
from game.rules.position import StartPosition
from game.rules.setup import Setup, latest
from game.run import Run
from game.sharing import to_file
from tests.devices import HOUR_MS, TODAY, Device, bring, waiting
from tests.library.asking import ask, lose, play
from tests.staging import careless, new_run


@pytest.mark.parametrize(
    ("mode", "setting", "value"), [("classic", "level", 5), ("ultra", "level", 5), ("tumble", "size", 9)]
)
def test_a_chosen_option_is_asked_about_once_and_then_holds(device, library, mode, setting, value):
    play(library, library.choose(mode).run, 1)
    library.settings.change(setting, value)
    library.keep(library.choose(mode))
    assert isinstance(library.choose(mode), Resumed)
    later = device.visit()
    assert later.again(later.launch(None).run).run.setup.option == value


def test_an_address_s_option_lasts_until_the_player_chooses(library):
    library.settings.change("level", 2)
    run = library.follow(GameRequest("classic", 7, 9)).run
    run = play(library, library.again(run).run, 1)
    assert (run.setup.option, run.setup.seed != 7) == (9, True)
    assert isinstance(library.choose("classic"), Resumed)
    library.settings.change("level", 3)
    assert library.again(run).run.setup.option == 3


def test_new_games_get_the_newest_rules_unless_an_address_names_others(library, newer_classic):
    assert [ask(Device().visit(), kind).run.setup.rules_version for kind in ("normal", "daily")] == [2, 2]
    old = library.again(library.follow(GameRequest("classic", rules_version=1)).run).run
    assert play(library, old, 1).setup.rules_version == 1
    assert isinstance(library.follow(GameRequest("classic", rules_version=2)), Conflict)
    resumed = library.choose("classic").run
    assert resumed.setup.rules_version == 1
    lose(library, resumed)
    assert (library.stats.best(old.setup) > 0, library.stats.best(latest("classic", 0))) == (True, None)


def test_a_game_under_old_rules_is_followed_by_one_under_the_newest(device, library, newer_classic):
    play(library, library.follow(GameRequest("classic", rules_version=1)).run, 1)
    later = device.visit()
    assert later.again(later.launch(None).run).run.setup.rules_version == 2


@pytest.mark.parametrize("mode", ["classic", "ultra", "tumble"])
def test_a_hint_is_asked_about_while_behind_the_best_too(library, mode):
    lose(library, library.choose(mode).run)
    assert library.session(play(library, library.race_best(latest(mode, 0)).run, 1)).hint_would_cost()


def test_a_hint_is_free_in_a_race_that_is_already_too_slow(library):
    run = play(library, library.choose("sprint").run, 1)
    library.saves.ledger.merge(f"best.{run.setup.variant}", {"result": [run.game.time]})
    assert not library.session(run).hint_would_cost()


def test_the_ladder_goes_on_from_the_puzzle_solved_last(library):
    names, results = ["a-1", "a-2", "b-1", "b-2", "b-3"], library.puzzles
    following = [results.next_among(names)]
    for name in ("b-1", "a-1", "b-3", "a-2", "b-2"):
        results.add_stars(name, 1)
        following.append(results.next_among(names))
    assert following == ["a-1", "b-2", "a-2", "a-2", "b-2", None]


def test_practice_is_one_entry_however_often_it_is_lost_or_retried(library):
    real = lose(library, library.choose("classic").run).run
    run = ask(library, "practice").run
    for _ in range(3):
        lose(library, run)
        run = library.undo_ending(run).run
        assert not run.game.over
    lose(library, run)
    for _ in range(3):
        lose(library, ask(library, "practice").run)
    assert [entry.id for entry in library.stats.finished()] == [run.id, real.id]


@pytest.mark.parametrize("over", [False, True])
def test_again_on_the_next_morning_is_today_s_daily_and_keeps_the_streak(device, library, over):
    run = play(library, library.daily("classic").run, 2)
    if over:
        lose(library, run)
    device.now += DAY_MS
    assert (library.past_day(run), library.stats.streak()) == (TODAY, 1)
    today = library.again(run).run
    assert (today.setup, library.past_day(today)) == (daily_setup("classic", TODAY + 1), 0)
    lose(library, today)
    assert library.stats.streak() == 2


@pytest.mark.parametrize(("mode", "hint"), [("classic", True), ("tumble", True), ("sprint", False)])
def test_a_daily_without_a_result_counts_as_played_here_and_after_an_import(library, mode, hint):
    run = play(library, library.daily(mode).run, 1)
    if hint:
        library.session(run).take_hint()
    lose(library, run)
    elsewhere = Device(2).visit()
    bring(elsewhere, library)
    assert library.stats.daily(mode) == elsewhere.stats.daily(mode) == (None, {TODAY}, None)


def test_a_date_has_the_same_pieces_everywhere_and_begins_at_the_player_s_midnight():
    def at(day, hour, offset):
        now = int(datetime(2027, 3, day, hour, tzinfo=UTC).timestamp() * 1000) - offset * HOUR_MS
        return Device(now=now, utc_offset=offset * HOUR_MS).visit().daily("tumble").run

    games = [at(3, hour, offset) for hour in (0, 15, 18, 23) for offset in (-8, 0, 14)]
    assert {(date_label(run.day), run.setup) for run in games} == {("3 Mar 2027", games[0].setup)}
    assert at(4, 0, -8).day == games[0].day + 1


def test_a_second_challenge_on_the_same_pieces_has_its_own_target(library):
    setup = Setup("sprint", 5, 1)
    play(library, library.challenge(setup, 90_000).run, 1)
    assert library.replace(library.challenge(setup, None)).run.target is None


def test_an_unseen_ending_gives_way_to_an_address_for_another_game(device, library):
    run = library.follow(GameRequest("tumble", 7)).run
    run.shown_ms = 0
    lose(library, run)
    assert isinstance(device.visit().launch(GameRequest("tumble", 7)), Ended)
    assert isinstance(device.visit().launch(GameRequest("tumble", 8)), Started)


def test_bests_are_one_list_whatever_level_is_chosen(library):
    scores = [lose(library, library.choose("ultra", level).run).run.game.score for level in (1, 4)]
    library.settings.change("level", 9)
    lose(library, ask(library, "shared", "tumble").run)
    assert [best for _, best in library.stats.bests("ultra")] == sorted(scores, reverse=True)
    assert (library.stats.last_played_mode(), library.stats.recent_results(latest("tumble", 0), 9)) == (
        "ultra",
        [],
    )


def test_an_import_holds_back_settings_that_would_change_any(device, library):
    phone = Device(2).visit()
    phone.settings.change("theme", "system")
    assert bring(library, phone).settings == {}
    phone.settings.change("repeat_delay", 90)
    imported = bring(library, phone)
    assert (imported.summary, device.visit().settings.repeat_delay) == ("", 170)
    library.change_settings(imported.settings)
    library.catch_up()
    assert library.settings.repeat_delay == device.visit().settings.repeat_delay == 90


@pytest.mark.parametrize("text", ["", "\ufeff \r\n", "hello", "{}", '{"format":"other"}', "[1, 2]", '{"form'])
def test_a_wrong_file_is_told_what_was_expected(library, text):
    for expected, named in (("export", "^(?!.*replay).*an export"), ("", "a replay or an export")):
        with pytest.raises(BadInput, match=named):
            read_game_file(text, expected)


def test_a_replay_opens_wherever_it_is_handed_in_and_a_damaged_one_says_so(library):
    text = to_file(careless(new_run("classic")).record)
    assert read_game_file(text, "export").game.setup == Setup("classic", 7, 1)
    with pytest.raises(BadInput, match="cut off"):
        read_game_file(text[:-9], "export")


def test_a_size_becomes_the_choice_only_if_its_game_starts(library):
    play(library, library.choose("tumble", 9).run, 1)
    conflict = library.choose("tumble", 11)
    assert (library.settings.size, type(library.choose("tumble"))) == (9, Resumed)
    assert library.replace(conflict).run.setup.option == library.settings.size == 11


def test_a_hint_is_asked_about_from_a_daily_s_first_piece(library):
    assert [library.session(ask(library, kind).run).hint_would_cost() for kind in ("daily", "normal")] == [
        True,
        False,
    ]


def test_an_imported_daily_counts_for_the_streak(device, library):
    phone = Device(2).visit()
    play(phone, phone.daily("classic").run, 1)
    device.now += DAY_MS
    play(library, library.daily("classic").run, 1)
    bring(library, phone)
    assert library.stats.streak() == 2


def test_a_daily_that_ends_after_midnight_keeps_its_own_date(device, library):
    run = library.daily("classic").run
    device.now += DAY_MS
    lose(library, run)
    assert library.stats.day_of(library.stats.finished()[0]) == TODAY


def test_a_try_that_is_given_up_early_leaves_the_finished_one_in_the_history(library):
    run = ask(library, "practice").run
    score = lose(library, run).run.game.score
    library.discard(play(library, library.again(run).run, 1))
    assert [entry.score for entry in library.stats.finished()] == [score]


def test_any_number_of_games_wait_in_a_slot_until_the_player_ends_them(device, library):
    tabs = [device.visit() for _ in range(5)] + [Device(2).visit()]
    runs = [tab.choose("classic").run for tab in tabs]
    for tab, run in zip(tabs, runs, strict=True):
        play(tab, run, 1)
    bring(library, tabs[-1])
    assert {run.id for run in device.visit().stats.waiting()} == {run.id for run in runs}


def test_a_match_that_is_won_in_one_tab_and_lost_in_another_is_one_win(device, library):
    run = play(library, library.choose("versus", 2).run, 1)
    other = device.visit()
    lose(other, other.resume(run).run)
    while not run.game.over:
        run.apply("rival-drop")
    library.filing.finish(run)
    assert device.visit().stats.matches(run.setup) == (1, 0)


def test_a_race_keeps_its_ghost_when_another_tab_finishes_it_and_in_an_export(device, library):
    best = lose(library, library.choose("classic").run).run
    race = play(library, library.race_best(best.setup).run, 1)
    other, elsewhere = device.visit(), Device(2).visit()
    lose(other, other.resume(race).run)
    play(library, race, 1)
    bring(elsewhere, library)
    assert {waiting(each, "classic").ghost.text() for each in (device.visit(), elsewhere)} == {
        best.record.text()
    }


@pytest.mark.parametrize("ends", [False, True])
def test_a_best_that_a_hint_has_banked_can_be_raced(device, library, ends):
    run = play(library, library.choose("classic").run, 4)
    banked = run.game.score
    library.session(run).take_hint()
    lose(library, run) if ends else play(library, run, 1)
    later = device.visit()
    later.stats.catch_up()
    assert (later.stats.can_race_best(run.setup), len(later.stats.finished())) == (True, ends)
    assert final_state(later.stats.best_replay(run.setup)).score == later.stats.best(run.setup) == banked


def test_replacing_a_better_game_to_race_the_best_races_that_game(library):
    library.discard(play(library, library.choose("classic").run, 1))
    better = play(library, library.choose("classic").run, 6)
    assert library.replace(library.race_best(better.setup)).run.ghost.text() == better.record.text()


def test_a_game_on_a_board_of_its_own_sets_no_best(library):
    run = Run(Setup("classic", 1, 1, position=StartPosition(("#########.",))))
    assert (lose(library, run).outcome, library.stats.totals("classic").games) == ((False, None), 0)


def test_a_game_whose_end_is_undone_is_listed_once(library):
    run = library.undo_ending(lose(library, library.relaxed("classic").run).run).run
    assert ([each.id for each in library.stats.waiting()], library.stats.finished()) == ([run.id], [])


def test_a_friend_s_daily_game_is_one_s_own_daily_on_its_day_only(device, library):
    run = lose(library, library.challenge(daily_setup("tumble", TODAY), 500, None, TODAY).run).run
    assert (run.target, library.stats.daily("tumble").result) == (500, run.game.score)
    device.now += DAY_MS
    assert library.challenge(run.setup, 500, None, TODAY).run.kind.name == "shared"


def test_a_solved_day_stands_whatever_another_device_has_tried(library):
    other = Device(2).visit()
    library.puzzles.add_try(TODAY)
    library.puzzles.add_solution(TODAY, 3, True)
    for add in (other.puzzles.add_try, other.puzzles.add_try, other.puzzles.add_hint):
        add(TODAY)
    bring(library, other)
    bring(other, library)
    assert library.puzzles.daily(TODAY) == other.puzzles.daily(TODAY) == (3, 1, False)


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [(9, 0, -10), (9, -120, 9), (-10, 34, 14)],
    ids=["west", "clock set back", "east"],
)
def test_no_change_of_zone_or_clock_shortens_a_streak(start, hours, end):
    device = Device(now=TODAY * DAY_MS + (10 - start) * HOUR_MS, utc_offset=start * HOUR_MS)
    for _ in range(3):
        device.now += DAY_MS
        library = device.visit()
        library.puzzles.add_solution(library.calendar.today(), 3, True)
        lose(library, library.daily("classic").run)
    device.now, device.utc_offset = device.now + hours * HOUR_MS, end * HOUR_MS
    later = device.visit()
    assert later.stats.streak() == 3
    device.now += 9 * DAY_MS
    assert later.stats.streak() == 0
