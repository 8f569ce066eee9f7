"""Shows the screen that fits how far a visit has come."""

from __future__ import annotations

from game.audio.feedback import Feedback
from game.host.protocol import Host
from game.language import tr
from game.library.library import Library
from game.live.visit import Visit
from game.screens.destinations import Go
from game.screens.live.base import LivePage, Setting
from game.screens.live.lobby import Lobby
from game.screens.live.meeting import Consent, Failed, Inviting, Over
from game.screens.live.play import VERDICT_MS, LivePlay, Waiting
from game.screens.live.scanning import Scanning
from game.screens.live.table import Table
from game.ui.stack import ScreenStack
from game.ui.window import Window

PAGES: dict[str, type[LivePage]] = {
    "lobby": Lobby,
    "consent": Consent,
    "inviting": Inviting,
    "connecting": Inviting,
    "scanning": Scanning,
    "failed": Failed,
    "ended": Over,
    "table": Table,
    "waiting": Table,
}


class Guide:
    def __init__(
        self,
        window: Window,
        host: Host,
        library: Library,
        feedback: Feedback,
        go: Go,
        stack: ScreenStack,
        address: str,
    ) -> None:
        self._window, self._stack = window, stack
        self.visit = Visit(host, library, address, window.now)
        self._setting = Setting(window, host, library, feedback, go, self.visit, self.follow)
        self._shown: LivePage | LivePlay | None = None
        self._has_left = False
        if self.visit.has_filed:
            window.say(tr("The match is kept as unfinished."))
        if self.visit.has_bad_link:
            reason = tr("this link is cut off or was changed on the way")
            window.say(tr("That link does not work: {reason}.", reason=reason))
        self._show()

    def leave(self) -> None:
        self._has_left = True
        self.visit.leave(to_lobby=False)

    def follow(self) -> None:
        if not self._has_left:
            self.visit.update(self._window.now)
            self._show()

    def _show(self) -> None:
        stack, shown, status, meeting = self._stack, self._shown, self.visit.status, self.visit.meeting
        series = meeting.series if meeting else None
        if isinstance(shown, LivePlay) and shown.round.agreed.over and meeting:
            if shown.decided_at is None:
                shown.announce_verdict()
            if self._window.now - (shown.decided_at or 0) < VERDICT_MS and stack.top is shown:
                return
        if series and series.round and series.playing and status in ("countdown", "playing", "waiting"):
            if not (isinstance(shown, LivePlay) and shown.round is series.round):
                self._shown = LivePlay(self._setting, series, series.round)
                stack.show(self._shown)
            if status == "waiting" and stack.top is self._shown:
                stack.push(Waiting(self._setting, series))
            elif status != "waiting" and any(isinstance(each, Waiting) for each in stack.screens):
                stack.show(over=1)
        elif not (isinstance(shown, PAGES[status]) and shown.meeting is meeting):
            self._shown = PAGES[status](self._setting)
            stack.show(self._shown)
