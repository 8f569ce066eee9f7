"""What a key does when it has several actions, and what it is called."""

import pytest

from game.host.events import KeyLabels
from game.input.keyboard import key_name
from game.screens.settings.rebind import PATIENCE_MS
from game.settings import DEFAULT_BINDINGS
from tests.app.phone import Phone
from tests.app.routes import walk
from tests.staging import stored

SMALL = (390, 844, 0.25)


def bound(query="", speaks=(), **keys):
    bindings = DEFAULT_BINDINGS | {action: [code, "", ""] for action, code in keys.items()}
    return Phone(query, stored(bindings=bindings), SMALL, frame_ms=100, speaks=speaks)


def on_keys_page(speaks=(), **keys):
    phone = bound("", speaks, **keys)
    phone.tap("settings", "keys")
    return phone


def shown(phone, *names):
    return [phone.app.stack.top.find(name).text for name in names]


@pytest.mark.parametrize("mode", ["classic", "sprint", "ultra", "dig", "versus"])
def test_enter_pauses_a_game_that_has_no_bombs(mode):
    phone = bound(f"?mode={mode}", pause="Enter")
    phone.until("screen", "playing")
    phone.press("Enter")
    assert phone["screen"] == "paused"


def test_a_key_of_the_well_is_free_for_something_else_in_tumble():
    phone = bound("?mode=tumble", pause="KeyC")
    phone.press("KeyC")
    assert phone["screen"] == "paused"


def test_only_actions_that_meet_in_a_game_are_in_conflict():
    assert not any("also set" in words for words in on_keys_page(pick="KeyC").spoken())
    assert "C is also set for Pause." in on_keys_page(pause="KeyC").spoken()


@pytest.mark.parametrize("action", ["pause", "restart"])
@pytest.mark.parametrize("code", ["Enter", "Space", "Pad0"])
def test_on_the_pause_card_a_confirming_key_presses_the_focused_button(action, code):
    phone = bound("?mode=sprint", **{action: code})
    phone.tap("pause")
    phone.settle().app.stack.top.set_focus("settings")
    phone.press(code)
    assert phone["screen"] == "settings"


def test_on_the_end_screen_too():
    phone = bound("?mode=classic", restart="Enter")
    while phone["screen"] == "playing":
        phone.press("Space")
        phone.wait(200)
    phone.until("screen", "over")
    phone.settle().app.stack.top.set_focus("menu")
    phone.press("Enter")
    assert phone["screen"] == "menu"


def test_and_on_a_puzzles_card():
    phone = bound("?mode=classic", undo="ArrowDown")
    phone.tap("pause")
    walk(phone, "failed").press("ArrowDown")
    assert phone["screen"] == "failed"


def test_escape_can_be_given_back_to_pause_and_is_refused_in_words_elsewhere():
    phone = on_keys_page(pause="KeyP")
    phone.tap("pause-1")
    phone.press("Escape")
    assert phone.app.settings.bindings["pause"][1] == "Escape"
    phone.tap("hold-0")
    phone.press("Escape")
    assert (phone["screen"], phone.app.settings.bindings["hold"][0]) == ("keys", "KeyC")
    assert "only for Pause" in phone["message"]


@pytest.mark.parametrize(
    ("code", "typed", "name"),
    [
        ("de", "ö", "Ö"),
        ("en", "ö", "Ö"),
        ("de", "ß", "ß"),
        ("tr", "i", "İ"),
        ("ru", "ъ", "Ъ"),
        ("de", "ж", ";"),
    ],
)
def test_a_key_is_named_by_what_it_types_now_and_at_the_next_visit(code, typed, name):
    phone = on_keys_page([code])
    phone.tap("left-0")
    phone.send(KeyLabels({"Semicolon": typed}))
    phone.press("Semicolon")
    later = Phone(store=phone.dump(), display=SMALL, speaks=[code])
    later.tap("settings", "keys")
    assert shown(phone, "left-0") == shown(later, "left-0") == [name]


def test_keys_that_type_nothing_are_named_in_the_language():
    phone = on_keys_page(["de"], left="NumpadSubtract", right="PageUp")
    assert shown(phone, "left-0", "right-0", "boom-0") == ["Num -", "Bild auf", "Eingabe"]


@pytest.mark.parametrize(
    ("typed", "remembered", "names"),
    [
        ({"KeyY": "z"}, {}, {"KeyY": "Z", "KeyZ": "Y"}),
        ({"KeyQ": "a"}, {}, {"KeyQ": "A", "KeyA": "Q", "KeyZ": "W"}),
        ({"Slash": "z"}, {}, {"Slash": "Z", "KeyZ": "Z (US)"}),
        ({"KeyZ": "z"}, {"KeyY": "Z"}, {"KeyZ": "Z", "KeyY": "Y"}),
        ({"Quote": "i", "KeyI": "ı"}, {}, {"Quote": "I", "KeyI": "I (US)"}),
    ],
)
def test_no_two_keys_have_one_name(typed, remembered, names):
    assert {code: key_name(code, typed, remembered) for code in names} == names


def test_listening_for_a_key_gives_up_and_can_be_tried_again():
    phone = Phone(frame_ms=250)
    phone.tap("settings", "keys", "left-0")
    phone.wait(PATIENCE_MS + 500)
    phone.press("KeyQ")
    phone.tap("again")
    phone.press("KeyJ")
    assert phone.app.settings.bindings["left"][0] == "KeyJ"


def test_the_restart_key_plays_again_from_a_result():
    phone = Phone("?mode=classic", frame_ms=100).lose()
    phone.press("KeyR")
    phone.until("screen", "playing")
    assert phone["pieces"] == 0
