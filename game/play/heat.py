"""How well a game is going, for the music and the backdrop to follow."""

from __future__ import annotations

from game.rules.engine import Game

STEPS = (3, 8, 15)
"""The streaks at which the heat rises."""
KEPT_A_PIECE = 0.93


class Heat:
    """Tumble has a streak. In a well, combos and large clears build one, and every piece wears it down."""

    def __init__(self, game: Game) -> None:
        self._pieces, self._rows = game.player.pieces, game.player.measure("rows")
        self._streak = 0.0

    def of(self, game: Game) -> int:
        """From 0 to 3."""
        player = game.player
        if hasattr(player, "streak"):
            self._streak = player.streak
        elif player.pieces != self._pieces:
            rows = player.measure("rows")
            cleared = max(0, rows - self._rows)
            self._streak = self._streak * KEPT_A_PIECE + cleared**2 / 2 + player.combo
            self._pieces, self._rows = player.pieces, rows
        streak = self._streak
        return (streak >= STEPS[0]) + (streak >= STEPS[1]) + (streak >= STEPS[2])
