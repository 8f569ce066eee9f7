"""Each setting, changed by touch and felt in a game."""

import pytest

from game.host.events import Control
from game.settings import ALLOWED, DEFAULT_BINDINGS, Settings
from tests.app.phone import Phone
from tests.staging import classic_position, stored

T_RIGHT = [(4, 19), (4, 20), (4, 21), (5, 20)]
T_LEFT = [(3, 20), (4, 19), (4, 20), (4, 21)]


def after_changing(page, *taps):
    """A new visit to a game, once settings have been changed from its pause screen."""
    phone = Phone(store=stored(classic_position([], "T")))
    phone.tap("settings", page, *taps)
    return Phone(store=phone.dump()).resume()


def test_every_default_is_allowed():
    assert all(getattr(Settings, name) in allowed for name, allowed in ALLOWED.items())


@pytest.mark.parametrize("bad", [None, "x", -1, 1.5, True, 171, [], {"a": 1}, 10**30])
def test_a_bad_value_falls_back_alone(bad):
    bindings = {"left": bad, "right": ["KeyD", "", ""]}
    places = {"a": [0.5, 0.5, 60, bad], "b": [0.5, 0.5, 60, 60]}
    settings = Settings({"repeat_delay": bad, "theme": "light", "bindings": bindings, "pad_places": places})
    assert (settings.repeat_delay, settings.theme) == (170, "light")
    assert settings.bindings == DEFAULT_BINDINGS | {"right": ["KeyD", "", ""]}
    assert set(settings.pad_places) == ({"a", "b"} if bad == 171 else {"b"})


@pytest.mark.parametrize(
    ("choice", "column", "cells"),
    [("cw", 1, T_RIGHT), ("ccw", 8, T_LEFT), ("side", 1, T_LEFT), ("side", 8, T_RIGHT)],
)
def test_which_way_a_tap_turns(choice, column, cells):
    phone = after_changing("touch", f"tap_turn-{choice}")
    phone.tap_at(phone.cell(column, 8))
    assert list(phone["piece"]) == cells


def test_without_the_pad_the_board_takes_its_room():
    both, gestures = after_changing("touch"), after_changing("touch", "touch-gestures")
    assert "left" not in gestures["controls"]
    assert gestures["controls"]["board"][3] > both["controls"]["board"][3]


def test_with_the_pad_alone_swipes_do_nothing():
    phone = after_changing("touch", "touch-pad")
    phone.drag(phone.cell(5, 10), -90, 0, 100)
    assert phone.column() == 3
    phone.tap("left")
    assert phone.column() == 2


def test_sensitivity_shortens_the_step():
    phone = Phone(store=stored(classic_position([], "T")))
    phone.tap("settings", "touch")
    phone.drag(phone.find("sensitivity"), 190, 0, 100)
    phone.tap("back", "back")
    phone.resume().drag(phone.cell(2, 10), 2 * phone.cell_size(), 0, 100)
    assert phone.column() == 7


def test_the_left_handed_pad_swaps_sides_but_not_arrows():
    phone = after_changing("touch", "left_handed")
    assert phone.find("cw")[0] < phone.find("left")[0] < phone.find("right")[0]


def test_a_pad_button_can_be_moved_resized_used_and_reset():
    phone = Phone(store=stored(classic_position([], "T")))
    phone.tap("settings", "touch", "pad-editor")
    x, y, w, h = original = phone["controls"]["left"]
    phone.drag((x + 10, y + 10), 30, -200, 100)
    phone.drag((x + 30 + w - 5, y - 200 + h - 5), 20, -100, 100)
    later = Phone(store=phone.dump()).resume()
    assert later["controls"]["left"] == pytest.approx([x + 30, y - 200, w + 20, 48], abs=1)
    later.tap("left")
    assert later.column() == 2
    later.resize(844, 390)
    assert later["controls"]["left"][0] == 8
    phone.tap("reset")
    assert phone["controls"]["left"] == original


def test_the_pad_editor_works_by_keys():
    phone = Phone()
    phone.tap("settings", "touch", "pad-editor")
    x, y, w, h = phone["controls"]["left"]
    phone.send(Control("focus", "left"))
    phone.press("Enter", *["ArrowUp"] * 9, "Enter", "ArrowRight", "Enter")
    assert phone["controls"]["left"] == pytest.approx([x, y - 72, w + 8, h], abs=1)


def test_rebinding_shows_conflicts_and_takes_effect():
    phone = Phone(store=stored(classic_position([], "T")))
    phone.tap("settings", "keys", "left-1")
    phone.press("KeyZ")
    assert "Z is also set for Turn left." in phone.spoken()
    phone.tap("ccw-0", "clear", "right-2")
    phone.press("KeyQ", "Pad7")
    assert not any("also set" in control["label"] for control in phone.screen_info.controls)
    later = Phone(store=phone.dump()).resume()
    later.press("KeyZ", "KeyZ", "Pad7", "Pad15")
    assert later.column() == 2


def test_volumes_are_separate_and_mute_silences_both():
    phone = Phone(store=stored(classic_position([], "T"), effects_volume=50, music_volume=100)).resume()
    phone.press("KeyX")
    assert (phone.sounds[-1], phone.music_volume) == (("turn", 0, 0.25), 1)
    phone.press("KeyM")
    phone.sounds.clear()
    phone.press("KeyX")
    assert (phone.sounds, phone.music_volume) == ([], 0)
    phone.press("KeyM")
    assert phone.music_volume == 1
    phone.app.settings.change("music_volume", 0)
    phone.press("KeyX")
    assert (phone.sounds[-1], phone.music_volume) == (("turn", 0, 0.25), 0)


def test_vibration_can_be_turned_off():
    usual, still = after_changing("sound"), after_changing("sound", "vibration")
    for phone in (usual, still):
        phone.tap("cw", "ccw", "drop")
    assert 0 < usual.buzzes[0] == usual.buzzes[1] < usual.buzzes[2]
    assert still.buzzes == []


def test_the_theme_follows_the_system_until_one_is_chosen():
    phone = Phone()
    phone.resize(390, 844, theme="light")
    assert phone.screen_info.background == "#a9dcfa"
    phone.tap("settings", "looks", "theme-contrast")
    phone.wait(300)
    assert phone.picture().get_at((2, 800)) == (0, 0, 0)


def test_a_starting_level_has_its_own_best():
    phone = Phone()
    phone.tap("classic-modes")
    phone.app.stack.top.set_focus("level")
    phone.press(*["ArrowRight"] * 4, "Escape")
    phone.tap("classic")
    assert phone["level"] == 5
    phone.press(*["Space"] * 30)
    assert phone["best"] == phone["score"] > 0
    assert Phone("?mode=classic&level=1", phone.dump())["best"] == 0
