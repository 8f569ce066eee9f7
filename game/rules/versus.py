"""Versus: two wells that get the same pieces and send each other garbage."""

from __future__ import annotations

from game.rules.classic import LOCK_MS, TICK_MS, Classic
from game.rules.engine import MOST_COUNTED, Event
from game.rules.fields import Fields
from game.rules.garbage import WAIT_MS, Incoming, attack_of
from game.rules.match import Match, Side
from game.rules.pieces import Piece

LEVEL_MS = 30_000
RESTARTS = 15
SPAWN_ROW = 20


class VersusSide(Classic, Side):
    """One of the two wells."""

    causes: tuple[str, ...] = ("blocked", "overflow", "won")
    can_flip = True

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.incoming = Incoming(seed)
        self.sent = 0
        """Rows, after cancelling."""
        self.cancelled = 0
        self._restarts, self._lowest = RESTARTS, SPAWN_ROW

    @property
    def level(self) -> int:
        return 1 + self.time // LEVEL_MS

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        end, pieces = self.time + ms, self.pieces
        while self.time < end and not self.over and not (stop_at_lock and self.pieces > pieces):
            # Gravity must change at the same moment however time is cut.
            super().advance(min(end, self.level * LEVEL_MS) - self.time, stop_at_lock=stop_at_lock)
            if not self.time % LEVEL_MS and not self.over:
                self.events.append(Event("level", self.level))

    def receive(self, attack: int, now: int) -> None:
        self.incoming.add(attack, now + WAIT_MS)
        self.events.append(Event("threat", attack))

    def threats(self) -> list[int]:
        return [attack.rows for attack in self.incoming.attacks]

    def quiet_ms(self) -> int:
        return LOCK_MS - self.rest_ms + (0 if self.resting else TICK_MS - self.time % TICK_MS)

    def _move_to(self, piece: Piece) -> None:
        if (self.rest_ms or self.resting) and self._restarts:
            self._restarts, self.rest_ms = self._restarts - 1, 0
        self.piece = piece
        self._note_depth()

    def _fall(self) -> None:
        super()._fall()
        self._note_depth()

    def _note_depth(self) -> None:
        row = min([y for _, y in self.piece.cells()])
        if row < self._lowest:
            self._restarts, self._lowest, self.rest_ms = RESTARTS, row, 0

    def _spawn(self, kind: str) -> None:
        super()._spawn(kind)
        self._restarts, self._lowest = RESTARTS, SPAWN_ROW

    def _between_pieces(self) -> None:
        if self.feats.latest.rows:
            attack = attack_of(self.feats.latest)
            if cancelled := self.incoming.cancel(attack):
                self.cancelled += cancelled
                self.events.append(Event("cancel", cancelled))
            if attack > cancelled:
                self.sent += attack - cancelled
                self.events.append(Event("attack", attack - cancelled))
        elif rows := self.incoming.rise(self.time):
            self.well = rows + self.well
            self.events.append(Event("garbage", len(rows)))

    def snapshot(self) -> dict[str, object]:
        return super().snapshot() | {
            "incoming": self.incoming.snapshot(),
            "sent": self.sent,
            "cancelled": self.cancelled,
            "restarts": self._restarts,
            "lowest": self._lowest,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.incoming.restore(saved.child("incoming"))
        self.sent = saved.number("sent", 0, MOST_COUNTED)
        self.cancelled = saved.number("cancelled", 0, MOST_COUNTED)
        self._restarts = saved.number("restarts", 0, RESTARTS)
        self._lowest = saved.number("lowest", 0, SPAWN_ROW)


def match(seed: int, rival_number: int) -> Match[VersusSide]:
    return Match((VersusSide(seed), VersusSide(seed)), rival_number)
