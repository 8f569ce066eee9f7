"""Duels on the real clock, between rivals and the models of Tumble's players."""

from typing import NamedTuple

from game.duel.ladder import Duellist, duellist_of
from game.duel.rival import DuelRival, Hands
from game.play.loop import GameLoop
from game.rules.bricks import charge
from game.rules.cascade import tap_command
from game.rules.loop import Loop
from game.rules.rng import Rng
from game.rules.setup import latest
from game.rules.tumble import hover_ms
from game.run import Run
from tools.tumble_models import CHOICES, SLIDE_MS, TAP_MS, TAP_RULES

LONGEST_MS = 1_800_000


class Model(Hands):
    """A person or a habit. One that takes no time to think takes none for its keys."""

    def __init__(self, loop, number, model, seed):
        super().__init__(loop, number)
        self.model, self.luck = model, Rng.stream(2 * seed + number, CHOICES)

    def decide(self):
        side, model = self.side, self.model
        bombs = [cell for cell, brick in side.board.items() if charge(brick)]
        if side.piece:
            thought_ms = min(model.think_ms, hover_ms(side.level))
            dx = model.slide(side, self.luck, thought_ms)
            yield thought_ms
            for command in ("right" if dx > 0 else "left",) * abs(dx) + ("drop",):
                yield min(SLIDE_MS, model.think_ms)
                self.press(command)
        elif bombs and TAP_RULES[model.taps](side):
            yield min(TAP_MS, 2 * model.think_ms)
            self.press(tap_command(max(bombs, key=lambda cell: model.tap_appeal(side.board, cell))))
        else:
            yield model.think_ms * 2 // 5
            self.press(model.answer(side))


def seat(loop, players, seed):
    """Each player is a rival's number, a duellist or a model."""
    for number, player in enumerate(players):
        player = duellist_of(player) if isinstance(player, int) else player
        loop.sources[number] = (DuelRival if isinstance(player, Duellist) else Model)(
            loop, number, player, seed
        )
    return loop


def played(number, seed, player, ms=LONGEST_MS, frame_ms=1000):
    """A recorded duel against that rival."""
    loop = seat(
        GameLoop(Run(latest("duel", seed, number), id=f"duel{number}-{seed}")), (player, number), seed
    )
    while not loop.game.over and loop.clock < ms:
        loop.advance(min(frame_ms, ms - loop.clock))
    return loop.run


class Ending(NamedTuple):
    first_won: bool
    ms: int
    fullest: int
    """The most cells that the winner had filled, with its arena at rest."""


def ending(first, second, seed):
    duel = latest("duel", seed).start()
    loop, fullest = seat(Loop(duel), (first, second), seed), [0, 0]
    while not duel.over and loop.step(LONGEST_MS - loop.clock):
        if duel.events:
            duel.events.clear()
        fullest = [max(fullest[0], len(duel.player.board)), max(fullest[1], len(duel.rival.board))]
    return Ending(duel.cause == "won", duel.time, fullest[duel.cause != "won"])
