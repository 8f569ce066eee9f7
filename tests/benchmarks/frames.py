"""Main-thread time per frame, how soon input shows, and frames drawn at rest."""

import json
import tempfile
from functools import partial
from pathlib import Path

from game.rules.match import RIVALS
from game.settings import DEFAULT_BINDINGS
from game.versus.ladder import profile_of
from tests import duels
from tests.benchmarks.rows import Row
from tests.browser import chromium, relay
from tests.browser.player import Player
from tests.browser.test_live import NOTE_ICE_SERVERS, begin, reach
from tests.matches import match_loop, played
from tests.staging import classic_position, stored, tumble_position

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


def saved_game(position, act, browser, url, slowdown):
    with browser.new_context(**chromium.PHONE) as context:
        player = Player(context.new_page(), url)
        player.page.add_init_script(STEADY_CLOCK)
        player.open(store=stored(position())).tap("resume")
        player.page.wait_for_function("() => tumblewell.state().screen === 'playing'", polling=250)
        return traced(browser, player, slowdown, act)


def live_match(game, browser, url, slowdown):
    """Both make the same moves, over real WebRTC."""
    with browser.new_context(**chromium.PHONE) as ours, browser.new_context(**chromium.PHONE) as theirs:
        phones = player, friend = [Player(context.new_page(), url) for context in (ours, theirs)]
        for phone in phones:
            phone.page.add_init_script(STEADY_CLOCK)
            phone.page.add_init_script(NOTE_ICE_SERVERS)
        player.open("?screen=live").tap("invite", "agree")
        friend.open(reach("inviting", player)[0]["live"]["link"].removeprefix(url)).tap("agree")
        reach("table", *phones)
        player.tap(game)
        friend.wait(f"s.live.game === '{game}'")
        begin(phones)
        return traced(browser, player, slowdown, lambda _: steer_beside_the_rival(*phones))


def traced(browser, player, slowdown, act):
    """The events of the player's page."""
    player.send("Emulation.setCPUThrottlingRate", rate=slowdown)
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.page.evaluate("frameCount = 0; console.timeStamp()")
    act(player)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    process = next(event["pid"] for event in events if event["name"] == "TimeStamp")
    return [event for event in events if event["pid"] == process]


def frame_costs(events):
    """Each frame's milliseconds of main-thread CPU and on the clock, with the input that came before it.

    Software WebGL competes for the cores, as a phone's GPU does not, which stretches the second figure.
    """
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


def steer_beside_the_rival(player, *friends):
    """Ten seconds of moves, with a drop every two."""
    for count, command in enumerate(MATCH_MOVES, 1):
        for phone in (player, *friends):
            phone.page.keyboard.press(DEFAULT_BINDINGS[command][0])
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


SCENES = {
    "full well": partial(saved_game, full_well, steer_and_clear),
    "largest 11×11 chain": partial(saved_game, largest_chain, set_off_the_chain),
    "match against Dragon": partial(saved_game, busy_match, steer_beside_the_rival),
    "duel against Dragon": partial(saved_game, busy_duel, steer_beside_the_rival),
    "live match": partial(live_match, "versus"),
    "live duel": partial(live_match, "duel"),
}


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        relay.site(Path(folder)) as (host, _),
        chromium.running(*chromium.PEERS) as browser,
    ):
        for name, play in SCENES.items():
            for label, slowdown, share, target in FIGURES:
                cpu, clock = frame_costs(play(browser, host.url, slowdown))
                rank = int(len(cpu) * share)
                note = f"{len(cpu)} frames; {clock[rank]:.1f} ms on the clock"
                yield Row(f"Frame, {name}: {label}", cpu[rank], "ms", at_most=target, note=note)
        yield from responsiveness(browser, host.url)
