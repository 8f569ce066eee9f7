"""Plays one set-up position through the real rules. docs/commands.md describes the notation."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.cli.referee import Referee
from game.errors import BadInput
from game.puzzles.arena import merges_in
from game.rules import bricks, classic
from game.rules.cascade import Cascade, tap_command, tapped_bomb
from game.rules.duel import DuelSide
from game.rules.fields import Fields
from game.rules.garbage import LARGEST_ATTACK, MOST_WAITING
from game.rules.measures import measured
from game.rules.position import MOST_LINES, MOST_ROWS, StartPosition
from game.rules.record import LONGEST_MS
from game.rules.rng import MASK
from game.rules.setup import Setup, versions
from game.rules.tumble import Tumble, shifted
from game.rules.versus import VersusSide

MOST_MOVES = 100_000

Result = dict[str, object]


class Position(NamedTuple):
    mode: str
    fields: Fields
    """With the defaults filled in."""
    rows: list[str]
    moves: list[str]

    @classmethod
    def read(cls, position: Fields) -> "Position":
        given = {key.strip().lower(): value for key, value in position.data.items() if value is not None}
        mode = str(given.get("mode")).strip().lower()
        if mode not in _MODES:
            raise BadInput('"mode" must be classic, tumble, versus or duel')
        defaults = _MODES[mode][1]
        keys = ["mode", "board", "moves", "seed", "goal", *defaults]
        for key in position.data:
            if key.strip().lower() not in keys:
                raise BadInput(f"{key[:30]!r} is not a key of a {mode} position: use {', '.join(keys)}")
        fields = Fields({"board": [], "moves": [], "seed": 0, **defaults, **given}, "a position")
        rows = [row.strip().lower() for row in fields.texts("board", MOST_ROWS)]
        moves = [" ".join(move.lower().split()) for move in fields.texts("moves", MOST_MOVES)]
        return cls(mode, fields, rows, moves)

    def play(self) -> Result:
        return _MODES[self.mode][0](*self[1:])


def play(position: Fields) -> Result:
    return Position.read(position).play()


def well_start(fields: Fields, rows: list[str]) -> StartPosition:
    queue, hold = ("".join(fields.text(key, MOST_MOVES).upper().split()) for key in ("queue", "hold"))
    return StartPosition(tuple(rows), tuple(queue), hold, fields.number("lines", 0, MOST_LINES))


def arena_start(fields: Fields, rows: list[str]) -> StartPosition:
    return StartPosition(tuple(rows), tuple(piece.lower() for piece in fields.texts("queue", MOST_MOVES)))


def _classic(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    return _play_well(classic.Classic(fields.number("seed", 0, MASK)), fields, rows, moves)


def _attacks(fields: Fields) -> list[int]:
    attacks = fields.data["incoming"]
    if not isinstance(attacks, list) or len(attacks) > MOST_WAITING:
        raise BadInput(f'"incoming" must be a list of at most {MOST_WAITING} numbers')
    return [Fields({"incoming": attack}, "").number("incoming", 1, LARGEST_ATTACK) for attack in attacks]


def _versus(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    """One side alone, so that no rival's well fills up during a wait."""
    side = VersusSide(fields.number("seed", 0, MASK))
    for attack in _attacks(fields):
        side.incoming.add(attack, 0)
    result = _play_well(side, fields, rows, moves)
    return result | {"sent": side.sent, "incoming": side.threats()}


def _play_well(game: classic.Classic, fields: Fields, rows: list[str], moves: list[str]) -> Result:
    game.arrange(well_start(fields, rows))
    referee, commands = Referee(fields), classic.WITH_FLIP if game.can_flip else classic.COMMANDS
    for number, move in enumerate(moves, 1):
        if move not in commands:
            wait = re.fullmatch(r"wait ([0-9]{1,8})", move)
            if not wait or int(wait[1]) > LONGEST_MS:
                known = f"{', '.join(commands)} or wait MS, with MS from 0 to {LONGEST_MS}"
                raise BadInput(f"move {number}: {move[:30]!r} is not a move: use {known}")
    referee.watch(game)
    for move in moves:
        if referee.finished:
            break
        if move in commands:
            game.apply(move)
        else:
            game.advance(int(move.split()[1]))
        referee.watch(game)
    return {
        "board": game.board_rows(),
        "piece": game.piece_cells() or None,
        "hold": game.hold or None,
        "score": game.score,
        "lines": game.lines,
        "level": game.level,
        "over": game.over,
    } | referee.result()


