"""A game's description: all that decides it before its first move."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from game.errors import BadInput, UnknownRules
from game.language import tr
from game.rules import classic, closed, duel, tumble, twisted_arena, twisted_well, versus
from game.rules.bricks import DEFAULT_SIZE, SIZES
from game.rules.classic import Classic
from game.rules.dig import Dig
from game.rules.engine import Game
from game.rules.fields import Fields
from game.rules.live import LiveMatch
from game.rules.match import RIVALS, Match, both_sides
from game.rules.move_code import SHORT_CODES
from game.rules.position import Goal, StartPosition
from game.rules.rng import MASK
from game.rules.tumble import Tumble
from game.rules.tumble_2 import Tumble2
from game.rules.twists import NO_TWISTS, WHEN_LIVE, Twists

START_LEVELS = range(1, 16)
SPRINT_ROWS = 40
ULTRA_MS = 120_000


class RuleSet(NamedTuple):
    start: Callable[[int, int], Game]
    """Makes a game from a seed and the option."""
    option_name: str = "level"
    options: Sequence[int] = START_LEVELS
    default_option: int = 1
    commands: tuple[str, ...] = classic.COMMANDS
    """Records spell a command by its place here, so new ones go at the end."""
    short_codes: int = SHORT_CODES
    """How many of the commands share the short spellings."""
    fastest_wins: bool = False
    """Whether the result is the finishing time, and not the score."""
    is_race: bool = False
    """Whether the first seconds matter, as they do against the clock or a rival."""
    is_match: bool = False
    twisted: Callable[[int, int, Twists, Goal | None], Game] | None = None
    """Makes a game with twists, or with a goal that ends it."""
    twists: tuple[str, ...] = ()
    """Those that it knows."""


_CLASSIC = RuleSet(lambda seed, level: Classic(seed, start_level=level))
_RACE = _CLASSIC._replace(is_race=True, fastest_wins=True)
_TUMBLE = RuleSet(Tumble, "size", SIZES, DEFAULT_SIZE, tumble.COMMANDS)
_MATCH = _RACE._replace(option_name="rival", options=RIVALS, short_codes=16, is_match=True)

RULE_SETS: dict[str, tuple[RuleSet, ...]] = {
    "classic": (_CLASSIC._replace(twisted=closed.well, twists=twisted_well.ALONE),),
    "sprint": (
        _RACE._replace(start=lambda seed, level: Classic(seed, start_level=level, row_goal=SPRINT_ROWS)),
    ),
    "ultra": (
        RuleSet(lambda seed, level: Classic(seed, start_level=level, time_limit=ULTRA_MS), is_race=True),
    ),
    "tumble": (
        _TUMBLE,
        _TUMBLE._replace(start=Tumble2, twisted=closed.arena, twists=twisted_arena.TWISTS),
    ),
    "dig": (_RACE._replace(start=Dig, commands=classic.WITH_FLIP, short_codes=8),),
    "versus": (
        _MATCH._replace(
            start=versus.match,
            commands=both_sides(classic.WITH_FLIP),
            twisted=twisted_well.twisted_match,
            twists=twisted_well.IN_A_MATCH,
        ),
    ),
    "duel": (_MATCH._replace(start=duel.Duel, commands=duel.COMMANDS, short_codes=14),),
}
"""Each mode's versions, from 1. Any change that makes a record play out differently needs a new one."""


def versions(mode: str) -> range:
    if mode not in RULE_SETS:
        raise UnknownRules(tr("the mode must be one of {modes}", modes=", ".join(RULE_SETS)))
    return range(1, 1 + len(RULE_SETS[mode]))


def latest(mode: str, seed: int, option: int | None = None) -> Setup:
    """A game under the mode's newest rules."""
    return Setup.checked(mode, seed, option)


class _SetupFields(NamedTuple):
    mode: str
    seed: int
    option: int
    """The starting level, the arena's size or the rival's number."""
    rules_version: int
    position: StartPosition | None
    goal: Goal | None
    twists: Twists


