"""Hints and reviews for Classic, Sprint and Ultra."""

from __future__ import annotations

from collections.abc import Generator

from game.coach.advice import Advice, Thinking
from game.coach.review import Mistake, Rerun, Review, Shortlist, weighted_loss
from game.coach.well.bits import from_cells, to_cells
from game.coach.well.evaluation import health
from game.coach.well.moves import route
from game.coach.well.reasons import fault, merit
from game.coach.well.search import Move, Position, best_plan
from game.rules.classic import LOCK_MS, Classic
from game.rules.engine import Game
from game.rules.record import Record

RIVALS = 6
"""A hint's reason sets it against this many of the other tempting moves."""
SLIGHT_LOSS = 300
"""Anything less is a matter of taste."""
HEAVIEST_LOSS = 4000
"""Caps the last gasps of a lost game, which would otherwise outrank the move that lost it."""


def advise(game: Game) -> Thinking[Advice]:
    assert isinstance(game, Classic)
    if game.over:
        return Advice((), (), "the game is over")
    position = Position.of(game)
    _, choice, options = yield from best_plan(position)
    yield
    rivals = [option for option in options[: RIVALS + 1] if option is not choice]
    return (yield from _advice(position, choice.move, merit(position, choice, rivals)))


def review(record: Record) -> Generator[float, None, Review]:
    rerun = Rerun(record)
    game = rerun.game
    assert isinstance(game, Classic)
    chart: list[int] = []
    shortlist = Shortlist()
    position, snapshot, move_count, held = Position.of(game), game.snapshot(), 0, False
    while rerun.step(LOCK_MS):
        yield rerun.progress
        for event in game.take_events():
            held = held or event.name == "hold"
            if event.name not in ("lock", "timeout"):
                continue
            if verdict := (yield from rerun.during(_judge(position, Move(held, from_cells(event.cells))))):
                shortlist.add(Mistake(len(chart), snapshot, move_count, *verdict))
            position, snapshot, move_count, held = Position.of(game), game.snapshot(), rerun.move_count, False
            chart.append(health(position.board))
    yield 1.0
    return Review(chart, shortlist.costliest())


def _judge(position: Position, move: Move) -> Thinking[tuple[Advice, Advice, int] | None]:
    """The move played, a better one and the cost, if it was a mistake."""
    best = yield from best_plan(position)
    if best.choice.move == move:
        return None
    played = yield from best_plan(position, move)
    loss = min(HEAVIEST_LOSS, best.value - played.value)
    if loss < SLIGHT_LOSS:
        return None
    return (
        (yield from _advice(position, move, fault(position, played.choice, best.choice))),
        (yield from _advice(position, best.choice.move, merit(position, best.choice, [played.choice]))),
        weighted_loss(loss, health(position.board)),
    )


def _advice(position: Position, move: Move, reason: str) -> Thinking[Advice]:
    yield
    commands = yield from route(position.board, position.piece_after(move.held), move.placement)
    return Advice(("hold",) * move.held + commands, to_cells(move.placement), reason)
