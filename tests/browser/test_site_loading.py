"""From the link to the first frame, and what the player sees when that goes wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser import chromium, visits
from tests.browser.hosting import PREFIX
from tests.browser.player import Player
from web.site.release import PROJECT

# From a timer, since the browser exempts what the debugger runs itself.
TRY_EVAL = """() => new Promise((resolve) => setTimeout(() => {
    try { resolve(eval("'allowed'")) } catch (error) { resolve(error.name) }
}))"""
LATER_FAULTS = {"pages": "missing", "coach": "cut", "puzzles": "wrong", "dailies": "half"}


def accessibility_violations(page):
    page.evaluate((PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate("async () => (await axe.run()).violations.map((violation) => violation.id)")


def expect_failure(page, words):
    expect(page.locator("#loader-message")).to_contain_text(words, timeout=30_000)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()


@pytest.mark.scenery
def test_the_first_frame_is_within_budget_and_plays_while_later_parts_are_held_up(page, host):
    player = Player(page, host.url)
    assert visits.size(visits.first_frame(page, host)) <= visits.FIRST_FRAME
    host.faults = {f".{part}.tar.gzip": fault for part, fault in LATER_FAULTS.items()}
    player.tap("drop", "pause", "settings")
    state = player.wait("s.controls.update", screen="waiting")
    assert (state["pieces"], state["message"]) == (1, "")
    assert state["progress"] < 1 and state["downloaded"] < 1
    # Until the three that are not missing have each been served damaged.
    while len({path for path, _, size in host.log if size and path.endswith(tuple(host.faults))}) < 3:
        page.wait_for_timeout(20)
    host.faults = {".pages.tar.gzip": "missing"}
    player.wait("s.progress > 0 && s.progress < 1", screen="waiting")
    host.faults = {}
    player.wait(screen="settings")
    chromium.wait_until_stored(page)
    assert player.errors == []


def test_a_first_visit_is_within_budget_and_stays_under_the_sub_path_and_the_policy(page, context, host):
    requested = []
    context.on("request", lambda request: requested.append(request.url))
    served = visits.first_visit(page, host)
    assert visits.size(served) <= visits.FIRST_VISIT
    assert visits.repeated(served) == []
    assert [item for item in served if item.status != 200 or not item.path.startswith(PREFIX)] == []
    assert [url for url in requested if not url.startswith(host.url)] == []
    expect(page.locator("#loader")).to_be_hidden()
    assert page.evaluate(TRY_EVAL) == "EvalError"


def test_the_app_is_installable_with_its_own_scope(playwright, host):
    # The headless shell installs nothing, and so would find no fault.
    with chromium.launch(playwright) as browser:
        page = browser.new_page()
        visits.first_visit(page, host)
        session = page.context.new_cdp_session(page)
        report = session.send("Page.getAppManifest")
        problems = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert report["errors"] == []
    assert report["manifest"]["startUrl"] == report["manifest"]["scope"] == host.url
    # Every Playwright context is a private window.
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}


def test_the_loading_screen_shows_real_progress_and_needs_no_service_worker(page, host):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    player, host.bits_per_second = Player(page, host.url), 2e6
    page.goto(host.url + "?screen=menu", wait_until="commit")
    expect(page.locator("#loader svg")).to_be_visible()
    page.wait_for_function("() => document.querySelector('progress').position > 0.05")
    assert page.evaluate("document.querySelector('progress').position") < 1
    assert accessibility_violations(page) == []
    host.bits_per_second = 1e9
    chromium.wait_until_whole(page)
    assert page.evaluate("document.querySelector('progress').position") == 1
    assert (player["screen"], player.errors) == ("menu", [])


@pytest.mark.parametrize(
    "faults",
    [
        {".wasm.gzip": "cut"},
        {"bridge/index.js": "missing"},
        # The browser keeps each of these, so the retry must replace them all.
        dict.fromkeys((".wasm.gzip", ".app.tar.gzip", "python.js", "start.js", "bridge/index.js"), "half"),
        *(
            pytest.param({file: fault}, marks=pytest.mark.soak)
            for fault, files in {
                "missing": (".wasm.gzip", "python.js"),
                "wrong": (".tar.gzip",),
                "half": (".wasm.gzip", ".app.tar.gzip", "python.js", "start.js", "bridge/index.js"),
            }.items()
            for file in files
        ),
    ],
    ids=lambda faults: " ".join([*faults, *set(faults.values())]),
)
def test_a_failed_download_can_be_retried(page, host, faults):
    host.faults |= faults
    page.goto(host.url)
    expect_failure(page, "could not be downloaded")
    host.faults.clear()
    with page.expect_event("load"):
        page.get_by_role("button", name="Try again").tap()
    chromium.wait_until_playable(page)


def test_an_old_browser_is_told_so(context, host):
    for feature in ("WebAssembly", "DecompressionStream"):
        page = context.new_page()
        page.add_init_script(f"delete window.{feature}")
        page.goto(host.url)
        expect_failure(page, "needs WebAssembly and a recent browser")


def test_a_python_exception_is_shown_as_text(page, host, broken_site):
    host.deploy(broken_site)
    page.goto(host.url)
    expect_failure(page, "Something went wrong")
    page.get_by_text("Details").tap()
    expect(page.locator("#loader-details")).to_contain_text('File "game/launch.py", line')
    expect(page.locator("#loader-details")).to_contain_text("ValueError: <b>né</b>")
    assert accessibility_violations(page) == []
