"""The whole app on a pretend phone: a host with a clock that the test turns, and a real software renderer."""

import zlib

import pygame
from pygame._sdl2.video import Renderer

from game.app import App
from game.host.desktop import font_path, qr_code
from game.host.events import (
    Display,
    FileOpened,
    Key,
    LanguageFetched,
    NotCopied,
    Notice,
    Pointer,
    Signal,
    Wheel,
)
from game.host.protocol import Pack
from game.ui.stale_presses import STARTLED_MS
from tests.board_reading import BoardReading
from tests.devices import NOW, Device
from tests.live.network import Network
from web.languages.packs import NAMES_PACK, folder_of

UNSEEN = (8, 8)
"""Frames go through all the drawing code but are clipped to this, until a picture is wanted."""
RENDERERS = {}
"""Kept for good: the garbage collector could free one before its textures, which crashes SDL."""


class Phone(BoardReading, Device):
    """Both the app's host and its player. What the app asks of the device is kept in lists."""

    arrived = 1
    site = "https://example.test/tumblewell/"
    clipboard = ""
    """None for a browser that has neither it nor a share sheet."""

    def __init__(
        self,
        query="",
        store=None,
        display=(390, 844),
        frame_ms=16,
        date=NOW,
        utc_offset=0,
        speaks=(),
        network=None,
    ):
        pygame.display.init()
        Device.__init__(self, zlib.crc32(repr(store).encode()) if store else 0, date, utc_offset, store)
        self.address = self.site + query
        self.display = Display(*display)
        self.time, self.frame_ms = 1000, frame_ms
        self.sounds, self.speech, self.buzzes, self.links, self.files, self.requests = [], [], [], [], [], []
        self._replies = []
        self.music_volume = self._stopwatch = 0
        self.date = date
        self.speaks, self.packs, self.online = speaks, set(speaks), True
        self.live = (network or Network()).page(self.clock)
        self._window = pygame.Window(size=UNSEEN)
        self.app = App(self)
        self.frame()

    def _pixels(self):
        return tuple(max(1, round(side * self.display.ratio)) for side in self.display[:2])

    def new_renderer(self):
        self._renderer = RENDERERS[self._window] = None
        self._renderer = RENDERERS[self._window] = Renderer(self._window, accelerated=0)
        return self._renderer

    font_path = staticmethod(font_path)

    system_font = staticmethod(lambda pixels: pygame.Font(None, pixels))
    qr_code = staticmethod(qr_code)

    def languages(self):
        return self.speaks

    def language_pack(self, code):
        if code not in (*self.packs, NAMES_PACK):
            return None
        folder = folder_of(code)
        return Pack((folder / "pack.json").read_text("utf-8"), str(folder))

    def fetch_language(self, code):
        self.packs |= {code} if self.online else set()
        self._replies.append(LanguageFetched(code, self.online))

    def downloaded(self):
        return self.arrived

    def clock(self):
        return self.time

    def unix_ms(self):
        return self.date + self.time

    def stopwatch(self):
        """Each step of long work takes the same time, however fast the machine is."""
        self._stopwatch += 0.05
        return self._stopwatch

    def present(self, screen_info):
        self.screen_info = screen_info

    def announce(self, text):
        self.speech.append(text)

    def play_sound(self, name, tones, semitones, volume):
        self.sounds.append((name, semitones, volume))

    def play_music(self, name, compose, seconds, volume, layers):
        self.tune, self.music_volume, self.layers = name, volume, layers

    def vibrate(self, ms):
        self.buzzes.append(ms)

    def forget_address(self):
        self.address = ""

    def forget_language(self):
        self.requests.append("forget-language")

    def change_address(self, query):
        self.address = self.site + query

    def shares_pictures(self):
        return True

    def share_text(self, text):
        self.shared_text = text

    def share_picture(self, box):
        self.requests.append("picture")

    def share_link(self, link, text):
        self.links.append(link)
        self.shared_text = text
        if self.clipboard is None:
            self.copy(link, "")

    def copy(self, text, done):
        self._replies.append(NotCopied(text) if self.clipboard is None else Notice(done))
        self.clipboard = None if self.clipboard is None else text

    def paste(self):
        self._replies.append(FileOpened(self.clipboard) if self.clipboard else Signal("paste-refused"))

    def save_file(self, name, text):
        self.files.append(text)

    def pick_file(self):
        self.requests.append("pick")

    def install(self):
        self.requests.append("install")

    def apply_update(self):
        self.requests.append("update")

    # The player's side.

    def state(self):
        return self.app.state()

    def frame(self):
        while self._replies:
            self.app.handle(self._replies.pop(0))
        for _ in range(3):
            self.app.think()
        return self.app.frame(self.time)

    def wait(self, ms):
        end = self.time + ms
        while self.time < end:
            self.time = min(end, self.time + self.frame_ms)
            self.frame()

    def until(self, key, value, most_ms=20_000):
        end = self.time + most_ms
        while self.app.state().get(key) != value:
            assert self.time < end, f"{key} never became {value}: {self.app.state()}"
            self.wait(50)

    def send(self, event):
        self.app.handle(event)
        self.frame()

    def signal(self, name):
        self.send(Signal(name))

    def open_file(self, text):
        self.send(FileOpened(text))

    def spoken(self):
        """All the words on the screen, as a screen reader has them."""
        return [control["label"] for control in self.screen_info.controls]

    def resize(self, *values, **named):
        self.display = Display(*values, **named)
        self.app.handle(self.display)
        self.frame()

    def key(self, code, down):
        return self.app.handle(Key(code, down, self.time))

    def press(self, *codes):
        for code in codes:
            self.key(code, True)
            self.key(code, False)
        self.frame()

    def touch(self, phase, point, finger=0):
        self.app.handle(Pointer(phase, finger, *point, self.time))

    def find(self, name):
        """The centre of a control, scrolling to it and waiting until it takes presses if need be."""
        for distance in (0, -9999, *[100] * 45):
            if distance:
                self.send(Wheel(distance))
            while name in (state := self.state())["guarded"]:
                self.wait(100)
            if box := state["controls"].get(name):
                return box[0] + box[2] / 2, box[1] + box[3] / 2
        raise AssertionError(f"no {name} among {list(self['controls'])}")

    def settle(self):
        """Let the moment pass in which presses count as meant for the last screen."""
        self.wait(STARTLED_MS)
        return self

    def tap_at(self, point):
        self.touch("down", point)
        self.touch("up", point)
        self.frame()

    def tap(self, *names):
        for name in names:
            self.tap_at(self.find(name))

    def drag(self, start, dx, dy, ms, lift=True):
        self.touch("down", start)
        steps = max(1, ms // 16)
        for step in range(1, steps + 1):
            self.time += ms // steps
            point = (start[0] + dx * step / steps, start[1] + dy * step / steps)
            self.touch("move", point)
            self.frame()
        if lift:
            self.touch("up", point)
            self.frame()
        return point

    def resume(self):
        self.tap("resume")
        # Most tests only pass through the countdown, so it gets few frames.
        usual, self.frame_ms = self.frame_ms, max(self.frame_ms, 50)
        self.until("screen", "playing")
        self.frame_ms = usual
        return self

    def lose(self):
        """Drop pieces until the game ends, and wait until its result takes presses."""
        self.until("screen", "playing")
        while self["screen"] == "playing":
            self.press("Space")
            self.wait(200)
        return self.settle()

    def picture(self):
        self._window.size = self._pixels()
        self.app.stack.draw()
        picture = self._renderer.to_surface()
        self._window.size = UNSEEN
        return picture
