"""A match between two devices. An attack is a fixed time on its way, so neither needs the other's present."""

from __future__ import annotations

from game.rules.engine import MOST_COUNTED
from game.rules.fields import Fields
from game.rules.match import PREFIXES, Match, S
from game.rules.twists import Twists

FLIGHT_MS = 1500
QUARTERS = 4
"""A handicap takes so many of these off a side's attacks."""


class LiveMatch(Match[S]):
    """Each device has its own player as the first side. Their seats, and not that, settle who goes first."""

    moving = 2
    """How many of the sides it plays."""

    def __init__(self, sides: tuple[S, S], face: int, twists: Twists) -> None:
        super().__init__(sides, face)
        self.first = twists.live - 1
        self.flying: list[tuple[int, int, int]] = []
        """Each attack's landing time, target and size. All go one way, since those that cross cancel."""
        self._shares = QUARTERS - twists.handicap, QUARTERS - twists.rival_handicap
        self._launched = [0, 0]

    def may_drop(self, number: int) -> bool:
        """As a duel's players ask: nobody takes turns here."""
        return True

    def apply(self, command: str) -> bool:
        side = self.sides[command.startswith(PREFIXES[1])]
        changed = not self.over and side.apply(command.removeprefix(PREFIXES[1]))
        self._follow()
        return changed

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        end, pieces, sides = self.time + ms, self.pieces, self.sides[: self.moving]
        while self.time < end and not self.over and not (stop_at_lock and self.pieces > pieces):
            step = (min(end, self.flying[0][0]) if self.flying else end) - self.time
            for side in sides:
                step = min(step, side.quiet_ms())
            self.time += step
            for side in sides:
                side.advance(step)
            self._follow()

    def _follow(self) -> None:
        while self.flying and self.flying[0][0] <= self.time:
            _, target, attack = self.flying.pop(0)
            if target < self.moving:
                self.sides[target].receive(attack, self.time)
        for number in range(self.moving):
            before, sent, share = self._launched[number], self.sides[number].sent, self._shares[number]
            if sent > before:
                self._launched[number] = sent
                self.launch(self.time, number, sent * share // QUARTERS - before * share // QUARTERS)
        if self.first and self.rival.over and self.player.over:
            self.player.cause = "won"
        self._settle(0, self.player.sent)

    def launch(self, time: int, number: int, attack: int) -> None:
        flying = self.flying
        while attack and flying and flying[0][1] == number:
            at, _, size = flying.pop(0)
            attack -= size
            if attack < 0:
                flying.insert(0, (at, number, -attack))
                return
        if attack:
            flying.append((time + FLIGHT_MS, 1 - number, attack))

    def snapshot(self) -> dict[str, object]:
        return super().snapshot() | {"flying": [{"at": at, "to": to, "size": n} for at, to, n in self.flying]}

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self._launched, self.flying = [self.player.sent, self.rival.sent], []
        for each in saved.children("flying", FLIGHT_MS):
            at = each.number("at", self.time + 1)
            self.flying.append((at, each.number("to", 0, 1), each.number("size", 1, MOST_COUNTED)))
