"""A puzzle that a player has drawn: its proof, a try at it, and a check of someone's solution."""

from __future__ import annotations

from binascii import crc32
from collections.abc import Generator
from typing import Any

from game.coach.advice import Advice, Thinking
from game.drafts.draft import Draft
from game.drafts.link import to_fragment
from game.errors import BadInput
from game.language import tr
from game.puzzles.attempt import Attempt
from game.puzzles.closed_arena import ArenaWays
from game.puzzles.closed_well import WellWays
from game.puzzles.finder import Finder, Finding
from game.puzzles.puzzle import NO_LIMIT, Puzzle
from game.rules.record import Record
from game.rules.setup import Setup
from game.work import Stopwatch

SEARCH_MS = 20_000
HINT_MS = 8000
_WAYS: dict[str, Any] = {"classic": WellWays, "tumble": ArenaWays}


def id_of(draft: Draft) -> str:
    """The same for the same puzzle, whoever has solved it and how."""
    return f"drawn-{crc32(to_fragment(draft.unproved()).encode()):08x}"


def puzzle_of(draft: Draft) -> Puzzle:
    return Puzzle(id_of(draft), draft.setup(), draft.par, (), draft.limit or NO_LIMIT)


def _record_of(setup: Setup, finding: Finding) -> Record:
    record, game, ways = Record(setup), setup.start(), _WAYS[setup.mode](setup.start())
    for move in finding.moves:
        for command in ways.advice(game, move).commands:
            game.apply(command)
            record.add(0, command)
    return record


def prove(
    draft: Draft, stopwatch: Stopwatch, ms: float = SEARCH_MS
) -> Generator[float, None, tuple[str, Draft]]:
    """The verdict, and the draft with all that is now known. Only its solution counts as known already."""
    setup, draft = draft.setup(), checked(draft) if draft.solution else draft.unproved()
    finder = Finder(_WAYS[draft.mode](setup.start()), draft.limit or NO_LIMIT)
    finding = yield from finder.find(stopwatch, ms, draft.par)
    if finding.moves:
        draft = draft.solved_by(_record_of(setup, finding), len(finding.moves))
    return finding.verdict, draft._replace(is_shortest=finding.is_shortest)


def checked(draft: Draft) -> Draft:
    """With the moves that its solution really takes as its par."""
    attempt = Attempt(puzzle_of(draft))
    attempt.follow(draft.record())
    if attempt.standing != "solved" or attempt.moves > attempt.puzzle.limit:
        raise BadInput(tr("its moves do not solve the puzzle"))
    return draft._replace(par=attempt.moves, is_shortest=draft.is_shortest and attempt.moves == draft.par)


class DrawnAttempt(Attempt):
    def __init__(self, puzzle: Puzzle, stopwatch: Stopwatch) -> None:
        super().__init__(puzzle)
        self._stopwatch = stopwatch

    def hint(self) -> Thinking[Advice | None]:
        setup, snapshot = self.puzzle.setup, self.last_move.snapshot
        ways = _WAYS[setup.mode](setup.restore(snapshot))
        search = Finder(ways, self.puzzle.limit - self.moves).find(self._stopwatch, HINT_MS)
        try:
            while True:
                next(search)
                yield
        except StopIteration as done:
            finding: Finding = done.value
        self.gave_up = finding.verdict == "unknown"
        return ways.advice(setup.restore(snapshot), finding.moves[0]) if finding.moves else None
