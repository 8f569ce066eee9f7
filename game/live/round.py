"""One round on one device: both players' moves, and the match that the rules make of them."""

from __future__ import annotations

from collections import deque
from typing import cast

from game.errors import BadInput
from game.kinds import LIVE
from game.live.ahead import Ahead, AheadLoop
from game.rules.fields import Fields
from game.rules.live import FLIGHT_MS, LiveMatch
from game.rules.match import PREFIXES, Side
from game.rules.move_code import Cursor, decode
from game.rules.record import LONGEST_MS, LONGEST_TEXT, Record
from game.rules.setup import Setup
from game.run import Run

MOVE_MS, MOST_AT_ONCE = 3, 400
"""No hand keeps up a move every so many ms, but for a burst of so many."""


class Round:
    """Whatever the friend may not send raises `BadInput`."""

    def __init__(self, setup: Setup, name: str, now: int) -> None:
        self.run = Run(setup, LIVE, id=name)
        """As far as both players' moves are known. Its record plays both boards."""
        self.run.assisted = False
        self.agreed = cast("LiveMatch[Side]", self.run.game)
        own = Run(setup, LIVE)
        own.assisted = False
        self.ahead = own.game = Ahead(own.game.player, self.agreed, setup.twists)
        self.loop = AheadLoop(own, self.ahead, now)
        self.heard = bytearray()
        """The friend's moves, spelt as in a record."""
        self.heard_until = 0
        """They will make no more moves before this time."""
        self._own_last = self._their_last = Cursor()
        self._theirs: deque[Cursor] = deque()
        self._busy_until = 0

    @property
    def moves(self) -> Record:
        """The player's own."""
        return self.loop.run.record

    @property
    def reached(self) -> int:
        """The player will make no more moves before this time."""
        return self.ahead.time + self.ahead.over

    def hear(self, start: int, text: str, reached: int) -> None:
        """The friend's moves from the character `start` on, and how far their clock has come."""
        if reached > self.reached + FLIGHT_MS:
            raise BadInput("the clock is further than it can know to go")
        if start <= len(self.heard):
            self._take(start, text, reached)

    def _take(self, start: int, text: str, reached: int) -> None:
        moves, rules = text.encode("ascii", "replace"), self.run.setup.rules
        known = self.heard[start:]
        if reached < self.heard_until or not moves.startswith(known):
            raise BadInput("the past has changed")
        self.heard += moves[len(known) :]
        while self._their_last.offset < len(self.heard):
            move = self._their_last = decode(self.heard, self._their_last, rules.commands, rules.short_codes)
            self._busy_until = max(self._busy_until, move.time) + MOVE_MS
            if not self.heard_until <= move.time <= reached:
                raise BadInput("a move is outside its time")
            if self._busy_until - move.time > MOVE_MS * MOST_AT_ONCE:
                raise BadInput("there are too many moves")
            self._theirs.append(move)
        self.heard_until = reached

    def catch_up(self) -> None:
        self._agree_until(min(self.heard_until, self.reached))
        self.ahead.learn()
        if self.agreed.over:
            self.loop.let_run(False)
            self.ahead.player.cause = self.agreed.cause

    def _agree_until(self, edge: int) -> None:
        agreed, run = self.agreed, self.run
        while not agreed.over:
            own = self.moves.after(self._own_last)
            heads = enumerate((own, self._theirs[0] if self._theirs else None))
            due = [(move.time, side != agreed.first, side, move) for side, move in heads if move]
            if not due or min(due)[0] >= edge:
                run.advance(edge - agreed.time)
                break
            time, _, side, move = min(due)
            run.advance(time - agreed.time)
            if side:
                self._theirs.popleft()
            else:
                self._own_last = move
            if not agreed.over and not run.apply(PREFIXES[side] + move.command):
                raise BadInput("a move breaks the rules")
        agreed.events.clear()

    def fields(self) -> dict[str, object]:
        return self.run.setup.fields() | {
            "id": self.run.id,
            "moves": self.moves.text(),
            "time": self.ahead.time,
            "reached": self.reached,
            "heard": self.heard.decode(),
            "heard_until": self.heard_until,
        }

    @classmethod
    def read(cls, saved: Fields, now: int) -> Round:
        """By playing it again."""
        setup = Setup.read(saved)
        if not setup.twists.live:
            raise BadInput("it is no live match")
        self, time = cls(setup, saved.name("id"), now), saved.number("time", 0, LONGEST_MS)
        for at, command in Record.unread(setup, saved.text("moves", LONGEST_TEXT), time).moves():
            self.moves.add(at, command)
        self._take(0, saved.text("heard", LONGEST_TEXT), saved.number("heard_until", 0, LONGEST_MS))
        self._agree_until(min(self.heard_until, saved.number("reached", time, time + 1)))
        ahead, move = self.ahead, self._own_last
        ahead.restore(Fields(self.agreed.snapshot(), "a match"))
        while following := self.moves.after(move):
            move = following
            ahead.advance(move.time - ahead.time)
            ahead.apply(move.command)
        ahead.advance(time - ahead.time)
        # If it has ended in the agreed past, the friend may still need to hear how far this board came.
        ahead.time = time
        ahead.events.clear()
        return self
