"""Whole live matches between two simulated devices, at 150 ms each way and with dropouts."""

from game.live.messages import GAMES
from tests.benchmarks.rows import Row
from tests.live.players import Pair

SEEDS = range(1, 101)
MISHAP_EVERY_MS = 25_000


def measure(seeds=SEEDS):
    for game in GAMES:
        failed, rounds, attacks, mishaps = [], 0, 0, 0
        for seed in seeds:
            pair = Pair(seed, game, jitter_ms=80)
            mishaps += pair.play_match(MISHAP_EVERY_MS)
            rounds += len(pair.host.series.results)
            attacks += sum(len(each) for player in pair.players for each in player.landed.values())
            failed += [f"seed {seed}: {found[0]}"] if (found := pair.disagreements()) else []
        note = "; ".join([f"{rounds} rounds, {attacks} attacks, {mishaps} dropouts", *failed])
        agreed = len(seeds) - len(failed)
        yield Row(f"Matches that agree, {game}", agreed, "matches", at_least=len(seeds), note=note)
