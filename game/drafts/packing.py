"""Many small numbers as one large one, spelt in letters and digits. No digit is wasted."""

from __future__ import annotations

from game.rules.move_code import BASE, DIGITS

_DIGITS = DIGITS.decode()


def pack(values: list[tuple[int, int]]) -> str:
    """Each is a number, and how many there were to choose from."""
    whole, digits = 0, []
    for value, choices in reversed(values):
        assert 0 <= value < choices
        whole = whole * choices + value
    while whole:
        whole, digit = divmod(whole, BASE)
        digits.append(_DIGITS[digit])
    return "".join(digits)


class Unpacker:
    def __init__(self, text: str) -> None:
        self.left = 0
        for digit in reversed(text):
            self.left = self.left * BASE + _DIGITS.index(digit)

    def take(self, choices: int) -> int:
        self.left, value = divmod(self.left, choices)
        return value
