"""The `fumen` command."""

import os
import sys

from game.cli.commands import read_input
from game.cli.positions import Position, well_start
from game.errors import BadInput
from game.fumen.games import draft_at, page_of, pages_of
from game.fumen.page import Page
from game.fumen.text import read_pages, write_pages
from game.rules.fields import parse_json, to_json
from game.rules.record import Record
from game.sharing import REPLAY_FORMAT, read_replay, tidy
from game.work import finish

_AS_SIMULATE_SPELLS = str.maketrans("IOTSZJL", "#######")


def _text(given: str) -> str:
    """The text itself, unless it names a file."""
    is_text = not os.path.exists(given) and any(mark in given for mark in "@%{#")
    return tidy(given if is_text else read_input(given))


def print_pages(given: str) -> None:
    pages = finish(read_pages(_text(given)))
    for index, page in enumerate(pages):
        board, notes = [row.translate(_AS_SIMULATE_SPELLS) for row in page.rows], draft_at(pages, index)[1]
        print(to_json({"board": board, "comment": page.comment} | ({"notes": notes} if notes else {})))


def print_fumen(given: str) -> None:
    text = _text(given)
    is_position = text.startswith("{") and REPLAY_FORMAT not in text
    pages, notes = _position_pages(text) if is_position else _replay_pages(read_replay(text))
    print(write_pages(pages))
    for note in notes:
        print(f"tumblewell: {note}", file=sys.stderr)


def _replay_pages(record: Record) -> tuple[list[Page], list[str]]:
    if not record.setup.is_in_the_well:
        raise BadInput("a fumen holds only games in the well")
    return finish(pages_of(record))


def _position_pages(text: str) -> tuple[list[Page], list[str]]:
    position = Position.read(parse_json(text, "the position"))
    if position.mode not in ("classic", "versus"):
        raise BadInput("a fumen holds only games in the well")
    position.play()
    start = well_start(position.fields, position.rows)
    notes = [
        f'a fumen has no place for "{key}"'
        for key in ("goal", "incoming", "lines", "moves")
        if position.fields.data.get(key)
    ]
    return [page_of(start.board, "".join(start.queue), start.hold)], notes
