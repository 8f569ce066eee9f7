import gzip
import io
import json
import tarfile

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from tests.browser.visits import SMALL_UPDATE
from tests.web.sites import NO_SERVERS, build_variant
from web.errors import BuildError
from web.runtime import store
from web.site import live, parts, release

ADDRESS = "https://example.org/game/"


@pytest.fixture(scope="module")
def files():
    return release.assemble(store.compiled(), ADDRESS, servers=NO_SERVERS)


@pytest.fixture(scope="module")
def packed(files):
    found = {}
    for archive in (data for name, data in files.items() if name.startswith("game-")):
        with tarfile.open(fileobj=io.BytesIO(gzip.decompress(archive))) as tar:
            found |= {member.name.removeprefix("assets/"): tar.extractfile(member).read() for member in tar}
    return found


def size_of(picture):
    return "{}x{}".format(*Image.open(io.BytesIO(picture)).size)


def test_an_unchanged_game_builds_to_the_same_bytes_but_for_its_address(files, site):
    assert {name for name in files if files[name] != (site / name).read_bytes()} == {"index.html", "sw.js"}
    assert files["index.html"].replace(ADDRESS.encode(), b"") == (site / "index.html").read_bytes()


def test_the_game_ships_as_bytecode_without_desktop_or_build_code(packed):
    assert "game/launch.bytecode" in packed
    assert [name for name in packed if name.endswith(".py")] == ["main.py"]
    assert {name.split("/")[0] for name in packed} == {
        "main.py",
        "main.bytecode",
        "game",
        "fonts",
        "languages",
    }
    assert all(name.startswith("languages/names/") for name in packed if name.startswith("languages"))
    assert not [name for name in packed if "desktop" in name or "/cli/" in name]


def test_a_data_file_arrives_with_the_code_that_reads_it(packed):
    assert {
        name: parts.part_of(name).name
        for name in packed
        if name.startswith("game/") and "bytecode" not in name
    } == {
        "game/coach/arena/evaluation.json": "coach",
        "game/coach/arena/evaluation_2.json": "coach",
        "game/coach/well/attacking.json": "versus",
        "game/coach/well/evaluation.json": "versus",
        "game/coach/well/foresight.json": "versus",
        "game/journey/stages.txt": "app",
        "game/puzzles/made/dailies.txt": "dailies",
        "game/puzzles/made/easy.txt": "dailies",
        "game/puzzles/made/head_starts.txt": "dailies",
        "game/puzzles/made/ladder.txt": "puzzles",
    }


@pytest.mark.parametrize("name", ["fonts/display.ttf", "fonts/text.ttf"])
def test_fonts_keep_only_the_characters_we_draw(packed, name):
    characters = set(map(chr, TTFont(io.BytesIO(packed[name])).getBestCmap()))
    assert set("Az09×…’") <= characters
    assert "é" not in characters


def test_the_manifest_has_real_icons_and_a_shortcut_to_each_game(files):
    manifest = json.loads(files["manifest.webmanifest"])
    assert [shortcut["url"] for shortcut in manifest["shortcuts"]] == ["./?mode=classic", "./?mode=tumble"]
    assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
    assert all(size_of(files[icon["src"]]) == icon["sizes"] for icon in manifest["icons"])
    assert size_of(files["apple-touch-icon.png"]) == "180x180"


def test_the_link_preview_has_an_absolute_address(files):
    assert f'<meta property="og:image" content="{ADDRESS}preview.png">' in files["index.html"].decode()
    assert size_of(files["preview.png"]) == "1200x630"


def test_every_part_ships_with_its_licence(files):
    text = files["licenses.txt"].decode()
    for part in (
        "Tumblewell",
        "CPython",
        "SDL ",
        "SDL_ttf",
        "FreeType",
        "pygame-ce",
        "Emscripten",
        "Fredoka",
        "Manrope",
    ):
        assert f"===== {part}" in text
    assert "MIT License" in text


def test_an_import_that_the_runtime_lacks_fails_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"game/launch.py, line \d+: decimal is not in the browser runtime"):
        build_variant(tmp_path, "game/launch.py", "def later():\n    import decimal")
    assert not (tmp_path / "site").exists()


def test_a_change_to_any_one_part_is_a_small_update(files):
    always = sum(len(gzip.compress(files[name])) for name in ("index.html", "sw.js"))
    assert max(len(data) for name, data in files.items() if name.startswith("game-")) + always <= SMALL_UPDATE


def test_the_first_frame_cannot_be_made_to_need_a_later_part(tmp_path):
    with pytest.raises(BuildError, match=r"game/launch.py, line \d+: game.coach.classic arrives after"):
        build_variant(tmp_path, "game/launch.py", "from game.coach import classic")


def test_live_play_follows_the_first_frame_works_offline_and_ships_its_licences(files):
    own = [name for name in files if name.startswith("live-")]
    assert len(own) == 3 and all(name.encode() in files["sw.js"] for name in own)
    assert all(parts.part_of(f"game/{path}.py").later for path in ("live/visit", "screens/live/guide"))
    assert all(f"===== {name} ".encode() in files["licenses.txt"] for name in live.LIBRARIES)
    assert b"wss:" not in files["index.html"]


def test_a_relay_of_ones_own_replaces_every_public_server():
    turn = {"urls": "turn:turn.example", "username": "a", "credential": "b"}
    assert live.servers([], [turn]) == (live.PUBLIC.relays, [*live.PUBLIC.ice, turn])
    built = live.files(release.PROJECT / "web/page", live.servers(["ws://own.example:81/a"], []))
    assert b"own.example:81/a" in built["index.js"] and b"stun:" not in built["index.js"]
    assert not any(host.encode() in built["index.js"] for host in live.PUBLIC.hosts())
    assert b"connect-src wss: ws://own.example:81;" in built["meet.html"]
