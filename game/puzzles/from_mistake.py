"""A review's mistake as a puzzle: to gain what the coach's line gains, with the pieces that it had."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import Any

from game.coach.advice import Advice, Thinking
from game.coach.review import LINE_PIECES, Mistake
from game.drafts.draft import Draft
from game.drafts.moments import at_moment
from game.rules.engine import Game

LONGEST_IN_THE_WELL = 10
"""A row can be further off than the lines that a review shows."""
Advise = Callable[[Any], Thinking[Advice]]


def _gains(game: Game) -> int:
    """Each game has only one of the two."""
    return int(game.player.measure("rows") + game.player.measure("merges"))


def _line(game: Game, first: Advice, advise: Advise, pieces: int) -> Thinking[list[tuple[int, Draft]]]:
    """After each piece: the rows or merges so far, and the position."""
    start, line = game.pieces, list[tuple[int, Draft]]()
    before, advice = _gains(game), first
    while True:
        for command in advice.commands:
            game.apply(command)
        if game.pieces > start + len(line):
            line.append((_gains(game) - before, at_moment(game)))
        if len(line) == pieces or game.over:
            return line
        advice = yield from advise(game)


def from_mistake(
    game_at: Callable[[], Game], mistake: Mistake, advise: Advise
) -> Generator[None, None, Draft]:
    """It has no goal if the coach's line gains nothing that one could ask for."""
    draft = at_moment(game_at())
    is_well = draft.mode == "classic"
    most = LONGEST_IN_THE_WELL if is_well else LINE_PIECES
    better = yield from _line(game_at(), mistake.better, advise, most)
    played = yield from _line(game_at(), mistake.played, advise, most)
    gains, others = [gain for gain, _ in better], [gain for gain, _ in played] + [0] * most
    if not any(gains):
        return draft
    # The shortest line on which the two moves part, or else that which gains the most.
    ahead = [count for count, gain in enumerate(gains, 1) if gain > others[count - 1]]
    count = ahead[0] if ahead else 1 + gains.index(max(gains))
    if is_well:
        queue = draft.queue
        for locked, (_, after) in enumerate(better[:count], 1):
            queue = queue[: locked + len(after.hold) - len(draft.hold)] + after.queue
        queue = queue[: count + (not draft.hold)]
        return draft._replace(queue=queue, measure="rows", amount=gains[count - 1], limit=count)
    queue = (draft.queue[0], *(after.queue[0] for _, after in better[: count - 1]))
    return draft._replace(queue=queue, measure="merges", amount=gains[count - 1])
