"""The pieces of a record that wasted presses. A record holds commands, so presses are told from their times.

A held direction repeats at exact gaps, and a swipe moves faster than anyone taps. Where that leaves doubt,
it counts fewer presses.
"""

from __future__ import annotations

from collections.abc import Generator
from itertools import pairwise
from typing import NamedTuple

from game.coach.well.presses import shortest_way
from game.rules.pieces import Cells
from game.rules.playback import Playback
from game.rules.record import Record

SLIDES, TURNS = ("left", "right"), ("cw", "ccw", "flip")
SETTING_STEP_MS = 5
"""Every repeat delay and rate is a multiple of it."""
QUICKEST_TAP_MS = 55
Moves = list[tuple[int, str]]


class Waste(NamedTuple):
    piece: int
    """How many had locked before it."""
    kind: str
    cells: Cells
    presses: int
    """Beyond the fewest."""


def presses_in(moves: Moves, repeats: set[int] | None) -> int:
    """`repeats` are the gaps of a held direction. With None, any run in one direction is one swipe."""
    presses, last, turns = 0, (0, ""), list[str]()
    for time, command in moves:
        if command in TURNS:
            turns.append(command)
            # Someone whose taps turn only one way needs three for the other.
            presses += -1 if repeats is None and turns == [command] * 3 else 1
        elif command != last[1] or not (repeats is None or time - last[0] in repeats):
            presses += 1
        last = (time, command) if command in SLIDES else last
    return presses


def _repeats(pieces: list[Moves]) -> set[int] | None:
    counts: dict[int, int] = {}
    for moves in pieces:
        for (before, first), (after, second) in pairwise(move for move in moves if move[1] in SLIDES):
            if first == second:
                counts[after - before] = counts.get(after - before, 0) + 1
    exact = sorted((gap for gap in counts if gap and not gap % SETTING_STEP_MS), key=lambda gap: -counts[gap])
    repeats = {0, *exact[:2]}
    others = [gap for gap, count in counts.items() for _ in range(count) if gap not in repeats]
    return None if 10 * sum(gap < QUICKEST_TAP_MS for gap in others) > len(others) else repeats


def wasted_in(record: Record, swipes: bool = False) -> Generator[None, None, list[Waste]]:
    """`swipes` says that it was surely played by swipes."""
    playback, moves, lowered, read = Playback(record), Moves(), False, 0
    game, judged = playback.game, list[tuple[Waste, Moves]]()
    while playback.step(record.end_time):
        if playback.move_count > read and playback.cursor.command in (*SLIDES, *TURNS):
            moves.append((playback.cursor.time, playback.cursor.command))
        read = playback.move_count
        for event in game.take_events():
            lowered = lowered or event.name == "soft"
            if event.name in ("lock", "timeout") and not lowered:
                judged.append((Waste(game.pieces - 1, event.piece, event.cells, 0), moves))
            if event.name in ("lock", "timeout", "hold"):
                moves, lowered = [], False
        yield
    repeats = None if swipes else _repeats([moves for _, moves in judged])
    wastes = []
    for waste, moves in judged:
        if (extra := presses_in(moves, repeats) - len(shortest_way(waste.kind, waste.cells))) > 0:
            wastes.append(waste._replace(presses=extra))
        yield
    return wastes
