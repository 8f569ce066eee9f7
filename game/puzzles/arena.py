"""Tumble for the solver, through the rules' own cascades."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach.advice import Advice, Thinking
from game.puzzles.solver import Step, TooLarge
from game.rules.bricks import CLEAN_CHARGE, COLOURS, SHAPES, Board, charge, from_rows, stuck
from game.rules.cascade import Cascade, Explosion, Merge, tap_command
from game.rules.measures import measured
from game.rules.pieces import Cell, Cells
from game.rules.rng import Rng
from game.rules.setup import Setup
from game.rules.tumble import Tumble, shifted

MOST_SWEEP_ORDERS = 60
_DECIDED_BY_BLASTS = ("charge", "chain", "rubble")


class State(NamedTuple):
    bricks: frozenset[tuple[Cell, str]]
    pieces: int
    may_turn: bool
    merges: int
    """Kept at 0 unless the goal counts them."""


class Move(NamedTuple):
    trigger: str
    """`lock`, `cw`, `ccw` or `tap X Y`."""
    slide: int = 0


class _ChosenDraws(Rng):
    """Sweeps that take the given bricks, and after those always the first."""

    def __init__(self, picks: list[int]) -> None:
        super().__init__(0)
        self.picks = picks
        self.choices: list[int] = []

    def weighted(self, weights: Sequence[int]) -> int:
        self.choices.append(len(weights))
        self.picks += [0] * (len(self.choices) - len(self.picks))
        return self.picks[len(self.choices) - 1]


def merges_in(cascade: Cascade) -> list[Cells]:
    return [group.cells for step in cascade.steps if isinstance(step, Merge) for group in step.groups]


def _explosions(cascade: Cascade) -> list[Explosion]:
    return [step for step in cascade.steps if isinstance(step, Explosion)]


def had_luck(cascade: Cascade) -> bool:
    """Whether a sweep took some bricks of its colour and left others."""
    return any(
        step.swept and any(brick[0] == step.bomb[0] and brick[1] in SHAPES for brick in step.board.values())
        for step in _explosions(cascade)
    )


def _needs_a_corner(cells: Cells) -> bool:
    joined = [cells[0]]
    for x, y in joined:
        sides = (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        joined += [cell for cell in sides if cell in cells and cell not in joined]
    return len(joined) < len(cells)


def _could_boom_cleanly(bricks: list[str]) -> bool:
    """Whether some colour has the makings of three bombs. Nine triangles are among those."""

    def makings(colour: str) -> int:
        made = 0
        for shape in SHAPES:
            made = (made + bricks.count(colour + shape)) // 3
        return made + sum(brick[0] == colour and charge(brick) > 0 for brick in bricks)

    return any(makings(colour) >= 3 for colour in COLOURS)


class Arena:
    def __init__(self, setup: Setup, every_sweep: bool = True) -> None:
        """Without `every_sweep`, a move that needs luck is a dead end."""
        assert setup.position and setup.goal
        self._size, self._goal, self._every_sweep = setup.option, setup.goal, every_sweep
        self._pieces = [from_rows(text.split("/"), self._size, self._size) for text in setup.position.queue]
        measure, amount, _ = self._goal
        self._needs_clean_boom = measure == "empty" or (measure == "charge" and amount >= CLEAN_CHARGE)

    def state_of(self, game: Tumble) -> State:
        merges = sum(game.clears) if self._goal.measure == "merges" else 0
        return State(frozenset(game.board.items()), game.pieces, game.phase == "rotate", merges)

    def _moves(self, state: State) -> list[Move]:
        piece = self._pieces[state.pieces]
        slides = range(-min(piece)[0], self._size - max(piece)[0])
        taps = sorted(tap_command(cell) for cell, brick in state.bricks if charge(brick))
        others = ["cw", "ccw", *taps] if state.may_turn else taps
        return [Move("lock", slide) for slide in slides] + [Move(trigger) for trigger in others]

    def _cascade(self, state: State, move: Move, draws: Rng | None = None) -> Cascade:
        board: Board = dict(state.bricks)
        if move.trigger == "lock":
            board |= shifted(self._pieces[state.pieces], move.slide, 0)
        return Cascade(board, self._size, move.trigger, draws or _ChosenDraws([]))

    def _every_outcome(self, state: State, move: Move) -> Iterator[Cascade]:
        picks: list[int] = []
        for _ in range(MOST_SWEEP_ORDERS):
            draws = _ChosenDraws(picks)
            yield self._cascade(state, move, draws)
            while picks and picks[-1] + 1 == draws.choices[len(picks) - 1]:
                picks.pop()
            if not picks:
                return
            picks[-1] += 1
        raise TooLarge

    def _progress(self, state: State, cascade: Cascade) -> int:
        return measured(self._goal.measure, cascade.board, cascade, state.merges + len(merges_in(cascade)))

    def _step(self, state: State, move: Move, cascade: Cascade) -> Step:
        dropped, progress = move.trigger == "lock", self._progress(state, cascade)
        may_turn = dropped or (state.may_turn and move.trigger.startswith("tap"))
        merges = progress if self._goal.measure == "merges" else 0
        after = State(frozenset(cascade.board.items()), state.pieces + dropped, may_turn, merges)
        return Step(state, move, after, progress >= self._goal.at_least)

    def _is_hopeless(self, state: State, move: Move, moves_left: int) -> bool:
        """A tap spends a bomb, and leaves rubble that only a clean boom removes without leaving more."""
        if not (self._needs_clean_boom and move.trigger.startswith("tap")):
            return False
        bricks = [brick for cell, brick in state.bricks if tap_command(cell) != move.trigger]
        coming = self._pieces[state.pieces : state.pieces + moves_left - 1]
        return not _could_boom_cleanly(bricks + [brick for piece in coming for brick in piece.values()])

    def steps(self, state: State, moves_left: int) -> list[Step]:
        steps = []
        for move in self._moves(state):
            if self._is_hopeless(state, move, moves_left):
                continue
            cascade = self._cascade(state, move)
            if stuck(cascade.board, self._size):
                continue
            step = self._step(state, move, cascade)
            # Sweeps take neither bombs nor rubble, so the first chain goes off alike whatever they take.
            one_chain = len({explosion.wave for explosion in _explosions(cascade)}) == 1
            if not had_luck(cascade) or (
                step.solved and one_chain and self._goal.measure in _DECIDED_BY_BLASTS
            ):
                steps.append(step)
            elif self._every_sweep:
                outcomes = {self._step(state, move, each) for each in self._every_outcome(state, move)}
                steps += [outcome._replace(lucky=True) for outcome in outcomes]
        return steps

    def choices(self, state: State) -> int:
        return len(self._moves(state))

    def greedy(self, state: State) -> Step | None:
        options = [(move, self._cascade(state, move)) for move in self._moves(state)]
        safe = [option for option in options if not stuck(option[1].board, self._size)]
        best = max(
            safe, key=lambda option: (self._progress(state, option[1]), option[1].points), default=None
        )
        return self._step(state, *best) if best else None

    def ideas(self, step: Step) -> set[str]:
        cascade = self._cascade(step.before, step.move)
        explosions = _explosions(cascade)
        used = {
            "corner": any(map(_needs_a_corner, merges_in(cascade))),
            "cascade": sum(isinstance(each, Merge) for each in cascade.steps) > 1,
            "turn": step.move.trigger in ("cw", "ccw"),
            "blast": bool(explosions),
            "chain": len(explosions) > 1,
            "clean": any(charge(each.bomb) >= CLEAN_CHARGE for each in explosions),
            "empty": not cascade.board,
        }
        return {idea for idea, is_used in used.items() if is_used}

    def advice(self, step: Step) -> Thinking[Advice]:
        yield
        state, (trigger, slide) = step.before, step.move
        if trigger != "lock":
            return Advice(
                (trigger,), tuple(cell for cell, _ in state.bricks if tap_command(cell) == trigger), ""
            )
        slides = ("right" if slide > 0 else "left",) * abs(slide)
        return Advice(("skip",) * state.may_turn + slides + ("drop",), (), "")
