"""The review's lessons, what hints mark, and relaxed play."""

import pytest

from game.coach.advice import finish
from game.geometry import Box
from game.modes import family_of
from game.rules.bricks import fallen
from game.rules.playback import final_state
from tests.app.phone import Phone
from tests.coach.truth import line_of
from tests.devices import replay
from tests.solving import play
from tests.staging import careless, coached, new_run, stored

SMALL = (320, 568, 0.2)


def reviewing(mode):
    phone = Phone(store=stored(finished=[careless(new_run(mode))]), display=SMALL, frame_ms=100)
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.tap("review")
    phone.until("screen", "review", 200_000)
    return phone


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_accuracy_tells_good_play_from_bad(mode):
    coach = family_of(new_run(mode).setup).coach()
    assert finish(coach.review(coached(new_run(mode), 12).record)).accuracy == 100
    for seed in range(3):
        run = careless(new_run(mode, seed))
        review = finish(coach.review(run.record))
        assert review.accuracy < 70


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_mistake_is_a_puzzle_then_both_lines_play_and_one_tap_leads_on(mode):
    phone = reviewing(mode)
    assert "Better" not in phone.spoken()
    mistake = phone.app.stack.top._reviewed.mistake(1)
    phone.tap("study")
    start, piece = phone.settle()["board"], phone["piece"]
    play(phone, "down")
    phone.tap("undo")
    assert phone["piece"] == piece
    for command in mistake.played.commands:
        play(phone, command)
    while not phone.speech[-1].startswith("Not yet"):
        phone.wait(100)
    assert (phone["screen"], phone.settle()["board"]) == ("study", start)
    for command in mistake.better.commands:
        play(phone, command)
    phone.until("screen", "lines")
    assert "You found one!" in phone.spoken()
    phone.until("playing", False, 60_000)
    played, better = phone["lines"]
    assert start != played != better != start
    if mode == "tumble":
        before, *_, end = line_of(
            phone.app.stack.top._reviewed.record.setup, mistake.snapshot, mistake.better.commands
        )
        assert phone["gains"][1] == f"+{end.points - before.points:,} · ×{end.streak}"
    phone.tap("next")
    assert (phone["screen"], phone["mistake"]) == ("study", 2)
    phone.tap("hint", "back")
    assert (phone["screen"], phone.spoken().count("Better")) == ("review", 2)
    phone.tap("back", "review")
    assert phone["screen"] == "review", "it was worked out again"


def test_every_hint_about_matches_or_merges_marks_bricks():
    run, kinds = new_run("tumble", 3), set()
    family = family_of(run.setup)
    while run.game.pieces < 60:
        advice = finish(family.coach().advise(run.game))
        outline = family.narrator().point_out(run.game, advice)
        if advice.reason.kind in ("matches", "merge", "just-merge", "bomb"):
            kinds.add(advice.reason.kind)
            assert len(outline.marks) >= 2, advice
            assert set(outline.marks) <= {*run.game.board, *(outline.lands or ())}
        for command in advice.commands:
            run.apply(command)
        if "drop" in advice.commands:
            assert outline.lands.items() <= fallen(run.game.cascade.start)[0].items()
    assert {"matches", "merge"} <= kinds


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (568, 320)])
@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_hint_hides_neither_the_score_nor_the_next_piece_nor_its_own_marks(mode, size):
    phone = Phone(f"?mode={mode}&seed=3", display=(*size, 0.2))
    phone.tap("hint")
    phone.wait(400)
    hint, layout = phone["hint"], phone.app.stack.top.layout
    box = Box(*(value / phone.app.window.zoom for value in hint["box"]))
    assert not box.overlaps(layout.stats) and not box.overlaps(layout.side)
    assert not any(
        Box(*hint["box"]).contains(*phone.cell(*cell)) for cell in (*hint["lands"], *hint["marks"])
    )


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_hint_steps_aside_once_for_the_falling_piece(mode, size):
    phone = Phone(f"?mode={mode}&seed=3", display=(*size, 0.2), frame_ms=200)
    phone.tap("hint")
    phone.wait(2000)
    places = []
    while (hint := phone["hint"]) and phone["piece"]:
        assert not any(Box(*hint["box"]).contains(*phone.cell(*cell)) for cell in phone["piece"])
        places += [hint["box"]] * (places[-1:] != [hint["box"]])
        phone.wait(400)
    assert len(places) == 2


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_relaxed_play_has_no_clock_undoes_resumes_replays_and_sets_no_best(mode):
    phone = Phone(display=SMALL, frame_ms=200)
    phone.tap(f"{mode}-modes", "relaxed")
    piece, board = phone["piece"], phone["board"]
    phone.wait(30_000)
    assert (phone["kind"], phone["piece"]) == ("relaxed", piece)
    phone.tap("drop")
    phone = Phone(store=phone.dump(), display=SMALL, frame_ms=200)
    phone.tap("resume", "undo")
    assert (phone["screen"], phone["board"], phone["pieces"]) == ("playing", board, 0)
    library, pieces = phone.app.library, phone.lose()["pieces"]
    (entry,) = library.stats.finished()
    assert (library.stats.bests(mode), library.stats.totals(mode).games) == ([], 0)
    assert final_state(replay(library, entry)).score == phone["score"]
    phone.tap("watch")
    phone.until("screen", "replay")
    phone.wait(400)
    assert 0 < phone["pieces"] < pieces, "a replay with no clock needs a pace"
    phone.tap("back", "undo")
    assert (phone["screen"], phone["kind"], phone["pieces"]) == ("playing", "relaxed", pieces - 1)


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_review_is_ready_when_it_is_asked_for_and_counts_only_then(mode):
    phone = Phone(store=stored(finished=[careless(new_run(mode))]), display=SMALL, frame_ms=100)
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.wait(1000)
    assert phone.app.thinks
    phone.tap("review")
    phone.until("screen", "waiting")
    phone.tap("cancel")
    while phone.app.think():
        pass
    assert not any(key.startswith("habits") for key in phone.store.items)
    phone.tap("review")
    assert (phone["screen"], phone["accuracy"]) == ("review", reviewing(mode)["accuracy"])
