"""The first screen."""

from __future__ import annotations

from functools import partial

from game.address import GameRequest
from game.geometry import GAP, TARGET, Box, clamp
from game.graphics.canvas import CENTRE, LEFT, Canvas
from game.host.events import Key, Pointer
from game.modes import MAIN_MODES, MODES
from game.rules.setup import RULE_SETS, START_LEVELS, Setup
from game.screens import routes
from game.screens.parts.demo import Demo
from game.text import words
from game.ui.dialog import Dialog, Question
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Button, Picture, Slider, Text, Widget, backing, in_row

DEMO_PATIENCE_MS = 90_000
"""The demo rests after this long without input, to spare the battery."""
FEW_OPTIONS = 3


def paint_logo(canvas: Canvas, box: Box) -> None:
    size = int(min(box.h * 0.8, box.w / 6.1))
    first, second = (canvas.width(word, size, "display") + 1 for word in ("Tumble", "well"))
    left, right = Box.around(box.cx, box.cy, first + second, box.h).cut_left(first)
    canvas.text("Tumble", left, size, canvas.theme.text, LEFT, "display")
    canvas.text("well", right, size, canvas.theme.highlight, LEFT, "display")


class Menu(Screen):
    name = "menu"
    title = "Tumblewell"
    shows_stored_data = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._demo = Demo(shell.host.random_number(), shell.now)

    def build(self) -> list[Widget]:
        shell, area = self.shell, self.shell.area.inset(12, 10)
        self.animating, self._touched_at = not shell.reduced_motion, shell.now
        self._playing = {game.slot: game for game in shell.saves.in_progress()}
        if area.wide:
            area = area.centred(860, 460)
            self._stage, games = area.columns(2, 16)
            links, self._stage = self._stage.cut_bottom(56, GAP)
            games = games.centred(games.w, 330)
        else:
            area = area.centred(480, area.h)
            links, rest = area.cut_bottom(clamp(area.h / 12, 54, 62), 10)
            games, self._stage = rest.cut_bottom(clamp(area.h * 0.4, 272, 326), 4)
        head = self._stage.cut_top(min(self._stage.h, clamp(self._stage.h * 0.5, 140, 230)))[0]
        status, head = head.cut_top(TARGET)
        logo, tagline = head.centred(head.w, 90).moved(0, -12).cut_top(66)
        self._fade = Box(0, 0, shell.canvas.bounds.w, tagline.bottom + 60)
        widgets: list[Widget] = [
            Picture("Tumblewell", paint_logo).at(logo),
            Text("Two falling-block games for one thumb", 14, align=CENTRE).at(tagline),
        ]
        for mode, box in zip(MAIN_MODES, games.rows(len(MAIN_MODES), 10), strict=True):
            widgets += self._game_card(mode, box)
        return widgets + in_row(self._links(), links, gap=6) + self._status(status)

    def _standing(self, mode: str, option: int, fallback: str) -> str:
        setup, game = Setup(mode, 0, option), self._playing.get(mode)
        if game and game.setup.option == option:
            return "In progress"
        best = self.shell.saves.best(setup)
        return f"Best {words.result(setup, best)}" if best else fallback

    def _game_card(self, main: str, box: Box) -> list[Widget]:
        """The game's main mode on a large button, over its other modes and its option."""
        shell, family = self.shell, MODES[main].family
        others = [name for name, mode in MODES.items() if mode.family is family and name != main]
        rules, option = RULE_SETS[main], routes.preferred_option(shell, main)
        chips: list[Widget] = []
        for name in others:
            caption = self._standing(name, option, MODES[name].blurb)
            chips.append(
                Button(name, MODES[name].title, partial(self._play, GameRequest(name)), caption=caption)
            )
        if len(rules.options) <= FEW_OPTIONS:
            for each in rules.options:
                label, start = family.option_label(each), partial(self._play, GameRequest(main, None, each))
                chips.append(
                    Button(f"{main}-{each}", label, start, caption=self._standing(main, each, "No best yet"))
                )
        else:
            pick = partial(shell.open, LevelDialog(shell))
            chips.append(Button("level", f"Level {option}", pick, caption="to start at"))
        game = self._playing.get(main)
        caption = (
            f"Continue at {words.number(game.score)}"
            if game
            else self._standing(main, option, MODES[main].blurb)
        )
        top, bottom = box.inset(GAP).rows([1.2, 1], 6)
        start = partial(self._play, GameRequest(main))
        return [
            backing(20).at(box),
            Button(main, MODES[main].title, start, "play", "primary", caption).at(top),
            *in_row(chips, bottom, gap=6),
        ]

    def _play(self, request: GameRequest) -> None:
        shell = self.shell
        if request.option is not None:
            shell.change(RULE_SETS[request.mode].option_name, request.option)
        if (
            not MODES[request.mode].family.has_tutorial
            or shell.settings.tutorial_offered
            or request.mode in self._playing
        ):
            routes.play(shell, request)
            return

        def answer(learn: bool) -> None:
            shell.change("tutorial_offered", True)
            shell.close()
            routes.tutorial(shell) if learn else routes.play(shell, request)

        learn = Button("tutorial", "Show me how", lambda: answer(True), look="primary")
        skip = Button("skip", "Just play", lambda: answer(False))
        shell.open(
            Question(
                shell,
                f"New to {MODES[request.mode].title}?",
                "Learn by playing, in about a minute.",
                learn,
                skip,
            )
        )

    def _links(self) -> list[Widget]:
        links = (
            ("daily", "Daily", "daily", routes.daily),
            ("history", "Games", "clock", routes.history),
            ("statistics", "Stats", "statistics", routes.statistics),
            ("help", "Help", "help", routes.help_page),
            ("settings", "Settings", "settings", routes.settings),
        )
        return [
            Button(name, label, partial(route, self.shell), icon, "tile")
            for name, label, icon, route in links
        ]

    def _status(self, box: Box) -> list[Widget]:
        shell, widgets = self.shell, []
        offer, mark = box.cut_right(118)
        if "offline-ready" in shell.offers:
            widgets.append(Picture("Ready offline", _paint_offline_mark).at(mark))
        if "update-ready" in shell.offers:
            return [*widgets, Button("update", "Update", shell.host.apply_update, "install").at(offer)]
        if shell.offers.get("installable"):
            return [*widgets, Button("install", "Install", self._install, "install").at(offer)]
        return [*widgets]

    def _install(self) -> None:
        shell = self.shell
        if shell.offers["installable"] == "prompt":
            shell.host.install()
        else:
            hint = "In Safari, tap Share and then Add to Home Screen. It opens full screen and plays offline."
            shell.open(
                Question(shell, "Install", hint, Button("close", "Got it", shell.close, look="primary"))
            )

    def back(self) -> None:
        """There is nothing behind the menu; the browser's Back leaves the page."""

    def pointer(self, event: Pointer) -> bool:
        self._touched_at = event.time
        return super().pointer(event)

    def key(self, event: Key) -> bool:
        self._touched_at = event.time
        return super().key(event)

    def update(self, now: int) -> bool:
        self.animating = not self.shell.reduced_motion and now - self._touched_at < DEMO_PATIENCE_MS
        return self.animating and self._demo.update(now)

    def draw(self, canvas: Canvas) -> None:
        self._demo.draw(canvas, self._stage)
        fade, solid = self._fade.cut_bottom(70)
        canvas.fill(solid, canvas.theme.background, 0.92)
        canvas.icon("trail", fade, canvas.theme.background, 0.97, 32, 180)
        super().draw(canvas)


def _paint_offline_mark(canvas: Canvas, box: Box) -> None:
    tick, label = box.cut_left(20, 6)
    canvas.icon("disc", tick.centred(20, 20), canvas.theme.button)
    canvas.icon("check", tick.centred(13, 13), canvas.theme.highlight)
    canvas.text("Ready offline", label, 12, canvas.theme.muted, LEFT)


class LevelDialog(Dialog):
    name = "level"
    title = "Starting level"
    message = "Higher levels fall faster and score more. Each keeps its own best."

    def rows(self) -> list[list[Widget]]:
        shell, level = self.shell, self.shell.settings.level
        slider = Slider(
            "level", "Start at", START_LEVELS, level, f"Level {level}", partial(shell.change, "level")
        )
        return [[slider], [Button("close", "Done", shell.close, look="primary")]]
