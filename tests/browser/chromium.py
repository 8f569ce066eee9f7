"""Finding, starting and questioning Chromium, for the tests and the benchmarks."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
# The address bar's pop-ups cost a second of CPU for each new profile. Naming any feature replaces
# Playwright's own list, so the ones from it that would contact other hosts or hold frames follow.
FEATURES_OFF = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup AimEnabled DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch Translate
"""
FLAGS = [
    f"--disable-features={','.join(FEATURES_OFF.split())}",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Optimising the WebAssembly takes a second of CPU for each page, and few tests last long enough to gain.
SHORT_VISITS = "--js-flags=--liftoff-only"
# Hidden addresses would be looked up by multicast, and a machine may have only its loopback.
PEERS = [f"{FLAGS[0]},WebRtcHideLocalIpsWithMdns", "--allow-loopback-in-peer-connection"]


def installed():
    """The browser that TUMBLEWELL_CHROMIUM names or the first on PATH, else None."""
    return os.environ.get("TUMBLEWELL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def headless_shell():
    """Chromium without its windows and its app installer, which opens a profile in half the time."""
    return None if "TUMBLEWELL_CHROMIUM" in os.environ else shutil.which("chromium-headless-shell")


def launch(playwright, *flags, path=None):
    path = path or installed() or playwright.chromium.executable_path
    if not Path(path).exists():
        raise RuntimeError(f"no Chromium at {path}: run `make browser` or set TUMBLEWELL_CHROMIUM")
    return playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


@contextmanager
def running(*flags):
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


# Always give `wait_for_function` a function. Playwright evaluates a bare expression anew at each poll,
# which the page's content security policy forbids.
def wait_until_playable(page):
    """Wait for the first frame. If the page shows its failure screen instead, raise what it says."""
    page.wait_for_function("() => window.tumblewell || document.querySelector('#loader.failed')")
    if page.locator("#loader.failed").count():
        raise AssertionError(page.text_content("#loader-details"))


def wait_until_whole(page):
    """Wait for the first frame, and for the parts of the game that follow it."""
    wait_until_playable(page)
    page.wait_for_function("() => (tumblewell.state()?.downloaded ?? 1) === 1", polling=20)


def wait_until_stored(page):
    """Wait until the service worker holds the whole release and answers for this page."""
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def watch_wasm_memory(page):
    """Call before the page loads. Returns a function that gives its WebAssembly memory in bytes."""
    page.add_init_script("""{
        const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = async (...parts) => {
            const instance = await instantiate(...parts);
            window.wasmMemory = Object.values(instance.exports).find((x) => x instanceof WebAssembly.Memory);
            return instance;
        };
    }""")
    return lambda: page.evaluate("wasmMemory.buffer.byteLength")
