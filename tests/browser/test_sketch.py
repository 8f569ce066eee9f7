"""Home on the page, while the runtime is still on its way."""

import pytest
from playwright.sync_api import expect

from tests.app.phone import Phone
from tests.browser import chromium, visits
from tests.browser.player import Player, centre
from tests.browser.test_site_loading import accessibility_violations, expect_failure

SIZES = [(280, 600), (320, 568), (360, 610), (375, 667), (412, 915), (568, 320), (932, 430), (820, 1180)]
BUTTONS = """() => Object.fromEntries([...document.querySelectorAll("#sketch button")].map((button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return [button.name, [x, y, width, height]];
}))"""


def waiting(page, host, query=""):
    """A player, and the runtime's request, which gets no answer until it is let go."""
    held = []
    page.route("**/*.wasm.gzip", lambda route: held.append(route), times=1)
    player = Player(page, host.url)
    page.goto(host.url + query, wait_until="commit")
    page.wait_for_selector("#loader", state="visible")
    while not held:
        page.wait_for_timeout(20)
    return player, held[0]


def test_its_buttons_are_where_the_game_has_them_and_say_the_same(page, host):
    waiting(page, host, "?lang=de&utm_source=chat")
    expect(page.locator("#sketch button")).to_have_count(9)
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        phone = Phone(display=(width, height), speaks=["de"])
        assert page.evaluate(BUTTONS) == {
            name: pytest.approx(box, abs=2) for name, box in phone["controls"].items()
        }
    labels = page.locator("#sketch button").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    assert labels == [each["label"] for each in phone.screen_info.controls if each["role"] == "button"]
    assert accessibility_violations(page) == []


@pytest.mark.parametrize(
    ("taps", "result"),
    [
        ([], {"screen": "menu"}),
        (["classic", "tumble"], {"screen": "playing", "mode": "tumble", "pieces": 0}),
        (["settings"], {"screen": "settings"}),
    ],
)
def test_the_last_tap_is_honoured(page, host, taps, result):
    player, runtime = waiting(page, host)
    for name in taps:
        page.tap(f"#sketch [name={name}]")
    runtime.continue_()
    chromium.wait_until_playable(page)
    player.wait(**result)
    expect(page.locator("#loader")).to_be_hidden()
    assert player.errors == []


@pytest.mark.parametrize(("lift", "screen"), [("touchEnd", "playing"), ("touchCancel", "menu")])
def test_a_finger_that_is_down_as_the_game_arrives_is_waited_for(page, host, lift, screen):
    player, runtime = waiting(page, host)
    page.wait_for_selector("#sketch button")
    player.touch("touchStart", centre(page.evaluate(BUTTONS)["classic"]))
    with page.expect_request_finished(lambda request: ".pages." in request.url):
        runtime.continue_()
    page.wait_for_timeout(500)
    assert page.evaluate("window.tumblewell") is None
    player.send("Input.dispatchTouchEvent", type=lift, touchPoints=[])
    chromium.wait_until_playable(page)
    assert player["screen"] == screen


@pytest.mark.parametrize("query", ["?mode=classic", "#r=abc"])
def test_a_link_to_something_else_gets_none(page, host, query):
    waiting(page, host, query)
    assert [item for item in host.log if "/sketch-" in item.path] == []


def test_nor_does_someone_who_has_played(page, host):
    page.add_init_script("localStorage['tumblewell:/tumblewell/:visit'] = ''")
    waiting(page, host)
    assert [item for item in host.log if "/sketch-" in item.path] == []


def test_it_gives_way_to_a_failure(page, host):
    _, runtime = waiting(page, host)
    page.tap("#sketch [name=classic]")
    runtime.abort()
    expect_failure(page, "could not be downloaded")
    expect(page.locator("#sketch")).to_have_count(0)


def test_the_game_starts_without_it(page, host):
    host.faults = {".json.gzip": "wrong"}
    assert Player(page, host.url).open()["screen"] == "menu"


def test_home_is_within_the_first_frames_budget(page, host):
    assert visits.size(visits.first_frame(page, host, "")) <= visits.FIRST_FRAME
