"""Puzzles as a player meets them: stars, undo, hints, the daily one, its links and its results."""

from itertools import count

import pytest

from game.coach.advice import finish
from game.daily import DAY_MS, date_label, day_of, iso_date
from game.host.events import Control, Gamepad, LinkOpened
from game.puzzles import book
from game.puzzles.chapters import CHAPTERS
from tests.app.phone import Phone
from tests.devices import NOW, bring, export
from tests.solving import as_shown, play, play_out

SMALL = (320, 568, 0.2)
TODAY = day_of(NOW)


def opened(name, **options):
    return Phone(f"?puzzle={name}", display=SMALL, frame_ms=100, **options)


def fail(phone):
    while phone["screen"] == "puzzle":
        phone.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Space")
        phone.wait(600)
    assert phone["screen"] == "failed"


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_the_last_puzzle_of_each_chapter_can_be_solved_on_the_screen(chapter):
    puzzle = book.rung(book.ids_in(chapter.id)[-1])
    phone = opened(puzzle.id)
    phone.wait(60_000 if chapter is CHAPTERS[0] else 0)
    play_out(phone, puzzle)
    assert (phone["stars"], phone["moves"], phone["time"]) == (3, puzzle.par, 0)
    assert phone.app.library.puzzles.ladder() == {puzzle.id: 3}
    assert not phone.app.library.stats.waiting() + phone.app.library.stats.finished()


@pytest.mark.parametrize("name", ["hold-3", "spins-4", "turning-2", "blasts-5"])
def test_hints_lead_to_the_solution_one_move_at_a_time_and_cost_a_star(name):
    phone, game = opened(name), book.rung(name).setup.start()
    for move in range(book.rung(name).par):
        phone.tap("hint")
        while not phone["hint"]:
            phone.wait(100)
        advice = finish(phone.settle().app.stack.top._attempt.hint())
        assert phone["moves"] == move
        assert game.board_rows() == phone["board"]
        for command in as_shown(game, advice.commands, phone.row):
            # The hint has skipped already.
            command == "skip" or play(phone, command)
    phone.until("screen", "solved")
    assert phone["stars"] == 2


@pytest.mark.parametrize("name", ["spins-2", "blasts-3"])
def test_a_puzzle_is_solved_by_touch_and_the_ladder_shows_its_stars_on_a_later_visit(name):
    phone, puzzle = Phone(f"?puzzle={name}", frame_ms=100), book.rung(name)
    for command in as_shown(puzzle.setup.start(), puzzle.solution, phone.row):
        play(phone, command) if command.startswith("tap") else phone.tap(command)
        phone.wait(0 if command in ("left", "right", "down") else 3000)
    later = Phone(store=phone.dump(), display=SMALL)
    later.tap("journey", f"puzzles-{name.rpartition('-')[0]}")
    (rung,) = (control for control in later.screen_info.controls if control["name"] == name)
    assert rung["label"].endswith("3 stars")


def test_a_failed_try_says_why_and_undo_is_free():
    puzzle = book.rung("cascades-1")
    phone = opened(puzzle.id)
    start = phone["board"]
    fail(phone)
    assert "of the 2 waves" in phone["verdict"]
    phone.tap("undo")
    assert (phone["screen"], phone["moves"]) == ("puzzle", puzzle.limit - 1)
    for _ in range(2 * puzzle.limit):
        phone.tap("undo")
    assert (phone["board"], phone["message"]) == (start, "This is the start of the puzzle.")
    play_out(phone, puzzle)
    assert phone["stars"] == 3
    phone.tap("next")
    assert (phone["screen"], phone["puzzle"], phone.address[-18:]) == (
        "puzzle",
        "cascades-2",
        "?puzzle=cascades-2",
    )
    phone.tap("leave")
    assert (phone["screen"], phone.address) == ("menu", "")


