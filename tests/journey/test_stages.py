"""The sixty stages: their proofs, their lessons, and what the library makes of them."""

import json
from itertools import pairwise

import pytest

from game.cli import commands
from game.cli.journey import print_journey, proof_of
from game.journey.book import stage, stage_of
from game.journey.lessons import LESSONS
from game.journey.side_stops import SIDE_STOPS
from game.kinds import SHARED, STAGE
from game.library.openings import Resumed
from game.puzzles.chapters import BY_ID
from game.rules.playback import Playback
from game.screens.parts.lesson import play_tip
from game.worlds import STAGE_IDS
from tests.devices import Device, export
from tests.staging import careless
from tools.stage_plans import PLANS


def test_the_command_lists_sixty_stages_whose_proofs_earn_three_stars(capsys):
    print_journey()
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [line["world"] for line in lines] == [world for world in range(1, 7) for _ in range(10)]
    assert [bool(line["twists"]) for line in lines] == [False] * 10 + [True] * 50
    assert [line["mode"] == "versus" for line in lines] == ([False] * 9 + [True]) * 6
    assert len({twist for line in lines for twist in line["twists"]}) >= 10
    for line in lines:
        commands.replay(line["proof"])
        played = json.loads(capsys.readouterr().out)
        assert (played["stage"], played["stars"]) == (line["id"], 3)


@pytest.mark.parametrize("name", STAGE_IDS)
def test_a_proof_keeps_a_persons_pace_and_the_stage_is_as_planned(name):
    found = stage(name)
    playback, locks = Playback(proof_of(found)), [0]
    while playback.step(playback.record.end_time):
        locks += [playback.game.time] * (playback.game.pieces >= len(locks))
    assert all(later - earlier >= 500 for earlier, later in pairwise(locks))
    assert found.setup._replace(seed=0, goal=found.goal._replace(pieces=0)) == PLANS[name]
    assert found.marks[1] < found.marks[0] < (found.goal.pieces or 180_001)


def test_only_the_very_same_setup_is_a_stage():
    setup = stage("2-5").setup
    easier = setup._replace(goal=setup.goal._replace(at_least=1))
    assert (stage_of(setup).id, stage_of(easier)) == ("2-5", None)
    assert Device().visit().challenge(easier, None).run.kind == SHARED


def test_every_chapter_is_a_side_stop_beside_its_own_game():
    assert sorted(SIDE_STOPS.values()) == sorted(BY_ID)
    assert all(stage(name).setup.mode == BY_ID[chapter].mode for name, chapter in SIDE_STOPS.items())


@pytest.mark.parametrize(
    ("name", "shows"),
    [
        ("1-1", lambda game: game.lines == 4),
        ("1-3", lambda game: sum(game.clears) == 1),
        ("1-5", lambda game: game.clears[3] == 1),
        ("1-6", lambda game: game.reached == 1),
        ("1-8", lambda game: game.streak == 2),
        ("2-3", lambda game: game.hold == "O" and game.reached == 1),
        ("2-4", lambda game: game.reached == 1),
        ("3-2", lambda game: sum(game.clears) >= 2),
        ("3-3", lambda game: game.well[-2] == "####IIII.."),
        ("4-2", lambda game: game.measure("charge") == 9),
        ("4-3", lambda game: game.feats.latest[:2] == (2, "full")),
    ],
)
def test_a_lessons_moves_do_what_it_says(name, shows):
    game = stage(name).setup.start()
    for tip in LESSONS[name]:
        if tip.moves:
            play_tip(game, tip.moves)
    assert shows(game)


def clear(library, name):
    run = library.challenge(stage(name).setup, None).run
    for time, command in proof_of(stage(name)).moves():
        run.advance(time - run.game.time)
        run.apply(command)
    library.filing.finish(run)


def fail(library, name):
    library.filing.finish(careless(library.challenge(stage(name).setup, None).run, 3))


def test_stars_open_the_way_and_set_no_best():
    library = Device().visit()
    journey = library.journey
    assert (journey.next_stage(), journey.is_open("1-2"), journey.worlds_reached()) == ("1-1", False, [1])
    clear(library, "1-1")
    fail(library, "1-1")
    assert (journey.stars(), journey.next_stage(), journey.is_open("1-2")) == ({"1-1": 3}, "1-2", True)
    assert (library.stats.bests("classic"), library.stats.totals("classic").games) == ([], 0)
    assert library.stats.streak() == 1


def test_three_failures_offer_to_move_on():
    library, first = Device().visit(), stage("1-1")
    for _ in range(3):
        assert not library.journey.may_move_on(first)
        fail(library, "1-1")
    assert library.journey.may_move_on(first)
    assert library.journey.move_on(first).id == library.journey.next_stage() == "1-2"
    clear(library, "1-1")
    assert library.journey.stars() == {"1-1": 3}


def test_progress_and_a_waiting_stage_merge_into_another_device():
    here, there = Device(1).visit(), Device(2).visit()
    clear(here, "1-1")
    here.journey.move_on(stage("1-2"))
    waiting = careless(here.challenge(stage("5-8").setup, None).run, 5)
    here.filing.save(waiting)
    clear(there, "1-2")
    there.journey.move_on(stage("1-1"))
    for _ in range(2):
        there.saves.import_all(export(here))
    opening = there.challenge(stage("5-8").setup, None)
    assert (there.journey.stars(), len(there.stats.finished())) == ({"1-1": 3, "1-2": 3}, 2)
    assert isinstance(opening, Resumed) and opening.run.kind == STAGE
    assert opening.run.game.snapshot() == waiting.game.snapshot()


def test_stars_that_a_kill_kept_from_the_store_come_back_from_the_history():
    device = Device()
    clear(device.visit(), "1-1")
    del device.store.items["stars.journey"]
    assert device.visit().journey.stars() == {"1-1": 3}