class Setup(_SetupFields):
    def __new__(
        cls,
        mode: str,
        seed: int,
        option: int,
        rules_version: int | None = None,
        position: StartPosition | None = None,
        goal: Goal | None = None,
        twists: Twists = NO_TWISTS,
    ) -> Self:
        """The rules are the newest, unless they are named."""
        return tuple.__new__(
            cls, (mode, seed, option, rules_version or versions(mode)[-1], position, goal, twists)
        )

    @classmethod
    def checked(
        cls, mode: str, seed: int, option: int | None = None, rules_version: int | None = None
    ) -> Setup:
        """A set-up from outside values; without an option it takes the mode's default."""
        known = versions(mode)
        if rules_version not in (None, *known):
            raise UnknownRules(
                tr(
                    "{mode} has no rules {version}: its newest are {newest}",
                    mode=mode,
                    version=rules_version,
                    newest=known[-1],
                )
            )
        rules = cls(mode, 0, 0, rules_version).rules
        if not 0 <= seed <= MASK:
            raise BadInput(tr("the seed must be a whole number from 0 to {high}", high=MASK))
        option = rules.default_option if option is None else option
        if option not in rules.options:
            raise BadInput(
                tr(
                    "the {option} must be from {low} to {high}",
                    option=rules.option_name,
                    low=rules.options[0],
                    high=rules.options[-1],
                )
            )
        return cls(mode, seed, option, rules_version)

    @classmethod
    def read(cls, saved: Fields) -> Setup:
        """The set-up in a stored or shared object, as `fields` wrote it."""
        mode, given = saved.text("mode", 40).strip().lower(), saved.data.keys()
        # Unknown rules come first, as their seeds and options may be of another kind.
        version = cls.checked(
            mode, 0, None, saved.number("rules", 1) if "rules" in given else 1
        ).rules_version
        setup = cls.checked(mode, saved.number("seed", 0, MASK), saved.number("option"), version)
        if "position" in given:
            setup = setup._replace(position=StartPosition.read(saved.child("position")))
        if "goal" in given:
            setup = setup._replace(goal=Goal.read(saved.child("goal")))
        if "twists" in given:
            twists = saved.child("twists")
            known = WHEN_LIVE if setup.rules.is_match and "live" in twists.data else setup.rules.twists
            if "closed" in twists.data and setup.position and setup.counts_pieces:
                known = ("closed",)
            setup = setup._replace(twists=Twists.read(twists, known))
        if setup.counts_pieces and (setup.rules.is_match or not setup.rules.twisted):
            raise UnknownRules(tr("this game has no twist {name}", name="'pieces'"))
        if setup.position:
            setup.start()
        return setup

    def fields(self) -> dict[str, object]:
        fields: dict[str, object] = {"mode": self.mode, "seed": self.seed, "option": self.option}
        if self.rules_version > 1:
            fields["rules"] = self.rules_version
        if self.position:
            fields["position"] = self.position.fields()
        if self.goal:
            fields["goal"] = self.goal.fields()
        if any(self.twists):
            fields["twists"] = self.twists.fields()
        return fields

    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self.mode][self.rules_version - 1]

    @property
    def is_standard(self) -> bool:
        """Whether it is the mode's own game, whose results compare with each other."""
        return self.position is None and self.goal is None and self.twists == NO_TWISTS

    @property
    def is_in_the_well(self) -> bool:
        return "hold" in self.rules.commands

    @property
    def counts_pieces(self) -> bool:
        return self.goal is not None and self.goal.pieces > 0

    @property
    def lowest_wins(self) -> bool:
        return self.rules.fastest_wins or self.counts_pieces

    @property
    def rules_suffix(self) -> str:
        """Keeps results under different rules apart: nothing for version 1, then `-r2` and so on."""
        return f"-r{self.rules_version}" if self.rules_version > 1 else ""

    @property
    def variant(self) -> str:
        """What a best result belongs to, such as `classic-1`, `tumble-9` or `tumble-9-r2`."""
        return f"{self.mode}-{self.option}{self.rules_suffix}"

    def start(self) -> Game:
        rules = self.rules
        if rules.twisted and not self.twists.live and (self.counts_pieces or any(self.twists)):
            game = rules.twisted(self.seed, self.option, self.twists, self.goal)
        else:
            game = rules.start(self.seed, self.option)
        if self.twists.live and isinstance(game, Match):
            game = LiveMatch(game.sides, self.option, self.twists)
        if self.position:
            game.arrange(self.position)
        return game

    def solved(self, game: Game) -> bool:
        """Whether the game stands at its goal. Without one, it never does."""
        if self.counts_pieces:
            return game.cause == "goal"
        return self.goal is not None and game.measure(self.goal.measure) >= self.goal.at_least

    def restore(self, snapshot: object) -> Game:
        game = self.start()
        game.restore(Fields(snapshot, "the saved state"))
        return game

    def result(self, game: Game) -> int | None:
        """The figure that counts for a best: the score, or the time or pieces that it took to win."""
        if self.counts_pieces:
            return game.pieces if game.cause == "goal" else None
        if self.rules.fastest_wins:
            return game.time if game.cause in ("rows", "won") else None
        return game.score

    def beats(self, result: int, best: int | None) -> bool:
        if self.lowest_wins:
            return best is None or result < best
        return result > (best or 0)
