"""A rival at the keys. All that it does follows from the seed and the game's clock, never from the device."""

from __future__ import annotations

from typing import cast

from game.coach.advice import Thinking, finish
from game.coach.well.attacking import BOARD, STYLE, TROUBLE, Attacking, Style
from game.coach.well.evaluation import WEIGHTS, Weights
from game.coach.well.foresight import Foresight
from game.coach.well.moves import route
from game.coach.well.search import Move, Plan, Position
from game.play.loop import GameLoop
from game.rules.match import PREFIXES, Match
from game.rules.pieces import Piece
from game.rules.rng import MASK, RIVAL, Rng
from game.rules.versus import VersusSide
from game.versus.ladder import Habit, Profile

THINK_MS = 16
STEPS_A_THOUGHT = 5
QUICKEST_KEY_MS = 33
SLOWEST_KEY_MS = 170
TEMPTING = 6
"""A lapse picks among this many of the moves that look best at a glance."""

_NO_SPINS = STYLE._replace(notch=0, open_slot=0, slot_row=0, wasted_t=0, saved_t=0)
_NO_WELL = WEIGHTS._replace(ready_row=0, inner_well=0, saved_i=0, top=60)
HABITS: dict[Habit, tuple[Style, Weights]] = {
    "clears": (_NO_SPINS._replace(burn=-60, broken_chain=0, row_sent=40), _NO_WELL),
    "fours": (_NO_SPINS._replace(burn=66, broken_chain=0, row_sent=70), WEIGHTS),
    "chains": (_NO_SPINS._replace(burn=66, broken_chain=120, row_sent=70), WEIGHTS),
    "spins": (STYLE, BOARD),
}


class Rival:
    """Plays one side of a match, or a well by itself."""

    def __init__(self, loop: GameLoop, side: int, profile: Profile, luck: int | None = None) -> None:
        self._loop, self._profile, self._prefix = loop, profile, PREFIXES[side]
        self._side: VersusSide = cast("Match[VersusSide]", loop.game).rival if side else loop.game.player
        self._seed = loop.run.setup.seed if luck is None else luck
        self._move, self._slips = Move(False, 0), False
        self._foresight = Foresight() if profile.habit == "foresight" else None
        self._begin_piece()

    def _begin_piece(self) -> None:
        side, profile = self._side, self._profile
        self._piece = side.pieces
        self._luck = Rng.stream(self._seed + side.pieces + len(self._prefix) & MASK, RIVAL)
        length = profile.piece_ms * (80 + self._luck.below(41)) // 100
        # The frame of a lock has enough to do.
        self._due = side.time + THINK_MS
        self._hands_at, self._drop_at = side.time + length // 3, side.time + length
        self._thinking: Thinking[Move] | None = self._choose()
        self._keys: list[str] = []
        self._expected: Piece | None = None

    def _happens(self, percent: int) -> bool:
        """Anyone errs more with their back to the wall."""
        return self._luck.below(100) < percent * (2 if len(self._side.well) >= TROUBLE else 1)

    def _plan(self) -> Thinking[Plan]:
        profile = self._profile
        return Attacking(self._side, *HABITS[profile.habit], may_hold=profile.holds).plan(beam=profile.beam)

    def _choose(self) -> Thinking[Move]:
        if self._foresight:
            return (yield from self._foresight.choose(self._side))
        profile, plan = self._profile, (yield from self._plan())
        self._slips = self._happens(profile.slips)
        if self._happens(profile.lapses):
            return plan.options[self._luck.below(min(TEMPTING, len(plan.options)))].move
        return plan.choice.move

    def wait_ms(self) -> int | None:
        return None if self._loop.game.over else max(0, self._due - self._side.time)

    def act(self) -> None:
        now = self._side.time
        if self._piece != self._side.pieces:
            self._begin_piece()
        elif self._thinking:
            self._think(self._thinking)
            self._due = now + THINK_MS if self._thinking else max(now, self._hands_at)
        elif self._move.held:
            self._move = self._move._replace(held=False)
            self._press("hold")
            self._due = now + QUICKEST_KEY_MS
        else:
            self._steer(now)

    def _think(self, thinking: Thinking[Move]) -> None:
        try:
            for _ in range(STEPS_A_THOUGHT):
                next(thinking)
        except StopIteration as done:
            self._thinking, self._move = None, done.value

    def _steer(self, now: int) -> None:
        side = self._side
        if side.piece != self._expected and self._keys != ["drop"]:
            # Gravity has moved the piece since the keys were chosen.
            position = Position.of(side)
            self._keys = list(
                finish(route(position.board | position.walls, side.piece, self._move.placement)) or ["drop"]
            )
        if self._keys == ["drop"]:
            if self._slips:
                self._slips = False
                self._press(("left", "right")[self._luck.below(2)])
            if now < self._drop_at:
                self._due = self._drop_at
                return
        self._press(key := self._keys.pop(0))
        self._expected = side.piece
        # A soft drop is one key, held down.
        if key != "drop" and not key == self._keys[0] == "down":
            keys_left = sum(each != "down" for each in self._keys)
            self._due = now + max(QUICKEST_KEY_MS, min(SLOWEST_KEY_MS, (self._drop_at - now) // keys_left))

    def _press(self, command: str) -> None:
        self._loop.apply(self._prefix + command)
