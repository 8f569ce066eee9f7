"""One game from its opening to its filing: its loop, undo and hints, and when it is saved."""

from __future__ import annotations

from game.library.filing import Filing
from game.library.openings import Ended
from game.play.events import TURN_ENDS, LoopEvent
from game.play.loop import GameLoop
from game.play.undo import UndoStack
from game.rules.engine import Event
from game.run import Moment, Run
from game.work import Job, Stopwatch


class Session:
    """Going back makes `loop` a new object, which has no command sources and only the session's listener."""

    def __init__(self, run: Run, filing: Filing, now: int) -> None:
        self.ended: Ended | None = None
        self._filing = filing
        self._begin(run, now)

    def _begin(self, run: Run, now: int) -> None:
        self.run, self._undo_stack = run, UndoStack(run)
        self._unsaved = False
        self._open(now)

    def _open(self, now: int) -> None:
        self.loop = GameLoop(self.run, now)
        self.loop.listeners.append(self._listen)

    def _listen(self, event: LoopEvent) -> None:
        if isinstance(event, Event):
            self._notice(event)

    def _notice(self, event: Event) -> None:
        self._unsaved = self._unsaved or event.name in (*TURN_ENDS, "over")
        if self.run.kind.undo:
            self._undo_stack.notice(event)

    def update(self) -> None:
        """Call before each frame is drawn, so that nothing which the player has seen is lost."""
        if self._unsaved or (self.run.game.over and not self.run.filed):
            self.save()

    def save(self) -> None:
        """For when play stops."""
        self._unsaved = False
        if not self.run.game.over:
            self._filing.save(self.run)
        elif not self.ended:
            self.ended = self._filing.end(self.run)

    def undo(self) -> bool:
        if not self.run.untouched:
            self._filing.note_help(self.run)
        possible = self._undo_stack.undo()
        self._went_back()
        return possible

    @property
    def recalls(self) -> bool:
        return self._undo_stack.recalling is not None

    def recall(self, stopwatch: Stopwatch) -> bool:
        """A slice of the work that makes a deep undo as quick as the first. True if there is more."""
        work = self._undo_stack.recalling
        return work is not None and Job(work, lambda _: None, stopwatch).run()

    def rewind(self, moment: Moment) -> None:
        self.run.rewind(moment)
        self._undo_stack.forget()
        self._went_back()

    def _went_back(self) -> None:
        self.ended, self._unsaved = None, True
        self._open(self.loop.clock)

    @property
    def has_hints(self) -> bool:
        """A win with the coach's help would be no win."""
        stake = self.run.kind.stake
        return not (stake == "stars" or (stake and self.run.setup.rules.is_match))

    def hint_would_cost(self) -> bool:
        """Whether a hint would forfeit a daily result, or a challenge or best that is still open."""
        run, stake = self.run, self.run.kind.stake
        has_a_rival = run.is_challenge or run.ghost is not None
        if run.assisted or (run.untouched and stake != "day" and not has_a_rival):
            return False
        too_slow = run.setup.rules.fastest_wins and not run.setup.beats(
            run.game.time, self._filing.stats.best(run.setup)
        )
        return stake != "best" or not too_slow

    def take_hint(self) -> None:
        run = self.run
        if run.is_unaided:
            self._filing.note_help(run)
            self.save()
        if not run.assisted:
            if not run.untouched:
                self.save()
                self._filing.bank(run)
            run.assisted = True
            self.save()
