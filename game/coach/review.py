"""Reviews, for any game. The search only suspects a move: it is named once the real rules bear that out."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from game.coach.advice import Advice, Thinking
from game.coach.adviser import Adviser, PlayedOn, lasts_longer, serves_the_goal
from game.coach.habits import Habit, Slips
from game.rules.engine import Event, Game
from game.rules.fields import Fields
from game.rules.playback import Playback
from game.rules.record import Record

T = TypeVar("T")
AnyAdviser = Adviser[Any, Any]

SHOWN = 3
LINE_PIECES = 3
"""How far a move is played on."""
ECHO_PIECES = 3
"""Mistakes this close together are one error and its after-effects."""
LINGERING_PIECES = 8
"""The same fault this close is one chance missed over and over."""
BLUNDER = 4
"""In slight losses."""
SUSPECTS = 100
"""Enough to outlast the echoes of the mistakes that are shown."""
MOST_TRIED = 24
"""Playing on costs six times what suspecting does."""
LAST_DECISIONS = 8
"""Where the move that lost is looked for."""
SUSPECTING_SHARE = 0.85
HABIT_PIECES = 8
"""A habit costs later than a mistake does: a bomb that is spent early is missed only then."""
FEWEST_MEASURED = 4
PRESSES_A_LOSS = (12, 3)
"""How many wasted presses weigh as much as a slight loss: at leisure, and in a race."""


class Mistake(NamedTuple):
    piece: int
    """How many pieces had locked before it."""
    snapshot: dict[str, object]
    """The game at the start of the decision."""
    move_count: int
    """How many of the record's moves came before the snapshot."""
    played: Advice
    better: Advice
    cost: int
    """In the evaluation's own units: it ranks the mistakes of one mode."""


class Review(NamedTuple):
    health: list[int]
    """From 0 to 100, after each piece."""
    mistakes: list[Mistake]
    """The move that lost, then the costliest."""
    accuracy: int
    """From 0 to 100: the mean mark of the player's moves."""
    habit: Habit | None = None
    slips: dict[str, int] = {}  # noqa: RUF012
    """How often each habit's fault was made, whether or not that is a habit."""


class Verdict(NamedTuple):
    """On one move."""

    mark: int
    """100 for as good as the coach's, down to 0 for a blunder."""
    mistake: tuple[Advice, Advice, int] | None = None
    """As in `Mistake`: the move played, a better one and the cost."""


class _Decision(NamedTuple):
    piece: int
    snapshot: dict[str, object]
    move_count: int
    move: object
    cost: int


class _Trial(NamedTuple):
    verdict: Verdict
    loses: bool = False
    """The game is lost sooner after this move than after the coach's."""
    saves: bool = False
    """And the coach's line is not lost at all."""


