"""For each game in the well: its search, and the reasons that only it has."""

from __future__ import annotations

from typing import Any

from game.coach.advice import Advice, Thinking, entry_for
from game.coach.adviser import Adviser, PlayedOn
from game.coach.phrasebook import Reason
from game.coach.well.attacking import Attacking, slots, spin_of
from game.coach.well.bits import RIM, ROW, from_cells, holes, to_cells
from game.coach.well.digging import Digging, lids
from game.coach.well.evaluation import health
from game.coach.well.moves import route
from game.coach.well.reasons import PHRASEBOOK, Why, fault, merit
from game.coach.well.search import Move, Option, Position, Search, Stacking
from game.rules.classic import CLEAR_POINTS, Classic
from game.rules.dig import Dig
from game.rules.engine import Event, Game
from game.rules.feats import is_hard
from game.rules.versus import VersusSide

RIVALS = 6
"""A hint's reason sets it against this many of the other tempting moves."""
FOUR_ROWS = CLEAR_POINTS[3]
"""`gain` is in points at level 1. Where rows count instead, four are worth this."""


class WellAdviser(Adviser[Move, Option]):
    """On plain stacking."""

    slight_loss, heaviest_loss = 300, 4000

    def __init__(self, game: Classic) -> None:
        super().__init__(game)
        self.search = self._search_for(game)
        self.search.may_hold = not game.twists.no_hold
        self._counts_rows = bool(game.row_goal) or isinstance(game, VersusSide)
        self.position, self._can_flip = self.search.position, game.can_flip
        self.health, self.gain, self.feat = health(self.position.board), self._gain(game), game.feats.latest

    def _search_for(self, game: Any) -> Search:
        return Stacking(Position.of(game))

    def _gain(self, game: Any) -> int:
        if game.row_goal:
            return int(-game.rows_to_go * FOUR_ROWS // 4)
        return sum(count * points for count, points in zip(game.clears, CLEAR_POINTS, strict=True))

    def hint(self) -> Thinking[Advice]:
        _, choice, options = yield from self.search.plan()
        yield
        rivals = [option for option in options[: RIVALS + 1] if option is not choice]
        return (
            yield from self.advice(
                choice, PHRASEBOOK.reason(*self._merit(choice, rivals), choice.move.action)
            )
        )

    def hint_despite(self, habit: str) -> Thinking[Advice]:
        self.search.may_hold &= habit != "never-holds"
        return self.hint()

    def advice(self, choice: Option, reason: str) -> Thinking[Advice]:
        yield
        position, (held, placement) = self.position, choice.move
        commands = yield from route(
            position.board | position.walls, position.piece_after(held), placement, self._can_flip
        )
        return Advice(("hold",) * held + commands, to_cells(placement), reason)

    def move_made(self, game: Game, events: list[Event]) -> Move | None:
        if not (locks := [event.cells for event in events if event.name in ("lock", "timeout")]):
            return None
        return Move(any(event.name == "hold" for event in events), from_cells(locks[0]))

    def weigh(self, move: Move) -> Thinking[tuple[int, Option, Option]]:
        best = self._plan = yield from self.search.plan()
        played = best if best.choice.move == move else (yield from self.search.plan(move))
        return best.value - played.value, played.choice, best.choice

    def slip(self, played: Option, best: Option) -> str:
        spared = min(holes(played.board), holes(self.position.board) + 1)
        without_hold = (
            holes(each.board) for each in self._plan.options if each.move.held <= played.move.held
        )
        if (
            holes(played.board) > max(holes(best.board), holes(self.position.board))
            and min(without_hold) < spared
        ):
            return "buries"
        return "never-holds" * (best.move.held > played.move.held)

    def knack(self, move: Move) -> str:
        return "never-holds" * move.held

    def shortfalls(self, played: PlayedOn, better: PlayedOn, habit: str) -> dict[str, int]:
        own, other = played.after[-1], better.after[-1]
        gain = (
            {"rows": 4 * (other.gain - own.gain) // FOUR_ROWS}
            if self._counts_rows
            else {"points": other.gain - own.gain}
        )
        if habit == "buries":
            return {"cells": holes(played.choice.board) - holes(better.choice.board)}
        return gain | {"cells": holes(own.position.board) - holes(other.position.board)}

    def bears_out(self, played: PlayedOn, better: PlayedOn) -> bool:
        own, other = played.after[-1], better.after[-1]
        spared, gained = holes(own.position.board) - holes(other.position.board), other.gain - own.gain
        return bool(gained > -FOUR_ROWS if spared > 0 else spared == 0 and gained > 0)

    def contrast(self, played: PlayedOn, better: PlayedOn) -> tuple[Reason, Reason]:
        why, action = self._merit(better.choice, [played.choice]), better.choice.move.action
        if played.after[-1].health:
            return PHRASEBOOK.reason(*self._fault(played, better)), PHRASEBOOK.reason(*why, action)
        lost = PHRASEBOOK.reason("runs-out" if played.after[0].health else "top-out")
        return lost, PHRASEBOOK.reason(*(why if better.choice.rows else ("under-rim", 0)), action)

    def _merit(self, option: Option, rivals: list[Option]) -> tuple[Why, int]:
        return merit(self.position, option, rivals), option.rows

    def _fault(self, played: PlayedOn, better: PlayedOn) -> tuple[Why, int]:
        buried = holes(played.choice.board) - holes(self.position.board)
        scores_less = played.after[-1].gain < better.after[-1].gain
        return fault(self.position, played.choice, better.choice, scores_less), max(0, buried)


class _VersusAdviser(WellAdviser):
    def _search_for(self, game: VersusSide) -> Search:
        self._chained = game.feats.after_hard_clear
        return Attacking(game)

    def _gain(self, game: VersusSide) -> int:
        return (game.sent + game.cancelled) * FOUR_ROWS // 4

    def _merit(self, option: Option, rivals: list[Option]) -> tuple[Why, int]:
        if option.board < RIM:
            is_t = self.position.piece_after(option.move.held).kind == "T"
            if is_t and option.rows and spin_of(self.position.board, option.move.placement):
                return "t-spin", 0
            if slots(option.board)[1] and not slots(self.position.board)[1]:
                return "t-slot", 0
        return super()._merit(option, rivals)

    def _fault(self, played: PlayedOn, better: PlayedOn) -> tuple[Why, int]:
        own, other = played.after[0].feat, better.after[0].feat
        if played.after[-1].gain < better.after[-1].gain:
            if other.spin and other.rows and not own.spin:
                return "missed-spin", 0
            if self._chained and own.rows and not is_hard(own.rows, own.spin) and better.after[0]._chained:
                return "broken-chain", 0
        return super()._fault(played, better)


class _DigAdviser(WellAdviser):
    def _search_for(self, game: Dig) -> Search:
        return Digging(Position.of(game))

    def _state(self, option: Option) -> tuple[int, int, int]:
        """Rows of garbage left, cells over the highest one's hole, and holes in the pile above it."""
        start = self.position
        board, _, left = self.search.settle(start.board, option.move.placement, "", start.rows_to_go)
        return left, next(iter(lids(board, left)), 0), holes(board >> left * ROW)

    def _merit(self, option: Option, rivals: list[Option]) -> tuple[Why, int]:
        (left, lid, buried), others = self._state(option), list(map(self._state, rivals))
        if not left:
            return "finish", 0
        if option.board >= RIM:
            return "no-room", 0
        if left < self.position.rows_to_go:
            return "dig", self.position.rows_to_go - left
        if option.rows:
            return "clear", option.rows
        if not lid and any(other[1] for other in others):
            return "hole-open", 0
        return "fewer-buried" if any(other[2] > buried for other in others) else "suits-next", 0

    def _fault(self, played: PlayedOn, better: PlayedOn) -> tuple[Why, int]:
        (left, lid, buried), best = self._state(played.choice), self._state(better.choice)
        start = self.position
        new_holes = buried - holes(start.board >> start.rows_to_go * ROW)
        if left > best[0]:
            return "missed-dig", 0
        if left == best[0] and lid > best[1] and lid > lids(start.board, start.rows_to_go)[0]:
            return "lid", 0
        return ("bury", new_holes) if new_holes > 0 and buried > best[2] else ("fits-badly", 0)


_ADVISERS: dict[type, type[WellAdviser]] = {
    Classic: WellAdviser,
    Dig: _DigAdviser,
    VersusSide: _VersusAdviser,
}


def adviser_for(game: Game) -> WellAdviser:
    player = game.player
    digs = player.goal and player.goal.measure == "gems"
    return (_DigAdviser if digs else entry_for(player, _ADVISERS))(player)
