"""Makes a puzzle from its name alone: every machine gets the same one."""

from __future__ import annotations

from binascii import crc32

from game.coach.advice import Thinking
from game.puzzles.carving import carve
from game.puzzles.chapters import BY_ID, CHAPTERS, NEEDED_ONLY_FOR_PAR, Chapter, split_plan
from game.puzzles.dated import Dated
from game.puzzles.planting import plant
from game.puzzles.proof import greed_solves, prove
from game.puzzles.puzzle import SPARE_MOVES, Puzzle
from game.rules.rng import MASK, STEP, Rng, scramble
from game.rules.setup import Setup

MOST_CHANCE = 0.025
"""Of solving it within par at random, after a game's first chapter."""
GENTLE_CHANCE = 0.2
"""In that chapter, and for an easy daily puzzle."""
GENTLE_CHAPTERS = 2
"""In the later ones, the move that looks best does not lead to a solution."""


def make_rung(chapter: Chapter, number: int, variant: int = 0) -> Thinking[Puzzle]:
    name, plan = f"{chapter.id}-{number}", chapter.plans.split()[number - 1]
    place = [each for each in CHAPTERS if each.mode == chapter.mode].index(chapter)
    most_chance = MOST_CHANCE if place else GENTLE_CHANCE
    spare_moves = 0 if chapter.idea in NEEDED_ONLY_FOR_PAR else SPARE_MOVES
    seed = f"{name} {variant}"
    puzzle, _ = yield from _make(seed, chapter, plan, most_chance, place >= GENTLE_CHAPTERS, spare_moves)
    return puzzle._replace(id=name)


def make_daily(dated: Dated, head_start: int = 0) -> Thinking[tuple[Puzzle, int]]:
    """Proved up to par only, which is quick enough for a phone."""
    chapter, plan = dated.plan
    most_chance = GENTLE_CHANCE if dated.is_easy else MOST_CHANCE
    return _make(dated.id, BY_ID[chapter], plan, most_chance, not dated.is_easy, 0, head_start)


def remake_daily(dated: Dated, head_start: int) -> Thinking[Puzzle]:
    """The one that `make_daily` has proved, without the proof and so without its solution."""
    chapter, plan = dated.plan
    setup = yield from _try(BY_ID[chapter], plan, _luck(dated.id, head_start))
    assert setup
    return Puzzle("", setup, len(split_plan(plan)[0]), ())


def _luck(seed: str, draws: int = 0) -> Rng:
    return Rng(scramble(crc32(seed.encode())) + draws * STEP & MASK)


def _try(chapter: Chapter, plan: str, rng: Rng) -> Thinking[Setup | None]:
    return (yield from plant(chapter, plan, rng)) if chapter.mode == "tumble" else carve(chapter, plan, rng)


def _make(
    seed: str,
    chapter: Chapter,
    plan: str,
    most_chance: float,
    defies_greed: bool,
    spare_moves: int,
    head_start: int = 0,
) -> Thinking[tuple[Puzzle, int]]:
    """The puzzle, and the head start that leads straight to it: the random draws spent on failed tries."""
    rng, par = _luck(seed, head_start), len(split_plan(plan)[0])
    while True:
        yield
        before = rng.state
        setup = yield from _try(chapter, plan, rng)
        if setup is None or (defies_greed and par > 1 and greed_solves(setup, par + SPARE_MOVES)):
            continue
        if puzzle := (yield from prove(setup, chapter, par, most_chance, spare_moves)):
            return puzzle, (before - _luck(seed).state) * pow(STEP, -1, MASK + 1) & MASK
