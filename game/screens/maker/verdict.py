"""What the solver has found, and no more than that."""

from __future__ import annotations

from game.drafts.draft import Draft
from game.language import tr
from game.screens.maker import wording
from game.ui.dialog import Answer, Query, Question
from game.ui.widgets import Action
from game.ui.window import Window


class VerdictCard(Question):
    name = "maker-verdict"

    def __init__(self, window: Window, verdict: str, draft: Draft, actions: dict[str, Action]) -> None:
        super().__init__(window, self._words)
        self._verdict, self._draft, self._actions = verdict, draft, actions

    def details(self) -> dict[str, object]:
        return {"verdict": self._verdict}

    def _words(self) -> Query:
        draft = self._draft
        if self._verdict == "impossible":
            title, message, labels = tr("Impossible"), tr("No way to play these pieces reaches the goal."), {}
        elif self._verdict == "unknown":
            title, message = (
                tr("Not found in the time"),
                tr("There may still be a solution. Your own counts as proof."),
            )
            labels = {
                "try": tr("Solve it myself"),
                "longer": tr("Look for longer"),
                "send": tr("Send it unproved"),
            }
        else:
            title, labels = wording.solved_in(draft.par), {"send": tr("Send"), "watch": tr("Watch")}
            message = (
                tr("No solution is shorter.") if draft.is_shortest else tr("A shorter solution may exist.")
            )
            labels |= {} if draft.is_shortest else {"longer": tr("Look for longer")}
        answers = [Answer(name, label, self._actions[name]) for name, label in labels.items()]
        return Query(title, message, [*answers, Answer("close", tr("Close"))])
