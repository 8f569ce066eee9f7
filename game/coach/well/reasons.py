"""Puts into words the term of the evaluation that sets one placement apart from others."""

from __future__ import annotations

from game.coach.advice import counted, leading_terms
from game.coach.well.bits import RIM, holes, shadow
from game.coach.well.evaluation import HEIGHT, HOLES, SURFACE, WEIGHTS, WELL, terms
from game.coach.well.search import Option, Position


def _leads(option: Option, rivals: list[Option]) -> list[int]:
    return leading_terms(terms(option.board, WEIGHTS), [terms(rival.board, WEIGHTS) for rival in rivals])


def merit(position: Position, option: Option, rivals: list[Option]) -> str:
    """Why `option` is better than its rivals."""
    return ("hold: " if option.move.held else "") + _merit(position, option, rivals)


def _merit(position: Position, option: Option, rivals: list[Option]) -> str:
    before, after = holes(position.board), holes(option.board)
    if 0 < position.rows_to_go <= option.rows:
        return "finishes the race"
    if option.board >= RIM:
        return "nothing fits any more"
    if option.rows < 4 and after < before:
        tucked = option.move.placement & shadow(position.board)
        return "tucks under the overhang" if tucked else "uncovers a buried hole"
    if option.rows:
        return f"clears {counted(option.rows, 'row')}"
    if rivals and all(rival.board >= RIM for rival in rivals):
        return "stays under the rim"
    spares_cells = any(holes(rival.board) > after for rival in rivals)
    if after > before:
        return "buries fewer cells" if spares_cells else "makes room for what is next"
    phrases = {
        HOLES: "avoids burying a hole" if spares_cells else "keeps the holes in reach",
        SURFACE: "keeps the surface flat",
        WELL: "keeps the well open",
        HEIGHT: "keeps the stack low",
    }
    return next((phrases[term] for term in _leads(option, rivals)), "suits the next pieces")


def fault(position: Position, played: Option, better: Option) -> str:
    """Why `played` is worse than `better`."""
    buried = holes(played.board) - holes(position.board)
    more_holes = holes(played.board) > holes(better.board)
    if played.board >= RIM:
        return "tops out"
    if buried > 0 and more_holes:
        return f"buries {counted(buried, 'cell')}"
    if better.rows == 4 > played.rows:
        return "misses a four-row clear"
    phrases = {
        HOLES: "leaves a hole covered" if more_holes else "piles onto a hole",
        SURFACE: "makes the surface jagged",
        WELL: "spends the well on a small clear" if played.rows else "sets the well back",
        HEIGHT: "stacks too high",
    }
    return next((phrases[term] for term in _leads(better, [played])), "fits the next pieces badly")
