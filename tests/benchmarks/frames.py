"""Main-thread time per frame, how soon input shows, and frames drawn at rest."""

import json
import tempfile
from pathlib import Path

from game.rules.match import RIVALS
from game.settings import DEFAULT_BINDINGS
from game.versus.ladder import profile_of
from tests import duels
from tests.benchmarks.rows import Row
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.matches import match_loop, played
from tests.staging import classic_position, stored, tumble_position
from tests.web.sites import build_site

FIGURES = (("median", 1, 0.5, 1.5), ("99th percentile, CPU slowed 4×", 4, 0.99, 12))
LAST = RIVALS[-1]
MATCH_MOVES = (["left"] * 3 + ["drop"] + ["right"] * 3 + ["cw"]) * 5
# Software WebGL draws few frames a second, so the game's clock is turned 1/60 s a frame, as on a phone.
# Then a cascade takes as many frames here as there, and no frame has to catch up with several.
STEADY_CLOCK = """{
    const request = requestAnimationFrame.bind(window);
    let clock = performance.now();
    window.frameCount = 0;
    performance.now = () => clock;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
    window.requestAnimationFrame = (callback) => request(() => {
        frameCount += 1;
        callback((clock += 1000 / 60));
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
    """Each frame's milliseconds of main-thread CPU and on the clock, with the input that came before it.

    Software WebGL competes for the cores, as a phone's GPU does not, which stretches the second figure.
    """
    with browser.new_context(**chromium.PHONE) as context:
        player = Player(context.new_page(), url)
        player.page.add_init_script(STEADY_CLOCK)
        player.open(store=stored(run)).tap("resume")
        player.page.wait_for_function("() => tumblewell.state().screen === 'playing'", polling=250)
        return costs_of(traced(browser, player, slowdown, act))


def traced(browser, player, slowdown, act):
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": slowdown}
    )
    player.page.evaluate("frameCount = 0")
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    act(player)
    return json.loads(browser.stop_tracing())["traceEvents"]


def costs_of(events):
    cpu, clock = [0], [0]
    for event in sorted(events, key=lambda event: event["ts"]):
        if event["name"] in ("EventDispatch", "FireAnimationFrame"):
            cpu[-1] += event.get("tdur", 0) / 1000
            clock[-1] += event.get("dur", 0) / 1000
        if event["name"] == "FireAnimationFrame":
            cpu.append(0)
            clock.append(0)
    return sorted(cpu[:-1]), sorted(clock[:-1])


def steer_and_clear(player):
    """Ten seconds of moves on the full well, then a drop that clears its top row."""
    for count, key in enumerate(["ArrowLeft", "ArrowRight"] * 19 + ["Space", "KeyC"], 1):
        player.page.keyboard.press(key)
        player.page.wait_for_function(f"() => frameCount >= {15 * count}", polling=100, timeout=120_000)
    assert player["lines"] == 1


def set_off_the_chain(player):
    player.page.wait_for_function("() => frameCount >= 45", polling=100)
    player.tap_at(player.cell(0, 0))
    player.page.wait_for_function(
        "() => tumblewell.state().phase !== 'resolving'", polling=500, timeout=600_000
    )


def busy_match():
    """The last rival, which thinks the most, half a minute in, on the first seed where the player lasts."""
    return played(LAST, next(filter(_lasts, range(1, 100))), profile_of(LAST), 30_000)


def _lasts(seed):
    loop = match_loop(LAST, seed, profile_of(LAST))
    loop.advance(30_000)
    del loop.sources[0]
    for command in MATCH_MOVES:
        loop.apply(command)
        loop.advance(350)
    return not loop.run.game.over and len(loop.game.player.well) <= 16


def busy_duel():
    return duels.played(LAST, 1, LAST, 30_000)


def steer_beside_the_rival(player):
    """Ten seconds of moves, with a drop every two."""
    for count, command in enumerate(MATCH_MOVES, 1):
        player.page.keyboard.press(DEFAULT_BINDINGS[command][0])
        player.page.wait_for_function(f"() => frameCount >= {15 * count}", polling=100, timeout=120_000)
    assert player["screen"] == "playing"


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
        ("match against Dragon", busy_match, steer_beside_the_rival),
        ("duel against Dragon", busy_duel, steer_beside_the_rival),
    )
    with (
        tempfile.TemporaryDirectory() as site,
        Host(build_site(Path(site))) as host,
        chromium.running() as browser,
    ):
        for name, position, act in scenes:
            run = position()
            for label, slowdown, share, target in FIGURES:
                cpu, clock = frame_costs(browser, host.url, run, slowdown, act)
                rank = int(len(cpu) * share)
                note = f"{len(cpu)} frames; {clock[rank]:.1f} ms on the clock"
                yield Row(f"Frame, {name}: {label}", cpu[rank], "ms", at_most=target, note=note)
        yield from responsiveness(browser, host.url)
