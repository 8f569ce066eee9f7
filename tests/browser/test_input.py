"""Real touches, keys and a mouse, and a mock gamepad. What each one does in a game is in tests/app."""

from tests.browser.player import DESKTOP, centre
from tests.browser.stand_ins import GAMEPAD
from tests.staging import classic_position, stored

pytest_plugins = ["tests.browser.opening"]

T_UP = [(0, 0), (1, 0), (1, 1), (2, 0)]
T_RIGHT = [(0, 0), (0, 1), (0, 2), (1, 1)]
T_DOWN = [(0, 1), (1, 0), (1, 1), (2, 1)]
A, B, START, UP, DOWN, LEFT, RIGHT = 0, 1, 9, 12, 13, 14, 15
WATCH_KEYS = """
    window.prevented = {};
    addEventListener("keydown", (event) => (prevented[event.code] = event.defaultPrevented));
"""
FRENCH_LAYOUT = "navigator.keyboard.getLayoutMap = async () => new Map([['KeyZ', 'w']])"


def playing(visit, **options):
    """A T has just appeared, in columns 3 to 5 of an empty well."""
    player = visit(store=stored(classic_position([], "T")), **options)
    player.press("p")
    player.wait(screen="playing")
    return player


def outline(player):
    left, bottom = player.column(), player.row()
    return [(x - left, y - bottom) for x, y in player["piece"]]


def change(player, statement):
    player.page.evaluate(statement)
    return player.run()


def push(player, *buttons):
    for button in buttons:
        change(player, f"pad.buttons[{button}].pressed = true")
        change(player, f"pad.buttons[{button}].pressed = false")


def test_each_gesture_and_the_page_never_zooms_scrolls_or_selects(visit):
    player = playing(visit)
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

    column = player.column()
    player.tap("right")
    player.touch("touchStart", player.find("right"), after_ms=150)
    player.touch("touchEnd", after_ms=10)
    assert player.column() == column + 2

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


def test_several_fingers_work_at_once_and_cancelled_ones_stop_acting(visit):
    player = playing(visit)
    player.touch("touchStart", player.find("left"))
    player.touch("touchStart", player.find("cw"), finger=1, after_ms=20)
    player.touch("touchStart", player.cell(5, 10), finger=2, after_ms=20)
    player.touch("touchCancel", after_ms=20)
    player.run(800)
    assert (outline(player), player.column()) == (T_RIGHT, 3)
    player.tap("ccw", "right")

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


def test_keys_keep_their_order_go_by_position_and_never_stick_and_the_browser_keeps_its_shortcuts(visit):
    player = playing(visit, **DESKTOP)
    keyboard, before, row = player.page.keyboard, player.state(), player.row()
    player.page.evaluate(WATCH_KEYS)
    player.press("Control+KeyZ", "Meta+KeyC", "Alt+KeyX", "Control+Equal", "F6", "KeyQ", "Tab")
    assert not any(player.page.evaluate("prevented").values())
    assert (player["piece"], player["hold"]) == (before["piece"], None)

    for kind in ("keyDown", "keyUp"):
        player.send("Input.dispatchKeyEvent", type=kind, code="KeyZ", key="y")
    assert player["piece"] == [[3, row], [4, row - 1], [4, row], [4, row + 1]]
    player.press("x")

    keyboard.down("Space")
    column = player.column()
    player.press("ArrowLeft")
    assert (player["frames"], player.page.evaluate("prevented.Space")) == (before["frames"], True)
    assert (player["board"], player.column()) == (["....#.....", "...###...."], column - 1)
    player.run(400)
    for key in ("Space", "ArrowRight") * 3:
        keyboard.down(key)
    assert (player["pieces"], player.column()) == (1, column), "the system's own repeats count"
    player.run(170 + 40)
    keyboard.up("ArrowRight")
    player.run(400)
    assert player.column() == column + 2

    # A Mac reports no release of a key that is let go while Command is down.
    keyboard.down("ArrowLeft")
    player.press("Meta")
    player.run(600)
    assert player.column() == column + 1

    keyboard.down("ArrowDown")
    assert change(player, "dispatchEvent(new Event('blur'))")["screen"] == "paused"
    change(player, "dispatchEvent(new Event('focus'))")
    player.press("p")
    player.wait(screen="playing")
    row = player.row()
    before = player.run(1000)
    assert player.row() == row - 1

    player.hide()
    player.stall(60_000)
    player.hide(False)
    assert player.run(1000)["screen"] == "paused"
    player.press("p")
    after = player.wait(screen="playing")
    assert (after["piece"], after["time"]) == (before["piece"], before["time"]), "hidden time was played"


