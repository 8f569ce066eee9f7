"""Spells moves in letters and digits, which no chat app alters. docs/formats.md has the table."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadInput

DIGITS = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
BASE = len(DIGITS)
_VALUES = {digit: value for value, digit in enumerate(DIGITS)}

# A code's first digit gives its kind and its length.
_COMMANDS = 7
_QUICK_GAPS = 7 * BASE
_SLOW = 7 * _COMMANDS
_SLOW_GAPS = _QUICK_GAPS + BASE**2
_AT_ONCE, _SOONER, _AGAIN, _LATER, _WAIT, _TAP = range(_SLOW + _COMMANDS, BASE)
_EXTRA = BASE - 1
"""In place of a tap's column, which is never so high: the next digit counts on from the seventh command."""
_COORDINATES = frozenset(map(str, range(_EXTRA)))
MOST_COMMANDS = _COMMANDS + BASE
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


def encode(gap: int, command: str, last: Cursor, commands: tuple[str, ...]) -> bytes:
    """The code for a command that comes `gap` ms after the move `last`, or `BadInput` if there is none."""
    if not 0 <= gap <= LONGEST_GAP:
        raise BadInput(f"a replay cannot hold a gap of {gap} ms")
    if command not in commands[:MOST_COMMANDS]:
        return _long_form(gap, *_tapped_cell(command))
    # A held key repeats at a steady pace, give or take the rounding of frame times.
    if command == last.command and abs(gap - last.gap) <= 1:
        return spell(_AGAIN + gap - last.gap, 1)
    if command == last.command and gap == 0:
        return spell(_AT_ONCE, 1)
    index = commands.index(command)
    if index >= _COMMANDS:
        return _long_form(gap, _EXTRA, index - _COMMANDS)
    if gap < _QUICK_GAPS:
        return spell(index * _QUICK_GAPS + gap, 2)
    if gap < _SLOW_GAPS:
        return spell(_SLOW + index, 1) + spell(gap - _QUICK_GAPS, 2)
    return _wait(gap) + spell(index * _QUICK_GAPS, 2)


def _tapped_cell(command: str) -> tuple[int, int]:
    match command.split(" "):
        case ["tap", x, y] if x in _COORDINATES and y in _COORDINATES:
            return int(x), int(y)
    raise BadInput(f"a replay cannot hold the command {command[:30]!r}")


def _long_form(gap: int, first: int, second: int) -> bytes:
    return _wait(gap) + bytes((DIGITS[_TAP], DIGITS[first], DIGITS[second]))


def _wait(gap: int) -> bytes:
    return spell(_WAIT, 1) + spell(gap, _WAIT_DIGITS)


def decode(text: bytearray, last: Cursor, commands: tuple[str, ...]) -> Cursor:
    """The move that follows `last`."""
    at, number, time, last_gap, command = last
    gap = 0
    try:
        first = _VALUES[text[at]]
        if first == _WAIT:
            for at in range(last.offset + 1, last.offset + 1 + _WAIT_DIGITS):
                gap = gap * BASE + _VALUES[text[at]]
            at += 1
            first = _VALUES[text[at]]
        if first < _SLOW:
            index, rest = divmod(first * BASE + _VALUES[text[at + 1]], _QUICK_GAPS)
            at, gap, command = at + 2, gap + rest, commands[index]
        elif first < _AT_ONCE:
            gap += _QUICK_GAPS + _VALUES[text[at + 1]] * BASE + _VALUES[text[at + 2]]
            at, command = at + 3, commands[first - _SLOW]
        elif first == _TAP:
            at, x, y = at + 3, _VALUES[text[at + 1]], _VALUES[text[at + 2]]
            command = commands[_COMMANDS + y] if x == _EXTRA else f"tap {x} {y}"
        elif first == _WAIT:
            command = ""
        else:
            at, gap = at + 1, gap + (0 if first == _AT_ONCE else last_gap + first - _AGAIN)
    except LookupError:
        command = ""
    if not command or gap < 0:
        raise BadInput(f"move {number + 1} of the replay is damaged")
    return Cursor(at, number + 1, time + gap, gap, command)
