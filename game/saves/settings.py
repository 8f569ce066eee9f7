"""Stores the settings. What each value means is not its business."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping

from game.saves.shelf import Shelf

KEY = "settings"


class StoredSettings:
    """Values are held as JSON text, so that the caller's later changes to a list cannot reach them."""

    def __init__(self, shelf: Shelf, spare: Callable[[], Iterable[str]]) -> None:
        self._shelf = shelf
        self._spare = spare
        self._known: dict[str, str] = {}
        self._unsaved: dict[str, str] = {}

    def current(self) -> dict[str, object]:
        return _values(self._known | self._stored() | self._unsaved)

    def load(self) -> dict[str, object]:
        values = self.current()
        self._known = _texts(values)
        return values

    def save(self, values: Mapping[str, object]) -> None:
        """Write only what this tab changed, which leaves another tab's changes and unknown keys alone."""
        changed = {name: text for name, text in _texts(values).items() if text != self._known.get(name)}
        self._known |= changed
        self._unsaved |= changed
        self.flush()

    def flush(self, *, wiped: bool = False) -> None:
        if not (wiped or self._unsaved):
            return
        stored = self._stored()
        wanted = self._known | stored | self._unsaved
        if wanted == stored or self._shelf.write(KEY, {"values": _values(wanted)}, self._spare()):
            self._unsaved = {}

    def _stored(self) -> dict[str, str]:
        return self._shelf.read(KEY, lambda item: _texts(item.child("values").data)) or {}


def _texts(values: Mapping[str, object]) -> dict[str, str]:
    return {name: json.dumps(value) for name, value in values.items()}


def _values(texts: dict[str, str]) -> dict[str, object]:
    return {name: json.loads(text) for name, text in texts.items()}
