"""Puts into words what a move does, or the term of the evaluation that sets it apart from others."""

from __future__ import annotations

from game.coach.advice import counted, leading_terms
from game.coach.arena.bits import top
from game.coach.arena.evaluation import BOMB_PLANS, HEIGHT, MATCHES, terms
from game.coach.arena.forecast import Forecast
from game.coach.arena.search import Line, Position
from game.rules.tumble import LONGEST_STREAK

_OPENINGS = {"cw": "turn right: ", "ccw": "turn left: ", "skip": "skip: ", "tap": "tap: ", "drop": ""}
_MERITS = {HEIGHT: "keeps the pile low", MATCHES: "lines up matches", BOMB_PLANS: "builds to a big bomb"}
_FAULTS = {HEIGHT: "piles too high", MATCHES: "leaves matches apart", BOMB_PLANS: "strands a bomb"}


def _first(line: Line) -> Forecast:
    return line.steps[0][1]


def _leading(size: int, line: Line, rivals: list[Line], phrases: dict[int, str]) -> str:
    leads = leading_terms(
        terms(_first(line).board, size), [terms(_first(rival).board, size) for rival in rivals]
    )
    return next((phrases[term] for term in leads if term in phrases), "")


def merit(position: Position, line: Line, rivals: list[Line]) -> str:
    """Why the first move of `line` is better than its rivals' first moves."""
    return _OPENINGS[line.steps[0][0].action] + _merit(position, line, rivals)


def _merit(position: Position, line: Line, rivals: list[Line]) -> str:
    (move, forecast), *later = line.steps
    if top(forecast.board) > position.size:
        return "nothing fits any more"
    if move.action == "skip":
        return "keeps the streak" if position.streak == LONGEST_STREAK else "builds the streak"
    if move.action == "tap" and forecast.removed:
        chained = forecast.explosions > 1 and forecast.certain
        return f"sets off {counted(forecast.explosions, 'bomb')}" if chained else "makes room"
    if forecast.explosions and move.action != "tap":
        return "sets off a big bomb"
    if forecast.bombs_made:
        return "makes a bomb"
    if forecast.merges:
        return ("makes " if move.action == "drop" else "") + counted(forecast.merges, "merge")
    if any(step.explosions for then, step in later if then.action != "tap"):
        return "sets up a big bomb"
    if rivals and all(top(_first(rival).board) > position.size for rival in rivals):
        return "stays out of the band"
    if later and later[0][0].action in ("cw", "ccw") and later[0][1].merges:
        return "sets up a turn"
    return _leading(position.size, line, rivals, _MERITS) or "suits the next piece"


def fault(position: Position, played: Line, better: Line) -> str:
    """Why the first move of `played` is worse than that of `better`."""
    (move, done), (other, missed) = played.steps[0], better.steps[0]
    if top(done.board) > position.size:
        return "sticks in the band"
    if move.action == "tap":
        return "taps the wrong bomb" if other.action == "tap" else "spends a bomb too soon"
    if other.action == "tap":
        return "passes up a useful tap"
    if top(played.board) > position.size >= top(better.board):
        return "blocks the next piece"
    if missed.explosions and not done.explosions:
        return "misses a big bomb"
    if missed.bombs_made > done.bombs_made and not done.explosions:
        return "misses making a bomb"
    if missed.merges > done.merges:
        return f"misses {counted(missed.merges - done.merges, 'merge')}"
    if other.action == "skip" and position.streak > 1:
        return "breaks the streak for too little"
    return _leading(position.size, better, [played], _FAULTS) or "suits the next piece badly"
