"""From the lobby to the friend by way of a link, and what is said when that fails or is over."""

from __future__ import annotations

from functools import partial

from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.language import phrase, tr
from game.screens.live.base import LivePage
from game.screens.live.wording import TROUBLES, standing, why_it_ended
from game.ui.page import Column
from game.ui.widgets import Button, Picture, Text, Widget

PULSE_MS = 400


def _notice(column: Column, picture: Picture, words: str) -> None:
    column.add(88 if column.canvas.bounds.h > 420 else 32, picture)
    text = Text(words, 17, "text", CENTRE)
    column.add(text.height(column.canvas, column.width) + 14, text)


def _icon(name: str) -> Picture:
    return Picture(
        "", lambda canvas, box: canvas.icon(name, box.centred(*[min(56, box.h)] * 2), canvas.theme.highlight)
    )


class Consent(LivePage):
    name = "live-consent"
    title = phrase("Before you connect")

    def fill(self, column: Column) -> None:
        servers = self.visit.servers
        assert servers
        column.text(tr("These outside servers learn your internet address and when you play:"), "text", 16)
        column.text(", ".join(servers.hosts()), "highlight", 15)
        column.text(tr("Only your friend sees your name and moves. They learn your address too."), "text", 16)
        column.add(
            56,
            Button("cancel", tr("Not now"), self.back),
            Button("agree", tr("Agree"), self.visit.agree, look="primary"),
        )


class Inviting(LivePage):
    name = "live-link"
    title = phrase("Play a friend")

    def showing(self) -> object:
        return 0 if self.window.reduced_motion else self.window.now // PULSE_MS % 3

    def _draw_pulse(self, canvas: Canvas, box: Box) -> None:
        for index, dot in enumerate(box.centred(84, 20).columns(3, 12)):
            canvas.icon("disc", dot, canvas.theme.highlight, 1 if index == self._shown else 0.3)

    def fill(self, column: Column) -> None:
        host, link = self.setting.host, self.visit.link or ""
        is_guest = self.meeting and self.meeting.way != "invite"
        words = tr("Connecting…") if is_guest else tr("Send the link, then come back here and wait.")
        _notice(column, Picture("", self._draw_pulse), words)
        if not is_guest:
            share = partial(host.share_link, link, tr("Play Tumblewell with me:"))
            column.add(58, Button("share", tr("Share"), share, "share", "primary"))
            column.add(52, Button("copy", tr("Copy the link"), partial(host.copy, link, tr("Link copied"))))


class Failed(LivePage):
    name = "live-failed"
    title = phrase("No connection")

    def showing(self) -> object:
        return self.visit.trouble

    def fill(self, column: Column) -> None:
        _notice(column, _icon("warning"), tr(TROUBLES.get(self.visit.trouble, TROUBLES["blocked"])))
        column.add(56, Button("retry", tr("Try again"), self.visit.try_again, look="primary"))
        label, caption = tr("Race a ghost instead"), tr("Play a Sprint and share it")
        column.add(64, Button("ghost", label, self._race, "ghost-race", "row", caption))

    def _race(self) -> None:
        self.setting.go(self.setting.library.choose("sprint"))


class Over(LivePage):
    name = "live-ended"
    watched = False

    def build(self) -> list[Widget]:
        self.title = standing(self.series) if self.series.decided else tr("Play a friend")
        return super().build()

    def fill(self, column: Column) -> None:
        _notice(column, _icon("versus"), why_it_ended(self.series))
        column.add(56, Button("close", tr("Done"), self.back, look="primary"))

    def enter(self) -> None:
        self.window.announce(why_it_ended(self.series))
