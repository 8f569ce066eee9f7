"""Grades the planned stages with the models, proves them, and writes the game's two files of them."""

import argparse
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import NamedTuple

from game.journey.book import SEEDS_A_STAGE, Stage
from game.rules.setup import Setup
from game.worlds import STAGE_IDS, STAGES_A_WORLD, world_of
from tools import FIRST_SEED, PROJECT
from tools.stage_plans import PLANS
from tools.stage_players import BLIND, CASUAL, GOOD, NEWCOMER, Model, Try, play

STAGES, PROOFS = PROJECT / "game/journey/stages.txt", PROJECT / "game/cli/proofs.txt"
CASUAL_CLEARS = (0.9, 0.78, 0.66, 0.54, 0.42, 0.3)
"""By world. Within one, it falls by `SLOPE` from the first stage to the last."""
SLOPE = 0.1
NEWCOMER_CLEARS = 0.9
"""In the first world, whatever the casual model needs. Its stages' lengths are the newcomer's too."""
FIRST_STEPS = STAGE_IDS[:4]
"""They get half as many pieces again, since the models know the controls and a new player does not."""
GOOD_CLEARS, GOOD_EARNS_THREE = 0.75, 0.3
SECONDS = range(60, 180)
MOST_PIECES, MOST_SEEDS = 100, 8
TRIES = {CASUAL: 200, GOOD: 40, NEWCOMER: 60, **dict.fromkeys(BLIND, 20)}
MATCH_EFFORT = 0.4
"""A match takes five times as long to play."""
NEVER = 10**9


class Graded(NamedTuple):
    stage: Stage
    proof: Try
    complaints: list[str]
    report: str


def casual_clears(name: str) -> float:
    place = STAGE_IDS.index(name) % STAGES_A_WORLD
    return CASUAL_CLEARS[world_of(name) - 1] + SLOPE * (0.5 - place / (STAGES_A_WORLD - 1))


def _limited(setup: Setup, pieces: int) -> Setup:
    assert setup.goal
    return setup if setup.rules.is_match else setup._replace(goal=setup.goal._replace(pieces=pieces))


def _share(tries: list[Try], most: int) -> float:
    return sum((each.result or NEVER) <= most for each in tries) / len(tries)


def _needed(tries: list[Try], share: float) -> int:
    """The result that so many of the tries reach, or the worst that any does."""
    results = sorted({each.result for each in tries if each.result}) or [MOST_PIECES]
    return min(results, key=lambda result: abs(_share(tries, result) - share))


def grade(name: str, variant: int, effort: float) -> Graded:
    setup = _limited(PLANS[name]._replace(seed=STAGE_IDS.index(name) * SEEDS_A_STAGE + variant), MOST_PIECES)
    world, is_match = world_of(name), setup.rules.is_match

    effort *= MATCH_EFFORT if is_match else 1

    def tries_of(model: Model) -> list[Try]:
        return [play(model, setup, world, FIRST_SEED + luck) for luck in range(int(effort * TRIES[model]))]

    casual, good = tries_of(CASUAL), tries_of(GOOD)
    timed = tries_of(NEWCOMER) if world == 1 else casual
    limit = NEVER - 1 if is_match else _needed(casual, casual_clears(name))
    if world == 1 and not is_match:
        limit = max(limit, _needed(timed, NEWCOMER_CLEARS))
    if name in FIRST_STEPS:
        limit += limit // 2
    blind = min([each.result or NEVER for model in BLIND if world > 1 for each in tries_of(model)] + [NEVER])
    three = min(_needed(good, GOOD_EARNS_THREE), blind * 92 // 100 - 1, limit - 2)
    two = (three + (max(_needed(casual, 0.3), 3 * three // 2) if is_match else limit)) // 2
    if is_match:
        two, three = (-(-ms // 5000) * 5000 for ms in (two, three))
    stage = Stage(name, _limited(setup, limit), (two, three))
    best = min(range(len(good)), key=lambda luck: good[luck].result or NEVER)
    seconds = median([each.ms // 1000 for each in timed if (each.result or NEVER) <= limit] or [0])
    wanted, slack = casual_clears(name), 0.12 if is_match else 0.07
    checks = {
        "casual": -slack <= _share(casual, limit) - wanted <= (1 if world == 1 else slack),
        "good": _share(good, limit) >= max(GOOD_CLEARS, wanted),
        "stars": _share(good, three) >= 0.1,
        "length": int(seconds) in SECONDS,
    }
    report = (
        f"{name} seed {variant}: {seconds:.0f} s; limit {0 if is_match else limit}, marks {two} and {three},"
        f" blind {blind % NEVER}; casual {_share(casual, limit):.2f} of {wanted:.2f},"
        f" good {_share(good, limit):.2f}, three stars {_share(good, three):.2f}"
    )
    proof = play(GOOD, stage.setup, world, FIRST_SEED + best)
    return Graded(stage, proof, [what for what, holds in checks.items() if not holds], report)


def make(name: str) -> Graded:
    """A glance at each seed, and then all the tries for one that looks right."""
    found = []
    for variant in range(MOST_SEEDS):
        if not set(grade(name, variant, 0.3).complaints) - {"casual"}:
            found.append(grade(name, variant, 1))
            if not found[-1].complaints:
                break
    return min(found or [grade(name, 0, 1)], key=lambda each: len(each.complaints))


def _put(path: Path, name: str, line: str) -> None:
    lines = path.read_text("utf-8").splitlines() if path.exists() else [""] * len(STAGE_IDS)
    lines[STAGE_IDS.index(name)] = line
    path.write_text("".join(f"{each}\n" for each in lines), "utf-8")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.make_stages", description=__doc__)
    parser.add_argument("names", nargs="+", metavar="ID", choices=STAGE_IDS)
    with ProcessPoolExecutor() as pool:
        for stage, proof, complaints, report in pool.map(make, parser.parse_args(argv).names):
            _put(STAGES, stage.id, stage.line())
            _put(PROOFS, stage.id, f"{stage.id} {proof.record.end_time} {proof.record.text()}")
            print(report, *(f"MISSED {what}" for what in complaints), flush=True)


if __name__ == "__main__":
    main()
