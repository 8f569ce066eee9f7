"""Finds a puzzle by its id."""

from __future__ import annotations

from game import data
from game.coach.advice import Thinking
from game.daily import date_label
from game.errors import BadInput
from game.language import tr
from game.puzzles.chapters import BY_ID
from game.puzzles.dated import FIRST_HEAD_START, PLANS, Dated
from game.puzzles.puzzle import Puzzle

_LADDER = {line.partition(" ")[0]: line for line in data.read_text("puzzles/made/ladder.txt").splitlines()}


def ids_in(chapter: str) -> list[str]:
    return [name for name in _LADDER if name.rpartition("-")[0] == chapter]


def ladder() -> list[Puzzle]:
    return list(map(Puzzle.read, _LADDER.values()))


def rung(name: str) -> Puzzle:
    if name not in _LADDER:
        raise BadInput(tr("there is no puzzle {name}", name=repr(name[:30])))
    return Puzzle.read(_LADDER[name])


def after(name: str) -> str | None:
    """The next of the same game."""
    mode = BY_ID[name.rpartition("-")[0]].mode
    names = [each for chapter in BY_ID.values() if chapter.mode == mode for each in ids_in(chapter.id)]
    return next(iter(names[names.index(name) + 1 :]), None)


def find(name: str, today: int) -> Puzzle | Dated:
    """The puzzle that a player asks for; or its date, if it has yet to be made."""
    dated = Dated(today, name) if name in PLANS else Dated.named(name)
    if dated is None:
        return rung(name)
    # A friend further east can be a day ahead.
    if dated.day > today + 1:
        raise BadInput(tr("the puzzle of {date} is not out yet", date=date_label(dated.day)))
    return made_ahead(*dated) or dated


def made_ahead(day: int, series: str = "daily") -> Puzzle | None:
    dated = Dated(day, series)
    _, start, rest = ("\n" + data.read_text(f"puzzles/made/{dated.file}")).partition(f"\n{dated.id} ")
    return Puzzle.read(start + rest.partition("\n")[0]) if start else None


def daily(day: int, series: str = "daily", with_solution: bool = True) -> Thinking[Puzzle]:
    """Any day's. Finding the solution of one that was not made ahead can take a phone some seconds."""
    from game.puzzles.making import make_daily, remake_daily

    if puzzle := made_ahead(day, series):
        return puzzle
    dated = Dated(day, series)
    if dated.is_easy or day < FIRST_HEAD_START:
        puzzle, _ = yield from make_daily(dated)
    else:
        head_starts = data.read_text("puzzles/made/head_starts.txt").split()
        at = (day - FIRST_HEAD_START) % len(head_starts)
        recipe = Dated(FIRST_HEAD_START + at), int(head_starts[at])
        puzzle = (yield from make_daily(*recipe))[0] if with_solution else (yield from remake_daily(*recipe))
    return puzzle._replace(id=dated.id)
