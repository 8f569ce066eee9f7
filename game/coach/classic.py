"""Hints and reviews for every mode that is played in the well."""

from game.coach.review import Coach
from game.coach.well.advisers import adviser_for
from game.coach.well.wasted import wasted_in
from game.rules.classic import LOCK_MS

_COACH = Coach(adviser_for, lambda game: LOCK_MS, wasted_in)
advise, review, judge, avoids = _COACH.advise, _COACH.review, _COACH.judge, _COACH.avoids
