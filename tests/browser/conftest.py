"""The real WebAssembly build, served under a sub-path to a real Chromium."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.hosting import Host
from tests.web.sites import build_variant

# Software WebGL takes more than a core at 60 frames a second, and the game plays the same at any rate.
FEW_FRAMES = """{
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (frame) => setTimeout(() => request(frame), 34);
}"""


@pytest.fixture(scope="session")
def next_site(built_once):
    """A later release, with one small change."""
    return built_once("next", lambda folder: build_variant(folder, "game/launch.py", "CHANGED = True"))


@pytest.fixture(scope="session")
def broken_site(built_once):
    """A release that raises as it starts."""
    crash = "raise ValueError('<b>né</b>')"
    return built_once("broken", lambda folder: build_variant(folder, "game/launch.py", crash))


@pytest.fixture
def host(site):
    """The site's server. Each test gets its own port, and so its own origin."""
    with Host(site) as server:
        yield server


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as instance:
        yield instance


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch(playwright, chromium.SHORT_VISITS, path=chromium.headless_shell()) as instance:
        yield instance


@pytest.fixture
def new_context(browser, request):
    """Makes empty browser profiles: an emulated phone, unless Playwright options say otherwise."""
    contexts = []
    # The high-contrast theme has no landscapes, which are a quarter of the work.
    contrast = "no-preference" if request.node.get_closest_marker("scenery") else "more"
    plain = chromium.PHONE | {"device_scale_factor": 1, "contrast": contrast}

    def make(**options):
        contexts.append(browser.new_context(**plain | options))
        contexts[-1].add_init_script(FEW_FRAMES)
        return contexts[-1]

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def context(new_context):
    return new_context()


@pytest.fixture
def page(context):
    return context.new_page()
