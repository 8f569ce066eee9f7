"""A game's review, kept while the player goes through its mistakes."""

from __future__ import annotations

from collections.abc import Generator

from game.board.view import BoardView
from game.coach.advice import Advice
from game.coach.points import Points, points_in
from game.coach.review import Mistake, Review
from game.coach.well.wasted import Waste, wasted_in
from game.errors import BadInput
from game.graphics.theme import ALARM
from game.modes import family_of
from game.rules.engine import Game
from game.rules.record import Record
from game.run import Moment, Run


def wastes_in(record: Record, swipes: bool) -> Generator[None, None, list[Waste]]:
    return (yield from wasted_in(record, swipes)) if record.setup.is_in_the_well else []


def points_of(record: Record) -> Generator[None, None, Points | None]:
    return None if record.setup.is_in_the_well else (yield from points_in(record))


def _identity(record: Record) -> object:
    return record.setup, record.end_time, record.text()


class Reviewing:
    """One game's review, which can be left and taken up again."""

    def __init__(self, record: Record, swipes: bool) -> None:
        """`swipes` says that it is known to have been played by swipes."""
        self._identity: object = _identity(record)
        self.work = self._review(record, swipes)
        self.result: Reviewed | None = None

    def is_of(self, record: Record) -> bool:
        return self._identity == _identity(record)

    def _review(self, record: Record, swipes: bool) -> Generator[float | None, None, Reviewed]:
        try:
            wastes, points = (yield from wastes_in(record, swipes)), (yield from points_of(record))
            review = yield from family_of(record.setup).coach().review(record, wastes)
        except BadInput:
            # Whoever asks next is to be told as well.
            self._identity = None
            raise
        self.result = Reviewed(record, review, wastes, points)
        return self.result


class Reviewed:
    def __init__(self, record: Record, review: Review, wastes: list[Waste], points: Points | None) -> None:
        self.record, self.review, self.wastes, self.points = record, review, wastes, points
        self.family = family_of(record.setup)
        self.revealed: set[int] = set()
        """The numbers, from 1, of the mistakes whose better move the player has seen."""

    def mistake(self, number: int) -> Mistake:
        return self.review.mistakes[number - 1]

    def moment(self, number: int) -> Moment:
        return Moment(self.mistake(number).snapshot, self.mistake(number).move_count)

    def game_at(self, number: int) -> Game:
        game = self.record.setup.restore(self.mistake(number).snapshot)
        game.play_alone()
        game.events.clear()
        return game

    def run_at(self, number: int) -> Run:
        return Run.unrecorded(self.record.setup, self.game_at(number))

    def point_out(self, view: BoardView, number: int, advice: Advice) -> None:
        outline = self.family.narrator().point_out(self.game_at(number).player, advice)
        view.outline = outline._replace(colour=ALARM) if advice is self.mistake(number).played else outline
