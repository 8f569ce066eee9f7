"""Tunes the upper rivals' style and board weights, and the strongest one's."""

from collections.abc import Callable

from game.coach.advice import finish
from game.coach.well import foresight
from game.coach.well.attacking import Attacking, Style
from game.coach.well.evaluation import WEIGHTS, Weights
from game.coach.well.moves import route
from game.coach.well.search import Move, Position
from game.rules.versus import VersusSide
from tools.cross_entropy import Effort, maximise

STYLE_GUESS = Style(150, 110, 160, 30, 120, 150, 150, 60, 60)
BOARD_GUESS = WEIGHTS._replace(inner_well=20)
TUNED = Weights._fields.index("burnt_row")
"""The board weights from here on stay the coach's."""
EFFORT = Effort(generations=9, population=24, elite=6, games=4)
PIECES = 140
BEAM = (3, 2)
PIECES_AN_ATTACK = 20

EXPERT_GUESS = [
    *Style(175, 60, 60, 110, 300, 40, 200, 100, 40),
    *Weights(351, 502, 990, 26, 32, 31, 28, 143, 19, 2, 15, 10, 95, 1, 1, 30),
    *foresight.Plans(140, 400, 15, 20, 80, 120),
]
EXPERT_EFFORT = Effort(generations=18, population=30, elite=8, games=4)
EXPERT_PIECES = 250
EXPERT_WIDTH = 12


def _attack(choose: Callable[[VersusSide], Move], seed: int, pieces: int, under_fire: bool) -> float:
    """Rows of attack a piece. A lost game sends no more."""
    side = VersusSide(seed)
    while side.pieces < pieces and not side.over:
        position, (held, placement) = Position.of(side), choose(side)
        keys = finish(route(position.board, position.piece_after(held), placement))
        for command in ("hold",) * held + (keys or ("drop",)):
            side.apply(command)
        if under_fire and not side.pieces % PIECES_AN_ATTACK:
            side.incoming.add(1 + side.pieces // PIECES_AN_ATTACK % 4, 0)
    # Perfect clears are luck at this depth.
    return (side.sent + side.cancelled - 8 * side.feats.counts["perfect_clears"]) / pieces


def _split(values: list[int]) -> tuple[Style, Weights]:
    style, board = values[: len(STYLE_GUESS)], values[len(STYLE_GUESS) :]
    return Style(*style), Weights(*board, *BOARD_GUESS[TUNED:])


def fitness(values: list[int], seed: int) -> float:
    def choose(side: VersusSide) -> Move:
        return finish(Attacking(side, *_split(values)).plan(beam=BEAM)).choice.move

    return _attack(choose, seed, PIECES, seed % 2 == 1)


def tune() -> dict[str, dict[str, int]]:
    style, board = _split(maximise(fitness, [*STYLE_GUESS, *BOARD_GUESS[:TUNED]], EFFORT))
    return {"style": style._asdict(), "board": board._asdict()}


def _tastes(values: list[int]) -> foresight.Tastes:
    board, plans = len(Style._fields), len(Style._fields) + len(Weights._fields)
    return foresight.Tastes(
        Style(*values[:board]), Weights(*values[board:plans]), foresight.Plans(*values[plans:])
    )


def expert_fitness(values: list[int], seed: int) -> float:
    expert = foresight.Foresight(_tastes(values), EXPERT_WIDTH)
    return _attack(lambda side: finish(expert.choose(side)), seed, EXPERT_PIECES, seed % 4 == 1)


def tune_expert() -> dict[str, dict[str, int]]:
    tastes = _tastes(maximise(expert_fitness, EXPERT_GUESS, EXPERT_EFFORT))
    return {name: part._asdict() for name, part in tastes._asdict().items()}
