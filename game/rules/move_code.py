"""Spells moves in letters and digits, which no chat app alters. docs/formats.md has the table."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadInput
from game.language import tr

DIGITS = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}

# A code's first digit gives its kind and its length.
_SLOW = 49
_AT_ONCE, _SOONER, _AGAIN, _LATER, _WAIT, _TAP = range(56, BASE)
SHORT_CODES = 7
"""How many commands share the codes of two and three digits, unless a mode says otherwise."""
_QUICK_CODES, _SLOW_CODES = _SLOW * BASE, (_AT_ONCE - _SLOW) * BASE**2
_EXTRA = BASE - 1
"""In place of a tap's column, which is never so high: the next digit counts on from the short codes."""
_RIVAL_COLUMNS = 30
"""Added to the column of a rival's tap."""
_COORDINATES = frozenset(map(str, range(_RIVAL_COLUMNS)))
MOST_COMMANDS = SHORT_CODES + BASE
_WAIT_DIGITS = 4
LONGEST_CODE = 1 + _WAIT_DIGITS + 3
"""Characters in a wait and the move after it."""
LONGEST_GAP = BASE**_WAIT_DIGITS - 1


class Cursor(NamedTuple):
    """A move, and the place just after it in the text. The default is the start."""

    offset: int = 0
    number: int = 0
    """How many moves have been read, this one included."""
    time: int = 0
    gap: int = 0
    command: str = ""


def spell(value: int, width: int) -> bytes:
    return bytes(DIGITS[value // BASE**place % BASE] for place in reversed(range(width)))


def encode(
    gap: int, command: str, last: Cursor, commands: tuple[str, ...], short: int = SHORT_CODES
) -> bytes:
    """The code for a command that comes `gap` ms after the move `last`, or `BadInput` if there is none."""
    if not 0 <= gap <= LONGEST_GAP:
        raise BadInput(tr("a replay cannot hold a gap of {gap} ms", gap=gap))
    if command not in commands[:MOST_COMMANDS]:
        return _long_form(gap, *_tapped_cell(command))
    # A held key repeats at a steady pace, give or take the rounding of frame times.
    if command == last.command and abs(gap - last.gap) <= 1:
        return spell(_AGAIN + gap - last.gap, 1)
    if command == last.command and gap == 0:
        return spell(_AT_ONCE, 1)
    index, quick, slow = commands.index(command), _QUICK_CODES // short, _SLOW_CODES // short
    if index >= short:
        return _long_form(gap, _EXTRA, index - short)
    if gap < quick:
        return spell(index * quick + gap, 2)
    if gap < quick + slow:
        return spell(_SLOW * BASE**2 + index * slow + gap - quick, 3)
    return _wait(gap) + spell(index * quick, 2)


def _tapped_cell(command: str) -> tuple[int, int]:
    match command.split(" "):
        case [("tap" | "rival-tap") as tap, x, y] if x in _COORDINATES and y in _COORDINATES:
            return int(x) + _RIVAL_COLUMNS * (tap != "tap"), int(y)
    raise BadInput(tr("a replay cannot hold the command {command}", command=repr(command[:30])))


def _long_form(gap: int, first: int, second: int) -> bytes:
    return _wait(gap) + bytes((DIGITS[_TAP], DIGITS[first], DIGITS[second]))


def _wait(gap: int) -> bytes:
    return spell(_WAIT, 1) + spell(gap, _WAIT_DIGITS)


def decode(text: bytearray, last: Cursor, commands: tuple[str, ...], short: int = SHORT_CODES) -> Cursor:
    """The move that follows `last`."""
    at, number, time, last_gap, command = last
    gap, quick = 0, _QUICK_CODES // short
    try:
        first = _VALUES[text[at]]
        if first == _WAIT:
            for at in range(last.offset + 1, last.offset + 1 + _WAIT_DIGITS):
                gap = gap * BASE + _VALUES[text[at]]
            at += 1
            first = _VALUES[text[at]]
        if first < _SLOW:
            index, rest = divmod(first * BASE + _VALUES[text[at + 1]], quick)
            at, gap, command = at + 2, gap + rest, commands[index]
        elif first < _AT_ONCE:
            code = ((first - _SLOW) * BASE + _VALUES[text[at + 1]]) * BASE + _VALUES[text[at + 2]]
            index, rest = divmod(code, _SLOW_CODES // short)
            at, gap, command = at + 3, gap + quick + rest, commands[index]
        elif first == _TAP:
            at, x, y = at + 3, _VALUES[text[at + 1]], _VALUES[text[at + 2]]
            tap = f"tap {x} {y}" if x < _RIVAL_COLUMNS else f"rival-tap {x - _RIVAL_COLUMNS} {y}"
            command = commands[short + y] if x == _EXTRA else tap
        elif first == _WAIT:
            command = ""
        else:
            at, gap = at + 1, gap + (0 if first == _AT_ONCE else last_gap + first - _AGAIN)
    except LookupError:
        command = ""
    if not command or gap < 0:
        raise BadInput(tr("move {number} of the replay is damaged", number=number + 1))
    return Cursor(at, number + 1, time + gap, gap, command)
