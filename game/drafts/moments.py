"""Drafts from what is already there: a moment of a game, or a puzzle."""

from __future__ import annotations

from game.drafts.draft import GOALS, MOST_PIECES, Draft, cells_of, cornered, piece_cells, piece_text
from game.rules.bricks import ICE, RUBBLE, Board
from game.rules.classic import VISIBLE_ROWS, Classic
from game.rules.engine import Game
from game.rules.setup import Setup
from game.rules.tumble import Tumble


def _drawn(piece: Board) -> str:
    return piece_text(cornered(piece))


def at_moment(game: Game) -> Draft:
    """The player's board, with the pieces that they can see. Only duels have ice, so it becomes rubble."""
    side: Classic | Tumble = game.player
    if isinstance(side, Classic):
        board, queue = tuple(reversed(side.well[:VISIBLE_ROWS])), side.piece.kind + side.upcoming
        return Draft("classic", queue=tuple(queue), hold=side.hold).with_cells(cells_of("classic", board))
    cells = {
        cell: RUBBLE if brick == ICE else brick for cell, brick in side.board.items() if cell[1] < side.size
    }
    pieces = tuple(map(_drawn, filter(None, (side.piece, side.upcoming))))
    return Draft("tumble", side.size, queue=pieces, turn_first=side.phase == "rotate").with_cells(cells)


def of_setup(setup: Setup, limit: int = 0) -> Draft:
    """Its whole queue and its goal, as far as a draft holds them."""
    position, goal, draft = setup.position, setup.goal, at_moment(setup.start())
    assert position
    queue = position.queue[:MOST_PIECES]
    draft = draft._replace(
        queue=tuple(_drawn(piece_cells(each)) for each in queue) if draft.mode == "tumble" else queue,
        seed=setup.seed,
    )
    if goal and goal.measure in GOALS[draft.mode]:
        return draft._replace(measure=goal.measure, amount=goal.at_least, limit=limit)
    return draft
