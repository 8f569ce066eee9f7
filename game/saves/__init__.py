"""Everything that is kept between visits. docs/formats.md describes each item."""

from game.saves.saves import Saves
from game.saves.summaries import HistoryEntry, Outcome, RunSummary, Totals

__all__ = ["HistoryEntry", "Outcome", "RunSummary", "Saves", "Totals"]
