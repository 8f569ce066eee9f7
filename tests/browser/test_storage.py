"""The browser's store at its worst: blocked, full, wiped, damaged, and shared with others."""

import json

import pytest

from game.graphics.theme import THEMES
from game.saves import notices
from tests.browser.chromium import wait_until_playable
from tests.browser.visitor import game_in, nearly_lost, new_visitor
from tests.devices import waiting
from tests.promises.test_fixtures import summary
from tests.staging import careless, new_run, stored
from tests.stores import FIXTURES

BLOCK = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
REFUSE_ARCHIVING = """() => {
    IDBObjectStore.prototype.put = () => { throw new DOMException("No room", "QuotaExceededError"); };
}"""
# Another project on the domain takes the browser's real quota, to the last character.
FILL = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("theirs", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
    return filler.length;
}"""
COUNT_REQUESTS_TO_PERSIST = """
    window.askedToPersist = 0;
    const persist = StorageManager.prototype.persist;
    StorageManager.prototype.persist = function () { askedToPersist++; return persist.call(this); };
"""


@pytest.fixture
def visitor(new_context, host):
    return new_visitor(new_context, host.url)


def test_with_storage_blocked_the_game_plays_and_says_so_once(new_context, host):
    visitor = new_visitor(new_context, host.url, BLOCK).open("?mode=classic&seed=7")
    visitor.drop()
    game = visitor.pause()
    visitor.tap("menu", "classic")
    assert game_in(visitor.wait(screen="paused")) == game
    visitor.resume()
    score = visitor.lose()["score"]
    visitor.tap("again")
    assert visitor.wait(screen="playing")["best"] == score
    assert visitor.said("Storage") == [notices.BLOCKED]


def test_an_old_store_moves_to_the_archive_and_a_cleared_one_is_filled_again(visitor):
    old = json.loads((FIXTURES / "43c33de/store.json").read_text())
    visitor.open(store=old).wait("!Object.keys(localStorage).some((key) => key.includes(':past.'))")
    assert summary(visitor.library()) == json.loads((FIXTURES / "43c33de/expected.json").read_text())
    visitor.reload()
    visitor.tap("menu", "records", "game-0", "close", "back", "classic")
    visitor.resume()
    visitor.page.evaluate("localStorage.clear()")
    locked = visitor.drop()
    visitor.frames_pass(2)
    visitor.kill()

    visitor = visitor.new_tab().open()
    assert (visitor["screen"], visitor["board"]) == ("paused", locked["board"])
    library = visitor.library()
    assert (library.settings.theme, library.stats.totals("classic").games) == ("light", 53)
    assert waiting(library, "classic").record.complete


def test_when_the_browser_s_quotas_are_spent_nothing_goes_and_all_is_written_later(visitor):
    visitor.open(store=stored(nearly_lost("classic"), finished=[careless(new_run("tumble"))]))
    # While it is paused, or on a busy machine the game could end first.
    visitor.wait("!s.guarded.length", screen="paused")
    filled = visitor.page.evaluate(FILL)
    visitor.page.evaluate(REFUSE_ARCHIVING)
    visitor.resume()
    score = visitor.lose()["score"]
    visitor.hear(notices.FULL)
    visitor.tap("make-room", "close")
    assert visitor.page.evaluate("localStorage.theirs.length") == filled
    visitor.page.evaluate("localStorage.removeItem('theirs')")
    visitor.reload()
    assert (visitor["screen"], visitor["best"]) == ("over", score)
    assert len(visitor.library().stats.finished()) == 2


def test_two_tabs_follow_each_other_count_one_game_once_and_reload_for_newer_data(visitor):
    first = visitor.open(store=stored(nearly_lost("classic")))
    second = first.new_tab().open()
    first.resume()
    first.lose()
    first.tap("menu", "records")
    second.resume()
    second.swipe(5 * second.cell_size(), 0, 200, steps=2)
    second.lose()
    second.hear(notices.OTHER_TAB)
    second.tap("menu", "settings", "looks", "theme-contrast", "back", "data")
    second.choose_file("import", (FIXTURES / "export-v1.json").read_bytes())
    first.page.bring_to_front()
    first.wait("'game-2' in s.controls")
    library = first.library()
    assert (len(library.saves.history.entries), library.stats.totals("classic").games) == (4, 2)
    assert first.picture().getpixel((2, 2)) == THEMES["contrast"].background

    with first.page.expect_navigation():
        second.page.evaluate("key => localStorage.setItem(key, '{\"version\":99}')", second.prefix + "marker")
    wait_until_playable(first.page)
    first.hear(notices.NEWER)


def test_a_copy_under_another_path_shares_nothing_and_each_asks_to_persist(new_context, host, site):
    host.sites["/tumblewell/fork/"] = site
    visitor = new_visitor(new_context, host.url, COUNT_REQUESTS_TO_PERSIST)
    for path in ("", "fork/"):
        assert visitor.open(f"{path}?mode=classic")["screen"] == "playing"
        visitor.drop()
        assert visitor.page.evaluate("askedToPersist") == 1
    prefixes = {key.rpartition(":")[0] + ":" for key in visitor.page.evaluate("Object.keys(localStorage)")}
    databases = {each["name"] for each in visitor.page.evaluate("indexedDB.databases()")}
    assert prefixes == databases == {"tumblewell:/tumblewell/:", "tumblewell:/tumblewell/fork/:"}
