"""What the player sees of their games: the library's answers, as screens."""

import pygame
import pytest

from game.daily import DAY_MS, daily_setup, date_label
from game.graphics.theme import WHITE
from game.host.events import Control, LinkOpened
from game.kinds import DAILY
from game.rules.playback import Timeline
from game.run import Run
from game.sharing import to_fragment
from game.tumble.ranks import rank_of
from tests.app.phone import Phone
from tests.devices import NOW
from tests.staging import careless, classic_position, coached, new_run, retried, stored, tumble_position

SMALL = (390, 844, 0.25)
TODAY = NOW // DAY_MS


def phone_with(*runs, query="", **more):
    return Phone(query, stored(*runs, **more), SMALL, 50)


def words_on(phone):
    return " | ".join(phone.spoken())


def open_link(phone, run):
    phone.send(LinkOpened("https://example.test/#" + to_fragment(run.record)))
    phone.until("screen", "shared")


def exported(phone):
    phone.tap("settings", "data", "export", "back", "back")
    return phone.files[-1]


def test_a_level_chosen_while_a_game_waits_is_asked_about_and_then_played():
    phone = phone_with(careless(new_run("classic"), 2))
    phone.tap("menu", "classic-modes")
    phone.send(Control("focus", "level"))
    phone.press(*["ArrowRight"] * 4, "Escape")
    phone.tap("classic", "replace")
    assert (phone["screen"], phone["level"], phone["rules"]) == ("playing", 5, 1)


def test_a_waiting_game_is_discarded_only_on_a_yes():
    phone = phone_with(careless(new_run("ultra"), 3, 4000))
    phone.tap("menu", "records", "discard-ultra", "keep", "discard-ultra", "discard")
    assert set(phone["controls"]) == {"back", "statistics", "shelf", "open", "paste", "game-0"}


@pytest.mark.parametrize(("answer", "delay"), [("keep", 170), ("replace", 90)])
def test_an_import_asks_before_it_replaces_settings(answer, delay):
    phone = phone_with()
    phone.open_file(exported(phone_with(finished=[careless(new_run("classic"))], repeat_delay=90)))
    assert (phone["screen"], phone.app.settings.repeat_delay) == ("question", 170)
    phone.tap(answer)
    assert Phone(store=phone.dump()).app.settings.repeat_delay == phone.app.settings.repeat_delay == delay
    assert "Classic, Best" in words_on(phone)


def test_importing_the_end_of_the_game_that_is_open_leaves_it():
    phone = phone_with(careless(new_run("classic"), 2)).resume()
    phone.open_file(exported(phone_with(finished=[careless(new_run("classic"))])))
    assert phone["screen"] == "menu"
    phone.tap("classic")
    assert (phone["pieces"], phone["best"]) == (0, careless(new_run("classic")).game.score)


def test_an_empty_file_at_import_is_no_replay():
    phone = phone_with()
    phone.tap("settings", "data", "import")
    phone.open_file("")
    assert "export" in phone["message"] and "replay" not in phone["message"]


def test_practice_resumes_with_its_undo_and_starts_over_at_its_position():
    past = careless(new_run("classic"), 4)
    run = careless(retried(past), 7)
    phone = phone_with(careless(new_run("classic", 9), 1), run).resume()
    phone.tap("hold", "undo")
    assert (phone["pieces"], phone["hold"]) == (7, None)
    phone.tap("undo", "undo", "undo")
    assert (phone["pieces"], phone["message"]) == (4, "")
    phone.tap("undo")
    assert (phone["pieces"], phone["message"]) == (4, "This is the start of the position.")
    phone.tap("drop", "pause", "restart", "replace")
    assert (phone["screen"], phone["kind"], phone["board"]) == ("playing", "practice", past.game.board_rows())


def test_yesterday_s_daily_names_its_day_and_offers_today_s():
    phone = phone_with(careless(Run(daily_setup("classic", TODAY - 1), DAILY, id="d", day=TODAY - 1), 2))
    assert date_label(TODAY - 1) in words_on(phone) and "Today's game" in phone.spoken()
    phone.tap("restart", "replace")
    assert phone["seed"] == daily_setup("classic", TODAY).seed
    assert "2-day streak" in words_on(phone.lose())


def test_pages_that_stay_open_past_midnight_lead_to_the_new_day():
    phone = phone_with()
    phone.tap("today")
    phone.date += DAY_MS
    phone.tap("sprint")
    assert phone["seed"] == daily_setup("sprint", TODAY + 1).seed
    phone.lose().date += DAY_MS
    phone.signal("shown")
    assert "Today's game" in phone.spoken()
    phone.tap("again")
    phone.lose().tap("menu", "today")
    assert "Sprint, Played, no result" in phone.spoken() and "2-day streak" in words_on(phone)


