"""A player who comes and goes: tabs, the store, files, the Back button, and all that the game says."""

import time
from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.chromium import wait_until_playable
from tests.browser.player import Player, centre
from tests.devices import ARCHIVED, NOW, Device
from tests.staging import careless, new_run

# Software WebGL is slow, so there are few pixels and no demo behind the menu.
LIGHT_PHONE = {"device_scale_factor": 1, "reduced_motion": "reduce", "service_workers": "block"}
GAME_KEYS = ("mode", "kind", "seed", "score", "level", "pieces", "time", "board", "piece", "phase", "timer")
# Messages leave the screen by the clock, but each also passes through the live region.
_NOTE_MESSAGES = """
    window.said = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            if (target.id === "announcements") addedNodes.forEach((line) => said.push(line.textContent));
        }
    }).observe(document, { childList: true, subtree: true });
"""
_STORED = """prefix => Object.fromEntries(Object.entries(localStorage)
    .filter(([key]) => key.startsWith(prefix)).map(([key, value]) => [key.slice(prefix.length), value]))"""
_ARCHIVED = """prefix => new Promise((resolve) => {
    const opening = indexedDB.open(prefix);
    opening.onsuccess = () => {
        const items = opening.result.transaction("items").objectStore("items");
        const [keys, values] = [items.getAllKeys(), items.getAll()];
        values.onsuccess = () => resolve(keys.result.map((key, index) => [key, values.result[index]]));
    };
})"""


def game_in(state):
    return {key: state.get(key) for key in GAME_KEYS}


def nearly_lost(mode, seed=7):
    """A game with a score and a whole record, which a few more drops will end."""
    return careless(new_run(mode, seed), careless(new_run(mode, seed)).game.pieces - 1)


def new_visitor(new_context, url, *scripts, kind=None, **options):
    """A tab in an empty profile, in which `scripts` run before each page's own."""
    context = new_context(**LIGHT_PHONE | options)
    context.set_default_timeout(60_000)
    # Whatever today's date, the visit comes a minute after the staged games were saved.
    ahead = NOW + 60_000 - int(time.time() * 1000)
    date = f"{{ const now = Date.now; Date.now = () => now() + {ahead}; }}"
    for script in (date, _NOTE_MESSAGES, *scripts):
        context.add_init_script(script)
    return (kind or Visitor)(context.new_page(), url)


class Visitor(Player):
    def state(self):
        assert self.errors == []
        return super().state()

    def game(self):
        return game_in(self.state())

    def new_tab(self):
        return Visitor(self.page.context.new_page(), self.url)

    def resume(self):
        """In front, because a tab behind another gets few frames."""
        self.page.bring_to_front()
        return super().resume()

    def kill(self):
        """End the tab's process, so that the page hears nothing of it."""
        with self.page.expect_event("crash"), suppress(Error):
            self.page.goto("chrome://kill")

    def drop(self):
        """Lock a piece, and return the state that follows."""
        before = self["pieces"]
        while (state := self.state())["pieces"] == before:
            assert state["screen"] == "playing"
            self.tap("drop")
        return state

    def pause(self):
        self.tap("pause")
        return game_in(self.wait(screen="paused"))

    def lose(self):
        """Drop pieces until the game ends, and wait until the end screen takes touches."""
        # On a busy machine, a game that was nearly lost may have ended by itself.
        drop = self.wait("!s.guarded.includes('drop')")["controls"].get("drop")
        while drop and self["screen"] == "playing":
            # The pad acts on a touch's start. Cancelled, one that comes too late presses no other button.
            self.touch("touchStart", centre(drop))
            self.touch("touchCancel")
        return self.wait("!s.guarded.length", screen="over")

    def said(self, words):
        return [line for line in self.page.evaluate("said") if words in line]

    def hear(self, words):
        """Wait for a message that has these words in it."""
        self.page.wait_for_function(
            "words => said.some((line) => line.includes(words))", arg=words, polling=20
        )

    def texts(self):
        """All the words on the screen, as a screen reader has them."""
        self.frames_pass(2)
        return " | ".join(self.page.locator("#controls > *").all_text_contents())

    def frames_pass(self, count):
        self.page.evaluate(
            "async count => { while (count--) await new Promise(requestAnimationFrame) }", count
        )

    def stored(self):
        return self.page.evaluate(_STORED, self.prefix)

    def library(self):
        """A copy of the browser's storage, read by the desktop's Python."""
        items = self.stored() | {
            ARCHIVED + key: text for key, text in self.page.evaluate(_ARCHIVED, self.prefix)
        }
        return Device(items=items).visit()

    def download(self, control):
        with self.page.expect_download() as download:
            self.tap(control)
        return download.value

    def choose_file(self, control, content):
        with self.page.expect_file_chooser() as chooser:
            self.tap(control)
        chooser.value.set_files({"name": "file.json", "mimeType": "application/json", "buffer": content})

    def settle(self):
        """Wait until the page's history is as its screen needs it, and no press would be stale."""
        self.frames_pass(2)
        self.wait("!s.guarded.length && (s.screen !== 'menu' || history.state.tumblewell === 0)")

    def still_picture(self):
        """Once the backdrop has been painted, and frames have stopped."""
        frames = None
        while frames != (frames := self["frames"]):
            self.frames_pass(3)
        return self.picture()

    def go_back(self):
        self.settle()
        self.page.go_back(wait_until="commit")

    def follow(self, link):
        """Go to a link. One that differs only in its fragment arrives in the running page."""
        self.settle()
        self.page.goto(link)
        wait_until_playable(self.page)
