"""Flashes stay rare, and reduced motion leaves nothing flying."""

import pygame

from game.graphics.effects import Effects
from tests.app.phone import Phone
from tests.staging import classic_position, stored

FOUR_ROWS = ["#####.####"] * 4


def test_no_second_holds_more_than_three_flashes():
    effects, times = Effects(10), []
    for _ in range(300):
        effects.update(10)
        times += [effects.now] * effects.may_flash()
    assert len(times) > 6
    assert all(later - earlier > 1000 for earlier, later in zip(times, times[3:], strict=False))


def pictures_after_four_rows(reduced_motion):
    phone = Phone(store=stored(classic_position(FOUR_ROWS, "I")))
    phone.resize(390, 844, reduced_motion=reduced_motion)
    phone.resume().press("KeyX", "Space")
    assert phone["lines"] == 4
    assert "four" in [name for name, *_ in phone.sounds]
    pictures = set()
    for _ in range(8):
        phone.wait(50)
        pictures.add(pygame.image.tobytes(phone.picture(), "RGB"))
    return len(pictures)


def test_four_rows_are_celebrated_in_motion_unless_the_system_asks_for_less():
    assert pictures_after_four_rows(False) == 8
    assert pictures_after_four_rows(True) == 1
