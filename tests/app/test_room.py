"""On small and changing screens, the board, the tips, a ghost and the player's pad keep their room."""

from itertools import combinations

import pytest

from game.geometry import TARGET, Box
from game.library.openings import Started
from game.modes import MODES
from tests.app.misfits import go
from tests.app.phone import Phone
from tests.staging import careless, new_run, stored

HALF = (360, 300)
PAD = ("left", "right", "down", "ccw", "cw", "hold", "drop")


def boxes(phone):
    return {name: Box(*box) for name, box in phone["controls"].items()}


def assert_apart(phone):
    assert [
        (a, b) for (a, one), (b, other) in combinations(boxes(phone).items(), 2) if one.overlaps(other)
    ] == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("left_handed", [False, True])
def test_in_half_a_screen_the_board_takes_most_of_the_height(mode, left_handed):
    phone = Phone(f"?mode={mode}", stored(left_handed=left_handed), HALF)
    assert boxes(phone)["board"].h >= 0.65 * HALF[1]
    assert all(min(box.w, box.h) >= TARGET for box in boxes(phone).values())
    assert_apart(phone)
    tips = next(control for control in phone.screen_info.controls if "Swipe" in control["label"])
    assert tips["box"][2] > 180 and not Box(*tips["box"]).overlaps(boxes(phone)["board"])


@pytest.mark.parametrize("mode", ["classic", "dig", "tumble"])
@pytest.mark.parametrize("display", [(320, 568), (568, 320)])
def test_the_first_tips_show_and_never_cover_the_piece(mode, display):
    phone = Phone(f"?mode={mode}&seed=7", display=display, frame_ms=250)
    tips, shown = phone.app.stack.top._shown_tips, []
    while not phone["pieces"]:
        cell = phone.cell_size()
        piece = [Box.around(*phone.cell(x, y), cell, cell) for x, y in phone["piece"]]
        covers = [box for name, box in boxes(phone).items() if name != "board"] + [tips.box] * tips._shows
        assert not any(box.overlaps(brick) for box in covers for brick in piece)
        shown.append(tips._shows)
        phone.wait(250)
    assert all(shown[:12]) and sum(shown) > 0.6 * len(shown)


@pytest.mark.parametrize(
    ("display", "least"), [((390, 844), 105), ((320, 568), 80), ((844, 390), 90), (HALF, 70)]
)
def test_a_tumble_ghost_is_large_enough_to_read(display, least):
    phone, run = Phone(display=display), new_run("tumble")
    run.ghost = careless(new_run("tumble"), 3).record
    go(phone, Started(run))
    ghost = phone.app.stack.top._ghost._side.board
    assert ghost.w >= least
    assert not any(map(ghost.overlaps, boxes(phone).values()))


def editing(display):
    phone = Phone(display=display)
    go(phone, "pad-editor")
    return phone.settle()


def test_a_tap_in_the_pad_editor_changes_nothing():
    phone = editing((412, 839))
    phone.tap("left")
    assert phone.app.settings.pad_places == {}


def arrangement(pad):
    """Which buttons are over which, and which are left of which."""
    return {(a, b): (pad[a].bottom <= pad[b].y, pad[a].right <= pad[b].x) for a in PAD for b in PAD}


@pytest.mark.parametrize("figures", [4, 6], ids=["stored without its screen", "stored with it"])
@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize(
    ("edited_on", "played_on"),
    [((412, 839), (412, 700)), ((412, 839), (320, 568)), ((360, 640), (430, 932)), ((844, 390), (667, 320))],
)
def test_an_arranged_pad_is_the_same_on_another_screen_and_clear_of_the_board(
    edited_on, played_on, left_handed, figures
):
    editor = editing(edited_on)
    editor.drag(editor.find("left"), 0, -20, 100)
    places = {name: place[:figures] for name, place in editor.app.settings.pad_places.items()}
    store = stored(pad_places=places, pad_hand="right", left_handed=left_handed)
    there, here = (Phone("?mode=classic", store, display) for display in (edited_on, played_on))
    assert arrangement(boxes(here)) == arrangement(boxes(there))
    assert boxes(here)["left"].y != boxes(here)["right"].y
    assert_apart(here)
    assert_apart(there)