def _tumble(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    rules = fields.number("rules", 1, versions("tumble")[-1])
    return _play_arena(Setup("tumble", *_seed_and_size(fields), rules).start().player, fields, rows, moves)


def _duel(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    """One side alone, with no clock."""
    fields.number("rules", 1, versions("duel")[-1])
    side = DuelSide(*_seed_and_size(fields))
    side.stop_clock()
    for attack in _attacks(fields):
        side.receive(attack, 0)
    result = _play_arena(side, fields, rows, moves) | {"sent": side.sent}
    return result | ({"incoming": side.threats()} if _attacks(fields) else {})


def _seed_and_size(fields: Fields) -> tuple[int, int]:
    return fields.number("seed", 0, MASK), fields.number("size", bricks.SIZES[0], bricks.SIZES[-1])


def _play_arena(game: Tumble, fields: Fields, rows: list[str], moves: list[str]) -> Result:
    start, size, referee, plan = arena_start(fields, rows), game.size, Referee(fields), []
    queue = start.queue
    game.arrange(start)
    for number, move in enumerate(moves, 1):
        try:
            plan.append(_tumble_move(move, size))
        except BadInput as error:
            raise BadInput(f"move {number}: {error}") from None
    referee.watch(game)
    merges, placed, may_turn = 0, 0, False
    for number, (trigger, piece) in enumerate(plan, 1):
        if referee.finished or bricks.stuck(game.board, size):
            break
        if trigger.startswith("tap"):
            if not tapped_bomb(game.board, trigger):
                continue
        elif queue:
            if trigger == "lock" and not (placed < len(queue) and _is_slid(piece, queue[placed], size)):
                raise BadInput(f"move {number}: place the next piece of the queue, slid sideways")
            if trigger != "lock" and not may_turn:
                raise BadInput(f"move {number}: with a queue, the arena can turn only once after each piece")
            may_turn = trigger == "lock"
            placed += may_turn
        cascade = _resolve(game, trigger, piece)
        merges += len(merges_in(cascade))
        figure = partial(measured, board=game.board, cascade=cascade, merges=merges)
        referee.count(1, figure, bool(bricks.stuck(game.board, size)))
    over = bool(bricks.stuck(game.board, size))
    return {"board": game.board_rows(), "score": game.score, "over": over} | referee.result()


def _is_slid(piece: bricks.Board, queued: str, size: int) -> bool:
    due = bricks.from_rows(queued.split("/"), size, bottom=size)
    return bool(piece) and piece == shifted(due, min(piece)[0] - min(due)[0], 0)


def _resolve(game: Tumble, trigger: str, piece: bricks.Board) -> Cascade:
    """At level 1, with any bricks for a piece, and in any order."""
    game.piece, command = piece, "drop" if trigger == "lock" else trigger
    bonus, game.streak = game.bonus_for(command), game.streak_after(command)
    game.resolve(game.board | piece, trigger, bonus)
    assert game.cascade
    return game.cascade


def _tumble_move(move: str, size: int) -> tuple[str, bricks.Board]:
    """A cascade's trigger, and the bricks that it adds."""
    if move in ("cw", "ccw"):
        return move, {}
    if tap := re.fullmatch(r"tap (-?[0-9]{1,9}) (-?[0-9]{1,9})", move):
        return tap_command((int(tap[1]), int(tap[2]))), {}
    if not move.startswith("place "):
        raise BadInput(f"{move[:30]!r} is not a move: use place ROW / ROW, tap X Y, cw or ccw")
    rows = move.removeprefix("place ").split("/")
    if len(rows) > bricks.BAND_ROWS:
        raise BadInput(f"place takes at most {bricks.BAND_ROWS} rows")
    return "lock", bricks.from_rows(rows, size, bottom=size)


_MODES: dict[str, tuple[Callable[[Fields, list[str], list[str]], Result], Result]] = {
    "classic": (_classic, {"lines": 0, "hold": "", "queue": ""}),
    "versus": (_versus, {"lines": 0, "hold": "", "queue": "", "incoming": []}),
    "tumble": (_tumble, {"size": bricks.DEFAULT_SIZE, "queue": [], "rules": 1}),
    "duel": (_duel, {"size": bricks.DEFAULT_SIZE, "queue": [], "rules": 1, "incoming": []}),
}
