"""Why the rules cannot hold a drawing, and where."""

from __future__ import annotations

from typing import NamedTuple

from game.drafts.draft import Draft, piece_cells
from game.language import tr, trn
from game.rules.bricks import clusters, fallen
from game.rules.measures import measured
from game.rules.pieces import Cells
from game.rules.twisted_well import GEM


class Fault(NamedTuple):
    reason: str
    cells: Cells = ()
    mend_at: str = ""
    """The maker's page that mends it, if the board does not."""


def _on_the_board(draft: Draft) -> Fault | None:
    cells = draft.cells
    if draft.mode != "tumble":
        full = tuple(cell for cell in cells if "." not in draft.board[-1 - cell[1]])
        return Fault(tr("A full row would have cleared."), full) if full else None
    if loose := tuple(cell for cell in fallen(cells)[1]):
        return Fault(tr("These bricks would fall."), loose)
    if merging := sum(clusters(cells), ()):
        return Fault(tr("Three alike would have merged."), merging)
    return None


def fault_of(draft: Draft) -> Fault | None:
    """A draft without one has a set-up that starts."""
    if fault := _on_the_board(draft):
        return fault
    for number, piece in enumerate(draft.queue if draft.mode == "tumble" else (), 1):
        if len(piece_cells(piece)) != 4:
            return Fault(tr("Piece {number} needs four bricks.", number=number), (), "pieces")
    if draft.measure and not draft.queue:
        return Fault(tr("A goal needs pieces."), (), "pieces")
    if draft.measure == "bombs" and measured("bombs", draft.cells, None, 0) >= draft.amount:
        return Fault(tr("The board meets that goal already."), (), "goal")
    if draft.measure == "gems" and sum(GEM in row for row in draft.board) < draft.amount:
        return Fault(trn("The goal needs a gem.", "The goal needs gems in {count} rows.", draft.amount))
    return None
