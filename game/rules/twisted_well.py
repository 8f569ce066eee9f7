"""The well with a goal that ends the game, and with twists. They follow from the count of pieces."""

from __future__ import annotations

from game.errors import BadInput
from game.language import tr
from game.rules.classic import EMPTY_ROW, VISIBLE_ROWS, WIDTH, Classic, garbage_row
from game.rules.engine import Event, EventName
from game.rules.match import Match
from game.rules.pieces import TETROMINOES, Piece
from game.rules.position import Goal, Measure
from game.rules.rng import HOLES, MASK, Rng
from game.rules.twists import Twists, is_due
from game.rules.versus import VersusSide

GEM = "*"
IN_A_MATCH = ("rising", "mirror", "fading", "no_hold", "bag", "rival_rising")
ALONE = ("narrow", "gems", *IN_A_MATCH[:-1])


class TwistedWell(Classic):
    causes: tuple[str, ...] = (*Classic.causes, "goal", "pieces")
    cells = Classic.cells + GEM

    def __init__(self, seed: int, level: int, twists: Twists, goal: Goal | None) -> None:
        self.twists, self.goal, self.bag = twists, goal, twists.bag or TETROMINOES
        self.blank_row = self._walled(EMPTY_ROW)
        super().__init__(seed)
        self.start_level, self.can_hold = level, not twists.no_hold
        if goal and goal.pieces and goal.measure in ("rows", "gems"):
            self.row_goal = goal.at_least

    def _begin(self, well: list[str], queue: str, hold: str, lines: int) -> None:
        well = self._buried_gems() + list(map(self._walled, well))
        if len(well) > VISIBLE_ROWS or any("." not in row for row in well):
            raise BadInput(tr("the well has a row that play cannot leave"))
        super()._begin(well, queue, hold, lines)

    def _walled(self, row: str) -> str:
        wall = "#" * self.twists.narrow
        return wall + row[len(wall) : WIDTH - len(wall)] + wall

    def _columns(self, rng: Rng) -> list[int]:
        return rng.shuffled(range(self.twists.narrow, WIDTH - self.twists.narrow))

    def _buried_gems(self) -> list[str]:
        """One in every other row. No hole is over the last, or two rows would go as one."""
        rng, rows = Rng.stream(self._seed, HOLES), list[str]()
        while len(rows) < 2 * self.twists.gems - 1:
            hole, gem, *_ = self._columns(rng)
            if not rows or rows[-1][hole] != ".":
                row = garbage_row(hole)
                rows.append(row if len(rows) % 2 else row[:gem] + GEM + row[gem + 1 :])
        return rows

    @property
    def rows_to_go(self) -> int:
        if self.goal and self.goal.measure == "gems":
            return max([y + 1 for y, row in enumerate(self.well) if GEM in row], default=0)
        return super().rows_to_go

    def measure(self, what: Measure) -> int:
        if what == "gems":
            return self.twists.gems - sum(GEM in row for row in self.well)
        return {"fours": self.clears[3], "score": self.score}.get(what, super().measure(what))

    def fits(self, piece: Piece) -> bool:
        wall = self.twists.narrow
        return super().fits(piece) and (not wall or all(wall <= x < WIDTH - wall for x, _ in piece.cells()))

    def _between_pieces(self) -> None:
        super()._between_pieces()
        if is_due(self.twists.rising, self.pieces):
            hole = self._columns(Rng.stream(self._seed + self.pieces & MASK, HOLES))[0]
            self.well = [garbage_row(hole), *self.well]
            self.events.append(Event("garbage", 1))
        if is_due(self.twists.mirror, self.pieces):
            self.well = [row[::-1] for row in self.well]
            self.events.append(Event("mirror"))

    def _lock(self, event: EventName) -> None:
        super()._lock(event)
        self.can_hold = not self.twists.no_hold
        self.judge()
        if self.is_out_of_pieces and not self.over:
            self.end("pieces")


class TwistedSide(TwistedWell, VersusSide):
    causes = (*TwistedWell.causes, "won")


def twisted_match(seed: int, rival_number: int, twists: Twists, goal: Goal | None) -> Match[VersusSide]:
    rival = TwistedSide(seed, 1, Twists(rising=twists.rival_rising), None)
    return Match((TwistedSide(seed, 1, twists, goal), rival), rival_number)
