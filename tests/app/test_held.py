"""What is held, slid to, unplugged or unfocused is what the game acts on."""

from itertools import combinations

import pytest

from game.geometry import Box
from game.host.events import Gamepad
from tests.app.phone import Phone
from tests.app.routes import visit
from tests.staging import classic_position, stored, tumble_position

WALL = 0


def paused(run=None, **settings):
    return Phone(store=stored(run or classic_position([], "T"), **settings), display=(390, 844, 0.25))


def gamepad(phone, buttons=(), axes=(0, 0), slot=0):
    phone.send(Gamepad(slot, list(buttons), list(axes), phone.time))


@pytest.mark.parametrize(
    "run", [None, tumble_position((), (".. .. .. gs bc rt gt",))], ids=["classic", "tumble"]
)
@pytest.mark.parametrize("device", ["key", "gamepad", "finger"])
@pytest.mark.parametrize("let_go", [False, True])
def test_a_direction_that_is_held_through_the_count_moves_the_piece(run, device, let_go):
    phone = paused(run)
    left = phone.resume().find("left")
    phone.tap("pause", "resume")
    hold = {
        "key": lambda down: phone.key("ArrowLeft", down),
        "gamepad": lambda down: gamepad(phone, [14] * down),
        "finger": lambda down: phone.touch("down" if down else "up", left),
    }[device]
    hold(True)
    phone.wait(300)
    hold(not let_go) if let_go else None
    phone.until("screen", "playing")
    assert phone.column() == (3 if let_go else 2)
    phone.wait(400)
    assert phone.column() == (3 if let_go else WALL)


def test_a_key_outlasts_a_turn_of_the_phone_but_not_a_loss_of_focus():
    phone = paused().resume()
    phone.key("ArrowLeft", True)
    phone.resize(844, 390, 0.25)
    phone.wait(400)
    assert phone.column() == WALL
    phone.key("ArrowRight", True)
    phone.signal("blur")
    phone.signal("focus")
    column = phone.column()
    phone.resume().wait(400)
    assert phone.column() == column


def test_the_pad_follows_a_finger_from_arrow_to_arrow_and_to_nothing_else():
    phone = paused().resume()
    left, right, drop = (phone.find(name) for name in ("left", "right", "drop"))
    phone.touch("down", left)
    phone.wait(400)
    phone.touch("move", right)
    phone.wait(180)
    assert phone.column() == 2
    phone.touch("move", drop)
    phone.wait(400)
    assert (phone.column(), phone["pieces"]) == (2, 0)
    phone.touch("move", left)
    phone.touch("up", left)
    phone.wait(400)
    assert phone.column() == 1


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
@pytest.mark.parametrize(("screen", "slider"), [("handling", "repeat_delay"), ("classic-modes", "level")])
@pytest.mark.parametrize("ms", [0, 200])
def test_a_swipe_that_only_starts_on_a_slider_leaves_it_alone(screen, slider, size, ms):
    phone = visit(screen, (*size, 0.25)).settle()
    before, (x, y) = phone.app.settings.values(), phone.find(slider)
    phone.drag((x + 100, y), 15, -120, ms)
    assert phone.app.settings.values() == before
    phone.wait(2000)
    x, y = phone.find(slider)
    phone.drag((x, y), 100, 20, ms)
    assert phone.app.settings.values() != before


def test_a_gamepad_does_nothing_while_another_window_has_the_focus():
    phone = paused().resume()
    phone.signal("blur")
    phone.settle()
    gamepad(phone, [0])
    phone.signal("focus")
    assert phone["screen"] == "paused"
    gamepad(phone)
    gamepad(phone, [0])
    assert phone["screen"] == "countdown"


def test_axes_that_rest_at_one_end_move_nothing_before_or_after_they_are_used():
    phone = paused().resume()
    for value in (-1, -1, 0, -1):
        gamepad(phone, axes=[value] * 4)
        phone.wait(100)
    assert (phone.column(), phone.row()) == (3, 20)


