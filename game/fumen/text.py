"""A fumen's text. Each page is its field's changes, its piece and flags, and any new comment."""

from __future__ import annotations

from collections.abc import Generator, Iterable

from game import language
from game.errors import BadInput
from game.fumen.escaping import escaped, unescaped
from game.fumen.page import AREA, BLANK, Page, Placed
from game.fumen.quiz import Quiz
from game.language import tr
from game.sharing import tidy

LONGEST = 500_000
MOST_PAGES = 10_000
LONGEST_COMMENT = 4095
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_CELLS = ".ILOZTJS#"
_TURNS = (2, 1, 0, 3)
_SAME = len(_CELLS) - 1
"""Is added to a cell's change, which can be negative."""
_NO_CHANGE = _SAME * AREA + AREA - 1
_RISES, _MIRRORS, _COLOURED, _COMMENTED, _FLOATS = (1 << bit for bit in range(5))
_LETTERS, _LETTERS_A_NUMBER = 96, 4
_FIRST_BREAK, _NEXT_BREAK = 42, 47
_ESCAPES = {"%40": "@", "%2B": "+", "%2F": "/", "%3F": "?"}


def _damaged() -> BadInput:
    return BadInput(tr("this fumen is cut off or damaged"))


def digits_in(text: str) -> str:
    """The digits, from bare text or from an address, however often that was escaped or wrapped."""
    if len(text) > LONGEST:
        raise BadInput(tr("a fumen can have at most {most} characters", most=language.number(LONGEST)))
    text = tidy(text).replace("%25", "%")
    for code, character in _ESCAPES.items():
        text = text.replace(code, character).replace(code.lower(), character)
    _, mark, rest = text.partition("115@")
    if not mark:
        raise BadInput(tr("this is not a fumen of version 115"))
    first, *words = rest.split() or [""]
    for word in words:
        # A line that ends at a break, or begins with one, was wrapped there. Other words are not the fumen's.
        if not (first.endswith("?") or "?" in word[:-1] or len(word) > _FIRST_BREAK):
            break
        first += word
    data = first.replace("?", "")
    return data[: len(data) - len(data.lstrip(_DIGITS))]


class _Reader:
    def __init__(self, data: str) -> None:
        self.data, self.at = data, 0
        self._unchanged = 0

    def number(self, digits: int) -> int:
        part, self.at = self.data[self.at : self.at + digits], self.at + digits
        if len(part) < digits:
            raise _damaged()
        return sum(_DIGITS.index(digit) << 6 * place for place, digit in enumerate(part))

    def field(self, before: str) -> str:
        if self._unchanged:
            self._unchanged -= 1
            return before
        field = ""
        while len(field) < AREA:
            change, more = divmod(run := self.number(2), AREA)
            cells = before[len(field) : len(field) + more + 1]
            kinds = {cell: _CELLS.index(cell) + change - _SAME for cell in set(cells)}
            if len(cells) <= more or not all(0 <= kind <= _SAME for kind in kinds.values()):
                raise _damaged()
            field += cells.translate({ord(cell): _CELLS[kind] for cell, kind in kinds.items()})
        self._unchanged = self.number(1) if run == _NO_CHANGE else 0
        return field

    def comment(self) -> str:
        length, text = self.number(2), ""
        while len(text) < length:
            number = self.number(5)
            text += "".join(chr(32 + number // _LETTERS**at % _LETTERS) for at in range(_LETTERS_A_NUMBER))
        return unescaped(text[:length])


def read_pages(text: str) -> Generator[float, None, list[Page]]:
    reader, pages, comment, quiz = _Reader(digits_in(text)), list[Page](), "", None
    while not pages or reader.at < len(reader.data):
        if len(pages) == MOST_PAGES:
            raise BadInput(tr("a fumen can have at most {most} pages", most=language.number(MOST_PAGES)))
        field = reader.field(pages[-1].field_after() if pages else BLANK)
        flags, action = divmod(reader.number(3), 32 * AREA)
        piece = Placed(_CELLS[action % 8], _TURNS[action // 8 % 4], action // 32) if action % 8 else None
        if piece and not piece.fits:
            raise _damaged()
        if flags & _COMMENTED:
            quiz = Quiz.read(comment := reader.comment())
        elif quiz:
            comment = quiz.shown()
        page = Page(field, piece, comment, not flags & _FLOATS, bool(flags & _RISES), bool(flags & _MIRRORS))
        pages.append(page)
        if quiz and piece and page.locks:
            quiz = quiz.after(piece.kind)
        yield reader.at / len(reader.data)
    return pages


def _spelt(number: int, digits: int) -> str:
    return "".join(_DIGITS[number >> 6 * place & 63] for place in range(digits))


def _changes(before: str, field: str) -> str:
    runs: list[list[int]] = []
    for old, new in zip(before, field, strict=True):
        change = _SAME if old == new else _CELLS.index(new) - _CELLS.index(old) + _SAME
        if runs and runs[-1][0] == change:
            runs[-1][1] += 1
        else:
            runs.append([change, 0])
    return "".join(_spelt(change * AREA + more, 2) for change, more in runs)


def _comment(comment: str) -> str:
    text = escaped(comment)
    if len(text) > LONGEST_COMMENT:
        raise BadInput(
            tr("a fumen's comment can have at most {most} characters", most=language.number(LONGEST_COMMENT))
        )
    groups = (text[at : at + _LETTERS_A_NUMBER] for at in range(0, len(text), _LETTERS_A_NUMBER))
    numbers = (sum((ord(letter) - 32) * _LETTERS**at for at, letter in enumerate(group)) for group in groups)
    return _spelt(len(text), 2) + "".join(_spelt(number, 5) for number in numbers)


def write_pages(pages: Iterable[Page]) -> str:
    parts, before, comment, quiz = list[str](), BLANK, "", None
    counter_at = 0
    """The part that counts the further pages whose fields do not change, while there is one."""
    for page in pages:
        colours = _COLOURED * (not parts)
        if page.field != before:
            parts.append(_changes(before, page.field))
            counter_at = 0
        elif counter_at and parts[counter_at] != _DIGITS[-1]:
            parts[counter_at] = _DIGITS[_DIGITS.index(parts[counter_at]) + 1]
        else:
            parts += [_spelt(_NO_CHANGE, 2), _DIGITS[0]]
            counter_at = len(parts) - 1
        piece, is_new = page.piece, page.comment != (quiz.shown() if quiz else comment)
        action = _CELLS.index(piece.kind) + 8 * _TURNS.index(piece.turns) + 32 * piece.place if piece else 0
        flags = (
            _RISES * page.rises | _MIRRORS * page.mirrors | _COMMENTED * is_new | _FLOATS * (not page.locks)
        )
        parts.append(
            _spelt(action + 32 * AREA * (flags | colours), 3) + (_comment(page.comment) if is_new else "")
        )
        before, comment, quiz = page.field_after(), page.comment, Quiz.read(page.comment) if is_new else quiz
        if quiz and piece and page.locks:
            quiz = quiz.after(piece.kind)
    data = "".join(parts)
    breaks = range(_FIRST_BREAK, len(data), _NEXT_BREAK)
    return "v115@" + "?".join([data[:_FIRST_BREAK], *(data[at : at + _NEXT_BREAK] for at in breaks)])
