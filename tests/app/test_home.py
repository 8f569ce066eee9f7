"""Home, Today, and coming back."""

from itertools import product

import pytest

from game.daily import DAY_MS, iso_date
from game.host.events import Installable
from game.puzzles import book
from game.puzzles.dated import PLANS, Dated
from game.screens.parts.rule_card import RULES
from tests.app.phone import Phone
from tests.app.test_games import SMALL, phone_with, words_on
from tests.app.test_puzzles import play_out
from tests.app.test_screens import SIZES, check_targets
from tests.devices import NOW, TODAY, bring, export
from tests.staging import careless, new_run

BOMBS = Dated(TODAY - 4).id
"""Set off 5 bombs in one go."""


def next_day(phone, query=""):
    return Phone(query, phone.dump(), SMALL, 50, NOW + DAY_MS)


@pytest.mark.parametrize(("how", "full"), list(product(["", "prompt", "ios", "apple-app"], [False, True])))
def test_home_has_nine_things_to_press_whatever_is_on_offer(how, full):
    phone = phone_with()
    phone.send(Installable(how))
    phone.signal("update-ready")
    if full:
        phone.store.room = 0
        phone.app.settings.change("muted", True)
    urgent = "make-room" if full else "bring" if how == "apple-app" else "records"
    for size in SIZES:
        phone.resize(*size, 0.25)
        assert len(phone["controls"]) == 9 and {"classic", "tumble", "journey", urgent} < set(
            phone["controls"]
        )
        check_targets(phone, (0, 0, *size))
    assert "Settings, Update" in phone.spoken()
    phone.tap("settings", "update")
    assert (phone.requests, "install" in phone["controls"]) == (["update"], how in ("prompt", "ios"))


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_newcomer_plays_after_one_tap_on_any_day(mode):
    phone = next_day(phone_with())
    phone.tap(mode)
    assert (phone["screen"], phone["mode"]) == ("playing", mode)


def test_home_shows_the_highest_rank_at_any_size_and_the_next_stage():
    runs = [careless(new_run("tumble", 7, size)) for size in (9, 11)]
    runs[0].game.score, runs[1].game.score = 61_000, 140_000
    phone = phone_with(finished=runs)
    phone.app.library.saves.ledger.merge("stars.journey", {"1-1": [3], "1-2": [2]})
    phone.signal("store-changed")
    assert {"Rank: Spark", "Journey. Meadow · Stage 1-3. 5 stars"} < set(phone.spoken())


def test_the_first_launch_of_a_day_shows_today_and_the_next_resumes():
    run = careless(new_run("ultra"), 3)
    phone = next_day(phone_with(run))
    assert (phone["screen"], "Easy puzzle, Not played yet" in phone.spoken()) == ("today", True)
    assert next_day(phone)["screen"] == "paused"
    phone.tap("continue")
    assert (phone["screen"], phone["board"]) == ("paused", run.game.board_rows())
    assert "visit" not in export(phone.app.library)


@pytest.mark.parametrize(
    ("query", "screen"), [("?mode=ultra", "paused"), ("?puzzle=easy", "puzzle"), ("?screen=menu", "menu")]
)
def test_an_address_opens_what_it_names_on_a_new_day_too(query, screen):
    assert next_day(phone_with(careless(new_run("ultra"), 3)), query)["screen"] == screen


def test_a_page_that_was_kept_overnight_shows_today_once():
    phone = phone_with(careless(new_run("classic"), 3)).resume()
    phone.press("Space")
    board = phone["board"]
    phone.signal("hidden")
    phone.date += DAY_MS
    phone.signal("shown")
    phone.tap("continue")
    phone.signal("shown")
    assert (phone["screen"], phone["board"]) == ("paused", board)


def test_the_easy_puzzle_has_its_own_result_address_and_share_and_keeps_the_streak():
    phone, name = phone_with(), f"easy-{iso_date(TODAY)}"
    phone.tap("today", "easy-puzzle")
    assert (phone["puzzle"], phone.address) == (name, f"{phone.site}?puzzle=easy")
    play_out(phone, book.made_ahead(TODAY, "easy"))
    phone.tap("share", "close")
    assert " · Easy\n" in phone.shared_text and phone.shared_text.endswith(f"?puzzle={name}&beat=3-1")
    assert {"Easy puzzle, Solved · 3 stars", "Daily puzzle, Not played yet"} < set(phone.spoken())
    assert "1-day streak" in words_on(phone)
    friend = phone_with()
    friend.open_file(phone.shared_text)
    assert friend["puzzle"] == name
    bring(friend.app.library, phone.app.library)
    assert friend.app.library.puzzles.daily(TODAY, "easy").stars == 3


def test_a_daily_puzzle_says_its_rule_until_its_game_or_its_goal_has_been_met():
    def says_it(phone):
        return "is a bomb" in words_on(phone)

    phone = phone_with(query=f"?puzzle={BOMBS}", finished=[careless(new_run("classic"))])
    assert says_it(phone)
    phone.tap("left")
    assert not says_it(phone)
    phone.press("KeyR")
    assert says_it(phone)
    play_out(phone, book.made_ahead(TODAY - 4))
    assert not says_it(next_day(phone, f"?puzzle={Dated(TODAY - 14).id}"))
    assert not says_it(phone_with(query=f"?puzzle={BOMBS}", finished=[careless(new_run("tumble"))]))


def test_every_goal_of_a_day_s_puzzle_has_a_rule():
    days = [book.made_ahead(TODAY + day, series) for series in PLANS for day in range(len(PLANS[series]))]
    assert {puzzle.goal.measure for puzzle in days} == set(RULES)
