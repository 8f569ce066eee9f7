"""What a hint in Tumble marks, and the arena in words."""

from __future__ import annotations

from game.board.view import Outline
from game.coach.advice import Advice
from game.input.bindings import action_name
from game.language import later, listing, sentences, series, tr
from game.rules.bricks import COLOURS, ICE, NEIGHBOURS, RUBBLE, Board, charge, from_rows
from game.rules.pieces import Cells
from game.rules.tumble import Tumble, shifted
from game.tumble.preview import brought_together, foresee_chain, foresee_drop, foresee_turn

_BRICKS = {
    "rs": later("red square"),
    "rc": later("red circle"),
    "rt": later("red triangle"),
    "gs": later("yellow square"),
    "gc": later("yellow circle"),
    "gt": later("yellow triangle"),
    "bs": later("blue square"),
    "bc": later("blue circle"),
    "bt": later("blue triangle"),
    RUBBLE: later("rubble"),
    ICE: later("ice"),
}
_BOMBS = {
    "r": later("red bomb {charge}"),
    "g": later("yellow bomb {charge}"),
    "b": later("blue bomb {charge}"),
}
_ABOUT_BOMBS = ("ready-bomb", "bomb-plan")


def point_out(game: Tumble, advice: Advice) -> Outline:
    command, why = "".join(advice.commands[:1]), getattr(advice.reason, "kind", "")
    if command.startswith("tap"):
        chain = foresee_chain(game.board, game.size, command)
        return Outline(
            advice.cells, command, marks=tuple(at for link in chain for at in (link.cell, *link.blasted))
        )
    if command in ("cw", "ccw"):
        return Outline((), command, marks=_merged_by_a_turn(game, command, why))
    if "drop" not in advice.commands:
        return Outline((), command)
    landing = foresee_drop(game.board, _slid_piece(game, advice))
    marks = landing.clusters or _spoken_of(game.board | landing.bricks, landing.bricks, why)
    return Outline(advice.cells, command, lands=landing.bricks, marks=marks)


def _slid_piece(game: Tumble, advice: Advice) -> Board:
    return shifted(game.piece, advice.commands.count("right") - advice.commands.count("left"), 0)


def _merged_by_a_turn(game: Tumble, turn: str, why: str) -> Cells:
    """Where those bricks are now."""
    landing = foresee_turn(game.board, game.size, turn)
    cells = landing.clusters or _spoken_of(landing.bricks, landing.bricks, why)
    return brought_together(game.board, game.size, turn, cells)


def _spoken_of(board: Board, landed: Board, why: str) -> Cells:
    if why in _ABOUT_BOMBS:
        return tuple(cell for cell, brick in board.items() if charge(brick) or brick[1] == "t")
    if why != "matches":
        return ()
    pairs = [
        (cell, other)
        for cell, brick in landed.items()
        for dx, dy in NEIGHBOURS
        if board.get(other := (cell[0] + dx, cell[1] + dy)) == brick and brick[0] in COLOURS
    ]
    return tuple(sorted({cell for pair in pairs for cell in pair}))


def name_of(brick: str) -> str:
    return tr(_BRICKS[brick]) if brick in _BRICKS else tr(_BOMBS[brick[0]], charge=brick[1:])


def _by_column(bricks: Board) -> str:
    columns: dict[int, list[str]] = {}
    for (x, _), brick in sorted(bricks.items()):
        columns.setdefault(x, []).append(name_of(brick))
    return series(
        tr("column {column}: {bricks}", column=x + 1, bricks=listing(names)) for x, names in columns.items()
    )


def tell_move(game: Tumble, advice: Advice) -> str:
    if "drop" in advice.commands:
        return tr("Drop with its left edge in column {column}", column=min(_slid_piece(game, advice))[0] + 1)
    if advice.cells:
        x, y = advice.cells[0]
        return tr("Set off the bomb in column {column}, row {row}", column=x + 1, row=y + 1)
    return action_name(advice.commands[0]) if advice.commands else ""


def tell_board(game: Tumble, coming: tuple[str, ...] | None) -> str:
    pieces = [game.upcoming] if coming is None else [from_rows(text.split("/"), game.size) for text in coming]
    queue = [tr("Then {bricks}", bricks=_by_column(shifted(piece, -min(piece)[0], 0))) for piece in pieces]
    pile = tr("From the floor up, {bricks}", bricks=_by_column(game.board))
    return sentences(pile if game.board else tr("The arena is empty"), *queue)


def tell_piece(game: Tumble) -> str:
    return tr("Piece over {bricks}", bricks=_by_column(game.piece)) if game.piece else ""
