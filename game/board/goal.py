"""A goal in words, and the figures that show how near it is."""

from __future__ import annotations

from game.board.view import BoardView
from game.language import later, plural, tr, trn
from game.rules.bricks import CLEAN_CHARGE
from game.rules.engine import Game
from game.rules.position import Goal, Measure
from game.rules.twists import Twists
from game.text import words

_GOALS: dict[Measure, tuple[str, words.Message]] = {
    "rows": (later("Rows"), plural("Clear a row", "Clear {count} rows")),
    "gems": (later("Gems"), plural("Dig out {count} gem", "Dig out {count} gems")),
    "fours": (later("Fours"), plural("Make {count} four-row clear", "Make {count} four-row clears")),
    "score": (later("Score"), plural("Score {count} point", "Score {count} points")),
    "merges": (later("Merges"), plural("Make a merge", "Make {count} merges")),
    "cascades": (later("Cascades"), plural("Make {count} cascade", "Make {count} cascades")),
    "explosions": (later("Bombs"), plural("Set off {count} bomb", "Set off {count} bombs")),
    "blasted": (later("Rubble"), plural("Blast {count} rubble", "Blast {count} rubble")),
    "booms": (later("Clean booms"), plural("Make {count} clean boom", "Make {count} clean booms")),
    "streak": (later("Streak"), plural("Reach a streak of ×{count}", "Reach a streak of ×{count}")),
    "waves": (later("Waves"), plural("Merge {count} wave in one go", "Merge {count} waves in one go")),
    "bombs": (later("Bombs"), plural("Make a bomb", "Make {count} bombs")),
    "rubble": (later("Rubble"), plural("Blast {count} rubble in one go", "Blast {count} rubble in one go")),
    "chain": (later("Chain"), plural("Set off {count} bomb in one go", "Set off {count} bombs in one go")),
    "charge": (later("Charge"), later("Make a clean boom")),
    "empty": (later("Goal"), later("Empty the board")),
}
_COUNTDOWNS = {
    "rising": later("Rises in"),
    "mirror": later("Flips in"),
    "forced_turn": later("Turn in"),
    "hail": later("Hail in"),
}


def goal_in_words(goal: Goal) -> str:
    if goal.measure == "charge" and goal.at_least != CLEAN_CHARGE:
        return tr("Set off a charge of {charge}", charge=goal.at_least)
    message = _GOALS[goal.measure][1]
    return tr(message) if isinstance(message, str) else trn(*message, goal.at_least)


def progress_in_words(goal: Goal, reached: int) -> str:
    return f"{words.number(reached)}/{words.number(goal.at_least)}"


def nearness(game: Game) -> str:
    """Such as `Rows 3/10`; nothing if it has no goal to count up to."""
    if game.goal and game.goal.pieces:
        return f"{tr(_GOALS[game.goal.measure][0])} {progress_in_words(game.goal, game.reached)}"
    return ""


def _countdown(twists: Twists, pieces: int, between_pieces: bool) -> list[tuple[str, str]]:
    """To the twist that strikes next."""
    periods = ((name, getattr(twists, name)) for name in _COUNTDOWNS)
    waits = [(-pieces % period or period * (not between_pieces), name) for name, period in periods if period]
    return [(tr(_COUNTDOWNS[name]), str(wait)) for wait, name in sorted(waits)[:1]]


class Figures:
    """A view's own figures; or, where there are any, its goal's and its twist's."""

    def __init__(self, view: BoardView) -> None:
        self._view, self._reached, goal = view, view.game.reached, view.game.goal
        self.goal = goal if goal and goal.pieces else None

    @property
    def label(self) -> str:
        return tr(_GOALS[self.goal.measure][0]) if self.goal else ""

    def key(self) -> object:
        """Changes whenever `stats` does, and is cheaper to compare."""
        view = self._view
        return view.figures(), view.game.pieces, self.goal and (not view.game.piece_cells(), self._shown())

    def _shown(self) -> int:
        """The rules run ahead of a cascade that is still being shown."""
        view = self._view
        if self.goal and self.goal.measure == "score":
            return min(self.goal.at_least, view.score)
        self._reached = self._reached if view.busy else view.game.reached
        return self._reached

    def stats(self) -> list[tuple[str, str]]:
        game, goal, stats = self._view.game, self.goal, self._view.stats()
        countdown = _countdown(game.twists, game.pieces, game.pieces > 0 and not game.piece_cells())
        if goal:
            progress = tr("Goal"), progress_in_words(goal, self._shown())
            stats = [progress, (tr("Pieces"), str(goal.pieces - game.pieces)), self._view.multiplier()]
        return stats[: len(stats) - len(countdown)] + countdown
