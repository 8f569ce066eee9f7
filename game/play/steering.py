"""What an action means in a game. By default it is the command of the same name."""

from __future__ import annotations

from typing import NamedTuple

from game.geometry import Box
from game.play.events import LoopEvent
from game.play.late_presses import Guard, LatePresses
from game.play.loop import GameLoop
from game.rules.engine import Event
from game.settings import Settings

DROP_GUARD = Guard(("drop",), 180)


class Target(NamedTuple):
    """Something that previews while it is held, acts when let go and is cancelled by sliding off.

    A finger that moves before the preview has shown is swiping, as it would be anywhere else.
    """

    command: str
    area: Box
    """Where the finger must stay during the preview."""
    outlasts_skip: bool = False
    """Whether it is still there when the next piece has come."""


class Steering:
    soft_drop_carries = True
    """Whether a held soft drop goes on to the next piece."""

    def __init__(self, loop: GameLoop, settings: Settings, columns: int) -> None:
        self.loop = loop
        self.settings = settings
        self.columns = columns
        self.late = LatePresses()
        loop.listeners.append(self.listen)

    @property
    def between_pieces(self) -> bool:
        """True while there is no piece to steer."""
        return False

    @property
    def passes_over(self) -> bool:
        """Whether the player has asked not to be offered this choice."""
        return False

    def listen(self, event: LoopEvent) -> None:
        if isinstance(event, Event) and event.name == "timeout" and self.settings.drop_guard:
            self.late.begin(DROP_GUARD, self.loop.clock)

    def perform(self, action: str) -> bool:
        """Act on a press or a gesture. False if it came too late to count."""
        if self.late.is_late(action, self.loop.clock):
            return False
        self.carry_out(action)
        return True

    def carry_out(self, action: str) -> None:
        self.loop.apply(action)

    def forget(self) -> None:
        """Let go of presses that were kept for later."""

    def tap_action(self, turn: str) -> str:
        """What a tap on nothing in particular does; `turn` is the player's choice of direction."""
        return turn

    def unavailable(self) -> tuple[str, ...]:
        """The actions that have nothing to act on."""
        return ("hold",) if self.loop.game.player.twists.no_hold else ()

    def buttons(self, board: Box) -> dict[str, Box]:
        """Buttons that are on the board just now."""
        return {}

    def target(self, x: float, y: float, board: Box) -> Target | None:
        return None

    def last_chance_ms(self, command: str) -> int | None:
        """How long a held command can wait before the clock would take it away, if it would."""
        return None
