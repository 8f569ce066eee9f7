"""Puts the parts together, runs the frames, and takes a host's events to the current screen."""

from __future__ import annotations

from game import language
from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.graphics.canvas import Canvas
from game.graphics.theme import THEMES, css, in_world
from game.host import events
from game.host.protocol import Host, ScreenInfo
from game.input.hands import Hands
from game.library.library import Library
from game.screens.arrivals import open_address, open_file
from game.screens.destinations import CopyByHand
from game.screens.inputs import Inputs
from game.screens.pages import Services
from game.screens.parts.languages import Languages
from game.screens.parts.offers import Offers
from game.screens.router import Router
from game.ui.stale_presses import Reach
from game.ui.window import Window

RESTING = ("menu", "paused", "today")
"""The screens that a new day may take the player away from."""


class App:
    def __init__(self, host: Host) -> None:
        self.frames = 0
        self._reloading = False
        self.library = Library(host)
        self.settings = self.library.settings
        self._host = host
        self._display = host.display
        self._feedback = Feedback(host, self.settings)
        self._offers = Offers(host)
        self.window = Window(
            self._new_canvas(),
            host.clock(),
            Hands(host.display.touch),
            host.announce,
            lambda: self._feedback.give(Cue("press")),
            host.stopwatch,
        )
        self._languages = Languages(host, self.settings, self.window)
        self._language = language.current()
        self._router = Router(
            Services(self.window, host, self.library, self._feedback, self._offers, self._languages)
        )
        self.stack = self._router.stack
        self._circumstances = self._look_around()
        self.settings.listeners.append(self._restyle)
        self._fit(host.display)
        open_address(self.window, self._router, self.library, host.address)
        self._inputs = Inputs(self.window, self.stack, self.settings)

    def handle(self, event: events.HostEvent) -> bool:
        window = self.window
        time = event.time if isinstance(event, events.TimedEvent) else self._host.clock()
        window.now = max(window.now, time)
        window.stale.cause = Reach()
        used = self._dispatch(event)
        window.stale.cause = None
        return used

    def _dispatch(self, event: events.HostEvent) -> bool:
        window, screen = self.window, self.stack.top
        match event:
            case events.Display():
                screen.drop_touches()
                self._fit(event)
            case events.Signal():
                self._signal(event)
            case events.Notice(text, name):
                window.say(language.tr(text, name=name) if name else language.tr(text))
            case events.LanguageFetched():
                self._languages.fetched(*event)
                self._restyle()
            case events.NotCopied(text):
                self._router.go(CopyByHand(text))
            case events.LinkOpened(address):
                screen.suspend()
                open_address(window, self._router, self.library, address)
                self._present()
            case events.FileOpened(text):
                screen.receives_text()
                open_file(window, self._router, self.library, text)
            case events.Installable(how):
                self._offers.installable = how
                self._catch_up()
                self._router.explain_installing()
            case _:
                return self._inputs.handle(event)
        return True

    def frame(self, now: int) -> bool:
        window, stack = self.window, self.stack
        window.now = now = max(window.now, now)
        self._inputs.update(now)
        prepares = stack.screens[0] is not stack.top and stack.screens[0].prepare()
        moved = stack.top.update(now) or prepares
        self._follow_saves()
        moved = window.backdrop.busy or moved
        if window.toasts.update(now) or moved or window.needs_drawing or stack.changing:
            stack.draw()
            self.frames += 1
        if window.needs_presenting:
            self._present()
        elif stack.top.music:
            self._play_music()
        return (
            prepares
            or stack.top.animating
            or stack.changing
            or window.backdrop.busy
            or bool(window.toasts.text)
            or self._inputs.repeating
        )

    @property
    def thinks(self) -> bool:
        top, lowest = self.stack.top, self.stack.screens[0]
        return top.thinks or lowest.thinks or self._router.thinks or bool(self.window.canvas.expected)

    def think(self) -> bool:
        top, lowest = self.stack.top, self.stack.screens[0]
        # What it ends with may open a screen.
        self.window.now = max(self.window.now, self._host.clock())
        if self.window.canvas.expected and not top.thinks:
            self.window.canvas.paint_ahead()
            return self.thinks
        return self.thinks and (top if top.thinks else lowest if lowest.thinks else self._router).think()

    def _follow_saves(self) -> None:
        saves = self.library.saves
        for notice in saves.shelf.notices.take():
            self.window.say(notice)
        has_news = self.library.stats.catch_up()
        if self.stack.top.shows_stored_data:
            before, self._circumstances = self._circumstances, self._look_around()
            if has_news or before != self._circumstances:
                self.stack.catch_up()

    def _look_around(self) -> object:
        """What can change a page with no event to say so."""
        return self.library.saves.is_full, self.library.calendar.today(), self._offers.fully_downloaded

    def state(self) -> dict[str, object]:
        top, state = self.stack.top, dict[str, object]()
        for screen in self.stack.screens:
            state |= screen.details()
        boxes = top.controls() | top.landmarks()
        stale, now = self.window.stale, max(self.window.now, self._host.clock())
        return state | {
            "screen": top.name,
            "controls": {name: self.window.in_css_pixels(box) for name, box in boxes.items()},
            "guarded": [name for name, box in boxes.items() if stale.is_stale((box.cx, box.cy), now)],
            "language": language.current().code,
            "device": self.window.hands.device,
            "message": self.window.toasts.text,
            "frames": self.frames,
            "downloaded": self._host.downloaded(),
        }

    def _signal(self, signal: events.Signal) -> None:
        if signal.name in ("blur", "focus"):
            self._inputs.focused = signal.name == "focus"
        if signal.name in ("shown", "focus"):
            self.window.stale.clear()
        if signal.name in ("shown", "archive-changed"):
            self.library.saves.history.look_in_archive()
        match signal.name:
            case "hidden" | "blur" | "unplugged":
                # The player did not ask for the pause, and their thumbs may not have stopped.
                self.window.stale.cause = None
                self._inputs.let_go()
                self.stack.top.suspend()
                self.library.saves.catch_up()
                # A hidden page gets no more frames, so the music and the wake lock end here.
                self._present()
            case "back":
                self._inputs.back()
                # The next Back can come before the next frame.
                self._present()
            case "paste-refused":
                self._router.go("paste")
            case "graphics-restored":
                self.window.canvas.release()
                self.window.canvas = self._new_canvas()
                self._fit(self._display)
            case "offline-ready" | "update-ready" | "store-changed" | "shown":
                self._offers.offline_ready |= signal.name == "offline-ready"
                self._offers.update_ready |= signal.name == "update-ready"
                self._catch_up()
        # A phone keeps the page for days, so coming back to it is a launch too.
        if signal.name == "shown" and self.stack.top.name in RESTING and self.library.visits.arrive():
            self._router.greet()

    def _catch_up(self) -> None:
        """Follow what changed outside this tab. Settings reach every screen."""
        self.window.stale.cause = None
        self.library.catch_up()
        if self.library.saves.shelf.outdated and not self._reloading:
            self._reloading = True
            self._host.apply_update()
        if self.stack.top.shows_stored_data:
            self.stack.catch_up()

    def _new_canvas(self) -> Canvas:
        return Canvas(self._host.new_renderer(), self._host.font_path, self._host.system_font)

    def _fit(self, display: events.Display) -> None:
        self._display = display
        self.window.fit(display)
        self._restyle()

    def _restyle(self) -> None:
        theme, motion, system = self.settings.theme, self.settings.motion, self._display
        self.window.theme = THEMES[system.theme if theme == "system" else theme]
        self.window.backdrop.kept = self.settings.world
        self.window.reduced_motion = system.reduced_motion if motion == "system" else motion == "reduced"
        self._languages.follow()
        if self._language is not language.current():
            self._language = language.current()
            # The same words may now be in another font.
            self.window.fit(self._display)
        self.stack.rebuild()

    def _present(self) -> None:
        screen = self.stack.top
        title = "Tumblewell" if screen.name == "menu" else f"{screen.title} · Tumblewell"
        # While the backdrop travels, the browser's bars take the colour that it will have.
        background = css(in_world(self.stack.theme(), self.window.backdrop.world).background)
        backs, awake = sum(each.backs for each in self.stack.screens), screen.in_play or screen.watched
        self._host.present(
            ScreenInfo(
                title,
                screen.describe(),
                screen.focus,
                backs,
                screen.in_play,
                awake,
                background,
                language.current().code,
            )
        )
        self._play_music()
        self.window.needs_presenting = False

    def _play_music(self) -> None:
        self._feedback.music(self.stack.top.music, self.window.backdrop.world, self.stack.top.heat)
