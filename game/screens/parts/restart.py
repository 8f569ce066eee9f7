"""Ending a game for a new one."""

from __future__ import annotations

from game.language import tr
from game.library.library import Library
from game.run import Run
from game.screens.destinations import Ask, Go
from game.screens.parts.questions import loss_warning
from game.ui.dialog import Answer, Query


def restart_label(library: Library, run: Run) -> str:
    if run.kind.again == "start over" or run.kind.stake == "stars":
        return tr("Start over")
    return tr("Today's game") if library.past_day(run) else tr("New game")


def restarts_at_once(run: Run) -> bool:
    """For the restart key."""
    return run.untouched or run.kind.stake == "stars" or run.is_short


def ask_to_restart(go: Go, library: Library, run: Run) -> None:
    is_short = run.untouched or run.kind.stake == "stars"
    go(library.again(run) if is_short else Ask(lambda: _before_restarting(go, library, run)))


def _before_restarting(go: Go, library: Library, run: Run) -> Query:
    title = tr("Today's game?") if library.past_day(run) else tr("New game?")
    message, yes = tr("This one ends here, and goes into your history."), tr("End it")
    if run.kind.again == "start over":
        title, yes = tr("Start over?"), tr("Start over")
        message = (
            tr("The game goes back to where you took it up.")
            if run.origin
            else tr("The game goes back to its first piece.")
        )
    message += loss_warning(run)
    restart = Answer("replace", yes, lambda: go(library.again(run)))
    return Query(title, message, (Answer("keep", tr("Keep playing")), restart))


def restart_by_key(go: Go, library: Library, run: Run) -> None:
    go(library.again(run)) if restarts_at_once(run) else ask_to_restart(go, library, run)
