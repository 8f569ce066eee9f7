"""A game as its set-up and its time-stamped commands."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Iterator

from game import language
from game.errors import BadInput
from game.language import tr
from game.rules.fields import Fields
from game.rules.move_code import LONGEST_CODE, LONGEST_GAP, Cursor, decode, encode
from game.rules.setup import Setup

MOST_MOVES = 150_000
LONGEST_MS = 24 * 3_600_000
LONGEST_TEXT = MOST_MOVES * LONGEST_CODE
_MOVES_A_MARK = 1024


class Record:
    """Holds the moves in their written form, so saving and loading never decode them."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.end_time = 0
        self._code = setup.rules.commands, setup.rules.short_codes
        self._text = bytearray()
        self._last = Cursor()
        self._check = 0
        self._dropped = False
        self._marks = [Cursor()]
        """Places passed while reading or writing, so that a second seek is short."""

    def __len__(self) -> int:
        return self._last.number

    @property
    def complete(self) -> bool:
        """False once the game has outgrown the limits, or its moves were lost: there is then no replay."""
        return not self._dropped and self.end_time <= LONGEST_MS

    @property
    def size(self) -> int:
        """The length of `text()`."""
        return len(self._text)

    def text(self, start: int = 0, end: int | None = None) -> str:
        return self._text[start:end].decode()

    @property
    def can_be_raced(self) -> bool:
        """A match has a rival already, and a game has no pace if it had no clock or counts pieces."""
        return self.end_time > 0 and not (self.setup.rules.is_match or self.setup.counts_pieces)

    def add(self, time: int, command: str) -> None:
        gap = time - self._last.time
        fits = self.complete and time <= LONGEST_MS and len(self) < MOST_MOVES and 0 <= gap <= LONGEST_GAP
        code = encode(gap, command, self._last, *self._code) if fits else b""
        self.end_time = max(self.end_time, time)
        if not fits:
            self.drop()
            return
        self._text += code
        self._check = crc32(code, self._check)
        self._last = Cursor(len(self._text), len(self) + 1, time, gap, command)
        self._mark(self._last)

    def _mark(self, move: Cursor) -> None:
        if move.number == len(self._marks) * _MOVES_A_MARK:
            self._marks.append(move)

    def drop(self) -> None:
        """Give up the moves for good."""
        self._text, self._last, self._check, self._dropped = bytearray(), Cursor(), 0, True
        self._marks = [Cursor()]

    def after(self, cursor: Cursor) -> Cursor | None:
        """The next move, if there is one."""
        if cursor.offset >= len(self._text):
            return None
        move = decode(self._text, cursor, *self._code)
        if move.time > self.end_time:
            raise BadInput(tr("move {number} comes after the end of the replay", number=move.number))
        if move.number > MOST_MOVES:
            raise BadInput(tr("a replay can have at most {most} moves", most=language.number(MOST_MOVES)))
        self._mark(move)
        if move.number > self._last.number:
            self._last = move
        return move

    def moves(self) -> Iterator[tuple[int, str]]:
        cursor = Cursor()
        while move := self.after(cursor):
            cursor = move
            yield move.time, move.command

    @property
    def end(self) -> Cursor:
        return self._last

    def prefix(self, count: int, end_time: int, place: Cursor | None = None) -> Record:
        """A new record of the first `count` moves, which end at `place` if that is known."""
        cursor = place or (self._last if count == len(self) and self._last.command else self.seek(count))
        cut = self._of(self.setup, self._text[: cursor.offset], max(end_time, cursor.time), cursor)
        cut._dropped, cut._marks = self._dropped, self._marks[: cursor.number // _MOVES_A_MARK + 1]
        return cut

    def outline(self) -> dict[str, object]:
        """What `restored` needs besides the set-up and the text."""
        return {
            "count": len(self),
            "last_time": self._last.time,
            "end_time": self.end_time,
            "check": self._check,
        }

    @classmethod
    def restored(cls, setup: Setup, text: str, outline: Fields) -> Record:
        """A stored record, trusted on its checksum. A move that is bad all the same fails when read."""
        end_time = outline.number("end_time", 0, LONGEST_MS)
        last = Cursor(
            len(text), outline.number("count", 0, MOST_MOVES), outline.number("last_time", 0, end_time)
        )
        record = cls._of(setup, _checked_bytes(text), end_time, last)
        if record._check != outline.number("check"):
            raise BadInput(tr("the moves of the replay are damaged"))
        return record

    @classmethod
    def unread(cls, setup: Setup, text: str, end_time: int) -> Record:
        """A record from outside. Its moves are checked, and counted, only as they are read."""
        if end_time > LONGEST_MS:
            raise BadInput(tr("a replay can last at most {most} hours", most=LONGEST_MS // 3_600_000))
        return cls._of(setup, _checked_bytes(text), end_time, Cursor())

    @classmethod
    def _of(cls, setup: Setup, text: bytearray, end_time: int, last: Cursor) -> Record:
        record = cls(setup)
        record.end_time, record._text, record._last, record._check = end_time, text, last, crc32(text)
        return record

    def seek(self, count: int) -> Cursor:
        """The place after `count` moves, or after the last."""
        cursor = self._marks[max(0, min(count // _MOVES_A_MARK, len(self._marks) - 1))]
        while cursor.number < count and (move := self.after(cursor)):
            cursor = move
        return cursor


def _checked_bytes(text: str) -> bytearray:
    if len(text) > LONGEST_TEXT:
        raise BadInput(tr("a replay can have at most {most} moves", most=language.number(MOST_MOVES)))
    data = bytearray(text, "ascii", "replace")
    if data and not data.isalnum():
        raise BadInput(tr("the moves of the replay are damaged"))
    return data
