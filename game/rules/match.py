"""A match: two games side by side, and the attacks between them."""

from __future__ import annotations

from typing import Generic, TypeVar

from game.errors import BadInput
from game.language import tr
from game.rules.engine import LATEST_TIME, Game
from game.rules.fields import Fields
from game.rules.pieces import Cells
from game.rules.position import Measure, StartPosition

RIVALS = range(1, 10)
PREFIXES = ("", "rival-")
"""Each side's commands begin with its own. All are recorded, so a replay needs no rival to play it."""


def both_sides(commands: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(prefix + command for prefix in PREFIXES for command in commands)


class Side(Game):
    """A game that can be played in a match. It is told of the time that passes, and keeps its own clock."""

    sent = 0
    """All of its attacks so far."""
    has_clock = True

    def receive(self, attack: int, now: int) -> None:
        """`now` is the match's time."""
        raise NotImplementedError

    def threats(self) -> list[int]:
        """The sizes of the attacks that wait to come in, oldest first."""
        raise NotImplementedError

    def quiet_ms(self) -> int:
        """How long it can be left alone before it might attack, take an attack in, or end. At least 1."""
        raise NotImplementedError


S = TypeVar("S", bound=Side)


class Match(Game, Generic[S]):
    """Its figures, events and board are the first side's. At any one moment, that side goes first."""

    rival_name = ""
    """A friend's, to show in place of that of their face."""

    def __init__(self, sides: tuple[S, S], rival_number: int) -> None:
        super().__init__()
        self.sides, self.rival, self.rival_number = sides, sides[1], rival_number
        self.events = sides[0].events

    @property
    def player(self) -> S:
        return self.sides[0]

    @property
    def stops_for_cascades(self) -> bool:
        return not self.player.has_clock

    @property
    def level(self) -> int:
        return self.player.level

    def arrange(self, position: StartPosition) -> None:
        self.player.arrange(position)

    def measure(self, what: Measure) -> int:
        return self.player.measure(what)

    def board_rows(self) -> list[str]:
        return self.player.board_rows()

    def piece_cells(self) -> Cells:
        return self.player.piece_cells()

    def apply(self, command: str) -> bool:
        number = int(command.startswith(PREFIXES[1]))
        sent = self.sides[number].sent
        changed = not self.over and self.sides[number].apply(command.removeprefix(PREFIXES[1]))
        self._settle(number, sent)
        return changed

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        end, pieces, (player, rival) = self.time + ms, self.pieces, self.sides
        while self.time < end and not self.over and not (stop_at_lock and self.pieces > pieces):
            step = min(end - self.time, player.quiet_ms(), rival.quiet_ms())
            self.time += step
            for number, side in enumerate(self.sides):
                sent = side.sent
                side.advance(step)
                self._settle(number, sent)

    def _settle(self, number: int, sent_before: int) -> None:
        """After one side has moved."""
        player, rival = self.sides
        if attack := self.sides[number].sent - sent_before:
            self.sides[1 - number].receive(attack, self.time)
        rival.events.clear()
        if rival.over and not player.over:
            player.end("won")
        self.score, self.pieces, self.clears = player.score, player.pieces, player.clears
        self.longest_chain, self.cause, self.cascade = player.longest_chain, player.cause, player.cascade

    def snapshot(self) -> dict[str, object]:
        return {"time": self.time, "player": self.player.snapshot(), "rival": self.rival.snapshot()}

    def restore(self, saved: Fields) -> None:
        player, rival = self.sides
        self.time = saved.number("time", 0, LATEST_TIME)
        player.restore(saved.child("player"))
        rival.restore(saved.child("rival"))
        if max(player.time, rival.time) > self.time or (rival.over and not player.over):
            raise BadInput(tr("the two sides of the match do not agree"))
        self._settle(0, player.sent)
