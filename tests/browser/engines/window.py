"""Plays the built site in a Selenium window, with a mouse and keys."""

import io
import time
from pathlib import Path

from PIL import Image
from selenium.common import TimeoutException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import centre

SCREENSHOTS = Path("build/screenshots/engines")
_STATE = """
    const failure = document.querySelector("#loader.failed");
    if (failure) throw new Error(failure.textContent);
    return window.tumblewell?.state();
"""


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, query=""):
        self.driver.get(self.url + query)
        return self.wait()

    def state(self):
        return self.driver.execute_script(_STATE)

    def wait(self, condition=lambda state: True, **values):
        def reached(_):
            state = self.state()
            return state and values.items() <= state.items() and condition(state) and state

        try:
            return WebDriverWait(self.driver, 60, 0.05).until(reached)
        except TimeoutException:
            raise AssertionError(f"never saw {values or 'the condition'} in {self.state()}") from None

    def click(self, *names):
        for name in names:
            x, y = centre(self.wait(lambda state, name=name: name in state["controls"])["controls"][name])
            actions = ActionChains(self.driver, duration=0)
            actions.w3c_actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def go_back(self):
        # The page answers the previous Back by moving through its history, which takes a moment.
        time.sleep(0.5)
        self.driver.back()

    def photograph(self, name):
        """Keeps a screenshot to look at, and returns the board's part of it."""
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        picture = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        picture.save(SCREENSHOTS / f"{self.driver.name.lower()}-{name}.png")
        ratio = self.driver.execute_script("return devicePixelRatio")
        x, y, width, height = (value * ratio for value in self.state()["controls"]["board"])
        return picture.crop((x, y, x + width, y + height))
