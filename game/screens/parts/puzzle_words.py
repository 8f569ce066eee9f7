"""Puzzles as the player reads them."""

from __future__ import annotations

from game.board.goal import progress_in_words
from game.daily import date_label
from game.language import labelled, later, plural, tr, trn
from game.library.puzzle_results import MOST_STARS, DailyPuzzle
from game.puzzles.attempt import Attempt
from game.puzzles.dated import Dated
from game.puzzles.puzzle import Puzzle
from game.rules.position import Measure
from game.text import words
from game.text.words import Message

CHAPTERS = {
    "stacking": (later("Clean stacking"), later("Fill each row without covering a gap.")),
    "hold": (later("Hold"), later("Put a piece aside, and bring it back when it fits.")),
    "tucks": (later("Tucks"), later("Lower a piece, then slide it under the overhang.")),
    "spins": (later("Kicks and spins"), later("Lower a piece, then turn it into the gap.")),
    "digging": (later("Digging"), later("Clear the rows over a hole to reach it.")),
    "perfect": (later("Perfect clears"), later("Leave nothing behind.")),
    "corners": (later("Corners"), later("Three alike merge, even if only their corners touch.")),
    "cascades": (later("Cascades"), later("A merged brick can fall and merge again.")),
    "turning": (later("Turning"), later("After a piece, turn the arena: rows become columns.")),
    "blasts": (later("Blasts and rubble"), later("A bomb clears the eight cells around it.")),
    "chains": (later("Chains"), later("A blast sets off any bomb that it touches.")),
    "booms": (later("The clean boom"), later("Three bombs of one colour merge and go off.")),
    "emptying": (later("Emptying the board"), later("A big clean boom takes all of its colour.")),
}
_SHORTFALLS: dict[Measure, Message] = {
    "rows": plural("You cleared {reached} of {count} row.", "You cleared {reached} of the {count} rows."),
    "merges": plural("You made {reached} of {count} merge.", "You made {reached} of the {count} merges."),
    "waves": plural(
        "Your best move had {reached} of {count} wave.", "Your best move had {reached} of the {count} waves."
    ),
    "bombs": plural("You had {reached} of {count} bomb.", "You had {reached} of the {count} bombs."),
    "rubble": plural(
        "Your best blast took {reached} of {count} rubble.",
        "Your best blast took {reached} of the {count} rubble.",
    ),
    "chain": plural(
        "Your longest chain had {reached} of {count} bomb.",
        "Your longest chain had {reached} of the {count} bombs.",
    ),
    "charge": later("No three bombs of one colour came together."),
    "empty": later("The board is not empty."),
}
_NOTHING_YET: dict[Measure, str] = {
    "rows": later("No row was filled."),
    "merges": later("Nothing merged."),
    "bombs": later("No bomb was made."),
}
_TRIES_SHOWN = 8


def title_of_rung(name: str) -> str:
    chapter, _, number = name.rpartition("-")
    return f"{tr(CHAPTERS[chapter][0])} {number}"


def title_of_puzzle(puzzle: Puzzle, dated: Dated | None) -> str:
    if dated is None:
        return title_of_rung(puzzle.id)
    return f"{tr('Easy') if dated.is_easy else tr('Daily')} · {date_label(dated.day)}"


def idea_of(puzzle: Puzzle, dated: Dated | None) -> str:
    """Its chapter's, as a message."""
    return CHAPTERS[dated.plan[0] if dated else puzzle.id.rpartition("-")[0]][1]


def _worded(message: Message, amount: int, reached: int = 0) -> str:
    return tr(message) if isinstance(message, str) else trn(*message, amount, reached=reached)


def why_it_failed(attempt: Attempt) -> tuple[str, str]:
    if attempt.standing == "too-high":
        return tr("Too high"), tr("The pile has reached the top.")
    measure, amount, _ = attempt.puzzle.goal
    if measure not in _SHORTFALLS:
        return tr("Out of moves"), labelled(
            tr("Goal"), progress_in_words(attempt.puzzle.goal, attempt.reached)
        )
    message = _SHORTFALLS[measure] if attempt.reached else _NOTHING_YET.get(measure, _SHORTFALLS[measure])
    return tr("Out of moves"), _worded(message, amount, attempt.reached)


def tries(amount: int) -> str:
    return trn("{count} try", "{count} tries", amount)


def result(stars: int, amount: int) -> str:
    return trn("{stars} in {count} try", "{stars} in {count} tries", amount, stars=words.stars(stars))


def share_text(site: str, dated: Dated, daily: DailyPuzzle, streak: int) -> str:
    """It gives nothing of the solution away."""
    misses = "🟥" * min(daily.tries - 1, _TRIES_SHOWN - 1)
    lines = [
        tr("Tumblewell puzzle · {date}", date=date_label(dated.day)) + f" · {tr('Easy')}" * dated.is_easy,
        "⭐" * daily.stars + "▫️" * (MOST_STARS - daily.stars) + " 💡" * daily.hinted,
        f"{misses}🟩 {tries(daily.tries)}" + f" · 🔥 {streak}" * (streak > 1),
        f"{site}?puzzle={dated.id}&beat={daily.stars}-{daily.tries}",
    ]
    return "\n".join(lines)
