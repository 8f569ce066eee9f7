"""The modes, as data for the shell. Each game's code is imported when it is first needed."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.board.view import BoardView
from game.play.steering import Steering
from game.rules.bricks import from_rows
from game.rules.record import Record
from game.rules.setup import Setup

if TYPE_CHECKING:
    from game.coach.advice import Advice
    from game.coach.review import Review


class Coach(Protocol):
    def advise(self, game: Any) -> Generator[None, None, Advice]: ...

    def review(self, record: Record) -> Generator[float, None, Review]: ...


class Family(NamedTuple):
    """What the modes of one game share."""

    steering: Callable[[Any], Steering]
    """Makes a game's steering, with its view."""
    coach: Callable[[], Coach]
    endings: dict[str, tuple[str, str]]
    """For each cause: a headline and the reason."""
    clears_title: str
    clear_sizes: tuple[str, ...]
    option_label: Callable[[int], str]
    tips: tuple[str, ...]
    demo_pile: Callable[[Any], None]
    """Gives the game behind the menu something to start from."""
    has_tutorial: bool = False


def _classic_steering(game: Any) -> Steering:
    from game.classic.board import ClassicBoard

    return Steering(ClassicBoard(game))


def _classic_coach() -> Coach:
    from game.coach import classic

    return classic


def _classic_pile(game: Any) -> None:
    game.well = ["IIIIJJJOO.", "LLLSSTJOO.", "LZSSTTT...", "ZZ........", "Z........."]


def _tumble_steering(game: Any) -> Steering:
    from game.tumble.board import TumbleBoard
    from game.tumble.steering import TumbleSteering

    return TumbleSteering(TumbleBoard(game))


def _tumble_coach() -> Coach:
    from game.coach import tumble

    return tumble


def _tumble_pile(game: Any) -> None:
    game.board = from_rows(
        ["rs .. .. .. .. .. .. .. gc bs", "gt bc gs .. rt .. bt rc rs gs", "bs rc r3 bs gc b5 gs gt bc rt"],
        game.size,
    )


CLASSIC = Family(
    _classic_steering,
    _classic_coach,
    {
        "blocked": ("Game over", "The next piece had no room to appear"),
        "overflow": ("Game over", "A block locked above the rim"),
        "rows": ("Finished!", "All forty rows are cleared"),
        "time": ("Time!", "The two minutes are up"),
    },
    "Rows at once",
    ("1", "2", "3", "4"),
    lambda level: f"from level {level}" if level > 1 else "",
    ("Swipe to move", "Tap to turn", "Flick down to drop"),
    _classic_pile,
)
TUMBLE = Family(
    _tumble_steering,
    _tumble_coach,
    {"stuck": ("Game over", "A brick is stuck in the band")},
    "Merges by size",
    ("3", "4", "5", "6+"),
    lambda size: f"{size}×{size}",
    ("Swipe to slide", "Flick down to drop", "Three alike merge"),
    _tumble_pile,
    has_tutorial=True,
)


class Mode(NamedTuple):
    title: str
    blurb: str
    family: Family


MODES = {
    "classic": Mode("Classic", "Clear rows, keep going", CLASSIC),
    "sprint": Mode("Sprint", "40 rows", CLASSIC),
    "ultra": Mode("Ultra", "2 minutes", CLASSIC),
    "tumble": Mode("Tumble", "Merge, boom and turn", TUMBLE),
}
MAIN_MODES = ("classic", "tumble")
"""The mode that stands for each family."""


def family_of(setup: Setup) -> Family:
    return MODES[setup.mode].family


def view_for(setup: Setup, game: object) -> BoardView:
    return family_of(setup).steering(game).view


def title_of(setup: Setup, kind: str = "normal") -> str:
    """Such as `Daily Tumble 10×10`."""
    mode = MODES[setup.mode]
    prefix = "" if kind == "normal" else kind.title()
    return f"{prefix} {mode.title} {mode.family.option_label(setup.option)}".strip()
