"""Memory over a 5,000-piece game of Classic, played by keys in the browser, five pieces to a frame."""

import tempfile
from pathlib import Path

from game.coach.advice import finish
from game.coach.classic import advise
from game.settings import DEFAULT_BINDINGS
from tests.benchmarks.rows import Row
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.staging import new_run
from tests.web.sites import build_site

PIECE_MS = 100
# The clock moves only when the script turns it, so the page's game is the one planned here.
METER = """{
    window.clock = 0;
    performance.now = () => clock;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => clock });
    const gl = WebGLRenderingContext.prototype, { texImage2D, deleteTexture } = gl, sizes = new Map();
    window.textureBytes = () => [...sizes.values()].reduce((sum, size) => sum + size, 0);
    gl.texImage2D = function (...values) {
        sizes.set(this.getParameter(this.TEXTURE_BINDING_2D), values[3] * values[4] * 4);
        return texImage2D.apply(this, values);
    };
    gl.deleteTexture = function (texture) {
        sizes.delete(texture);
        return deleteTexture.call(this, texture);
    };
}"""
PLAY = """async ([pieces, ms]) => {
    let peak = 0;
    for (const [index, codes] of pieces.entries()) {
        clock += ms;
        for (const code of codes) {
            for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
        }
        if (index % 5 === 4) await new Promise(requestAnimationFrame);
        peak = Math.max(peak, textureBytes());
    }
    return peak;
}"""


def plan(run, pieces):
    while run.game.pieces < pieces:
        assert not run.game.over
        run.advance(PIECE_MS)
        commands = finish(advise(run.game)).commands
        for command in commands:
            run.apply(command)
        yield [DEFAULT_BINDINGS[command][0] for command in commands]


def measure():
    with (
        tempfile.TemporaryDirectory() as site,
        Host(build_site(Path(site))) as host,
        chromium.running() as browser,
    ):
        player = Player(browser.new_context(**chromium.PHONE).new_page(), host.url)
        player.page.add_init_script(METER)
        wasm_bytes, run, readings = chromium.watch_wasm_memory(player.page), new_run("classic"), []
        player.open("?mode=classic&seed=7")
        for pieces in (500, 5000):
            textures = player.page.evaluate(PLAY, [list(plan(run, pieces)), PIECE_MS])
            assert (player["pieces"], player["score"]) == (pieces, run.game.score)
            readings.append((wasm_bytes() / 1e6, textures / 1e6))
    (early, early_textures), (late, late_textures) = readings
    yield Row("WebAssembly memory after 5,000 pieces", late, "MB", at_most=64)
    yield Row("Its growth since piece 500", late - early, "MB", at_most=0)
    growth = round(late_textures - early_textures, 1)
    yield Row(
        "Growth of peak texture memory since piece 500",
        growth,
        "MB",
        at_most=0,
        note=f"of {late_textures:.1f} MB",
    )
