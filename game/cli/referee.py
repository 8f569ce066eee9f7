"""Holds a `simulate` position's moves to its goal, if it has one."""

from collections.abc import Callable

from game.errors import BadInput
from game.puzzles.attempt import ends_a_move
from game.rules.engine import Game
from game.rules.fields import LARGEST, Fields
from game.rules.position import MEASURES, Goal, Measure

_KEYS = ("measure", "at_least", "within")
_CLASSIC = ("rows", "empty")


class Referee:
    def __init__(self, position: Fields) -> None:
        self.goal: Goal | None = None
        self.moves_left, self._solved = LARGEST, False
        if "goal" in position.data:
            self._read(position.data["goal"], str(position.data["mode"]).strip().lower())

    def _read(self, given: object, mode: str) -> None:
        if not isinstance(given, dict):
            raise BadInput('"goal" must be an object such as {"measure":"empty","at_least":1,"within":4}')
        goal = {key.strip().lower(): value for key, value in given.items() if value is not None}
        if odd := [key for key in goal if key not in _KEYS]:
            raise BadInput(f"{odd[0][:30]!r} is not a key of a goal: use {', '.join(_KEYS)}")
        goal["measure"] = str(goal.get("measure")).strip().lower()
        fields = Fields({"at_least": 1, "within": LARGEST} | goal, "a goal")
        try:
            fields.choice("measure", MEASURES[1:] if mode in ("tumble", "duel") else _CLASSIC)
            self.goal, self.moves_left = Goal.read(fields), fields.number("within", 1)
        except BadInput as error:
            raise BadInput(f"the goal's {error}") from None

    @property
    def finished(self) -> bool:
        return self._solved or self.moves_left <= 0

    def count(self, moves: int, figure: Callable[[Measure], int], lost: bool) -> None:
        if self.goal and moves <= self.moves_left:
            self._solved = not lost and figure(self.goal.measure) >= self.goal.at_least
        self.moves_left -= moves

    def watch(self, game: Game) -> None:
        """Call at the start and after each command."""
        self.count(sum(ends_a_move(game, event) for event in game.take_events()), game.measure, game.over)

    def result(self) -> dict[str, object]:
        return {"solved": self._solved} if self.goal else {}
