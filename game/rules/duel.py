"""The duel: two arenas that get the same pieces and send each other ice."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules import tumble
from game.rules.bricks import CLEAN_CHARGE, DEFAULT_SIZE, ICE, RESTING_BRICKS, Board, charge
from game.rules.cascade import Cascade, Explosion, Fall, Merge, Rubble, Turn
from game.rules.engine import LATEST_TIME, MOST_COUNTED, Event
from game.rules.fields import Fields
from game.rules.match import PREFIXES, Match, Side, both_sides
from game.rules.pieces import Cells
from game.rules.rng import HOLES, MASK, Rng
from game.rules.tumble_2 import Tumble2

RELAX = "relax"
COMMANDS = (*both_sides(tumble.COMMANDS), RELAX)
WAVE_ICE = (0, 1, 3, 5, 8, 12)
"""For a cascade's first wave, its second and so on. Later ones send as the last."""
PAR_STREAK = 5
"""Attacks grow with the streak, which a player who does not look lacks. At this one they are as listed."""
WAIT_MS = 1500
MOST_LANDING = 30
CALM_MS, GROWTH_MS, GROWTH_PERCENT = 90_000, 15_000, 25
TURN_MS = 2500
"""What a piece counts for in a duel that has no clock."""
STEP_MS = {Turn: 600, Fall: 130, Merge: 240, Explosion: 420, Rubble: 120}
CLEAN_BOOM_MS, ICE_MS = 700, 200
"""On top of their steps' own times."""
PACE_MS = 1700
"""A side that has averaged less for a piece settles more slowly, so that speed alone wins nothing."""
MOST_WAITING = 10_000


