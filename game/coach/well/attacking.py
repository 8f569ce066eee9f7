"""The search for Versus: rows sent, back-to-back chains, T-spins, and staying alive."""

from __future__ import annotations

from typing import NamedTuple

from game import data
from game.coach.well.bits import COLUMN, FIELD, ROW, WALL, cleared, height, shadow
from game.coach.well.evaluation import Weights, terms
from game.coach.well.search import Position, Search
from game.rules.feats import Feat, Spin, is_hard
from game.rules.garbage import attack_of
from game.rules.versus import VersusSide

TROUBLE = 12
"""From this height, with the waiting garbage added, any clear is welcome."""
POINTING_DOWN = 1 << 1 | 7 << ROW
"""A T whose middle is bit `ROW + 1`."""


class Style(NamedTuple):
    """What a player cares for. `python -m tools.tune rival` finds the upper rivals'."""

    row_sent: int
    burn: int
    broken_chain: int
    notch: int
    open_slot: int
    slot_row: int
    wasted_t: int
    saved_t: int
    trouble: int
    """For each row of height past `TROUBLE`, squared."""


_TUNED = data.read_json("coach/well/attacking.json")
STYLE, BOARD = Style(**_TUNED["style"]), Weights(**_TUNED["board"])


def spin_of(board: int, spot: int) -> Spin:
    """For a T that only a turn can have brought there. It passes over some that the rules would count."""
    if not (
        spot << ROW & board and (spot << 1) & (board | WALL) and (spot >> 1 & (board | WALL) or spot & 1)
    ):
        return ""
    across, upright = spot & spot << 1 & spot >> 1, spot & spot << ROW & spot >> ROW
    # Moved up and in, so that the floor and the left wall have bits too.
    middle, spot = (across | upright) << ROW + 1, spot << ROW + 1
    filled = (board | WALL) << ROW + 1 | (2 << ROW) - 1
    arms = middle << 1 | middle >> 1
    corners = arms << ROW | arms >> ROW
    if (corners & filled).bit_count() < 3:
        return ""
    point = spot ^ middle ^ (arms if across else middle << ROW | middle >> ROW)
    beside = point << 1 | point >> 1 if across else point << ROW | point >> ROW
    return "full" if beside & filled == beside else "mini"


def slots(board: int, cover: int = 0) -> tuple[int, int]:
    """The middles of notches that would take a T point down, and of those with an overhang to spin under."""
    sky, left, right = FIELD ^ (cover or shadow(board)), board << 1, board >> 1
    notches = (sky & left & right) << ROW & ~(left | right)
    return notches & sky << 1 & sky >> 1, notches & (
        board >> ROW - 1 & sky >> 1 | board >> ROW + 1 & sky << 1
    )


class Attacking(Search):
    """Its count is twice the combo, plus one after a clear that a back-to-back can follow."""

    def __init__(
        self, side: VersusSide, style: Style = STYLE, weights: Weights = BOARD, may_hold: bool = True
    ) -> None:
        super().__init__(Position.of(side))
        self.count_at_start = 2 * side.combo + side.feats.after_hard_clear
        self.may_hold = may_hold
        self._style, self._weights, self._waiting = style, weights, side.incoming.rows()
        self._in_trouble = height(self.position.board) + self._waiting >= TROUBLE
        self._troubled = 1 << (TROUBLE - self._waiting) * ROW if self._waiting <= TROUBLE else 0
        """The least board that is past that height."""

    def promising(self, board: int, spots: list[int]) -> list[int]:
        """Leaves out the half that cover more than a spin's overhang would, and clear nothing."""
        empty, carrying = FIELD ^ board, board + COLUMN
        tidy = [
            spot
            for spot in spots
            if not (covered := spot >> ROW & (empty ^ spot))
            or (covered | covered >> ROW & (empty ^ spot)).bit_count() < 2
            or carrying + spot & WALL
        ]
        return tidy or spots

    def settle(self, board: int, spot: int, kind: str, count: int) -> tuple[int, int, int]:
        style, after = self._style, board | spot
        waste = style.wasted_t if kind == "T" else 0
        if not after + COLUMN & WALL:
            return after, -waste, count & 1
        after, rows = cleared(after)
        spin = spin_of(board, spot) if kind == "T" and style.slot_row else ""
        hard, combo = is_hard(rows, spin), count // 2 + 1
        reward = style.row_sent * attack_of(Feat(rows, spin, combo, hard and count % 2 == 1, not after))
        if not hard and not self._in_trouble:
            reward -= style.burn * rows + style.broken_chain * (count & 1)
        return after, reward - (0 if spin == "full" else waste), 2 * combo + hard

    def _standing(self, board: int, hold: str) -> int:
        """The held piece's worth, less the cost of being in trouble."""
        value = self._style.saved_t if hold == "T" else self._weights.saved_i if hold == "I" else 0
        if board >= self._troubled:
            value -= self._style.trouble * (height(board) + self._waiting - TROUBLE) ** 2
        return value

    def worth(self, board: int, hold: str, queue: str, count: int) -> int:
        style, cover, value = self._style, shadow(board), self._standing(board, hold)
        if style.slot_row:
            notches, spinnable = slots(board, cover)
            if spinnable:
                # The overhang is no hole, so the board is judged as it will be after the spin.
                board, rows = cleared(board | (spinnable & -spinnable) * POINTING_DOWN >> ROW + 1)
                worth, cover = style.open_slot + style.slot_row * rows, 0
                value += worth if hold == "T" or "T" in queue else worth // 2
            elif notches:
                value += style.notch
        return value + sum(terms(board, self._weights, cover))
