"""Meetings as they are stored, so that a reload can rejoin one and none is lost unfinished."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadInput, UnknownRules
from game.library.library import Library
from game.live.round import Round
from game.live.series import PATIENCE_MS, Series
from game.live.servers import Invitation
from game.rules.fields import Fields
from game.saves.saves import LIVE

SCANNING_PATIENCE_MS = 60_000
"""In one room, rejoining means scanning again."""
INVITATION_MS = 3_600_000
"""How long one that nobody has answered outlasts its page."""
PATIENCE = {"invite": PATIENCE_MS, "join": PATIENCE_MS, "nearby": SCANNING_PATIENCE_MS}
"""By the way of meeting."""


class Meeting(NamedTuple):
    way: str
    invitation: Invitation | None
    series: Series

    @property
    def name(self) -> str:
        return f"{self.series.own.token:x}"


class Meetings:
    """Each has its own item, since two tabs may be the two players."""

    def __init__(self, library: Library) -> None:
        self._shelf, self._filing = library.saves.shelf, library.filing
        self.has_filed = False
        self._written: dict[str, str | None] = {}

    def is_taken_over(self, meeting: Meeting) -> bool:
        """Whether another tab has rejoined it since this one saved it."""
        ours, stored = self._written.get(meeting.name), self._shelf.get(LIVE + meeting.name)
        return bool(ours and stored) and ours != stored

    def save(self, meeting: Meeting, unix_ms: int) -> None:
        way, invitation, series = meeting
        about = {"way": way, "invitation": invitation.fragment() if invitation else "", "saved_at": unix_ms}
        self._shelf.write(LIVE + meeting.name, about | series.fields())
        self._written[meeting.name] = self._shelf.get(LIVE + meeting.name)

    def close(self, meeting: Meeting) -> None:
        self.file(meeting.series.round)
        self._shelf.remove(LIVE + meeting.name)

    def file(self, round: Round | None) -> None:
        if round and not round.run.filed:
            self._filing.finish(round.run)
            self.has_filed = True

    def open_ones(self, now: int, unix_ms: int) -> list[Meeting]:
        """Those that nobody can be waiting for any more go into the history."""
        found = []
        for key in self._shelf.starting(LIVE):
            meeting, round = self._shelf.read(key, lambda item: _read(item, now, unix_ms)) or (None, None)
            if meeting:
                found.append(meeting)
            elif key not in self._shelf.unreadable:
                self.file(round)
                self._shelf.remove(key)
        return found


def _read(item: Fields, now: int, unix_ms: int) -> tuple[Meeting | None, Round | None]:
    way, invitation = item.choice("way", PATIENCE), Invitation.read(item.text("invitation", 4000))
    if (invitation is None) != (way == "nearby"):
        raise BadInput("the invitation is damaged")
    try:
        series = Series.read(item, now, PATIENCE[way])
    except UnknownRules:
        # The game was updated in mid-match.
        return None, Round.read(item.child("round"), now) if item.data.get("round") else None
    if series.round:
        series.round.run.filed = not series.playing
    left_ms = series.patience_left(now) if series.friend else INVITATION_MS * (way != "nearby")
    is_open = abs(unix_ms - item.number("saved_at")) < left_ms
    return Meeting(way, invitation, series) if is_open else None, series.round
