"""Whether reviews tell the truth, over games by greedy, casual and good models of players."""

import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from game.coach.advice import finish
from game.coach.well import search as well
from game.modes import family_of
from game.rules.setup import Setup
from game.versus.ladder import profile_of
from tests.benchmarks.coach_players import classic_commands, dellacherie, play
from tests.benchmarks.rows import Row
from tests.coach.truth import falsehoods, lost_by_a_blunder, names_the_loss
from tests.matches import CARELESS, played
from tools.players import GREEDY_WEIGHTS, one_move_player
from tools.tumble_models import CASUAL, GOOD, Sitting

KINDS = ("tumble", "classic", "dig", "versus")
PLAYERS = ("greedy", "casual", "good")
GAMES = 201
PIECES = {"tumble": 200, "classic": 80, "dig": 80}
MATCH_MS = 120_000


def lapsing(seed, lapses):
    """Takes the most tempting placement, or in a lapse any at all."""
    rng = random.Random(seed)

    def player(game):
        position = well.Position.of(game)
        options = finish(well.best_plan(position, beam=())).options
        return classic_commands(position, (rng.choice(options) if rng.random() < lapses else options[0]).move)

    return player


def game_by(player, kind, seed, share=1):
    """`share` cuts it short."""
    if kind == "versus":
        profile = {"greedy": profile_of(2), "casual": CARELESS, "good": profile_of(5)}[player]
        return played(5, seed, profile, int(MATCH_MS * share)).record
    pieces = int(PIECES[kind] * share)
    if kind == "tumble" and player != "greedy":
        return Sitting(CASUAL if player == "casual" else GOOD, Setup("tumble", seed, 9)).play(pieces).record
    if kind == "tumble":
        return play(Setup(kind, seed, 9), one_move_player(GREEDY_WEIGHTS), pieces)[1]
    model = {"greedy": dellacherie, "casual": lapsing(seed, 0.25), "good": lapsing(seed, 0.03)}[player]
    return play(Setup(kind, seed, 1), model, pieces)[1]


def checked(kind, seed):
    record = game_by(PLAYERS[seed % len(PLAYERS)], kind, seed)
    review = finish(family_of(record.setup).coach().review(record))
    blundered = lost_by_a_blunder(record)
    return (
        len(review.mistakes),
        falsehoods(record, review),
        blundered,
        blundered and not names_the_loss(record, review),
    )


def measure(games=GAMES, kinds=KINDS):
    with ProcessPoolExecutor() as pool:
        for kind in kinds:
            mistakes, false, blunders, unnamed = zip(
                *pool.map(partial(checked, kind), range(games)), strict=True
            )
            false = [line for lines in false for line in lines]
            print(*false, sep="\n", end="\n" * bool(false))
            yield Row(
                f"{kind}: false reasons among {sum(mistakes)} mistakes in {games} games", len(false), "", 0
            )
            yield Row(f"{kind}: losing blunders not named first, of {sum(blunders)}", sum(unnamed), "", 0)
