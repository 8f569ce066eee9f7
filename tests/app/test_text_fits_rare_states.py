"""As test_text_fits.py, for the words that a screen shows only now and then."""

from functools import cache, partial
from importlib import import_module

from game.board.hud import Note
from game.coach.arena.reasons import PHRASEBOOK as TUMBLE_PHRASES
from game.coach.well.reasons import PHRASEBOOK as CLASSIC_PHRASES
from game.daily import daily_setup, day_of
from game.host.events import Installable
from game.kinds import DAILY, RELAXED, SHARED
from game.language import tr
from game.library.address import PuzzleRequest
from game.library.openings import Ended, Outcome, Started
from game.rules.setup import latest
from game.run import Run
from game.screens import destinations as to
from game.screens.live.wording import TROUBLES
from game.screens.parts import restart
from game.screens.records.history import PAGE
from game.screens.settings.pad_editor import GRIPS
from game.tumble.board import NO_SPIN
from tests.app.friends import Friends
from tests.app.misfits import (
    SIZES,
    check_screen,
    every_reason,
    go,
    phone_in,
    show_all_of_it,
)
from tests.app.routes import played_on, walk
from tests.devices import NOW
from tests.staging import careless, new_run, stored

TODAY = day_of(NOW)


def test_on_a_regular_players_pages(code, misfits):
    dailies = [
        careless(Run(daily_setup(mode, TODAY), DAILY, id=mode, day=TODAY)) for mode in ("tumble", "sprint")
    ]
    store = stored(careless(new_run("classic"), 2), finished=dailies, motion="reduced", muted=True)
    phone = phone_in(code, store=store)
    check_screen(phone, misfits)
    results = phone.app.library.puzzles
    results.add_stars("stacking-1", 3)
    for day in range(TODAY - 123, TODAY + 1):
        results.add_solution(day, 3, True)
    for name in ("menu", "today", "journey", "history"):
        go(phone, name)
        check_screen(phone, misfits)
    phone.tap("discard-classic")
    check_screen(phone, misfits)


def test_on_a_newcomers_pages(code, misfits):
    phone = phone_in(code)
    for how, name in (("apple-app", "menu"), ("mac", "install"), ("ios", "history")):
        phone.send(Installable(how))
        go(phone, name)
        check_screen(phone, misfits)
    go(phone, "menu")
    go(phone, to.OpenChallenge(latest("versus", 7), None))
    check_screen(phone, misfits)


def test_while_the_later_parts_are_on_their_way(code, misfits):
    phone = phone_in(code, "?mode=classic")
    phone.arrived, phone.app._offers._complete = 0.5, False
    phone.tap("hint")
    show_all_of_it(phone)
    phone.signal("update-ready")
    phone.app._router.once_downloaded(lambda: import_module("game.not_here_yet"))
    assert phone["screen"] == "waiting"
    check_screen(phone, misfits)


def test_in_each_next_step_after_a_game(code, misfits):
    mine = careless(new_run("classic"))
    phone = phone_in(code, store=stored(finished=[mine], motion="reduced"))
    raced, won = careless(new_run("classic", 8)), careless(new_run("versus"))
    raced.ghost, won.game.cause = mine.record, "won"
    again = careless(Run(mine.setup, SHARED, id="again", target=888_888))
    untargeted = careless(Run(latest("versus", 7), SHARED, id="untargeted"))
    hinted = careless(new_run("tumble"))
    hinted.assisted = True
    relaxed = careless(Run(latest("tumble", 7), RELAXED, id="relaxed"))
    offered = set()
    for run in (raced, won, again, untargeted, hinted, relaxed, mine):
        phone.send(Installable("ios" if run is mine else ""))
        go(phone, Ended(run, Outcome(False, 888_888)))
        check_screen(phone, misfits)
        offered |= set(phone["controls"])
    assert {"alone", "next", "install"} <= offered
    for run in (raced, untargeted):
        fresh = Run(run.setup, run.kind, id="fresh")
        fresh.ghost = run.ghost
        go(phone, Started(fresh))
        show_all_of_it(phone)


