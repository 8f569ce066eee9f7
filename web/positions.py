"""Plays one set-up position through the real rules. docs/commands.md describes the notation."""

import re
from collections.abc import Callable

from game.errors import BadInput
from game.rules import bricks, classic
from game.rules.cascade import Cascade, tap_command, tapped_bomb
from game.rules.fields import Fields
from game.rules.pieces import KINDS
from game.rules.record import LONGEST_MS
from game.rules.rng import MASK, SWEEPS, Rng

MOST_MOVES = 100_000
MOST_LINES = 1_000_000
MOST_ROWS = 100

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
    pieces = Fields({"queue": queue, "hold": hold}, "a position")
    game = classic.Classic(
        fields.number("seed", 0, MASK),
        well=_well(rows),
        queue=pieces.letters("queue", KINDS, 0, MOST_MOVES),
        hold=pieces.letters("hold", KINDS, 0, 1),
        lines=fields.number("lines", 0, MOST_LINES),
    )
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


def _well(rows: list[str]) -> list[str]:
    for number, row in enumerate(rows, 1):
        if len(row) != classic.WIDTH or row.strip(".#"):
            raise BadInput(f"board row {number} must be {classic.WIDTH} characters, each . or #")
        if "." not in row:
            raise BadInput(f"board row {number} is full, which play cannot leave")
    well = rows[::-1]
    while well and well[-1] == classic.EMPTY_ROW:
        well.pop()
    if len(well) > classic.VISIBLE_ROWS:
        raise BadInput(f"the board has blocks in the hidden rows, above the lowest {classic.VISIBLE_ROWS}")
    return well


def _tumble(fields: Fields, rows: list[str], moves: list[str]) -> Result:
    size = fields.number("size", bricks.SIZES[0], bricks.SIZES[-1])
    sweeps = Rng.stream(fields.number("seed", 0, MASK), SWEEPS)
    board = bricks.from_rows(rows, size)
    if bricks.stuck(board, size):
        raise BadInput(f"the board has bricks in the band, above the lowest {size} rows")
    if floating := bricks.fallen(board)[1]:
        raise BadInput(f"the board has a floating brick at {min(floating)}")
    if found := bricks.clusters(board):
        raise BadInput(f"the board has a cluster at {found[0][0]}, which would have merged")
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
