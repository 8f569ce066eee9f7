"""Habits, and the sources of Tumble's points, as the player reads them."""

from __future__ import annotations

from game.coach.habits import Habit
from game.coach.points import Points
from game.language import labelled, later, number, plural, tr, trn
from game.ui import plots
from game.ui.widgets import Widget

NAMES = {
    "buries": later("Burying cells"),
    "never-holds": later("Not using hold"),
    "wastes-presses": later("Wasting presses"),
    "never-turns": later("Not turning the arena"),
    "booms-early": later("Tapping bombs too soon"),
    "poor-turns": later("Turning for too little"),
    "misses-merges": later("Missing merges"),
}
TASKS = {
    "buries": later("Place it without covering a gap."),
    "never-holds": later("Would the other piece do better? Use hold."),
    "never-turns": later("Which turn pays?"),
    "booms-early": later("Play on, and let the bombs grow."),
    "poor-turns": later("Turn only if it pays."),
    "misses-merges": later("Find the merge."),
}
_COSTS = {
    "points": plural("{count} point", "{count} points"),
    "cells": plural("{count} buried cell", "{count} buried cells"),
    "rows": plural("{count} row", "{count} rows"),
    "ice": plural("{count} ice", "{count} ice"),
    "streak": plural("{count} step of streak", "{count} steps of streak"),
    "presses": plural("{count} wasted press", "{count} wasted presses"),
}
_SOURCES = {
    "merges": later("Merges"),
    "cascades": later("Cascades"),
    "turns": later("Turns"),
    "bombs": later("Bombs"),
    "booms": later("Clean booms"),
}


def cost_of(habit: Habit) -> str:
    cost = trn(*_COSTS[habit.unit], habit.cost)
    if habit.measured in (0, habit.times):
        return trn(
            "It happened {count} time, and cost {cost}.",
            "It happened {count} times, and cost {cost}.",
            habit.times,
            cost=cost,
        )
    return trn(
        "It happened {count} time, and the worst {some} alone cost {cost}.",
        "It happened {count} times, and the worst {some} alone cost {cost}.",
        habit.times,
        some=habit.measured,
        cost=cost,
    )


def points_chart(points: Points) -> Widget:
    return plots.shares(
        tr("Points by source"), {tr(_SOURCES[name]): each for name, each in points.by_source.items()}
    )


def tumble_feats(points: Points) -> list[tuple[str, str]]:
    return [
        (tr("Best streak"), f"×{max(points.streaks)}"),
        (tr("Turns"), number(points.turns)),
        (tr("Clean booms"), number(points.booms)),
    ]


def tumble_feats_line(points: Points) -> str:
    return " · ".join(labelled(*each) for each in tumble_feats(points))


def streak_chart(points: Points) -> Widget:
    best = f"×{max(points.streaks)}"
    return plots.line(
        tr("Streak"), best, points.streaks, max(5, *points.streaks), labelled(tr("Best streak"), best)
    )
