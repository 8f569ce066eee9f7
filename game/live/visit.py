"""Live play from the lobby on: finds the friend, carries the series' messages, and keeps what comes of it."""

from __future__ import annotations

from typing import Any, Literal, Protocol

from game.library.library import Library
from game.live.friends import Friends
from game.live.meetings import PATIENCE, Meeting, Meetings
from game.live.messages import Message
from game.live.profile import Profile
from game.live.series import Series
from game.live.servers import LOBBY, ROOM_DIGITS, Invitation, Servers, ice_server

CONNECTING_MS = 12_000
RESCAN_MS = 3000
"""After so long a silence on a broken connection, the codes are shown again."""
FAREWELL_MS = 1000
"""For which an ending is still told."""

Status = Literal[
    "lobby", "consent", "inviting", "connecting", "scanning", "failed",
    "table", "countdown", "playing", "waiting", "ended",
]  # fmt: skip


class Device(Protocol):
    site: str

    def live(self, *request: object) -> Any: ...

    def unix_ms(self) -> int: ...

    def random_number(self) -> int: ...

    def change_address(self, query: str) -> None: ...


class Visit:
    """`web/page/live/index.js` lists what it can ask of the page."""

    def __init__(self, device: Device, library: Library, address: str, now: int) -> None:
        self.profile, self.friends = Profile(library), Friends(library.saves.ledger)
        self.meeting: Meeting | None = None
        self.servers: Servers | None = None
        """Those that the meeting needs, once the page has named its own."""
        self.page: dict[str, Any] = {}
        """What the page last reported."""
        self.trouble = ""
        self.now = now
        self._device, self._library, self._meetings = device, library, Meetings(library)
        self._way_open = self._asks = False
        self._since = now
        self.open_meetings = self._meetings.open_ones(now, device.unix_ms())
        self.has_filed = self._meetings.has_filed
        query, _, fragment = address.partition("#")
        invitation = Invitation.read(fragment)
        self.has_bad_link = bool(fragment) and invitation is None
        named = [each for each in self.open_meetings if f"rejoin={each.name}" in query]
        # One's own link, while nobody has answered it, seats another tab as the friend.
        invited = [each for each in self.open_meetings if invitation and each.invitation == invitation]
        seats = [each for each in invited if each.way == "join"] + [e for e in invited if e.series.friend]
        if named or seats:
            self.rejoin((named or seats)[0])
        elif invitation:
            self._meet("join", invitation)
        else:
            device.change_address(LOBBY)

    def is_already_at(self, address: str) -> bool:
        """Whether it is the link of the meeting under way, whose own address then comes back."""
        meeting, invitation = self.meeting, Invitation.read(address.partition("#")[2])
        if not (meeting and invitation and meeting.invitation == invitation) or meeting.series.own.ending:
            return False
        self._device.change_address(f"{LOBBY}&rejoin={meeting.name}")
        return True

    @property
    def player(self) -> int:
        return self.profile.player(self._draw)

    @property
    def link(self) -> str | None:
        invitation = self.meeting and self.meeting.invitation
        return f"{self._device.site}{LOBBY}#{invitation.fragment()}" if invitation else None

    @property
    def status(self) -> Status:
        if self.meeting is None:
            return "lobby"
        way, _, series = self.meeting
        if series.own.ending:
            return "ended"
        if self._asks:
            return "consent"
        if self.trouble and (series.friend is None or way == "nearby"):
            return "failed"
        if way == "nearby" and self._way_open:
            return "scanning"
        if series.friend is None:
            return "inviting" if way == "invite" else "connecting"
        if series.round and series.pace and series.playing:
            if series.round.loop.clock_runs and (not series.round.ahead.over or series.together(self.now)):
                return "playing"
            return "countdown" if series.pace.count else "waiting"
        return "table" if series.together(self.now) else "waiting"

    # The player's choices

    def _draw(self) -> int:
        return 1 + (self._device.random_number() << 20 ^ self._device.random_number())

    def invite(self) -> None:
        room = "".join(f"{self._device.random_number():08x}" for _ in range(ROOM_DIGITS // 8))
        self._meet("invite", Invitation(room, self.profile.relays))

    def meet_nearby(self) -> None:
        self._meet("nearby", None)

    def _meet(self, way: str, invitation: Invitation | None) -> None:
        own = Message(self._draw(), self.player, self.profile.name)
        self.rejoin(Meeting(way, invitation, Series(own, self.now, PATIENCE[way])))

    def rejoin(self, meeting: Meeting) -> None:
        self.meeting, self.open_meetings, self.servers = meeting, [], None
        self._meetings.save(meeting, self._device.unix_ms())
        self._device.change_address(f"{LOBBY}&rejoin={meeting.name}")
        self.try_again()

    def agree(self) -> None:
        if self.servers:
            self.profile.agree_to(self.servers)
            self.try_again()

    def try_again(self) -> None:
        self._way_open, self._asks, self.trouble, self._since = False, False, "", self.now
        self.update(self.now)

    def leave(self, to_lobby: bool = True) -> None:
        if self.meeting:
            self.meeting.series.end("left")
            self._tell(self.meeting)
            self._device.change_address(LOBBY * to_lobby)
        self._device.live("close")
        self.meeting, self._asks = None, False

    # Each frame

    def update(self, now: int) -> None:
        if self.page.get("hidden"):
            self._since = now
        self.now, self.page = now, self._device.live("poll") or {}
        meeting = self.meeting
        if meeting is None:
            return
        series = meeting.series
        if series.own.ending:
            self._tell(meeting) if now - self._since < FAREWELL_MS else self._hang_up()
            return
        for time, text in self.page.get("messages", ()):
            series.receive(text, time)
            self._keep_result(series)
        series.update(now, self.page.get("hidden", False))
        self._keep_result(series)
        if series.own.ending:
            self._since, self._way_open = now, True
            self._device.live("stopScanning")
        elif meeting.invitation:
            self._follow_link(meeting, meeting.invitation)
        else:
            self._follow_codes(series)
        self._tell(meeting)

    def _hang_up(self) -> None:
        if self._way_open:
            self._way_open = False
            self._device.live("close")

    def _keep_result(self, series: Series) -> None:
        round = series.round
        if round and series.friend and round.agreed.over and not round.run.filed:
            self.friends.note(series.friend, series.match_id, series.results, self._device.unix_ms())
            self._meetings.file(round)
            self._library.saves.flush()

    def _tell(self, meeting: Meeting) -> None:
        if not (text := meeting.series.news(self.now)):
            return
        if self._meetings.is_taken_over(meeting):
            # Two tabs in one seat would contradict each other.
            self.meeting, self._asks = None, False
            self._device.live("close")
            self._device.change_address(LOBBY)
            return
        if meeting.series.own.ending:
            self._meetings.close(meeting)
        else:
            self._meetings.save(meeting, self._device.unix_ms())
        self._device.live("send", text)

    def _follow_link(self, meeting: Meeting, invitation: Invitation) -> None:
        page = self.page
        if page and not self._way_open and not self._asks:
            built, own_turn = self._device.live("servers"), ice_server(self.profile.turn)
            ice = built["ice"] + ([own_turn] if own_turn else [])
            self.servers = Servers(list(invitation.relays) or built["relays"], ice)
            self._asks = not self.profile.has_agreed_to(self.servers)
            if not self._asks:
                self._way_open = True
                self._device.live("meet", invitation.room, *self.servers)
            return
        # An invitation may wait as long as it likes, provided that a relay has it.
        if self._asks or (meeting.way == "invite" and page.get("relayed")):
            self._since = self.now
        is_late = self.now - self._since > CONNECTING_MS
        self.trouble = page.get("trouble") or ("unanswered" if page.get("relayed") else "relays") * is_late

    def _follow_codes(self, series: Series) -> None:
        page, is_heard = self.page, self.now - series.heard_at < RESCAN_MS
        if is_heard or page.get("linked"):
            if self._way_open:
                self._device.live("stopScanning")
            if is_heard:
                self._since = self.now
            self._way_open = False
            self.trouble = "blocked" * (series.friend is None and self.now - self._since > CONNECTING_MS)
        elif page and not self._way_open:
            self._way_open, self._since = True, self.now
            self._device.live("scan")
        elif not self.trouble:
            # Until both codes are read, it is the players who take their time.
            if page and page.get("scanned") != 2:
                self._since = self.now
            self.trouble = page.get("trouble") or "blocked" * (self.now - self._since > CONNECTING_MS)
            if self.trouble:
                self._device.live("stopScanning")
