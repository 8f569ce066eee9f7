"""Plays the built site as a person would: real touch events in, `state()` and pixels out."""

import io
import json
import time
from urllib.parse import urlsplit

from PIL import Image

from tests.board_reading import BoardReading
from tests.browser.chromium import wait_until_whole

DESKTOP = {"viewport": {"width": 900, "height": 600}, "is_mobile": False, "has_touch": False}


def centre(box):
    x, y, width, height = box
    return x + width / 2, y + height / 2


def state_check(condition, values):
    checks = [f"s.{key} === {json.dumps(value)}" for key, value in values.items()]
    return " && ".join([f"({condition})", *checks])


class Player(BoardReading):
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.errors = []
        self.prefix = f"tumblewell:{urlsplit(url).path}:"
        self._cdp = page.context.new_cdp_session(page)
        self._fingers = {}
        self._time = 0
        page.on("pageerror", lambda error: self.errors.append(error))

    def open(self, query="", store=None):
        """`store` is put into localStorage first."""
        if store:
            self.page.goto(self.url + "licenses.txt")
            self.page.evaluate(
                "([prefix, items]) => { localStorage.clear();"
                " for (const key in items) localStorage.setItem(prefix + key, items[key]) }",
                [self.prefix, store],
            )
        self.page.goto(self.url + query)
        wait_until_whole(self.page)
        return self

    def reload(self):
        self.page.reload()
        wait_until_whole(self.page)

    def state(self):
        state = self.page.evaluate("tumblewell.state()")
        assert state, self.page.text_content("#loader-details")
        return state

    def wait(self, condition="true", timeout=20_000, **values):
        """Wait until the state `s` meets a JavaScript condition and has these values."""
        test = state_check(condition, values)
        deadline = time.monotonic() + timeout / 1000
        while not self.page.evaluate(f"(s => !s || {test})(tumblewell.state())"):
            assert time.monotonic() < deadline, f"never saw {test} in {self.state()}"
            self.page.wait_for_timeout(15)
        return self.state()

    def idle(self, ms):
        self.page.wait_for_timeout(ms)

    def touch(self, kind, point=None, finger=0, after_ms=None):
        """With `after_ms`, the event is stamped that long after the last, however slow the machine is."""
        self._time = time.time() if after_ms is None else self._time + after_ms / 1000
        if kind in ("touchStart", "touchMove"):
            self._fingers[finger] = point
            points = self._fingers
        elif kind == "touchEnd":
            points = {finger: self._fingers.pop(finger)}
        else:
            points = self._fingers = {}
        touches = [{"id": id, "x": x, "y": y} for id, (x, y) in points.items()]
        self._cdp.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": self._time}
        )

    def tap_at(self, point, finger=0):
        self.touch("touchStart", point, finger)
        self.touch("touchEnd", finger=finger, after_ms=10)

    def find(self, name):
        """The centre of a control, scrolling to it and waiting until it takes presses if need be."""
        for distance in (-9999, *[120] * 40):
            controls = self.wait(f"!s.guarded.includes({json.dumps(name)})")["controls"]
            if name in controls:
                return centre(controls[name])
            self.page.mouse.move(150, 280)
            self.page.mouse.wheel(0, distance)
            self.page.wait_for_timeout(20)
        raise AssertionError(f"no {name} among {list(controls)}")

    def tap(self, *names):
        for name in names:
            self.tap_at(self.find(name))

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def send(self, command, **parameters):
        """A DevTools command, for what Playwright cannot do."""
        return self._cdp.send(command, parameters)

    def drag(self, start, dx, dy, ms, steps=6, lift=True):
        x, y = start
        self.touch("touchStart", start)
        for step in range(1, steps + 1):
            self.touch("touchMove", (x + dx * step / steps, y + dy * step / steps), after_ms=ms / steps)
        if lift:
            self.touch("touchEnd", after_ms=5)

    def swipe(self, dx, dy, ms, **options):
        """Across the upper middle of the board."""
        x, y, width, height = self["controls"]["board"]
        self.drag((x + width / 2, y + height * 0.4), dx, dy, ms, **options)

    def flick(self):
        self.swipe(0, 120, 60, steps=3)

    def resume(self):
        self.tap("resume")
        return self.wait(screen="playing")

    def announcements(self):
        return self.page.get_by_role("log").locator("p").all_text_contents()

    def picture(self):
        return Image.open(io.BytesIO(self.page.screenshot())).convert("RGB")

    def hide(self, hidden=True):
        """Headless Chromium never hides a page, so this says what a browser would."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
