"""Hints and reviews for Tumble."""

from game.coach.arena.adviser import adviser_for
from game.coach.review import Coach

_COACH = Coach(adviser_for, lambda game: game.player.timer)
advise, review, judge, avoids = _COACH.advise, _COACH.review, _COACH.judge, _COACH.avoids
