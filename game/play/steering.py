"""What an action means in a game. By default it is the command of the same name."""

from __future__ import annotations

from typing import NamedTuple

from game.geometry import Box
from game.play.loop import GameLoop


class Target(NamedTuple):
    """Something that previews while it is held, acts when let go and is cancelled by sliding off."""

    command: str
    area: Box
    is_button: bool = True
    """A button forgives a finger that rolls; anything else must not be set off by the start of a swipe."""


class Steering:
    soft_drop_carries = True
    """Whether a held soft drop goes on to the next piece."""

    def __init__(self, loop: GameLoop, columns: int) -> None:
        self.loop = loop
        self.columns = columns

    @property
    def answering(self) -> bool:
        """True while actions answer a question: each press counts once, and nothing repeats."""
        return False

    def command(self, action: str) -> str:
        return action

    def tap_action(self, turn: str) -> str:
        """What a tap on nothing in particular does; `turn` is the player's choice of direction."""
        return turn

    def icon(self, action: str) -> str:
        return action

    def available(self, action: str) -> bool:
        return True

    def buttons(self, board: Box) -> dict[str, Box]:
        """Buttons that are on the board just now."""
        return {}

    def target(self, x: float, y: float, board: Box) -> Target | None:
        return None
