"""Questions that stand between the player and something that they could miss."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.board.goal import nearness
from game.language import tr
from game.library.library import Library
from game.library.openings import Conflict
from game.modes import how_played, title_of
from game.run import Run
from game.screens.destinations import CountIn, Go, OpenChallenge
from game.text import words
from game.ui.dialog import Answer, Query
from game.ui.widgets import Action

if TYPE_CHECKING:
    from game.library.files import Imported


def loss_warning(run: Run) -> str:
    return " " + tr("The match counts as lost.") if run.setup.rules.is_match and run.counted else ""


def which_game(go: Go, library: Library, conflict: Conflict) -> Query:
    waiting, fresh = conflict.waiting, conflict.start.run
    title = title_of(waiting.setup, waiting.kind, library.past_day(waiting))
    so_far = (
        words.duration(waiting.game.time)
        if waiting.setup.rules.fastest_wins
        else nearness(waiting.game) or words.number(waiting.game.score)
    )
    message = tr("{game} stands at {result}. A new game ends it.", game=title, result=so_far)
    message += loss_warning(waiting)
    start = tr("Start today's game") if fresh.day else tr("Start the new game")
    answers = (
        Answer("keep", tr("Keep playing it"), lambda: go(library.keep(conflict))),
        Answer("replace", start, lambda: go(library.replace(conflict))),
    )
    return Query(tr("Game in progress"), message, answers)


def take_the_challenge(go: Go, library: Library, challenge: OpenChallenge, closed: Action) -> Query:
    setup, result, played = challenge
    answers = (
        Answer(
            "challenge",
            tr("Play the same pieces"),
            lambda: go(library.challenge(setup, result, None, played.day)),
        ),
        Answer("close", tr("Not now"), closed),
    )
    title = tr("A challenge") if result is None else tr("Beat {result}", result=words.result(setup, result))
    return Query(
        title,
        " · ".join(how_played(setup, played)),
        answers,
        closed,
    )


def before_a_hint(go: Go, run: Run, give_hint: Action) -> Query:
    if run.is_challenge:
        message = tr("With a hint, this game is marked as assisted, and cannot win the challenge.")
    elif run.setup.rules.fastest_wins or run.untouched:
        message = tr("With a hint, this game sets no best.")
    else:
        message = tr(
            "Your {score} so far still counts for your best. Nothing after it does.",
            score=words.number(run.game.score),
        )
    if run.day:
        message += " " + tr("This try gives no daily result, but the day counts as played.")

    def play_on() -> None:
        go(CountIn(run))

    def accept() -> None:
        give_hint()
        play_on()

    answers = Answer("keep", tr("Play on alone"), play_on), Answer("hint", tr("Show the hint"), accept)
    return Query(tr("Take a hint?"), message, answers, play_on)


def whose_settings(library: Library, imported: Imported) -> Query:
    def replace() -> None:
        library.change_settings(imported.settings)
        library.catch_up()

    answers = (
        Answer("keep", tr("Keep mine")),
        Answer("replace", tr("Use the file's"), replace),
    )
    message = tr("The file has other settings than this device. They can include keys, handling and the pad.")
    return Query(tr("Replace settings?"), message, answers)
