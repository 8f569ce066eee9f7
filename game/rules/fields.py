"""Checked access to JSON that came from outside."""

from __future__ import annotations

from collections.abc import Collection

from game.errors import BadInput

LARGEST = 2**53 - 1
"""JavaScript rounds whole numbers above this."""


class Fields:
    """A JSON object whose readers raise `BadInput`, naming the field."""

    def __init__(self, data: object, name: str) -> None:
        if not isinstance(data, dict):
            raise BadInput(f"{name} must be a JSON object")
        self.data: dict[str, object] = data

    def number(self, key: str, low: int = 0, high: int = LARGEST) -> int:
        value = self.data.get(key)
        if type(value) is not int or not low <= value <= high:
            raise BadInput(f'"{key}" must be a whole number from {low} to {high}')
        return value

    def numbers(self, key: str, count: int) -> list[int]:
        value = self.data.get(key)
        if not isinstance(value, list) or len(value) != count:
            raise BadInput(f'"{key}" must be a list of {count} numbers')
        return [Fields({key: item}, key).number(key) for item in value]

    def flag(self, key: str) -> bool:
        value = self.data.get(key)
        if not isinstance(value, bool):
            raise BadInput(f'"{key}" must be true or false')
        return value

    def text(self, key: str, longest: int) -> str:
        value = self.data.get(key)
        if not isinstance(value, str) or len(value) > longest:
            raise BadInput(f'"{key}" must be text of at most {longest} characters')
        return value

    def letters(self, key: str, allowed: str, shortest: int, longest: int) -> str:
        value = self.text(key, longest)
        if len(value) < shortest or value.strip(allowed):
            raise BadInput(f'"{key}" must be {shortest} to {longest} of the letters {allowed}')
        return value

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.data.get(key)
        if not isinstance(value, str) or value not in choices:
            raise BadInput(f'"{key}" must be one of {", ".join(filter(None, choices))}')
        return value

    def texts(self, key: str, most: int) -> list[str]:
        value = self.data.get(key)
        if not isinstance(value, list) or len(value) > most or not all(isinstance(v, str) for v in value):
            raise BadInput(f'"{key}" must be a list of at most {most} strings')
        return list(value)

    def child(self, key: str) -> Fields:
        return Fields(self.data.get(key), f'"{key}"')
