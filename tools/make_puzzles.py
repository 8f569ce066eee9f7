"""Makes the ladder, or daily puzzles ahead of their dates, and writes them into game/puzzles/made."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from game.coach.advice import finish
from game.daily import read_iso_date
from game.puzzles.chapters import BY_ID, CHAPTERS
from game.puzzles.dated import FIRST_HEAD_START, Dated
from game.puzzles.making import make_daily, make_rung
from tools import PROJECT

MADE = PROJECT / "game/puzzles/made"
VARIANTS = {"stacking-3": 1, "stacking-7": 1, "hold-4": 1, "booms-1": 1}
"""By id: how many of the generator's puzzles were passed over as dull."""


def line_for(name: str) -> str:
    if dated := Dated.named(name):
        return finish(make_daily(dated))[0]._replace(id=name).line()
    chapter, _, number = name.rpartition("-")
    return finish(make_rung(BY_ID[chapter], int(number), VARIANTS.get(name, 0))).line()


def head_start(day: int) -> int:
    return finish(make_daily(Dated(day)))[1]


def _add_head_starts(path: Path, last: int) -> None:
    with path.open("a+", encoding="utf-8") as file, ProcessPoolExecutor() as pool:
        file.seek(0)
        for draws in pool.map(head_start, range(FIRST_HEAD_START + len(file.readlines()), last + 1)):
            print(draws, file=file, flush=True)


def _read(path: Path) -> dict[str, str]:
    text = path.read_text("utf-8") if path.exists() else ""
    return {line.partition(" ")[0]: line for line in text.splitlines()}


def _fill(path: Path, names: list[str], again: list[str]) -> None:
    """Lines that are there already stay, so an interrupted run goes on where it stopped."""
    lines = _read(path)
    wanted = [name for name in names if name not in lines or name in again]
    path.parent.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        for name, line in zip(wanted, pool.map(line_for, wanted), strict=True):
            lines[name] = line
            path.write_text("".join(f"{lines[each]}\n" for each in names if each in lines), "utf-8")
            print(line, flush=True)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_puzzles", description=__doc__)
    parser.add_argument("again", nargs="*", metavar="ID", help="make these anew")
    parser.add_argument("--days", nargs=2, metavar=("FIRST", "LAST"), type=read_iso_date, help="YYYY-MM-DD")
    parser.add_argument("--easy", action="store_true", help="with --days: those days' easy puzzles")
    parser.add_argument("--head-starts", metavar="LAST", type=read_iso_date, help="find them up to this day")
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: the file that the game reads")
    arguments = parser.parse_args(argv)
    if arguments.head_starts:
        return _add_head_starts(arguments.out or MADE / "head_starts.txt", arguments.head_starts)
    if arguments.days:
        series, (first, last) = "easy" if arguments.easy else "daily", arguments.days
        path = arguments.out or MADE / Dated(first, series).file
        names = sorted({*_read(path), *(Dated(day, series).id for day in range(first, last + 1))})
    else:
        path = arguments.out or MADE / "ladder.txt"
        names = [f"{each.id}-{n + 1}" for each in CHAPTERS for n in range(len(each.plans.split()))]
    return _fill(path, names, arguments.again)


if __name__ == "__main__":
    main()
