"""Sprint, Ultra, and the coach's screens."""

from itertools import count

import pygame

from game.coach import classic as classic_coach
from game.coach.advice import finish
from game.graphics.theme import MINT, WHITE
from tests.app.phone import Phone
from tests.staging import classic_position, coached, new_run, stored, tumble_position

SMALL = (390, 844, 0.25)


def test_sprint_keeps_the_fastest_time():
    store, bests = {}, []
    for start_ms in (50_000, 40_000, 60_000):
        run = classic_position(["###....###"], "I", "sprint")
        run.game.lines, run.game.time, run.id = 39, start_ms, str(start_ms)
        phone = Phone(store=store | stored(run), display=SMALL).resume()
        phone.press("Space")
        assert (phone["screen"], phone["cause"]) == ("over", "rows")
        store = phone.dump()
        bests.append(phone["best"] // 1000)
    assert bests == [50, 40, 40]


def test_ultra_ends_after_two_minutes_and_shows_its_figures():
    run = coached(new_run("ultra"), 30)
    run.game.time = 119_000
    phone = Phone(store=stored(run), display=SMALL).resume()
    phone.until("screen", "over")
    assert (phone["time"], phone["best"]) == (120_000, run.game.score)
    assert {"The two minutes are up", "Pieces a second: 0.25"} <= set(phone.spoken())
    phone.wait(700)
    phone.tap("menu", "records", "statistics", "ultra")
    assert {
        "Games: 1",
        "Pieces: 30",
        f"Recent, best {run.game.score:,}, oldest first: {run.game.score:,}",
    } <= set(phone.spoken())


def test_a_hint_is_the_coachs_move_and_the_game_then_keeps_only_its_score_so_far():
    run = coached(new_run("classic"), 12)
    phone = Phone(store=stored(run), display=SMALL, frame_ms=1).resume()
    phone.tap("hint", "hint")
    while not phone["hint"]:
        phone.wait(1)
    advice = finish(classic_coach.advise(run.game))
    assert (phone["hint"]["cells"], phone["hint"]["reason"].lower()) == (advice.cells, advice.reason.lower())
    phone.press("Space")
    assert phone["hint"] is None
    later = Phone(store=phone.dump(), display=SMALL).resume()
    later.press(*["Space"] * 30)
    assert (later["screen"], later["assisted"], later["best"]) == ("over", True, run.game.score)
    assert later["score"] > run.game.score


def test_a_review_can_be_cancelled_and_its_retry_starts_at_the_mistake_and_undoes_even_from_the_end():
    phone = Phone(store=stored(coached(new_run("classic"), 6)), display=SMALL).resume().lose()
    best, usual = phone["best"], phone.stopwatch
    phone.stopwatch = count().__next__
    phone.tap("review")
    first = phone["progress"]
    phone.wait(300)
    assert first < phone["progress"] < 1
    phone.tap("cancel")
    assert phone.settle()["screen"] == "over"
    phone.stopwatch = usual
    phone.tap("review")
    phone.until("screen", "review")
    worst, _, _ = phone["mistakes"]
    assert all(each["piece"] >= 6 and each["better"] for each in phone["mistakes"])
    assert phone["health"][-1] < phone["health"][0]
    phone.tap("retry-1")
    phone.until("screen", "playing")
    boards = [phone["board"]]
    assert (phone["kind"], phone["pieces"]) == ("practice", worst["piece"])
    while phone["screen"] == "playing":
        phone.press("Space")
        boards.append(phone["board"])
    assert phone.settle()["best"] == best
    for board in reversed(boards[:-1]):
        phone.tap("undo")
        assert (phone["screen"], phone["board"]) == ("playing", board)


def test_the_demo_plays_both_games_in_silence_and_rests_when_left_alone():
    phone = Phone(display=SMALL, frame_ms=70)
    demo, seen = phone.app.stack.top._demo, set()
    while phone.frame():
        phone.wait(500)
        seen.add((demo.view.shape.name, demo.view.game.pieces > 5))
    assert {("classic", True), ("tumble", True)} <= seen
    assert (phone.sounds, phone.speech, phone.app.library.stats.has_any()) == ([], [], False)


def hinted(run):
    phone = Phone(store=stored(run)).resume()
    phone.press("KeyH")
    phone.wait(400)
    assert phone.speech[-1].startswith(f"Hint: {phone['hint']['reason']}. ")
    return phone


def test_a_tumble_hint_leaves_the_game_alone():
    run = tumble_position([".. .. .. .. .. .. .. rt rt"], ("rt", "gs", "bc", "gc"))
    phone = hinted(run)
    assert (len(phone["hint"]["cells"]), phone["assisted"]) == (4, True)
    assert (phone["board"], sorted(phone["piece"])) == (run.game.board_rows(), sorted(run.game.piece))


def test_a_hint_marks_its_move_and_its_rows_and_holding_against_it_withdraws_it():
    run = classic_position(["#########."] * 4, "I")
    run.game.hold = "S"
    phone = hinted(run)
    assert sorted(phone["hint"]["cells"]) == [(9, y) for y in range(4)]
    picture, side = phone.picture(), phone.cell_size()
    for column, colour in ((9, WHITE), (4, MINT)):
        cell = picture.subsurface(*phone.cell(column - 0.5, 1.5), side, side)
        assert pygame.mask.from_threshold(cell, colour, (60, 60, 60)).count() > side
    phone.press("KeyC")
    assert phone["hint"] is None


def test_time_can_run_out_just_after_a_hint_is_asked_for():
    run = new_run("ultra")
    run.game.time = 119_900
    phone = Phone(store=stored(run), display=SMALL).resume()
    phone.key("KeyH", True)
    phone.time += 200
    phone.frame()
    assert phone["screen"] == "over"
