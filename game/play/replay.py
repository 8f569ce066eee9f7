"""Commands from a record."""

from __future__ import annotations

from game.errors import BadInput
from game.play.loop import GameLoop
from game.rules.playback import Playback
from game.run import Run


class Replay:
    """A loop of its own that carries on from where `start` stands, and the source that feeds it."""

    def __init__(self, start: Playback) -> None:
        self._record = start.record
        self._next = start.record.after(start.cursor)
        run = Run(start.record.setup, id="replay")
        run.game = start.game
        run.record.drop()
        self.loop = GameLoop(run)
        self.loop.source = self
        self.finished = start.finished
        self.loop.timed = not self.finished

    def wait_ms(self) -> int | None:
        if self.finished or self.loop.busy:
            return None
        game, due = self.loop.run.game, self._next.time if self._next else self._record.end_time
        return 0 if game.over else max(0, due - game.time)

    def act(self) -> None:
        move = self._next
        if move is None:
            self.finished, self.loop.timed = True, False
        elif self.loop.apply(move.command):
            self._next = self._record.after(move)
        else:
            raise BadInput(f"move {move.number} of the replay ({move.command}) breaks the rules")
