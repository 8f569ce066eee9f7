"""What reaches the screen: its size, sharpness, margins and colours, and when it is drawn."""

import pytest

from game.classic.tiles import PIECE_COLOURS
from game.graphics.theme import THEMES, mix
from tests.browser.chromium import wait_until_playable
from tests.browser.visitor import new_visitor
from tests.staging import careless, classic_position, new_run, stored

pytestmark = pytest.mark.scenery
pytest_plugins = ["tests.browser.opening"]

BELOW_THE_STATUS = (0, 70, 390, 844)
NO_WEBGL = """{
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
        return kind.includes("webgl") ? null : getContext.call(this, kind, options);
    };
}"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
CHANGE_CONTEXT = """([method, event]) => new Promise((resolve) => {
    const canvas = document.getElementById("canvas");
    window.switcher ??= canvas.getContext("webgl").getExtension("WEBGL_lose_context");
    canvas.addEventListener(event, () => setTimeout(resolve), { once: true });
    switcher[method]();
})"""
LOSE, RESTORE = ["loseContext", "webglcontextlost"], ["restoreContext", "webglcontextrestored"]


def staged(visit, **options):
    player = visit(store=stored(classic_position(["JJJ....LLL"], "T")), **options)
    player.resume()
    return player


def notice_change(player):
    """The browser reports a change of window in its own next frame."""
    player.page.evaluate(TWO_FRAMES)
    return player.run()


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    return notice_change(player)


def canvas_size(player):
    return tuple(player.page.evaluate("[canvas.width, canvas.height]"))


def assert_shows_the_game(player):
    picture = player.picture()
    ratio = picture.width / player.page.viewport_size["width"]
    cells = {(0, 0): PIECE_COLOURS["J"], (9, 0): PIECE_COLOURS["L"]}
    for cell, colour in (cells | {tuple(player["piece"][0]): PIECE_COLOURS["T"]}).items():
        shown = picture.getpixel([round(value * ratio) for value in player.cell(*cell)])
        assert shown == pytest.approx(colour, abs=40), cell
    empty = picture.getpixel([round(value * ratio) for value in player.cell(1, 9)])
    theme = THEMES["dark"]
    assert empty == pytest.approx(mix(theme.horizon, theme.well, theme.glass), abs=40)


def test_a_resize_lays_the_same_game_out_afresh_and_clear_of_notches(visit):
    player = staged(visit)
    for index, (width, height, given) in enumerate(
        [
            (320, 568, {"top": 47, "bottom": 34}),
            (844, 390, {"left": 47, "bottom": 21}),
            # A half turn of the phone moves the notch and changes no size.
            (844, 390, {"right": 47, "bottom": 21}),
            (1440, 900, {}),
        ]
    ):
        piece, insets = player["piece"], dict.fromkeys(("left", "top", "right", "bottom"), 0) | given
        player.send("Emulation.setSafeAreaInsetsOverride", insets=insets)
        state = resize(player, width, height)
        assert (state["screen"], state["piece"], canvas_size(player)) == ("playing", piece, (width, height))
        for name, (x, y, w, h) in state["controls"].items():
            assert insets["left"] <= x <= x + w <= width - insets["right"], name
            assert insets["top"] <= y <= y + h <= height - insets["bottom"], name
        assert_shows_the_game(player)
        player.tap(("left", "right")[index % 2])
        assert player.column() == 2 + index % 2


def test_the_canvas_has_the_screen_s_own_pixels(visit):
    player = staged(visit, device_scale_factor=2.625, viewport={"width": 412, "height": 732})
    assert canvas_size(player) == (1082, 1922)
    player.run()
    assert_shows_the_game(player)
    # As when a window is dragged to another monitor.
    for ratio, media in ((1, "screen"), (3, "null"), (2, "screen")):
        metrics = {"width": 412, "height": 732, "deviceScaleFactor": ratio, "mobile": True}
        player.send("Emulation.setDeviceMetricsOverride", **metrics)
        # Unlike a real change of ratio, an emulated one does not make media queries look again.
        player.page.emulate_media(media=media)
        notice_change(player)
        assert canvas_size(player) == (412 * ratio, 732 * ratio)
        box = player.page.evaluate("canvas.getBoundingClientRect().toJSON()")
        assert (box["width"], box["height"]) == (412, 732)


def test_it_plays_without_webgl(visit):
    player = staged(visit, scripts=[NO_WEBGL], device_scale_factor=2)
    assert player.page.evaluate("canvas.getContext('2d') !== null")
    player.tap("left")
    player.run()
    assert_shows_the_game(player)
    resize(player, 844, 390)
    player.tap("left")
    player.run()
    assert player.column() == 1
    assert_shows_the_game(player)


def test_a_touch_or_a_key_shows_in_the_very_next_frame_and_still_screens_ask_for_none(visit):
    player = staged(visit)
    player.run()
    row, colour = player.row(), pytest.approx(PIECE_COLOURS["T"], abs=40)
    for act, column in ((lambda: player.tap("left"), 2), (lambda: player.press("ArrowLeft"), 1)):
        spot, frames = player.cell(column, row), player["frames"]
        assert player.picture().getpixel(spot) != colour
        act()
        assert player.run()["frames"] == frames + 1
        assert player.picture().getpixel(spot) == colour

    for button, screen in (
        ("pause", "paused"),
        ("settings", "settings"),
        ("back", "paused"),
        ("help", "help"),
    ):
        player.tap(button)
        frames = player.run(400)["frames"]
        assert (player["screen"], player.frames_wanted()) == (screen, 0)
        player.page.mouse.move(100 + frames % 50, 100)
        assert player.run(2000)["frames"] == frames


def test_theme_and_motion_follow_the_system_until_the_player_chooses(visit):
    player = visit(color_scheme="light", reduced_motion="reduce")

    def assert_theme(name):
        notice_change(player)
        colour = THEMES[name].background
        assert player.picture().getpixel((2, 2)) == pytest.approx(colour, abs=8)
        assert player.page.get_attribute("meta[name=theme-color]", "content") == f"#{bytes(colour).hex()}"

    def menu_moves():
        notice_change(player)
        before = player.picture().crop(BELOW_THE_STATUS)
        player.run(1600)
        return player.picture().crop(BELOW_THE_STATUS) != before

    assert_theme("light")
    player.page.emulate_media(color_scheme="dark")
    assert_theme("dark")
    player.page.emulate_media(contrast="more")
    assert_theme("contrast")
    player.tap("settings", "looks", "theme-light", "back", "back")
    assert_theme("light")

    assert not menu_moves()
    player.page.emulate_media(reduced_motion="no-preference")
    assert menu_moves()


def test_the_picture_comes_back_with_the_webgl_context_or_else_with_a_reload(new_context, host):
    runs = [careless(new_run(mode), 6) for mode in ("tumble", "classic")]
    visitor = new_visitor(new_context, host.url).open(store=stored(*runs))
    page = visitor.page
    for run in runs:
        visitor.tap("menu", run.slot)
        visitor.settle()
        game, picture = visitor.game(), visitor.still_picture()
        page.evaluate(CHANGE_CONTEXT, LOSE)
        assert visitor.picture() != picture
        page.evaluate(CHANGE_CONTEXT, RESTORE)
        visitor.frames_pass(3)
        assert (visitor.still_picture(), visitor.game()) == (picture, game)

    visitor.resume()
    page.evaluate(CHANGE_CONTEXT, LOSE)
    assert visitor["screen"] == "paused"
    page.evaluate(CHANGE_CONTEXT, RESTORE)
    visitor.resume()
    board = visitor.drop()["board"]
    page.evaluate(CHANGE_CONTEXT, LOSE)
    with page.expect_event("load"):
        page.get_by_role("button", name="Try again").tap()
    wait_until_playable(page)
    assert visitor.wait(screen="paused")["board"] == board
