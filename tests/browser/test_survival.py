"""What phones do to a page: the Back button, a crash, a wrong clock, a new release."""

import json

import pytest
from playwright.sync_api import expect

from game.daily import DAY_MS
from game.sharing import to_fragment
from tests.browser import chromium, visits
from tests.browser.hosting import Host
from tests.browser.stand_ins import GAMEPAD
from tests.browser.visitor import game_in, nearly_lost, new_visitor
from tests.staging import careless, new_run, stored
from tests.web.sites import build_variant

SHIFTABLE_CLOCKS = """
    window.shift = { date: 0, steady: 0 };
    const [date, steady] = [Date.now, performance.now.bind(performance)];
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    Date.now = () => date() + shift.date;
    performance.now = () => steady() + shift.steady;
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return stamp.call(this) + shift.steady; },
    });
"""
# Gives the game time that passes in the frames around a jump.
JUMP = """async ([clock, ms]) => {
    const before = tumblewell.state().time;
    shift[clock] += ms;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return tumblewell.state().time - before;
}"""
FRAMES_DRAWN_IN_TWENTY = """async () => {
    const next = () => new Promise((done) => requestAnimationFrame(done));
    await next();
    const before = tumblewell.state().frames;
    for (let count = 0; count < 20; count++) await next();
    return tumblewell.state().frames - before;
}"""
RELEASE_THEN_PRESS = """async (index) => {
    pad.buttons.forEach((button) => (button.pressed = false));
    await new Promise((resolve) => (pad.onRead = resolve));
    pad.buttons[index].pressed = true;
}"""
STALL_AT_BACK = """ms => addEventListener("popstate", () => {
    for (const end = performance.now() + ms; performance.now() < end; );
}, { capture: true, once: true })"""
REPEAT_KEY = """setInterval(() => {
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft", repeat: true }));
}, 5)"""


@pytest.fixture
def visitor(new_context, host):
    return new_visitor(new_context, host.url)


def go_back(visitor, *screens):
    for screen in screens:
        visitor.go_back()
        visitor.wait(screen=screen)


def assert_back_leaves(visitor):
    visitor.go_back()
    # Closing a profile in the middle of this navigation can hang Chromium.
    visitor.page.wait_for_load_state()
    visitor.frames_pass(2)
    assert visitor.page.url == "about:blank"


def test_back_pauses_a_game_steps_through_screens_and_links_and_leaves_from_the_menu(visitor):
    visitor.open().tap("settings")
    visitor.page.wait_for_function("() => history.state.tumblewell === 1")
    # What Chromium leaves when a reload overtakes the next screen's entry.
    visitor.page.evaluate("history.replaceState({ tumblewell: 2 }, '')")
    visitor.reload()
    visitor.tap("settings")
    go_back(visitor, "menu")

    visitor.tap("classic")
    visitor.drop()
    go_back(visitor, "paused")
    game = visitor.game()
    visitor.tap("settings", "sound")
    go_back(visitor, "settings", "paused", "menu")
    visitor.tap("classic")
    assert game_in(visitor.wait(screen="paused")) == game
    visitor.tap("menu")
    first, second = (f"{visitor.url}#{to_fragment(careless(new_run('classic', n)).record)}" for n in (1, 2))
    for links in ([first], [first, second, second]):
        for link in links:
            visitor.follow(link)
            visitor.wait(screen="shared")
        go_back(visitor, "menu")
    assert_back_leaves(visitor)


def test_back_works_the_same_after_reloads_and_while_a_key_is_held(visitor):
    visitor.open("?mode=tumble")
    for _ in range(2):
        visitor.settle()
        visitor.reload()
    visitor.resume()
    visitor.page.keyboard.down("ArrowLeft")
    visitor.page.evaluate(REPEAT_KEY)
    go_back(visitor, "paused", "menu")
    visitor.page.wait_for_url(visitor.url)
    assert_back_leaves(visitor)


def test_two_quick_presses_of_back_reach_the_menu(new_context, host, soak):
    cases = [("", 300), ("?mode=classic", 0), ("", 0), ("?mode=classic", 300)]
    for query, busy_ms in cases if soak else cases[:2]:
        press_back_twice(new_visitor(new_context, host.url), query, busy_ms)


