"""How long hints and reviews take in the browser, and how long they keep a touch waiting."""

import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.rows import Row
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.staging import careless, coached, new_run, stored
from tests.web.sites import build_site

# The game thinks in the handler of a message, a slice at a time. The clock stops after the slice that
# does it, since the next frame of software WebGL would hold the page for longer than most thoughts take.
METER = """{
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, "onmessage");
    let afterSlice, stop;
    window.costs = [];
    Object.defineProperty(MessagePort.prototype, "onmessage", { set(handle) {
        set.call(this, (event) => {
            const start = performance.now();
            handle(event);
            costs.push(performance.now() - start);
            afterSlice?.();
        });
    } });
    window.timePress = (name, isDone, everySlices) => new Promise((resolve) => {
        const start = performance.now();
        const look = () => isDone(tumblewell.state()) && resolve([performance.now() - start, [...costs]]);
        afterSlice = () => costs.length % everySlices || look();
        const timer = setInterval(look, 250);
        stop = () => clearInterval(timer);
        document.querySelector(`[data-name=${name}]`).click();
        look();
    }).finally(() => (afterSlice = stop()));
}"""
HINT = "timePress('hint', (s) => s.hint, 1)"
REVIEW = "timePress('review', (s) => s.screen === 'review', 20)"


def hints(player, title):
    times = []
    for _ in range(6):
        player.page.wait_for_timeout(800)
        player.wait("s.phase !== 'resolving'")
        times.append(player.page.evaluate(HINT)[0])
        player.press(*[("ArrowLeft", "ArrowRight")[len(times) % 2]] * 3, "Space")
    note = f"the first, which imports the coach, {times[0]:.0f} ms; median {statistics.median(times):.0f} ms"
    yield Row(f"{title} hint: slowest of 6", max(times), "ms", at_most=150, note=note)


def review_after(player, reading_ms):
    player.open().tap("menu", "records", "game-0")
    player.wait(screen="game", timeout=60_000)
    player.page.wait_for_timeout(reading_ms)
    return player.page.evaluate(REVIEW)


def review(player, title):
    ms, costs = review_after(player, 500)
    yield Row(f"{title} review of 300 pieces: thought", sum(costs) / 1000, "s", at_most=3)
    yield Row(f"{title} review: median slice", statistics.median(costs), "ms", at_most=5)
    yield Row(f"{title} review, asked for at once", ms / 1000, "s", at_most=3)
    yield Row(f"{title} review, asked for after 4 s", review_after(player, 4000)[0] / 1000, "s", at_most=3)


def measure():
    with (
        tempfile.TemporaryDirectory() as site,
        Host(build_site(Path(site))) as host,
        chromium.running() as browser,
    ):
        for mode, option in (("classic", 1), ("tumble", 11)):
            played = careless(coached(new_run(mode, 3, option), 290, pause_ms=10), 300)
            waiting = coached(new_run(mode, 4, option), 20)
            # So that the first hint needs no question.
            waiting.assisted = True
            store = stored(waiting, finished=[played])
            with browser.new_context(**chromium.PHONE) as context:
                player = Player(context.new_page(), host.url)
                player.page.add_init_script(METER)
                player.open(store=store).resume()
                yield from hints(player, mode.title())
                yield from review(player, mode.title())
