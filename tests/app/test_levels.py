"""A game's palette and music develop with its level, and the rest of the app keeps its own."""

import pytest

from game.audio import music
from tests.app.phone import Phone
from tests.staging import classic_position, new_run, stored

SMALL = (390, 844, 0.25)


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_levels_far_apart_look_and_sound_different(mode):
    seen = []
    for level in (1, 7, 14, 41):
        run = new_run(mode)
        while run.game.level < level:
            run.game.pieces += 1
            run.game.lines = run.game.pieces
        phone = Phone(store=stored(run), display=SMALL).resume()
        seen.append((phone.screen_info.background, phone.tune))
        phone.tap("pause", "menu")
        assert phone.screen_info.background == seen[0][0]
    assert [len(set(column)) for column in zip(*seen, strict=True)] == [4, 4]


def test_they_change_as_the_level_is_reached():
    run = classic_position(["###....###"], "I")
    run.game.lines = 19
    phone = Phone(store=stored(run), display=SMALL).resume()
    before = phone.screen_info.background, phone.tune
    phone.press("Space")
    assert phone.screen_info.background != before[0] and phone.tune != before[1]


def test_each_stage_of_the_tune_is_fuller_or_in_another_key_and_fits_its_loop():
    stages = sorted({music.stage_of(level) for level in range(1, 200)})
    tunes = [music.tune(stage) for stage in stages]
    assert len({tuple(tune) for tune in tunes}) == len(stages)
    assert [len(tune) for tune in tunes] == sorted(map(len, tunes))
    assert all(max(tone.start for tone in music.tune(stage)) < music.seconds(stage) for stage in stages)
