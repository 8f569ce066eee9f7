"""Assembles one release: every file of the site, by path."""

import base64
import hashlib
import html
import json
from importlib.metadata import distribution
from pathlib import Path

from game.language import NAMES
from game.live.servers import Servers
from web import cache, fonts, sketch
from web.languages import catalogues, packs, typefaces
from web.runtime.store import GLUE, LICENCES, WASM, Runtime
from web.site import artwork, live, pack, scripts, translations

# The folder that holds main.py, game/ and web/: a checkout, or site-packages.
PROJECT = Path(__file__).parents[2]
_NOTICE = """Tumblewell contains the software and fonts below, each under its own licence.

pygame-ce is under the GNU LGPL. The recipe in web/runtime/recipe of Tumblewell's source names the exact
sources and every change to them, and `tumblewell build` relinks the runtime from those.
Portions of this software are copyright (c) 2024 The FreeType Project (www.freetype.org). All rights reserved.
"""


def assemble(
    runtime: Runtime, base_url: str = "", project: Path = PROJECT, servers: Servers = live.PUBLIC
) -> dict[str, bytes]:
    page = project / "web" / "page"
    assets = _assets()
    game = pack.game_files(project, runtime.modules)
    game |= {f"fonts/{path.name}": path.read_bytes() for path in assets.glob("*.ttf")}
    game |= _pack_files(packs.NAMES_PACK, project)
    packed = pack.pack(game, page / "index.html", assets / "favicon.png")
    bundles = scripts.bundles(page)
    scripts_folder = f"page-{cache.short_digest(*bundles.values())}"
    modules = {f"{scripts_folder}/{name}": data for name, data in bundles.items()}
    live_files = live.files(page, servers)
    live_folder = f"live-{cache.short_digest(*live_files.values())}"
    modules |= {f"{live_folder}/{name}": data for name, data in live_files.items()}
    languages = {
        name: data for code in catalogues.CODES for name, data in language_files(code, project).items()
    }
    languages_folder = f"languages-{cache.short_digest(*languages.values())}"
    sketches = sketch.files(project)
    sketch_folder = f"sketch-{cache.short_digest(*sketches.values())}"
    glue, wasm = f"{runtime.folder}/{GLUE}", f"{runtime.folder}/{WASM}"
    memory = f"memory-{cache.short_digest(' '.join([wasm, *packed.first]).encode())}"

    files = {path.name: path.read_bytes() for path in sorted(assets.glob("*.png"))}
    files |= runtime.site_files() | modules | packed.first | packed.later
    files |= {f"{languages_folder}/{name}": data for name, data in languages.items()}
    files |= {f"{sketch_folder}/{name}": data for name, data in sketches.items()}
    files |= translations.manifests(page / "manifest.webmanifest", project)
    files["licenses.txt"] = (
        _NOTICE.encode() + _own_licence() + runtime.files[LICENCES] + fonts.licences() + typefaces.licences()
    ) + live.licences()

    boot = scripts.boot(page)
    styles = [page / "page.css", *sorted(page.glob("bridge/*.css"))]
    slots = {
        "boot_hash": base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode(),
        "base_url": html.escape(base_url),
        "wasm": wasm,
        "glue": glue,
        "scripts": scripts_folder,
        "live": live_folder,
        "memory": memory,
        "sketch": sketch_folder,
        "packs": languages_folder,
        "languages": " ".join(NAMES),
        "noscript": translations.noscript(project),
        "download_size": str(len(files[wasm]) + sum(map(len, packed.first.values()))),
        "game": " ".join(packed.first),
        "later": " ".join(packed.later),
        "later_size": str(sum(map(len, packed.later.values()))),
        "wordmark": (assets / "wordmark.svg").read_text("utf-8"),
        "style": "\n".join(path.read_text("utf-8") for path in styles),
        "boot": boot,
    }
    text = packed.page
    for slot, value in slots.items():
        text = text.replace(f"{{{{{slot}}}}}", value)
    files["index.html"] = text.encode()

    offline = [
        "index.html",
        "manifest.webmanifest",
        "favicon.png",
        wasm,
        glue,
        *packed.first,
        *packed.later,
        *modules,
    ]
    digests = json.dumps({name: cache.digest(files[name]) for name in offline}, indent=1)
    names = (
        f'const FILES = {digests};\nconst MEMORY = "{memory}";\nconst LANGUAGES = "{languages_folder}";\n\n'
    )
    files["sw.js"] = names.encode() + (page / "sw.js").read_bytes()
    return files


def _pack_files(code: str, project: Path) -> dict[str, bytes]:
    folder = packs.folder_of(code, project)
    return {
        f"languages/{code}/{path.name}": path.read_bytes()
        for path in (folder / "pack.json", *folder.glob("*.ttf"))
    }


def language_files(code: str, project: Path = PROJECT) -> dict[str, bytes]:
    """The page's own words are apart, since a browser that cannot unpack the rest must still be told so."""
    page = (packs.folder_of(code, project) / "page.json").read_bytes()
    return {
        f"{code}.tar.gzip": pack.archive_of(_pack_files(code, project)),
        f"{code}.json": page,
    }


def _assets() -> Path:
    """Pictures and fonts, which take longer than all the rest of a rebuild and seldom change."""

    def fill(folder: Path) -> None:
        artwork.draw_all(folder)
        (folder / "display.ttf").write_bytes(fonts.trimmed(fonts.DISPLAY))
        (folder / "text.ttf").write_bytes(fonts.trimmed(fonts.TEXT))
        (folder / "wordmark.svg").write_text(fonts.wordmark(pack.TITLE), "utf-8")

    inputs = [
        PROJECT / "game/language.py",
        Path(artwork.__file__),
        Path(fonts.__file__),
        fonts.DISPLAY,
        fonts.TEXT,
    ]
    inputs += [PROJECT / "game/classic/tiles.py", PROJECT / "game/tumble/bricks.py"]
    return cache.entry(f"assets-{cache.short_digest(*(path.read_bytes() for path in inputs))}", fill)


def _own_licence() -> bytes:
    if (PROJECT / "pyproject.toml").exists():
        text = (PROJECT / "LICENSE").read_text("utf-8")
    else:
        text = distribution("tumblewell").read_text("licenses/LICENSE") or ""
    return f"\n\n===== Tumblewell =====\n\n{text}".encode()
