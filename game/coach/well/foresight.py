"""The strongest rival's search. It keeps its lines from piece to piece, so each costs only one more step."""

from __future__ import annotations

from operator import itemgetter
from typing import NamedTuple

from game import data
from game.coach.advice import Thinking
from game.coach.well.attacking import POINTING_DOWN, Attacking, Style, slots
from game.coach.well.bits import COLUMN, FIELD, RIM, ROW, WALL, cleared, shadow
from game.coach.well.evaluation import Weights, terms
from game.coach.well.moves import placements
from game.coach.well.search import BOARDS_PER_PAUSE, DECIDED, Move
from game.rules.pieces import spawned
from game.rules.versus import VersusSide

WIDTH = 20
"""How many lines it keeps."""
HURRIED_WIDTH = 4
"""On the way to the end of the preview, when garbage has spoilt its lines."""
_ROW_OF_CELLS = (1 << ROW - 1) - 1


class Plans(NamedTuple):
    """What it cares for beyond a `Style`."""

    row_spent: int
    """Any row could have been part of a four."""
    ready_slot: int
    missing_cell: int
    """In the two rows of a slot."""
    stray_notch: int
    """A notch that is not over the well."""
    side_well: int
    chain: int


class Tastes(NamedTuple):
    """`python -m tools.tune expert` finds them."""

    style: Style
    board: Weights
    plans: Plans


_TUNED = data.read_json("coach/well/foresight.json")
TASTES = Tastes(Style(**_TUNED["style"]), Weights(**_TUNED["board"]), Plans(**_TUNED["plans"]))

Line = tuple[int, int, int, str, int, tuple[tuple[bool, int, int], ...]]
"""Value, rewards so far, board, held piece, the search's count, and each move with the board after it."""


class _Spinning(Attacking):
    """Builds its slots over the well, where one spin can follow another."""

    def __init__(self, side: VersusSide, tastes: Tastes) -> None:
        super().__init__(side, tastes.style, tastes.board)
        self._plans = tastes.plans

    def settle(self, board: int, spot: int, kind: str, count: int) -> tuple[int, int, int]:
        if not (full := (board | spot) + COLUMN & WALL):
            return board | spot, -self._style.wasted_t if kind == "T" else 0, count & 1
        after, reward, count = super().settle(board, spot, kind, count)
        return after, reward - self._plans.row_spent * full.bit_count(), count

    def worth(self, board: int, hold: str, queue: str, count: int) -> int:
        style, plans, cover = self._style, self._plans, shadow(board)
        value = self._standing(board, hold)
        notches, spinnable = slots(board, cover)
        while spinnable:
            middle = spinnable & -spinnable
            piece = middle * POINTING_DOWN >> ROW + 1
            after, rows = cleared(board | piece)
            if rows < 2:
                floor = ((middle.bit_length() - 1) // ROW - 1) * ROW
                missing = ~(board | piece) >> floor & _ROW_OF_CELLS * (1 << ROW | 1)
                value += style.open_slot + style.slot_row * rows - plans.missing_cell * missing.bit_count()
                # The cell under the overhang is no hole.
                board |= piece & cover
                notches = 0
                break
            value += plans.ready_slot
            board, cover = after, shadow(after)
            notches, spinnable = slots(board, cover)
        sky = FIELD ^ cover
        well = COLUMN << ((sky & -sky).bit_length() - 1) % ROW
        if notches:
            value += style.notch if notches & well else plans.stray_notch
        if well & (1 | 1 << ROW - 2):
            value -= plans.side_well
        return value + plans.chain * (count & 1) + sum(terms(board, self._weights, cover))


class Foresight:
    def __init__(self, tastes: Tastes = TASTES, width: int = WIDTH) -> None:
        self._tastes, self._width = tastes, width
        self._lines: list[Line] = []
        self._expected: tuple[int, str, str] | None = None

    def choose(self, side: VersusSide) -> Thinking[Move]:
        search = _Spinning(side, self._tastes)
        board, piece, hold, can_hold, upcoming, *_ = search.position
        # An empty hold takes a piece more, so it is filled at once and all lines stay in step.
        queue = piece.kind + upcoming if hold else upcoming
        lines, width = self._lines, self._width
        if not lines or self._expected != (board, hold, queue[:-1]):
            lines, width = [(0, 0, board, hold or piece.kind, search.count_at_start, ())], HURRIED_WIDTH
        for index in range(len(lines[0][5]), len(queue)):
            lines = yield from _deeper(
                search, lines[:width], queue[index], bool(index or (hold and can_hold))
            )
        held, placement, after = first = lines[0][5][0]
        agreeing = [line for line in lines if line[5][0] == first][: self._width]
        self._lines = [(*line[:5], line[5][1:]) for line in agreeing]
        self._expected = after, piece.kind if held or not hold else hold, queue[1:]
        return Move(held or not hold, placement)


def _deeper(search: Attacking, lines: list[Line], kind: str, may_hold: bool) -> Thinking[list[Line]]:
    found: dict[tuple[int, str], Line] = {}
    for _, gain_before, start, hold, count_before, moves in lines:
        choices = [(False, kind, hold)] + [(True, hold, kind)] * (may_hold and hold != kind)
        for held, played, kept in choices:
            spots = search.promising(start, (yield from placements(start, spawned(played))))
            for index, spot in enumerate(spots):
                if not index % BOARDS_PER_PAUSE:
                    yield
                board, gain, count = search.settle(start, spot, played, count_before)
                gain += gain_before - DECIDED * (board >= RIM)
                value = gain + search.worth(board, kept, "", count)
                if (key := (board, kept)) not in found or found[key][0] < value:
                    found[key] = value, gain, board, kept, count, (*moves, (held, spot, board))
    return sorted(found.values(), key=itemgetter(0), reverse=True)
