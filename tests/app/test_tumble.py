"""Tumble's controls and what it shows of a cascade."""

import pygame
import pytest

from tests.app.phone import Phone
from tests.staging import stored, tumble_position

BOMBS = ("gs bc .. .. .. .. .. .. rc", "rt r5 bs gc rs .. .. g3 rs")
LONG_CHAIN = ("r3 g3 b3 r4 g4 b4 r5 g5 b5",)


def playing(rows, piece=("gs bc rt gt",), **settings):
    return Phone(store=stored(tumble_position(rows, piece), **settings)).resume()


def arena(phone):
    (left, top), (right, bottom) = phone.cell(0, 7), phone.cell(8, -0.4)
    return pygame.image.tobytes(phone.picture().subsurface(left, top, right - left, bottom - top), "RGB")


def resolving_ms(phone):
    start = phone.time
    while phone["phase"] == "resolving":
        phone.wait(10)
    return phone.time - start


@pytest.mark.parametrize(("dx", "dy", "goes_off"), [(0, 0, True), (0.95, 0.95, True), (1.05, 0, False)])
def test_a_tap_may_miss_a_bomb_by_half_a_cell(dx, dy, goes_off):
    phone = playing(BOMBS)
    phone.tap_at(phone.cell(1 + dx, dy))
    assert (phone["score"] > 0) == goes_off


def test_the_nearer_of_two_bombs_is_meant():
    phone = playing(("r3 .. g4",))
    phone.tap_at(phone.cell(1.1, 0))
    assert phone["board"] == ["r3 .. ## .. .. .. .. .. .."]