def test_a_mouse_plays_and_a_french_keyboard_s_keys_have_their_own_names_and_ctrl_is_refused(visit):
    player = playing(visit, scripts=[FRENCH_LAYOUT], **DESKTOP)
    mouse, (x, y), cell = player.page.mouse, player.cell(4, 10), player.cell_size()
    mouse.move(x - 3 * cell, y)
    mouse.move(x, y)
    assert player.column() == 3
    mouse.down()
    mouse.move(x + 2 * cell, y, steps=4)
    mouse.up()
    assert player.column() == 5
    mouse.click(x, y, button="right")
    assert player.column() == 5
    mouse.click(x, y)
    assert player.column() == 6
    mouse.click(*player.find("left"))
    assert player.column() == 5

    mouse.down()
    mouse.move(-20, 300)
    mouse.up()
    player.run(500)
    assert player.column() == 4, "a button that is let go outside the window must stop repeating"
    mouse.click(*player.find("pause"))
    assert player["screen"] == "paused"

    player.tap("settings", "keys", "left-0")
    player.press("Control")
    assert "Press another key" in player.announcements()[-1]
    player.send("Input.dispatchKeyEvent", type="keyDown", code="KeyA", key="q")
    player.run()
    for name in ("Move left, Key: Q", "Turn left, Key: W"):
        assert player.page.get_by_role("button", name=name).count() == 1
    player.tap("left-0")
    player.run()
    player.press("Tab", "Enter")
    player.run()
    assert player.page.get_by_role("button", name="Move left, Key: none").count() == 1


def test_a_gamepad_plugged_in_later_drives_the_menu_and_a_game(visit):
    player = visit(scripts=[GAMEPAD], **DESKTOP)
    assert player["device"] == "keys"
    assert change(player, "plug(true)")["message"] == "Gamepad connected"
    push(player, DOWN)
    assert player.page.evaluate("document.activeElement.dataset.name") == "tumble"
    push(player, UP, A)
    assert (player["screen"], player["mode"]) == ("playing", "classic")

    column = player.column()
    push(player, LEFT)
    assert player.column() == column - 1
    for tilt, moved in ((0.3, -1), (0.9, 0), (0.5, 0), (0, 0)):
        change(player, f"pad.axes[0] = {tilt}")
        assert player.column() == column + moved
    assert change(player, "pad.axes[1] = -1")["pieces"] == 0, "a stick that slips upward must not drop"
    change(player, "pad.axes[1] = 0")
    change(player, f"pad.buttons[{UP}].pressed = true")
    assert player.run(1500)["pieces"] == 1
    change(player, f"pad.buttons[{UP}].pressed = false")
    push(player, START)
    assert player["screen"] == "paused"
    change(player, "dispatchEvent(new Event('blur'))")
    player.run(1000)
    push(player, A)
    assert player["screen"] == "paused", "it was heard while another window had the focus"
    change(player, "dispatchEvent(new Event('focus'))")
    push(player, START)
    player.wait(screen="playing")

    change(player, f"pad.buttons[{DOWN}].pressed = true")
    assert change(player, "plug(false)")["screen"] == "paused"
    player.run(5000)
    assert player.frames_wanted() == 0

    # A gamepad that is there before the game is may bring no event.
    player.page.evaluate("sessionStorage.plugged = 'yes'")
    player.reload()
    push(player, B)
    assert player["screen"] == "menu"
