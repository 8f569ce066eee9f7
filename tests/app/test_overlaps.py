"""On every screen, at every size and in every language, no text lies over text or a button."""

from functools import partial

import pytest

from game.board.view import Outline
from game.coach.advice import finish
from game.geometry import Box
from game.kinds import RELAXED
from game.language import NAMES, tr
from game.library.openings import Started
from game.modes import MODES, family_of
from game.rules.setup import latest
from game.run import Run
from game.tumble.board import TumbleBoard
from tests.app.misfits import UPRIGHT, go, phone_in, use
from tests.app.overlaps import Overlaps
from tests.app.routes import ROUTES, played_on, walk
from tests.staging import careless, new_run, stored, tumble_position

SIZES = ((390, 844), (844, 390), (360, 300), UPRIGHT)
HARDEST = ("en", "de", "ja")
TOAST = "This is the start of the game."


@pytest.fixture(
    params=[code if code in HARDEST else pytest.param(code, marks=pytest.mark.soak) for code in NAMES]
)
def code(request):
    return request.param


@pytest.fixture
def overlaps(monkeypatch):
    watcher = Overlaps(monkeypatch)
    yield watcher
    assert not watcher.found, "\n" + "\n".join(sorted(watcher.found))


@pytest.fixture
def check(overlaps):
    def at_every_size(phone):
        toasts = phone.app.window.toasts
        for size in SIZES:
            phone.resize(*size)
            for toasts.text in (tr(TOAST), ""):
                overlaps.check(phone)

    return at_every_size


def show_hint(phone):
    """At once, and without the question."""
    play, family = phone.app.stack.top, family_of(phone.app.stack.top.run.setup)
    advice = finish(family.coach().advise(play.run.game))
    play._put_tips_away()
    play.show_hint(advice, lambda: family.explain(advice), play.run.game)


def test_on_every_screen(code, check):
    phone = played_on(UPRIGHT, speaks=[code])
    # A full store takes the place of the records, so it comes last.
    for name in sorted(ROUTES, key=lambda name: name == "full"):
        check(walk(phone, name))
        go(phone, phone.app.library.choose("tumble"))
        phone.settle()


def test_in_every_first_game_and_with_a_ghost_keys_and_a_hint(code, check):
    phone = phone_in(code)
    for mode in MODES:
        go(phone, Started(new_run(mode)))
        check(phone)
    for mode in ("classic", "tumble"):
        run = careless(Run(latest(mode, 7), RELAXED, id=mode), 3)
        run.apply("skip")
        run.ghost = careless(new_run(mode), 5).record
        go(phone, Started(run))
        show_hint(phone)
        for device in ("keys", "touch"):
            use(phone, device)
            check(phone)


@pytest.mark.parametrize(("piece", "rubble"), [((), 1), ((), 10), ((".. .. rs bc", ".. .. gt gt"), 3)])
def test_on_tumbles_board(code, check, piece, rubble):
    run = tumble_position(("r3", *["##"] * (rubble - 1), "## rs gs rs gs gs"), piece, 11, 2)
    run.game.streak = 20
    phone = phone_in(code, store=stored(run, motion="reduced")).resume()
    view = phone.app.stack.top.view
    show_hint(phone)
    check(phone)
    if piece:
        view.outline = Outline((), "drop", lands=dict.fromkeys(view.shadow(), "rs"))
        check(phone)
    use(phone, "keys")
    check(phone)
    phone.press("KeyB")
    assert phone["preview"]
    check(phone)


def test_in_a_review_of_tumble(code, check):
    store = stored(
        careless(new_run("classic"), 1), finished=[careless(new_run("tumble", 11, 9))], motion="reduced"
    )
    phone = walk(phone_in(code, store=store), "review")
    check(phone)
    for step in ROUTES["lines"][len(ROUTES["review"]) :]:
        phone.tap(step)
        check(phone)


def test_on_a_small_picture_of_the_rotate_step(code, overlaps):
    """As a review shows it, at whatever size that has room for."""
    phone = phone_in(code, "?mode=tumble")
    play, game = phone.app.stack.top, tumble_position(("rs gs rs gs gs rs",), (), 9, 2).game
    game.streak, view = 20, TumbleBoard(game)
    view.outline = Outline((), "skip")
    for cell in range(6, 32):
        play.draw = partial(view.draw, board=Box(60, 90, 9 * cell, 13 * cell))
        overlaps.check(phone)


@pytest.mark.parametrize("name", ["1-1", "1-8", "3-2"])
def test_in_a_stage(code, check, name):
    phone = phone_in(code, f"?stage={name}")
    phone.tap("play")
    check(phone)
    phone.tap("drop")
    check(phone.settle())
    check(phone.lose())
