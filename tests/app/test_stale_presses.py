"""Nothing that has just appeared takes a press that was meant for what was there."""

from functools import partial
from itertools import product

import pytest

from game.host.events import Control, Installable
from tests.app.phone import Phone
from tests.app.routes import ROUTES, visit
from tests.staging import careless, new_run, stored

PORTRAIT, LANDSCAPE = (390, 844, 0.1), (844, 390, 0.1)
both_ways = pytest.mark.parametrize("display", [PORTRAIT, LANDSCAPE], ids=["portrait", "landscape"])


def nearly_lost(mode, display, **settings):
    run = careless(new_run(mode), careless(new_run(mode)).game.pieces - 1)
    return Phone(store=stored(run, motion="reduced", **settings), display=display, frame_ms=50).resume()


def lost(mode, display):
    phone = nearly_lost(mode, display)
    lose(phone, lambda: phone.press("Space"))
    return phone


def lose(phone, drop):
    while phone["screen"] == "playing":
        drop()
        phone.wait(50)


def asking(control, display):
    phone = Phone(store=stored(careless(new_run("classic"), 3), motion="reduced"), display=display)
    phone.tap(control) if control == "restart" else phone.resume().tap(control)
    return phone


STARTS = {name: lambda display, name=name: visit(name, display) for name in ROUTES} | {
    "over": lambda display: lost("classic", display),
    "new game?": lambda display: asking("restart", display),
    "hint?": lambda display: asking("hint", display),
    "first menu": lambda display: Phone(display=display),
}


def everything(phone):
    """What a press could change, short of the time."""
    run = phone.app._router.open_run
    screens = [(screen, screen.focus) for screen in phone.app.stack.screens]
    return screens, phone.dump(), run and len(run.record), [*phone.links, *phone.files, *phone.requests]


def spots(box):
    x, y, w, h = box
    return [(x + w * across, y + h * down) for across, down in product((0.5, 0.06, 0.94), repeat=2)]


def covers(box, spot):
    return box[0] <= spot[0] <= box[0] + box[2] and box[1] <= spot[1] <= box[1] + box[3]


def changes_screen_once(phone, press, again=None):
    """Presses twice. False if the first press stays on the screen, as nothing is then stale."""
    before = list(phone.app.stack.screens)
    press()
    if phone.app.stack.screens == before:
        return False
    after = everything(phone)
    phone.time += 200
    (again or press)()
    assert everything(phone) == after
    return True


def press_key(phone, code):
    for down in (True, False):
        phone.key(code, down)


def tap(phone, spot):
    for phase in ("down", "up"):
        phone.touch(phase, spot)


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_a_double_press_is_one_press_between_every_two_screens(start, soak):
    displays = [PORTRAIT, LANDSCAPE]
    for display in displays if soak else [displays[list(STARTS).index(start) % 2]]:
        press_each_control_twice(start, display, soak)


def press_each_control_twice(start, display, soak):
    first = STARTS[start](display).app.stack.top
    names = [widget.name for widget in first.widgets if widget.pressable]
    key = "Enter" if display is PORTRAIT or first.in_play or start == "listening" else "Pad0"

    def ready_to_press(name):
        phone = STARTS[start](display).settle()
        phone.app.stack.top.set_focus(name)
        return phone

    # The key bindings all lead to the same dialog, and the stops of a map to the same screen.
    for name in (
        names[:4] if start == "keys" else names[:6] if start in ("puzzles", "journey") and not soak else names
    ):
        phone = ready_to_press(name)
        box = phone["controls"][name]
        if changes_screen_once(phone, partial(press_key, phone, key)):
            # A finger does its worst where a new control has taken the old one's place.
            arrived = [each for other, each in phone["controls"].items() if other != name or name != "back"]
            for x, y in [spot for spot in spots(box) if any(covers(each, spot) for each in arrived)][:1]:
                phone = ready_to_press(name)
                assert changes_screen_once(
                    phone, partial(tap, phone, (x, y)), partial(tap, phone, (x + 3, y))
                )


@both_ways
@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_no_button_or_key_of_a_lost_game_acts_on_its_result(mode, display):
    phone = nearly_lost(mode, display)
    buttons = [box for name, box in phone["controls"].items() if name != "board"]
    lose(phone, lambda: phone.press("Space"))
    result = everything(phone)
    phone.wait(450)
    for box in buttons:
        for spot in spots(box):
            tap(phone, spot)
    phone.press("Space", "ArrowDown", "Escape", "Pad0", "Pad1", "Pad12", *["Enter"] * (mode == "tumble"))
    phone.signal("back")
    assert everything(phone) == result
    phone.wait(150)
    phone.press("Pad0")
    assert phone["screen"] == "playing"


@both_ways
def test_for_a_player_who_swipes_the_whole_glass_belongs_to_the_game(display):
    phone = nearly_lost("classic", display, touch="gestures")
    lose(phone, lambda: phone.drag((display[0] - 70, 100), 0, 120, 32))
    result = everything(phone)
    for box in phone["controls"].values():
        tap(phone, spots(box)[0])
    assert everything(phone) == result
    assert "again" in phone["guarded"]


def test_a_press_that_cannot_have_been_meant_for_the_old_screen_counts_at_once():
    phone = lost("classic", PORTRAIT)
    phone.press("Enter")
    assert phone["screen"] == "playing"
    phone.press("KeyP", "KeyP")
    assert phone["screen"] == "countdown"
    phone = visit("looks", PORTRAIT).settle()
    back = phone.find("back")
    for _ in range(2):
        tap(phone, back)
    assert phone["screen"] == "paused"


def test_a_screen_reader_s_double_press_is_one_press():
    phone = Phone()
    phone.send(Control("activate", "today"))
    phone.send(Control("activate", "back"))
    assert phone["screen"] == "today"


def test_a_pause_that_the_player_did_not_ask_for_is_not_answered_by_their_next_move():
    phone = Phone("?mode=classic")
    phone.signal("unplugged")
    phone.press("Space", "Pad0")
    assert phone["screen"] == "paused"


def test_a_button_that_takes_another_s_place_does_not_take_its_press():
    phone = Phone()
    phone.send(Installable("prompt"))
    phone.tap("settings")
    install = phone.find("install")
    phone.signal("update-ready")
    phone.tap_at(install)
    assert phone.requests == []
    phone.settle().tap_at(install)
    assert phone.requests == ["update"]
