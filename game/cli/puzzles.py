"""The `puzzles` command: puzzles in the notation of `simulate`."""

from collections.abc import Iterable

from game.coach.advice import finish
from game.daily import read_iso_date
from game.errors import BadInput
from game.puzzles import book
from game.puzzles.puzzle import Puzzle
from game.rules.bricks import to_rows
from game.rules.fields import to_json
from game.rules.setup import Setup
from game.rules.tumble import Tumble, shifted


def print_puzzles(day: str | None, easy: bool = False) -> None:
    if easy and day is None:
        raise BadInput("--easy needs --day")
    series = "easy" if easy else "daily"
    for puzzle in book.ladder() if day is None else [finish(book.daily(read_iso_date(day.strip()), series))]:
        print(to_json(described(puzzle)))


def described(puzzle: Puzzle) -> dict[str, object]:
    pieces, solution = _NOTATIONS[puzzle.setup.mode](puzzle)
    goal = puzzle.goal.fields() | {"within": puzzle.limit}
    position = {"mode": puzzle.setup.mode, "board": puzzle.position.board, **pieces, "goal": goal}
    return {"id": puzzle.id, "par": puzzle.par, "position": position, "solution": solution}


def _classic(puzzle: Puzzle) -> tuple[dict[str, object], list[str]]:
    return {"queue": "".join(puzzle.position.queue)}, list(puzzle.solution)


def _tumble(puzzle: Puzzle) -> tuple[dict[str, object], list[str]]:
    setup = puzzle.setup
    pieces: dict[str, object] = {
        "size": setup.option,
        "rules": setup.rules_version,
        "queue": puzzle.position.queue,
    }
    return pieces, as_placings(setup, puzzle.solution)


def as_placings(setup: Setup, commands: Iterable[str]) -> list[str]:
    """Tumble's commands, as `simulate`'s moves."""
    game: Tumble = setup.start().player
    moves = []
    for command in commands:
        if command == "drop":
            rows = to_rows(shifted(game.piece, 0, -game.size), game.size)
            moves.append("place " + " / ".join(row.rstrip(". ") for row in rows))
        elif command not in ("skip", "left", "right"):
            moves.append(command)
        game.apply(command)
    return moves


_NOTATIONS = {"classic": _classic, "tumble": _tumble}
"""By mode: the keys that give a puzzle's pieces, and the moves that solve it."""
