import json
from random import Random

import pytest

from game.cli.main import main
from game.coach.points import points_in
from game.coach.well.presses import Hand, shortest_way, ways_of
from game.coach.well.wasted import wasted_in
from game.rules.pieces import TETROMINOES
from game.rules.playback import final_state
from game.rules.setup import latest
from game.sharing import to_file
from game.work import finish
from tests.benchmarks.coach_players import COACHES
from tests.coach.flawed import FLAWS, game_of
from tests.staging import careless, coached, new_run


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "flaw"), [(mode, flaw) for mode, flaws in FLAWS.items() for flaw in flaws])
def test_the_planted_flaw_is_named_and_none_for_a_sound_player(mode, flaw, soak):
    seeds = range(100, 110 if soak else 101)
    habits = [finish(COACHES[mode].review(game_of(mode, flaw, seed))).habit for seed in seeds]
    named = [habit for habit in habits if (habit.id if habit else "") == flaw]
    assert len(named) >= (0.9 if flaw else 1) * len(seeds)
    assert all(
        habit.cost > 0 and bool(habit.positions) != (flaw == "wastes-presses")
        for habit in filter(None, named)
    )


@pytest.mark.parametrize(("mode", "rules"), [("tumble", 1), ("tumble", 2), ("duel", 1)])
def test_the_sources_add_up_to_the_score(mode, rules):
    run = coached(new_run(mode, 3, rules=rules), 45, 2500 if mode == "duel" else 120)
    points = finish(points_in(run.record))
    turns = sum(command in ("cw", "ccw") for _, command in run.record.moves())
    assert (sum(points.by_source.values()), points.turns) == (run.game.score, turns)
    assert (
        min(points.by_source.values()) >= 0
        and points.by_source["merges"]
        and len(points.streaks) == run.game.pieces + 1
    )


def test_the_command_prints_a_habit_the_mistakes_and_the_points(tmp_path, capsys):
    record = careless(new_run("tumble")).record
    (tmp_path / "in").write_text(to_file(record))
    assert main(["review", str(tmp_path / "in")]) == 0
    review = json.loads(capsys.readouterr().out)
    assert (review["habit"], sum(review["points"].values())) == ("misses-merges", final_state(record).score)
    assert review["mistakes"] and all(each["piece"] >= 1 and each["reason"] for each in review["mistakes"])


@pytest.mark.parametrize("kind", TETROMINOES)
def test_every_shortest_way_leads_to_its_place_through_the_rules(kind):
    for cells, way in ways_of(kind).items():
        game = latest("classic", 1).start()
        game.piece = game.entering(kind)
        for press in way:
            while game.apply(press.removeprefix("far-")) and press.startswith("far-"):
                pass
        assert game.landing().cells() == cells and len(way) <= 4
        assert (
            sum(press in ("left", "right") for press in shortest_way(kind, cells, Hand(("cw",), True))) <= 1
        )


@pytest.mark.parametrize(
    ("gaps", "wasted"), [((170, 40), 0), ((131, 148, 163, 119), 3), ((16, 33, 17, 21), 0)]
)
def test_a_held_key_and_a_swipe_are_one_press_and_taps_are_many(gaps, wasted):
    run, dice = new_run("classic"), Random(1)
    for _ in range(6):
        presses = 0
        while run.apply("right"):
            run.advance(gaps[min(presses, 1)] if len(gaps) == 2 else dice.choice(gaps))
            presses += 1
        run.apply("drop")
    wastes = finish(wasted_in(run.record))
    assert max([waste.presses for waste in wastes], default=0) == wasted and len(wastes) == 6 * bool(wasted)
    assert finish(wasted_in(run.record, swipes=True)) == []
