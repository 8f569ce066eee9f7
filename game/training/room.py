"""The room's game. It is never stored, so it needs no mode of its own."""

from __future__ import annotations

from game.rules.engine import Game
from game.rules.position import StartPosition
from game.rules.setup import Setup
from game.rules.versus import VersusSide

ATTACKS = (1, 2, 1, 4, 2)
"""In rows, over and over."""
MINUTE_MS = 60_000


class RoomWell(VersusSide):
    def __init__(self, seed: int, rows_a_minute: int) -> None:
        super().__init__(seed)
        self._rate = rows_a_minute

    def _attacks_by(self, time: int) -> tuple[int, int]:
        """How many have come by then, and their rows."""
        rounds, left = divmod(time * self._rate // MINUTE_MS, sum(ATTACKS))
        count = sum(sum(ATTACKS[:end]) <= left for end in range(1, len(ATTACKS)))
        return rounds * len(ATTACKS) + count, rounds * sum(ATTACKS) + sum(ATTACKS[:count])

    @property
    def received(self) -> int:
        return self._attacks_by(self.time)[1]

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        end, pieces = self.time + ms, self.pieces
        while self.time < end and not self.over and not (stop_at_lock and self.pieces > pieces):
            count, rows = self._attacks_by(self.time)
            attack = ATTACKS[count % len(ATTACKS)]
            due = -(-(rows + attack) * MINUTE_MS // self._rate) if self._rate else end + 1
            super().advance(min(end, due) - self.time, stop_at_lock=stop_at_lock)
            if self.time == due:
                self.receive(attack, due)


class RoomSetup(Setup):
    """Dig's commands are those of one side of a match. The option is the rows of garbage a minute."""

    @classmethod
    def of(cls, seed: int, rows_a_minute: int, queue: str) -> RoomSetup:
        return cls("dig", seed, rows_a_minute, position=StartPosition(queue=tuple(queue)))

    def start(self) -> Game:
        game = RoomWell(self.seed, self.option)
        game.arrange(self.position or StartPosition())
        return game
