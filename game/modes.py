"""The modes, as the screens name them."""

from __future__ import annotations

from typing import Any

from game.board.family import Family
from game.board.goal import goal_in_words
from game.board.view import BoardView
from game.classic.family import ClassicFamily, DigFamily, SprintFamily
from game.daily import date_label
from game.duel.family import DuelFamily
from game.journey.book import stage_of
from game.kinds import NORMAL, SHARED, Kind
from game.language import later, tr
from game.rules.engine import Game
from game.rules.setup import Setup, versions
from game.sharing import Played
from game.text import words
from game.tumble.family import TumbleFamily
from game.versus.family import VersusFamily

CLASSIC, TUMBLE = ClassicFamily(), TumbleFamily()


class Mode:
    def __init__(self, title: str, blurb: str, family: Family[Any], has_daily: bool = True) -> None:
        self._title, self._blurb, self.family, self.has_daily = title, blurb, family, has_daily

    @property
    def title(self) -> str:
        return tr(self._title)

    @property
    def blurb(self) -> str:
        return tr(self._blurb)


MODES = {
    "classic": Mode(later("Classic"), later("Clear rows, keep going"), CLASSIC),
    "sprint": Mode(later("Sprint"), later("Clear 40 rows as fast as you can."), SprintFamily()),
    "ultra": Mode(later("Ultra"), later("Score all you can in two minutes."), CLASSIC),
    "dig": Mode(later("Dig"), later("Dig is a race through ten rows of garbage."), DigFamily()),
    "versus": Mode(
        later("Versus"),
        later("Clear rows to send garbage. The first to top out loses."),
        VersusFamily(),
        has_daily=False,
    ),
    "tumble": Mode(later("Tumble"), later("Merge, boom and turn"), TUMBLE),
    "duel": Mode(
        later("Duel"),
        later("Chains and booms send ice. The first to get stuck loses."),
        DuelFamily(),
        has_daily=False,
    ),
}
MAIN_MODES = ("classic", "tumble")
"""The mode that stands for each family."""
MATCH_MODES = ("versus", "duel")


def family_of(setup: Setup) -> Family[Any]:
    return MODES[setup.mode].family


def view_for(setup: Setup, game: Game) -> BoardView:
    return family_of(setup).view(game)


def outcome_of(setup: Setup, result: int | None, ended: bool = True) -> str:
    if result is None:
        return tr(family_of(setup).no_result if ended else Family.no_result)
    figure = words.result(setup, result)
    return tr("Won in {time}", time=figure) if setup.rules.is_match else figure


def to_beat(setup: Setup, target: int | None, own: bool) -> str:
    """A challenge's result, and whose it is."""
    if own:
        return tr("Last time: {result}", result=outcome_of(setup, target))
    if target is None:
        return tr(family_of(setup).no_target[1])
    return tr("Theirs {result}", result=words.result(setup, target))


def asks_for(setup: Setup) -> list[str]:
    """Its goal, if it has one that ends the game."""
    return [goal_in_words(setup.goal)] if setup.goal and setup.counts_pieces else []


def how_played(setup: Setup, played: Played) -> list[str]:
    """A friend's game: its title, any goal, and whether it had help."""
    title = title_of(setup, SHARED if played.kind == NORMAL else played.kind, played.day)
    return [title, *asks_for(setup), *[tr("assisted")] * (played.assisted and played.kind.clock)]


def title_of(setup: Setup, kind: Kind = NORMAL, day: int = 0) -> str:
    """Such as `Daily Tumble 10×10 · 25 Dec 2026`. Rules are named once there are newer ones."""
    mode = MODES[setup.mode]
    stage = stage_of(setup)
    name = tr("Stage {id}", id=stage.id) if stage else mode.family.titled(mode.title, setup.option)
    parts = [tr(kind.title, game=tr("Live: {game}", game=mode.title) if setup.twists.live else name)]
    if setup.rules_version < versions(setup.mode)[-1]:
        parts.append(tr("rules {version}", version=setup.rules_version))
    return " · ".join(parts + ([date_label(day)] if day else []))
