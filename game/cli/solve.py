"""The `solve` command. Its solutions are `simulate`'s moves."""

from functools import partial
from time import perf_counter

from game.cli.commands import answer_each
from game.cli.positions import Position, Result, arena_start, well_start
from game.cli.puzzles import as_placings
from game.cli.referee import Referee
from game.coach.well.bits import from_cells, from_well
from game.coach.well.moves import route
from game.drafts.draft import LARGEST_AMOUNT, MOST_MOVES, MOST_PIECES, Draft
from game.drafts.link import to_fragment
from game.drafts.moments import of_setup
from game.errors import BadInput
from game.puzzles.drawn import prove
from game.rules.classic import Classic
from game.rules.fields import LARGEST, Fields
from game.rules.pieces import TETROMINOES, spawned
from game.rules.playback import Playback
from game.rules.rng import DEALS, Rng
from game.rules.setup import Setup
from game.work import finish

LONGEST_SEARCH_S = 3600


def solve(path: str, seconds: float) -> None:
    if not 0 < seconds <= LONGEST_SEARCH_S:
        raise BadInput(f"--seconds must be above 0, and at most {LONGEST_SEARCH_S}")
    answer_each(path, partial(_answer, seconds))


def _answer(seconds: float, given: Fields) -> Result:
    position = Position.read(given)
    referee = Referee(position.fields)
    if position.mode not in ("classic", "tumble") or not referee.goal or position.moves:
        raise BadInput('solve takes a classic or tumble position with a "goal" and no "moves"')
    if position.play()["solved"]:
        return {"verdict": "solved", "solution": [], "link": None, "moves": 0, "shortest": True}
    (measure, amount, _), within = referee.goal, referee.moves_left
    setup = _well(position, within) if position.mode == "classic" else _arena(position)
    assert setup.position
    if not setup.position.queue:
        raise BadInput('solve needs a "queue"')
    amount -= setup.position.lines * (measure == "rows")
    draft = of_setup(setup)._replace(
        measure=measure, amount=min(amount, LARGEST_AMOUNT), limit=within if within <= MOST_MOVES else 0
    )
    verdict, draft = finish(prove(draft, lambda: 1000 * perf_counter(), 1000 * seconds))
    if verdict == "impossible" and len(draft.queue) < min(within + 1, len(setup.position.queue)):
        verdict = "unknown"
    link = None if verdict == "impossible" else "#" + to_fragment(draft._replace(solution=""))
    if verdict != "solved":
        return {"verdict": verdict, "solution": None, "link": link}
    commands = [command for _, command in draft.record().moves()]
    moves = _in_a_full_well(draft, setup) if draft.mode == "classic" else as_placings(draft.setup(), commands)
    return {
        "verdict": verdict,
        "solution": moves,
        "link": link,
        "moves": draft.par,
        "shortest": draft.is_shortest,
    }


def _arena(position: Position) -> Setup:
    fields = position.fields
    return Setup(
        "tumble", fields.number("seed"), fields.number("size"), 2, arena_start(fields, position.rows)
    )


def _well(position: Position, within: int) -> Setup:
    """With `within`, the seed deals whatever else those moves could use."""
    start, seed = well_start(position.fields, position.rows), position.fields.number("seed")
    wanted = 0 if within == LARGEST else min(within + (not start.hold), MOST_PIECES + 1)
    queue, deals = list(start.queue), Rng.stream(seed, DEALS)
    while len(queue) < wanted:
        queue += deals.shuffled(TETROMINOES)[: wanted - len(queue)]
    return Setup("classic", seed, 1, 1, start._replace(queue=tuple(queue)))


def _in_a_full_well(draft: Draft, setup: Setup) -> list[str]:
    """A puzzle's pieces appear lower, and its last one leaves the hold by itself."""
    playback = Playback(draft.record())
    while playback.step(0):
        pass
    game: Classic = setup.start().player
    moves: list[str] = []
    for lock in (event for event in playback.game.events if event.name == "lock"):
        way = finish(route(from_well(game.well), spawned(lock.piece), from_cells(lock.cells)))
        commands = ("hold",) * (lock.piece != game.piece.kind) + way
        for command in commands:
            game.apply(command)
        moves += commands
    return moves
