"""Double taps, swipes from buttons, held bombs and the long tap: a thumb gets what it meant and no more."""

import pytest

from game.library.openings import Started
from tests.app.misfits import go
from tests.app.phone import Phone
from tests.staging import careless, new_run, stored, tumble_position

SMALL = (390, 844, 0.25)
PIECE = (".. .. .. .. gs bc rt gt",)
DROPS = {
    "pad": lambda phone: phone.tap("drop"),
    "key": lambda phone: phone.press("Space"),
    "gamepad": lambda phone: phone.press("Pad12"),
    "flick": lambda phone: phone.drag(phone.cell(4, 7), 0, 120, 32),
}


def tumble(rows, piece=(), display=SMALL):
    run = tumble_position(rows, piece)
    run.game.streak = 9
    return Phone(store=stored(run), display=display).resume()


def outcome(phone):
    return [phone[key] for key in ("phase", "streak", "board", "piece", "score")]


@pytest.mark.parametrize("drop", DROPS.values(), ids=list(DROPS))
@pytest.mark.parametrize("rows", [(), (".. .. gs gs",)], ids=["plain", "merging"])
@pytest.mark.parametrize("gap_ms", [60, 300])
def test_a_double_drop_still_offers_the_rotate_step(drop, rows, gap_ms):
    phone = tumble(rows, PIECE)
    drop(phone)
    phone.wait(gap_ms)
    drop(phone)
    phone.wait(1200)
    assert (phone["phase"], phone["pieces"]) == ("rotate", 1)
    drop(phone)
    assert phone["phase"] == "hover"


@pytest.mark.parametrize("button", ["cw", "ccw", "skip"])
@pytest.mark.parametrize(("dx", "dy"), [(25, 0), (-25, 0), (14, 0), (0, 25), (0, -40)])
def test_a_swipe_from_a_button_does_what_it_does_in_the_arena(button, dx, dy):
    phone, other = tumble(("rs bc",)), tumble(("rs bc",))
    phone.drag(phone.find(button), dx, dy, 96)
    other.drag(other.cell(4, 5), dx, dy, 96)
    assert outcome(phone) == outcome(other)
    assert phone["streak"] == 9


def test_a_swipe_that_begins_on_a_turn_button_as_the_countdown_ends_turns_nothing():
    phone = tumble(("rs bc",))
    board, start = phone["board"], phone.find("cw")
    phone.wait(phone["timer"] - 20)
    phone.drag(start, -40, 0, 160)
    assert (phone["streak"], phone["board"]) == (9, board)


@pytest.mark.parametrize("piece", [(), PIECE], ids=["rotate step", "hover"])
@pytest.mark.parametrize(("dx", "dy"), [(90, 0), (-40, 0), (0, 90)])
def test_sliding_off_a_bombs_preview_only_cancels_it(piece, dx, dy):
    phone = tumble(("gs r5",), piece)
    before, (x, y) = outcome(phone), phone.cell(1, 0)
    phone.touch("down", (x, y))
    phone.wait(320)
    assert phone["preview"]
    for phase, share in (("move", 0.5), ("move", 1), ("up", 1)):
        phone.wait(16)
        phone.touch(phase, (x + dx * share, y + dy * share))
    assert (outcome(phone), phone["preview"]) == (before, "")


@pytest.mark.parametrize("early_ms", [50, 600])
def test_a_bomb_that_is_held_as_the_countdown_ends_goes_off_when_let_go(early_ms):
    phone = tumble(("gs r5",))
    phone.wait(phone["timer"] - early_ms)
    phone.touch("down", phone.cell(1, 0))
    phone.wait(early_ms + 400)
    assert (phone["phase"], phone["preview"], phone["score"]) == ("hover", "tap 1 0", 0)
    phone.touch("up", phone.cell(1, 0))
    phone.wait(2000)
    assert phone["score"] and "r5" not in phone["board"][-1]


def test_a_picked_bomb_stands_out_among_nine_and_their_blasts_leave_the_arena_dark():
    phone = tumble((".. r3 g3 r3", ".. b3 b4 g4", ".. g3 r3 r4", "## ## ## ##"), display=(390, 844))
    phone.press("KeyB")
    picture, (x, y) = phone.picture(), map(int, phone["preview"].split()[1:])

    def gold_around(x, y):
        places = ((x + 0.87, y), (x - 0.87, y), (x, y + 0.87), (x, y - 0.87))
        return sum(picture.get_at(phone.cell(*at))[:3] == (255, 197, 61) for at in places)

    assert gold_around(x, y) >= 3 > gold_around(3, 3)
    assert max(picture.get_at(phone.cell(2.3, 4.2))[:3]) < 90


def long_tap(phone, ms):
    phone.touch("down", phone.cell(5, 12))
    phone.wait(ms)
    phone.touch("up", phone.cell(5, 12))


@pytest.mark.parametrize(
    ("mode", "ms", "key"),
    [
        ("versus", 400, "KeyA"),
        ("dig", 400, "KeyA"),
        ("dig", 200, "KeyX"),
        ("dig", 1400, "KeyQ"),
        ("classic", 400, "KeyQ"),
    ],
)
def test_a_long_tap_is_a_half_turn_and_a_short_one_turns_at_once(mode, ms, key):
    phone, other = (Phone(f"?mode={mode}&seed=5", stored(touch="gestures"), SMALL) for _ in range(2))
    long_tap(phone, ms)
    other.wait(ms)
    unturned = other["piece"]
    other.press(key)
    assert phone["piece"] == other["piece"]
    assert (phone["piece"] == unturned) == (key == "KeyQ")


def test_a_thumb_that_rested_through_a_lock_does_not_turn_the_next_piece():
    phone = Phone("?mode=dig&seed=5", display=SMALL)
    phone.touch("down", phone.cell(5, 12))
    phone.wait(400)
    phone.press("Space")
    piece = phone["piece"]
    phone.touch("up", phone.cell(5, 12))
    assert phone["piece"] == piece


@pytest.mark.parametrize("mode", ["versus", "dig"])
def test_the_half_turn_is_named_to_someone_who_knows_classic(mode):
    phone = Phone(store=stored(finished=[careless(new_run("classic"))]), display=SMALL)
    go(phone, Started(new_run(mode)))
    assert "Long tap for a half turn" in phone.spoken()
    go(phone, "help")
    assert any("a long tap makes a half turn" in words for words in phone.spoken())
