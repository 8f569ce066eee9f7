"""Rivals play by the clock of the game, and the coach knows Dig and Versus."""

import pytest

from game.coach import classic
from game.coach.advice import finish
from game.coach.well.attacking import Attacking
from game.coach.well.bits import from_cells, from_well
from game.coach.well.foresight import Foresight
from game.coach.well.moves import route
from game.coach.well.presses import shortest_way
from game.coach.well.search import Position
from game.rules.match import RIVALS
from game.rules.pieces import Piece
from game.rules.playback import final_state
from game.rules.versus import VersusSide
from game.versus import ladder
from tests.matches import CARELESS, played
from tests.staging import careless, coached, new_run


@pytest.mark.parametrize("number", [1, 4, 8, 9])
def test_a_rival_is_the_same_at_any_frame_rate(number):
    runs = [played(number, 5, CARELESS, 12_000, frame_ms) for frame_ms in (7, 33, 250)]
    assert len({run.record.text() for run in runs}) == 1
    assert runs[0].game.rival.pieces > 3


@pytest.mark.parametrize("number", RIVALS)
def test_a_rival_keeps_to_its_pace(number):
    game = played(number, 3, ms=12_000).game
    assert game.rival.pieces == pytest.approx(game.time / ladder.profile_of(number).piece_ms, rel=0.15, abs=2)


def test_a_match_replays_alike_after_the_rivals_are_retuned(monkeypatch):
    run = played(3, 2, CARELESS, 20_000)
    monkeypatch.setattr(ladder, "LADDER", ladder.LADDER[::-1])
    assert played(3, 2, CARELESS, 20_000).record.text() != run.record.text()
    assert final_state(run.record).snapshot() == run.game.snapshot()


def test_the_last_rival_spins_again_and_again_and_digs_out_from_under_garbage():
    side, foresight = VersusSide(4), Foresight()
    while side.pieces < 100 and not side.over:
        position, (held, placement) = Position.of(side), finish(foresight.choose(side))
        for command in ("hold",) * held + finish(
            route(position.board, position.piece_after(held), placement)
        ):
            assert side.apply(command)
        if side.pieces in (20, 40):
            side.incoming.add(4, 0)
    assert (side.pieces, len(side.well) < 12) == (100, True)
    assert side.feats.counts["spins"] >= 8 and side.sent + side.cancelled >= 60


def test_a_rival_cannot_see_past_the_preview():
    one, other = VersusSide(1), VersusSide(1)
    other._queue = other.upcoming + "OOOOOOO"
    assert finish(classic.advise(one)) == finish(classic.advise(other))
    assert finish(Foresight().choose(one)) == finish(Foresight().choose(other))


@pytest.mark.parametrize("seed", [1, 2])
def test_the_coach_digs_out(seed):
    assert coached(new_run("dig", seed), 45).game.cause == "rows"


def test_the_coach_takes_a_t_spin_in_a_match():
    game = VersusSide(1)
    game.well, game.piece, game.can_hold = (
        ["####.#####", "###...####", "####......"],
        Piece("T", 0, 3, 19),
        False,
    )
    advice = finish(classic.advise(game))
    for command in advice.commands:
        game.apply(command)
    assert (advice.reason, game.sent) == ("lands a T-spin", 4)


def test_looking_ahead_leaves_out_only_placements_that_cover_much_and_clear_nothing():
    search, board = Attacking(VersusSide(1)), from_well(["######....", "######...."])
    flat, overhang, roof, clearing = (
        from_cells(cells)
        for cells in (
            [(x, 2) for x in range(4)],
            [(7, 0), (8, 0), (8, 1), (9, 1)],
            [(x, 2) for x in range(3, 7)],
            [(x, 1) for x in range(6, 10)],
        )
    )
    assert search.promising(board, [flat, overhang, roof, clearing]) == [flat, overhang, clearing]
    assert search.promising(board, [roof]) == [roof]


@pytest.mark.parametrize("mode", ["dig", "versus"])
def test_a_review_offers_moves_that_can_be_played(mode):
    run = careless(new_run(mode), 8)
    mistakes = finish(classic.review(run.record)).mistakes
    assert mistakes
    for mistake in mistakes:
        game = run.setup.restore(mistake.snapshot)
        assert all(map(game.apply, mistake.better.commands))
        assert next(e.cells for e in game.take_events() if e.name == "lock") == mistake.better.cells


@pytest.mark.parametrize(
    ("piece", "presses"),
    [
        (Piece("T", 0, 3, 0), 0),
        (Piece("T", 0, 0, 0), 1),
        (Piece("T", 0, 1, 0), 2),
        (Piece("T", 2, 3, 0), 2),
        (Piece("I", 1, 7, 0), 2),
        (Piece("S", 2, 3, 0), 0),
    ],
)
def test_the_fewest_presses(piece, presses):
    assert len(shortest_way(piece.kind, piece.cells())) == presses
