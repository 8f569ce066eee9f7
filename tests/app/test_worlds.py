"""Which world shows, how one gives way to the next, and how the backdrop and the music follow a game."""

import sys
import weakref
from itertools import pairwise

import pygame
import pytest

from game.audio.music import TUNES
from game.geometry import Box
from game.graphics.theme import THEMES, in_world
from game.journey.book import stage
from game.worlds import LEVELS_A_WORLD, WORLDS
from tests.app.phone import Phone
from tests.staging import classic_position, new_run, stored, tumble_position
from tests.view.test_colours import luminance

pytestmark = pytest.mark.scenery
SMALL = (390, 844, 0.25)


def at_rest(phone):
    phone.frame()
    while phone.app.window.backdrop.busy:
        phone.wait(50)
    return phone


def playing(run, **settings):
    return at_rest(Phone(store=stored(run, **settings), display=SMALL, frame_ms=50).resume())


def world(phone):
    return phone.app.stack.theme().world


def backdrop(phone):
    """With nothing in front of it."""
    screen = phone.app.stack.top
    screen.draw = lambda canvas: None
    picture = phone.picture()
    del screen.draw
    return picture


def pixels(picture):
    return pygame.image.tobytes(picture, "RGB")


def about_to_leave(first_world):
    run = classic_position(["###....###"], "I")
    run.game.lines = 10 * LEVELS_A_WORLD * first_world - 1
    return run


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_the_level_picks_the_world_and_its_tune_and_the_menu_keeps_its_own(mode):
    for level, expected in ((1, 1), (4, 2), (11, 6), (15, 2)):
        run = new_run(mode)
        while run.game.level < level:
            run.game.pieces += 1
            run.game.lines = run.game.pieces
        phone = playing(run)
        assert (world(phone), phone.tune) == (expected, f"music-{expected}")
        assert phone.screen_info.background == "#" + bytes(phone.app.stack.theme().background).hex()
        phone.tap("pause", "menu")
        assert world(phone) == 1


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("first", WORLDS)
def test_one_world_gives_way_to_the_next_without_a_flash(theme, first):
    """To WCAG a flash takes a change of a tenth in luminance. No ninth of the screen makes it in 1/6 s."""
    phone, film = playing(about_to_leave(first), theme=theme), []
    canvas = phone.app.window.canvas
    phone.press("Space")
    for _ in range(17):
        ninths = pygame.transform.smoothscale(backdrop(phone), (3, 3))
        film.append([luminance(ninths.get_at((x, y))) for x in range(3) for y in range(3)])
        assert len(canvas.scenes) <= 2
        phone.wait(167)
    assert max(abs(a - b) for frames in pairwise(film) for a, b in zip(*frames, strict=True)) < 0.1
    assert canvas.theme is in_world(THEMES[theme], first % len(WORLDS) + 1)
    assert len(canvas.scenes) == 1


def test_tiles_that_were_painted_in_one_world_take_the_next_one_s_finish():
    def corner_tile(phone):
        x, y, w, h = (value / 4 for value in phone["controls"]["board"])
        return pixels(phone.picture().subsurface(x + 2, y + h - w / 10 + 2, 3, 3))

    def run(lines):
        run = classic_position(["J........."], "I")
        run.game.lines = lines
        return run

    travelled = playing(run(19))
    before = corner_tile(travelled)
    travelled.app.stack.top.run.game.lines = 20
    travelled.wait(100)
    assert before != corner_tile(at_rest(travelled)) == corner_tile(playing(run(20)))
    travelled.tap("pause")
    travelled.app.settings.change("world", 1)
    assert corner_tile(at_rest(travelled.resume())) == before


def test_a_result_stays_in_the_world_where_the_game_ended():
    phone = playing(about_to_leave(5)).lose()
    assert (phone["screen"], world(phone)) == ("over", 6)


def test_a_reached_world_can_be_kept_but_a_screen_s_own_comes_first():
    phone = Phone(store=stored(about_to_leave(3)), display=SMALL)
    phone.app.library.journey.move_on(stage("1-10"))
    phone.tap("settings", "looks")
    phone.find("world-2")
    assert "world-3" not in phone["controls"]
    phone.tap("world-2", "back", "back")
    phone.resume().press("Space")
    assert (world(at_rest(phone)), phone.tune) == (2, "music-2")
    phone.app.stack.top.world = 5
    assert (world(at_rest(phone)), phone.tune) == (5, "music-5")


@pytest.mark.parametrize(
    ("settings", "moves"), [({}, True), ({"motion": "reduced"}, False), ({"theme": "contrast"}, False)]
)
def test_the_backdrop_drifts_only_in_play(settings, moves):
    phone = playing(new_run("classic"), **settings)
    before = pixels(backdrop(phone))
    phone.wait(1000)
    assert (pixels(backdrop(phone)) != before) == moves
    phone.tap("pause")
    paused, frames = pixels(phone.settle().picture()), phone["frames"]
    phone.wait(1000)
    assert (pixels(phone.picture()), phone["frames"], phone.frame()) == (paused, frames, False)


def test_any_world_can_be_drawn_into_a_box_and_stays_inside_it():
    phone, box = playing(new_run("classic"), motion="reduced"), Box(40, 200, 240, 320)
    plain, seen = backdrop(phone), set()
    for number in WORLDS:
        phone.app.stack.top.draw = lambda canvas, n=number: phone.app.window.backdrop.draw_world(
            canvas, box, n
        )
        picture, inside = at_rest(phone).picture(), pygame.Rect([value / 4 for value in box])
        seen.add(pixels(picture.subsurface(inside)))
        picture.blit(plain, inside, inside)
        assert pixels(picture) == pixels(plain)
    assert len(seen) == len(WORLDS)
    assert len(phone.app.window.canvas.scenes) == 2


def test_until_the_landscapes_arrive_the_sky_stands_still_and_a_scene_can_go_at_once(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "game.graphics.landscapes", None)
        phone = at_rest(Phone(store=stored(motion="reduced"), display=SMALL))
        sky, scene = pixels(backdrop(phone)), weakref.ref(*phone.app.window.canvas.scenes.values())
        assert not phone.frame()
        phone.resize(*SMALL)
        assert scene() is None
        at_rest(phone)
    phone.signal("offline-ready")
    assert pixels(backdrop(at_rest(phone))) != sky


def test_layers_join_with_tumble_s_streak_and_leave_with_it():
    phone, heard = playing(tumble_position([])), []
    for streak in (1, 3, 8, 15, 2):
        phone.app.stack.top.run.game.streak = streak
        phone.wait(150)
        heard.append(phone.layers)
    assert heard == [1, 2, 3, 4, 1]


def test_a_four_builds_the_music_and_pieces_that_clear_nothing_wear_it_down():
    phone = playing(classic_position(["#####.####"] * 4, "I"))
    phone.press("ArrowUp", "Space")
    phone.wait(400)
    assert (phone["lines"], phone.layers) == (4, 3)
    for _ in range(3):
        phone.press("Space")
        phone.wait(300)
    assert phone.layers == 2


def test_moves_play_a_rising_line_in_the_world_s_key():
    phone = playing(classic_position([], "T"), world=3)
    for key in ("ArrowLeft", "ArrowLeft", "ArrowRight", "Space", "ArrowLeft"):
        phone.press(key)
        phone.wait(300)
    assert [shift - TUNES[2].key for name, shift, _ in phone.sounds if name == "move"] == [0, 2, 4, 0]
