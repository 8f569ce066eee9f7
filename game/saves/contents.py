"""What one device can hand to another, or an old store to today's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.run import Run
from game.saves.history import Ending
from game.saves.ledger import Table

if TYPE_CHECKING:
    from game.saves.drafts import Kept


class Contents:
    def __init__(self) -> None:
        self.settings: dict[str, object] = {}
        self.results: dict[str, Table] = {}
        self.history: list[Ending] = []
        self.games: list[Run] = []
        self.drafts: list[Kept] = []
        self.unread: dict[str, str] = {}
        """Damaged items, and those of a newer release, as they were stored."""