def test_in_settings_that_are_being_changed(code, misfits):
    phone = phone_in(code, store=stored(motion="reduced", repeat_rate=0, soft_drop=0))
    go(phone, "handling")
    phone.tap("try-keys")
    check_screen(phone, misfits)
    go(phone, "pad-editor")
    for _ in GRIPS:
        phone.app.stack.top._next_grip()
        show_all_of_it(phone)
    go(phone, "keys")
    go(phone, to.Rebind("hold", 0))
    phone.settle().press("F5")
    check_screen(phone, misfits)
    phone.wait(6000)
    assert "again" in phone["controls"]
    check_screen(phone, misfits)


def test_in_a_study_and_after_it(code, misfits):
    phone = walk(played_on(SIZES[0], speaks=[code]), "study")
    study = phone.app.stack.top
    reviewed = study._reviewed
    for size in SIZES:
        phone.resize(*size)
        for fault in (*every_reason(CLASSIC_PHRASES), *every_reason(TUMBLE_PHRASES)):
            for task in (
                "Not yet. {fault}. Try another move.",
                "Your move is in red. {fault}. Find a better one.",
            ):
                Note(partial(tr, task, fault=fault)).draw(phone.app.window.canvas, study.note_room())
    go(phone, to.Compare(reviewed, 1, found=True))
    check_screen(phone, misfits)
    phone.tap("back")
    assert phone["screen"] == "review"
    check_screen(phone, misfits)
    phone.tap("retry-1")
    phone.until("screen", "playing")
    restart.ask_to_restart(phone.app._router.go, phone.app.library, careless(phone.app.stack.top.run, 1))
    check_screen(phone, misfits)


def test_over_a_board(code, misfits):
    phone = phone_in(code, "?mode=tumble&size=11")
    for size in SIZES:
        phone.resize(*size)
        view = phone.app.stack.top.view
        view.effects.remark(tr(NO_SPIN), 9)
        view.effects.banner(tr("Chain {number}", number=12), 5)
        view.celebrate(tr("Clean boom!"), 5, 5, (0, 0, 0))
        phone.app.stack.draw()
    go(phone, PuzzleRequest("stacking-1"))
    phone.app.stack.top._show_hint(None)
    show_all_of_it(phone)


@cache
def long_history():
    return stored(
        finished=[careless(new_run("classic", seed), 1) for seed in range(PAGE + 1)], motion="reduced"
    )


def test_in_a_long_history_and_when_storage_is_full(code, misfits):
    phone = phone_in(code, store=long_history())
    go(phone, "history")
    check_screen(phone, misfits)
    assert {"page", "older"} <= {control["name"] for control in phone.screen_info.controls}
    phone.store.room = 0
    for seed, (trouble, way_out) in enumerate((("", "history"), ("full", "delete")), 100):
        phone.archive.trouble = trouble
        phone.app.settings.change("muted", not trouble)
        run = careless(new_run("tumble", seed))
        phone.app.library.filing.finish(run)
        for place in (Ended(run, Outcome(False, 888_888)), "menu"):
            go(phone, place)
            check_screen(phone, misfits)
            phone.tap("make-room")
            check_screen(phone, misfits)
            assert way_out in phone["controls"]


def test_in_live_play(code, misfits):
    friends = Friends()
    host = friends.phones[0] = phone_in(code, network=friends.network)
    go(host, "live")
    host.app._router._live.visit.profile.rename("W" * 16)
    friends.tap(host, "nearby")
    for host.live.trouble in TROUBLES:
        friends.tap(host, *["retry"] * (host["screen"] == "live-failed"))
        friends.wait(300)
        check_screen(host, misfits)
    host.live.trouble = ""
    friends.tap(host, "back")
    friends.meet("nearby").tap(host, "handicap-1")
    check_screen(host, misfits)
    friends.wait(500)
    friends.begin().lose(friends.phones[1])
    check_screen(host, misfits)
    friends.tap(host, "ready")
    check_screen(host, misfits)
    friends.tap(friends.phones[1], "back", "discard")
    friends.wait(500)
    assert host["screen"] == "live-ended"
    check_screen(host, misfits)
