"""Models of Tumble's players, from blind habits to careful play, and their games on the real clock.

A model sees what the screen shows: where bricks land, what they touch and the merges of the first wave. Only
one that aims at cascades foresees any. The coach's bitboard is only their eyes; the rules play every move.
"""

import statistics
from collections.abc import Callable
from functools import cache
from typing import NamedTuple, Self

from game.coach.arena import bits
from game.coach.arena.forecast import Forecast
from game.play.cascade_clock import CascadeClock
from game.rules import lattice
from game.rules.bricks import NEIGHBOURS, RUBBLE, Board, charge
from game.rules.cascade import Cascade, Explosion, Merge, tap_command
from game.rules.pieces import Cell
from game.rules.record import Record
from game.rules.rng import Rng
from game.rules.setup import Setup
from game.rules.tumble import Tumble, hover_ms
from game.rules.tumble_2 import GOOD_TURN_MERGES, HOT_STREAK

CHOICES = 3
"""A stream of the seed that the rules do not use."""
SLIDE_MS, TAP_MS = 60, 400
MOST_PIECES = 1000
NEVER = 99


def heights(game: Tumble) -> list[int]:
    found = [0] * game.size
    for x, _ in game.board:
        found[x] += 1
    return found


def slides(game: Tumble) -> range:
    """While the piece hovers, only the walls can stop it."""
    return range(-min(game.piece)[0], game.size - max(game.piece)[0])


def landing(piece: Board, levels: list[int], dx: int) -> Board:
    """The piece's bricks, where they come to rest after that slide."""
    levels, landed = levels[:], {}
    for (x, _), brick in sorted(piece.items()):
        landed[x + dx, levels[x + dx]] = brick
        levels[x + dx] += 1
    return landed


def neighbours(board: Board, cell: Cell) -> list[str]:
    return [board[near] for dx, dy in NEIGHBOURS if (near := (cell[0] + dx, cell[1] + dy)) in board]


def best_turn(game: Tumble) -> tuple[int, str]:
    """The larger of the merge counts that the two turn buttons show, and its direction."""
    board = bits.from_board(game.board)
    return max((Forecast(bits.turned(board, game.size, way)).first_merges, way) for way in ("cw", "ccw"))


def is_high(game: Tumble) -> bool:
    return max(heights(game)) >= game.size - 2


TAP_RULES: dict[str, Callable[[Tumble], bool]] = {
    "at once": lambda game: True,
    "when high": is_high,
    "when crowded": lambda game: 100 * len(game.board) >= 60 * game.size**2,
    "beside rubble": lambda game: (
        is_high(game)
        or any(charge(brick) and RUBBLE in neighbours(game.board, cell) for cell, brick in game.board.items())
    ),
    "never": lambda game: False,
}


