"""Who won, whose game it was, and what is still true of that later."""

import pytest

from game.daily import DAY_MS, daily_setup, date_label
from game.host.events import LinkOpened
from game.kinds import DAILY, RELAXED
from game.play import ghost
from game.rules.setup import Setup
from game.run import Run
from game.sharing import Played, to_fragment
from game.text import words
from game.versus.ladder import profile_of
from tests.app.phone import Phone
from tests.app.test_games import SMALL, TODAY, open_link, phone_with, words_on
from tests.matches import played
from tests.staging import careless, coached, new_run, stored


def dropped(run):
    while not run.game.over:
        run.advance(50)
        run.apply("drop")
    return run


def test_a_tie_is_called_one_at_the_end_under_games_and_in_the_answer():
    phone, friend = phone_with(), phone_with(query="?mode=classic&seed=7").lose()
    friend.tap("share")
    phone.send(LinkOpened(friend.links[-1]))
    phone.until("screen", "shared")
    phone.tap("challenge")
    assert "A tie!" in words_on(phone.lose())
    phone.tap("menu", "records")
    assert "A tie!" in words_on(phone)
    phone.tap("game-0")
    phone.until("screen", "game")
    assert f"Theirs {phone['score']} · A tie!" in words_on(phone)
    phone.tap("send-back")
    assert phone.shared_text.startswith("A tie!")


def test_a_race_with_ones_best_says_by_how_much_and_play_alone_keeps_its_level():
    best = careless(coached(new_run("classic", option=1), 30))
    phone = phone_with(finished=[best], level=5)
    phone.tap("records", "statistics", "race-classic-1")
    assert f"You lost by {best.game.score - phone.lose()['score']:,}" in words_on(phone)
    phone.tap("alone")
    assert (phone["level"], phone["ghost"]) == (1, None)


@pytest.mark.parametrize(
    ("mode", "own", "other", "said"),
    [
        ("sprint", 61_000, 62_500, "You won by 0:01.50"),
        ("sprint", None, 62_500, "You lose"),
        ("sprint", 61_000, None, ""),
        ("ultra", 900, 2000, "You lost by 1,100"),
    ],
)
def test_the_margin(mode, own, other, said):
    assert words.margin(Setup(mode, 0, 1), own, other) == said


def test_ones_own_lost_match_is_spoken_of_as_ones_own():
    phone = phone_with(finished=[dropped(new_run("versus"))])
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.tap("challenge")
    assert "Last time: Lost" in words_on(phone.lose()) and "send-back" not in phone["controls"]


def test_stats_and_games_show_wins_and_losses():
    phone = phone_with(finished=[played(1, 1, profile_of(6)), dropped(new_run("versus"))])
    phone.tap("records", "statistics")
    assert "Won 1 · Lost 1" in words_on(phone)
    phone.tap("back")
    assert "Won in " in words_on(phone) and "Lost" in words_on(phone)


def test_a_friends_card_says_how_the_game_was_played():
    run, phone = careless(Run(daily_setup("classic", TODAY))), phone_with()
    phone.send(LinkOpened("https://example.test/#" + to_fragment(run.record, Played(DAILY, TODAY, True))))
    phone.until("screen", "shared")
    assert all(text in words_on(phone) for text in ("Daily Classic", date_label(TODAY), "assisted"))


def test_a_hint_before_the_first_piece_of_a_challenge_asks_first():
    phone = phone_with()
    open_link(phone, careless(new_run("classic")))
    phone.tap("challenge")
    phone.until("screen", "playing")
    phone.tap("hint")
    assert (phone["screen"], phone["assisted"]) == ("question", False)


def test_a_paused_race_reloads_with_its_ghost_as_it_was():
    run, theirs = coached(new_run("classic"), 60), coached(new_run("classic"), 61)
    run.ghost = theirs.record
    assert len(run.record) > 4 * ghost.MOST_STEPS
    phone = Phone("", stored(run), SMALL)
    phone.wait(300)
    assert (phone["screen"], phone["ghost"]["board"], phone["ghost"]["lead"]) == ("paused", phone["board"], 0)


@pytest.mark.parametrize("page", ["menu", "today"])
def test_a_page_turns_over_at_midnight(page):
    phone = phone_with(finished=[careless(Run(daily_setup("classic", TODAY), DAILY, id="a", day=TODAY))])
    phone.app.library.puzzles.add_solution(TODAY, 3, True)
    phone.tap("today", *["back"] * (page == "menu"))
    before = words_on(phone)
    phone.date += DAY_MS
    phone.frame()
    was, now = ("Done: 2 of 7", "New puzzles") if page == "menu" else map(date_label, (TODAY, TODAY + 1))
    assert was in before and now in words_on(phone) and was not in words_on(phone)


def test_retrying_a_relaxed_game_has_no_clock():
    run = careless(Run(Setup("classic", 7, 1), RELAXED, id="a"), pause_ms=0)
    phone = phone_with(finished=[run])
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.tap("review")
    phone.until("screen", "review", 200_000)
    phone.tap("retry-1")
    phone.until("screen", "playing")
    piece = phone["piece"]
    phone.wait(3000)
    assert (phone["piece"], phone["time"]) == (piece, 0)
