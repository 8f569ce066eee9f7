"""A closed arena for the finder, through the rules themselves. The seed decides the sweeps."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.advice import Advice
from game.rules.bricks import charge, stuck
from game.rules.cascade import tap_command, tapped_bomb
from game.rules.closed import ClosedArena
from game.rules.tumble import ANSWERS

Commands = tuple[str, ...]
_SEPARATOR = ","


class State(NamedTuple):
    columns: str
    """The bricks, as compactly as many thousands of states need."""
    pieces: int
    may_turn: bool
    figures: tuple[int, ...]
    """As `ClosedArena.figures` has them."""


class ArenaWays:
    def __init__(self, game: ClosedArena) -> None:
        """It plays on that game."""
        assert game.goal
        self._game, self._last = game, game.goal.pieces
        self._scores = game.goal.measure in ("score", "streak")
        self.start = self._state()

    def _state(self) -> State:
        game, columns = self._game, [""] * self._game.size
        for (x, _), brick in sorted(game.board.items()):
            columns[x] += brick
        may_turn = game.phase == "rotate" and not game.turned_last
        return State(_SEPARATOR.join(columns), game.pieces, may_turn, game.figures(self._scores))

    def _load(self, state: State) -> None:
        board = {
            (x, at // 2): column[at : at + 2]
            for x, column in enumerate(state.columns.split(_SEPARATOR))
            for at in range(0, len(column), 2)
        }
        self._game.take_up(board, *state[1:])

    def _moves(self, state: State) -> list[Commands]:
        self._load(state)
        game = self._game
        moves: list[Commands] = [(tap_command(cell),) for cell, brick in game.board.items() if charge(brick)]
        moves += [(turn,) for turn in ANSWERS[1:] if state.may_turn]
        if state.pieces < self._last:
            skip = ("skip",) * state.may_turn
            game.apply("skip")
            for slide in sorted(range(-min(game.piece)[0], game.size - max(game.piece)[0]), key=abs):
                moves.append((*skip, *("right" if slide > 0 else "left",) * abs(slide), "drop"))
        return moves

    def steps(self, state: State, moves_left: int) -> Iterator[tuple[Commands, State | None]]:
        game = self._game
        for move in self._moves(state):
            self._load(state)
            for command in move:
                game.apply(command)
            if game.cause == "goal" and not stuck(game.board, game.size):
                yield move, None
            elif not game.over:
                yield move, self._state()

    def distance(self, state: State) -> tuple[int, ...]:
        return -state.figures[0], len(state.columns) - 8 * state.pieces

    def advice(self, game: ClosedArena, move: Commands) -> Advice:
        bomb = tapped_bomb(game.board, move[0])
        return Advice(move, (bomb,) if bomb else (), "")
