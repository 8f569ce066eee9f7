"""In the browser: what a history of 10,000 games costs, beside one of ten."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from tests.benchmarks.rows import Row
from tests.benchmarks.startup import NOTE_FIRST_FRAME
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.visitor import Visitor
from tests.devices import NOW, Device, export
from tests.staging import careless, coached, new_run
from tests.web.sites import build_site

FEW, MANY = 10, 10_000
RUNS = 5
# A press costs its own handling and the frame that follows.
NOTE_COSTS = """{
    window.costs = [];
    window.longTasks = [];
    new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
    let began, pressCost;
    for (const type of ["pointerup", "keydown"]) {
        addEventListener(type, () => (began = performance.now()), { capture: true });
        addEventListener(type, () => (pressCost = performance.now() - began));
    }
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (frame) => request((time) => {
        const start = performance.now();
        frame(time);
        if (pressCost !== undefined) costs.push(pressCost + performance.now() - start);
        pressCost = undefined;
    });
    const open = IDBObjectStore.prototype.getAll;
    IDBObjectStore.prototype.getAll = function (...values) {
        const asked = open.apply(this, values);
        asked.addEventListener("success", () => (window.readAt = performance.now()));
        return asked;
    };
}"""


def _export_of(count):
    """Copies of four real games, of 100 to 300 pieces, under names and dates of their own."""
    library = Device().visit()
    for mode, pieces in (("classic", 300), ("classic", 150), ("tumble", 150), ("sprint", 120)):
        library.filing.finish(careless(coached(new_run(mode, pieces), pieces, 700)))
    file = json.loads(export(library))
    games = file["history"]
    file["history"] = [
        games[n % 4] | {"id": f"{n:016x}", "ended_at": NOW - n * 3_600_000} for n in range(count)
    ]
    return json.dumps(file, separators=(",", ":")).encode()


def _cost(visitor, act):
    visitor.page.evaluate("costs.length = 0")
    act()
    visitor.frames_pass(3)
    return visitor.page.evaluate("Math.max(...costs)")


def _visit(visitor):
    page = visitor.page
    visitor.open()
    page.wait_for_timeout(2500)
    yield "First frame", page.evaluate("times[0]")
    yield "History read, after the first frame", page.evaluate("readAt - times[0]")
    after = (
        "Math.max(0, ...longTasks.filter((task) => task.startTime > times[0]).map((task) => task.duration))"
    )
    yield "Longest task of over 50 ms meanwhile", page.evaluate(after)
    for name, control in (("Opening Games", "records"), ("Opening Stats", "statistics")):
        visitor.find(control)
        yield name, _cost(visitor, lambda control=control: visitor.tap(control))
    visitor.tap("back", "back", "classic")
    visitor.wait("!s.guarded.length", screen="playing")
    drops = []
    while visitor["screen"] == "playing":
        drops.append(_cost(visitor, lambda: visitor.press("Space")))
    yield "A lock and its save", statistics.median(drops)
    yield "The last lock, filing and the result", drops[-1]
    visitor.tap("menu")


def _transfer(visitor, path, count):
    visitor.open("?screen=data")
    began = time.monotonic()
    with visitor.page.expect_file_chooser() as chooser:
        visitor.tap("import")
    chooser.value.set_files(path)
    message = visitor.wait("s.message", timeout=300_000)["message"]
    assert f"{count:,} finished games" in message, message
    yield "Import", time.monotonic() - began
    visitor.open("?screen=data")
    began = time.monotonic()
    games = json.loads(Path(visitor.download("export").path()).read_bytes())["history"]
    assert sum(game["record"] is not None for game in games) == count
    yield "Export", time.monotonic() - began


def measure():
    with tempfile.TemporaryDirectory() as temporary, chromium.running() as browser:
        folder, visitors, times = Path(temporary), {}, {}
        with Host(build_site(folder / "site")) as host:
            for count in (FEW, MANY):
                context = browser.new_context(
                    **chromium.PHONE | {"device_scale_factor": 1}, reduced_motion="reduce"
                )
                context.set_default_timeout(300_000)
                context.add_init_script(NOTE_FIRST_FRAME + ";" + NOTE_COSTS)
                visitors[count] = visitor = Visitor(context.new_page(), host.url)
                size = (folder / "export.json").write_bytes(_export_of(count))
                for name, seconds in _transfer(visitor, folder / "export.json", count):
                    yield Row(f"{name} of {count:,} games", seconds, "s", note=f"{size / 1e6:.1f} MB")
            for _ in range(RUNS):
                for count, visitor in visitors.items():
                    for name, ms in _visit(visitor):
                        times.setdefault(name, {}).setdefault(count, []).append(ms)
    for name, by_count in times.items():
        few, many = map(statistics.median, by_count.values())
        # The history is read in the background. Anything else may take a frame or three longer, and no more.
        most = None if name.startswith("History") else few + 50
        yield Row(f"{name}, {MANY:,} games", many, "ms", at_most=most, note=f"{few:.1f} ms with {FEW}")