def test_undo_takes_half_a_move_first_and_neither_pause_nor_a_failure_costs_the_line():
    phone = opened("tucks-5")
    phone.press("Space", "ArrowDown", "KeyP")
    phone.tap("resume")
    phone.settle().press("KeyU")
    assert (phone["screen"], phone["moves"]) == ("puzzle", 1)
    fail(phone)
    moves = phone.settle()["moves"]
    phone.press("KeyU")
    assert (phone["screen"], phone["moves"]) == ("puzzle", moves - 1)


def test_a_pasted_link_leaves_the_game_beneath_it():
    phone = Phone("?mode=classic", display=SMALL)
    phone.open_file("?puzzle=nope")
    assert (phone["screen"], "no puzzle" in phone["message"]) == ("paused", True)
    phone.open_file("Try this: https://example.test/?puzzle=hold-1 today")
    phone.tap("leave")
    assert phone["screen"] == "paused"


def test_a_hint_says_when_no_way_is_left_and_then_costs_nothing():
    puzzle = book.rung("perfect-1")
    phone = opened(puzzle.id)
    phone.tap("drop", "drop", "hint")
    phone.wait(500)
    assert "Undo" in phone.speech[-1]
    phone.tap("undo", "undo")
    play_out(phone, puzzle)
    assert phone["stars"] == 3


def test_a_solution_counts_even_if_the_player_leaves_before_it_has_been_shown():
    puzzle = book.rung("corners-1")
    phone = opened(puzzle.id)
    for command in list(as_shown(puzzle.setup.start(), puzzle.solution, phone.row))[:-1]:
        play(phone, command)
    phone.press("Space", "KeyU", "Escape")
    assert (phone["screen"], phone.app.library.puzzles.ladder()) == ("menu", {puzzle.id: 3})


def test_the_daily_puzzle_counts_tries_across_visits_and_shares_no_spoiler():
    phone = Phone(display=SMALL, frame_ms=100)
    phone.tap("today", "daily-puzzle")
    assert phone["puzzle"] == iso_date(TODAY)
    fail(phone)
    phone = Phone(store=phone.dump(), display=SMALL, frame_ms=100)
    phone.tap("today", "daily-puzzle")
    phone.until("screen", "failed")
    phone.tap("again")
    play_out(phone, book.made_ahead(TODAY))
    phone.tap("share")
    link = f"{phone.site}?puzzle={iso_date(TODAY)}&beat=3-2"
    assert phone.shared_text.split("\n")[1:] == ["⭐⭐⭐", "🟥🟩 2 tries", link]
    phone.tap("close")
    assert "Daily puzzle, Solved · 3 stars" in phone.spoken()
    phone.tap("daily-puzzle")
    phone.until("screen", "solved")

    friend = Phone(display=SMALL, frame_ms=100)
    friend.open_file(phone.shared_text)
    assert any("Beat 3 stars in 2 tries" in words for words in friend.spoken())
    play_out(friend, book.made_ahead(TODAY))
    assert "You beat theirs!" in friend["verdict"]


@pytest.mark.parametrize("way_out", ["leave", "reload"])
@pytest.mark.parametrize("day", [TODAY, TODAY - 1])
def test_a_try_resumes_at_no_cost(day, way_out):
    phone, puzzle = opened(iso_date(day)), book.made_ahead(day)
    commands = as_shown(puzzle.setup.start(), puzzle.solution, lambda: phone.row())
    while not phone["moves"]:
        play(phone, next(commands))
    board = phone["board"]
    if way_out == "leave":
        phone.tap("leave")
    phone = Phone(f"?puzzle={iso_date(day)}", phone.dump(), SMALL, frame_ms=100)
    phone.wait(5000)
    assert (phone["moves"], phone["board"], phone.app.library.stats.waiting()) == (1, board, [])
    for command in commands:
        play(phone, command)
    assert (phone.app.library.puzzles.daily(day), phone.app.library.saves.tries.all()) == ((3, 1, False), [])


