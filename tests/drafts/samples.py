"""Drafts to test with."""

from game.drafts.draft import GOALS, Draft, piece_text
from game.drafts.faults import fault_of
from game.puzzles.drawn import prove
from game.rules.bricks import RESTING_BRICKS, fallen
from game.rules.rng import Rng
from game.rules.tumble_2 import RubbleDealer
from game.work import finish

SPIN = Draft(
    "classic", board=("####......", "###...####", "####.#####"), queue=("T",), measure="rows", amount=2
)
MERGE = Draft("tumble", 9, ("rs rs .. .. .. .. .. .. ..",), ("rs gs bc gt",), measure="merges")
BRICKS = sorted(RESTING_BRICKS)


def proved(draft, steps=20_000):
    """Time is counted in steps, so that the answer is the same on every machine."""
    ticks = iter(range(10**9))
    return finish(prove(draft, lambda: next(ticks), steps))


def any_draft(dice, mode, pieces=2):
    """One that the rules hold."""
    while True:
        if mode == "classic":
            gap, cells = dice.randrange(8), {}
            for y in range(dice.randint(0, 4)):
                gaps = range(gap + dice.randrange(2), gap + dice.randint(2, 4))
                cells |= {
                    (x, y): dice.choice("####*T") for x in range(10) if x not in gaps and dice.random() < 0.98
                }
            draft = Draft(
                mode, queue=tuple(dice.choices("IIOTSZJL", k=pieces)), hold=dice.choice(("", "", "I", "T"))
            )
        else:
            size, dealer = dice.choice((9, 10, 11)), RubbleDealer(Rng(dice.randrange(999)))
            pool = [*dice.sample(BRICKS, 6), "rs", "rs", "gs", "rc"]
            cells = fallen({(dice.randrange(5), y): dice.choice(pool) for y in range(9)})[0]
            queue = tuple(piece_text(dealer.deal(1)) for _ in range(pieces))
            draft = Draft(mode, size, queue=queue, turn_first=dice.random() < 0.3, seed=dice.choice((0, 5)))
        measure = dice.choice(GOALS[mode])
        amount = dice.choice(
            {"empty": (1,), "charge": (4, 9), "score": (30, 100, 300)}.get(measure, (1, 2, 3))
        )
        draft = draft.with_cells(cells)._replace(measure=measure, amount=amount, limit=dice.choice((0, 1, 2)))
        if not fault_of(draft):
            return draft