def test_a_stick_that_was_tilted_when_it_was_found_works_both_ways():
    phone = paused().resume()
    for value, ms in ((-1, 50), (0, 500), (-1, 50), (0, 0)):
        gamepad(phone, axes=(value, 0))
        phone.wait(ms)
    assert phone.column() == 2


@pytest.mark.parametrize(
    ("rest", "pressed"),
    [
        ([0, 0, 3.3], [0, 0, 0.7]),
        ([0] * 8, [0] * 6 + [-1, 0]),
        ([0, 0, 0, 0, 0], [0, 0, 0, 0, 1]),
        ([0, 0, -1], [0, 0, 1]),
    ],
    ids=["a hat on one axis", "a hat on two", "another stick", "a trigger"],
)
def test_whatever_a_controller_reports_can_be_bound(rest, pressed):
    phone = paused()
    gamepad(phone, axes=rest)
    phone.tap("settings", "keys", "left-2", "clear", "right-2")
    for axes in (pressed, rest):
        gamepad(phone, axes=axes)
    assert phone["screen"] == "keys"
    later = Phone(store=phone.dump()).resume()
    for axes in (rest, pressed, rest):
        gamepad(later, axes=axes)
    assert later.column() == 4


def test_two_gamepads_do_not_release_each_other():
    phone = paused().resume()
    gamepad(phone, [14])
    gamepad(phone, [14], slot=1)
    gamepad(phone, slot=1)
    phone.wait(400)
    assert phone.column() == WALL


def test_a_replay_keeps_the_screen_on_while_it_plays():
    phone = visit("game", (390, 844, 0.25))
    phone.tap("watch")
    assert phone.screen_info.awake
    phone.tap("play")
    assert not phone.screen_info.awake


def pad_of(phone):
    return {
        name: Box(*phone["controls"][name]) for name in ("left", "right", "down", "cw", "ccw", "hold", "drop")
    }


def assert_apart(phone):
    boxes = [Box(*box) for name, box in phone["controls"].items() if name != "board"]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_changing_hands_mirrors_a_pad_of_the_player_s_own_and_changing_back_restores_it():
    phone = paused()
    phone.tap("settings", "touch", "pad-editor")
    phone.settle().drag(phone.find("drop"), -10, -250, 100)
    before = pad_of(phone)
    phone.tap("back", "left_handed", "pad-editor")
    after = pad_of(phone)
    for name, twin in {"drop": "drop", "hold": "hold", "down": "down", "left": "right", "cw": "ccw"}.items():
        assert (390 - after[twin].cx, after[twin].cy) == pytest.approx(
            (before[name].cx, before[name].cy), abs=1
        )
    phone.drag(phone.find("hold"), 0, -150, 100)
    assert phone.find("hold") == pytest.approx((after["hold"].cx, after["hold"].cy - 150), abs=1)
    phone.tap("back", "left_handed", "pad-editor")
    assert phone["controls"]["drop"] == pytest.approx(list(before["drop"]), abs=1)


def test_a_left_hander_s_stored_places_stay_where_they_were():
    phone = paused(left_handed=True, pad_places={"classic-upright-drop": [0.2, 0.5, 60, 60]}).resume()
    assert phone.find("drop") == pytest.approx((78, 422), abs=1)


def test_buttons_never_overlap_each_other_or_the_editor_s_card():
    heap = {f"classic-upright-{name}": [0.5, 0.1, 90, 90] for name in ("left", "hold", "drop")}
    phone = paused(pad_places=heap).resume()
    assert_apart(phone)
    phone.tap("pause", "settings", "touch", "pad-editor")
    for name, target in (("right", "cw"), ("ccw", "reset"), ("down", "back")):
        assert_apart(phone)
        (x, y), (to_x, to_y) = phone.find(name), phone.find(target)
        phone.drag((x, y), to_x - x, to_y - y, 100)
        assert phone.find(name) != (x, y)
    assert_apart(phone)
