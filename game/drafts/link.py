"""A draft as the fragment of a link. docs/formats.md has the form, which is also how drafts are stored."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from game.drafts import draft as limits
from game.drafts.draft import GOALS, PIECE_SIDE, Draft, piece_cells, piece_text, tidy_title
from game.drafts.packing import Unpacker, pack
from game.errors import BadInput, UnknownRules
from game.language import tr
from game.rules.bricks import RUBBLE, SIZES, Board
from game.rules.classic import WIDTH
from game.rules.move_code import DIGITS
from game.rules.pieces import TETROMINOES
from game.rules.rng import MASK
from game.sharing import CHECK_DIGITS, PUZZLE_MARK, checksum, find_fragment, in_runs

T = TypeVar("T")

VERSION = 1
LONGEST_SOLUTION = 4000
LONGEST_BODY = 5000
LONGEST_TEXT = 20_000
"""Of a message that holds a link."""
_BOARDS = (("classic", WIDTH), *(("tumble", size) for size in SIZES))
_CELLS = {
    "classic": (*"#*", *TETROMINOES),
    "tumble": (RUBBLE, *(colour + rank for colour in "rgb" for rank in "sct345678")),
}
_HOLDS = ("", *TETROMINOES)
_TITLE_BYTES = 4 * limits.LONGEST_TITLE + 1


def _choice(value: T, choices: Sequence[T]) -> tuple[int, int]:
    return choices.index(value), len(choices)


def _optional(value: int, most: int) -> list[tuple[int, int]]:
    return [(1, 2), (value, most + 1)] if value else [(0, 2)]


def _area(mode: str, cells: Board, width: int, height: int) -> list[tuple[int, int]]:
    values = []
    for index in range(width * height):
        cell = cells.get((index % width, index // width))
        values += [(1, 2), _choice(cell, _CELLS[mode])] if cell else [(0, 2)]
    return values


def to_fragment(draft: Draft) -> str:
    """With its solution, if it has one."""
    mode, title = draft.mode, draft.title.encode()
    solution = draft.solution if len(draft.solution) <= LONGEST_SOLUTION else ""
    values = [_choice((mode, draft.size), _BOARDS), (len(draft.board), draft.height + 1)]
    values += [
        *_area(mode, draft.cells, draft.size, len(draft.board)),
        (len(draft.queue), limits.MOST_PIECES + 1),
    ]
    for piece in draft.queue:
        is_drawn = mode == "tumble"
        values += (
            _area(mode, piece_cells(piece), PIECE_SIDE, PIECE_SIDE)
            if is_drawn
            else [_choice(piece, TETROMINOES)]
        )
    values += [_choice(draft.turn_first, (False, True)) if mode == "tumble" else _choice(draft.hold, _HOLDS)]
    values += [
        *_optional(draft.seed, MASK),
        ((draft.measure and GOALS[mode].index(draft.measure) + 1) or 0, 32),
    ]
    values += [*_optional(draft.amount - 1, limits.LARGEST_AMOUNT - 1), (draft.limit, limits.MOST_MOVES + 1)]
    values += [
        (draft.par, 1000),
        (draft.is_shortest, 2),
        (len(title), _TITLE_BYTES),
        *((byte, 256) for byte in title),
    ]
    values += [
        *_optional(len(solution), LONGEST_SOLUTION),
        *(_choice(digit, DIGITS) for digit in solution.encode()),
    ]
    body = pack(values)
    head = f"{PUZZLE_MARK}{VERSION}-{len(body)}-"
    return head + in_runs(body + checksum(head + body))


class _Reader(Unpacker):
    def choice(self, choices: Sequence[T]) -> T:
        return choices[self.take(len(choices))]

    def optional(self, most: int) -> int:
        return self.take(2) and self.take(most + 1)

    def area(self, mode: str, width: int, height: int) -> Board:
        places = ((index % width, index // width) for index in range(width * height))
        return {cell: self.choice(_CELLS[mode]) for cell in places if self.take(2)}

    def draft(self) -> Draft:
        draft = Draft(*self.choice(_BOARDS))
        mode, is_drawn = draft.mode, draft.mode == "tumble"
        draft = draft.with_cells(self.area(mode, draft.size, self.take(draft.height + 1)))
        queue = tuple(
            piece_text(self.area(mode, PIECE_SIDE, PIECE_SIDE)) if is_drawn else self.choice(TETROMINOES)
            for _ in range(self.take(limits.MOST_PIECES + 1))
        )
        draft = (
            draft._replace(turn_first=bool(self.take(2)))
            if is_drawn
            else draft._replace(hold=self.choice(_HOLDS))
        )
        seed, goal = self.optional(MASK), self.take(32)
        if goal > len(GOALS[mode]):
            raise _newer()
        return draft._replace(
            queue=queue,
            seed=seed,
            measure=GOALS[mode][goal - 1] if goal else None,
            amount=1 + self.optional(limits.LARGEST_AMOUNT - 1),
            limit=self.take(limits.MOST_MOVES + 1),
            par=self.take(1000),
            is_shortest=bool(self.take(2)),
            title=tidy_title(
                bytes([self.take(256) for _ in range(self.take(_TITLE_BYTES))]).decode("utf-8", "replace")
            ),
            solution=bytes([self.choice(DIGITS) for _ in range(self.optional(LONGEST_SOLUTION))]).decode(),
        )


def _newer() -> UnknownRules:
    return UnknownRules(tr("this puzzle comes from a newer Tumblewell: update the game to open it"))


def read_draft(text: str) -> Draft:
    """From a link, a fragment, or a message that holds either."""
    too_large = BadInput(tr("this link is too long to be a puzzle"))
    damaged = BadInput(tr("this link is cut off or was changed on the way"))
    if len(text) > LONGEST_TEXT:
        raise too_large
    _, version, length, rest = [*find_fragment(text, PUZZLE_MARK).split("-", 3), "", "", ""][:4]
    if not all(part.isascii() and part.isdigit() and len(part) < 10 for part in (version, length)):
        raise damaged
    if int(version) > VERSION:
        raise _newer()
    if (end := int(length)) > LONGEST_BODY:
        raise too_large
    # The stated length lets us ignore whatever follows.
    body = rest.replace("-", "")[: end + CHECK_DIGITS]
    if (
        not (body.isascii() and body.isalnum())
        or checksum(f"{PUZZLE_MARK}{version}-{end}-{body[:end]}") != body[end:]
    ):
        raise damaged
    reader = _Reader(body[:end])
    draft = reader.draft()
    if reader.left:
        raise damaged
    return draft
