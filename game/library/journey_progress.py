"""How far the player has come on the journey."""

from __future__ import annotations

from game.journey.book import Stage, stage_of
from game.kinds import STAGE
from game.library.address import StageRequest
from game.library.puzzle_results import MOST_STARS
from game.saves import Saves
from game.worlds import STAGE_IDS, WORLDS, world_of

STAGE_STARS = "stars.journey"
FAILURES_TO_MOVE_ON = 3


class JourneyProgress:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def stars(self) -> dict[str, int]:
        """By stage. One from which the player has moved on has 0."""
        table = self._saves.ledger.table(STAGE_STARS)
        return {name: min(MOST_STARS, table[name][0]) for name in STAGE_IDS if name in table}

    def next_stage(self) -> str | None:
        """The first that is neither cleared nor left behind; then the first with the fewest stars."""
        stars = self.stars()
        weakest = min(STAGE_IDS, key=lambda name: stars.get(name, -1))
        return None if stars.get(weakest) == MOST_STARS else weakest

    def waiting_stage(self) -> str | None:
        """The one that was left last, in the middle of a try."""
        runs = (run for run in self._saves.games.all() if run.kind == STAGE and not run.untouched)
        return next((stage.id for run in runs if (stage := stage_of(run.setup))), None)

    def is_open(self, stage_id: str) -> bool:
        """On the map. A link opens any stage."""
        stars, place = self.stars(), STAGE_IDS.index(stage_id)
        return not place or stage_id in stars or STAGE_IDS[place - 1] in stars

    def worlds_reached(self) -> list[int]:
        reached = {world_of(name) for name in STAGE_IDS if self.is_open(name)}
        return [world for world in WORLDS if world in reached]

    def may_move_on(self, stage: Stage) -> bool:
        tries = {
            each.id
            for each in self._saves.history.entries
            if each.kind == STAGE and each.setup == stage.setup
        }
        return (
            len(tries) >= FAILURES_TO_MOVE_ON and stage.id not in self.stars() and stage.following is not None
        )

    def move_on(self, stage: Stage) -> StageRequest:
        self._saves.ledger.merge(STAGE_STARS, {stage.id: [0]})
        self._saves.flush()
        return StageRequest(stage.following or stage.id)