def test_the_today_page_shows_today_s_score_and_a_streak_until_a_day_is_missed():
    phone = phone_with()
    for streak in (1, 2):
        phone.date += DAY_MS
        phone.tap("today")
        assert "Classic, Not played yet" in phone.spoken()
        phone.tap("classic")
        score = phone.lose()["score"]
        assert f"{streak}-day streak" in words_on(phone)
        phone.tap("menu")
    phone.tap("today")
    assert f"Classic, Today {score:,}" in phone.spoken() and "2-day streak" in words_on(phone)
    phone.date += 2 * DAY_MS
    phone.tap("back", "today")
    assert "-day streak" not in words_on(phone)


def test_dates_are_the_player_s_own():
    phone = Phone("?mode=classic", date=TODAY * DAY_MS + 7_200_000, utc_offset=-8 * 3_600_000, frame_ms=50)
    phone.lose().tap("menu")
    for page in ("today", "records"):
        phone.tap(page)
        assert date_label(TODAY - 1) in words_on(phone)
        phone.tap("back")


def test_a_challenge_is_kept_marked_and_can_be_sent_back():
    phone, theirs = phone_with(), careless(new_run("classic"), 2)
    open_link(phone, theirs)
    phone.tap("challenge")
    phone.until("screen", "playing")
    phone.tap("hint", "hint")
    assert "You beat it!" not in phone.lose().spoken() and phone["score"] > theirs.game.score
    score = phone["score"]
    phone.tap("menu", "records")
    assert "assisted, Challenge: Classic" in words_on(phone)
    phone.tap("game-0")
    phone.until("screen", "game")
    assert f"Theirs {theirs.game.score}" in words_on(phone) and "You won" not in words_on(phone)
    phone.tap("send-back")
    assert f"still stands. {score} in Tumblewell Classic, assisted" in phone.shared_text


def test_a_friend_s_game_is_watched_and_beaten_without_touching_one_s_own_data():
    theirs, own = careless(new_run("classic", 3), 2), careless(new_run("classic"), 4)
    before = stored(own, finished=[careless(new_run("classic", 1), 1)], muted=True)
    phone = Phone("?fbclid=x#" + to_fragment(theirs.record), before, SMALL, 50)
    phone.until("screen", "shared")
    best = phone.app.library.stats.best(own.setup)
    phone.tap("watch")
    phone.until("playing", False)
    assert phone["board"] == theirs.game.board_rows()
    phone.tap("back", "challenge")
    assert "You beat it!" in phone.lose().spoken()
    stats = Phone(store=phone.dump()).app.library.stats
    assert [entry.kind.name for entry in stats.finished()] == ["shared", "normal"]
    assert stats.best(own.setup) == best < phone["score"]
    kept = {key: text for key, text in before.items() if key.startswith(("game.", "settings"))}
    assert len(kept) == 2 and kept.items() <= phone.dump().items()


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_game_from_the_history_can_be_paused_stepped_scrubbed_and_sped_up(mode):
    run = careless(new_run(mode))
    phone, timeline, last = phone_with(finished=[run]), Timeline(run.record), run.game.pieces
    list(timeline.scan())

    def assert_at(piece):
        phone.until("playing", False)
        game = timeline.at_piece(piece).game
        assert (phone["pieces"], phone["score"], phone["board"]) == (piece, game.score, game.board_rows())

    phone.tap("records", "game-0")
    phone.until("screen", "game")
    assert phone["score"] == run.game.score
    phone.tap("watch")
    phone.until("pieces", 1)
    phone.tap("play")
    paused = phone["pieces"], phone["piece"]
    phone.wait(3000)
    assert (phone["pieces"], phone["piece"]) == paused
    for share in (1, 0.5, 0):
        phone.drag(phone.find("scrub"), (share - 0.5) * phone["controls"]["scrub"][2] or 1, 0, 200)
        assert abs(phone["pieces"] - share * last) <= (share == 0.5)
        assert_at(phone["pieces"])
    phone.tap("next", "next", "next", "previous")
    assert_at(2)
    phone.tap("speed", "speed", "speed", "play")
    assert phone["speed"] == 8
    assert_at(last)


def test_an_unfinished_sprint_sets_no_time_to_beat():
    phone = phone_with()
    open_link(phone, careless(new_run("sprint")))
    phone.tap("challenge")
    phone.until("screen", "playing")
    assert phone.app.stack.top._caption() == "Finish to win"
    assert {"They did not finish", "0 rows", "Rows: 0", "Level: 1"} <= set(phone.lose().spoken())


