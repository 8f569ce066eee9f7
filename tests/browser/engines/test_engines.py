"""The site starts and plays both games in the other two browser engines."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.browser.engines.window import Window

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def window(driver, host):
    return Window(driver, host.url)


def vivid_pixels(picture):
    return sum(count for count, colour in picture.getcolors(2**24) if max(colour) - min(colour) > 100)


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_game_is_played_resumed_and_finished(window, mode):
    start = window.open(f"?mode={mode}&seed=7")
    assert start["screen"] == "playing"
    column = start["piece"][0][0]
    step, button, key = (-1, "left", Keys.LEFT) if column > 1 else (1, "right", Keys.RIGHT)
    empty = vivid_pixels(window.photograph(f"{mode}-start"))
    window.click(button)
    window.press(key)
    window.wait(lambda state: state["piece"][0][0] == column + 2 * step, pieces=0)
    while window.state()["pieces"] < 6:
        window.click("drop")
    assert vivid_pixels(window.photograph(mode)) > empty + 500

    window.click("pause")
    paused = window.wait(screen="paused")
    window.driver.refresh()
    resumed = window.wait(screen="paused")
    assert all(resumed[key] == paused[key] for key in ("board", "piece", "score", "time"))
    window.click("resume")
    window.wait(screen="playing")
    window.go_back()
    window.wait(screen="paused")
    window.go_back()
    window.wait(screen="menu")
    window.click(mode, "resume")
    window.wait(screen="playing")
    while window.state()["screen"] == "playing":
        window.press(Keys.DOWN if window.state().get("phase") == "rotate" else Keys.SPACE)
    end = window.wait(screen="over")
    window.photograph(f"{mode}-end")
    assert window.open(f"?mode={mode}")["best"] == end["score"] > 0


def test_the_recorded_games_score_as_they_do_on_the_desktop(window):
    assert window.open()["screen"] == "menu"
    for name, result in json.loads((FIXTURES / "results.json").read_text()).items():
        window.open("#" + (FIXTURES / f"{name}.link.txt").read_text().partition("#")[2].strip())
        assert window.wait(screen="shared", mode=result["mode"])["score"] == result["score"]
    window.go_back()
    window.wait(screen="menu")


def test_a_return_visit_works_offline(window, host):
    window.open()
    window.wait(lambda _: window.driver.execute_script("return navigator.serviceWorker.controller !== null"))
    host.offline = True
    assert window.open("?mode=tumble&utm_source=friend")["screen"] == "playing"
