"""Takes a game back, one decision at a time, as far as its start."""

from __future__ import annotations

from collections.abc import Generator

from game.errors import BadInput
from game.play.events import TURN_ENDS
from game.rules.engine import Event, Game
from game.rules.loop import Loop
from game.rules.move_code import Cursor
from game.rules.playback import Playback
from game.rules.record import Record
from game.run import Moment, Run
from game.work import finish

MOST_KEPT = 200
"""Earlier moments, and those from before a game was resumed, are worked out again from a foothold."""
PIECES_A_FOOTHOLD = 5
STEP_MS = 100
"""Short enough that the clock never makes two decisions in one step."""


class _Trail:
    """The moments at which a game's decisions ended, with a foothold every few pieces."""

    def __init__(self, moments: list[Moment], footholds: list[Moment], pieces: int) -> None:
        self.moments, self.footholds = moments, footholds
        self.lowered = False
        self.marked = -1, -1, pieces

    def note(self, event: Event, game: Game, place: Cursor, keeps_all: bool = True) -> None:
        if event.name == "soft":
            self.lowered = True
        elif event.name in (*TURN_ENDS, "hold", "over"):
            now = place.number, game.time, game.pieces
            is_foothold = game.pieces != self.marked[2] and not game.pieces % PIECES_A_FOOTHOLD
            # One decision can cause several events.
            if self.marked != now and (keeps_all or is_foothold):
                self.moments.append(Moment(game.snapshot(), place.number, place))
                del self.moments[:-MOST_KEPT]
                self.footholds += self.moments[-1:] * is_foothold
            self.lowered, self.marked = False, now

    def follow(self, record: Record, start: Moment, keeps_all: bool) -> Generator[None, None, None]:
        game = record.setup.restore(start.snapshot)
        self.marked = -1, -1, game.pieces
        playback = Playback(record, Loop(game), start.place or record.seek(start.move_count))
        while playback.step(game.time + STEP_MS):
            for event in game.take_events():
                self.note(event, game, playback.cursor, keeps_all)
            yield


class UndoStack:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.forget()

    def forget(self) -> None:
        """Call when the run has been moved by other means."""
        run, foothold = self._run, self._run.foothold
        now = Moment(run.game.snapshot(), len(run.record), run.record.end)
        self._trail = _Trail(
            [] if run.record.complete else [now], [foothold] if foothold else [], run.game.pieces
        )
        self.recalling: Generator[None, None, None] | None = None
        """Finds the footholds from before the game was opened. An undo that needs them finishes it."""
        if run.kind.undo and run.record.complete and run.game.pieces > PIECES_A_FOOTHOLD:
            self.recalling = self._recall(run.record, foothold or now)

    def notice(self, event: Event) -> None:
        self._trail.note(event, self._run.game, self._run.record.end)
        self._choose_foothold()

    def undo(self) -> bool:
        """Bring a lowered piece back to the top, or else take back a decision. False if there is neither."""
        while len(self._trail.moments) < 2 - self._trail.lowered and self._go_further_back():
            pass
        trail = self._trail
        possible = trail.lowered or len(trail.moments) > 1
        if possible and not trail.lowered:
            self._give_up(trail.moments.pop())
        self._run.rewind(trail.moments[-1])
        trail.lowered, trail.marked = False, (-1, -1, self._run.game.pieces)
        self._choose_foothold()
        return possible

    def _give_up(self, moment: Moment) -> None:
        if self._trail.footholds and self._trail.footholds[-1] is moment:
            self._trail.footholds.pop()

    def _choose_foothold(self) -> None:
        """Not the very last, which may be the present."""
        self._run.foothold = next(iter(self._trail.footholds[-2:]), None)

    def _go_further_back(self) -> bool:
        """False once there is no further."""
        run, footholds = self._run, self._trail.footholds
        if not run.record.complete:
            return False
        if self._trail.moments:
            self._give_up(self._trail.moments[0])
        if self.recalling and not footholds:
            finish(self.recalling)
        start = footholds[-1] if footholds else run.start
        self._trail, is_foothold = _Trail([start], footholds, 0), bool(footholds)
        try:
            finish(self._trail.follow(run.record, start, keeps_all=True))
        except BadInput:
            run.record.drop()
            run.foothold = None
            self.forget()
        return is_foothold

    def _recall(self, record: Record, until: Moment) -> Generator[None, None, None]:
        earlier, end = _Trail([], [], 0), record.setup.restore(until.snapshot)
        try:
            yield from earlier.follow(
                record.prefix(until.move_count, end.time, until.place), self._run.start, False
            )
        except BadInput:
            # The undo that gets there will find out.
            earlier.footholds.clear()
        self._trail.footholds[:0] = [each for each in earlier.footholds if each.snapshot != until.snapshot]
        self.recalling = None
