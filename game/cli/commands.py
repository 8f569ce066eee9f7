"""The `simulate` and `replay` commands. Both print JSON, and raise `BadInput` for what they cannot use."""

import io
import json
import os
import sys
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from game.cli import positions
from game.errors import BadInput
from game.journey import book
from game.rules.fields import Fields, parse_json, to_json
from game.rules.playback import final_state
from game.rules.record import Record
from game.sharing import LONGEST_FILE, has_replay, read_replay, tidy

LARGEST_INPUT = 64_000_000


def simulate(path: str) -> None:
    answer_each(path, positions.play)


def answer_each(path: str, answer: Callable[[Fields], object]) -> None:
    """Print one result for each position, up to the first bad one."""
    for number, line in enumerate(io.StringIO(read_input(path), newline=None), 1):
        try:
            if len(line) > LONGEST_FILE:
                raise BadInput(f"a position can have at most {LONGEST_FILE:,} characters")
            text = tidy(line)
            if text == "{" or text.startswith("["):
                raise BadInput("write each position as one JSON object on a line of its own")
            if text:
                print(to_json(answer(parse_json(text, "the position"))))
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None


def replay_at(path: str) -> Record:
    """From a file, or from a link given in place of the file's name."""
    # Unlike Path.exists, this answers False for a name that is too long.
    is_link = not os.path.exists(path) and (
        "://" in path or "#" in path or (has_replay(path) and path.count("-") > 3)
    )
    return read_replay(path if is_link else read_input(path))


def replay(path: str) -> None:
    record = replay_at(path)
    setup, game = record.setup, final_state(record)
    outcome = {"mode": setup.mode, "score": game.score, "over": game.over, "cause": game.cause or None}
    tallies = {"level": game.level, "pieces": game.pieces, "time": game.time, "moves": len(record)}
    start = {"seed": setup.seed, "option": setup.option, "rules": setup.rules_version}
    stage = book.stage_of(setup)
    stars = {"stage": stage.id, "stars": stage.stars_for(setup.result(game))} if stage else {}
    print(to_json(outcome | tallies | start | stars | {"board": game.board_rows()}))


def read_input(path: str) -> str:
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as source:
            data = source.read(LARGEST_INPUT + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path[:200]}: {error.strerror}") from None
    if len(data) > LARGEST_INPUT:
        raise BadInput(f"the input can have at most {LARGEST_INPUT:,} bytes")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"line {line}: this is not UTF-8 or UTF-16 text") from None
