"""The page as a host. A message is a JSON array that starts with its name; a bare time asks for a frame."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable, Sequence
from itertools import count
from time import perf_counter
from typing import Any, cast

import _page
import pygame
from pygame._sdl2.video import Renderer

from game.host.events import (
    Control,
    Display,
    FileOpened,
    Gamepad,
    HostEvent,
    Installable,
    Key,
    KeyLabels,
    LanguageFetched,
    LinkOpened,
    NotCopied,
    Notice,
    Pointer,
    Signal,
    Typed,
    Wheel,
)
from game.host.page_font import PageFont
from game.host.protocol import Client, Pack, ScreenInfo, Tone
from game.host.store import Archive, Store, StoreBlocked, StoreFull, Trouble

_EVENTS: dict[str, Callable[..., HostEvent]] = {
    "pointer": Pointer,
    "key": Key,
    "labels": KeyLabels,
    "gamepad": Gamepad,
    "not-copied": NotCopied,
    "signal": Signal,
    "control": Control,
    "typed": Typed,
    "wheel": Wheel,
    "notice": Notice,
    "link": LinkOpened,
    "language": LanguageFetched,
    "file": FileOpened,
    "installable": Installable,
}


def _ask(*message: object) -> Any:
    return json.loads(_page.call(json.dumps(message)))


class LocalStorage:
    def _use(self, *request: str) -> Any:
        outcome, value = _ask("store", *request)
        if outcome == "full":
            raise StoreFull
        if outcome == "blocked":
            raise StoreBlocked
        return value

    def get(self, key: str) -> str | None:
        value: str | None = self._use("get", key)
        return value

    def set(self, key: str, value: str) -> None:
        self._use("set", key, value)

    def remove(self, key: str) -> None:
        self._use("remove", key)

    def keys(self) -> list[str]:
        return list(self._use("keys"))


class IndexedDb:
    """Each request has a ticket, which its answer names."""

    def __init__(self) -> None:
        self.asked: dict[int, Callable[[Any], None]] = {}
        self._tickets = count()

    def _use(self, done: Callable[[Any], None], *request: object) -> None:
        self.asked[ticket := next(self._tickets)] = done
        _ask("archive", ticket, *request)

    def keys(self, done: Callable[[list[str] | None], None]) -> None:
        self._use(done, "keys")

    def read(self, first: str, last: str, done: Callable[[dict[str, str] | None], None]) -> None:
        self._use(done, "read", first, last)

    def write(self, items: dict[str, str | None], done: Callable[[Trouble], None]) -> None:
        self._use(done, "write", items)


def run_when_asked(make_app: Callable[[BrowserHost], Client]) -> None:
    """Until the page's first message, nothing is asked of the page, so memory is the same on every visit."""

    def start(_: str) -> str:
        host = BrowserHost()
        host.run(make_app(host))
        return ""

    _page.listen(start)
    # The modules are there to stay, and walking through them would stall an early frame.
    gc.freeze()


class BrowserHost:
    def __init__(self) -> None:
        self.store: Store = LocalStorage()
        self._database = IndexedDb()
        self.archive: Archive = self._database
        self.address, self.site = _ask("address")
        self.display = Display(*_ask("display"))
        self._sent_sounds: set[str] = set()
        pygame.display.init()
        self._window = pygame.Window("Tumblewell", self._pixels())

    def _pixels(self) -> tuple[int, int]:
        width, height, ratio = self.display[:3]
        return max(1, int(width * ratio + 0.5)), max(1, int(height * ratio + 0.5))

    def run(self, app: Client) -> None:
        def answer(is_yes: bool) -> str:
            return "yes" * is_yes + "think" * app.thinks

        def receive(message: str) -> str:
            if message.isdigit():
                return answer(app.frame(int(message)))
            name, *values = json.loads(message)
            if name == "think":
                return "yes" if app.think() else ""
            if name == "state":
                return json.dumps(app.state())
            if name == "archive":
                self._database.asked.pop(values[0])(values[1])
                return ""
            event = self._resize(Display(*values)) if name == "display" else _EVENTS[name](*values)
            return answer(app.handle(event))

        _page.listen(receive)

    def _resize(self, display: Display) -> Display:
        self.display = display
        self._window.size = self._pixels()
        return display

    def new_renderer(self) -> Renderer:
        return Renderer(self._window, accelerated=int(_ask("hasWebGL")))

    def font_path(self, face: str) -> str:
        return f"fonts/{face}.ttf"

    def system_font(self, pixels: int) -> pygame.Font:
        return cast(pygame.Font, PageFont(pixels, _ask))

    def qr_code(self, text: str) -> Sequence[str] | None:
        rows: list[str] | None = _ask("live", "qrCode", text)
        return rows

    def languages(self) -> Sequence[str]:
        return list(_ask("languages"))

    def language_pack(self, code: str) -> Pack | None:
        data = _page.files.get(f"languages/{code}/pack.json")
        return Pack(data.decode(), f"languages/{code}") if data else None

    def fetch_language(self, code: str) -> None:
        _ask("fetchLanguage", code)

    def downloaded(self) -> float:
        return float(_ask("downloaded"))

    def clock(self) -> int:
        return int(_ask("clock"))

    def unix_ms(self) -> int:
        return int(_ask("date"))

    def utc_offset_ms(self, unix_ms: int) -> int:
        return int(_ask("utcOffset", unix_ms))

    def stopwatch(self) -> float:
        return perf_counter() * 1000

    def random_number(self) -> int:
        return int(_ask("random"))

    def present(self, screen_info: ScreenInfo) -> None:
        _ask("present", screen_info._asdict())

    def announce(self, text: str) -> None:
        _ask("announce", text)

    def _send_sound(self, name: str, tones: Sequence[Tone]) -> None:
        if name not in self._sent_sounds:
            self._sent_sounds.add(name)
            _ask("defineSound", name, tones)

    def play_sound(self, name: str, tones: Sequence[Tone], semitones: int, volume: float) -> None:
        self._send_sound(name, tones)
        _ask("playSound", name, semitones, volume)

    def play_music(
        self, name: str, compose: Callable[[int], Sequence[Tone]], seconds: float, volume: float, layers: int
    ) -> None:
        for layer in range(layers):
            if f"{name}-{layer}" not in self._sent_sounds:
                self._send_sound(f"{name}-{layer}", compose(layer))
        _ask("playMusic", name, seconds, volume, layers)

    def vibrate(self, ms: int) -> None:
        _ask("vibrate", ms)

    def forget_address(self) -> None:
        _ask("forgetAddress")

    def forget_language(self) -> None:
        _ask("forgetLanguage")

    def change_address(self, query: str) -> None:
        _ask("forgetAddress", query)

    def shares_pictures(self) -> bool:
        return bool(_ask("sharesPictures"))

    def share_picture(self, box: Sequence[int]) -> None:
        _ask("sharePicture", box)

    def share_link(self, link: str, text: str) -> None:
        _ask("shareLink", link, text)

    def share_text(self, text: str) -> None:
        _ask("shareText", text)

    def copy(self, text: str, done: str) -> None:
        _ask("copy", text, done)

    def paste(self) -> None:
        _ask("paste")

    def save_file(self, name: str, text: str) -> None:
        _ask("saveFile", name, text)

    def pick_file(self) -> None:
        _ask("pickFile")

    def live(self, *request: object) -> Any:
        return _ask("live", *request)

    def install(self) -> None:
        _ask("install")

    def apply_update(self) -> None:
        _ask("applyUpdate")
