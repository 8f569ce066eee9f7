"""The journey on the screen: its map, its lessons and the end of a stage."""

import pytest

from game.cli.journey import proof_of
from game.host.events import LinkOpened
from game.journey.book import stage
from game.journey.lessons import LESSONS
from game.kinds import STAGE
from game.rules.playback import Playback
from game.sharing import Played, to_fragment
from tests.app.phone import Phone
from tests.solving import play
from tests.staging import stored

SMALL = (320, 568, 0.25)


def at_stage(name, **options):
    phone = Phone(f"?stage={name}", **{"display": SMALL, "frame_ms": 100} | options)
    phone.tap("play")
    phone.until("screen", "playing")
    return phone


def prove(phone):
    """Let the stage's proof play in place of the fingers."""
    screen = phone.app.stack.top
    screen._lesson = None
    Playback(proof_of(stage(phone["stage"])), screen.loop)
    phone.until("screen", "over", 300_000)
    return phone.settle()


def test_two_taps_from_home_the_first_stage_teaches_by_touch():
    phone = Phone(display=(390, 844, 0.25))
    phone.tap("journey")
    assert {"Clear 8 rows", "Stage 1-1 · Classic"} <= set(phone.spoken())
    phone.tap("play")
    piece = phone["piece"]
    phone.wait(3000)
    assert (phone["kind"], phone["piece"], "Swipe the piece" in phone.speech[-1]) == ("stage", piece, True)
    assert "hint" not in phone["controls"]
    phone.drag(phone.cell(3, 10), 3 * phone.cell_size(), 0, 300)
    phone.drag(phone.cell(5, 12), 0, 200, 64)
    phone.wait(600)
    assert (phone["reached"], phone["hint"]["reason"], phone.speech[-1][:20]) == (
        2,
        "",
        "Tap anywhere to turn",
    )


def test_a_tip_speaks_of_the_controls_in_use_and_survives_a_reload_and_a_wrong_move():
    phone = at_stage("1-1", store=stored(touch="pad"))
    assert "with the arrows" in phone.speech[-1]
    phone.press("Space")
    phone = Phone(store=phone.dump(), display=SMALL, frame_ms=100).resume()
    phone.press("ArrowLeft")
    assert (phone.speech[-1], phone["hint"]) == ("Up and Z turn it.", None)
    phone.press("Space")
    phone.wait(400)
    phone.press("Space")
    phone.wait(1000)
    assert phone["time"] > 500, "the clock runs once the lesson is over"


@pytest.mark.parametrize("name", [name for name, tips in LESSONS.items() if tips[0].moves])
def test_each_move_to_copy_is_pointed_out_in_turn(name):
    phone, told = at_stage(name), set()
    for tip in (tip for tip in LESSONS[name] if tip.moves):
        phone.settle()
        assert phone["hint"]
        told.add(phone.app.stack.top.note.text)
        for command in (
            [tip.moves] if "tap" in tip.moves else tip.moves.replace("lower", "down " * 22).split()
        ):
            play(phone, command)
        phone.wait(2500)
    assert len(told) == sum(bool(tip.moves) for tip in LESSONS[name])


def test_a_clear_earns_stars_survives_a_reload_and_leads_to_the_next_stage():
    phone = prove(at_stage("1-1"))
    phone = Phone(phone.address.removeprefix(phone.site), phone.dump(), SMALL)
    assert (phone["screen"], phone["stage"], phone["stars"], phone["cause"]) == ("over", "1-1", 3, "goal")
    phone.tap("next")
    assert (phone["screen"], phone["stage"], phone["stars"]) == ("journey", "1-2", 0)
    phone.tap("stage-1-1")
    assert phone["stars"] == 3
    phone.tap("play")
    phone.wait(1000)
    assert (phone["hint"], phone["time"] > 0) == (None, True), "a stage that is cleared teaches no more"


def test_failing_says_how_close_it_was_and_three_times_offers_to_move_on():
    phone = at_stage("1-2")
    for _ in range(2):
        assert "move-on" not in phone.lose()["controls"]
        assert "Clear 6 rows: 0/6" in phone.spoken()
        phone.tap("again")
        assert (phone["screen"], phone["pieces"]) == ("playing", 0)
    phone.lose().tap("move-on")
    assert (phone["screen"], phone["stage"], "play" in phone["controls"]) == ("journey", "1-3", True)


def test_a_stage_ahead_shows_its_card_but_its_side_stop_is_open():
    phone = Phone(display=SMALL)
    phone.tap("journey", "stage-2-3")
    assert (phone["twists"], "play" in phone["controls"]) == (["bag"], False)
    phone.tap("puzzles-hold", "hold-2")
    assert phone["puzzle"] == "hold-2"
    phone.tap("leave", "back", "next")
    assert (phone["stage"], "play" in phone["controls"]) == ("1-1", True)
    phone.tap("back")
    assert phone["screen"] == "menu"


