"""Games of each kind, asked for and played as the screens would."""

from game.journey.book import stage
from game.rules.setup import latest
from game.run import Moment, Run
from tests.staging import careless

STAGES = {"classic": ("1-2", "2-5"), "tumble": ("1-4", "2-8")}


def ask(library, kind, mode="classic", other=False):
    """Always the same one, unless `other`."""
    if kind == "normal":
        return library.choose(mode, library.option_for(mode) + 1 if other else None)
    if kind == "daily":
        return library.daily(mode)
    if kind == "relaxed":
        return library.relaxed(mode)
    if kind == "shared":
        return library.challenge(latest(mode, 5), 900 if other else 100)
    if kind == "stage":
        return library.challenge(stage(STAGES[mode][other]).setup, None)
    past = careless(Run(latest(mode, 5)), 3 if other else 2, 400 * (kind == "practice"))
    return library.retry(past.record, Moment(past.game.snapshot(), len(past.record)))


def play(library, run, pieces):
    """Some more pieces, and a save."""
    library.filing.save(careless(run, run.game.pieces + pieces))
    return run


def lose(library, run):
    return library.filing.end(careless(run))
