"""What must hold on every screen, at every size."""

from itertools import combinations

import pytest

from game.host.events import LinkOpened, Wheel
from game.sharing import to_fragment
from tests.app.phone import Phone
from tests.app.routes import ROUTES, visit
from tests.staging import careless, new_run

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (820, 1180), (1440, 900), (700, 660)]
LIVE = ("playing", "puzzle", "study", "training", "drill")


def check_targets(phone, area):
    left, top, right, bottom = area
    boxes = {name: box for name, box in phone["controls"].items() if name != "board"}
    scrolls = hasattr(phone.app.stack.top, "fill")
    floor = getattr(phone.app.stack.top, "floor", None)
    bottom = floor * phone.app.window.zoom if floor else bottom
    for name, (x, y, w, h) in boxes.items():
        assert left <= x and x + w <= right and top <= y and (scrolls or y + h <= bottom), name
    for control in phone.screen_info.controls:
        _, y, w, h = control["box"]
        if control["name"] in boxes and not (scrolls and y + 48 > bottom):
            assert min(w, h) >= 47.5, control
    for (one, a), (other, b) in combinations(boxes.items(), 2):
        apart = min(a[0] + a[2] - b[0], b[0] + b[2] - a[0], a[1] + a[3] - b[1], b[1] + b[3] - a[1]) <= 0
        assert apart, (one, other)


@pytest.mark.parametrize("name", ROUTES)
def test_targets_are_large_apart_and_on_the_screen(name):
    phone = visit(name, (390, 844, 0.5))
    for size in SIZES:
        phone.resize(*size, 0.5 if min(size) > 600 else 1)
        phone.send(Wheel(-9999))
        check_targets(phone, (0, 0, *size))


@pytest.mark.parametrize("mode", ["classic", "versus", "duel", "tumble&size=11"])
@pytest.mark.parametrize(("size", "insets"), [((390, 844), (47, 0, 34, 0)), ((844, 390), (0, 47, 21, 47))])
def test_play_and_its_end_keep_to_the_safe_area(mode, size, insets):
    phone = Phone(f"?mode={mode}", display=(*size, 0.5, *insets), frame_ms=200)
    top, right, bottom, left = insets
    area = left, top, size[0] - right, size[1] - bottom
    check_targets(phone, area)
    check_targets(phone.lose(), area)
    for size in SIZES:
        phone.resize(*size, 0.5)
        check_targets(phone, (0, 0, *size))


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
@pytest.mark.parametrize("name", [name for name in ROUTES if name not in LIVE])
def test_a_still_screen_draws_nothing_and_a_gamepad_reaches_all_of_it_and_gets_back_out(name, size):
    phone = visit(name, (*size, 0.25))
    frames = phone["frames"]
    phone.wait(2000)
    assert phone["frames"] == frames
    screen = phone.app.stack.top
    buttons = ("Pad12", "Pad13", "Pad14", "Pad15") if name != "listening" else ("Pad14", "Pad15")
    reached = [screen.focus]
    # The map's keys choose stages as they go, which tests/app/test_journey.py follows.
    buttons = () if name == "journey" else buttons
    for start in reached:
        for button in buttons:
            screen.set_focus(start)
            for _ in range(22):
                phone.key(button, True)
                if screen.focus != start:
                    break
            reached += [screen.focus] * (screen.focus not in reached)
    assert not buttons or set(reached) == {widget.name for widget in screen.widgets if widget.pressable}
    phone.press("Pad1")
    assert phone["screen"] != name or name == "menu"


def test_a_page_follows_a_finger_glides_and_presses_nothing_on_the_way():
    phone = visit("keys", (320, 568))
    top = phone["controls"]["drop-0"][1]
    phone.drag(phone.find("drop-0"), 0, -100, 800)
    assert phone["controls"]["drop-0"][1] == pytest.approx(top - 100, abs=2)
    phone.drag((160, 400), 0, -100, 48)
    phone.wait(2000)
    assert phone["screen"] == "keys"
    assert "reset" in phone["controls"]


def test_presses_meant_for_the_game_do_not_leave_the_end_screen():
    phone = Phone("?mode=classic")
    drop = phone.find("drop")
    for _ in range(20):
        phone.tap_at(drop)
        phone.press("Space")
    assert (phone["screen"], phone.links) == ("over", [])
    score = phone["score"]
    assert "New best!" in phone.speech[-1]
    phone.tap("again")
    assert (phone["screen"], phone["score"], phone["best"], phone["board"]) == ("playing", 0, score, [])


def test_a_link_that_arrives_during_a_game_pauses_and_keeps_it():
    phone = Phone("?mode=classic")
    phone.press("Space")
    board = phone["board"]
    phone.send(LinkOpened("https://example.test/#" + to_fragment(careless(new_run("tumble")).record)))
    phone.until("screen", "shared")
    phone.tap("close", "classic")
    assert (phone["screen"], phone["board"]) == ("paused", board)


def test_a_held_gamepad_direction_keeps_moving_a_slider():
    phone = visit("classic-modes", (390, 844))
    phone.app.stack.top.set_focus("level")
    phone.key("Pad15", True)
    phone.wait(1000)
    phone.key("Pad15", False)
    phone.wait(1000)
    assert phone.app.settings.level == 6
