"""Someone who only swipes gets the pad's room, at a moment when that disturbs nothing."""

import pytest

from game.host.events import Control
from game.screens.parts.swiping import PIECES_TO_SHOW
from tests.app.phone import Phone
from tests.staging import classic_position, stored

SMALL = (320, 568)


def nearly_shown(query="?mode=classic&seed=7", store=None):
    phone = Phone(query, store, SMALL, frame_ms=50)
    phone.app.window.hands.pieces_swiped = PIECES_TO_SHOW - 1
    return phone.settle()


def flick(phone, lift=True):
    x, y, w, h = phone["controls"]["board"]
    return phone.drag((x + w / 2, y + h * 0.6), 0, 70, 48, lift)


def has_pad(phone):
    return {"left", "right", "down", "drop"} <= phone["controls"].keys()


def test_pieces_count_across_games_and_the_pad_goes_at_a_calm_moment():
    phone, flicks = Phone("?mode=classic&seed=7", display=SMALL, frame_ms=100), 0
    while has_pad(phone):
        flick(phone.settle())
        flicks += 1
        if phone.settle()["screen"] == "over":
            phone.tap("again")
    assert PIECES_TO_SHOW <= flicks < PIECES_TO_SHOW + 15


@pytest.mark.parametrize("mode", ["classic", "versus", "tumble"])
def test_the_board_grows_stays_so_and_the_pause_card_undoes_it_for_good(mode):
    phone = nearly_shown(f"?mode={mode}&seed=7")
    before = phone["controls"]["board"][2]
    flick(phone)
    assert not has_pad(phone) and phone["controls"]["board"][2] > 1.1 * before
    assert "Pause" in phone["message"]
    assert not has_pad(Phone("?mode=sprint", dict(phone.store.items), SMALL))
    phone.tap("pause")
    spot = phone.find("pad")
    phone.tap_at(spot)
    phone.tap_at(spot)
    assert phone["screen"] == "paused"
    phone.resume()
    flick(phone)
    assert has_pad(phone) and phone["controls"]["board"][2] == before


def test_the_board_never_moves_under_a_finger_or_in_the_middle_of_a_piece():
    phone = nearly_shown()
    point = flick(phone, lift=False)
    phone.wait(600)
    assert phone["pieces"] == 1 and has_pad(phone)
    phone.touch("up", point)
    phone.wait(600)
    assert has_pad(phone)
    flick(phone)
    assert not has_pad(phone)


def test_it_waits_while_the_pile_is_high():
    phone = nearly_shown("", stored(classic_position(["#........."] * 16, "O"))).resume()
    flick(phone)
    assert phone["pieces"] == 1 and has_pad(phone)


@pytest.mark.parametrize(
    "use",
    [
        lambda phone: phone.tap("left"),
        lambda phone: phone.send(Control("activate", "left")),
        lambda phone: phone.app.settings.change("touch", "both"),
    ],
    ids=["a finger", "a screen reader", "a choice in Settings"],
)
def test_whoever_uses_the_pad_keeps_it(use):
    phone = nearly_shown()
    use(phone)
    for _ in range(2):
        flick(phone.settle())
    assert phone["pieces"] == 2 and has_pad(phone)


def test_keys_count_for_nothing_and_a_puzzle_keeps_its_pad():
    phone = nearly_shown()
    phone.press("Space", "Space")
    assert has_pad(phone)
    puzzle = nearly_shown("?puzzle=stacking-3")
    flick(puzzle)
    assert puzzle["moves"] == 1 and has_pad(puzzle)


def test_a_screen_reader_has_the_buttons_of_a_pad_that_is_away():
    phone = nearly_shown()
    flick(phone)
    assert {"left", "right", "down", "drop", "cw", "hold"} <= {c["name"] for c in phone.screen_info.controls}
    phone.send(Control("activate", "drop"))
    assert phone["pieces"] == 2 and not has_pad(phone)
