"""The solver's three verdicts, against trying everything through the rules."""

import json
from random import Random

import pytest

from game.cli.main import main
from game.cli.positions import play
from game.cli.puzzles import described
from game.drafts.draft import Draft
from game.drafts.link import read_draft
from game.errors import BadInput
from game.puzzles import book
from game.puzzles.drawn import checked
from game.rules.cascade import tap_command
from game.rules.fields import Fields
from tests.drafts.samples import MERGE, SPIN, any_draft, proved

MOVING = ("left", "right", "down", "cw", "ccw")


def every_move(setup, game):
    """The games that one move can lead to, found by pressing buttons."""
    snapshot = game.snapshot()

    def after(*commands, piece=None):
        copy = setup.restore(snapshot)
        for command in commands:
            if command == "drop" and piece:
                copy.piece = piece
            if not copy.apply(command) and command not in ("skip", "left", "right"):
                return []
        return [copy]

    if setup.mode == "tumble":
        moves = [("cw",), ("ccw",), *((tap_command(cell),) for cell in game.board)]
        moves += [("skip", *["left"] * 9, *["right"] * slide, "drop") for slide in range(game.size)]
        return [each for move in moves for each in after(*move)]
    found = []
    for start in ((), ("hold",)):
        for walker in after(*start):
            places, landings = [walker.piece], {}
            for place in places:
                walker.piece = place
                landings[walker.landing().cells()] = place
                for command in MOVING:
                    walker.piece = place
                    if walker.apply(command) and walker.piece not in places:
                        places.append(walker.piece)
            found += [each for place in landings.values() for each in after(*start, "drop", piece=place)]
    return found


def fewest_moves(draft):
    setup = draft.setup()
    games = [setup.start()]
    for moves in range(1, draft.limit + 1):
        games = [each for game in games if not game.over for each in every_move(setup, game)]
        if any(game.cause == "goal" and len(game.board_rows()) <= draft.height for game in games):
            return moves
    return 0


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "count"), [("classic", 6), ("tumble", 10)])
def test_it_agrees_with_trying_everything(mode, count, soak):
    pars = set()
    for seed in range(count * (30 if soak else 1)):
        dice = Random(seed)
        draft = any_draft(dice, mode, dice.randint(1, 2))._replace(
            limit=2 + (mode == "tumble" and seed % 4 == 0)
        )
        verdict, result = proved(draft)
        fewest = fewest_moves(draft)
        assert (verdict, result.par, result.is_shortest) == (
            "solved" if fewest else "impossible",
            fewest,
            bool(fewest),
        ), draft
        assert not fewest or checked(result) == result
        pars.add(fewest)
    assert pars >= {0, 1, 2}


def test_what_it_has_not_ruled_out_it_does_not_claim():
    perfect = Draft("classic", queue=tuple("TSZTSZLJTS"), measure="empty")
    assert proved(perfect, 300) == ("unknown", perfect)
    verdict, long = proved(Draft("classic", queue=tuple("IOTSZJLIOTSZ"), measure="rows", amount=3), 600)
    assert (verdict, long.is_shortest, checked(long).par) == ("solved", False, long.par)


def test_a_solution_is_believed_only_if_it_plays():
    solved = proved(SPIN)[1]
    assert checked(solved._replace(par=7)).par == 1
    with pytest.raises(BadInput, match="do not solve"):
        checked(solved._replace(amount=3))


def test_the_held_piece_comes_last_and_no_other_does():
    game = SPIN._replace(queue=("O",), hold="I").setup().start()
    game.apply("drop")
    assert (game.piece.kind, game.hold, game.upcoming, game.apply("hold")) == ("I", "", "", False)
    game.apply("drop")
    assert game.cause == "pieces"


def test_a_bomb_can_be_tapped_after_the_last_turn():
    draft = MERGE._replace(board=("b3",), measure="explosions")
    game = draft.setup().start()
    assert all(map(game.apply, ("drop", "cw"))) and not game.apply("cw")
    game = draft.setup().restore(game.snapshot())
    assert game.apply(tap_command(next(cell for cell, brick in game.board.items() if brick == "b3")))
    assert game.cause == "goal"


def solve(tmp_path, capsys, *positions, options=()):
    (tmp_path / "in").write_text("\n".join(map(json.dumps, positions)))
    status = main(["solve", str(tmp_path / "in"), *options])
    out, error = capsys.readouterr()
    return error if status else list(map(json.loads, out.splitlines()))


@pytest.mark.slow
def test_the_command_finds_the_par_of_the_book_and_simulate_agrees(tmp_path, capsys):
    puzzles = json.loads(json.dumps(list(map(described, book.ladder()[::4]))))
    answers = solve(tmp_path, capsys, *(puzzle["position"] for puzzle in puzzles))
    for puzzle, answer in zip(puzzles, answers, strict=True):
        assert (answer["verdict"], answer["moves"]) == ("solved", puzzle["par"]), puzzle["id"]
        assert play(Fields(puzzle["position"] | {"moves": answer["solution"]}, ""))["solved"]
        assert len(answer["link"]) < 200 and not read_draft(answer["link"]).solution


WELL = {"mode": "classic", "board": ["#########."] * 4, "goal": {"measure": "rows", "at_least": 4}}


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"queue": "OT"}, "impossible"),
        ({"queue": "O", "hold": "I"}, "solved"),
        ({"queue": "OO", "lines": 4}, "solved"),
        ({"queue": "OO", "goal": WELL["goal"] | {"within": 1}}, "impossible"),
        ({"goal": WELL["goal"] | {"within": 7}}, "solved"),
        ({"queue": "I", "hold": "O", "board": ["####......"], "goal": {"measure": "rows"}}, "solved"),
        ({"queue": "O" * 60, "board": ["#........."], "goal": {"measure": "empty"}}, "unknown"),
    ],
)
def test_the_command_speaks_of_what_simulate_can_play(tmp_path, capsys, change, verdict):
    (answer,) = solve(tmp_path, capsys, WELL | change, options=("--seconds", "2"))
    assert answer["verdict"] == verdict
    assert (
        answer["solution"] is None
        or play(Fields(WELL | change | {"moves": answer["solution"]}, ""))["solved"]
    )


@pytest.mark.parametrize(
    "change", [{"goal": None}, {"mode": "versus"}, {"moves": ["drop"]}, {}, {"board": ["#" * 10]}]
)
def test_the_command_refuses_what_it_cannot_solve(tmp_path, capsys, change):
    assert solve(tmp_path, capsys, WELL | change).startswith("tumblewell: line 1: ")
