"""What the coach asks of each game: an opinion on one position."""

from __future__ import annotations

from typing import Any, Generic, NamedTuple, TypeVar

from game.coach.advice import Advice, Thinking
from game.coach.phrasebook import Reason
from game.rules.engine import Event, Game

Move = TypeVar("Move")
Choice = TypeVar("Choice")


class PlayedOn(NamedTuple):
    """A move, and the game as it really goes on from there with the coach playing."""

    choice: Any
    after: list[Any]
    """An `Adviser` after that move, and after each of the coach's."""


class Adviser(Generic[Move, Choice]):
    """The game may move on without it. A `Choice` is a move with what the search foresees of it."""

    slight_loss: int
    """Anything less is a matter of taste."""
    heaviest_loss: int
    """Caps the flailing on a lost board, which would otherwise outrank everything."""
    health: int
    """From 100 for an empty board to 0 for a lost one."""

    def __init__(self, game: Game) -> None:
        self.pieces, self.reached, self.is_cleared = game.pieces, game.reached, game.cause == "goal"

    def hint(self) -> Thinking[Advice]:
        raise NotImplementedError

    def hint_despite(self, habit: str) -> Thinking[Advice]:
        """The best move of someone who keeps a `never-` habit."""
        raise NotImplementedError

    def advice(self, choice: Choice, reason: str) -> Thinking[Advice]:
        raise NotImplementedError

    def move_made(self, game: Any, events: list[Event]) -> Move | None:
        """The decision, if any, that the events since this position show."""
        raise NotImplementedError

    def is_idle(self, move: Move) -> bool:
        """Whether it is so often right that it would flatter any player."""
        return False

    def weigh(self, move: Move) -> Thinking[tuple[int, Choice, Choice]]:
        """The loss that the search sees, the move, and the best move, which may be the same object."""
        raise NotImplementedError

    def slip(self, played: Choice, best: Choice) -> str:
        """The habit that a poor move shows, if any. Call it after `weigh`."""
        raise NotImplementedError

    def knack(self, move: Move) -> str:
        """The `never-` habit that a move speaks against, if any."""
        raise NotImplementedError

    def shortfalls(self, played: PlayedOn, better: PlayedOn, habit: str) -> dict[str, int]:
        """By unit, the most telling first: how far the one line ends behind the other."""
        raise NotImplementedError

    def bears_out(self, played: PlayedOn, better: PlayedOn) -> bool:
        """Whether anyone who sees how both lines end would call the second the better."""
        raise NotImplementedError

    def contrast(self, played: PlayedOn, better: PlayedOn) -> tuple[Reason, Reason]:
        """What is wrong with the one and right with the other, in words that both lines bear out."""
        raise NotImplementedError


def serves_the_goal(line: PlayedOn, other: PlayedOn) -> bool:
    """Whether it comes nearer to the game's goal than the other, or reaches it as soon."""
    end, other_end = line.after[-1], other.after[-1]
    if end.is_cleared:
        return not other_end.is_cleared or end.pieces <= other_end.pieces
    return bool(end.health and end.reached > other_end.reached)


def lasts_longer(line: PlayedOn, other: PlayedOn) -> bool:
    end, lost = line.after[-1], other.after[-1]
    return not lost.health and bool(end.health or end.pieces > lost.pieces)
