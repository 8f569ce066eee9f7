"""The duel's balance: its length, its comebacks, the ladder of rivals, and blind habits."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median

from game.rules.match import RIVALS
from game.versus.ladder import profile_of
from tests.benchmarks.rows import Row
from tests.duels import ending
from tools.tumble_models import GOOD, Habit

SEEDS = range(1, 201)
EQUALS = {"Mouse": 2, "Panda": 4, "Fox": 6, "a good model": GOOD}
MIDDLE_RIVAL = 4
THREE_QUARTERS = 75
HABITS = (
    *(Habit("low and snug", 5, True, "never", think_ms=ms) for ms in (0, 600, 1500)),
    Habit("lowest", 5, True, "never", think_ms=0),
    Habit("low and snug", 5, True, "when crowded", think_ms=0),
    Habit("lowest", 0, False, "at once", think_ms=0),
)
"""Those that did best while the rules were tuned, on other seeds, and the one that always turns."""


def share(flags):
    return 100 * sum(flags) / len(flags)


def seconds(endings):
    return median(each.ms for each in endings) / 1000


def comebacks(endings):
    return share([each.fullest >= THREE_QUARTERS for each in endings])


def rows(spread, seeds):
    def duels(first, second):
        return list(spread(partial(ending, first, second), seeds))

    even = []
    for name, player in EQUALS.items():
        even += (endings := duels(player, player))
        note = (
            f"{comebacks(endings):.1f}% comebacks; the longest {max(each.ms for each in endings) // 1000} s"
        )
        yield Row(f"Median duel: {name} against its like", seconds(endings), "s", 240, 120, note)
    yield Row("Median duel between equals", seconds(even), "s", 240, 120)
    yield Row("Won by a side once three quarters full", comebacks(even), "%", at_least=15)
    for number in RIVALS[2:]:
        endings = duels(number, number - 2)
        name = f"{profile_of(number).name} beats {profile_of(number - 2).name}"
        wins = share([each.first_won for each in endings])
        yield Row(name, wins, "%", at_least=80, note=f"median {seconds(endings):.0f} s")
    for habit in HABITS:
        losses = share([not each.first_won for each in duels(habit, MIDDLE_RIVAL)])
        yield Row(f"A blind habit loses, at {habit.think_ms} ms", losses, "%", at_least=90, note=str(habit))


def measure():
    with ProcessPoolExecutor() as pool:
        yield from rows(partial(pool.map, chunksize=10), SEEDS)
