"""How the player stands in a mode."""

from __future__ import annotations

from game.board.goal import nearness
from game.language import tr
from game.library.library import Library
from game.rules.setup import Setup
from game.run import Run
from game.text import words


def continuing(run: Run) -> str:
    if run.setup.rules.fastest_wins:
        return tr("In progress")
    return nearness(run.game) or tr("Continue at {score}", score=words.number(run.game.score))


def best_of(library: Library, setup: Setup) -> str:
    """At its level or size, under its rules or else earlier ones. Empty if there is none."""
    if best := library.stats.best(setup):
        return words.best(setup, best)
    bests = library.stats.bests(setup.mode) if setup.rules_version > 1 else []
    older = [result for other, result in bests if other.option == setup.option]
    return tr("Old best {result}", result=words.result(setup, older[0])) if older else ""