@pytest.mark.parametrize("travel", [12, 80])
def test_a_swipe_from_a_bomb_never_sets_it_off(travel):
    phone = playing(BOMBS)
    phone.drag(phone.cell(1, 0), travel, 0, 100)
    assert (phone["score"], phone.column()) == (0, travel // 40)


def test_holding_a_bomb_previews_and_letting_go_commits_the_same_as_a_tap():
    held, tapped = playing(BOMBS), playing(BOMBS)
    plain = arena(held)
    held.touch("down", held.cell(1, 0))
    held.wait(400)
    assert (held["preview"], held["score"]) == ("tap 1 0", 0)
    assert arena(held) != plain
    held.touch("up", held.cell(1, 0))
    tapped.tap_at(tapped.cell(1, 0))
    assert held["board"] == tapped["board"] != playing(BOMBS)["board"]


def test_sliding_off_a_preview_cancels_and_changes_nothing():
    phone = playing(BOMBS)
    game = phone.app.stack.top.run.game
    before = game.snapshot()
    phone.touch("down", phone.cell(1, 0))
    phone.wait(400)
    for phase, x, y in (("move", 1, 4), ("move", 1, 0), ("up", 1, 0)):
        phone.touch(phase, phone.cell(x, y))
    assert phone["preview"] == ""
    assert game.snapshot() | {"time": 0, "timer": 0} == before | {"time": 0, "timer": 0}


@pytest.mark.parametrize(
    "buttons", [("KeyB", "KeyB", "Enter"), ("Pad2", "Pad2", "Pad3"), ("pick", "pick", "boom")]
)
def test_bombs_are_picked_in_turn(buttons):
    phone = playing(BOMBS)
    (phone.tap if "pick" in buttons else phone.press)(*buttons)
    assert phone["board"][-1] == "rt r5 bs gc rs .. .. ## .."


def test_picking_says_where_each_bomb_is_and_comes_round_by_way_of_none():
    phone = playing(BOMBS)
    for preview in ("tap 1 0", "tap 7 0", "", "tap 1 0"):
        phone.press("KeyB")
        assert phone["preview"] == preview
    assert phone.speech[-1] == "Charge 5 bomb, column 2, row 1"


@pytest.mark.parametrize(("button", "wall", "column"), [("cw", 0, "gs bc rt gt"), ("ccw", 8, "gt rt bc gs")])
def test_a_piece_is_swiped_down_and_a_held_turn_shows_itself_and_then_stands_it_by_a_wall(
    button, wall, column
):
    phone = playing(())
    start, side = phone.cell(4, 7), phone.cell_size()
    phone.drag(start, 2 * side, 0, 200)
    assert (phone.column(), phone["phase"]) == (2, "hover")
    phone.drag(start, 0, 2 * side, 500)
    assert (phone.row(), phone["phase"]) == (7, "fall")
    phone.drag(start, 0, 120, 60)
    assert (phone["phase"], phone["board"]) == ("rotate", [".. .. gs bc rt gt .. .. .."])
    point = phone.settle().find(button)
    plain = arena(phone)
    phone.touch("down", point)
    phone.wait(400)
    assert (phone["preview"], arena(phone) != plain) == (button, True)
    phone.touch("up", point)
    assert resolving_ms(phone) > 0
    assert [row.split()[wall] for row in phone["board"]] == column.split()
    assert (phone["phase"], "skip" in phone["controls"]) == ("hover", False)


def test_a_stuck_brick_ends_the_game_and_the_next_has_the_same_size():
    phone = playing(["##"] * 8 + ["## .. .. .. .. .. bc g4"])
    phone.tap("pick", "boom")
    resolving_ms(phone)
    score = phone["score"]
    phone.tap("drop")
    phone.until("screen", "over")
    assert (phone["cause"], phone["best"], phone["board"][0][:2]) == ("stuck", score, "gs")
    phone.tap("again")
    assert (score > 0, phone["screen"], phone["size"], phone["pieces"]) == (True, "playing", 9, 0)


@pytest.mark.parametrize(
    ("answer", "floor"),
    [
        *((how, "bc") for how in ("cw", "ArrowUp", "KeyX", "Pad0")),
        *((how, "..") for how in ("ccw", "KeyZ", "Pad1")),
        *((how, "rs") for how in ("skip", "down", "drop", "ArrowDown", "Space", (0, 130))),
        *((how, "rs") for how in ("left", "right", "ArrowLeft", "Pad15", (90, 0), (-130, 0))),
    ],
)
def test_every_way_to_answer_the_rotate_step(answer, floor):
    phone = playing(("rs bc",), ())
    if isinstance(answer, tuple):
        phone.drag(phone.cell(4, 6), *answer, 300)
    else:
        (phone.tap if answer.islower() else phone.press)(answer)
    piece = phone["piece"]
    phone.until("phase", "hover")
    phone.wait(300)
    assert phone["board"][-1][:2] == floor
    assert (phone["piece"], phone["phase"]) == (piece, "hover")
    assert min(y for _, y in piece) == 9


def test_each_turn_button_says_what_it_would_bring_and_the_pad_what_it_does_now():
    run = tumble_position(("rs", "bc .. .. rs", "gc gs bt rs"), ())
    run.game.streak = 6
    phone = Phone(store=stored(run)).resume()
    assert {
        "Turn right, 1 merge, streak down to ×3",
        "Turn left, No merge, streak down to ×3",
        "Skip the turn, streak stays ×6",
        "Skip and move left",
    } <= set(phone.spoken())
    assert not {"Move left", "Hard drop"} & set(phone.spoken())
    phone.tap("skip")
    assert {"Move left", "Hard drop"} <= set(phone.spoken())


@pytest.mark.parametrize(
    "spin", [lambda phone: phone.tap_at(phone.cell(4, 6)), lambda phone: phone.press("ArrowUp")]
)
def test_a_try_at_spinning_the_piece_gets_an_answer(spin):
    phone = playing(())
    piece = phone["piece"]
    spin(phone)
    assert (phone["piece"], phone.speech[-1], phone.sounds[-1][0]) == (
        piece,
        "Pieces slide, but never spin",
        "refuse",
    )


def test_what_dropped_the_piece_does_not_answer_the_rotate_step():
    flicked, held = playing(()), playing(())
    x, y = flicked.drag(flicked.cell(4, 10), 0, 120, 60, lift=False)
    flicked.touch("move", (x, y + 200))
    flicked.touch("up", (x + 100, y + 200))
    held.key("ArrowDown", True)
    for phone in (flicked, held):
        phone.until("phase", "rotate")
        phone.wait(1000)
        assert (phone["phase"], phone["pieces"]) == ("rotate", 1)


def test_a_landing_that_shows_nothing_can_be_skipped_at_once():
    phone = playing(())
    phone.press("Space", "ArrowRight")
    assert (phone["phase"], phone["pieces"]) == ("hover", 1)


def test_a_typical_landing_takes_about_half_a_second_of_stopped_game_time():
    phone = playing(("gc", "rs rs"), (".. rs bt gs", ".. .. .. bc"))
    phone.press("Space")
    timer = phone["timer"]
    assert 350 <= resolving_ms(phone) <= 650
    assert (phone["score"], phone["phase"]) == (6, "rotate")
    assert timer - phone["timer"] <= 10


def test_a_chain_goes_off_link_by_link_faster_and_higher():
    phone = playing(LONG_CHAIN)
    phone.tap_at(phone.cell(0, 0))
    times, pitches = [], []
    while phone["phase"] == "resolving":
        phone.sounds.clear()
        phone.wait(10)
        times += [phone.time for name, *_ in phone.sounds if name == "blast"]
        pitches += [pitch for name, pitch, _ in phone.sounds if name == "blast"]
    assert len(times) == 9
    assert pitches == sorted(set(pitches))
    assert times[-1] - times[-2] < 0.75 * (times[1] - times[0])


def test_pitch_rises_through_a_cascade_and_events_are_spoken():
    phone = playing(("rc", "rc rs rs gs"), (".. bs gc", ".. rs bc"))
    phone.press("Space")
    resolving_ms(phone)
    assert [pitch for name, pitch, _ in phone.sounds if name == "merge"] == [0, 2]
    assert "Merged into triangle" in " ".join(phone.speech)


def test_a_game_hidden_mid_cascade_finishes_showing_it():
    phone = playing(LONG_CHAIN)
    phone.tap_at(phone.cell(0, 0))
    phone.wait(1000)
    phone.signal("hidden")
    later = Phone(store=phone.dump())
    assert (later["screen"], later["phase"], later["board"]) == ("paused", "resolving", phone["board"])
    assert resolving_ms(later.resume()) == resolving_ms(phone.resume()) > 1000


def test_the_rotate_countdown_stands_still_while_hidden_and_through_a_reload():
    phone = playing(("rs bc",), ())
    phone.wait(500)
    timer, board = phone["timer"], phone["board"]
    phone.signal("hidden")
    phone.time += 60_000
    phone.signal("shown")
    for each in (Phone(store=phone.dump()), phone):
        assert (each["screen"], each["timer"]) == ("paused", timer)
        each.resume().wait(each["timer"] - 1)
        assert each["phase"] == "rotate"
        each.wait(1)
        assert (each["phase"], each["board"]) == ("hover", board)


def test_a_turn_that_earns_the_bonus_says_so():
    run = tumble_position(("bc", "rs .. gs .. bc", "gs bc rs rs bc"), ())
    run.game.streak = 15
    spoken = Phone(store=stored(run)).resume().spoken()
    assert "Turn right, 2 merges, streak stays ×15, 5 times the points" in spoken
    assert "Turn left, No merge, streak down to ×12" in spoken