class Person(NamedTuple):
    think_ms: int
    columns: int
    """How many places it weighs: the lowest, and others at random. Fewer when the hover is too short."""
    slip_percent: int
    turns: bool = False
    taps: str = "when high"
    aim: str = ""
    """What it looks out for besides: `cascades`, or rubble to be `blasted`."""

    def slide(self, game: Tumble, rng: Rng, thought_ms: int) -> int:
        levels, board = heights(game), bits.from_board(game.board)
        places = {dx: landing(game.piece, levels, dx) for dx in rng.shuffled(slides(game))}
        lowest = min(places, key=lambda dx: sum(y for _, y in places[dx]))
        count = max(2, self.columns * thought_ms // self.think_ms)
        weighed = [lowest, *(dx for dx in places if dx != lowest)][:count]
        dx = max(weighed, key=lambda dx: appeal(board, places[dx], game.size) + self._use(game, places[dx]))
        return dx + 2 * rng.below(2) - 1 if rng.below(100) < self.slip_percent else dx

    def _use(self, game: Tumble, landed: Board) -> int:
        if self.aim == "cascades":
            forecast = Forecast(bits.from_board(game.board | landed))
            return 60 * (forecast.merges > forecast.first_merges)
        bombs = [cell for cell, brick in landed.items() if charge(brick) and self.aim == "blasted"]
        return 50 * sum(neighbours(game.board, cell).count(RUBBLE) for cell in bombs)

    def answer(self, game: Tumble) -> str:
        """A turn helps if it keeps the streak, and either earns the bonus or thins a high pile."""
        if self.turns and (game.streak >= HOT_STREAK or is_high(game)):
            merges, way = best_turn(game)
            if merges >= GOOD_TURN_MERGES:
                return way
        return "skip"

    def tap_appeal(self, board: Board, cell: Cell) -> int:
        """Much to blast, above all rubble, and no bomb of its colour to grow with."""
        return sum(
            2 if brick == RUBBLE else -8 if charge(brick) and brick[0] == board[cell][0] else 1
            for brick in neighbours(board, cell)
        )


def appeal(board: int, landed: Board, size: int) -> int:
    """Merges and touching matches, above all of bombs, less height."""
    board |= bits.from_board(landed)
    merges = Forecast(board).first_merges
    value = 30 * merges
    for (x, y), brick in landed.items():
        kind = (bits.code(brick) & 0xFFF) << y * lattice.ROW + x * lattice.CELL
        value += (lattice.around(kind) & board).bit_count() * (40 if charge(brick) else 10)
        value -= 3 * y + 20 * (y >= size - 2) + 5000 * (y >= size and not merges)
    return value


COLUMN_RULES: dict[str, Callable[[int, int, Tumble], int]] = {
    "lowest": lambda x, y, game: 2 * y,
    "slope": lambda x, y, game: 2 * y - x,
    "heap": lambda x, y, game: 2 * y - 3 * x,
    "hill": lambda x, y, game: 2 * y + abs(2 * x + 1 - game.size),
    "snug": lambda x, y, game: -3 * len(neighbours(game.board, (x, y))),
    "low and snug": lambda x, y, game: 2 * y - 3 * len(neighbours(game.board, (x, y))),
    "sweep": lambda x, y, game: abs(x - 3 * game.pieces % game.size),
    "right wall": lambda x, y, game: -x,
    "random": lambda x, y, game: 0,
}
"""The cost of a brick's resting place. Ties go by chance."""


class Habit(NamedTuple):
    """Blind to colour and shape. It knows heights, bombs, the piece count and the turn buttons' counts."""

    column: str
    turn_merges: int
    """It turns for this many merges; at 0, always clockwise."""
    turns_at_top: bool
    """Whether it also turns whenever a column reaches the top two rows."""
    taps: str
    careful: bool = True
    """Whether it keeps out of the band, and puts bombs beside bombs."""
    think_ms: int = 250

    def slide(self, game: Tumble, rng: Rng, thought_ms: int) -> int:
        levels, rule = heights(game), COLUMN_RULES[self.column]

        def cost(dx: int) -> int:
            total = 0
            for (x, y), brick in landing(game.piece, levels, dx).items():
                total += rule(x, y, game) + 99 * (self.careful and y >= game.size)
                if self.careful and charge(brick):
                    total -= 16 * sum(charge(near) > 0 for near in neighbours(game.board, (x, y)))
            return total

        return min(rng.shuffled(slides(game)), key=cost)

    def answer(self, game: Tumble) -> str:
        if not self.turn_merges:
            return "cw"
        pressed = self.turns_at_top and max(heights(game)) >= game.size - 1
        if not pressed and self.turn_merges == NEVER:
            return "skip"
        merges, way = best_turn(game)
        return way if pressed or merges >= self.turn_merges else "skip"

    def tap_appeal(self, board: Board, cell: Cell) -> int:
        return len(neighbours(board, cell))

    def __str__(self) -> str:
        turns = {0: "always", NEVER: "for no count"}.get(self.turn_merges, f"for {self.turn_merges} merges")
        return f"{self.column}, turns {turns}{' or at the top' * self.turns_at_top}, taps {self.taps}"


CARELESS = Habit("random", NEVER, False, "at once", careful=False)
RIGHT_WALL = Habit("right wall", 0, False, "at once", careful=False)
"""The habit that never loses under rules 1."""
NEWCOMER = Person(2800, 3, 15, taps="at once")
CASUAL = Person(1500, 4, 8)
GOOD = Person(900, 8, 3, turns=True, taps="when crowded")


class Sitting:
    """One model's game. `ms` is the time that it takes, the pauses for cascades included."""

    def __init__(self, model: Person | Habit, setup: Setup, luck: int | None = None) -> None:
        self.record = Record(setup)
        self.game: Tumble = setup.start().player
        self.first_chain_ms = self.first_bomb_ms = float("inf")
        self._model, self._rng = model, Rng.stream(setup.seed if luck is None else luck, CHOICES)
        self._paused_ms = 0
        self._shown: Cascade | None = None

    @property
    def ms(self) -> int:
        return self.game.time + self._paused_ms

    def play(self, pieces: int = MOST_PIECES) -> Self:
        self._answer()
        while not self.game.over and self.game.pieces < pieces:
            self._place()
            self._tap()
            self._answer()
            self.game.events.clear()
        self.record.end_time = self.game.time
        return self

    def _place(self) -> None:
        game, model, pieces = self.game, self._model, self.game.pieces
        thought_ms = min(model.think_ms, hover_ms(game.level))
        dx = model.slide(game, self._rng, thought_ms)
        self._wait(thought_ms)
        for command in ("right" if dx > 0 else "left",) * abs(dx) + ("drop",):
            self._wait(SLIDE_MS)
            if game.pieces > pieces:
                return
            self._do(command)

    def _tap(self) -> None:
        game, model = self.game, self._model
        while not game.over and game.can_tap and TAP_RULES[model.taps](game):
            if not (bombs := [cell for cell, brick in game.board.items() if charge(brick)]):
                return
            self._wait(TAP_MS)
            self._do(tap_command(max(bombs, key=lambda cell: model.tap_appeal(game.board, cell))))

    def _answer(self) -> None:
        game = self.game
        self._wait(self._model.think_ms * 2 // 5 * (game.phase == "rotate"))
        if game.phase == "rotate" and not game.over:
            answer = self._model.answer(game)
            self._do(answer if answer in game.answers_after(game.pieces) else best_turn(game)[1])

    def _wait(self, ms: int) -> None:
        if ms and not self.game.over:
            self.game.advance(ms, stop_at_lock=True)
            self._watch()

    def _do(self, command: str) -> None:
        if self.game.apply(command):
            self.record.add(self.game.time, command)
        self._watch()

    def _watch(self) -> None:
        if (cascade := self.game.cascade) is None or cascade is self._shown:
            return
        self._shown = cascade
        self._paused_ms += CascadeClock(cascade).remaining_ms
        kinds = [type(step) for step in cascade.steps]
        if kinds.count(Merge) >= 2:
            self.first_chain_ms = min(self.first_chain_ms, self.ms)
        if Explosion in kinds:
            self.first_bomb_ms = min(self.first_bomb_ms, self.ms)


class Outcome(NamedTuple):
    score: int
    pieces: int
    ms: int


@cache
def outcome(model: Person | Habit, seed: int, size: int) -> Outcome:
    sitting = Sitting(model, Setup("tumble", seed, size)).play()
    return Outcome(sitting.game.score, sitting.game.pieces, sitting.ms)


def median_score(model: Person | Habit, seeds: range, size: int) -> float:
    return statistics.median(outcome(model, seed, size).score for seed in seeds)