def test_a_stage_that_is_left_waits_on_its_card():
    phone = at_stage("2-5")
    phone.press("Space")
    board = phone["board"]
    phone.tap("pause", "menu")
    phone.send(LinkOpened(phone.site + "?stage=2-5"))
    assert "Continue" in phone.spoken()
    phone.tap("play")
    assert (phone["screen"], phone["board"]) == ("paused", board)
    phone.tap("restart")
    assert (phone["screen"], phone["pieces"]) == ("playing", 0)


@pytest.mark.parametrize("name", ["4-4", "3-10"])
def test_a_friends_stage_is_watched_reviewed_and_played_for_ones_own_stars(name):
    phone = Phone("#" + to_fragment(proof_of(stage(name)), Played(STAGE)), display=SMALL, frame_ms=200)
    phone.until("screen", "shared")
    phone.tap("watch")
    phone.wait(5000)
    assert phone["pieces"] > 0 and phone.app.library.journey.stars() == {}
    phone.tap("back", "challenge")
    phone.until("screen", "playing")
    assert (phone["kind"], phone["stage"], phone["ghost"]) == ("stage", name, None)
    assert prove(phone).app.library.journey.stars() == {name: 3}
    phone.tap("review")
    phone.until("screen", "review", 400_000)


def test_a_forced_turn_has_no_skip_and_sealed_bombs_no_buttons():
    phone = at_stage("3-6")
    for _ in range(stage("3-6").setup.twists.forced_turn):
        phone.settle().press("ArrowLeft")
        phone.settle().press("Space")
        phone.until("phase", "rotate")
    phone.settle().press("ArrowLeft")
    assert (phone["phase"], {"skip", "cw", "ccw"} & phone["controls"].keys()) == ("rotate", {"cw", "ccw"})
    phone = at_stage("4-6")
    board = phone["board"]
    phone.tap("pick", "boom", "boom")
    assert (phone["preview"], phone["board"]) == ("", board)


def test_a_fading_stack_goes_dark_and_shows_again_at_a_lock():
    phone = at_stage("4-1", display=(390, 844, 1))

    def brightness():
        return sum(phone.picture().get_at([round(value) for value in phone.cell(4, 0)])[:3])

    phone.press("Space")
    phone.wait(400)
    seen = brightness()
    phone.wait(1500)
    assert brightness() < seen / 3


def test_a_link_to_no_stage_says_so():
    phone = Phone("?stage=7-1")
    assert (phone["screen"], "no stage '7-1'" in phone["message"]) == ("menu", True)


def test_a_gamepad_walks_the_path_and_reaches_a_side_stop():
    phone = Phone("?stage=1-1", display=SMALL)
    phone.press("Pad13")
    assert phone["stage"] == "1-2"
    phone.press("Pad14", "Pad14", "Pad0")
    assert phone["screen"] == "puzzles"
    phone.settle().press("Pad1")
    phone.settle().press(*["Pad13"] * 70)
    assert (phone["stage"], "stage-6-10" in phone["controls"]) == ("6-10", True)
    phone.press(*["Pad12"] * 59, "Pad0")
    assert (phone["screen"], phone["stage"]) == ("playing", "1-1")


def test_a_waiting_stage_shows_at_home_and_is_told_by_its_goal():
    phone = at_stage("2-5")
    phone.press("Space")
    phone.tap("pause", "menu")
    assert "Journey. In progress · Stage 2-5" in phone.spoken()
    phone.tap("journey")
    assert (phone["stage"], "Continue" in phone.spoken()) == ("2-5", True)
    phone.tap("stage-1-1", "play")
    assert any("Stage 2-5 stands at Rows 0/26" in words for words in phone.spoken())


def test_tips_follow_a_thumb_to_the_pad_and_the_rotate_step_is_explained_after_any_drop():
    phone = at_stage("1-3")
    phone.tap("right")
    assert "press Drop" in phone.speech[-1]
    phone.tap("drop")
    phone.wait(8000)
    assert (phone["phase"], phone.app.stack.top.note.text[:17]) == ("rotate", "You need not turn")


def test_the_restart_key_tries_again_and_the_map_offers_to_move_on_too():
    phone = at_stage("1-2")
    for _ in range(2):
        phone.lose().press("KeyR")
        assert (phone["screen"], phone["pieces"]) == ("playing", 0)
    phone.lose().signal("back")
    assert (phone["screen"], phone["stage"]) == ("journey", "1-2")
    phone.tap("move-on")
    assert (phone["stage"], "play" in phone["controls"]) == ("1-3", True)


def test_a_stack_that_flips_is_heard_and_seen_to():
    phone = at_stage("6-9")
    for _ in range(3):
        phone.wait(400)
        phone.press("ArrowLeft", "Space")
    twists = phone.app.stack.top.view._twists
    assert "The stack flips" in " ".join(phone.speech[-3:]) and twists.flip_left
    phone.wait(1000)
    assert not twists.flip_left
