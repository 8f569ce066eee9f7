"""Every shipped puzzle, through the real rules and the command line's notation."""

import json
from itertools import pairwise
from statistics import mean

import pytest

from game.cli import positions
from game.cli.puzzles import described
from game.coach.advice import finish
from game.daily import iso_date, read_iso_date
from game.errors import BadInput
from game.puzzles import book
from game.puzzles.attempt import ends_a_move
from game.puzzles.chapters import BY_ID, CHAPTERS
from game.puzzles.dated import FIRST_HEAD_START, PLANS, Dated
from game.puzzles.making import make_daily
from game.puzzles.proof import chance, greed_solves, model_of, prove
from game.puzzles.puzzle import Puzzle
from game.puzzles.solver import Solver
from game.rules.fields import Fields
from tools.make_puzzles import MADE, line_for, main

HARD, EASY = (
    list(map(Puzzle.read, (MADE / name).read_text().splitlines())) for name in ("dailies.txt", "easy.txt")
)
DAILIES = HARD + EASY


def simulated(position, moves, **changes):
    return positions.play(Fields(json.loads(json.dumps(position | {"moves": moves} | changes)), "a position"))


def in_chapter(chapter):
    return [book.rung(name) for name in book.ids_in(chapter.id)]


def test_each_game_has_sixty_different_puzzles_and_par_never_falls_in_a_chapter():
    puzzles = book.ladder()
    assert all(sum(each.setup.mode == mode for each in puzzles) >= 60 for mode in ("classic", "tumble"))
    assert len({each.position for each in puzzles + DAILIES}) == len(puzzles + DAILIES)
    for chapter in CHAPTERS:
        assert len(in_chapter(chapter)) == len(chapter.plans.split())
        assert all(first.par <= second.par for first, second in pairwise(in_chapter(chapter)))


def test_every_solution_takes_par_moves_whatever_the_seed():
    for puzzle in book.ladder() + DAILIES:
        for seed in range(4):
            game, moves = puzzle.setup._replace(seed=seed).start(), 0
            for command in puzzle.solution:
                assert not puzzle.setup.solved(game) or command == "skip", puzzle.id
                assert game.apply(command), puzzle.id
                moves += sum(ends_a_move(game, event) for event in game.take_events())
            assert (puzzle.setup.solved(game), moves, game.over) == (True, puzzle.par, False), puzzle.id


def test_simulate_agrees_with_what_the_puzzles_command_prints():
    for puzzle in book.ladder() + HARD[:20] + EASY[:6]:
        _, _, position, solution = described(puzzle).values()
        assert simulated(position, solution)["solved"] is True, puzzle.id
        assert simulated(position, solution[:-1])["solved"] is False, puzzle.id


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter.id)
def test_par_is_the_shortest_and_needs_the_idea_and_chance_seldom_finds_it(chapter):
    is_first = chapter.id in ("stacking", "corners")
    for puzzle in in_chapter(chapter):
        assert finish(prove(puzzle.setup, chapter, puzzle.par, 0.2 if is_first else 0.05, 0)), puzzle.id


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_greed_seldom_solves_the_last_chapters(mode):
    for chapter in [each for each in CHAPTERS if each.mode == mode][-3:]:
        assert mean(greed_solves(each.setup, each.limit) for each in in_chapter(chapter)) < 0.2


@pytest.mark.parametrize("name", ["stacking-3", "spins-5", "cascades-4", "emptying-1"])
def test_the_generator_still_makes_what_is_shipped(name):
    assert line_for(name) == book.rung(name).line()


def test_each_day_s_easy_puzzle_is_shorter_of_the_other_game_and_still_made_the_same():
    for hard, easy in zip(HARD, EASY, strict=True):
        assert (easy.id, easy.par) == (f"easy-{hard.id}", 2) and hard.par > 2
        assert easy.setup.mode != hard.setup.mode
    for easy in EASY[:6]:
        assert line_for(easy.id) == easy.line()


def test_the_maker_fills_the_gaps_in_its_files_and_keeps_the_rest(tmp_path):
    ladder, dailies = tmp_path / "ladder.txt", tmp_path / "dailies.txt"
    first, _, *rest = (MADE / "ladder.txt").read_text().splitlines(keepends=True)
    ladder.write_text("".join([first.replace("rows", "spoilt"), *rest]))
    main(["stacking-1", "--out", str(ladder)])
    assert ladder.read_text() == (MADE / "ladder.txt").read_text()

    dailies.write_text("2030-01-01 kept\n")
    main(["--days", "2027-01-02", "2027-01-02", "--out", str(dailies)])
    assert dailies.read_text() == f"{book.made_ahead(read_iso_date('2027-01-02')).line()}\n2030-01-01 kept\n"


