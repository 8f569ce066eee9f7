"""Screens slide without holding up input, results are celebrated and then still, and rivals react."""

from itertools import pairwise

import pygame
import pytest

from game.geometry import TARGET
from game.graphics.canvas import Canvas
from game.library.openings import Ended, Outcome
from game.puzzles import book
from game.rules.engine import Event
from game.screens.parts.celebration import LENGTH_MS
from game.ui.transition import CHANGE_MS
from game.versus.bolts import FLIGHT_MS
from game.versus.rival_panel import REACTION_MS
from tests.app.misfits import go
from tests.app.phone import Phone
from tests.solving import play_out
from tests.staging import careless, new_run, stored

TINY = (390, 844, 0.25)


def places(phone):
    """Which way each screen that is drawn lies from its own place."""
    stack, found = phone.app.stack, {}
    with pytest.MonkeyPatch.context() as patch:
        for screen in filter(None, {*stack._leaving, *stack._layers}):

            def draw(canvas, name=screen.name):
                found[name] = tuple((part > 0) - (part < 0) for part in canvas.offset)

            patch.setattr(screen, "draw", draw)
        stack.draw()
    return found


def test_forward_back_dialogs_and_results_each_move_their_own_way():
    phone = Phone(display=TINY)
    for button, expected in (
        ("settings", {"menu": (-1, 0), "settings": (1, 0)}),
        ("back", {"settings": (1, 0), "menu": (-1, 0)}),
        ("classic", {"menu": (-1, 0), "playing": (1, 0)}),
        ("pause", {"playing": (0, 0), "paused": (0, 1)}),
        ("resume", {"playing": (0, 0), "paused": (0, 1), "countdown": (0, 0)}),
    ):
        phone.tap(button)
        assert places(phone) == expected
        phone.wait(CHANGE_MS)
        assert set(places(phone).values()) == {(0, 0)}
    go(phone, Ended(careless(new_run("classic")), Outcome(False, None)))
    assert places(phone)["over"] == (0, 1)


def test_a_screen_takes_input_while_it_slides_in():
    phone = Phone(display=TINY)
    phone.tap("classic")
    phone.press("Space")
    assert phone.app.stack.changing and phone["pieces"] == 1


def test_with_reduced_motion_nothing_slides():
    phone = Phone(store=stored(motion="reduced"), display=TINY)
    phone.tap("settings")
    assert places(phone) == {"settings": (0, 0)}


def test_nothing_opaque_is_drawn_across_the_background(monkeypatch):
    phone, fills = Phone(display=(390, 400, 0.25)), []
    monkeypatch.setattr(Canvas, "fill", lambda _, box, colour, alpha=1: fills.append(alpha * box.w))
    phone.tap("settings")
    phone.app.stack.top.scroll_by(90)
    phone.wait(CHANGE_MS)
    assert 0 < max(fills) < 390


def new_best(**settings):
    phone, run = Phone(store=stored(**settings), display=TINY, frame_ms=50), careless(new_run("classic"))
    go(phone, Ended(run, Outcome(True, run.result)))
    return phone


def test_the_figures_wait_off_the_screen_while_the_cup_has_their_place(monkeypatch):
    phone, offsets = new_best().settle(), []
    figures = phone.app.stack.top.find("figures")
    monkeypatch.setattr(figures, "draw", lambda canvas, _: offsets.append(canvas.offset[0]))
    phone.wait(50)
    phone.tap("figures")
    assert phone["screen"] == "over" and offsets[0] == TINY[0]
    phone.wait(500)
    phone.tap("figures")
    assert phone["screen"] == "figures" and 0 in offsets


@pytest.mark.parametrize("size", [(412, 400), (360, 300), (568, 320)])
@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_narrow_result_keeps_play_again_and_its_buttons_clear_of_the_board(mode, size):
    phone, run = Phone(display=(*size, 0.25)), careless(new_run(mode))
    go(phone, Ended(run, Outcome(True, run.result)))
    layout = phone.app.stack.top._layout
    assert layout.buttons[0].w >= TARGET and not any(map(layout.show.overlaps, layout.buttons))


def solved(**settings):
    phone = Phone("?puzzle=stacking-1", stored(**settings), TINY, 50)
    play_out(phone, book.rung("stacking-1"))
    return phone


def lights(phone):
    """The luminance of each of 18 parts of the screen."""
    parts = pygame.image.tobytes(pygame.transform.smoothscale(phone.picture(), (3, 6)), "RGB")
    linear = [(part / 255) ** 2.2 for part in parts]
    return [0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in zip(*[iter(linear)] * 3, strict=True)]


@pytest.mark.parametrize("theme", ["dark", "light"])
@pytest.mark.parametrize("moment", [new_best, solved])
def test_a_moment_moves_never_flashes_and_is_then_still(moment, theme):
    phone, film = moment(theme=theme), []
    for _ in range(LENGTH_MS // 50):
        phone.wait(50)
        film.append(lights(phone))
    assert sum(before != after for before, after in pairwise(film)) > 30
    for part in zip(*film, strict=True):
        steps = [after > before for before, after in pairwise(part) if abs(after - before) > 0.05]
        assert sum(one != other for one, other in pairwise(steps)) < 6
    frames = phone["frames"]
    phone.wait(1000)
    assert phone["frames"] == frames and not phone.frame()


@pytest.mark.parametrize("moment", [new_best, solved])
def test_with_reduced_motion_a_moment_is_still_at_once(moment):
    phone = moment(motion="reduced")
    assert not phone.frame() and "best" in [name for name, *_ in phone.sounds]


def test_stars_sound_one_by_one_each_higher():
    phone, heard = solved(), []
    for _ in range(30):
        phone.wait(50)
        heard.append([semitones for name, semitones, _ in phone.sounds if name == "merge"])
    assert heard[-1] == [0, 4, 7] and [0, 4] in heard


def test_buttons_work_during_the_show():
    phone = new_best()
    phone.tap("again")
    assert phone["screen"] == "playing" and phone.time < 1000 + LENGTH_MS


def test_the_rivals_face_answers_blows_danger_and_the_end():
    phone = Phone("?mode=versus&rival=1&seed=7", display=TINY, frame_ms=50)
    play = phone.app.stack.top
    player, rival = play.run.game.sides
    moods = [phone["rival"]["mood"]]
    for event, wait in (("threat", 50), ("attack", FLIGHT_MS + 50), ("move", REACTION_MS)):
        play.loop.tell(Event(event, 2))
        phone.wait(wait)
        moods.append(phone["rival"]["mood"])
    for side, rows in ((player, 17), (rival, 14)):
        side.well = ["#........."] * rows
        moods.append(phone["rival"]["mood"])
    assert moods == ["calm", "fierce", "hurt", "calm", "glad", "worried"]
    assert phone.lose()["rival"]["mood"] == "glad"
