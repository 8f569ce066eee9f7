"""The arena with a goal that ends the game, and with twists. They follow from the count of pieces."""

from __future__ import annotations

from game.rules.bricks import BAND_ROWS, CLEAN_CHARGE, COLOURS, RUBBLE, Board, charge
from game.rules.cascade import Explosion
from game.rules.engine import EventName
from game.rules.opening import opening_pile
from game.rules.position import Goal, Measure
from game.rules.rng import HOLES, MASK, OPENING, Rng
from game.rules.tumble import ANSWERS
from game.rules.tumble_2 import Tumble2
from game.rules.twists import Twists, is_due

TWISTS = ("two_colours", "no_turn", "forced_turn", "walls", "hail", "bombs", "grow")
HAILSTONES = 3


class TwistedArena(Tumble2):
    causes = (*Tumble2.causes, "goal", "pieces")

    def __init__(self, seed: int, size: int, twists: Twists, goal: Goal | None) -> None:
        self.twists, self.goal, self._seed, self.can_tap = twists, goal, seed, not twists.grow
        self._colours = COLOURS[:2] if twists.two_colours else COLOURS
        super().__init__(seed, size)
        self.board = opening_pile(Rng.stream(seed, OPENING), size, self._colours)
        for x in (2, size - 3) if twists.walls else ():
            self.board |= {(x, y): RUBBLE for y in range(max(2, twists.walls))}

    def measure(self, what: Measure) -> int:
        """A sum is what was reached before, and the latest cascade's share."""
        latest, cascade = super().measure, self.cascade
        steps = cascade.steps if cascade else []
        shares = {
            "cascades": latest("waves") > 1,
            "explosions": latest("chain"),
            "blasted": latest("rubble"),
            "booms": sum(isinstance(step, Explosion) and charge(step.bomb) >= CLEAN_CHARGE for step in steps),
        }
        if what in shares:
            return self.reached + shares[what]
        return {"score": self.score, "streak": self.streak}.get(what, latest(what))

    def answers_after(self, pieces: int) -> tuple[str, ...]:
        if self.twists.no_turn:
            return ANSWERS[:1]
        return ANSWERS[1:] if is_due(self.twists.forced_turn, pieces) else ANSWERS

    def _deal(self, number: int) -> Board:
        piece, twists = super()._deal(number), self.twists
        if number < len(self._queue):
            return piece
        for (x, y), brick in piece.items():
            if brick != RUBBLE and brick[0] not in self._colours:
                piece[x, y] = self._colours[(x + y + number) % 2] + brick[1]
        if is_due(period := twists.grow or twists.bombs, number + 1):
            colours = COLOURS[:2] if twists.grow else self._colours
            piece[min(piece)] = colours[(number + 1) // period % len(colours)] + "3"
        return piece

    def _hail(self, board: Board) -> Board:
        """It falls beside the piece, and only where there is room, so it never ends a game by itself."""
        taken = {x for x, _ in self.piece} | {x for x, y in board if y >= self.size - 1}
        columns = Rng.stream(self._seed + self.pieces & MASK, HOLES).shuffled(range(self.size))
        free = [x for x in columns if x not in taken]
        return {(x, self.size + BAND_ROWS - 1): RUBBLE for x in free[:HAILSTONES]}

    def resolve(self, start: Board, trigger: str, bonus: int = 1) -> None:
        if trigger == "lock" and is_due(self.twists.hail, self.pieces + 1):
            start = start | self._hail(start)
        super().resolve(start, trigger, bonus)
        self.judge()

    def _lock(self, event: EventName) -> None:
        super()._lock(event)
        if self.twists.no_turn:
            self._appear()

    def _answer(self, command: str) -> bool:
        # A countdown that runs out on a forced turn makes it.
        return super()._answer(command if self.timer else self.answers_after(self.pieces)[0])

    def _appear(self) -> None:
        """The last piece has its rotate step too."""
        if self.over or self.is_out_of_pieces:
            self.timer = self.timer or 1
            self.end("pieces")
        else:
            super()._appear()
