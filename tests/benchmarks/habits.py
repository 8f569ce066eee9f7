"""How often a review names a model's planted flaw, on seeds that the thresholds were not set by."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.rules.setup import latest
from game.work import finish
from tests.benchmarks.coach_players import COACHES
from tests.benchmarks.rows import Row
from tests.coach.flawed import FLAWS, PIECES, game_of
from tools.tumble_models import GOOD, Sitting

SEEDS = range(200, 230)
ON_THE_CLOCK = {
    "": GOOD,
    "never-turns": GOOD._replace(turns=False),
    "booms-early": GOOD._replace(taps="at once"),
}


def is_named(mode, flaw, model, seed):
    record = Sitting(model, latest(mode, seed)).play(PIECES).record if model else game_of(mode, flaw, seed)
    habit = finish(COACHES[mode].review(record)).habit
    return (habit.id if habit else "") == flaw


def measure():
    players = [(mode, flaw, None) for mode, flaws in FLAWS.items() for flaw in flaws]
    with ProcessPoolExecutor() as pool:
        for mode, flaw, model in players + [("tumble", *each) for each in ON_THE_CLOCK.items()]:
            share = 100 * sum(pool.map(partial(is_named, mode, flaw, model), SEEDS)) / len(SEEDS)
            yield Row(
                f"{mode}{', good model' * bool(model)}: {flaw or 'sound, and none named'}",
                share,
                "%",
                at_least=90,
            )
