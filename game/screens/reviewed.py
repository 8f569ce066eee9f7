"""A game's review, kept while the player goes through its mistakes."""

from __future__ import annotations

from game.board.view import BoardView
from game.coach.advice import Advice
from game.coach.review import Mistake, Review
from game.graphics.theme import ALARM
from game.modes import family_of
from game.rules.engine import Game
from game.rules.record import Record
from game.run import Moment, Run


class Reviewed:
    def __init__(self, record: Record, review: Review) -> None:
        self.record, self.review = record, review
        self.family = family_of(record.setup)
        self.revealed: set[int] = set()
        """The numbers, from 1, of the mistakes whose better move the player has seen."""

    def is_of(self, record: Record) -> bool:
        own = self.record
        return (own.setup, own.end_time, own.text()) == (record.setup, record.end_time, record.text())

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
