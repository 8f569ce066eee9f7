"""Positions from text, and ways to follow advice under the real rules."""

import random

from game.coach.advice import finish
from game.rules.bricks import from_rows
from game.rules.classic import Classic
from game.rules.record import Record
from game.rules.tumble import Tumble
from tests.benchmarks.coach_players import COACHES


def classic_position(picture, queue, hold="", can_hold=True, **options):
    game = Classic(0, well=picture.split()[::-1], queue=queue, hold=hold, **options)
    game.can_hold = can_hold
    return game


def tumble_position(rows, piece=(), upcoming=("## ##", "## ##"), streak=1):
    """A 9×9 game; without a piece it is in the rotate step."""
    game = Tumble(0, 9)
    game.board, game.piece, game.upcoming = from_rows(rows, 9), from_rows(piece, 9, 9), from_rows(upcoming, 4)
    game.phase, game.streak = "hover" if piece else "rotate", streak
    return game


def follow(game, advice):
    """Carry out advice, checking that every command is legal and that the outline is true."""
    game.take_events()
    for command in advice.commands:
        assert game.apply(command), f"{command} is not legal in {advice}"
    outlines = [tuple(sorted(event.cells)) for event in game.take_events() if event.name == "lock"]
    if advice.commands[0].startswith("tap"):
        outlines = [(tuple(map(int, advice.commands[0].split()[1:])),)]
    assert outlines == ([advice.cells] if advice.cells else [])
    assert advice.reason.isascii() and advice.reason.islower() and len(advice.reason) <= 34


def fumbled(setup, pieces, on_move=lambda game: None):
    """A game in which hints are mixed with stray commands and pauses, until it ends or has `pieces`."""
    game, record, rng = setup.start(), Record(setup), random.Random(setup.seed)
    while not game.over and game.pieces < pieces:
        on_move(game)
        commands = [rng.choice(("left", "right", "left", "right", "cw", "ccw", "down", "drop", "hold"))]
        if rng.random() < 0.1:
            commands = finish(COACHES[setup.mode].advise(game)).commands
        for command in commands:
            if game.apply(command):
                record.add(game.time, command)
        game.advance(rng.choice((0, 0, 100, 900, 4000)))
    record.end_time = game.time
    return game, record
