"""The picture lags behind the game only a little, always catches up, and grows with what happened."""

from itertools import pairwise

import pygame
import pytest

from game.graphics.effects import Effects
from game.modes import view_for
from game.play.loop import GameLoop
from tests.app.phone import Phone
from tests.staging import classic_position, new_run, stored, tumble_position

ROW = "#####.####"


def watched(run, reduced_motion=False):
    loop, view = GameLoop(run), view_for(run.setup, run.game)
    view.effects.reduced_motion = reduced_motion
    view.follow(loop)
    return loop, view


def playing(run):
    return Phone(store=stored(run), display=(390, 844, 0.5)).resume()


def colour_of(phone, area):
    return pygame.transform.average_color(phone.picture(), [side * phone.display.ratio for side in area])[:3]


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_gliding_piece_is_always_nearest_to_where_it_really_is(mode):
    loop, view = watched(new_run(mode))
    lags = []
    for command in ["left"] * 4 + ["right"] * 6 + ["down"] * 5:
        loop.apply(command)
        lags += view.glide.lag()[:2]
        loop.advance(2)
    assert 0.3 < max(map(abs, lags)) < 0.5
    loop.advance(100)
    assert view.glide.lag() == (0, 0, 0)


def four_rows():
    return classic_position(["#........#", *[ROW] * 4], "I"), ("cw", "drop")


def two_waves():
    return tumble_position([".. rs rc rc", "gc rs gt bc"], (".. gs ..", "bc rs bt")), ("drop",)


@pytest.mark.parametrize("scene", [four_rows, two_waves])
@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_score_counts_up_to_the_games_own(scene, reduced_motion):
    run, commands = scene()
    loop, view = watched(run, reduced_motion)
    for command in commands:
        loop.apply(command)
    shown = [view.score]
    while loop.busy or view.effects.active:
        loop.advance(16)
        shown.append(view.score)
    assert shown == sorted(shown)
    assert shown[-1] == run.game.score > 0
    assert (len(set(shown)) > 3) != reduced_motion


def test_a_pause_shows_nothing_halfway():
    run, _ = four_rows()
    phone = playing(run)
    view = phone.app.stack.top.view
    phone.press("KeyX", "Space", "ArrowLeft")
    assert view.score < phone["score"]
    phone.press("Escape")
    assert (view.score, view.glide.lag(), view.effects.offset()) == (phone["score"], (0, 0, 0), 0)


def test_four_rows_light_the_well_far_more_than_one():
    def light(rows):
        phone = playing(classic_position(["#........#", *["####..####"] * (4 - rows), *[ROW] * rows], "I"))
        well = phone["controls"]["board"]
        phone.press("KeyX", "Space")
        assert phone["lines"] == rows
        phone.wait(300)
        lit = sum(colour_of(phone, well))
        phone.wait(1000)
        return lit - sum(colour_of(phone, well))

    assert light(4) > 5 * max(5, light(1))


def test_the_well_reddens_as_the_pile_rises():
    def redness(height):
        phone = playing(classic_position([ROW] * height, "O"))
        left, top, *_ = phone["controls"]["board"]
        return colour_of(phone, (left + 4, top + 4, 30, 30))[0]

    calm, still_calm, *rising = map(redness, (2, 11, 15, 18))
    assert calm == still_calm
    assert all(higher > lower + 15 for lower, higher in pairwise([calm, *rising]))


def test_a_bombs_light_stops_at_the_floor():
    def under_the_floor(row):
        phone = playing(tumble_position([row]))
        left, top, width, height = phone["controls"]["board"]
        return colour_of(phone, (left + 20, top + height + 10, width / 3, 6))

    assert under_the_floor("gs r5 r4 bs") == under_the_floor("gs rs rc bs")


def test_a_fast_replay_flashes_no_more_often_for_whoever_watches():
    effects, flashes = Effects(10), 0
    effects.speed = 2
    for _ in range(100):
        effects.update(20)
        flashes += effects.may_flash()
    assert flashes == 3
