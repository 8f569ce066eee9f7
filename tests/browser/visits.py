"""What a player's visits cost on the wire, and the budgets for them in bytes."""

from collections import Counter

from tests.browser import chromium
from web.site.parts import PARTS

FIRST_FRAME = 1_200_000
FIRST_VISIT = 1_800_000
SMALL_UPDATE = 80_000

# Resolves with how the new worker ended up: "installed" or "redundant".
_LOOK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((resolve) => setTimeout(resolve, 20));
    return worker?.state ?? "redundant";
}"""


def first_frame(page, host, query="?mode=classic"):
    """Open a link while all that may come later is held back. Returns what the server sent."""
    host.faults |= {f".{part.name}.tar.gzip": "missing" for part in PARTS if part.later}
    page.goto(host.url + query)
    chromium.wait_until_playable(page)
    return list(host.log)


def first_visit(page, host):
    """Open a game link and wait until it would work offline. Returns what the server sent."""
    host.log.clear()
    page.goto(host.url + "?mode=classic")
    chromium.wait_until_playable(page)
    chromium.wait_until_stored(page)
    return list(host.log)


def update_arrives(page):
    """Have the browser look for a new release, and say whether it got all of one."""
    return page.evaluate(_LOOK_FOR_UPDATE) == "installed"


def update(page, host, site):
    """Deploy `site` and let the open page download it. Returns what the server sent."""
    host.deploy(site)
    host.log.clear()
    assert update_arrives(page)
    return list(host.log)


def size(served):
    return sum(item.size for item in served)


def repeated(served):
    return [path for path, count in Counter(item.path for item in served if item.size).items() if count > 1]
