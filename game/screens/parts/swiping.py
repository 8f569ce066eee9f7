"""Tells when a player who only ever swipes can be given the pad's room."""

from __future__ import annotations

from game.board.view import BoardView
from game.host.events import Pointer
from game.input.hands import Hands
from game.play.controls import Controls
from game.play.events import PIECE_ENDS, TURN_ENDS, LoopEvent
from game.rules.engine import Event
from game.settings import Settings

PIECES_TO_SHOW = 30
"""Swiped, in a visit in which no button of the pad was pressed."""
FRESH_MS = 400
"""So long after a turn's end, the player has not begun the next."""
CALM_LEVEL = 8


class Swiping:
    def __init__(self, hands: Hands, settings: Settings, controls: Controls, view: BoardView) -> None:
        self._hands, self._settings, self._controls, self._view = hands, settings, controls, view
        self._loop = controls.steering.loop
        self._loop.listeners.append(self._notice)
        self._has_touched = self._has_swiped = False
        self._fresh_until = -1

    def follow(self, event: Pointer) -> None:
        """Call before the event is acted on."""
        if event.phase == "down":
            self._fresh_until, self._has_touched = -1, not event.mouse
        self._has_swiped |= event.phase == "move" and self._has_touched and self._controls.gesturing

    def _notice(self, event: LoopEvent) -> None:
        if not isinstance(event, Event):
            return
        if event.name in PIECE_ENDS:
            self._hands.pieces_swiped += self._has_swiped and self._hands.device == "touch"
            self._has_touched = self._has_swiped = False
        if event.name in TURN_ENDS:
            self._fresh_until = self._loop.clock + FRESH_MS
        elif event.name in ("move", "turn", "soft", "hold"):
            self._fresh_until = -1

    @property
    def is_shown(self) -> bool:
        """True only between two turns of a calm game, with no finger down. A choice in Settings stands."""
        hands, settings, game = self._hands, self._settings, self._view.game
        if hands.pieces_swiped < PIECES_TO_SHOW or self._loop.clock > self._fresh_until or hands.fingers:
            return False
        has_chosen = hands.uses_pad or "touch" in settings.chosen or settings.pad_places
        is_calm = game.level <= CALM_LEVEL and len(game.board_rows()) <= 0.6 * self._view.shape.rows
        return is_calm and hands.device == "touch" and not (has_chosen or game.over)
