"""Spells a set-up's JSON in letters and digits, for links. Common phrases take one or two characters.

A phrase's code is its place in these lists, so more can only be added at the end of the second.
"""

from __future__ import annotations

from game.rules.move_code import BASE, DIGITS

_BRICKS = [colour + rank for colour in "rgb" for rank in "sct345678"]
_COMMON = [
    *(f"{cell} " for cell in (*_BRICKS, "##", "..")),
    *("#", "##", "###", "####", ".", "..", "...", '","', "/", '"', ",", ":"),
    *(f'{piece}","' for piece in "IOTSZJL"),
    *"012345678",
]
_OTHERS = [
    *map(chr, range(32, 127)),
    *_BRICKS,
    *(
        '"position":{"board":["',
        '"],"queue":["',
        '"],"hold":"',
        '","lines":0,"rotate_step":false,"well_rows":',
    ),
    *('"goal":{"measure":"', '","at_least":', '"result":', '"kind":"', '"day":', '"assisted":true'),
    *("rows", "waves", "bombs", "charge", "rubble", "merges", "chain", "empty"),
    *("daily", "shared", "practice", "relaxed", "puzzle"),
    *("stage", ',"pieces":', '},"twists":{"', "rising", "_turn", "two_colours", "score", "gems"),
]
_DIGITS = DIGITS.decode()
_PHRASES = {
    _DIGITS[len(_COMMON) + place // BASE] + _DIGITS[place % BASE]: phrase
    for place, phrase in enumerate(_OTHERS)
} | dict(zip(_DIGITS, _COMMON, strict=False))
_CODES = {phrase: code for code, phrase in _PHRASES.items()}
_LENGTHS = sorted(set(map(len, _CODES)), reverse=True)


def pack(text: str) -> str:
    """`text` is printable ASCII."""
    codes, at = [], 0
    while at < len(text):
        phrase = next(text[at : at + length] for length in _LENGTHS if text[at : at + length] in _CODES)
        codes.append(_CODES[phrase])
        at += len(phrase)
    return "".join(codes)


def unpack(code: str) -> str | None:
    """None if it holds a code that this release lacks."""
    phrases, at = [], 0
    while at < len(code):
        each = code[at] if code[at] in _PHRASES else code[at : at + 2]
        if each not in _PHRASES:
            return None
        phrases.append(_PHRASES[each])
        at += len(each)
    return "".join(phrases)
