"""Plays one set-up position through the real rules. docs/commands.md describes the notation."""

import re
from collections.abc import Callable

from game.errors import BadInput
from game.rules import bricks, classic
from game.rules.cascade import Cascade, tap_command, tapped_bomb
from game.rules.fields import Fields
from game.rules.position import MOST_LINES, MOST_ROWS, StartPosition
from game.rules.record import LONGEST_MS
from game.rules.rng import MASK, SWEEPS, Rng
from game.rules.setup import Setup
from game.rules.tumble import Tumble

MOST_MOVES = 100_000

Result = dict[str, object]


def play(position: Fields) -> Result:
    given = {key.strip().lower(): value for key, value in position.data.items() if value is not None}
    mode = str(given.get("mode")).strip().lower()
    if mode not in _MODES:
        raise BadInput('"mode" must be classic or tumble')
    player, defaults = _MODES[mode]
    keys = ["mode", "board", "moves", "seed", *defaults]
    for key in position.data:
        if key.strip().lower() not in keys:
            raise BadInput(f"{key[:30]!r} is not a key of a {mode} position: use {', '.join(keys)}")
    fields = Fields({"board": [], "moves": [], "seed": 0, **defaults, **given}, "a position")
    rows = [row.strip().lower() for row in fields.texts("board", MOST_ROWS)]
    moves = [" ".join(move.lower().split()) for move in fields.texts("moves", MOST_MOVES)]
    return player(fields, rows, moves)


def _classic(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    queue, hold = ("".join(fields.text(key, MOST_MOVES).upper().split()) for key in ("queue", "hold"))
    position = StartPosition(tuple(rows), tuple(queue), hold, fields.number("lines", 0, MOST_LINES))
    game = Setup("classic", fields.number("seed", 0, MASK), 1, position=position).start()
    assert isinstance(game, classic.Classic)
    for number, move in enumerate(moves, 1):
        if move not in classic.COMMANDS:
            wait = re.fullmatch(r"wait ([0-9]{1,8})", move)
            if not wait or int(wait[1]) > LONGEST_MS:
                known = f"{', '.join(classic.COMMANDS)} or wait MS, with MS from 0 to {LONGEST_MS}"
                raise BadInput(f"move {number}: {move[:30]!r} is not a move: use {known}")
    for move in moves:
        if move in classic.COMMANDS:
            game.apply(move)
        else:
            game.advance(int(move.split()[1]))
        game.events.clear()
    return {
        "board": game.board_rows(),
        "piece": game.piece_cells() or None,
        "hold": game.hold or None,
        "score": game.score,
        "lines": game.lines,
        "level": game.level,
        "over": game.over,
    }


def _tumble(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    size = fields.number("size", bricks.SIZES[0], bricks.SIZES[-1])
    seed = fields.number("seed", 0, MASK)
    start = Setup("tumble", seed, size, position=StartPosition(tuple(rows))).start()
    assert isinstance(start, Tumble)
    # These moves are bare cascades: they know no piece, phase, level or streak.
    board, sweeps = start.board, Rng.stream(seed, SWEEPS)
    plan = []
    for number, move in enumerate(moves, 1):
        try:
            plan.append(_tumble_move(move, size))
        except BadInput as error:
            raise BadInput(f"move {number}: {error}") from None
    score = 0
    for trigger, piece in plan:
        if not bricks.stuck(board, size) and (not trigger.startswith("tap") or tapped_bomb(board, trigger)):
            cascade = Cascade(board | piece, size, trigger, sweeps)
            board, score = cascade.board, score + cascade.points
    return {"board": bricks.to_rows(board, size), "score": score, "over": bool(bricks.stuck(board, size))}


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
    "tumble": (_tumble, {"size": bricks.DEFAULT_SIZE}),
}
