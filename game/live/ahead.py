"""The player's own board, which runs ahead of what both devices have agreed."""

from __future__ import annotations

from game.play.loop import GameLoop
from game.rules.live import FLIGHT_MS, LiveMatch
from game.rules.match import Side
from game.rules.twists import Twists
from game.run import Run


class Ahead(LiveMatch[Side]):
    """The player's present, beside the friend's board as far as it is known.

    It is never wrong: whatever can land before its `horizon` was sent in the agreed past.
    """

    moving = 1

    def __init__(self, own: Side, agreed: LiveMatch[Side], twists: Twists) -> None:
        super().__init__((own, agreed.rival), agreed.rival_number, twists)
        self._agreed = agreed
        self._unagreed: list[tuple[int, int, int]] = []
        """The player's attacks: all that they had sent with each, its time and its size."""

    @property
    def horizon(self) -> int:
        return self._agreed.time + FLIGHT_MS - 1

    @property
    def coming(self) -> int:
        """What is known to be on its way to the player."""
        return sum([size for _, target, size in self.flying if target == 0])

    def launch(self, time: int, number: int, attack: int) -> None:
        self._unagreed.append((self.player.sent, time, attack))
        super().launch(time, number, attack)

    def learn(self) -> None:
        """Take in the friend's attacks, once the agreed match has moved on."""
        self._unagreed = [each for each in self._unagreed if each[0] > self._agreed.player.sent]
        self.flying = self._agreed.flying.copy()
        for _, time, attack in self._unagreed:
            self._forget_landed(time)
            super().launch(time, 0, attack)
        self._forget_landed(self.time)

    def _forget_landed(self, time: int) -> None:
        self.flying = [each for each in self.flying if each[0] > time]


class AheadLoop(GameLoop):
    """It begins stopped, and stops itself at the horizon."""

    def __init__(self, run: Run, ahead: Ahead, now: int) -> None:
        super().__init__(run, now)
        self._ahead = ahead
        self.let_run(False)

    def let_run(self, runs: bool) -> None:
        self.clock_runs, self.frozen = runs, not runs

    def _pass(self, ms: int) -> None:
        room = self._ahead.horizon - self._ahead.time
        if room <= 0:
            self.let_run(False)
        super()._pass(min(ms, room) if self.clock_runs else ms)
