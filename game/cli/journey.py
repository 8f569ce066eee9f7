"""The `journey` command: each stage, with a replay that earns its three stars."""

from game import data
from game.journey.book import Stage, stage
from game.kinds import STAGE
from game.rules.fields import to_json
from game.rules.record import Record
from game.sharing import Played, to_fragment
from game.worlds import STAGE_IDS


def proof_of(found: Stage) -> Record:
    line = data.read_text("cli/proofs.txt").splitlines()[STAGE_IDS.index(found.id)]
    _, end_time, moves = line.split()
    return Record.unread(found.setup, moves, int(end_time))


def print_journey() -> None:
    for found in map(stage, STAGE_IDS):
        setup = found.setup
        place = {"id": found.id, "world": found.world, "mode": setup.mode}
        rules = {"twists": list(setup.twists.fields()), "goal": found.goal.fields(), "marks": found.marks}
        print(to_json(place | rules | {"proof": "#" + to_fragment(proof_of(found), Played(STAGE))}))
