"""Classic under the fingers: gestures on the board, and the pad."""

import pytest

from tests.browser.player import centre
from tests.staging import classic_position, stored

pytest_plugins = ["tests.browser.opening"]

T_UP = [(0, 0), (1, 0), (1, 1), (2, 0)]
T_RIGHT = [(0, 0), (0, 1), (0, 2), (1, 1)]
T_DOWN = [(0, 1), (1, 0), (1, 1), (2, 1)]


def outline(player):
    left, bottom = player.column(), player.row()
    return [(x - left, y - bottom) for x, y in player["piece"]]


@pytest.fixture
def player(visit):
    """A T has just appeared, in columns 3 to 5 of an empty well."""
    player = visit(store=stored(classic_position([], "T")))
    player.resume()
    assert (outline(player), player.column()) == (T_UP, 3)
    return player


def test_each_gesture(player):
    cell = player.cell_size()
    x, y = player.cell(4, 10)
    player.touch("touchStart", (x, y))
    for columns in (1, 2, 3, 2, -1):
        player.touch("touchMove", (x + columns * cell, y), after_ms=30)
        assert player.column() == 3 + columns
    player.touch("touchEnd", after_ms=5)
    assert outline(player) == T_UP

    player.tap_at((x, y))
    assert outline(player) == T_RIGHT, "one touch must turn once, whatever mouse events follow it"

    row = player.row()
    player.swipe(0, 4 * cell, 480)
    assert (player.row(), player["score"], player["pieces"]) == (row - 4, 4, 0)

    upcoming = player["next"]
    player.swipe(0, -80, 120)
    assert (player["hold"], player["next"][0], player["pieces"]) == ("T", upcoming[1], 0)

    player.flick()
    assert player["pieces"] == 1
    assert "".join(player["board"]).count("#") == 4


def test_a_flick_that_drifts_and_drags_on_drops_one_piece_straight_down(player):
    x, y = player.cell(4, 18)
    player.drag((x, y), 25, 250, 150, lift=False)
    assert player["board"] == ["....#.....", "...###...."]
    piece = player["piece"]
    for step in (1, 2, 3):
        player.touch("touchMove", (x + 25 + 20 * step, y + 250 + 60 * step), after_ms=20)
    player.touch("touchEnd", after_ms=5)
    assert (player.run()["pieces"], player["piece"]) == (1, piece)


def test_each_pad_button_acts_once(player):
    row = player.row()
    player.tap("left")
    assert player.column() == 2
    player.tap("right", "right", "down")
    assert (player.column(), player.row()) == (4, row - 1)
    player.tap("cw")
    assert outline(player) == T_RIGHT
    player.tap("ccw")
    assert outline(player) == T_UP
    player.tap("hold")
    assert player["hold"] == "T"
    player.tap("drop")
    assert player.run(500)["pieces"] == 1
    player.tap("pause")
    assert player.run(500)["screen"] == "paused"


def test_a_press_between_two_buttons_goes_to_the_nearer(player):
    (x, y, width, height), right = player["controls"]["left"], player["controls"]["right"]
    assert right[0] - (x + width) > 4
    player.tap_at((x + width + 1, y + height / 2))
    assert player.column() == 2
    player.tap_at((right[0] - 1, y + height / 2))
    assert player.column() == 3


def test_a_held_button_repeats_and_other_fingers_work_beside_it(player):
    player.touch("touchStart", player.find("left"))
    player.run(160)
    assert player.column() == 2
    player.run(20)
    assert player.column() == 1
    player.tap_at(player.find("cw"), finger=1)
    player.tap_at(player.cell(5, 10), finger=2)
    player.run(120)
    assert (outline(player), player.column()) == (T_DOWN, 0)

    player.touch("touchStart", player.find("right"), finger=1)
    player.run(420)
    assert player.column() == 7, "the last direction pressed wins"
    player.touch("touchEnd", finger=1)
    player.run(450)
    assert player.column() == 0
    player.touch("touchEnd")

    player.touch("touchStart", player.find("down"))
    player.run(900)
    assert player.row() == 0


def test_cancelled_touches_stop_acting(player):
    player.touch("touchStart", player.find("left"))
    player.touch("touchStart", player.find("cw"), finger=1, after_ms=20)
    player.touch("touchStart", player.cell(5, 10), finger=2, after_ms=20)
    player.touch("touchCancel", after_ms=20)
    player.run(800)
    assert (outline(player), player.column()) == (T_RIGHT, 3)


def test_the_page_never_zooms_scrolls_or_selects(player):
    player.tap("right")
    player.touch("touchStart", player.find("right"), after_ms=150)
    player.touch("touchEnd", after_ms=10)
    assert player.column() == 5

    player.tap("pause")
    x, y = centre(player["controls"]["resume"])
    player.send("Input.synthesizeTapGesture", x=x, y=y - 70, tapCount=2, gestureSourceType="touch")
    player.touch("touchStart", (x - 20, 150))
    player.touch("touchStart", (x + 20, 150), finger=1)
    for spread in (60, 100, 150):
        player.touch("touchMove", (x - spread, 150))
        player.touch("touchMove", (x + spread, 150), finger=1)
    player.touch("touchEnd")
    player.touch("touchEnd", finger=1)
    player.drag((x, 800), 0, -600, 200)
    page = player.page.evaluate(
        """({
            scale: visualViewport.scale,
            scrolled: [...document.querySelectorAll("*")].some((each) => each.scrollTop || each.scrollLeft),
            size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
            selected: String(getSelection()),
        })"""
    )
    assert page == {"scale": 1, "scrolled": False, "size": [390, 844], "selected": ""}
