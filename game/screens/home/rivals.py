"""The ladder of rivals, in either game. All are open, and the one above the highest beaten stands out."""

from __future__ import annotations

from functools import partial

from game.duel.ladder import duellist_of
from game.geometry import Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.kinds import RELAXED
from game.language import phrase, sentences, tr
from game.library.library import Library
from game.modes import MAIN_MODES, MATCH_MODES, MODES
from game.rules.match import RIVALS
from game.rules.setup import latest
from game.run import slot_of
from game.screens.destinations import Go
from game.text import words
from game.ui.page import Column, Page
from game.ui.widgets import Action, Button, Switch
from game.ui.window import Window
from game.versus.faces import paint_face
from game.versus.ladder import profile_of

RELAXED_DUEL = slot_of(RELAXED, "duel")


class _RivalButton(Button):
    def __init__(
        self, number: int, style: str, pace: str, standing: str, beaten: bool, is_next: bool, action: Action
    ) -> None:
        name = tr(profile_of(number).name)
        look, spoken = "primary" if is_next else "row", sentences(name, style, pace, standing)
        super().__init__(f"rival-{number}", name, action, look=look, caption=style, spoken=spoken)
        self._number, self._standing, self._beaten = number, standing, beaten
        self._pace = pace

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        picture, rest = face.inset(10, 0).cut_left(54, 10)
        canvas.panel(picture.centred(54, 54), 14, canvas.theme.well)
        canvas.stamp(canvas.sprite(paint_face, self._number, 44), picture.centred(44, 44))
        if self._beaten:
            canvas.icon(
                "star", Box.around(picture.right - 3, picture.cy - 22, 20, 20), canvas.theme.highlight
            )
        name, standing = rest.moved(0, -17).columns([1, 1.3], 4)
        canvas.text(self.text, name, 20, ink, LEFT, "display")
        canvas.text(self._standing, standing, 12, soft_ink, RIGHT)
        canvas.text(self.caption, rest.moved(0, 4), 13, soft_ink, LEFT)
        canvas.text(self._pace, rest.moved(0, 21), 11, soft_ink, LEFT)


def _likeliest_mode(library: Library) -> str:
    """That of a match which waits, or else of the latest."""
    games = (
        game.setup.mode for games in (library.stats.waiting(), library.stats.finished()) for game in games
    )
    return next((mode for mode in games if mode in MATCH_MODES), MATCH_MODES[0])


class Rivals(Page):
    name = "rivals"
    title = phrase("Versus")
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, library: Library, mode: str) -> None:
        super().__init__(window)
        self._go, self._library = go, library
        self._mode = mode or _likeliest_mode(library)
        self._relaxed = not library.filing.waiting_in("duel") and bool(
            library.filing.waiting_in(RELAXED_DUEL)
        )

    def _choose(self, mode: str, relaxed: bool) -> None:
        self._mode, self._relaxed = mode, relaxed
        self.refresh()

    def fill(self, column: Column) -> None:
        stats, mode, is_duel = self._library.stats, self._mode, self._mode == "duel"
        slot = RELAXED_DUEL if is_duel and self._relaxed else mode
        matches = {number: stats.matches(latest(mode, 0, number)) for number in RIVALS}
        waiting = next((run.setup.option for run in self._library.filing.waiting_in(slot)), None)
        highest_beaten = max((number for number, (won, _) in matches.items() if won), default=0)
        suggested = waiting or highest_beaten + 1
        tabs = [
            Button(name, MODES[game].title, partial(self._choose, name, self._relaxed), on=name == mode)
            for name, game in zip(MATCH_MODES, MAIN_MODES, strict=True)
        ]
        live, caption = partial(self._go, "live"), tr("Live, on two devices")
        column.add(60, Button("live", tr("Play a friend"), live, "versus", "row", caption))
        column.add(48, *tabs)
        column.text(MODES[mode].blurb)
        if is_duel:
            column.add(
                48, Switch("relaxed", tr("Relaxed: take turns"), self._relaxed, partial(self._choose, mode))
            )
        for number, (won, lost) in matches.items():
            standing = (
                tr("In progress") if number == waiting else words.match_record(won, lost) * bool(won + lost)
            )
            rival = duellist_of(number) if is_duel else profile_of(number)
            style, pace = (
                tr(rival.style),
                tr("Up to {pace} pieces a second", pace=words.pace(1, rival.piece_ms)),
            )
            play = partial(self._play, number, slot != mode)
            column.add(70, _RivalButton(number, style, pace, standing, won > 0, number == suggested, play))
        if not is_duel:
            column.add(
                56, Button("training", tr("Training room"), partial(self._go, "training"), "cup", "row")
            )
        self.focus = self.focus or f"rival-{suggested}"

    def enter(self) -> None:
        shows_focus = self.window.shows_focus
        self.set_focus(self.focus)
        self.window.shows_focus = shows_focus

    def _play(self, number: int, relaxed: bool) -> None:
        self._go((self._library.relaxed if relaxed else self._library.choose)(self._mode, number))
