"""The frame loop, and the way from a host's events to the current screen."""

from __future__ import annotations

from game.host.events import Display, HostEvent, Key, Pointer, Signal
from game.host.protocol import Host
from game.input.bindings import actions_for
from game.screens import routes
from game.ui.screen import DIRECTIONS
from game.ui.shell import Shell

REPEAT_DELAY_MS = 400
REPEAT_MS = 70


class App:
    def __init__(self, host: Host) -> None:
        self.shell = Shell(host, routes.home)
        self.frames = 0
        self._repeat: Key | None = None
        routes.start(self.shell, host.address)

    def handle(self, event: HostEvent) -> bool:
        shell = self.shell
        if isinstance(event, Display):
            shell.screen.interrupt()
            shell.fit(event)
        elif isinstance(event, Signal):
            shell.now = max(shell.now, shell.host.clock())
            self._signal(event)
        else:
            shell.now = max(shell.now, event.time)
            return self._key(event) if isinstance(event, Key) else self._pointer(event)
        return True

    def _pointer(self, event: Pointer) -> bool:
        shell = self.shell
        if shell.shows_focus:
            shell.shows_focus = False
            shell.redraw()
        return shell.screen.pointer(event._replace(x=event.x / shell.zoom, y=event.y / shell.zoom))

    def _key(self, event: Key) -> bool:
        shell = self.shell
        if event.code in DIRECTIONS and not shell.screen.in_play:
            # Gamepads do not repeat by themselves, so all directions repeat from here.
            if event.repeat:
                return True
            self._repeat = (
                event._replace(time=event.time + REPEAT_DELAY_MS, repeat=True) if event.down else None
            )
        if shell.screen.key(event):
            return True
        if event.down and not event.repeat and "mute" in actions_for(shell.settings.bindings, event.code):
            shell.change("muted", not shell.settings.muted)
            shell.say("Sound off" if shell.settings.muted else "Sound on")
            return True
        return False

    def _signal(self, signal: Signal) -> None:
        shell, screen = self.shell, self.shell.screen
        match signal.name:
            case "hidden" | "blur":
                self._repeat = None
                screen.suspend()
                # A hidden page gets no more frames, so the music and the wake lock end here.
                shell.present(self._at_home())
            case "back":
                screen.back()
            case "activate":
                screen.focus = signal.text if screen.find(signal.text) else screen.focus
                screen.activate(signal.text)
            case "focus":
                screen.set_focus(signal.text)
            case "set":
                screen.set_value(signal.text, signal.value)
            case "wheel":
                screen.scroll_by(signal.value / shell.zoom)
                shell.needs_presenting = True
            case "notice":
                shell.say(signal.text)
            case "link":
                screen.suspend()
                routes.start(shell, signal.text)
            case "file":
                screen.suspend()
                routes.open_file(shell, signal.text)
            case "graphics-restored":
                shell.replace_renderer()
            case "installable" | "offline-ready" | "update-ready" | "store-changed" | "shown":
                shell.offers[signal.name] = signal.text
                if screen.shows_stored_data:
                    shell.reload_settings()

    def _at_home(self) -> bool:
        return self.shell.screen.name == "menu"

    def frame(self, now: int) -> bool:
        shell = self.shell
        shell.now = now = max(shell.now, now)
        if self._repeat and shell.screen.in_play:
            self._repeat = None
        elif self._repeat and now >= self._repeat.time:
            shell.screen.key(self._repeat)
            self._repeat = self._repeat._replace(time=now + REPEAT_MS)
        moved = shell.screen.update(now)
        for notice in shell.saves.take_notices():
            shell.say(notice)
        if shell.toasts.update(now) or moved or shell.needs_drawing or shell.changing:
            shell.draw()
            self.frames += 1
        if shell.needs_presenting:
            shell.present(self._at_home())
        return shell.screen.animating or shell.changing or bool(shell.toasts.text or self._repeat)

    def state(self) -> dict[str, object]:
        shell = self.shell
        state: dict[str, object] = {}
        for screen in shell.stack:
            state |= screen.details()
        boxes = shell.screen.controls() | shell.screen.landmarks()
        return state | {
            "screen": shell.screen.name,
            "controls": {name: shell.in_css_pixels(box) for name, box in boxes.items()},
            "message": shell.toasts.text,
            "frames": self.frames,
        }
