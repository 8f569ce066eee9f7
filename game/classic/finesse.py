"""Counts the presses that a piece took beyond the fewest that would have brought it there."""

from __future__ import annotations

from game.coach.well.presses import shortest_way
from game.play.events import PIECE_ENDS, LoopEvent, Pressed, Wasted
from game.play.loop import GameLoop
from game.rules.engine import Event

_COUNTED = ("left", "right", "cw", "ccw", "flip")


class Finesse:
    """A piece that was lowered by hand may be a tuck or a spin, and is not judged."""

    def __init__(self, loop: GameLoop) -> None:
        self._loop = loop
        self._presses, self._judged = 0, True

    def listen(self, event: LoopEvent) -> None:
        if isinstance(event, Pressed):
            self._presses += event.action in _COUNTED
        elif isinstance(event, Event) and event.name == "soft":
            self._judged = False
        elif isinstance(event, Event) and event.name in (*PIECE_ENDS, "hold"):
            if self._judged and event.name != "hold":
                self._count(event)
            self._presses, self._judged = 0, True

    def _count(self, lock: Event) -> None:
        run, wasted = (
            self._loop.run,
            self._presses and self._presses - len(shortest_way(lock.piece, lock.cells)),
        )
        if wasted > 0:
            run.count("wasted", wasted)
            run.count("clumsy")
            self._loop.tell(Wasted(lock.piece, lock.cells))
