"""Today's puzzles and games, and how each stands."""

from __future__ import annotations

from typing import NamedTuple

from game.daily import daily_setup
from game.language import later, tr
from game.library.library import Library
from game.modes import MAIN_MODES, MODES, title_of
from game.text import words

PUZZLES = {"easy": later("Easy puzzle"), "daily": later("Daily puzzle")}
"""By series."""


class TodaysGame(NamedTuple):
    name: str
    """A series of puzzles, or a mode."""
    title: str
    standing: str
    done: bool


def todays_games(library: Library) -> list[TodaysGame]:
    today = library.calendar.today()
    modes = [mode for mode in dict.fromkeys((*MAIN_MODES, *MODES)) if MODES[mode].has_daily]
    return [_puzzle(library, series, today) for series in PUZZLES] + [
        _game(library, mode, today) for mode in modes
    ]


def _puzzle(library: Library, series: str, today: int) -> TodaysGame:
    stars, tries, _ = library.puzzles.daily(today, series)
    unsolved = tr("In progress") if tries else tr("Not played yet")
    standing = f"{tr('Solved')} · {words.stars(stars)}" if stars else unsolved
    return TodaysGame(series, tr(PUZZLES[series]), standing, stars > 0)


def _game(library: Library, mode: str, today: int) -> TodaysGame:
    setup, status = daily_setup(mode, today), library.stats.daily(mode)
    waits, played = status.waiting_day == today, today in status.days_played
    notes = [] if status.result is None else [tr("Today {result}", result=words.result(setup, status.result))]
    notes += [tr("In progress")] if waits else []
    standing = " · ".join(notes) or (tr("Played, no result") if played else tr("Not played yet"))
    return TodaysGame(mode, title_of(setup), standing, status.result is not None or (played and not waits))
