"""Matches, ghosts, Dig and what practised players expect, through the whole app."""

import json

import pytest

from game.host.events import LinkOpened
from game.rules.pieces import Piece
from game.rules.setup import latest
from game.run import Run
from game.sharing import read_replay, to_fragment
from tests.app.phone import Phone
from tests.devices import export
from tests.matches import CARELESS, played
from tests.staging import careless, classic_position, coached, new_run, stored

SMALL = (320, 568, 0.25)


def phone_with(query="", store=None):
    return Phone(query, store, SMALL, frame_ms=100)


def win(phone):
    while phone["screen"] == "playing":
        phone.app.stack.top.loop.apply("rival-drop")
        phone.press("Space") if not phone["pieces"] else phone.wait(50)
    return phone.settle()


def test_an_address_starts_a_match_at_once_and_the_menu_counts_it_in():
    phone = phone_with("?mode=versus&rival=2&seed=7")
    assert (phone["screen"], phone["rival"]["number"], "hint" in phone["controls"]) == ("playing", 2, False)
    phone = phone_with()
    phone.tap("versus", "rival-3")
    assert (phone["screen"], phone["time"]) == ("countdown", 0)
    phone.until("screen", "playing")


@pytest.mark.parametrize("query", ["?mode=versus&rival=10", "?mode=versus&level=2", "?mode=dig&rival=1"])
def test_a_bad_match_address_says_why(query):
    phone = phone_with(query)
    assert (phone["screen"], phone["message"][:23]) == ("menu", "That link does not work")


def test_a_match_plays_before_the_later_parts_have_arrived(monkeypatch):
    monkeypatch.setattr(Phone, "arrived", 0)
    phone = phone_with("?mode=versus&rival=8&seed=7")
    phone.wait(3000)
    assert phone["rival"]["pieces"] > 3


def test_the_well_is_as_large_as_in_classic_on_a_small_phone():
    sizes = {
        tuple(Phone(f"?mode={mode}", display=(320, 568, 2))["controls"]["board"][2:])
        for mode in ("classic", "versus")
    }
    assert len(sizes) == 1


def test_a_pause_stops_the_rival_and_a_reload_keeps_both_wells():
    phone = phone_with("?mode=versus&rival=5&seed=7")
    phone.press("Space")
    phone.wait(4000)
    phone.press("KeyP")
    rival = phone["rival"]
    phone.wait(3000)
    again = phone_with(store=phone.dump())
    assert phone["rival"] == again["rival"] == rival
    again.resume().wait(3000)
    assert again["rival"]["pieces"] > rival["pieces"]


def test_attacks_are_heard_and_told():
    phone = phone_with("?mode=versus&rival=8&seed=7")
    while not phone["incoming"]:
        phone.wait(100)
    phone.wait(600)
    phone.press("Space")
    assert {"threat", "garbage"} <= {name for name, _, _ in phone.sounds}
    assert any("coming" in words for words in phone.speech)


def test_wins_and_losses_are_kept_and_survive_two_imports():
    phone = win(phone_with("?mode=versus&rival=1&seed=7"))
    assert phone["cause"] == "won"
    phone.tap("next")
    phone.until("screen", "playing")
    assert phone["rival"]["number"] == 2
    phone.lose()
    other = phone_with()
    for _ in range(2):
        other.open_file(export(phone.app.library))
    assert [other.app.library.stats.matches(latest("versus", 0, number)) for number in (1, 2, 3)] == [
        (1, 0),
        (0, 1),
        (0, 0),
    ]


def test_giving_up_a_match_asks_first_and_counts_as_lost():
    phone = phone_with("?mode=versus&rival=1&seed=7")
    phone.press("Space", "KeyR")
    assert phone["screen"] == "question"
    phone.tap("replace")
    assert phone.app.library.stats.matches(latest("versus", 0, 1)) == (0, 1)


def test_a_shared_match_can_be_watched_reviewed_and_retried():
    run = played(6, 4, CARELESS)
    phone = phone_with("#" + to_fragment(run.record))
    phone.until("screen", "shared")
    phone.tap("watch", "speed", "speed", "speed")
    phone.until("playing", False, 60_000)
    assert phone["board"] == run.game.board_rows()
    phone.tap("back", "review")
    phone.until("screen", "review", 200_000)
    phone.tap("study", "hint")
    phone.until("playing", False, 60_000)
    assert len(phone["gains"]) == 2 and all("sent" in gains or "blocked" in gains for gains in phone["gains"])
    phone.tap("back", "retry-1")
    phone.until("screen", "playing")
    phone.press("Space", "KeyU", "KeyH")
    pieces = phone["rival"]["pieces"]
    phone.wait(2000)
    assert phone["hint"]
    assert phone["rival"]["pieces"] > pieces


@pytest.mark.parametrize("mode", ["classic", "sprint", "ultra", "dig", "tumble"])
def test_a_friends_ghost_keeps_pace_through_a_reload_and_is_sent_back(mode):
    theirs = careless(coached(Run(latest(mode, 7), id="theirs"), 14, 400))
    phone = phone_with("#" + to_fragment(theirs.record))
    phone.until("screen", "shared")
    phone.tap("challenge")
    phone.until("screen", "playing")
    phone.press("Space")
    phone.wait(5000)
    phone.press("KeyP")
    phone = phone_with(store=phone.dump()).resume()
    phone.wait(1000)
    assert phone["ghost"]["board"]
    assert phone["ghost"]["lead"] < 0
    phone.lose().tap("send-back")
    assert phone["screen"] == "over"
    assert read_replay(phone.links[0]).setup == theirs.setup
    assert not any(key.startswith("ghost.") for key in phone.dump())


