"""The coach's strength, with the very player that gives hints, on seeds that tuning never saw."""

import statistics

from game.coach import classic
from game.coach.advice import finish
from game.coach.arena.evaluation import WEIGHTS, WEIGHTS_2
from game.rules.setup import Setup
from tests.benchmarks import coach_players as players
from tests.benchmarks.__main__ import line
from tests.benchmarks.rows import Row
from tools.players import GREEDY_WEIGHTS, one_move_player
from tools.tumble_models import GOOD, median_score

SEEDS = range(100, 120)
CLASSIC_PIECES, TUMBLE_PIECES = 2000, 1000
REVIEW_SEEDS, REVIEWED_PIECES = range(200, 250), 100


def games_of(player, mode, option, pieces, version=1):
    return [
        players.play(Setup(mode, seed, option, rules_version=version), player, pieces)[0] for seed in SEEDS
    ]


def survivors(name, games, at_least=None):
    return Row(f"{name}: games survived", sum(not game.over for game in games), "of 20", at_least=at_least)


def classic_rows(name, player, least_games=None, least_share=None):
    games = games_of(player, "classic", 1, CLASSIC_PIECES)
    share = 100 * sum(4 * game.clears[3] for game in games) / sum(game.lines for game in games)
    yield survivors(f"Classic, {name}", games, least_games)
    yield Row(f"Classic, {name}: rows cleared four at a time", round(share, 1), "%", at_least=least_share)


def tumble_rows():
    scores = {}
    for name, player, least_games in (
        ("coach", players.tumble_coach, 18),
        ("greedy", one_move_player(GREEDY_WEIGHTS), None),
        ("coach without look-ahead", one_move_player(WEIGHTS), None),
    ):
        games = games_of(player, "tumble", 10, TUMBLE_PIECES)
        scores[name] = sum(game.score for game in games) // len(games)
        yield survivors(f"Tumble, {name}", games, least_games)
        yield Row(f"Tumble, {name}: mean score", scores[name], "points")
    yield Row(
        "Tumble: coach's score over greedy's", round(scores["coach"] / scores["greedy"], 2), "×", at_least=1.3
    )


def tumble_2_rows():
    """Rubble ends every game, so only the score and the length tell players apart."""
    scores = {}
    for name, player in (
        ("coach", players.tumble_coach),
        ("coach without look-ahead", one_move_player(WEIGHTS_2)),
        ("rules 1's weights, no look-ahead", one_move_player(WEIGHTS)),
    ):
        games = games_of(player, "tumble", 10, TUMBLE_PIECES, 2)
        scores[name] = statistics.median(game.score for game in games)
        pieces = statistics.median(game.pieces for game in games)
        yield Row(f"Tumble 2, {name}: median score", scores[name], "points", note=f"{pieces:g} pieces")
    lead = scores["coach"] / median_score(GOOD, SEEDS, 10)
    yield Row("Tumble 2: coach's score over the good model's", round(lead, 2), "×", at_least=1.3)


def blunders_ranked_first(player):
    found = 0
    for seed in REVIEW_SEEDS:
        careless, planted = players.blunderer(player, 10 + seed * 7 % 70)
        _, record = players.play(Setup("classic", seed, 1), careless, REVIEWED_PIECES)
        mistakes = finish(classic.review(record)).mistakes
        found += bool(mistakes) and [mistakes[0].piece] == planted
    return found


def measure():
    yield from classic_rows("coach", players.classic_coach, 19, 60)
    yield from classic_rows("Dellacherie", players.dellacherie)
    yield from tumble_rows()
    yield from tumble_2_rows()
    yield Row(
        "Review: planted blunder ranked first",
        blunders_ranked_first(players.classic_coach),
        "of 50",
        note="one that is dug out within three pieces at no cost is no mistake",
    )


if __name__ == "__main__":
    for row in measure():
        print(line(row), flush=True)
