"""A monkey at the real page. Its choices, the page's clock and the games' seeds are the same on every run."""

import random
from collections import Counter

import pytest

from game.sharing import to_fragment
from tests.browser.player import centre
from tests.browser.stepping import SteppedPlayer
from tests.browser.visitor import Visitor, nearly_lost, new_visitor
from tests.staging import careless, new_run, stored

KEYS = [
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Space", "Enter", "Escape", "Backspace"),
    *("KeyZ", "KeyX", "KeyC", "KeyB", "KeyH", "KeyU", "KeyM", "KeyP", "Shift", "Tab", "Digit7"),
]
SIZES = [(320, 568), (568, 320), (360, 640), (200, 200), (420, 420)]
ADDRESSES = ["?mode=classic", "?mode=tumble", "", "?mode=ultra&level=15", "?mode=tumble&size=9"]
# As on a slow phone, several inputs fall between two frames.
PAUSES_MS = [0] * 7 + [30, 200, 400]
FIXED_SEEDS = "{ let draws = 0; crypto.getRandomValues = (array) => array.fill(++draws); }"


class SteppedVisitor(SteppedPlayer, Visitor):
    def after(self, ms):
        return self.run(ms) if ms else self.state()

    def settle(self):
        self.run()
        self.page.wait_for_function(
            "() => (tumblewell.state().screen === 'menu') === (history.state.tumblewell === 0)", polling=10
        )


class Monkey:
    """Each method that takes the page's state is one input."""

    def __init__(self, visitor, link):
        self.visitor, self.page, self.link = visitor, visitor.page, link
        self.random = random.Random(1)
        self.fingers = set()

    def _point(self):
        size = self.page.viewport_size
        return self.random.uniform(0, size["width"] - 1), self.random.uniform(0, size["height"] - 1)

    def tap_control(self, state):
        boxes = list(state["controls"].values())
        self.visitor.tap_at(centre(self.random.choice(boxes)) if boxes else self._point())

    def tap_anywhere(self, _):
        self.visitor.tap_at(self._point())

    def swipe(self, _):
        (x, y), (to_x, to_y) = self._point(), self._point()
        self.visitor.drag((x, y), to_x - x, to_y - y, self.random.choice([20, 300]), steps=1)

    def other_finger(self, _):
        finger = self.random.choice([1, 2])
        kind = self.random.choice(["touchMove", "touchEnd", "touchCancel"])
        kind = kind if finger in self.fingers else "touchStart"
        self.visitor.touch(kind, self._point(), finger)
        self.fingers = {"touchEnd": self.fingers - {finger}, "touchCancel": set()}.get(
            kind, self.fingers | {finger}
        )

    def press_key(self, _):
        self.page.keyboard.press(self.random.choice(KEYS))

    def hold_key(self, _):
        self.page.keyboard.down(self.random.choice(KEYS[:4]))

    def wheel(self, _):
        self.page.mouse.wheel(0, self.random.uniform(-300, 500))

    def resize(self, _):
        width, height = self.random.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def look_away(self, _):
        self.visitor.hide()
        self.visitor.hide(False)

    def go_back(self, state):
        # From the menu it would leave the page.
        self.visitor.settle()
        self.visitor.go_back() if self.visitor["screen"] != "menu" else self.tap_control(state)
        self.visitor.settle()

    def follow_link(self, _):
        self.visitor.follow(self.link[: self.random.choice([None, None, -20])])

    def let_go(self):
        """No finger may still be down when the next page loads."""
        if self.fingers:
            self.visitor.touch("touchCancel")
        self.fingers = set()

    def act(self, state):
        weights = {
            self.tap_control: 120,
            self.press_key: 100,
            self.tap_anywhere: 25,
            self.swipe: 20,
            self.other_finger: 15,
            self.hold_key: 5,
            self.wheel: 5,
            self.go_back: 4,
            self.look_away: 2,
            self.resize: 2,
            self.follow_link: 1,
        }
        self.random.choices(list(weights), weights.values())[0](state)


@pytest.mark.scenery
def test_random_input_raises_nothing_and_damages_nothing(new_context, host, soak):
    past = [careless(new_run(mode)) for mode in ("classic", "tumble")]
    viewport = dict(zip(("width", "height"), SIZES[0], strict=True))
    # Nobody looks at the picture, and software WebGL takes its time by the pixel.
    options = {"viewport": viewport, "device_scale_factor": 0.5, "reduced_motion": "no-preference"}
    visitor = new_visitor(new_context, host.url, FIXED_SEEDS, kind=SteppedVisitor, **options)
    visitor.page.on("filechooser", lambda chooser: None)
    monkey, screens = Monkey(visitor, f"{host.url}#{to_fragment(past[1].record)}"), Counter()
    store = stored(nearly_lost("classic", 1), nearly_lost("tumble", 1), finished=past)
    addresses, inputs = (ADDRESSES, 400) if soak else (ADDRESSES[:2], 100)
    for address in addresses:
        visitor.open(address, store=store)
        store = None
        if "resume" in visitor["controls"]:
            visitor.resume()
        for _ in range(inputs):
            # This raises the traceback if the game has stopped, and any error of the page's scripts.
            state = visitor.after(monkey.random.choice(PAUSES_MS))
            screens[state["screen"]] += 1
            monkey.act(state)
        monkey.let_go()
        visitor.state()
        assert visitor.said("damaged") == []
    assert {"menu", "playing", "paused"} <= screens.keys()
    assert len(screens) >= (10 if soak else 5)
    assert all(visitor.library().stats.best(run.setup) >= run.game.score for run in past)
