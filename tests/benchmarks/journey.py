"""The journey's curve: how often each model clears each world, with other luck than it was graded by."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean, median

from game.journey.book import stage
from game.worlds import STAGE_IDS, WORLDS, world_of
from tests.benchmarks.rows import Row
from tools.make_stages import CASUAL_CLEARS
from tools.stage_players import BLIND, CASUAL, GOOD, NEWCOMER, play

TRIES = {CASUAL: 30, GOOD: 12, NEWCOMER: 20, **dict.fromkeys(BLIND, 5)}
BETWEEN_TRIES_S = 10
"""Allowed for reading a card and a result."""


def tries_at(name):
    """For each model: the stars and the seconds of each try."""
    found = stage(name)
    models = [CASUAL, GOOD, *(BLIND if found.world > 1 else [NEWCOMER])]
    played = [
        [play(model, found.setup, found.world, luck) for luck in range(TRIES[model])] for model in models
    ]
    return [[(found.stars_for(each.result), each.ms / 1000) for each in tries] for tries in played]


def share(stages, model, stars=1):
    return 100 * mean(earned >= stars for each in stages for earned, _ in each[model])


def measure():
    with ProcessPoolExecutor() as pool:
        results = dict(zip(STAGE_IDS, pool.map(tries_at, STAGE_IDS), strict=True))
    for world, wanted in zip(WORLDS, CASUAL_CLEARS, strict=True):
        stages = [each for name, each in results.items() if world_of(name) == world]
        each_stage = " ".join(f"{share([each], 0):.0f}" for each in stages)
        bounds = 100 * wanted + (10 if world == 1 else 7), 100 * wanted - 7
        yield Row(f"world {world}: casual clears", share(stages, 0), "%", *bounds, each_stage)
        note = f"three stars in {share(stages, 1, 3):.0f}%"
        yield Row(f"world {world}: good clears", share(stages, 1), "%", at_least=70, note=note)
    lucky = [
        name for name, each in results.items() if any(stars == 3 for tries in each[2:] for stars, _ in tries)
    ]
    lucky = [name for name in lucky if world_of(name) > 1]
    yield Row(
        "later stages where a blind habit earned three stars", len(lucky), "stages", 0, note=" ".join(lucky)
    )
    lengths = {
        name: median([s for stars, s in each[2 * (world_of(name) == 1)] if stars] or [0])
        for name, each in results.items()
    }
    shortest, longest = min(lengths, key=lengths.get), max(lengths, key=lengths.get)
    yield Row(
        "shortest stage, for newcomer in world 1 or casual",
        lengths[shortest],
        "s",
        at_least=60,
        note=shortest,
    )
    yield Row("longest stage", lengths[longest], "s", at_most=180, note=longest)
    seconds = sum(
        sum(s + BETWEEN_TRIES_S for _, s in each[2]) / max(1, sum(stars > 0 for stars, _ in each[2]))
        for name, each in results.items()
        if world_of(name) == 1
    )
    yield Row("newcomer: the first world, failures included", seconds / 60, "minutes", at_most=15)