def test_racing_the_best_can_set_a_best():
    phone = phone_with(store=stored(finished=[careless(new_run("classic"), 1)]))
    phone.tap("records", "statistics", "race-classic-1")
    phone.until("screen", "playing")
    assert (phone["kind"], phone["ghost"]["lead"]) == ("normal", 0)
    assert phone.lose()["best"] == phone["score"]
    phone.tap("again")
    assert phone["ghost"]


def test_a_damaged_ghost_costs_only_the_ghost():
    phone = phone_with()
    phone.send(LinkOpened("#" + to_fragment(careless(new_run("classic")).record)))
    phone.until("screen", "shared")
    phone.tap("challenge")
    phone.until("screen", "playing")
    phone.press("Space")
    store = phone.dump()
    key, game = next((key, json.loads(text)) for key, text in store.items() if key.startswith("game."))
    store[key] = json.dumps(game | {"ghost": game["ghost"] | {"moves": "zz"}})
    phone = phone_with(store=store).resume()
    assert (phone["pieces"], phone["ghost"]) == (1, None)


def test_a_t_spin_is_called_out_and_counted_in_classic():
    run = classic_position(["####......", "###...####", "####.#####"], "T")
    run.game.piece = Piece("T", 1, 3, 0)
    phone = phone_with(store=stored(run)).resume()
    phone.press("ArrowUp", "Space")
    assert (phone["score"], phone["feats"]["spins"]) == (300, 1)
    assert any("T-spin double" in words for words in phone.speech)
    assert "1 T-spin" in phone_with(store=phone.dump()).resume().lose().spoken()


@pytest.mark.parametrize("press", ["KeyA", "Pad5", "flip"])
@pytest.mark.parametrize("mode", ["dig", "versus"])
def test_the_half_turn(mode, press):
    phone, twice = phone_with(f"?mode={mode}&seed=7"), phone_with(f"?mode={mode}&seed=7")
    phone.tap(press) if press == "flip" else phone.press(press)
    twice.press("KeyX", "KeyX")
    assert phone["piece"] == twice["piece"]


def test_new_actions_take_no_key_that_the_player_has_bound():
    bindings = phone_with(store=stored(bindings={"left": ["KeyA", "KeyR", ""]})).app.settings.bindings
    assert (bindings["flip"], bindings["restart"]) == (["", "", "Pad5"], ["", "", "Pad11"])


@pytest.mark.parametrize(
    ("mode", "screen"), [("sprint", "countdown"), ("dig", "countdown"), ("classic", "question")]
)
def test_the_restart_key_asks_only_in_a_long_game(mode, screen):
    phone = phone_with(f"?mode={mode}")
    phone.press("Space", "KeyR")
    assert (phone["screen"], phone["pieces"]) == (screen, screen == "question")


def test_wasted_presses_are_counted_in_sprint_and_kept():
    phone = phone_with("?mode=sprint&seed=7")
    phone.press(
        "ArrowLeft",
        "ArrowRight",
        "Space",
        "ArrowLeft",
        "Space",
        "ArrowLeft",
        "ArrowDown",
        "ArrowRight",
        "Space",
    )
    assert phone["wasted"] == phone_with(store=phone.dump())["wasted"] == 2


def test_a_split_is_set_against_the_best():
    best, now = coached(new_run("sprint"), 200, 100), new_run("sprint", 8)
    while now.game.lines < 6:
        coached(now, now.game.pieces + 1, 700)
    now.game.lines, now.game.well, now.game.piece = 9, ["###....###"], Piece("I", 0, 3, 10)
    now.record.drop()
    phone = phone_with(store=stored(now, finished=[best], shows_splits=True, shows_pace=True)).resume()
    phone.frame_ms = 16
    phone.wait(2000)
    phone.press("Space")
    assert any("10 rows" in words and "· +" in words for words in phone.speech)


def race(phone, theirs):
    phone.send(LinkOpened("#" + to_fragment(theirs.record)))
    phone.until("screen", "shared")
    phone.tap("challenge")
    phone.until("screen", "playing")
    return phone


def test_a_friends_lost_race_on_the_same_pieces_is_not_taken_for_ones_own():
    mine, theirs = careless(new_run("dig")), careless(coached(new_run("dig"), 3))
    phone = race(phone_with(store=stored(finished=[mine])), theirs).lose()
    phone.tap("send-back")
    assert phone.shared_text.startswith("It beat me too.")
    assert "send-back" not in race(phone, mine).lose()["controls"]


def test_a_ghost_travels_with_an_export():
    phone, other = race(phone_with(), careless(new_run("dig"))), phone_with()
    phone.press("Space")
    other.open_file(export(phone.app.library))
    assert phone_with(store=other.dump())["ghost"]


def test_a_swipe_that_began_in_the_count_steers_and_the_pause_button_works_in_it():
    phone = phone_with()
    phone.tap("classic-modes", "sprint")
    start = phone["piece"][0][0]
    phone.wait(700)
    phone.drag((200, 250), -120, 0, 900)
    assert (phone["piece"][0][0] < start, phone["pieces"]) == (True, 0)
    pause = phone.find("pause")
    phone.tap("pause", "resume")
    phone.tap_at(pause)
    assert phone["screen"] == "paused"


def test_a_new_game_keeps_the_rival():
    phone = phone_with(store=stored(careless(new_run("versus", 7, 5), 1), rival=1))
    phone.tap("restart", "replace")
    assert phone["rival"]["number"] == 5
