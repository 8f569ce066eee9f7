"""A desktop window as a host."""

from __future__ import annotations

import os
import secrets
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

import pygame
import segno
from platformdirs import user_data_path
from pygame._sdl2.video import Renderer

from game.host.desktop_archive import FileArchive
from game.host.desktop_audio import Speaker
from game.host.desktop_files import read_dropped_file, write_download
from game.host.desktop_gamepads import DesktopGamepads
from game.host.desktop_input import Devices
from game.host.desktop_languages import BuildPack, DesktopPacks, system_languages
from game.host.desktop_store import FileStore
from game.host.desktop_typing import Typing
from game.host.events import Display, FileOpened, HostEvent, Notice, Signal
from game.host.protocol import Client, Pack, ScreenInfo, Tone
from game.host.store import Archive, Store
from game.language import tr
from game.work import SLICE_MS, WAITING_BUDGET_MS

FONTS = {
    "display": ("font_fredoka_one", "FredokaOne-Regular.ttf"),
    "text": ("font_manrope", "Manrope-Bold.ttf"),
}
MOST_FRAMES_A_SECOND = 120
IDLE_WAIT_MS = 250


def font_path(face: str) -> str:
    package, name = FONTS[face]
    return str(files(package) / "files" / name)


@lru_cache(32)
def system_font(pixels: int) -> pygame.Font:
    """SDL takes one font for a line, so the widest that each system has."""
    return pygame.font.SysFont("notosanscjkjp,arialunicodems,yugothic,dejavusans", pixels, bold=True)


def qr_code(text: str) -> list[str]:
    return ["".join(".#"[dark] for dark in row) for row in segno.make_qr(text, error="L").matrix]