def test_the_proof_refuses_a_wrong_par_a_missing_idea_and_luck():
    turning = book.rung("turning-1")
    assert finish(prove(turning.setup, BY_ID["turning"], turning.par + 1, 1)) is None
    assert finish(prove(book.rung("stacking-1").setup, BY_ID["spins"], 1, 1)) is None
    # The bomb sweeps one of four reds, and only if that is the square do the blue circles meet.
    lucky = Puzzle.read("x tumble merges 1 1 ......bc/......rs/r3....bcbcrcrtrc gsgcgtbt,gsgcgtbt Z0")
    model = model_of(lucky.setup)
    lines = finish(Solver(model).solutions(model.state_of(lucky.setup.start()), 1))
    assert [line[0].lucky for line in lines] == [True]
    assert 0 < chance(model, lines) < 1
    assert finish(prove(lucky.setup, BY_ID["blasts"], 1, 1, 0)) is None


@pytest.mark.parametrize("name", ["2026-01-06", "2029-01-17", "2099-03-06", "easy-2099-03-06"])
def test_a_day_that_was_not_made_ahead_is_made_on_the_spot(name):
    dated = Dated.named(name)
    assert book.made_ahead(*dated) is None
    puzzle = finish(book.daily(*dated))
    _, _, position, solution = described(puzzle).values()
    assert simulated(position, solution)["solved"] is True
    assert finish(book.daily(*dated, with_solution=False))[:3] == (name, puzzle.setup, puzzle.par)


def test_head_starts_lead_to_the_puzzles_that_the_whole_search_finds(tmp_path, soak):
    count, path = 200 if soak else 2, tmp_path / "head_starts.txt"
    main(["--head-starts", iso_date(FIRST_HEAD_START + count - 1), "--out", str(path)])
    shipped = (MADE / "head_starts.txt").read_text().split()
    assert path.read_text().split() == shipped[:count]
    last = FIRST_HEAD_START + len(shipped) - 1
    for day in range(last - len(PLANS["daily"]), last + 1):
        assert finish(make_daily(Dated(day), int(shipped[day - last - 1])))[1] == int(shipped[day - last - 1])


def test_after_the_head_starts_the_games_still_take_turns():
    day = FIRST_HEAD_START + len((MADE / "head_starts.txt").read_text().split())
    again = finish(book.daily(day, with_solution=False))
    assert again.setup == finish(book.daily(FIRST_HEAD_START, with_solution=False)).setup
    assert (again.id, Dated(day).plan) == (iso_date(day), Dated(FIRST_HEAD_START).plan)


def test_dates_are_read_as_they_are_written():
    assert all(read_iso_date(iso_date(day)) == day for day in (0, 59, 789, 11_016, 20_812, 47_541, 2_932_896))
    assert iso_date(20_812) == "2026-12-25"


@pytest.mark.parametrize("text", ["", "2027-02-29", "2026-13-01", "1969-12-31", "25-12-2026", "２026-12-25"])
def test_a_bad_date_is_named(text):
    with pytest.raises(BadInput, match="YYYY-MM-DD"):
        read_iso_date(text)


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        ("win", "must be an object"),
        ({"measure": "waves"}, "must be one of rows, empty"),
        ({"measure": "rows", "at_least": 0}, "at_least"),
        ({"measure": "rows", "within": "soon"}, "within"),
        ({"measure": "rows", "moves": 3}, "not a key of a goal"),
    ],
)
def test_a_bad_goal_is_named(goal, complaint):
    with pytest.raises(BadInput, match=complaint):
        simulated({"mode": "classic", "goal": goal}, [])


def test_a_goal_counts_only_within_its_moves_and_only_where_there_is_one():
    position = {"mode": "classic", "board": ["####..####"], "queue": "OO"}
    late = ["left"] * 4 + ["drop", "drop"]
    assert "solved" not in simulated(position, late)
    assert [simulated(position, late, goal={"measure": "rows", "within": n})["solved"] for n in (1, 2)] == [
        False,
        True,
    ]
    bare = {"mode": "tumble", "board": ["gc gc"], "goal": {"measure": "merges"}}
    assert simulated(bare, ["place .. .. gc"])["solved"] is True


@pytest.mark.parametrize(
    ("move", "complaint"), [("cw", "only once after"), ("place rs rs rs rs", "next piece")]
)
def test_a_queue_holds_tumble_to_its_pieces_and_turns(move, complaint):
    with pytest.raises(BadInput, match=complaint):
        simulated(described(book.rung("turning-1"))["position"], [move])