def test_a_hint_still_costs_its_star_after_leaving():
    phone = opened("stacking-2")
    phone.tap("hint")
    phone.wait(500)
    phone.tap("leave")
    phone = Phone("?puzzle=stacking-2", phone.dump(), SMALL, frame_ms=100)
    play_out(phone, book.rung("stacking-2"))
    assert phone["stars"] == 2


def test_midnight_takes_no_streak_from_a_puzzle_under_way_and_an_old_one_fills_no_gap():
    phone = Phone(display=SMALL, frame_ms=100)
    phone.tap("today", "daily-puzzle")
    phone.date += DAY_MS
    play_out(phone, book.made_ahead(TODAY))
    phone.tap("close")
    assert "Daily puzzle, Not played yet" in phone.spoken() and "2-day streak" in " ".join(phone.spoken())
    phone.send(LinkOpened(f"?puzzle={iso_date(TODAY - 1)}"))
    play_out(phone, book.made_ahead(TODAY - 1))
    results, stats = phone.app.library.puzzles, phone.app.library.stats
    assert (results.daily(TODAY - 1).stars, stats.days_played()) == (3, {TODAY, TODAY + 1})
    for day in (TODAY + 2, TODAY + 1):
        phone.send(LinkOpened(f"?puzzle={iso_date(day)}&beat=3-1"))
        play_out(phone, book.made_ahead(day))
    assert stats.streak() == 3, "a friend further east sent it a day early"


def test_a_day_beyond_the_book_is_made_behind_a_progress_bar():
    phone = Phone(display=SMALL, date=NOW + 9_006 * DAY_MS)
    phone.stopwatch = count(0, 1).__next__
    phone.tap("today")
    phone.settle().app.handle(Control("activate", "daily-puzzle", 0))
    assert phone["screen"] == "waiting"
    phone.until("screen", "puzzle", 200_000)
    assert phone["puzzle"] == iso_date(TODAY + 9_006)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("nothing-1", "no puzzle"),
        ("", "no puzzle"),
        ("2026-02-30", "not a date"),
        ("2031-01-01", "not out yet"),
    ],
)
def test_a_bad_link_opens_the_menu_and_says_why(name, complaint):
    phone = opened(name)
    assert (phone["screen"], complaint in phone["message"]) == ("menu", True)


def test_results_are_exported_and_merged_and_a_second_import_changes_nothing():
    first, second = opened("stacking-1"), opened("stacking-1")
    play_out(first, book.rung("stacking-1"))
    second.app.library.puzzles.add_stars("stacking-1", 1)
    second.app.library.puzzles.add_stars("hold-1", 2)
    text = export(first.app.library)
    summaries = [bring(second.app.library, text).summary for _ in range(2)]
    assert summaries == ["Imported stars.", "Nothing new to import."]
    assert second.app.library.puzzles.ladder() == {"stacking-1": 3, "hold-1": 2}


def test_a_screen_reader_hears_the_board_and_the_piece_and_a_gamepad_plays():
    phone = opened("corners-1")
    assert any("From the floor up, column" in words for words in phone.spoken())
    phone.send(Control("activate", "left", 0))
    assert any(words.startswith("Piece over column") for words in phone.speech[-2:])
    for buttons in ([12], []):
        phone.send(Gamepad(0, buttons, [], phone.time))
    assert phone["moves"] == 1


@pytest.mark.parametrize("solves", [True, False])
def test_a_reload_on_the_next_day_opens_that_days_puzzle_unless_a_try_is_under_way(solves):
    phone = opened("daily")
    puzzle = book.made_ahead(TODAY)
    if solves:
        play_out(phone, puzzle)
        assert date_label(TODAY) in phone["verdict"]
    else:
        phone.press("Space")
        phone.wait(300)
    later = Phone(phone.address.removeprefix(phone.site), phone.dump(), SMALL, date=NOW + DAY_MS)
    assert (later["screen"], later["puzzle"]) == ("puzzle", iso_date(TODAY + solves))