class DesktopHost:
    def __init__(self, folder: Path | None = None, build_pack: BuildPack | None = None) -> None:
        # Fingers are read as fingers; their mouse copies would count each touch twice.
        os.environ.setdefault("SDL_TOUCH_MOUSE_EVENTS", "0")
        os.environ.setdefault("SDL_MOUSE_TOUCH_EVENTS", "0")
        # Without this, Windows stretches a blurred picture on a scaled display.
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        pygame.display.init()
        folder = folder or user_data_path("tumblewell", appauthor=False)
        self.store: Store = FileStore(folder)
        self.archive: Archive = FileArchive(folder)
        self.address = self.site = ""
        height = max(568, min(844, pygame.display.get_desktop_sizes()[0][1] - 120))
        self._window = pygame.Window(
            "Tumblewell", (height * 5 // 9, height), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = (320, 320)
        self.display = Display(*self._window.size, touch=False)
        self._devices = Devices()
        self._gamepads = DesktopGamepads()
        self._speaker = Speaker()
        self._typing = Typing()
        self._packs = DesktopPacks(build_pack)
        self._replies: list[HostEvent] = []

    def run(self, app: Client) -> None:
        pacer = pygame.time.Clock()
        busy = True
        self._replies.append(self._measure())
        while True:
            waited = [] if busy or self._replies else [pygame.event.wait(IDLE_WAIT_MS)]
            for event in waited + pygame.event.get():
                if event.type == pygame.QUIT:
                    app.handle(Signal("hidden"))
                    return
                self._replies += self._translate(event)
            while self._replies:
                app.handle(self._replies.pop(0))
            busy = app.frame(self.clock()) or app.thinks
            deadline = self.stopwatch() + WAITING_BUDGET_MS - SLICE_MS
            while app.think() and self.stopwatch() < deadline:
                pass
            pacer.tick(MOST_FRAMES_A_SECOND)

    def _translate(self, event: pygame.Event) -> list[HostEvent]:
        if (typed := self._typing.translate(event)) is not None:
            return typed
        match event.type:
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWEXPOSED:
                return [self._measure()]
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                return [Signal("hidden")]
            case pygame.WINDOWFOCUSLOST:
                return [Signal("blur")]
            case pygame.WINDOWFOCUSGAINED:
                # Another window may have used the same files.
                return [Signal("focus"), Signal("shown")]
            case pygame.RENDER_DEVICE_RESET:
                return [Signal("graphics-restored")]
            case pygame.DROPFILE:
                return [read_dropped_file(event.file)]
            case pygame.DROPTEXT:
                return [FileOpened(event.text)]
            case pygame.KEYDOWN if event.key == pygame.K_v and event.mod & (
                pygame.KMOD_CTRL | pygame.KMOD_GUI
            ):
                return [FileOpened(pygame.scrap.get_text())]
        now = self.clock()
        return self._devices.translate(event, self._window.size, now) or self._gamepads.translate(event, now)

    def _measure(self) -> Display:
        width, height = self._window.size
        self._renderer.set_viewport(None)
        self.display = Display(width, height, self._renderer.get_viewport().width / width, touch=False)
        return self.display

    def new_renderer(self) -> Renderer:
        # SDL allows one renderer to a window, and it outlives a device reset: only textures are lost.
        if not hasattr(self, "_renderer"):
            self._renderer: Renderer = Renderer(self._window, vsync=True)
        return self._renderer

    def font_path(self, face: str) -> str:
        return font_path(face)

    def system_font(self, pixels: int) -> pygame.Font:
        return system_font(pixels)

    def qr_code(self, text: str) -> Sequence[str] | None:
        return qr_code(text)

    def languages(self) -> Sequence[str]:
        return system_languages()

    def language_pack(self, code: str) -> Pack | None:
        return self._packs.get(code)

    def fetch_language(self, code: str) -> None:
        self._packs.fetch(code, self._replies.append)

    def downloaded(self) -> float:
        return 1

    def clock(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def unix_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def utc_offset_ms(self, unix_ms: int) -> int:
        try:
            return time.localtime(unix_ms // 1000).tm_gmtoff * 1000
        except (OverflowError, OSError):
            # A date from a file can lie beyond what the system can convert.
            return 0

    def stopwatch(self) -> float:
        return time.perf_counter() * 1000

    def random_number(self) -> int:
        return secrets.randbits(32)

    def present(self, screen_info: ScreenInfo) -> None:
        self._window.title = screen_info.title
        self._typing.follow(screen_info.controls)
        pygame.display.set_allow_screensaver(not screen_info.awake)

    def announce(self, text: str) -> None:
        """SDL has no way to reach a screen reader."""

    def play_sound(self, name: str, tones: Sequence[Tone], semitones: int, volume: float) -> None:
        self._speaker.play(name, tones, semitones, volume)

    def play_music(
        self, name: str, compose: Callable[[int], Sequence[Tone]], seconds: float, volume: float, layers: int
    ) -> None:
        self._speaker.loop(name, compose, seconds, volume, layers)

    def vibrate(self, ms: int) -> None:
        self._gamepads.rumble(ms)

    def forget_address(self) -> None:
        self.address = ""

    def forget_language(self) -> None:
        """A desktop has no reload."""

    def change_address(self, query: str) -> None:
        """A window is never reloaded."""

    def shares_pictures(self) -> bool:
        return False

    def share_picture(self, box: Sequence[int]) -> None:
        """Never offered on the desktop."""

    def share_text(self, text: str) -> None:
        self.copy(text, tr("Copied. Paste it to a friend."))

    def share_link(self, link: str, text: str) -> None:
        self.copy(link, tr("Copied. Paste it into Tumblewell, or after its web address."))

    def copy(self, text: str, done: str) -> None:
        pygame.scrap.put_text(text)
        self._replies.append(Notice(done))

    def paste(self) -> None:
        self._replies.append(FileOpened(pygame.scrap.get_text()))

    def save_file(self, name: str, text: str) -> None:
        self._replies.append(write_download(name, text))

    def pick_file(self) -> None:
        self._replies.append(Notice(tr("Drop the file onto this window.")))

    def live(self, *request: object) -> bool:
        return False

    def install(self) -> None:
        """Never offered on the desktop."""

    def apply_update(self) -> None:
        """Never offered on the desktop."""
