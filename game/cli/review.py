"""The `review` command."""

from game.cli.commands import replay_at
from game.coach import classic, tumble
from game.coach.points import points_in
from game.rules.fields import to_json
from game.work import finish


def print_review(path: str) -> None:
    record = replay_at(path)
    is_well = record.setup.is_in_the_well
    review = finish((classic if is_well else tumble).review(record))
    mistakes = [
        {"piece": each.piece + 1, "reason": each.played.reason, "better": each.better.reason}
        for each in review.mistakes
    ]
    habit = review.habit
    cost = habit and {
        "times": habit.times,
        "amount": habit.cost,
        "unit": habit.unit,
        "measured": habit.measured or habit.times,
    }
    points = {} if is_well else {"points": finish(points_in(record)).by_source}
    print(
        to_json(
            {
                "habit": habit and habit.id,
                "cost": cost,
                "accuracy": review.accuracy,
                "mistakes": mistakes,
                **points,
            }
        )
    )
