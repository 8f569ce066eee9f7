"""The coach's opinion on one position of Tumble."""

from __future__ import annotations

from game.coach.advice import Advice, Thinking
from game.coach.adviser import Adviser, PlayedOn
from game.coach.arena import reasons
from game.coach.arena.bits import heights
from game.coach.arena.duelling import ICE_WORTH
from game.coach.arena.evaluation import health
from game.coach.arena.search import Line, Move, Position, best_plan
from game.coach.phrasebook import Reason
from game.rules.bricks import CLEAN_CHARGE, charge
from game.rules.cascade import Explosion, tapped_bomb
from game.rules.duel import DuelSide
from game.rules.engine import Event, Game
from game.rules.lattice import CELL, ROW, to_cell
from game.rules.tumble import Tumble

RIVALS = 4
"""A hint's reason sets it against this many of the other tempting moves."""
CLEAR_LEAD = 1.25
"""In the points that two lines make."""
CLEAR_ICE = 4
_TURNS = ("cw", "ccw")


class ArenaAdviser(Adviser[Move, Line]):
    slight_loss, heaviest_loss = 1500, 20_000
    unit = "points"

    def __init__(self, game: Tumble) -> None:
        super().__init__(game)
        self.position = Position.of(game)
        self.health = health(self.position.board, game.size)
        self._score, self._merges = game.score, sum(game.clears)
        self._cascade = game.cascade if any(event.name == "cascade" for event in game.events) else None

    def hint(self) -> Thinking[Advice]:
        best, options = yield from best_plan(self.position)
        rivals = [option for option in options if option.move != best.move][:RIVALS]
        return (yield from self.advice(best, reasons.merit(self.position, best, rivals)))

    def hint_despite(self, habit: str) -> Thinking[Advice]:
        advice = yield from self.hint()
        return (
            advice._replace(commands=("skip",))
            if habit == "never-turns" and advice.commands[0] in _TURNS
            else advice
        )

    def advice(self, choice: Line, reason: str) -> Thinking[Advice]:
        yield
        return advice_for(self.position, choice.move, reason)

    def move_made(self, game: Tumble, events: list[Event]) -> Move | None:
        for event in events:
            if event.name in ("lock", "timeout"):
                return Move("drop", event.cells[0][0] - min(x for _, x, _ in self.position.piece))
            if event.name == "skip":
                return Move("skip")
            if event.name == "cascade" and game.cascade:
                bomb = tapped_bomb(game.cascade.start, game.cascade.trigger)
                return Move("tap", bomb[1] * ROW + bomb[0] * CELL) if bomb else Move(game.cascade.trigger)
        return None

    def is_idle(self, move: Move) -> bool:
        return move.action == "skip"

    def weigh(self, move: Move) -> Thinking[tuple[int, Line, Line]]:
        best = (yield from best_plan(self.position)).best
        played = best if best.move == move else (yield from best_plan(self.position, move)).best
        return best.value - played.value, played, best

    def slip(self, played: Line, best: Line) -> str:
        own, other = played.move.action, best.move.action
        if own == "drop":
            return "misses-merges" * (
                other == "drop" and best.first.first_merges > played.first.first_merges == 0
            )
        if own == "tap":
            return "booms-early" * (other != "tap")
        return "never-turns" * (other in _TURNS) if own == "skip" else "poor-turns" * (other not in _TURNS)

    def knack(self, move: Move) -> str:
        return "never-turns" * (move.action in _TURNS)

    def shortfalls(self, played: PlayedOn, better: PlayedOn, habit: str) -> dict[str, int]:
        points = self._tally(better.after).points - self._tally(played.after).points
        return {
            self.unit: points,
            "streak": better.after[0].position.streak - played.after[0].position.streak,
        }

    def bears_out(self, played: PlayedOn, better: PlayedOn) -> bool:
        own, other = self._tally(played.after), self._tally(better.after)
        leads = other.points > CLEAR_LEAD * own.points or other.streak > own.streak
        return leads and other.points >= own.points and other.streak >= own.streak

    def contrast(self, played: PlayedOn, better: PlayedOn) -> tuple[Reason, Reason]:
        own, other = (
            reasons.Outcome(line.choice, self._tally(line.after[:1]), self._tally(line.after))
            for line in (played, better)
        )
        return reasons.contrast(self.position, own, other)

    def _tally(self, after: list[ArenaAdviser]) -> reasons.Tally:
        end = after[-1]
        big_bombs = sum(
            isinstance(step, Explosion) and charge(step.bomb) >= CLEAN_CHARGE
            for each in after
            for step in (each._cascade.steps if each._cascade else ())
        )
        merges = end._merges - self._merges
        return reasons.Tally(not end.health, end._score - self._score, end.position.streak, merges, big_bombs)


class DuelAdviser(ArenaAdviser):
    """Its points are ice, whether sent or set against the rival's."""

    slight_loss = CLEAR_ICE * ICE_WORTH
    heaviest_loss = 12 * slight_loss
    unit = "ice"

    def __init__(self, game: DuelSide) -> None:
        super().__init__(game)
        self._score = game.sent + game.cancelled + game.held

    def bears_out(self, played: PlayedOn, better: PlayedOn) -> bool:
        own, other = self._tally(played.after), self._tally(better.after)
        return other.streak >= own.streak and other.points >= max(
            CLEAR_LEAD * own.points, own.points + CLEAR_ICE
        )


def adviser_for(game: Game) -> ArenaAdviser:
    return DuelAdviser(game.player) if isinstance(game.player, DuelSide) else ArenaAdviser(game.player)


def advice_for(position: Position, move: Move, reason: str) -> Advice:
    if move.action == "tap":
        return Advice(move.commands(), (to_cell(move.where),), reason)
    if move.action != "drop":
        return Advice(move.commands(), (), reason)
    slide, levels = move.where, heights(position.board, position.size)
    fall = min(y - levels[x + slide] for y, x, _ in position.piece)
    cells = tuple(sorted((x + slide, y - fall) for y, x, _ in position.piece))
    return Advice(move.commands(), cells, reason)
