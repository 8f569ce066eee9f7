"""Games that leave the page and come into it: the share sheet, the clipboard, links and files."""

import base64
import codecs
import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.rules.playback import final_state
from game.sharing import read_replay, to_file, to_fragment
from tests.browser.visitor import new_visitor
from tests.devices import replay
from tests.staging import careless, coached, fidgeted, new_run, stored

# Desktop Chromium has no share sheet. Like a phone's, this one opens only in answer to a touch.
SHARE_SHEET = """outcome => {
    window.shared = null;
    navigator.canShare = () => true;
    navigator.share = async ({ files, ...data }) => {
        if (!navigator.userActivation.isActive) throw new DOMException("No touch", "NotAllowedError");
        if (files) data.picture = new Uint8Array(await files[0].arrayBuffer()).toBase64();
        window.shared = data;
        if (outcome) throw new DOMException("Not shared", outcome);
    };
}"""
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def close_card(visitor, run):
    """The card of a friend's game must show this game's score."""
    state = visitor.wait(screen="shared")
    assert (state["mode"], state["score"]) == (run.setup.mode, run.game.score)
    visitor.tap("close")
    visitor.wait("s.screen !== 'shared'")


def test_share_uses_the_share_sheet_with_a_picture_or_else_the_clipboard_or_else_a_text_box(
    new_context, host
):
    visitor = new_visitor(new_context, host.url, permissions=["clipboard-read", "clipboard-write"])
    run, page = careless(new_run("classic")), visitor.page
    visitor.open("?utm_source=friend", store=stored(finished=[run])).tap("records", "game-0")
    visitor.wait(screen="game")
    visitor.settle()
    before = visitor.still_picture()
    # Every profile has the same clipboard.
    page.evaluate("navigator.clipboard.writeText('')")

    page.evaluate(SHARE_SHEET, "")
    visitor.tap("share")
    shared = page.wait_for_function("() => shared").json_value()
    assert shared["url"].startswith(visitor.url + "#")
    assert f"{run.game.score:,}" in shared["text"]
    assert final_state(read_replay(shared["url"])).snapshot() == run.game.snapshot()
    assert "picture" not in shared
    page.evaluate(SHARE_SHEET, "")
    visitor.tap("share-more", "picture")
    encoded = page.wait_for_function("() => shared").json_value()["picture"]
    picture = Image.open(io.BytesIO(base64.b64decode(encoded))).convert("RGB")
    assert picture.width / picture.height == pytest.approx(0.8, abs=0.01)
    assert {(255, 216, 77), (62, 139, 255)} <= {colour for _, colour in picture.getcolors(100_000)}
    visitor.settle()
    assert visitor.still_picture() == before, "the card stayed on the screen"

    page.evaluate(SHARE_SHEET, "AbortError")
    visitor.tap("share")
    page.wait_for_function("() => shared")
    assert page.evaluate("navigator.clipboard.readText()") == ""

    page.evaluate("navigator.share = undefined")
    visitor.tap("share")
    visitor.hear("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == shared["url"]

    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    visitor.tap("share")
    box = page.get_by_role("textbox")
    expect(box).to_have_css("opacity", "1")
    box.evaluate("box => box.setSelectionRange(0, 0)")
    box.tap()
    page.wait_for_function("url => getSelection().toString() === url", arg=shared["url"])
    assert len(visitor.said("copied")) == 1
    visitor.tap("close")
    expect(box).to_have_count(0)


def test_an_in_app_browser_is_offered_no_download_and_can_paste_by_hand(new_context, host):
    # As Android's WebView does, it refuses the clipboard and has no share sheet.
    refusal = (
        "for (const name of ['readText', 'writeText']) navigator.clipboard[name] = () => Promise.reject()"
    )
    agent = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/156.0.0.0 Mobile Safari/537.36"
    run = careless(new_run("classic"))
    old, new = (new_visitor(new_context, host.url, refusal, user_agent=agent) for _ in range(2))
    old.open(store=stored(finished=[run])).tap("settings", "data", "export")
    export = old.page.get_by_role("textbox").input_value()
    assert old.said("copied") + old.said("downloads") == []
    new.open().tap("settings", "data", "paste")
    expect(new.page.get_by_role("textbox")).to_be_focused()
    new.page.keyboard.insert_text(export)
    new.hear("Imported")
    assert (new["screen"], new.library().stats.best(run.setup)) == ("data", run.game.score)


def test_untidy_links_pastes_and_files_open_in_a_running_page_and_broken_ones_say_why(new_context, host):
    run, visitor = careless(new_run("tumble")), new_visitor(new_context, host.url)
    link, file = f"{host.url}#{to_fragment(run.record)}", to_file(run.record)
    visitor.open().tap("classic")
    locked = visitor.drop()
    visitor.page.evaluate("window.untouched = true")
    for untidy in (link + ").", link + "%20"):
        visitor.follow(untidy)
        close_card(visitor, run)
    visitor.page.evaluate(PASTE, f"Beat this:\r\n<{link[:90]}\r\n{link[90:]}>.")
    close_card(visitor, run)
    visitor.follow(link[:-9])
    visitor.hear("is cut off:")

    visitor.tap("records")
    spaced = json.dumps(json.loads(file) | {"score": 10**6}, indent=2).replace("\n", "\r\n")
    for content in (codecs.BOM_UTF8 + spaced.encode(), file.encode("utf-16"), f" {link}.\n".encode()):
        visitor.choose_file("open", content)
        close_card(visitor, run)
    for content, reason in ((b"\x89PNG\r\n\x1a\n\x00\xff", "neither"), (file[:-30].encode(), "replay file")):
        visitor.choose_file("open", content)
        visitor.hear(reason)

    visitor.tap("resume-classic")
    assert visitor.wait(screen="paused")["board"] == locked["board"]
    assert (visitor.page.evaluate("window.untouched"), visitor.library().stats.finished()) == (True, [])
    visitor.page.wait_for_url(visitor.url)


def test_a_long_game_and_an_export_travel_to_a_new_phone_as_files_and_lower_no_best(new_context, host):
    tumble, long = careless(new_run("tumble", 1)), careless(fidgeted(new_run("classic"), 2000))
    old = new_visitor(new_context, host.url, permissions=["clipboard-write"])
    old.open(store=stored(careless(new_run("ultra"), 4), finished=[tumble, long], theme="contrast"))
    game = old.game()
    old.tap("settings", "data")
    export = old.download("export").path().read_bytes()
    old.hear("among your downloads")
    old.tap("back", "back", "menu", "records", "game-0", "share")
    file = old.download("file")
    assert file.suggested_filename == "tumblewell-classic-7.json"
    assert read_replay(file.path().read_text()).text() == long.record.text()
    old.page.close()

    better = careless(coached(new_run("classic", 2), 10))
    new = new_visitor(new_context, host.url).open(store=stored(finished=[better]))
    new.tap("settings", "data")
    new.choose_file("import", export[: len(export) // 2])
    new.hear("could not be opened")
    new.choose_file("import", export)
    new.hear("Imported")
    new.tap("replace")
    new.choose_file("import", export)
    new.hear("Nothing new")

    assert new.open().game() == game
    library = new.library()
    assert all(library.stats.best(run.setup) == run.game.score for run in (better, tumble))
    assert sum(replay(library, entry) is not None for entry in library.stats.finished()) == 3
    assert library.settings.theme == "contrast"
