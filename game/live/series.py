"""Two players from their first message to their last: the terms, the rounds, and who is first to three."""

from __future__ import annotations

from binascii import crc32

from game.errors import BadInput, UnknownRules
from game.live.messages import LONGEST_MESSAGE, Message, face_of
from game.live.pace import MOST_STOPPED_MS, Pace
from game.live.round import Round
from game.rules.fields import Fields, parse_json
from game.rules.setup import latest
from game.rules.twists import Twists

WINS = 3
PLAYING_BEAT_MS, RESTING_BEAT_MS, CALLING_BEAT_MS = 80, 300, 1000
"""Between messages. Those to a sleeping phone pile up, and must not look like a flood when it wakes."""
SILENT_MS = 1500
PATIENCE_MS = 35_000
"""Thirty seconds away, and five to connect again."""
IDLE_PATIENCE_MS = 300_000
"""While no match is under way."""
MESSAGE_MS, MOST_AT_ONCE = 10, 1000
"""More than a message every so many ms, but for a burst of so many, is a flood."""


class Series:
    def __init__(self, own: Message, now: int, patience_ms: int = PATIENCE_MS) -> None:
        self.own = own
        self.friend: Message | None = None
        """Their latest message."""
        self.round: Round | None = None
        self.pace: Pace | None = None
        self.results: list[int] = []
        """Of this match's rounds: 1 for a win."""
        self.heard_at = self._sent_at = -IDLE_PATIENCE_MS
        self._patience_ms, self._together_at = patience_ms, now
        self._told: Message | None = None
        self._busy_until = self._counted = 0

    @property
    def score(self) -> tuple[int, int]:
        return self.results.count(1), self.results.count(0)

    @property
    def decided(self) -> bool:
        return WINS in self.score

    @property
    def playing(self) -> bool:
        return self._counted < self.own.round and not self.own.ending

    @property
    def under_way(self) -> bool:
        return self._counted < self.own.round or (bool(self.results) and not self.decided)

    @property
    def match_id(self) -> str:
        """Its first round names it."""
        return f"{self.own.token:x}-{self._counted - len(self.results)}"

    def together(self, now: int) -> bool:
        here = self.friend is not None and not (self.friend.away or self.own.away)
        return here and now - self.heard_at < SILENT_MS

    def patience_left(self, now: int) -> int:
        return self._together_at + (self._patience_ms if self.under_way else IDLE_PATIENCE_MS) - now

    # The terms

    def _seated(self) -> list[Message]:
        return sorted([self.own, self.friend or self.own])

    @property
    def game(self) -> str:
        if self.round and self.under_way:
            return self.round.run.setup.mode
        return max(self._seated(), key=lambda each: each.picks).game

    def _terms(self) -> tuple[int, ...]:
        return self.own.round + 1, *[each.edits for each in self._seated()]

    def is_ready(self, player: Message) -> bool:
        return player.ready == self._terms()

    @property
    def may_edit(self) -> bool:
        """A player who is ready is bound, since the other may have begun already."""
        return not (self.playing or self.is_ready(self.own))

    def pick(self, game: str) -> None:
        if self.may_edit and not self.under_way and game != self.game:
            picks = 1 + max(each.picks for each in self._seated())
            self.own = self.own._replace(game=game, picks=picks, edits=self.own.edits + 1)

    def take_handicap(self, quarters: int) -> None:
        if self.may_edit:
            self.own = self.own._replace(handicap=quarters, edits=self.own.edits + 1)

    def get_ready(self) -> None:
        if self.friend and not self.playing:
            self.own = self.own._replace(ready=self._terms())

    def _begin(self, friend: Message, now: int) -> None:
        own, number, (first, second) = self.own, self.own.round + 1, self._seated()
        seed = crc32(f"{first.token} {second.token} {number}".encode())
        # The seats swap each round, since the first loses a tie.
        seat = 1 + ((own is first) + number) % 2
        twists = Twists(live=seat, handicap=own.handicap, rival_handicap=friend.handicap)
        setup = latest(self.game, seed, face_of(friend.player))._replace(twists=twists)
        self.results = [] if self.decided else self.results
        self.own, self.round = own._replace(round=number), Round(setup, f"live-{own.token:x}-{number}", now)
        self.pace = Pace(self.round, now)

    # Messages

    def end(self, ending: str) -> None:
        self.own = self.own._replace(ending=self.own.ending or ending)
        if self.round:
            self.round.loop.let_run(False)

    def receive(self, text: str, time: int) -> None:
        self._busy_until = max(self._busy_until, time) + MESSAGE_MS
        if len(text) > LONGEST_MESSAGE or self._busy_until - time > MESSAGE_MS * MOST_AT_ONCE:
            self.end("broken")
        try:
            if not self.own.ending:
                self._read(parse_json(text, "a message"), time)
        except UnknownRules:
            self.end("version")
        except BadInput:
            self.end("broken")

    def _read(self, given: Fields, time: int) -> None:
        if self.friend and given.number("token") != self.friend.token:
            # Somebody else has opened the link.
            return
        message, round = Message.read(given), self.round
        if message.token == self.own.token:
            raise BadInput("both have one token")
        if message.to not in (0, self.own.token):
            self.end("taken")
            return
        if self.friend and message.serial <= self.friend.serial:
            return
        if self.friend and not message.may_follow(self.friend):
            raise BadInput("the terms have changed unannounced")
        self.friend, self.heard_at = message, time
        if round and self.playing and message.round == self.own.round:
            round.hear(message.start, message.moves, message.reached)
            self._follow(round)
        if message.ending:
            self.end(message.ending)
        elif self.is_ready(self.own) and self.is_ready(message):
            self._begin(message, time)

    def _follow(self, round: Round) -> None:
        round.catch_up()
        if round.agreed.over:
            self._counted = self.own.round
            self.results.append(int(round.agreed.cause == "won"))

    def update(self, now: int, away: bool) -> None:
        if away != self.own.away:
            self.own = self.own._replace(away=away)
        if self.friend is None or self.own.ending:
            self._together_at = now
            return
        if self.patience_left(now) < 0:
            self.end("timeout")
        if together := self.together(now):
            self._together_at = now
        if self.round and self.pace and self.playing:
            self.round.loop.sync(now)
            self.pace.update(now, together, away or self.friend.away)
            if self.pace.stopped_ms > MOST_STOPPED_MS:
                self.end("timeout")
            try:
                self._follow(self.round)
            except BadInput:
                self.end("broken")

    def news(self, now: int) -> str | None:
        """A message, if one is due. Store the series before sending it: what is told cannot be taken back."""
        beat = PLAYING_BEAT_MS if self.playing else RESTING_BEAT_MS
        beat = beat if now - self.heard_at < 2 * SILENT_MS else CALLING_BEAT_MS
        if self.own is self._told and now - self._sent_at < beat:
            return None
        friend, round = self.friend, self.round
        self._told = self.own = self.own._replace(
            serial=self.own.serial + 1, to=friend.token if friend else 0
        )
        self._sent_at = now
        if not (friend and round):
            return self.own.text()
        start = friend.heard if friend.round == self.own.round else 0
        moves = round.moves.text(start) if friend.round <= self.own.round else ""
        return self.own._replace(
            start=start, moves=moves, reached=round.reached, heard=len(round.heard)
        ).text()

    # Across a reload

    def fields(self) -> dict[str, object]:
        return {
            "own": self.own.fields(),
            "friend": self.friend and self.friend.fields(),
            "results": "".join(map(str, self.results)),
            "counted": self._counted,
            "round": self.round and self.round.fields(),
            "stopped_ms": self.pace.stopped_ms if self.pace else 0,
        }

    @classmethod
    def read(cls, saved: Fields, now: int, patience_ms: int) -> Series:
        """Raises `UnknownRules` if the protocol has changed since."""
        self = cls(Message.read(saved.child("own")), now, patience_ms)
        self.friend = Message.read(saved.child("friend")) if saved.data.get("friend") else None
        self.results = list(map(int, saved.letters("results", "01", 0, 2 * WINS - 1)))
        self._counted = saved.number("counted", 0, self.own.round)
        if self.own.round:
            self.round = Round.read(saved.child("round"), now)
            self.pace = Pace(self.round, now, saved.number("stopped_ms"))
        return self