def press_back_twice(visitor, query, busy_ms):
    visitor.open(query)
    visitor.tap("left" if query else "classic")
    visitor.wait(screen="playing")
    visitor.settle()
    history = visitor.send("Page.getNavigationHistory")
    # The browser goes back by itself, however long the page takes to hear of it.
    visitor.page.evaluate(STALL_AT_BACK, busy_ms)
    for presses in (1, 2):
        visitor.send(
            "Page.navigateToHistoryEntry", entryId=history["entries"][history["currentIndex"] - presses]["id"]
        )
    visitor.wait(screen="menu")
    visitor.page.wait_for_url(visitor.url)
    assert_back_leaves(visitor)


def test_a_game_that_crashes_leaves_a_way_to_the_menu_and_to_export(new_context, tmp_path):
    run = careless(new_run("classic"), 3)
    with Host(build_variant(tmp_path, "game/screens/playing/pause.py", "Pause.draw = None")) as broken:
        visitor = new_visitor(new_context, broken.url, GAMEPAD)
        visitor.open("?screen=menu", store=stored(run))
        page = visitor.page
        page.goto(broken.url)
        page.get_by_role("button", name="Open the menu").tap()
        page.wait_for_url(broken.url + "*")
        page.wait_for_function("() => window.tumblewell?.state()?.screen === 'menu'")
        visitor.tap("classic")
        expect(page.get_by_role("button", name="Try again")).to_be_focused(timeout=30_000)
        page.evaluate("plug(true)")
        for button, name in ((13, "Open the menu"), (13, "Export your data"), (0, "")):
            page.evaluate(RELEASE_THEN_PRESS, button)
            if name:
                expect(page.get_by_role("button", name=name)).to_be_focused(timeout=30_000)
        page.wait_for_function("() => window.tumblewell?.state()?.screen === 'data'")
        (game,) = json.loads(visitor.download("export").path().read_text())["games"]
        assert game["state"]["score"] == run.game.score


def test_a_game_draws_once_a_frame_and_a_clock_that_jumps_neither_plays_it_nor_stops_it(new_context, host):
    visitor = new_visitor(new_context, host.url, SHIFTABLE_CLOCKS)
    visitor.open("?mode=ultra&seed=7", store=stored(careless(new_run("tumble"), 1)))
    assert visitor.page.evaluate(FRAMES_DRAWN_IN_TWENTY) == 20
    for jump in (["steady", 3_600_000], ["date", 400 * DAY_MS], ["date", -30_000 * DAY_MS]):
        assert 0 < visitor.page.evaluate(JUMP, jump) <= 1000
        visitor.drop()
    game = visitor.pause()
    visitor.tap("menu", "today")
    assert "Jan 1, 1970" in visitor.texts()
    visitor.settle()
    visitor.page.evaluate("Date.now = () => Date.parse('2031-05-06T12:00:00')")
    expect(visitor.page.get_by_text("May 6, 2031")).to_be_attached(timeout=30_000)
    visitor.reload()
    assert visitor.game() == game


def test_an_update_is_offered_only_between_games_keeps_those_in_progress_and_brings_its_language_offline(
    new_context, host, site, tmp_path
):
    next_site = build_variant(tmp_path, "web/languages/pl.po", 'msgid "Added"\nmsgstr "Dodano"')
    waiting = careless(new_run("tumble"), 5)
    visitor = new_visitor(new_context, host.url, service_workers="allow", locale="pl-PL")
    page = visitor.open("?mode=sprint", store=stored(waiting, nearly_lost("sprint"))).page
    chromium.wait_until_stored(page)
    packs = page.get_attribute("[data-packs]", "data-packs")
    # Chromium can take most of a minute to fetch it, and a running game might not last that long.
    assert any(item.path.endswith("/pl.tar.gzip") for item in visits.update(page, host, next_site))
    host.offline = True
    visitor.send("Network.clearBrowserCache")
    visitor.reload()
    assert (visitor["language"], "update" in visitor.resume()["controls"]) == ("pl", False)
    visitor.pause()
    assert "update" not in visitor["controls"]
    visitor.resume()
    visitor.lose()
    visitor.wait("s.controls.update")
    assert page.get_attribute("[data-packs]", "data-packs") == packs
    with page.expect_event("load", timeout=60_000):
        visitor.tap("update")
    chromium.wait_until_playable(page)
    assert (visitor["language"], page.get_attribute("[data-packs]", "data-packs") != packs) == ("pl", True)
    visitor.tap("menu", "tumble")
    state = visitor.wait(screen="paused")
    assert (state["time"], state["board"]) == (waiting.game.time, waiting.game.board_rows())

    host.offline = False
    visitor.tap("menu")
    visits.update(page, host, site)
    visitor.tap("settings")
    visitor.wait("s.controls.update", screen="settings")
