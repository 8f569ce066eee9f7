"""What the screens ask of a game's presentation. The modes of one game share a family."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from game.board.view import BoardView, Outline
from game.input.naming import Instruction
from game.language import later
from game.play.loop import GameLoop
from game.play.steering import Steering
from game.rules.engine import Event, Game
from game.rules.position import StartPosition
from game.rules.record import Record
from game.run import Run
from game.settings import Settings
from game.text import words

if TYPE_CHECKING:
    from game.coach.advice import Advice, Thinking
    from game.coach.review import Review, Verdict

G = TypeVar("G", bound=Game)


GOAL_ENDINGS = {
    "goal": (later("Cleared!"), later("The goal is reached")),
    "pieces": (later("Out of pieces"), later("The goal is not reached")),
}


class Coach(Protocol):
    def advise(self, game: Any) -> Thinking[Advice]: ...

    def review(self, record: Record, wastes: list[Any] | None = None) -> Generator[float, None, Review]: ...

    def avoids(self, habit: str, before: Any, after: Any, events: list[Event]) -> Thinking[bool]: ...

    def judge(self, before: Any, after: Any, events: list[Event]) -> Thinking[Verdict] | None: ...


class Narrator(Protocol):
    """Points things out, for the eye and in words for a screen reader."""

    def point_out(self, game: Any, advice: Advice) -> Outline: ...

    def tell_move(self, game: Any, advice: Advice) -> str: ...

    def tell_board(self, game: Any, coming: tuple[str, ...] | None) -> str:
        """`coming` is a puzzle's queue; without one, it tells of the preview."""

    def tell_piece(self, game: Any) -> str: ...


class Family(Generic[G]):
    """The menu needs every family, so each imports its view, steering and coach only when asked for them."""

    endings: dict[str, tuple[str, str]]
    """For each cause: a headline and the reason."""
    clears_title: str
    clear_sizes: tuple[str, ...]
    tips: tuple[Instruction | str, ...]
    demo_position: StartPosition
    no_result = later("Unfinished")
    no_target = later("Finish to win"), later("They did not finish")
    """During and after a challenge that has no result to beat."""
    chain_labels = later("Longest chain"), later("Chain")
    """In full, and for a narrow place."""

    def view(self, game: G) -> BoardView:
        raise NotImplementedError

    def steering(self, loop: GameLoop, settings: Settings) -> Steering:
        raise NotImplementedError

    def seat_rival(self, loop: GameLoop) -> None:
        """Give a match's other side its command source."""

    def keep_count(
        self, loop: GameLoop, view: BoardView, settings: Settings, best: Callable[[], Record | None]
    ) -> None:
        """Follow a live game, for the figures that practised players ask for."""

    def feats(self, run: Run) -> list[str]:
        """What is worth a mention at the end, beside the result."""
        return []

    def shortfall(self, game: G) -> str:
        """The headline of a game that has ended without a result."""
        return words.rows(game.measure("rows"))

    def lead(self, game: G, other: G) -> int:
        """How far ahead of another a game is: in points, or in a race in rows."""
        return game.score - other.score

    def gains(self, game: G, start: G) -> str:
        """What a line of play has come to."""
        return "+" + words.number(game.score - start.score)

    def coach(self) -> Coach:
        raise NotImplementedError

    def narrator(self) -> Narrator:
        raise NotImplementedError

    def explain(self, advice: Advice) -> str:
        raise NotImplementedError

    def titled(self, title: str, option: int) -> str:
        """A mode's title, with its level, size or rival."""
        raise NotImplementedError

    def progress(self, game: G) -> tuple[str, int]:
        """How far a game got, in the family's own unit."""
        raise NotImplementedError
