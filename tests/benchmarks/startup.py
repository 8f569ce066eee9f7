"""Time from navigation to the first frame of Classic, against Pyodide starting with no game at all."""

import statistics
import tempfile
from pathlib import Path

from tests.benchmarks.rows import Row
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.web.sites import build_site
from web.site.release import PROJECT

RUNS = 7
SLOW_LINK = {"bits_per_second": 9e6, "latency": 0.06}
PYODIDE = PROJECT / "node_modules" / "pyodide"
PYODIDE_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "/pyodide/pyodide.mjs";
await loadPyodide();
window.tumblewell = {};
</script>"""
# The page API appears once the first frame has been issued. Two animation frames later it is on the screen.
NOTE_FIRST_FRAME = """Object.defineProperty(window, "tumblewell", { configurable: true, set(value) {
    const issued = performance.now();
    Object.defineProperty(window, "tumblewell", { value });
    requestAnimationFrame(() => requestAnimationFrame(() => (window.times = [issued, performance.now()])));
} })"""


# Its canvas is painted in the frame after it is added, and that is on the screen a frame later.
NOTE_SKETCH = """new MutationObserver((_, observer) => {
    if (!document.querySelector("#sketch button")) return;
    observer.disconnect();
    requestAnimationFrame(() => requestAnimationFrame(() => (window.sketchedAt = performance.now())));
}).observe(document, { childList: true, subtree: true })"""


def _visit(context, url, slowdown=1):
    page = context.new_page()
    page.add_init_script(NOTE_FIRST_FRAME)
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.wait_for_timeout(500)  # the new tab's own start-up is not ours
    page.goto(url, wait_until="commit")
    return page, page.wait_for_function("() => window.times", polling=250, timeout=60_000).json_value()


def _first_visit(browser, url):
    with browser.new_context(**chromium.PHONE) as context:
        return _visit(context, url)[1]


def _tap_on_home(browser, url):
    """When home showed; and when Classic did, for a tap as soon as it could be made."""
    with browser.new_context(**chromium.PHONE) as context:
        context.add_init_script(NOTE_SKETCH)
        page = context.new_page()
        page.add_init_script(NOTE_FIRST_FRAME)
        page.wait_for_timeout(500)
        page.goto(url, wait_until="commit")
        shown = page.wait_for_function("() => window.sketchedAt", polling=50).json_value()
        page.tap("#sketch [name=classic]")
        times = page.wait_for_function("() => window.times", polling=250).json_value()
        assert page.evaluate("tumblewell.state().screen") == "playing"
        return shown, times


def _both_visits(browser, host, slowdown=1):
    """A first visit, and then one offline."""
    with browser.new_context(**chromium.PHONE) as context:
        page, first = _visit(context, host.url + "?mode=classic", slowdown)
        chromium.wait_until_stored(page)
        # The game that it began would make the next visit open paused.
        page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")
        page.close()
        context.set_offline(True)
        host.offline = True
        second = _visit(context, host.url + "?mode=classic", slowdown)[1]
        host.offline = False
        return first, second


def _row(name, ours, yardstick=None, target=None):
    issued, shown = map(statistics.median, zip(*ours, strict=True))
    note = f"two frames later, {shown:.0f} ms"
    if yardstick is None:
        return Row(name, issued, "ms", note=note)
    pyodide = statistics.median(times[0] for times in yardstick)
    return Row(
        name, issued / pyodide, "× Pyodide", at_most=target, note=f"{issued:.0f} of {pyodide:.0f} ms; {note}"
    )


def _in_turns(browser, host, folder, visit):
    """Our times and Pyodide's, taken in turns so that both meet the same load on the machine."""
    host.sites |= {"/pyodide/": PYODIDE, "/yardstick/": folder}
    runs = [(*visit(), _first_visit(browser, host.origin + "/yardstick/")) for _ in range(RUNS)]
    return zip(*runs, strict=True)


def measure():
    if not PYODIDE.exists():
        raise SystemExit("Pyodide is not installed: run `npm install`")
    with tempfile.TemporaryDirectory() as temporary, chromium.running() as browser:
        folder = Path(temporary)
        (folder / "index.html").write_text(PYODIDE_PAGE)
        site = build_site(folder / "site")
        with Host(site) as host:
            first, second, pyodide = _in_turns(browser, host, folder, lambda: _both_visits(browser, host))
            yield _row("First visit to playable, loopback", first, pyodide, 0.20)
            yield _row("Return visit to playable, offline", second, pyodide, 0.08)
            first, second = zip(*(_both_visits(browser, host, 4) for _ in range(RUNS)), strict=True)
            yield _row("First visit, loopback, CPU slowed 4×", first)
            yield _row("Return visit, CPU slowed 4×", second)
        with Host(site, **SLOW_LINK) as host:
            url = host.url + "?mode=classic"
            first, pyodide = _in_turns(browser, host, folder, lambda: [_first_visit(browser, url)])
            yield _row("First visit to playable, 9 Mbit/s, 60 ms", first, pyodide, 0.19)
            shown, played = zip(*(_tap_on_home(browser, host.url) for _ in range(RUNS)), strict=True)
            yield Row("First visit to a home that takes a tap", statistics.median(shown), "ms", at_most=500)
            yield _row("First visit to playable, by that tap", played)
