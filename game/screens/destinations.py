"""Where a screen can send the player. `router.py` and `pages.py` know which screen each destination is."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.library.address import PuzzleRequest, StageRequest
from game.library.openings import Opening
from game.rules.engine import Game
from game.rules.pieces import Cells
from game.rules.record import Record
from game.rules.setup import Setup
from game.run import Run
from game.saves.entries import Entry
from game.sharing import UNTOLD, Challenge, Played
from game.ui.dialog import Query

if TYPE_CHECKING:
    from game.puzzles.puzzle import Puzzle
    from game.rules.playback import Timeline
    from game.screens.reviewed import Reviewed

PageName = Literal[
    "menu", "classic-modes", "tumble-modes", "today", "history", "statistics", "help", "journey",
    "settings", "handling", "touch", "pad-editor", "keys", "sound", "looks", "data", "paste", "install",
    "rivals", "versus-rivals", "duel-rivals", "language", "full",
]  # fmt: skip
"""Destinations that need nothing but a name."""


class Paused(NamedTuple):
    run: Run


class CountIn(NamedTuple):
    """Three, two, one, and back into the game that is open."""

    run: Run


class Ask(NamedTuple):
    query: Callable[[], Query]


class OpenReplay(NamedTuple):
    game: Record | Entry
    """A friend's, or one from the history."""
    played: Played = UNTOLD


class Watch(NamedTuple):
    game: Record | Timeline
    """A timeline has been checked already."""
    piece: int = 0
    """If set, it stands still after so many."""


class GameFigures(NamedTuple):
    record: Record
    final: Game
    notes: dict[str, int]


class Trends(NamedTuple):
    setup: Setup


class Drill(NamedTuple):
    """Of a game's positions, or for finesse of pieces and their places."""

    habit: str
    setup: Setup | None = None
    positions: tuple[dict[str, object], ...] = ()
    places: tuple[tuple[str, Cells], ...] = ()


class Review(NamedTuple):
    record: Record


class Study(NamedTuple):
    """One mistake of a review, as a puzzle."""

    reviewed: Reviewed
    number: int


class Compare(NamedTuple):
    """The same mistake, with both lines of play."""

    reviewed: Reviewed
    number: int
    found: bool = False
    """Whether the player found a better move."""


class OpenChapter(NamedTuple):
    id: str


class PuzzleOver(NamedTuple):
    """The first answer is the likeliest."""

    query: Callable[[], Query]
    stars: int


class Share(NamedTuple):
    record: Record
    final: Game
    played: Played
    answers: Challenge | None = None
    """The challenge that this goes back to."""

    @classmethod
    def of(cls, run: Run, answers: Challenge | None = None) -> Share:
        return cls(run.record, run.game, Played(run.kind, run.day, run.assisted), answers)


class ShareOptions(NamedTuple):
    game: Share


class OpenChallenge(NamedTuple):
    setup: Setup
    result: int | None
    played: Played = UNTOLD


class CopyByHand(NamedTuple):
    text: str


class Export(NamedTuple):
    """All of the player's data, as text for this."""

    deliver: Callable[[str], None]


class Make(NamedTuple):
    """The maker, on a moment, a puzzle or a mistake. A name is a mode or `shelf`, and a set-up a draft's."""

    source: Game | Puzzle | Study | Setup | str


class LeaveBoard(NamedTuple):
    """From a practice board, back to where it was drawn."""

    run: Run


class OpenDrawing(NamedTuple):
    text: str
    """A drawn puzzle's link, a fumen, or the maker's address."""


class CopyFumen(NamedTuple):
    record: Record


class Rebind(NamedTuple):
    action: str
    slot: int


Destination = (
    PageName
    | Literal["live", "training"]
    | Opening
    | Paused
    | CountIn
    | Ask
    | OpenReplay
    | Watch
    | Review
    | Share
    | ShareOptions
    | Rebind
    | Export
    | OpenChallenge
    | CopyByHand
    | PuzzleRequest
    | StageRequest
    | OpenChapter
    | PuzzleOver
    | Study
    | Compare
    | GameFigures
    | Trends
    | Drill
    | Make
    | LeaveBoard
    | OpenDrawing
    | CopyFumen
)
Go = Callable[[Destination], None]
