"""What decides a game before its first move: the mode, the seed and the mode's one option."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.errors import BadInput
from game.rules import classic, tumble
from game.rules.bricks import DEFAULT_SIZE, SIZES
from game.rules.classic import Classic
from game.rules.engine import Game
from game.rules.fields import Fields
from game.rules.rng import MASK
from game.rules.tumble import Tumble

RULES_VERSION = 1
"""Rises with any change that makes a record play out differently; the old rules must then stay playable."""

START_LEVELS = range(1, 16)
SPRINT_ROWS = 40
ULTRA_MS = 120_000


class RuleSet(NamedTuple):
    start: Callable[[int, int], Game]
    """Makes a game from a seed and the option."""
    option_name: str = "level"
    options: Sequence[int] = START_LEVELS
    default_option: int = 1
    timed: bool = False
    """Whether the result is the finishing time, and so the lower the better."""
    commands: tuple[str, ...] = classic.COMMANDS
    """Records spell a command by its place here, so the order never changes."""


RULE_SETS = {
    "classic": RuleSet(lambda seed, level: Classic(seed, start_level=level)),
    "sprint": RuleSet(lambda seed, level: Classic(seed, start_level=level, row_goal=SPRINT_ROWS), timed=True),
    "ultra": RuleSet(lambda seed, level: Classic(seed, start_level=level, time_limit=ULTRA_MS)),
    "tumble": RuleSet(Tumble, "size", SIZES, DEFAULT_SIZE, commands=tumble.COMMANDS),
}


class Setup(NamedTuple):
    mode: str
    seed: int
    option: int
    """The starting level, or the arena's size."""

    @classmethod
    def checked(cls, mode: str, seed: int, option: int | None = None) -> Setup:
        """A set-up from outside values; without an option it takes the mode's default."""
        rules = RULE_SETS.get(mode)
        if rules is None:
            raise BadInput(f"the mode must be one of {', '.join(RULE_SETS)}")
        if not 0 <= seed <= MASK:
            raise BadInput(f"the seed must be a whole number from 0 to {MASK}")
        option = rules.default_option if option is None else option
        if option not in rules.options:
            raise BadInput(f"the {rules.option_name} must be from {rules.options[0]} to {rules.options[-1]}")
        return cls(mode, seed, option)

    @classmethod
    def read(cls, saved: Fields) -> Setup:
        """The set-up in a stored or shared object, as `fields` wrote it."""
        mode = saved.text("mode", 40).strip().lower()
        return cls.checked(mode, saved.number("seed", 0, MASK), saved.number("option"))

    def fields(self) -> dict[str, object]:
        return {"mode": self.mode, "seed": self.seed, "option": self.option}

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.mode]

    @property
    def variant(self) -> str:
        """What a best result belongs to, such as `classic-1` or `tumble-9`."""
        return f"{self.mode}-{self.option}"

    def start(self) -> Game:
        return self.rules.start(self.seed, self.option)

    def restore(self, snapshot: object) -> Game:
        game = self.start()
        game.restore(Fields(snapshot, "the saved state"))
        return game

    def result(self, game: Game) -> int | None:
        """The figure that counts for a best: the score, or the time of a race that was finished."""
        if self.rules.timed:
            return game.time if game.cause == "rows" else None
        return game.score

    def beats(self, result: int, best: int | None) -> bool:
        if self.rules.timed:
            return best is None or result < best
        return result > (best or 0)