def ice_for(waves: int, charges: Sequence[int], melted: int, streak: int) -> int:
    """What a cascade sends before any growth. `charges` are those of the bombs that went off.

    The ice that it removes goes back, so that a buried side has the means to strike.
    """
    booms = sum([each if each >= CLEAN_CHARGE else each // 3 for each in charges])
    chain = sum([WAVE_ICE[min(wave, len(WAVE_ICE) - 1)] for wave in range(waves)])
    return -(-(chain + booms) * streak // PAR_STREAK) + melted


def _length_ms(cascade: Cascade, ice_lands: bool) -> int:
    clean = sum([charge(step.bomb) >= CLEAN_CHARGE for step in cascade.steps if isinstance(step, Explosion)])
    return sum([STEP_MS[type(step)] for step in cascade.steps]) + clean * CLEAN_BOOM_MS + ice_lands * ICE_MS


class DuelSide(Tumble2, Side):
    """One of the two arenas. While a cascade settles, it takes no command and its timer stands still."""

    causes: tuple[str, ...] = ("stuck", "won")
    known_bricks = RESTING_BRICKS | {ICE}

    def __init__(self, seed: int, size: int = DEFAULT_SIZE) -> None:
        super().__init__(seed, size)
        self._seed = seed
        self.incoming: list[tuple[int, int]] = []
        """Each attack's ice and the time from which it can land, oldest first."""
        self.held = 0
        """The attack that leaves once the cascade has settled."""
        self.sent = self.cancelled = 0

    @property
    def percent(self) -> int:
        """How far attacks have grown."""
        elapsed = self.time or self.pieces * TURN_MS
        return 100 + GROWTH_PERCENT * max(0, 1 + (elapsed - CALM_MS) // GROWTH_MS)

    def attack_of(self, cascade: Cascade) -> int:
        charges = [charge(step.bomb) for step in cascade.steps if isinstance(step, Explosion)]
        melted = [*cascade.start.values()].count(ICE) - [*cascade.board.values()].count(ICE)
        return ice_for(cascade.waves, charges, melted, self.streak) * self.percent // 100

    def bonus_for(self, command: str) -> int:
        return 1

    def waiting(self, due_by: int = LATEST_TIME) -> int:
        return sum([ice for ice, due in self.incoming if due <= due_by or not self.has_clock])

    def receive(self, attack: int, now: int) -> None:
        self.incoming.append((attack, now + WAIT_MS))
        self.events.append(Event("threat", attack))

    def threats(self) -> list[int]:
        return [ice for ice, _ in self.incoming]

    def quiet_ms(self) -> int:
        return self.settling_ms or self.timer

    def apply(self, command: str) -> bool:
        return not self.settling_ms and super().apply(command)

    def advance(self, ms: int, *, stop_at_lock: bool = False) -> None:
        end, pieces = self.time + ms, self.pieces
        while self.time < end and not self.over and not (stop_at_lock and self.pieces > pieces):
            passed = min(end - self.time, self.quiet_ms())
            if self.settling_ms:
                self.time += passed
                self.settling_ms -= passed
                self._send_when_settled()
            else:
                super().advance(passed)

    def stop_clock(self) -> None:
        self.has_clock, self.settling_ms = False, 0
        self._send_when_settled()

    def resolve(self, start: Board, trigger: str, bonus: int = 1) -> None:
        super().resolve(start, trigger, bonus)
        assert self.cascade
        self.held = self._cancel(self.attack_of(self.cascade))
        landing = self.places(self.waiting(self.time)) if trigger == "lock" else ()
        if landing:
            self.events.append(Event("garbage", self._take(len(landing)), landing))
        self.board = self._add_ice(self.cascade, landing).board
        if self.has_clock and self.cascade.steps:
            too_soon_ms = self.pieces * PACE_MS - self.time
            self.settling_ms = self.cascade.lasts_ms = max(
                _length_ms(self.cascade, bool(landing)), too_soon_ms
            )
        self._send_when_settled()

    def _send_when_settled(self) -> None:
        if self.held and not self.settling_ms:
            attack, self.held = self._cancel(self.held), 0
            if attack:
                self.sent += attack
                self.events.append(Event("attack", attack))

    def _cancel(self, attack: int) -> int:
        """What is left of it."""
        if cancelled := self._take(attack):
            self.cancelled += cancelled
            self.events.append(Event("cancel", cancelled))
        return attack - cancelled

    def _take(self, most: int) -> int:
        left = most
        while self.incoming and left:
            ice, due = self.incoming[0]
            self.incoming[:1] = [(ice - left, due)] * (ice > left)
            left -= min(ice, left)
        return most - left

    def places(self, count: int) -> Cells:
        """Where that much ice would land: one to a column, round and round, and never in the band."""
        if not count:
            return ()
        columns = Rng.stream(self._seed + self.pieces & MASK, HOLES).shuffled(range(self.size))
        heights = {x: y + 1 for x, y in sorted(self.board)}
        places = [(x, heights.get(x, 0) + layer) for layer in range(self.size) for x in columns]
        return tuple([(x, y) for x, y in places if y < self.size][: min(count, MOST_LANDING)])

    def _add_ice(self, cascade: Cascade, landing: Cells) -> Cascade:
        if landing:
            lowest = dict(sorted(landing, reverse=True))
            moves = {(x, self.size + 1 + y - lowest[x]): (x, y) for x, y in sorted(landing)}
            cascade.add(Fall(cascade.board | dict.fromkeys(sorted(landing), ICE), moves))
        return cascade

    def _read_cascade(self, saved: Fields) -> Cascade:
        cascade = super()._read_cascade(saved)
        return self._add_ice(cascade, tuple(self.board.keys() - cascade.board.keys()))

    def snapshot(self) -> dict[str, object]:
        return super().snapshot() | {
            "relaxed": int(not self.has_clock),
            "lasts": self.cascade.lasts_ms if self.cascade else 0,
            "settling": self.settling_ms,
            "incoming": [{"ice": ice, "due": due} for ice, due in self.incoming],
            "held": self.held,
            "sent": self.sent,
            "cancelled": self.cancelled,
        }

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.has_clock = not saved.number("relaxed", 0, 1)
        lasts_ms = 0
        if self.cascade and self.cascade.steps and saved.number("lasts"):
            lasts_ms = self.cascade.lasts_ms = saved.number(
                "lasts", _length_ms(self.cascade, False), MOST_COUNTED
            )
        self.settling_ms = saved.number("settling", 0, lasts_ms * self.has_clock)
        self.incoming = [
            (each.number("ice", 1, MOST_COUNTED), each.number("due", 0, LATEST_TIME))
            for each in saved.children("incoming", MOST_WAITING)
        ]
        self.held, self.sent, self.cancelled = (
            saved.number(key, 0, MOST_COUNTED) for key in ("held", "sent", "cancelled")
        )


class Duel(Match[DuelSide]):
    """After the command `relax` it has no clock, and the sides drop their pieces in turn."""

    def __init__(self, seed: int, rival_number: int) -> None:
        super().__init__((DuelSide(seed), DuelSide(seed)), rival_number)
        self._lead = 0
        """How many more pieces the rival had played when the clock stopped."""

    def may_drop(self, number: int) -> bool:
        """Without a clock the player goes first, and the rival once for each of their pieces."""
        return self.rival.has_clock or self.player.pieces + self._lead - self.rival.pieces == number

    def play_alone(self) -> None:
        super().play_alone()
        # A rival on the clock takes no turns, and the clock stands still.
        self.rival.has_clock = True

    def apply(self, command: str) -> bool:
        if command != RELAX:
            number = int(command.startswith(PREFIXES[1]))
            return (not command.endswith("drop") or self.may_drop(number)) and super().apply(command)
        if self.over or not self.rival.has_clock:
            return False
        self._lead = self.rival.pieces - self.player.pieces
        for number, side in enumerate(self.sides):
            sent = side.sent
            side.stop_clock()
            self._settle(number, sent)
        return True

    def snapshot(self) -> dict[str, object]:
        return super().snapshot() | {"lead": self._lead}

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self._lead = saved.number("lead", -MOST_COUNTED, MOST_COUNTED)
