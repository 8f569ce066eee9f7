"""The game as the Tab key, a screen reader and axe-core find it."""

from pathlib import Path

from tests.browser.player import DESKTOP
from tests.screenshots import tour
from tests.staging import classic_position, stored

pytest_plugins = ["tests.browser.opening"]

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
AUDIT = """async () => {
    clock.run(0);
    const { violations, passes } = await axe.run({ resultTypes: ["violations"] });
    const state = tumblewell.state();
    const named = Array.from(document.querySelectorAll("button, input"), (each) => each.dataset.name);
    return {
        faults: [
            ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            ...Object.keys(state.controls)
                .filter((name) => !["board", "code"].includes(name) && !named.includes(name))
                .map((name) => `no element for ${name}`),
        ],
        passed: passes.map(({ id }) => id),
    };
}"""

POINT_AND_CLICK = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const place = { bubbles: true, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["pointerdown", "pointerup", "click"]) {
        element.dispatchEvent(new PointerEvent(type, place));
    }
}"""


def focused(player):
    player.run()
    return player.page.evaluate("document.activeElement.dataset.name")


def control(player, role, name):
    player.run()
    return player.page.get_by_role(role, name=name, exact=True)


def activate(player, role, name):
    """As a screen reader does: a click that no pointer made."""
    control(player, role, name).evaluate("element => element.click()")


def test_axe_finds_no_violation_on_any_screen(visit, soak):
    """The tour shows many screens in several states, and only a soak audits them all."""
    player = visit(
        scripts=[AXE.read_text(encoding="utf-8")], reduced_motion="reduce", device_scale_factor=0.5
    )
    audited = set()
    for name in tour(player):
        if soak or player["screen"] not in audited:
            audit = player.page.evaluate(AUDIT)
            assert (audit["faults"], "button-name" in audit["passed"]) == ([], True), name
            audited.add(player["screen"])


def test_tab_visits_every_control_in_order_and_keys_press_them_once(visit):
    player = visit(reduced_motion="reduce", **DESKTOP | {"viewport": {"width": 700, "height": 360}})
    names = list(player["controls"])
    visited = [focused(player)]
    plain = player.picture().crop((0, 70, 700, 360))
    for _ in names[1:]:
        player.press("Tab")
        visited.append(focused(player))
    assert visited == names
    assert player.picture().crop((0, 70, 700, 360)) != plain, "the focus does not show"

    player.press("Enter")
    assert (focused(player), player["screen"]) == ("back", "settings")
    assert player.page.title() == "Settings · Tumblewell"
    assert "data" not in player["controls"]
    while focused(player) != "data":
        player.press("Tab")
    assert player["controls"]["data"][3] >= 48, "the focus went out of sight"
    assert not player.page.evaluate("[...document.querySelectorAll('*')].some((each) => each.scrollTop)")

    player.press("Shift+Tab", "Shift+Tab", "Space")
    assert (focused(player), player["screen"]) == ("back", "sound")
    player.press("Tab", "ArrowLeft")
    assert control(player, "slider", "Effects").input_value() == "75"
    player.press("End")
    assert control(player, "slider", "Effects").get_attribute("aria-valuetext") == "100%"
    player.press("Tab", "Tab")
    for key, checked in (("Space", True), ("Enter", False)):
        player.press(key)
        assert control(player, "switch", "Mute everything").is_checked() is checked
    player.press("Escape")
    assert (focused(player), player["screen"]) == ("sound", "settings")


def test_a_screen_reader_plays_and_is_told_what_happens(visit):
    player = visit(store=stored(classic_position(["####....##"], "I")))
    assert control(player, "heading", "Paused").count() == 1
    activate(player, "button", "Resume")
    player.wait(screen="playing")
    assert player.announcements() == ["3", "2", "1"]
    assert player.page.get_by_role("application").count() == 1
    assert not control(player, "button", "Resume").count()

    activate(player, "button", "Move right")
    assert (player.run(400)["pieces"], player.column()) == (0, 4)
    activate(player, "button", "Hard drop")
    assert player.run()["pieces"] == 1
    assert f"1 row, score {player['score']}" in player.announcements()[-1]
    assert player.page.get_by_role("log").get_attribute("aria-live") == "polite"

    # Some readers fake a pointer, which must reach controls that are out of sight too.
    player.page.set_viewport_size({"width": 700, "height": 360})
    player.page.wait_for_function("() => canvas.width === 700")
    player.tap("pause", "settings")
    assert "data" not in player.run(800)["controls"]
    for name, screen in (("data", "data"), ("back", "settings")):
        player.page.locator(f"[data-name={name}]").evaluate(POINT_AND_CLICK)
        assert player.run(800)["screen"] == screen
    assert focused(player) == "data", "the reader lost its place"


def test_a_control_acts_once_however_it_is_pressed_and_coming_back_to_the_window_moves_nothing(visit):
    player = visit(viewport={"width": 390, "height": 320}, reduced_motion="reduce")
    player.tap("settings", "sound")
    effects = control(player, "slider", "Effects")
    effects.fill("35")
    assert control(player, "slider", "Effects").get_attribute("aria-valuetext") == "35%"

    # The invisible slider has its own idea of where its ends are, and of what starts a drag.
    x, y, width, height = player["controls"]["effects_volume"]
    for start, dx, dy, value in (
        ((x + width * 0.9, y + height / 2), 0, -40, "35"),
        ((x + width / 2, y + height / 2), 24 - width / 2, 0, "0"),
        ((x + width / 2, y + height / 2), width / 2 - 24, 0, "100"),
    ):
        player.page.mouse.wheel(0, -300)
        player.run(2000)
        player.drag(start, dx, dy, 600)
        player.run(2000)
        assert effects.input_value() == value
        assert effects.get_attribute("aria-valuetext") == f"{value}%"

    player.page.set_viewport_size({"width": 390, "height": 844})
    player.page.wait_for_function("() => tumblewell.state().controls.vibration")
    ways = (
        lambda: player.tap("muted"),
        lambda: activate(player, "switch", "Mute everything"),
        lambda: player.page.mouse.click(*player.find("muted")),
        lambda: activate(player, "switch", "Mute everything"),
    )
    for count, press in enumerate(ways, 1):
        player.run(800)
        press()
        assert control(player, "switch", "Mute everything").is_checked() == (count % 2 == 1)

    player.tap("back", "keys", "mute-1", "cancel")
    player.drag((200, 300), 0, 400, 800)
    before, picture = player.run(2000)["controls"], player.picture()
    # Headless Chromium never loses the focus, so this sends what a browser would.
    player.page.evaluate("[window, document.activeElement].map((to) => to.dispatchEvent(new Event('focus')))")
    assert player.run()["controls"] == before
    assert player.picture() == picture