class Coach:
    def __init__(
        self,
        adviser_for: Callable[[Any], AnyAdviser],
        quiet_ms: Callable[[Any], int],
        wasted_in: Callable[[Record], Thinking[list[Any]]] | None = None,
    ) -> None:
        """`quiet_ms` is how long a game can be left before the clock might make a decision."""
        self._adviser_for, self._quiet_ms, self._wasted_in = adviser_for, quiet_ms, wasted_in

    def advise(self, game: Game) -> Thinking[Advice]:
        if game.over:
            return Advice((), (), "the game is over")
        return (yield from self._adviser_for(game).hint())

    def judge(self, before: Game, after: Game, events: list[Event]) -> Thinking[Verdict] | None:
        """Of the move whose `events` led from one game to the other; None if they hold no whole move.

        It plays on in `before`, and puts it back at the end.
        """
        move = self._adviser_for(before).move_made(after, events)
        return None if move is None else self._judge(before, move)

    def avoids(self, habit: str, before: Game, after: Game, events: list[Event]) -> Thinking[bool]:
        """Whether a move is free of a habit. A hold or a turn must also be a fair one."""
        adviser = self._adviser_for(before)
        if (move := adviser.move_made(after, events)) is None:
            return False
        loss, own, best = yield from adviser.weigh(move)
        is_fair = not habit.startswith("never-") or loss < 2 * adviser.slight_loss
        return is_fair and adviser.slip(own, best) not in (habit, "booms-early")

    def _judge(self, game: Game, move: object) -> Thinking[Verdict]:
        return (yield from self._try(game, move)).verdict

    def review(self, record: Record, wastes: list[Any] | None = None) -> Generator[float, None, Review]:
        """`wastes` are the pieces that wasted presses, if those are known already."""
        if wastes is None:
            wastes = (yield from _during(self._wasted_in(record), 0)) if self._wasted_in else []
        playback = Playback(record)
        game, chart, marks, events = playback.game, list[int](), list[int](), list[Event]()
        suspects: list[_Decision] = []
        slips = Slips()
        last: deque[_Decision] = deque(maxlen=LAST_DECISIONS)
        adviser, snapshot, move_count = self._adviser_for(game), game.snapshot(), 0
        while playback.step(game.time + self._quiet_ms(game)):
            # Mostly by moves, since a player's pace varies and the coach's does not.
            done = playback.move_count + min(1, game.time / max(1, record.end_time))
            yield (progress := SUSPECTING_SHARE * done / (len(record) + 1))
            events += game.take_events()
            if (move := adviser.move_made(game, events)) is None:
                continue
            loss, own, best = yield from _during(adviser.weigh(move), progress)
            last.append(_Decision(adviser.pieces, snapshot, move_count, move, _cost(adviser, loss)))
            if loss >= adviser.slight_loss:
                suspects = sorted([*suspects, last[-1]], key=lambda each: -each.cost)[:SUSPECTS]
            slips.notice(
                adviser.slip(own, best), last[-1], 100 * loss // adviser.slight_loss, adviser.knack(move)
            )
            if loss >= adviser.slight_loss or not adviser.is_idle(move):
                marks.append(_mark(adviser, loss))
            adviser, move_count, events = self._adviser_for(game), playback.move_count, []
            yield progress
            snapshot = game.snapshot()
            if adviser.pieces > len(chart):
                chart.append(adviser.health)
        mistakes = yield from _during(
            self._losing(record, [] if adviser.health else list(last)), SUSPECTING_SHARE
        )
        tried = 0
        for suspect in suspects:
            if len(mistakes) == SHOWN or tried == MOST_TRIED:
                break
            if any(abs(suspect.piece - worse.piece) <= ECHO_PIECES for worse in mistakes):
                continue
            tried += 1
            trying = self._try(record.setup.restore(suspect.snapshot), suspect.move)
            trial = yield from _during(trying, 1 - (1 - SUSPECTING_SHARE) / tried)
            if trial.verdict.mistake:
                played, better, _ = trial.verdict.mistake
                if not any(_lingers(suspect.piece, played, worse) for worse in mistakes):
                    mistakes.append(Mistake(*suspect[:3], played, better, suspect.cost))
        habit = yield from _during(self._habit(record, slips, wastes, game.pieces, adviser.slight_loss), 0.99)
        yield 1.0
        return Review(
            chart,
            mistakes,
            sum(marks) // len(marks) if marks else 100,
            habit,
            {name: times for name, times in slips.times.items() if times},
        )

    def _habit(
        self, record: Record, slips: Slips, wastes: list[Any], pieces: int, slight_loss: int
    ) -> Thinking[Habit | None]:
        """Like a mistake, it is named only once the real rules show a cost."""
        presses = slips.times["wastes-presses"] = sum(waste.presses for waste in wastes)
        slips.weights["wastes-presses"] = presses * slight_loss // PRESSES_A_LOSS[record.setup.rules.is_race]
        for name in slips.habits(pieces):
            if name == "wastes-presses":
                return Habit(name, len(wastes), presses, "presses")
            totals: dict[str, int] = {}
            for count, decision in enumerate(slips.worst[name], 1):
                game = record.setup.restore(decision.snapshot)
                adviser = self._adviser_for(game)
                _, own, best = yield from adviser.weigh(decision.move)
                played = yield from self._play_on(game, adviser, own, HABIT_PIECES, name)
                better = yield from self._play_on(game, adviser, best, HABIT_PIECES)
                totals = {
                    unit: totals.get(unit, 0) + each
                    for unit, each in adviser.shortfalls(played, better, name).items()
                }
                unit = next((unit for unit, total in totals.items() if total > 0), "")
                is_last = count == len(slips.worst[name])
                if unit and (is_last or (count >= FEWEST_MEASURED and unit == next(iter(totals)))):
                    positions = tuple(each.snapshot for each in slips.worst[name])
                    return Habit(name, slips.times[name], totals[unit], unit, count, positions)
        return None

    def _losing(self, record: Record, decisions: list[_Decision]) -> Thinking[list[Mistake]]:
        """The last move at which the game could be saved, or else at which its end could be put off."""
        found: list[Mistake] = []
        for decision in reversed(decisions):
            trial = yield from self._try(record.setup.restore(decision.snapshot), decision.move)
            if trial.verdict.mistake and (trial.saves or (trial.loses and not found)):
                found = [Mistake(*decision[:3], *trial.verdict.mistake)]
            if trial.saves:
                break
        return found

    def _try(self, game: Game, move: object) -> Thinking[_Trial]:
        adviser = self._adviser_for(game)
        loss, own, best = yield from adviser.weigh(move)
        if own is best:
            return _Trial(Verdict(100))
        played = yield from self._play_on(game, adviser, own)
        better = yield from self._play_on(game, adviser, best)
        if serves_the_goal(played, better):
            return _Trial(Verdict(100))
        loses, survives = lasts_longer(better, played), bool(better.after[-1].health)
        borne_out = loss >= adviser.slight_loss and survives and adviser.bears_out(played, better)
        if not loses and not borne_out:
            return _Trial(Verdict(_mark(adviser, loss)))
        fault, merit = adviser.contrast(played, better)
        moves = (yield from adviser.advice(own, fault)), (yield from adviser.advice(best, merit))
        cost = adviser.heaviest_loss if loses else _cost(adviser, loss)
        return _Trial(
            Verdict(0 if loses else _mark(adviser, loss), (*moves, cost)), loses, loses and survives
        )

    def _play_on(
        self, game: Game, adviser: AnyAdviser, choice: object, pieces: int = LINE_PIECES, habit: str = ""
    ) -> Thinking[PlayedOn]:
        start, after = game.snapshot(), []
        game.play_alone()
        advice = yield from adviser.advice(choice, "")
        while True:
            game.events.clear()
            for command in advice.commands:
                game.apply(command)
            yield
            after.append(self._adviser_for(game))
            if game.over or game.pieces == adviser.pieces + pieces:
                game.restore(Fields(start, "the position"))
                return PlayedOn(choice, after)
            advice = yield from after[-1].hint_despite(habit)


def _mark(adviser: AnyAdviser, loss: int) -> int:
    return max(0, min(100, 100 - 100 * loss // (BLUNDER * adviser.slight_loss)))


def _cost(adviser: AnyAdviser, loss: int) -> int:
    """Spoiling a sound board counts for more than flailing on a lost one."""
    return min(loss, adviser.heaviest_loss) * (25 + adviser.health) // 125


def _lingers(piece: int, played: Advice, worse: Mistake) -> bool:
    return played.reason == worse.played.reason and abs(piece - worse.piece) <= LINGERING_PIECES


def _during(work: Thinking[T], progress: float) -> Generator[float, None, T]:
    try:
        while True:
            yield progress
            next(work)
    except StopIteration as done:
        answer: T = done.value
        return answer
