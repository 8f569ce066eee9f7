"""The duel, as a player meets it."""

from functools import cache

import pytest

from game.coach.advice import finish
from game.coach.tumble import review
from game.host.events import LinkOpened
from game.rules.duel import CALM_MS, GROWTH_PERCENT, WAIT_MS
from game.rules.playback import final_state
from game.sharing import to_fragment
from tests.app.phone import Phone
from tests.duels import played
from tests.rules.test_duel import THREE_WAVES, side_with
from tests.staging import stored
from tools.tumble_models import CASUAL

SMALL = (390, 844, 0.2)


def begun(query="?mode=duel&rival=1&seed=7"):
    phone = Phone(query, display=SMALL, frame_ms=100)
    phone.until("screen", "playing")
    return phone.settle()


def run_of(phone):
    return phone.app.stack.screens[0].run


def lose(phone):
    phone.frame_ms = 200
    return phone.lose()


@cache
def lost():
    return played(6, 3, CASUAL)


def test_the_address_starts_one_and_the_rival_plays():
    phone = begun()
    assert (phone["mode"], phone["size"], phone["phase"], phone["incoming"]) == ("duel", 10, "hover", [])
    assert phone["rival"]["board"] == phone["board"] and "hint" not in phone["controls"]
    phone.wait(6000)
    assert phone["rival"]["pieces"] == 1


def test_the_versus_page_offers_both_games_and_remembers_the_one_that_waits():
    phone = Phone("?screen=menu", display=SMALL, frame_ms=100)
    phone.tap("versus", "duel", "rival-3")
    phone.until("screen", "playing")
    phone.settle().tap("drop", "pause", "menu", "versus", "rival-3")
    assert (phone["screen"], phone["mode"], phone["rival"]["number"], phone["pieces"]) == (
        "paused",
        "duel",
        3,
        1,
    )
    phone.tap("menu", "versus", "versus", "rival-3")
    assert phone["mode"] == "versus"


def test_an_answer_is_seen_to_block_only_after_its_merges_and_then_the_rest_lands():
    phone = begun()
    side, staged = run_of(phone).game.player, side_with(THREE_WAVES)
    side.board, side.piece, side.streak = staged.board, staged.piece, staged.streak
    side.receive(9, -WAIT_MS)
    phone.wait(50)
    phone.press("Space")
    view = phone.app.stack.top.view
    assert view.stats()[-1] == ("Ice", "9")
    phone.until("phase", "rotate")
    heard = [name for name, *_ in phone.sounds if name in ("threat", "merge", "bomb", "cancel", "ice")]
    assert heard == ["threat", "merge", "merge", "bomb", "cancel", "ice"]
    assert (view.stats()[-1], "".join(phone["board"]).count("**")) == (("Ice", "0"), 5)


def test_a_reload_in_a_cascade_shows_the_rest_of_it_and_a_press_meanwhile_is_kept():
    phone = begun()
    phone.press("Space")
    phone.wait(50)
    phone.signal("hidden")
    later = Phone(store=phone.dump(), display=SMALL, frame_ms=100)
    assert (later["screen"], later["phase"]) == ("paused", "resolving")
    assert run_of(later).game.snapshot() == run_of(phone).game.snapshot()
    later.resume().press("ArrowLeft")
    later.until("phase", "hover", 1500)


def test_relaxed_play_takes_turns_and_undoes_both_sides():
    phone = Phone("?screen=menu", display=SMALL, frame_ms=100)
    phone.tap("tumble-modes", "duel", "relaxed", "rival-8")
    phone.wait(5000)
    assert (phone["screen"], phone["kind"], phone["time"], phone["rival"]["pieces"]) == (
        "playing",
        "relaxed",
        0,
        0,
    )
    for pieces in (1, 2):
        phone.tap("drop")
        phone.wait(4000)
        assert (phone["pieces"], phone["rival"]["pieces"]) == (pieces, pieces)
        phone.tap("skip")
        phone.wait(500)
    phone.tap(*["undo"] * 4)
    phone.wait(1000)
    assert (phone["pieces"], phone["rival"]["pieces"]) == (0, 0)
    run = run_of(phone)
    lose(phone)
    assert final_state(run.record).snapshot() == run.game.snapshot()
    phone.tap("again")
    assert (phone["screen"], phone["kind"], phone["rival"]["number"]) == ("playing", "relaxed", 8)


