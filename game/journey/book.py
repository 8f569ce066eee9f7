"""Finds a stage by its id or its set-up. `python -m tools.make_stages` writes the file."""

from __future__ import annotations

import json
from functools import cache
from typing import NamedTuple

from game import data
from game.errors import BadInput
from game.language import tr
from game.rules.fields import Fields
from game.rules.position import Goal
from game.rules.setup import Setup
from game.worlds import STAGE_IDS, world_of

SEEDS_A_STAGE = 1000
"""A stage's seed tells its place, so a game is matched to it without reading the others."""


class Stage(NamedTuple):
    id: str
    setup: Setup
    marks: tuple[int, int]
    """The most pieces, or in a match the longest time, for two stars and for three."""

    @property
    def world(self) -> int:
        return world_of(self.id)

    @property
    def goal(self) -> Goal:
        assert self.setup.goal
        return self.setup.goal

    @property
    def following(self) -> str | None:
        return next(iter(STAGE_IDS[STAGE_IDS.index(self.id) + 1 :]), None)

    def stars_for(self, result: int | None) -> int:
        return 0 if result is None else 1 + sum(result <= mark for mark in self.marks)

    def line(self) -> str:
        return json.dumps([self.id, self.marks, self.setup.fields()], separators=(",", ":"))


@cache
def stage(name: str) -> Stage:
    if name not in STAGE_IDS:
        raise BadInput(tr("there is no stage {name}", name=repr(name[:30])))
    line = data.read_text("journey/stages.txt").splitlines()[STAGE_IDS.index(name)]
    _, marks, fields = json.loads(line)
    return Stage(name, Setup.read(Fields(fields, "a stage")), tuple(marks))


def stage_of(setup: Setup) -> Stage | None:
    """Only the very same set-up is the stage, so a link cannot bring an easier one."""
    place = setup.seed // SEEDS_A_STAGE
    found = stage(STAGE_IDS[place]) if setup.goal and place < len(STAGE_IDS) else None
    return found if found and found.setup == setup else None
