"""The two large buttons at the end of a game."""

from __future__ import annotations

from functools import partial

from game.language import tr
from game.library.library import Library
from game.run import Run
from game.screens.destinations import Go, PageName, Share
from game.screens.parts.offers import Offers
from game.sharing import Challenge
from game.ui.widgets import Button, Widget


def next_steps(go: Go, library: Library, offers: Offers, run: Run) -> list[Widget]:
    first, *others = _after_a_match(go, library, run) or [_again(go, library, run)]
    first.look = "primary"
    return [first, *(_pressing(go, library, offers, run) or others or _race(go, library, run))]


def _again(go: Go, library: Library, run: Run) -> Button:
    label = tr("Today's game") if library.past_day(run) else tr("Play again")
    return Button("again", label, lambda: go(library.again(run)))


def _after_a_match(go: Go, library: Library, run: Run) -> list[Button]:
    if not (run.setup.rules.is_match and run.counted):
        return []
    mode, rival = run.setup.mode, run.setup.option
    rematch = Button("again", tr("Rematch"), lambda: go(library.choose(mode, rival)))
    if run.game.cause == "won" and rival + 1 in run.setup.rules.options:
        return [Button("next", tr("Next rival"), lambda: go(library.choose(mode, rival + 1))), rematch]
    rivals: PageName = "duel-rivals" if mode == "duel" else "versus-rivals"
    return [rematch, Button("rivals", tr("Rivals"), partial(go, rivals))]


def _pressing(go: Go, library: Library, offers: Offers, run: Run) -> list[Button]:
    if run.kind.undo and run.record.complete:
        return [Button("undo", tr("Undo"), lambda: go(library.undo_ending(run)), "undo")]
    if run.is_challenge and run.record.complete and not library.stats.is_own(run):
        answer = Share.of(run, Challenge(run.setup, run.target))
        return [Button("send-back", tr("Send back"), partial(go, answer), "share")]
    if library.saves.is_full:
        return [Button("make-room", tr("Make room"), partial(go, "full"), "warning")]
    if offers.update_ready:
        return [Button("update", tr("Update"), offers.apply_update, "install")]
    if offers.should_explain_installing(library):
        return [Button("install", tr("Keep scores"), partial(go, "install"), "install")]
    return []


def _race(go: Go, library: Library, run: Run) -> list[Button]:
    if run.kind.stake != "best":
        return []
    if run.ghost is not None:
        return [Button("alone", tr("Play alone"), lambda: go(library.another(run.setup)))]
    if library.stats.can_race_best(run.setup):
        return [Button("race", tr("Race my best"), lambda: go(library.race_best(run.setup)))]
    return []
