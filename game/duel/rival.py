"""A rival in a duel. All that it does follows from the seed and the game's clock, never from the device."""

from __future__ import annotations

from collections.abc import Generator
from typing import cast

from game.coach.advice import Thinking
from game.coach.arena.bits import top
from game.coach.arena.search import Move, Position, best_plan
from game.duel.ladder import Duellist
from game.rules.duel import Duel
from game.rules.lattice import ROW
from game.rules.loop import Loop
from game.rules.match import PREFIXES
from game.rules.rng import MASK, RIVAL, Rng

THINK_MS = 16
STEPS_A_THOUGHT = 4
KEY_MS = 70
TEMPTING = 6
"""A lapse picks among this many of the drops that look best at a glance."""

Doing = Generator[int, None, None]
"""One decision, from the first look to the last key. It yields the pauses."""


class Hands:
    """Plays one side of a duel, a decision at a time. A subclass says how."""

    def __init__(self, loop: Loop, number: int) -> None:
        self._loop, self._number, self._duel = loop, number, cast("Duel", loop.game)
        self.side = self._duel.sides[number]
        self._doing: Doing | None = None
        self._facing: object = None
        self._due = 0

    @property
    def now(self) -> int:
        return self.side.time if self.side.has_clock else self._loop.clock

    def decide(self) -> Doing:
        raise NotImplementedError

    def press(self, command: str) -> bool:
        return self._loop.apply(PREFIXES[self._number] + command)

    def wait_ms(self) -> int | None:
        side = self.side
        if self._duel.over or self._loop.stopped or (side.piece and not self._duel.may_drop(self._number)):
            return None
        return side.settling_ms or max(0, self._due - self.now)

    def act(self) -> None:
        # The clock may have made the decision that it was at.
        facing = self.side.pieces, self.side.phase == "rotate"
        if self._doing is None or facing != self._facing:
            self._doing, self._facing = self.decide(), facing
        pause = next(self._doing, None)
        if pause is None:
            self._doing = None
        self._due = self.now + (pause or 0)


class DuelRival(Hands):
    def __init__(self, loop: Loop, number: int, duellist: Duellist, seed: int) -> None:
        super().__init__(loop, number)
        self._duellist, self._seed = duellist, seed

    def decide(self) -> Doing:
        side, start = self.side, self.now
        luck = Rng.stream(self._seed + 4 * side.pieces + 2 * bool(side.piece) + self._number & MASK, RIVAL)
        length = self._duellist.piece_ms * side.has_clock
        length = length * (80 + luck.below(41)) // (100 if side.piece else 250)
        # The frame in which a cascade ends has enough to do.
        yield THINK_MS
        thinking = self._choose(luck)
        try:
            while True:
                for _ in range(STEPS_A_THOUGHT):
                    next(thinking)
                yield THINK_MS
        except StopIteration as done:
            *slides, last = done.value.commands()
        # It slides while the piece still hovers.
        yield max(0, min(start + length - self.now, side.timer - 1) - KEY_MS * len(slides))
        for slide in slides:
            self.press(slide)
            yield KEY_MS * side.has_clock
        yield max(0, start + length - self.now)
        self.press(last)

    def _choose(self, luck: Rng) -> Thinking[Move]:
        duellist, position = self._duellist, Position.of(self.side)
        is_high = duellist.turns and top(position.board) >= position.size - 1
        if not (position.piece or is_high) and luck.below(100) >= duellist.turns:
            return Move("skip")
        best, options = yield from best_plan(position, beam=duellist.beam)
        if best.move.action == "drop" and luck.below(100) < duellist.lapses:
            drops = [line for line in options if line.move.action == "drop"][:TEMPTING]
            safe = [line for line in drops if not line.board >> position.size * ROW] or [best]
            return safe[luck.below(len(safe))].move
        return best.move
