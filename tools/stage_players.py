"""Models of the journey's players, who know a stage's goal and play it on the real clock."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.advice import Thinking
from game.coach.well.advisers import adviser_for
from game.coach.well.bits import shadow, to_cells
from game.coach.well.search import Plan
from game.play.loop import GameLoop
from game.rules.record import Record
from game.rules.setup import Setup
from game.run import Run
from game.versus.ladder import Profile, profile_of
from game.versus.rival import Rival
from tools import tumble_models as arena
from tools.tumble_models import Habit, Person, Sitting

LONGEST_MS = 360_000
FADED_LAPSES = 2
"""A stack that cannot be seen makes lapses this many times as likely."""
TAPS = {"explosions": "at once", "blasted": "beside rubble", "booms": "never"}


class Model(NamedTuple):
    well: Profile
    arena: Person | Habit
    blind_cost: Callable[[int, int, int], int] | None = None
    """In the well: of a cell, from its column, its row and the pieces so far. Holes are nothing to it."""


NEWCOMER = Model(Profile("newcomer", "", "clears", 2600, (), 13, 4, holds=False), arena.NEWCOMER)
CASUAL = Model(Profile("casual", "", "clears", 1800, (), 7, 2), arena.CASUAL)
GOOD = Model(Profile("good", "", "fours", 1100, (2,), 3, 1), arena.GOOD)
_HASTY = Profile("blind", "", "clears", 600, (), 0, 0, holds=False)
BLIND = (
    Model(_HASTY, arena.CARELESS, lambda x, y, pieces: 0),
    Model(_HASTY, arena.RIGHT_WALL, lambda x, y, pieces: abs(x - 3 * pieces % 10)),
    Model(_HASTY, Habit("hill", 4, True, "never"), lambda x, y, pieces: 4 * y - x),
    Model(_HASTY, Habit("lowest", 2, True, "at once"), lambda x, y, pieces: y),
)


class Try(NamedTuple):
    result: int | None
    ms: int
    record: Record


class _WellPlayer(Rival):
    """It only drops straight down, unless it has had the lesson on tucks."""

    def __init__(self, loop: GameLoop, model: Model, world: int, luck: int) -> None:
        profile, fades = model.well, loop.game.player.twists.fading
        self._cost, self._tucks = model.blind_cost, world >= 3 and not model.blind_cost
        lapses = profile.lapses * (FADED_LAPSES if fades else 1)
        super().__init__(loop, 0, profile._replace(lapses=lapses, holds=profile.holds and world >= 2), luck)

    def _plan(self) -> Thinking[Plan]:
        game, cost = self._side, self._cost
        search = adviser_for(game).search
        search.may_hold = search.may_hold and self._profile.holds
        in_a_match = self._loop.run.setup.rules.is_match
        # Nobody digs without a look at the next piece.
        beam = self._profile.beam or ((2,) if game.twists.gems and not cost else ())
        plan = yield from super()._plan() if in_a_match else search.plan(beam=beam)
        covered = 0 if self._tucks else shadow(search.position.board)
        options = [each for each in plan.options if not each.move.placement & covered] or plan.options
        if cost:
            blindly = self._luck.shuffled(options)
            options = sorted(
                blindly, key=lambda each: sum(cost(*at, game.pieces) for at in to_cells(each.move.placement))
            )
        return Plan(0, plan.choice if plan.choice in options and not cost else options[0], options)


def play(model: Model, setup: Setup, world: int, luck: int) -> Try:
    """`luck` decides the model's lapses and slips. The pieces are the stage's own."""
    luck = 10_007 * luck
    if setup.mode == "tumble":
        player, measure = model.arena, setup.goal.measure if setup.goal else ""
        if isinstance(player, Person):
            player = player._replace(taps=TAPS.get(measure, player.taps), aim=measure)
        sitting = Sitting(player, setup, luck).play()
        return Try(setup.result(sitting.game), sitting.ms, sitting.record)
    loop = GameLoop(Run(setup))
    loop.sources[0] = _WellPlayer(loop, model, world, luck)
    if setup.rules.is_match:
        loop.sources[1] = Rival(loop, 1, profile_of(setup.option))
    while not loop.game.over and loop.clock < LONGEST_MS:
        loop.advance(1000)
    return Try(loop.run.result, loop.game.time, loop.run.record)
