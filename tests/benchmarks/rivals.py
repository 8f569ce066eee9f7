"""Each rival against the one below it, and the first against a careless player."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.play.loop import GameLoop
from game.rules.match import RIVALS
from game.rules.setup import latest
from game.rules.versus import VersusSide
from game.run import Run
from game.versus.ladder import profile_of
from game.versus.rival import Rival
from tests.benchmarks.rows import Row
from tests.matches import CARELESS, played

SEEDS = range(1, 101)
ALONE_SEEDS, ALONE_MS = range(1, 21), 120_000


def match(number, seed):
    game = played(number, seed, profile_of(number - 1) if number > 1 else CARELESS).game
    rival = game.rival
    return game.over and game.cause != "won", rival.pieces, rival.sent, rival.cancelled, game.time


def alone(number, seed):
    """With nothing to cancel, every row of attack is sent."""
    run = Run(latest("versus", seed), id="alone")
    side = run.game = VersusSide(seed)
    side.sides, loop = [side], GameLoop(run)
    loop.sources[0] = Rival(loop, 0, profile_of(number))
    loop.advance(ALONE_MS)
    return side.pieces, side.sent, side.time, side.feats.counts["spins"], side.feats.counts["back_to_backs"]


def totals(pool, play, number, seeds):
    return map(sum, zip(*pool.map(partial(play, number), seeds), strict=True))


def measure(seeds=SEEDS, alone_seeds=ALONE_SEEDS):
    with ProcessPoolExecutor() as pool:
        for number in RIVALS:
            name, below = profile_of(number).name, profile_of(number - 1) if number > 1 else CARELESS
            wins, pieces, sent, cancelled, ms = totals(pool, match, number, seeds)
            note = (
                f"{ms / len(seeds) / 1000:.0f} s a match; {sent / pieces:.2f} rows sent"
                f" and {cancelled / pieces:.2f} cancelled a piece"
            )
            target = {"at_least": 65} if number > 1 else {"at_most": 49}
            yield Row(f"{name} beats {below.name}", 100 * wins / len(seeds), "%", note=note, **target)
            pieces, sent, ms, spins, chained = totals(pool, alone, number, alone_seeds)
            note = (
                f"{1000 * pieces / ms:.2f} pieces a second; {60_000 * sent / ms:.0f} rows a minute;"
                f" {100 * spins / pieces:.1f} spins, {100 * chained / pieces:.1f} back to back a hundred"
            )
            at_least = 0.75 if number == RIVALS[-1] else None
            yield Row(f"{name} alone, rows sent a piece", sent / pieces, "rows", at_least=at_least, note=note)
