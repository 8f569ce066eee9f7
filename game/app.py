"""Puts the parts together, runs the frames, and takes a host's events to the current screen."""

from __future__ import annotations

from typing import assert_never

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.graphics.canvas import Canvas
from game.graphics.theme import THEMES
from game.host import events
from game.host.protocol import Host, ScreenInfo
from game.input.bindings import presses
from game.library.library import Library
from game.screens.arrivals import open_address, open_file
from game.screens.parts.offers import Offers
from game.screens.router import Router
from game.ui.screen import DIRECTIONS
from game.ui.window import Window

REPEAT_DELAY_MS = 400
REPEAT_MS = 70


class App:
    def __init__(self, host: Host) -> None:
        self.frames = 0
        self.library = Library(host)
        self.settings = self.library.settings
        self._host = host
        self._display = host.display
        self._repeat: events.Key | None = None
        self._feedback = Feedback(host, self.settings)
        self._offers = Offers(host)
        self.window = Window(
            self._new_canvas(), host.clock(), host.announce, lambda: self._feedback.give(Cue("press"))
        )
        self._router = Router(self.window, host, self.library, self._feedback, self._offers)
        self.stack = self._router.stack
        self.settings.listeners.append(self._restyle)
        self._fit(host.display)
        open_address(self.window, self._router, self.library, host.address)

    def handle(self, event: events.HostEvent) -> bool:
        window, screen = self.window, self.stack.top
        if isinstance(event, events.Pointer | events.Key):
            window.now = max(window.now, event.time)
            return self._key(event) if isinstance(event, events.Key) else self._pointer(event)
        window.now = max(window.now, self._host.clock())
        match event:
            case events.Display():
                screen.interrupt()
                self._fit(event)
            case events.Signal():
                self._signal(event)
            case events.Control():
                self._control(event)
            case events.Wheel(distance):
                screen.scroll_by(distance / window.zoom)
                window.needs_presenting = True
            case events.Notice(text):
                window.say(text)
            case events.LinkOpened(address):
                screen.suspend()
                open_address(window, self._router, self.library, address)
            case events.FileOpened(text):
                screen.suspend()
                open_file(window, self._router, self.library, text)
            case events.Installable(how):
                self._offers.installable = how
                self._catch_up()
            case _:
                assert_never(event)
        return True

    def frame(self, now: int) -> bool:
        window, stack = self.window, self.stack
        window.now = now = max(window.now, now)
        if self._repeat and stack.top.in_play:
            self._repeat = None
        elif self._repeat and now >= self._repeat.time:
            stack.top.key(self._repeat)
            self._repeat = self._repeat._replace(time=now + REPEAT_MS)
        moved = stack.top.update(now)
        for notice in self.library.take_notices():
            window.say(notice)
        if window.toasts.update(now) or moved or window.needs_drawing or stack.changing:
            stack.draw()
            self.frames += 1
        if window.needs_presenting:
            self._present()
        return stack.top.animating or stack.changing or bool(window.toasts.text or self._repeat)

    def state(self) -> dict[str, object]:
        top, state = self.stack.top, dict[str, object]()
        for screen in self.stack.screens:
            state |= screen.details()
        boxes = top.controls() | top.landmarks()
        return state | {
            "screen": top.name,
            "controls": {name: self.window.in_css_pixels(box) for name, box in boxes.items()},
            "message": self.window.toasts.text,
            "frames": self.frames,
            "downloaded": self._host.downloaded(),
        }

    def _pointer(self, event: events.Pointer) -> bool:
        window = self.window
        if window.shows_focus:
            window.shows_focus = False
            window.redraw()
        return self.stack.top.pointer(event._replace(x=event.x / window.zoom, y=event.y / window.zoom))

    def _key(self, event: events.Key) -> bool:
        screen, settings = self.stack.top, self.settings
        if event.code in DIRECTIONS and not screen.in_play:
            # Gamepads do not repeat by themselves, so all directions repeat from here.
            if event.repeat:
                return True
            self._repeat = (
                event._replace(time=event.time + REPEAT_DELAY_MS, repeat=True) if event.down else None
            )
        if screen.key(event):
            return True
        if presses(settings.bindings, event, "mute"):
            settings.change("muted", not settings.muted)
            self.window.say("Sound off" if settings.muted else "Sound on")
            return True
        return False

    def _control(self, event: events.Control) -> None:
        screen = self.stack.top
        match event.action:
            case "activate":
                screen.focus = event.name if screen.find(event.name) else screen.focus
                screen.activate(event.name)
            case "focus":
                screen.set_focus(event.name)
            case "set":
                screen.set_value(event.name, event.value)

    def _signal(self, signal: events.Signal) -> None:
        match signal.name:
            case "hidden" | "blur":
                self._repeat = None
                self.stack.top.suspend()
                # A hidden page gets no more frames, so the music and the wake lock end here.
                self._present()
            case "back":
                self.stack.top.back()
            case "graphics-restored":
                self.window.canvas.release()
                self.window.canvas = self._new_canvas()
                self._fit(self._display)
            case "offline-ready" | "update-ready" | "store-changed" | "shown":
                self._offers.offline_ready |= signal.name == "offline-ready"
                self._offers.update_ready |= signal.name == "update-ready"
                self._catch_up()

    def _catch_up(self) -> None:
        """Follow what changed outside this tab. Settings reach every screen."""
        self.library.reload_settings()
        if self.stack.top.shows_stored_data:
            self.stack.rebuild()

    def _new_canvas(self) -> Canvas:
        return Canvas(self._host.new_renderer(), self._host.font_path)

    def _fit(self, display: events.Display) -> None:
        self._display = display
        self.window.fit(display)
        self._restyle()

    def _restyle(self) -> None:
        theme, motion, system = self.settings.theme, self.settings.motion, self._display
        self.window.theme = THEMES[system.theme if theme == "system" else theme]
        self.window.reduced_motion = system.reduced_motion if motion == "system" else motion == "reduced"
        self.stack.rebuild()

    def _present(self) -> None:
        screen = self.stack.top
        at_home = screen.name == "menu"
        title = "Tumblewell" if at_home else f"{screen.title} · Tumblewell"
        background = "#" + bytes(self.stack.theme().background).hex()
        self._host.present(
            ScreenInfo(title, screen.describe(), screen.focus, not at_home, screen.in_play, background)
        )
        self._feedback.music(screen.music, screen.level)
        self.window.needs_presenting = False
