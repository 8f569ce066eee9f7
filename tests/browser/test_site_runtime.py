"""The runtime's contract with the page, through a site whose game runs whatever it is sent."""

import json

import pytest
from playwright.sync_api import Error

from tests.browser import chromium
from tests.browser.hosting import Host
from tests.web.sites import build_site, copy_project

MAIN = """
import _page, json, pygame
from pygame._sdl2.video import Renderer, Texture

def run(source):
    exec(source, globals())
    return json.dumps(globals().pop("result", None))

_page.listen(run)
"""
BRIDGE = """
export const createBridge = ({ ready }) => ({
  handle(text, bytes) {
    if (text === "throw") throw new Error("from the page");
    return text + bytes.join();
  },
  start(send) {
    window.tumblewell = { send };
    ready();
  },
});
"""
DRAW = """
pygame.display.init()
pygame.font.init()
window = pygame.Window(size=(10, 10))
renderer = Renderer(window)
window.size = 64, 32
tile = pygame.Surface((8, 8), pygame.SRCALPHA)
tile.fill("red")
renderer.draw_color = "blue"
renderer.clear()
Texture.from_surface(renderer, tile).draw(dstrect=(32, 0, 32, 32), angle=90)
renderer.present()
"""
# In the same task as the drawing, before WebGL discards the picture.
DRAW_AND_READ = """(source) => {
    tumblewell.send(source);
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return [16, 48].map((x) => [...copy.getImageData(x, 16, 1, 1).data]);
}"""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    project = copy_project(tmp_path_factory.mktemp("project"))
    (project / "main.py").write_text(MAIN)
    (project / "web/page/bridge/index.js").write_text(BRIDGE)
    with Host(build_site(project / "site", project)) as host:
        yield host.url


@pytest.fixture
def python(page, url):
    page.goto(url)
    chromium.wait_until_playable(page)
    return lambda source: json.loads(page.evaluate("(source) => tumblewell.send(source)", source))


def test_text_and_bytes_cross_unchanged(python):
    assert python(r"result = _page.call('\ufeffné\0🎮', b'\0\xff')") == "\ufeffné\0🎮0,255"
    assert python("result = len(_page.call('×' * 9_000_000))") == 9_000_000


@pytest.mark.parametrize("count", [1, 3, 23, 24])
def test_named_tuples_behave_as_on_a_desktop(python, count):
    fields = "; ".join(f"f{index}: int = {index}" for index in range(count))
    python(f"from typing import NamedTuple\nclass Row(NamedTuple): {fields}")
    assert python("result = Row(f0=9)") == [9, *range(1, count)]
    assert python("result = Row(7)._replace(f0=8)._asdict()['f0']") == 8


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("_page.call('throw')", "RuntimeError: Error: from the page"),
        ("json.loads('[' * 100_000)", "RecursionError"),
        ("def again(): list(map(lambda _: again(), [0]))\nagain()", "RecursionError"),
    ],
)
def test_an_exception_reaches_the_page_and_python_carries_on(python, source, message):
    with pytest.raises(Error, match=f"(?s)Traceback.*{message}"):
        python(source)
    assert python("result = 1 + 1") == 2


def test_every_module_that_the_build_allows_can_be_imported(python, page, url):
    modules = page.request.get(url + "runtime.json").json()["modules"]
    assert python(f"result = len([__import__(name) for name in {modules}])") == len(modules) > 50


def test_the_clocks_are_the_players_and_not_the_builds(python, page):
    assert python("import time; result = time.time()") == pytest.approx(
        page.evaluate("Date.now()") / 1000, abs=30
    )


@pytest.mark.parametrize("flags", [[], ["--disable-3d-apis"]], ids=["webgl", "software"])
def test_the_renderer_draws_on_the_canvas(playwright, url, flags):
    with chromium.launch(playwright, *flags) as browser:
        page = browser.new_page()
        page.goto(url)
        chromium.wait_until_playable(page)
        assert page.evaluate(DRAW_AND_READ, DRAW) == [[0, 0, 255, 255], [255, 0, 0, 255]]
        assert page.evaluate("Boolean(canvas.getContext('2d'))") == bool(flags)
        assert page.title() == "Tumblewell"
