"""Games in which only the position's own pieces come, so that a search can try all there is."""

from __future__ import annotations

from game.errors import BadInput
from game.language import tr
from game.rules.bricks import Board
from game.rules.classic import CLEAR_POINTS, PREVIEW
from game.rules.engine import Game
from game.rules.fields import Fields
from game.rules.position import Goal, Measure, StartPosition
from game.rules.tumble import ANSWERS
from game.rules.twisted_arena import TwistedArena
from game.rules.twisted_well import GEM, TwistedWell
from game.rules.twists import Twists


def _check_count(game: Game, position: StartPosition) -> None:
    if not game.goal or game.goal.pieces != len(position.queue) + len(position.hold):
        raise BadInput(tr("the board is not one that play can leave"))


class ClosedWell(TwistedWell):
    _gems = 0

    def arrange(self, position: StartPosition) -> None:
        _check_count(self, position)
        super().arrange(position)
        self._gems = sum(GEM in row for row in self.well)

    @property
    def _to_come(self) -> int:
        return (self.goal.pieces if self.goal else 0) - self.pieces - 1 - bool(self.hold)

    @property
    def upcoming(self) -> str:
        return self._queue[: max(0, min(PREVIEW, self._to_come))]

    @property
    def unplayed(self) -> str:
        """The falling piece and all after it, without the held one."""
        return "" if self.over else self.piece.kind + self._queue[: self._to_come]

    def still_to_come(self, queue: tuple[str, ...], moves: int) -> tuple[str, ...]:
        return tuple(self.upcoming)

    def measure(self, what: Measure) -> int:
        """Drops score nothing here, or kicks and soft drops could reach any score."""
        if what == "score":
            return sum(count * points for count, points in zip(self.clears, CLEAR_POINTS, strict=True))
        return super().measure(what) + self._gems * (what == "gems")

    def _deal(self) -> str:
        """The held piece comes last."""
        kind, held = super()._deal(), self.hold
        if held and self._to_come < 0:
            self.hold = ""
            return held
        return kind

    def _swap(self) -> bool:
        return bool(self.hold or self._to_come > 0) and super()._swap()


class ClosedArena(TwistedArena):
    """Bombs can still be tapped after the last piece's turn."""

    turned_last = False

    def arrange(self, position: StartPosition) -> None:
        _check_count(self, position)
        super().arrange(position)

    def still_to_come(self, queue: tuple[str, ...], moves: int) -> tuple[str, ...]:
        return super().still_to_come(queue, min(moves, PREVIEW))

    def answers_after(self, pieces: int) -> tuple[str, ...]:
        return ANSWERS[:1] if self.turned_last else ANSWERS

    def _appear(self) -> None:
        has_turned = bool(self.events) and self.events[-1].name == "cascade"
        if self.is_out_of_pieces and has_turned and self.measure("bombs") and not self.over:
            self.turned_last = True
        else:
            super()._appear()

    def figures(self, with_score: bool) -> tuple[int, ...]:
        """All but the bricks and pieces that can decide whether the goal is reached."""
        return self.reached, self._sweeps.state, *((self.score, self.streak) if with_score else (0, 1))

    def take_up(self, board: Board, pieces: int, may_turn: bool, figures: tuple[int, ...]) -> None:
        """Go to the start of a move, far more quickly than `restore` can."""
        self.reached, self._sweeps.state, self.score, self.streak = figures
        self.board, self.pieces, self.clears, self.cause = board, pieces, [self.reached, 0, 0, 0], ""
        self.turned_last = self.is_out_of_pieces and not may_turn
        self.piece = {} if may_turn or self.turned_last else self._queue[pieces]
        self.phase = "hover" if self.piece else "rotate"
        self.events.clear()

    def snapshot(self) -> dict[str, object]:
        return super().snapshot() | {"turned_last": self.turned_last}

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self.turned_last = saved.flag("turned_last")


def well(seed: int, level: int, twists: Twists, goal: Goal | None) -> Game:
    return (ClosedWell if twists.closed else TwistedWell)(seed, level, twists, goal)


def arena(seed: int, size: int, twists: Twists, goal: Goal | None) -> Game:
    return (ClosedArena if twists.closed else TwistedArena)(seed, size, twists, goal)
