"""A keyboard or a gamepad alone reaches everything, and the game speaks of the controls in use."""

import pytest

from game.host.events import Control, KeyLabels, Pointer
from game.settings import DEFAULT_BINDINGS
from game.tumble.lessons import LESSONS
from tests.app.phone import Phone
from tests.app.routes import visit
from tests.staging import stored

SMALL = (390, 844, 0.25)
DESKTOP = (1100, 700, 1, 0, 0, 0, 0, "dark", True, False)


def listening(slot=0):
    phone = visit("keys", SMALL)
    phone.tap(f"left-{slot}")
    return phone


def test_a_key_is_named_by_what_is_printed_on_it_in_later_visits_too():
    phone = listening()
    phone.send(KeyLabels({"KeyA": "q", "KeyZ": "w", "KeyX": "ч", "Digit1": "&"}))
    phone.press("KeyA")
    assert {"Move left, Key: Q", "Turn left, Key: W", "Turn right, Other key: X"} <= set(phone.spoken())
    later = Phone(store=phone.dump())
    later.tap("settings", "keys")
    assert "Move left, Key: Q" in later.spoken()


@pytest.mark.parametrize("code", ["ControlLeft", "AltRight", "MetaLeft", "F5"])
def test_a_key_that_cannot_be_bound_is_refused_in_words(code):
    phone = listening()
    phone.press(code)
    assert "Press another key" in phone.speech[-1]
    phone.press("KeyJ")
    assert phone.app.settings.bindings["left"][0] == "KeyJ"


@pytest.mark.parametrize(
    ("keys", "bound"),
    [(["Tab", "Enter"], ""), (["Escape"], "ArrowLeft"), (["Enter"], "Enter"), (["ShiftLeft"], "Shift")],
)
def test_the_keyboard_can_clear_cancel_and_bind(keys, bound):
    phone = listening()
    phone.press(*keys)
    assert (phone["screen"], phone.app.settings.bindings["left"][0]) == ("keys", bound)


def test_a_gamepad_can_clear_its_own_binding():
    phone = listening(2)
    phone.wait(6000)
    phone.press("Pad15", "Pad0")
    assert (phone["screen"], phone.app.settings.bindings["left"][2]) == ("keys", "")


@pytest.mark.parametrize(
    ("name", "key", "value"), [("hint", "assisted", True), ("tutorial", "screen", "tutorial")]
)
def test_enter_presses_the_button_that_tab_picked_in_a_game(name, key, value):
    phone = Phone("?mode=tumble", display=SMALL)
    while phone.app.stack.top.focus != name:
        phone.press("Tab")
    phone.press("Enter")
    assert phone[key] == value


def test_enter_presses_skip_and_is_the_game_s_again_after_any_move():
    phone = Phone("?mode=tumble", display=SMALL)
    phone.press("Space")
    phone.until("phase", "rotate")
    phone.send(Control("focus", "skip"))
    phone.press("Enter")
    assert phone["phase"] == "hover"
    phone.send(Control("focus", "pause"))
    phone.press("ArrowLeft", "Enter")
    assert phone["screen"] == "playing"


def test_home_end_and_the_page_keys_scroll_and_keep_the_focus_in_sight():
    phone = visit("keys", (320, 568, 0.25))
    top = phone["controls"]
    phone.press("ArrowDown", "PageDown")
    assert "left-0" not in phone["controls"] and phone.app.stack.top.focus in phone["controls"]
    phone.press("PageUp")
    assert phone["controls"] == top
    phone.press("End")
    assert phone.app.stack.top.focus == "reset"
    phone.press("Home")
    assert phone["controls"] == top


@pytest.mark.parametrize("mode", ["classic", "tumble"])
@pytest.mark.parametrize(
    ("key", "touch", "named"),
    [
        ("KeyQ", "both", "J drops"),
        ("Pad5", "both", "Pad up drops"),
        ("", "pad", "Drop lands"),
        ("", "both", "lick down"),
    ],
)
def test_tips_name_the_controls_in_use(mode, key, touch, named):
    bindings = DEFAULT_BINDINGS | {"drop": ["KeyJ", "", "Pad12"]}
    phone = Phone(f"?mode={mode}", stored(touch=touch, bindings=bindings), SMALL)
    phone.press(*filter(None, [key]))
    assert named in " ".join(phone.spoken())


@pytest.mark.parametrize(("key", "touch"), [("KeyQ", "both"), ("Pad5", "both"), ("", "pad")])
def test_no_lesson_asks_for_a_gesture_that_the_player_is_not_using(key, touch):
    phone = Phone(store=stored(touch=touch), display=SMALL)
    phone.tap("help", "tutorial")
    phone.press(*filter(None, [key]))
    for lesson in range(len(LESSONS)):
        phone.app.stack.top._begin(lesson)
        assert not {"swipe", "flick", "tap"} & set(phone.speech[-1].lower().split())
        assert "{" not in phone.speech[-1]


def test_on_a_desktop_the_pad_is_a_legend_until_the_first_touch():
    phone = Phone("?mode=classic", display=DESKTOP)
    x, y, _, h = phone["controls"]["cw"]

    def shows_a_button():
        colour = phone.picture().get_at((round(x + 3), round(y + h / 2)))[:3]
        return colour == pytest.approx(phone.app.stack.theme().button, abs=3)

    assert (phone["device"], shows_a_button()) == ("keys", False)
    for phase in ("down", "up"):
        phone.send(Pointer(phase, 0, *phone.find("left"), phone.time, mouse=True))
    assert (phone.column(), shows_a_button()) == (Phone("?mode=classic").column() - 1, False)
    phone.tap("left")
    assert (phone["device"], shows_a_button()) == ("touch", True)
