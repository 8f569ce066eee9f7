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
window.readyAt = performance.now();
</script>"""
# The page API appears once the first frame is drawn.
NOTE_FIRST_FRAME = """Object.defineProperty(window, "tumblewell", { configurable: true, set(value) {
    window.readyAt = performance.now();
    Object.defineProperty(window, "tumblewell", { value });
} })"""


def _visit(context, url):
    page = context.new_page()
    page.add_init_script(NOTE_FIRST_FRAME)
    page.wait_for_timeout(500)  # the new tab's own start-up is not ours
    page.goto(url, wait_until="commit")
    return page, page.wait_for_function("window.readyAt", polling=250, timeout=60_000).json_value()


def _first_visit(browser, url):
    with browser.new_context(**chromium.PHONE) as context:
        return _visit(context, url)[1]


def _offline_visit(browser, host):
    with browser.new_context(**chromium.PHONE) as context:
        page, _ = _visit(context, host.url)
        chromium.wait_until_stored(page)
        page.close()
        context.set_offline(True)
        host.offline = True
        milliseconds = _visit(context, host.url + "?mode=classic")[1]
        host.offline = False
        return milliseconds


def _row(name, ours, yardstick, target):
    ours, yardstick = statistics.median(ours), statistics.median(yardstick)
    return Row(name, ours / yardstick, "× Pyodide", at_most=target, note=f"{ours:.0f} of {yardstick:.0f} ms")


def _first_visits(browser, host, yardstick):
    """Our times and Pyodide's, taken in turns so that both meet the same load on the machine."""
    host.sites |= {"/pyodide/": PYODIDE, "/yardstick/": yardstick}
    urls = host.url + "?mode=classic", host.origin + "/yardstick/"
    return zip(*([_first_visit(browser, url) for url in urls] for _ in range(RUNS)), strict=True)


def measure():
    if not PYODIDE.exists():
        raise SystemExit("Pyodide is not installed: run `npm install`")
    with tempfile.TemporaryDirectory() as temporary, chromium.running() as browser:
        folder = Path(temporary)
        (folder / "index.html").write_text(PYODIDE_PAGE)
        site = build_site(folder / "site")
        with Host(site) as host:
            ours, pyodide = _first_visits(browser, host, folder)
            yield _row("First visit to playable, loopback", ours, pyodide, 0.20)
            offline = [_offline_visit(browser, host) for _ in range(RUNS)]
            yield _row("Return visit to playable, offline", offline, pyodide, 0.15)
        with Host(site, **SLOW_LINK) as host:
            yield _row(
                "First visit to playable, 9 Mbit/s, 60 ms", *_first_visits(browser, host, folder), 0.28
            )
