"""Why a move in Tumble is good or bad, in facts that its boards show."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.coach.arena.bits import BOMBS, BRICK_BITS, TRIANGLES, top
from game.coach.arena.search import Line, Position
from game.coach.phrasebook import Phrasebook, Reason
from game.language import Plural, later, plural
from game.rules.lattice import around

Why = Literal[
    "no-room", "keep-streak", "build-streak", "chain", "room", "big-bomb", "bomb", "merge", "just-merge",
    "hot-turn", "ready-bomb", "under-band", "ready-turn", "low", "matches", "bomb-plan", "suits-next",
    "more-merges", "more-points", "higher-streak",
    "stuck", "runs-out", "wrong-bomb", "early-tap", "missed-tap", "missed-big-bomb", "missed-bomb",
    "missed-merge", "missed-hot-turn", "lost-streak", "fewer-merges", "fewer-points", "lower-streak",
    "more-ice", "less-ice",
]  # fmt: skip

_OPENINGS = {
    "drop": "{why}",
    "cw": later("Turn right: {why}"),
    "ccw": later("Turn left: {why}"),
    "skip": later("Skip: {why}"),
    "tap": later("Tap: {why}"),
}
_PHRASES: dict[Why, str | Plural] = {
    "no-room": later("nothing fits any more"),
    "keep-streak": later("keeps the streak"),
    "build-streak": later("builds the streak"),
    "chain": plural("sets off {count} bomb", "sets off {count} bombs"),
    "room": later("makes room"),
    "big-bomb": later("sets off a big bomb"),
    "bomb": later("makes a bomb"),
    "merge": plural("makes {count} merge", "makes {count} merges"),
    "just-merge": plural("{count} merge", "{count} merges"),
    "ready-bomb": later("sets up a big bomb"),
    "under-band": later("stays out of the band"),
    "ready-turn": later("sets up a turn"),
    "low": later("keeps the pile low"),
    "matches": later("lines up matches"),
    "bomb-plan": later("builds to a big bomb"),
    "suits-next": later("suits the next piece"),
    "stuck": later("sticks in the band"),
    "wrong-bomb": later("taps the wrong bomb"),
    "early-tap": later("spends a bomb too soon"),
    "missed-tap": later("passes up a useful tap"),
    "runs-out": later("runs out of room"),
    "missed-big-bomb": later("misses a big bomb"),
    "missed-bomb": later("misses making a bomb"),
    "missed-merge": plural("misses {count} merge", "misses {count} merges"),
    "lost-streak": later("lowers the streak"),
    "more-merges": later("leads to more merges"),
    "fewer-merges": later("leads to fewer merges"),
    "more-points": later("leads to more points"),
    "fewer-points": later("leads to fewer points"),
    "higher-streak": later("leads to a higher streak"),
    "lower-streak": later("leads to a lower streak"),
    "hot-turn": later("earns the turn bonus"),
    "missed-hot-turn": later("misses the turn bonus"),
    "more-ice": later("leads to a larger attack"),
    "less-ice": later("leads to a smaller attack"),
}
PHRASEBOOK = Phrasebook(_OPENINGS, _PHRASES)


class Tally(NamedTuple):
    """What some moves really came to."""

    lost: bool
    points: int
    streak: int
    merges: int
    big_bombs: int


class Outcome(NamedTuple):
    line: Line
    at_once: Tally
    in_all: Tally


def _earns_bonus(position: Position, line: Line) -> bool:
    return position.scoring.bonus(position.streak, line.move.action, line.first.first_merges) > 1


def _pairs(board: int, kinds: int) -> int:
    """How many of those bricks touch a match."""
    return (board & kinds & around(board & kinds)).bit_count()


def _said(why: Why, line: Line) -> Reason:
    count = line.first.explosions if why == "chain" else line.first.merges
    return PHRASEBOOK.reason(why, count, line.move.action)


def merit(position: Position, line: Line, rivals: list[Line]) -> Reason:
    """Why the first move of `line` is better than its rivals' first moves."""
    if top(line.first.board) > position.size:
        return _said("no-room", line)
    return _said(_deed(position, line) or _prospect(position, line, rivals), line)


def _deed(position: Position, line: Line) -> Why | None:
    """What the move does at once."""
    action, forecast = line.move.action, line.first
    if action == "skip":
        kept = position.scoring.next_streak(position.streak, action, 0) == position.streak
        return "keep-streak" if kept else "build-streak"
    if action == "tap" and forecast.removed:
        return "chain" if forecast.explosions > 1 and forecast.certain else "room"
    if forecast.explosions and action != "tap":
        return "big-bomb"
    if _earns_bonus(position, line):
        return "hot-turn"
    if forecast.bombs_made:
        return "bomb"
    if forecast.merges:
        return "merge" if action == "drop" else "just-merge"
    return None


def _prospect(position: Position, line: Line, rivals: list[Line]) -> Why:
    board, rest, tops = line.first.board, line.steps[1:], [top(rival.first.board) for rival in rivals]
    if any(step.explosions for then, step in rest if then.action != "tap"):
        return "ready-bomb"
    if tops and min(tops) > position.size:
        return "under-band"
    if rest and rest[0][0].action in ("cw", "ccw") and rest[0][1].merges:
        return "ready-turn"
    if _pairs(board, BOMBS | TRIANGLES) > _pairs(position.board, BOMBS | TRIANGLES):
        return "bomb-plan"
    if _pairs(board, BRICK_BITS) > _pairs(position.board, BRICK_BITS):
        return "matches"
    return "low" if tops and min(tops) >= top(board) < max(tops) else "suits-next"


def contrast(position: Position, played: Outcome, better: Outcome) -> tuple[Reason, Reason]:
    fault, why = _at_once(position, played, better) or _later(position, played.in_all, better.in_all)
    actions = played.line.move.action, better.line.move.action
    if "tap" in actions and not played.in_all.lost:
        fault = "missed-tap" if actions[0] != "tap" else "wrong-bomb" if actions[1] == "tap" else "early-tap"
    missed = max(0, better.at_once.merges - played.at_once.merges)
    return PHRASEBOOK.reason(fault, missed), _said(why, better.line)


def _at_once(position: Position, played: Outcome, better: Outcome) -> tuple[Why, Why] | None:
    own, other, deed = played.at_once, better.at_once, _deed(position, better.line)
    if played.in_all.lost:
        saved: Why = "room" if deed in ("room", "chain") else "under-band"
        return "stuck" if own.lost else "runs-out", saved
    if deed and other.points > own.points:
        if deed == "big-bomb" and not own.big_bombs:
            return "missed-big-bomb", deed
        if _earns_bonus(position, better.line) and not _earns_bonus(position, played.line):
            return "missed-hot-turn", "hot-turn"
        if deed == "bomb" and not played.line.first.bombs_made and played.line.first.certain:
            return "missed-bomb", deed
        if other.merges > own.merges:
            return "missed-merge", deed
    if deed and own.streak < position.streak <= other.streak and played.in_all.streak < better.in_all.streak:
        return "lost-streak", deed
    return None


def _later(position: Position, own: Tally, other: Tally) -> tuple[Why, Why]:
    if other.points > own.points:
        if other.big_bombs and not own.big_bombs:
            return "missed-big-bomb", "ready-bomb"
        if other.merges > own.merges:
            return "fewer-merges", "more-merges"
    if position.scoring.is_duel and other.streak <= own.streak:
        return "less-ice", "more-ice"
    return ("lower-streak", "higher-streak") if other.streak > own.streak else ("fewer-points", "more-points")
