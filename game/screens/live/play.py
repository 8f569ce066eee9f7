"""A live round on the screen: its count, the attacks on their way, and the card that says why it waits."""

from __future__ import annotations

from game.audio.cue import Cue
from game.board.hud import Hud
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import ease_out
from game.graphics.theme import ALARM, GOLD, INK, MIST
from game.language import labelled, tr
from game.live.round import Round
from game.live.series import Series
from game.modes import title_of
from game.rules.live import FLIGHT_MS
from game.screens.live.base import Setting
from game.screens.live.wording import friend_in, shortened, standing, time_left, why_it_waits
from game.screens.parts.game_screen import GameScreen, game_details
from game.ui.dialog import Dialog
from game.ui.widgets import Button, Widget

NAME_WIDTH = 54
VERDICT_MS = 1800
"""For which the boards stay once a round is decided."""


class LivePlay(GameScreen):
    name = "playing"
    backs = 2

    def __init__(self, setting: Setting, series: Series, round: Round) -> None:
        self._setting, self._series, self.round = setting, series, round
        # A round outlasts its screen when the codes have to be scanned again.
        round.loop.listeners.clear()
        super().__init__(setting.window, setting.library.settings, setting.feedback, round.loop)
        self.decided_at: int | None = None
        self._count = self._coming = 0

    def tools(self) -> list[Button]:
        return [Button("leave", tr("Leave"), self.back, "close", "icon")]

    def build(self) -> list[Widget]:
        self.title = title_of(self.run.setup)
        self.round.ahead.rival_name = shortened(self.window.canvas, friend_in(self._series), NAME_WIDTH)
        widgets = super().build()
        self._hud = Hud(self.layout.stats, len(self.view.stats()))
        return widgets

    def details(self) -> dict[str, object]:
        on_its_way = {"on_its_way": self.round.ahead.coming}
        return game_details(self.run, self.view, None) | on_its_way | self._setting.details()

    def update(self, now: int) -> bool:
        super().update(now)
        self._setting.follow()
        self._follow_count(now)
        coming, before = self.round.ahead.coming, self._coming
        self._coming = coming
        if coming > before:
            self.feedback.give(Cue("refuse", 0, labelled(friend_in(self._series), f"+{coming}")))
        return True

    def announce_verdict(self) -> None:
        won, self.decided_at = self.round.agreed.cause == "won", self.window.now
        words = standing(self._series)
        self.view.effects.banner(words, self.view.shape.rows * 0.5, GOLD if won else MIST, VERDICT_MS, 1.4)
        self.feedback.give(Cue("best" if won else "over", 0, words))

    def _follow_count(self, now: int) -> None:
        pace = self._series.pace
        began, ends = pace.count if pace and pace.count and self._series.playing else (0, 0)
        thirds = 3 * (now - began) / max(1, ends - began)
        count, self._count_age = max(1, 3 - int(thirds)) * bool(ends), thirds % 1
        self.name = "countdown" if count else "playing"
        if count and count != self._count:
            self.feedback.give(Cue("count", 7 * (count == 1), str(count)))
        self._count = count

    def enter(self) -> None:
        self.loop.sync(self.window.now)
        super().enter()
        self._follow_count(self.window.now)

    def prepare(self) -> bool:
        """Nobody can pause a live match."""
        return self.update(self.window.now)

    def suspend(self) -> None:
        self.interrupt()
        self._setting.follow()

    def back(self) -> None:
        self._setting.leave()

    def figures_room(self) -> Box:
        return self.layout.stats

    def draw(self, canvas: Canvas) -> None:
        canvas.cached(self._draw_figures, (self.view.figures(), self._hud, self._series.score))
        super().draw(canvas)
        board = self.view.shape.visible_well(self.layout.board)
        if self._coming and self.decided_at is None:
            self._draw_coming(canvas, board)
        if self._count:
            age = 1 if self.window.reduced_motion else self._count_age
            box = Box.around(board.cx, board.y + board.h * 0.24, board.w, 80)
            canvas.text(str(self._count), box, 72, GOLD, face="outlined", zoom=0.7 + 0.3 * ease_out(age))

    def _draw_figures(self, canvas: Canvas, _: object) -> None:
        won, lost = self._series.score
        self._hud.draw(canvas, self.view.stats(), f"{won} – {lost} · {self.round.ahead.rival_name}")

    def _draw_coming(self, canvas: Canvas, board: Box) -> None:
        """It sinks down the board's edge, to where the meter will take it over."""
        ahead = self.round.ahead
        left = (ahead.flying[0][0] - ahead.time) / FLIGHT_MS if ahead.flying else 0
        height = 1 if self.window.reduced_motion else min(1, left)
        tag = Box.around(board.right, board.bottom - 12 - (board.h - 24) * height, 30, 22)
        tag = tag.kept_inside(self.window.area.inset(2))
        canvas.panel(tag, 11, ALARM)
        canvas.figure(str(self._coming), tag, 16, INK, face="display")


class Waiting(Dialog):
    """It hides the boards, so that a pause is no time to think."""

    name = "live-waiting"
    animating = watched = True
    scrim = 0.96
    backs = 0

    def __init__(self, setting: Setting, series: Series) -> None:
        super().__init__(setting.window)
        self._setting, self._series = setting, series

    def _words(self) -> tuple[str, str]:
        return time_left(self._series, self.window.now), why_it_waits(self._series)

    def build(self) -> list[Widget]:
        self.title, self.message = self._words()
        return super().build()

    def rows(self) -> list[list[Widget]]:
        return [[Button("leave", tr("Leave"), self.back)]]

    def enter(self) -> None:
        self.window.announce(self.message)

    def update(self, now: int) -> bool:
        if self.on_top and (self.title, self.message) != self._words():
            self.refresh()
        return False

    def suspend(self) -> None:
        self.interrupt()
        self._setting.follow()

    def back(self) -> None:
        self._setting.leave()
