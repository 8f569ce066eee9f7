"""The two ways to meet, the player's name and servers, and the record against each friend."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.geometry import Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.language import clauses, phrase, tr
from game.live.messages import LONGEST_NAME, face_of
from game.live.servers import LONGEST_ADDRESS, MOST_RELAYS
from game.screens.live.base import LivePage, Setting
from game.screens.live.wording import friend_in, name_of, shortened
from game.text import words
from game.ui.page import Column, empty_state
from game.ui.widgets import Button, Picture
from game.versus.faces import paint_face

MOST_FRIENDS = 50


def _draw_friend(face: int, name: str, record: str, canvas: Canvas, box: Box) -> None:
    canvas.card(box, canvas.theme.panel)
    picture, rest = box.inset(10, 0).cut_left(40, 10)
    canvas.stamp(canvas.sprite(paint_face, face, 40), picture.centred(40, 40))
    left, right = rest.columns(2, 6)
    canvas.text(shortened(canvas, name, left.w), left, 18, canvas.theme.text, LEFT, "display")
    canvas.text(record, right, 13, canvas.theme.muted, RIGHT)


class Lobby(LivePage):
    name = "live"
    title = phrase("Play a friend")
    backs = 1
    watched = False
    shows_stored_data = True

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._take_answers: Callable[..., None] | None = None

    def fill(self, column: Column) -> None:
        visit, profile = self.visit, self.visit.profile
        if self.setting.host.live("servers") is False:
            empty_state(column, "globe", tr("Live play needs the game in a browser."))
        else:
            for meeting in sorted(visit.open_meetings, key=lambda each: not each.series.friend)[:1]:
                rejoin = partial(visit.rejoin, meeting)
                whom = friend_in(meeting.series) if meeting.series.friend else tr("For a friend far away")
                column.add(64, Button("resume", tr("Resume"), rejoin, "play", "primary", whom))
            for name, label, action, icon, caption in (
                ("nearby", tr("In one room"), visit.meet_nearby, "brackets", tr("Scan each other's codes")),
                ("invite", tr("Send a link"), visit.invite, "share", tr("For a friend far away")),
            ):
                column.add(76, Button(name, label, action, icon, "row", caption))
            own_name = shortened(column.canvas, name_of(visit.player, profile.name), column.width / 2 - 20)
            column.add(
                56,
                Button("name", tr("Your name"), self._rename, caption=own_name),
                Button("servers", tr("Servers"), self._choose_servers),
            )
        for index, (player, friend) in enumerate(list(visit.friends.all().items())[:MOST_FRIENDS]):
            if not index:
                column.heading(tr("Friends"))
            name, record = name_of(player, friend.name), words.match_record(friend.won, friend.lost)
            column.add(
                56, Picture(clauses(name, record), partial(_draw_friend, face_of(player), name, record))
            )

    def _ask(self, title: str, fields: list[tuple[str, str, str, int]], take: Callable[..., None]) -> None:
        theme, self._take_answers = self.window.theme, take
        colours = {name: getattr(theme, name) for name in ("panel", "text", "muted", "button")}
        buttons = {"done": tr("Done"), "cancel": tr("Cancel")}
        self.setting.host.live("ask", {"title": title, "fields": fields, "colours": colours} | buttons)

    def _rename(self) -> None:
        profile = self.visit.profile
        field = tr("Your name"), profile.name, name_of(self.visit.player, ""), LONGEST_NAME
        self._ask(self.title, [field], profile.rename)

    def _choose_servers(self, *typed: str) -> None:
        profile = self.visit.profile
        relays, turn = typed or (" ".join(profile.relays), profile.turn)
        fields = [
            (tr("Relays"), relays, "wss://…  wss://…", MOST_RELAYS * LONGEST_ADDRESS),
            ("TURN", turn, "turn:user:password@host:3478", LONGEST_ADDRESS),
        ]
        self._ask(tr("That address is not valid.") if typed else tr("Servers"), fields, self._take_servers)

    def _take_servers(self, relays: str, turn: str) -> None:
        if not self.visit.profile.choose_servers(relays, turn):
            self._choose_servers(relays, turn)

    def update(self, now: int) -> bool:
        moves = super().update(now)
        if self._take_answers and (answers := self.visit.page.get("answers")):
            self._take_answers(*answers)
            self.refresh()
        # Only a form gives news without an event.
        self.animating = self.gliding or self._take_answers is not None
        return moves

    def back(self) -> None:
        self.setting.go("menu")
