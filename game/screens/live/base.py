"""What the pages of live play share: the visit goes on behind them, and they follow it."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.audio.feedback import Feedback
from game.host.protocol import Host
from game.language import tr
from game.library.library import Library
from game.live.series import Series
from game.live.visit import Visit
from game.screens.destinations import Ask, Go
from game.ui.dialog import Answer, Query
from game.ui.page import Page
from game.ui.stale_presses import Reach
from game.ui.window import Window


class Setting(NamedTuple):
    window: Window
    host: Host
    library: Library
    feedback: Feedback
    go: Go
    visit: Visit
    follow: Callable[[], None]
    """Brings the visit up to date, and changes the screen if need be."""

    def details(self) -> dict[str, object]:
        """The page's `state().live`."""
        visit = self.visit
        live: dict[str, object] = {"status": visit.status, "link": visit.link}
        if visit.meeting:
            series, friend = visit.meeting.series, visit.meeting.series.friend
            live |= {"friend": friend and friend.name, "game": series.game, "round": series.own.round}
            live |= {"score": list(series.score), "reason": series.own.ending or visit.trouble}
        return {"live": live}

    def leave(self) -> None:
        """Only a match that is under way is worth a question."""
        meeting = self.visit.meeting
        if meeting and meeting.series.under_way and not meeting.series.own.ending:
            answers = Answer("keep", tr("Keep playing")), Answer("discard", tr("Leave"), self.visit.leave)
            self.go(
                Ask(lambda: Query(tr("Leave the match?"), tr("The match is kept as unfinished."), answers))
            )
        else:
            self.visit.leave()
            self.follow()


class LivePage(Page):
    animating = watched = True
    backs = 2

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting.window)
        self.setting, self.visit, self.meeting = setting, setting.visit, setting.visit.meeting
        self._shown = self.showing()

    @property
    def series(self) -> Series:
        assert self.meeting
        return self.meeting.series

    def showing(self) -> object:
        """The page is built again when this changes."""
        return None

    def details(self) -> dict[str, object]:
        return self.setting.details()

    def update(self, now: int) -> bool:
        self.setting.follow()
        if self.on_top and self._shown != (showing := self.showing()):
            self._shown, before = showing, self.controls()
            self.refresh()
            moved = [box for name, box in before.items() if self.controls().get(name) != box]
            if moved:
                self.window.stale.screen_changed(Reach(moved), now)
        moves, self.animating = super().update(now), True
        return moves

    def prepare(self) -> bool:
        self.setting.follow()
        return True

    def suspend(self) -> None:
        super().suspend()
        self.setting.follow()

    def back(self) -> None:
        self.setting.leave()
