from functools import cache
from itertools import permutations

import pytest

from game.coach.well.bits import from_cells, from_well
from game.coach.well.moves import route
from game.rules.pieces import TETROMINOES
from game.training.openers import SHAPES, shape_for, spins, steps_for
from game.training.room import RoomSetup, RoomWell
from game.work import finish


@cache
def played(well, hold, pieces, step):
    """One step through the rules. Bags share most of theirs."""
    game = RoomWell(0, 0)
    game.well, game.hold, game.piece, game._queue = (
        list(well),
        hold,
        game.entering(pieces[0]),
        pieces[1:] + "IIIIII",
    )
    assert not step.holds or game.apply("hold")
    for command in finish(route(from_well(game.well), game.piece, from_cells(step.cells))):
        assert game.apply(command)
    (lock,) = (event for event in game.events if event.name == "lock")
    assert (lock.piece, lock.cells) == (step.kind, step.cells)
    return tuple(game.well), game.hold, game.feats.latest


@pytest.mark.slow
@pytest.mark.parametrize("name", SHAPES)
def test_an_opener_is_built_through_the_rules_on_every_bag_that_offers_it(name):
    offered = [
        (bag, shape) for bag in map("".join, permutations(TETROMINOES)) if (shape := shape_for(name, bag))
    ]
    assert len(offered) > 2000
    for bag, shape in offered:
        # Whatever comes eighth only goes into the hold.
        well, hold, pieces = (), "", bag + "O"
        for step in steps_for(shape, "", bag + "?"):
            used = 1 + (step.holds and not hold)
            well, hold, feat = played(well, hold, pieces[:used], step)
            pieces = pieces[used:]
        assert (bool(feat.rows), feat.spin) == ((True, "full") if spins(shape) else (False, "")), bag
    assert spins(shape) == (name not in ("MKO", "DT Cannon", "PCO"))


@pytest.mark.parametrize("step", [7, 1000, 30_000])
def test_garbage_comes_at_its_rate_however_time_is_cut(step):
    game = RoomSetup.of(1, 20, "TT").start()
    while game.time < 9000:
        game.advance(min(step, 9000 - game.time))
    assert (game.threats(), game.received, game.piece.kind) == ([1, 2], 3, "T")