def test_a_loss_is_counted_against_that_rival_in_duels_alone():
    phone = lose(begun("?mode=duel&rival=8&seed=7"))
    stats, setup = phone.app.library.stats, lost().setup._replace(option=8)
    assert (phone["cause"], stats.matches(setup), stats.matches(setup._replace(mode="versus"))) == (
        "stuck",
        (0, 1),
        (0, 0),
    )
    phone.tap("rivals", "rival-1")
    assert phone["mode"] == "duel"


def test_a_link_can_be_watched_to_its_end_and_answered():
    run, phone = lost(), Phone("?screen=menu", display=SMALL, frame_ms=250)
    phone.send(LinkOpened("#" + to_fragment(run.record)))
    phone.until("screen", "shared")
    phone.tap("watch", "next", "next", "speed", "speed", "speed", "play")
    phone.until("playing", False, 60_000)
    assert phone["board"] == run.game.board_rows()
    phone.tap("back", "challenge")
    assert (phone["mode"], phone["kind"], phone["seed"]) == ("duel", "shared", 3)


def test_a_review_speaks_of_attacks_and_never_of_points():
    mistakes = finish(review(lost().record)).mistakes
    reasons = [advice.reason.kind for each in mistakes for advice in (each.played, each.better)]
    assert mistakes and not [kind for kind in reasons if "points" in kind or "hot" in kind]


def test_a_relaxed_duel_is_reviewed_and_studied():
    phone = Phone("?screen=menu", display=SMALL, frame_ms=100)
    phone.tap("versus", "duel", "relaxed", "rival-5")
    phone.until("screen", "playing")
    phone.settle().lose()
    phone.wait(2000)
    phone.tap("review")
    phone.until("screen", "review", 200_000)
    phone.tap("study")
    assert phone["screen"] != "review"


@pytest.mark.parametrize("way", ["study", "retry-1"])
def test_a_mistake_can_be_played_again(way):
    phone = Phone("?screen=menu", stored(finished=[lost()]), SMALL, 100)
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.tap("review")
    phone.until("screen", "review", 200_000)
    phone.tap(way)
    if way == "study":
        phone.tap("hint")
        phone.until("playing", False, 60_000)
        assert (
            all(gains.startswith("Sent") for gains in phone["gains"])
            and phone["lines"][0] != phone["lines"][1]
        )
    else:
        phone.until("screen", "playing")
        before = phone["pieces"]
        for _ in range(8):
            phone.press(*["Space"] * (phone["pieces"] == before))
            phone.wait(450)
        assert (phone["kind"], phone["pieces"]) == ("practice", before + 1)


def test_a_rivals_moods_are_painted_before_a_frame_needs_them(monkeypatch):
    phone = Phone("?mode=duel&rival=9&seed=3", display=(390, 844, 0.5))
    phone.until("screen", "playing")
    while phone.app.think():
        pass
    canvas, painted = phone.app.window.canvas, []
    paint = canvas.paint
    monkeypatch.setattr(canvas, "paint", lambda *key: painted.append(key[1]) or paint(*key))
    while not phone.app.stack.top.run.game.rival.sent:
        phone.wait(100)
    phone.wait(500)
    assert not {(9, "fierce"), (9, "hurt")} & set(painted) and not canvas.expected


def test_attacks_that_have_grown_are_announced():
    phone = begun()
    match = run_of(phone).game
    match.time = match.player.time = match.rival.time = CALM_MS
    phone.press("Space")
    phone.wait(2000)
    assert f"Attacks: {100 + GROWTH_PERCENT}%" in " ".join(phone.speech)
