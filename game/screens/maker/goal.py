"""Choosing a goal, how much of it, and in how many moves."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from game.board.goal import goal_in_words
from game.drafts.draft import GOALS, Draft
from game.geometry import GAP, Box
from game.language import number, phrase, tr
from game.library.workbench import Workbench
from game.rules.bricks import CLEAN_CHARGE
from game.rules.position import Goal, Measure
from game.ui.page import WIDEST, Column, Page
from game.ui.widgets import Button, Slider, Widget
from game.ui.window import Window

_POINTS = [digits * 10**power for power in range(5) for digits in (10, 15, 20, 30, 40, 50, 60, 80)]
_AMOUNTS: dict[Measure, Sequence[int]] = {
    "empty": (1,),
    "charge": (CLEAN_CHARGE,),
    "rows": range(1, 13),
    "merges": range(1, 21),
    "streak": range(2, 26),
    "score": _POINTS,
}
_USUAL = range(1, 11)
_FIRST: dict[Measure, int] = {
    "rows": 2,
    "merges": 3,
    "waves": 2,
    "chain": 2,
    "rubble": 3,
    "blasted": 3,
    "score": 300,
}
_LIMITS = range(21)


class GoalPage(Page):
    name = "maker-goal"
    title = phrase("Goal")

    def __init__(self, window: Window, bench: Workbench) -> None:
        super().__init__(window)
        self._bench = bench

    def _change(self, draft: Draft) -> None:
        self._bench.change(draft, "goal")
        self.refresh()

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        """The sliders keep their places, so that a choice moves nothing under the thumb."""
        if room.wide:
            box, room = room.cut_right(room.w * 0.42, 2 * GAP)
        else:
            box, room = room.cut_bottom(2 * 56 + 48 + 3 * GAP, GAP)
        self.floor = None if box.x >= room.right else box.y - GAP
        amount, limit, done = (
            box.centred(WIDEST, box.h)
            .cut_bottom(2 * 56 + 48 + 3 * GAP)[0]
            .cut_bottom(GAP)[1]
            .rows([56, 56, 48], GAP)
        )
        draft, widgets = self._bench.draft, list[Widget]()
        if draft.measure:
            amounts = sorted({*_AMOUNTS.get(draft.measure, _USUAL), draft.amount})
            if len(amounts) > 1:
                widgets.append(
                    self._slider("amount", tr("How many"), amounts, number(draft.amount)).at(amount)
                )
            reading = number(draft.limit) if draft.limit else tr("No limit")
            widgets.append(
                self._slider("limit", tr("Moves"), sorted({*_LIMITS, draft.limit}), reading).at(limit)
            )
        return [*widgets, Button("done", tr("Done"), self.back, look="primary").at(done)], room

    def _slider(self, name: str, label: str, values: list[int], reading: str) -> Slider:
        draft = self._bench.draft

        def change(index: int) -> None:
            value = values[index]
            self._change(draft._replace(amount=value) if name == "amount" else draft._replace(limit=value))

        return Slider(name, label, range(len(values)), values.index(getattr(draft, name)), reading, change)

    def fill(self, column: Column) -> None:
        draft = self._bench.draft
        for measure in GOALS[draft.mode]:
            is_chosen, first = measure == draft.measure, _FIRST.get(measure, _AMOUNTS.get(measure, _USUAL)[0])
            choice = draft if is_chosen else draft._replace(measure=measure, amount=first)
            words = goal_in_words(Goal(measure, choice.amount))
            column.add(48, Button(f"goal-{measure}", words, partial(self._change, choice), on=is_chosen))
        free = partial(self._change, draft._replace(measure=None, amount=1, limit=0))
        column.add(
            56, Button("goal-none", tr("No goal"), free, caption=tr("Practice board"), on=not draft.measure)
        )