@pytest.mark.parametrize("way_out", [lambda phone: phone.tap("keep"), lambda phone: phone.signal("back")])
def test_declining_a_hint_costs_nothing_and_counts_back_in(way_out):
    phone = phone_with(coached(new_run("classic"), 5)).resume()
    phone.tap("hint")
    time = phone["time"]
    phone.wait(3000)
    way_out(phone)
    assert phone["screen"] == "countdown"
    phone.until("screen", "playing")
    assert (phone["assisted"], phone["hint"], phone["time"]) == (False, None, time)


def test_statistics_open_on_a_played_mode_with_one_best():
    slow, fast = (coached(new_run("sprint", seed), 500, pause) for seed, pause in ((1, 200), (2, 100)))
    phone = phone_with(finished=[fast, slow], level=5)
    phone.tap("records", "statistics")
    best = f"0:{fast.game.time / 1000:05.2f}"
    assert {f"Best: {best}", f"Sprint: best {best}"} <= set(phone.spoken())
    assert f"Recent, best {best}, oldest first" in words_on(phone)


def test_a_finished_sprint_shows_its_final_board():
    run = classic_position(["###....###"], "I", "sprint")
    run.game.lines = 39
    phone = Phone(store=stored(run)).resume()
    phone.press("Space")
    phone.wait(4000)
    assert {"Rows: 40", "Level: 5"} <= set(phone.spoken())
    board = phone.picture().subsurface(phone["controls"]["board"])
    assert pygame.mask.from_threshold(board, WHITE, (40, 40, 40)).count() == 0


@pytest.mark.parametrize("query", ["", "?mode=tumble"])
def test_a_reload_during_the_losing_cascade_opens_the_result_once(query):
    column = ("rs", "gc", "bt") * 3
    phone = phone_with(tumble_position(column, ("gs bc rt gt",))).resume()
    phone.press("Space")
    assert (phone["screen"], phone["phase"]) == ("playing", "resolving")
    later = Phone(query, phone.dump(), SMALL)
    assert (later["screen"], later["cause"], later["board"]) == ("over", "stuck", phone["board"])
    phone.until("screen", "over")
    assert Phone(store=later.dump())["screen"] == Phone(store=phone.dump())["screen"] == "menu"


@pytest.mark.parametrize(
    "route", [("settings", "looks"), ("settings", "help"), ("classic",), ("classic", "pause")]
)
def test_every_screen_follows_a_setting_that_another_tab_changes(route):
    phone, other = phone_with(), phone_with()
    phone.tap(*route)
    other.tap("settings", "looks", "theme-light")
    phone.store.items |= other.dump()
    phone.signal("store-changed")
    assert phone.screen_info.background == "#a9dcfa"
    chosen = [control["name"] for control in phone.screen_info.controls if control.get("on")]
    assert ("theme-light" in chosen) == ("looks" in route)


def test_a_tumble_score_leads_the_end_screen_with_its_rank_and_the_way_to_the_next():
    run = tumble_position(("##",) * 9, size=9)
    run.game.score = 61_000
    phone = phone_with(run).resume().lose()
    rank = rank_of(run.setup, 61_000)
    assert phone.spoken()[0] == "61,000"
    assert f"Rank: {rank.name}. {rank.next_at - 61_000:,} to {rank.next_name}" in phone.spoken()


def test_a_best_under_the_old_rules_stays_in_view_and_does_not_compete():
    old = coached(new_run("tumble", rules=1), 30)
    phone, score = phone_with(finished=[old]), f"{old.game.score:,}"
    assert f"Tumble, Old best {score}" in phone.spoken()
    phone.tap("tumble")
    assert (phone["rules"], phone["best"]) == (2, 0)
    assert "New best!" in phone.lose().spoken() and phone["score"] < old.game.score
    new = f"{phone['score']:,}"
    phone.tap("menu", "records", "statistics")
    assert {f"Best: {new}", f"Tumble 10×10 · rules 1: best {score}"} <= set(phone.spoken())


def test_a_game_under_the_old_rules_resumes_under_them_and_is_followed_by_the_new():
    phone = phone_with(careless(new_run("tumble", rules=1), 3))
    assert (phone["rules"], "Tumble 10×10 · rules 1" in phone.spoken()) == (1, True)
    assert "Rank" not in words_on(phone.resume().lose())
    phone.tap("again")
    assert phone["rules"] == 2
