"""Main-thread time per frame, how soon input shows, and frames drawn at rest."""

import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.rows import Row
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.staging import classic_position, stored, tumble_position
from tests.web.sites import build_site

# Software WebGL draws few frames a second, so the game's clock is turned 1/60 s a frame, as on a phone.
# Then a cascade takes as many frames here as there, and no frame has to catch up with several.
METER = """{
    const request = requestAnimationFrame.bind(window), now = performance.now.bind(performance);
    let clock = now();
    Object.assign(window, { costs: [], realNow: now });
    performance.now = () => clock;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
    window.requestAnimationFrame = (callback) => request(() => {
        clock += 1000 / 60;
        const start = now();
        callback(clock);
        costs.push(now() - start);
    });
}"""
FIRST_FRAME_AFTER_INPUT = """() => {
    window.lags = [];
    for (const type of ["pointerdown", "keydown"]) {
        let before;
        addEventListener(type, () => (before = tumblewell.state()), { capture: true });
        addEventListener(type, () => requestAnimationFrame(() => {
            const after = tumblewell.state();
            lags.push(String(after.piece) === String(before.piece) ? Infinity : after.frames - before.frames);
        }));
    }
}"""


def full_well():
    """Nineteen rows that each lack one tile, and a twentieth that the falling I completes."""
    rows = ["".join("." if x == y % 10 else "IOTSZJL"[(x + y) % 7] for x in range(10)) for y in range(19)]
    return classic_position(["JJJ....LLL", *rows], "I")


def largest_chain():
    """A full 11×11 arena whose 39 bombs go off in one chain: no three that touch share a colour."""

    def brick(x, y):
        linked = y % 4 == 0 or (x, y // 4) in ((10, 0), (0, 1))
        colour = "rgb"[(x + 2 * y) % 3]
        return colour + (str(3 + (x + y) % 6) if linked else "sct"[y % 3])

    return tumble_position([" ".join(brick(x, y) for x in range(11)) for y in reversed(range(11))], size=11)


def frame_costs(browser, url, run, slowdown, act):
    with browser.new_context(**chromium.PHONE) as context:
        player = Player(context.new_page(), url)
        player.page.add_init_script(METER)
        player.open(store=stored(run)).tap("resume")
        player.wait(screen="playing", timeout=120_000)
        context.new_cdp_session(player.page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        player.page.evaluate("costs.length = 0")
        act(player)
        return sorted(player.page.evaluate("costs"))


def steer_and_clear(player):
    """Five seconds of moves on the full well, then a drop that clears its top row."""
    for count, key in enumerate(["ArrowLeft", "ArrowRight"] * 9 + ["Space", "KeyC"], 1):
        player.page.keyboard.press(key)
        player.page.wait_for_function(f"costs.length >= {15 * count}", polling=100, timeout=120_000)
    assert player["lines"] == 1


def set_off_the_chain(player):
    player.tap_at(player.cell(0, 0))
    player.page.wait_for_function("tumblewell.state().phase !== 'resolving'", polling=500, timeout=600_000)


def responsiveness(browser, url):
    with browser.new_context(**chromium.PHONE) as context:
        player = Player(context.new_page(), url).open("?mode=classic&seed=7")
        player.page.evaluate(FIRST_FRAME_AFTER_INPUT)
        for _ in range(5):
            for press in (lambda: player.tap("left"), lambda: player.page.keyboard.press("ArrowRight")):
                press()
                player.page.wait_for_timeout(300)
        lags = player.page.evaluate("lags")
        yield Row("Touch or key to a changed picture", max(lags), "frames", at_most=1, note="worst of 10")
        player.tap("pause")
        player.page.wait_for_timeout(1500)
        frames = player["frames"]
        player.page.wait_for_timeout(3000)
        yield Row("Frames drawn in 3 s of pause", player["frames"] - frames, "frames", at_most=0)


def measure():
    scenes = (
        ("full well", full_well, steer_and_clear),
        ("largest 11×11 chain", largest_chain, set_off_the_chain),
    )
    with (
        tempfile.TemporaryDirectory() as site,
        Host(build_site(Path(site))) as host,
        chromium.running() as browser,
    ):
        for name, position, act in scenes:
            costs = frame_costs(browser, host.url, position(), 1, act)
            yield Row(
                f"Frame, {name}: median",
                statistics.median(costs),
                "ms",
                at_most=2,
                note=f"{len(costs)} frames",
            )
            costs = frame_costs(browser, host.url, position(), 4, act)
            slowest = costs[int(len(costs) * 0.99)]
            yield Row(
                f"Frame, {name}: 99th percentile, CPU slowed 4×",
                slowest,
                "ms",
                at_most=16,
                note=f"{len(costs)} frames",
            )
        yield from responsiveness(browser, host.url)
