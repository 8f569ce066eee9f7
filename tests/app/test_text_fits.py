"""In each language, at 320×568 and 844×390, all text stays in its box and large enough to read."""

from functools import partial

import pytest

from game.board.hud import Note
from game.classic.callouts import callouts
from game.coach.arena.reasons import PHRASEBOOK as TUMBLE_PHRASES
from game.coach.well.reasons import PHRASEBOOK as CLASSIC_PHRASES
from game.daily import DAY_MS
from game.journey.book import stage
from game.journey.lessons import LESSONS
from game.kinds import KINDS, STAGE
from game.language import tr
from game.library.address import PuzzleRequest, StageRequest
from game.library.files import Imported
from game.library.openings import Conflict, Ended, Outcome, Started
from game.modes import MATCH_MODES, MODES, family_of
from game.puzzles import book
from game.puzzles.chapters import CHAPTERS
from game.puzzles.dated import PLANS
from game.rules.feats import Feat
from game.rules.setup import latest
from game.run import Run
from game.screens import destinations as to
from game.screens.parts import questions, restart
from game.screens.parts.lesson import worded
from game.screens.parts.puzzle_screen import HINTS
from game.sharing import Played
from game.tumble.ranks import FLOORS_IN_THOUSANDS
from game.worlds import STAGE_IDS
from tests.app.misfits import (
    SIZES,
    UPRIGHT,
    check_screen,
    every_reason,
    go,
    phone_in,
    show_all_of_it,
    use,
)
from tests.app.routes import ROUTES, played_on, walk
from tests.devices import NOW
from tests.staging import careless, fidgeted, new_run, stored, tumble_position


def test_on_every_screen(code, misfits):
    phone = played_on(UPRIGHT, speaks=[code])
    # A full store would hide the offers that other screens make.
    for name in [name for name in ROUTES if name != "full"]:
        check_screen(walk(phone, name), misfits)
        if name in ("help", "playing"):
            for device in ("keys", "gamepad", "pad", "touch"):
                use(phone, device)
                show_all_of_it(phone)
        go(phone, phone.app.library.choose("tumble"))
        phone.settle()
    go(phone, "duel-rivals")
    check_screen(phone, misfits)
    for signal in ("offline-ready", "update-ready"):
        phone.signal(signal)
    for screen in (phone, phone_in(code)):
        go(screen, "menu")
        check_screen(screen, misfits)
    phone.tap("settings")
    check_screen(phone, misfits)
    assert "update" in phone["controls"]


@pytest.mark.parametrize("tumble_rules", [1, 2])
def test_beside_long_bests(code, misfits, tumble_rules):
    runs = [new_run(mode) for mode in ("classic", "ultra")]
    runs += [new_run("tumble", 7, size, rules=tumble_rules) for size in (9, 10, 11)]
    for run in runs:
        careless(run).game.score = 888_888
    phone = phone_in(code, store=stored(finished=runs, motion="reduced"))
    for name, bests in (
        ("menu", 2),
        ("classic-modes", 2),
        ("tumble-modes", 3),
        ("statistics", 1),
        ("history", 3),
    ):
        go(phone, name)
        assert sum("888" in label for label in phone.spoken()) >= bests
        check_screen(phone, misfits)


def test_around_each_game_and_at_its_end(code, misfits):
    phone = phone_in(code, store=stored(motion="reduced", shows_pace=True))
    for turn, mode in enumerate([*list(MODES)[:-1], "tumble", "classic", "sprint", "versus", "duel"]):
        kind, setup = list(KINDS)[turn % 5], latest(mode, 7)
        kind = "normal" if mode in MATCH_MODES and kind in ("daily", "relaxed") else kind
        setup = setup if kind == "daily" else setup._replace(option=setup.rules.options[-1])
        run = Run(setup, KINDS[kind], id=f"run{turn}", day=20_800 * (kind == "daily"))
        run.target = 123_456 if turn % 2 and kind == "shared" else None
        run.ghost = (
            careless(Run(setup, id="ghost")).record if kind == "shared" and mode not in MATCH_MODES else None
        )
        go(phone, Started(run))
        for device in ("keys", "pad", "touch"):
            use(phone, device)
            show_all_of_it(phone)
        go(phone, to.Paused(careless(run, 2)))
        check_screen(phone, misfits)
        careless(run).notes["wasted"] = 12
        if mode not in ("tumble", "duel"):
            run.game.player.feats.counts = dict.fromkeys(run.game.player.feats.counts, 12)
        for cause in family_of(setup).endings:
            run.game.cause = cause
            go(phone, Ended(run, Outcome(cause == "overflow", 123_456)))
            check_screen(phone, misfits)
    run = careless(new_run("tumble"))
    for floor in FLOORS_IN_THOUSANDS[10]:
        run.game.score = 1000 * floor
        go(phone, Ended(run, Outcome(False, None)))
        show_all_of_it(phone, [UPRIGHT])


def test_in_every_question(code, misfits):
    phone = phone_in(code)
    library, send = phone.app.library, phone.app._router.go
    runs = [
        careless(Run(latest(mode, 7), KINDS[kind], day=20_800 * (kind == "daily")), 2)
        for mode, kind in (
            ("tumble", "daily"),
            ("versus", "normal"),
            ("classic", "shared"),
            ("classic", "practice"),
        )
    ]
    asks = [
        lambda: send(to.Ask(lambda: questions.whose_settings(library, Imported("", {})))),
        lambda: send(to.OpenChallenge(latest("sprint", 7, 15), 123_456)),
        lambda: send(to.Share(fidgeted(new_run("classic"), 1500).record, runs[2].game, Played())),
    ]
    for run in runs:
        asks += [
            lambda run=run: send(Conflict(run, Started(run))),
            lambda run=run: send(to.Ask(lambda: questions.before_a_hint(send, run, print))),
            lambda run=run: restart.ask_to_restart(send, library, run),
        ]
    for ask in asks:
        ask()
        check_screen(phone, misfits)
        go(phone, "menu")


def test_on_every_stages_card_figures_and_tips(code, misfits):
    phone = phone_in(code, store=stored(motion="reduced"))
    for name in STAGE_IDS:
        go(phone, StageRequest(name))
        for size in SIZES:
            phone.resize(*size)
    for name in [
        *LESSONS,
        *{(each.goal.measure, each.setup.twists[2:4]): each.id for each in map(stage, STAGE_IDS)}.values(),
    ]:
        run = Run(stage(name).setup, STAGE)
        go(phone, Started(run))
        play = phone.app.stack.top
        show_all_of_it(phone)
        play._lesson = None
        for tip in LESSONS.get(name, ()):
            for device in ("touch", "pad", "keys"):
                use(phone, device)
                play.note = Note(partial(worded, tip, play.names))
                show_all_of_it(phone)
        run.game.player.reached = run.setup.goal.at_least - 1
        for cause in {"goal", "pieces", "won", "blocked"} & family_of(run.setup).endings.keys():
            run.game.cause = cause
            go(phone, Ended(run, Outcome(False, None)))
            show_all_of_it(phone)


def test_in_every_hint_and_call_out(code, misfits):
    for mode, wording in (("versus", CLASSIC_PHRASES), ("tumble", TUMBLE_PHRASES)):
        phone = phone_in(code, f"?mode={mode}")
        reasons = every_reason(wording)
        for size in SIZES:
            phone.resize(*size)
            play, canvas = phone.app.stack.top, phone.app.window.canvas
            for text in (*reasons, *map(tr, HINTS.values())):
                Note(partial(str, text)).draw(canvas, play.room_on_board())
            for feat in (
                Feat(4, "", 12, True, True),
                Feat(0, "mini"),
                *(Feat(rows, "full") for rows in range(4)),
            ):
                for name in callouts(feat):
                    play.view.effects.banner(name, 5)
                    play.view.draw(canvas, play.layout.board)
                    play.view.effects.update(5000)


def test_on_tumbles_board(code, misfits):
    run = tumble_position(("r3 g4 rs gs rs rs",), (), 11)
    run.game.streak = 20
    phone = phone_in(code, store=stored(run, motion="reduced")).resume()
    show_all_of_it(phone)
    phone.press("KeyB")
    show_all_of_it(phone)
    assert phone["preview"]


def test_in_every_kind_of_puzzle(code, misfits):
    phone = phone_in(code)
    for chapter in CHAPTERS:
        go(phone, PuzzleRequest(book.ids_in(chapter.id)[-1], (3, 12)))
        show_all_of_it(phone)
    go(phone, phone.app.stack.top._failed())
    check_screen(phone, misfits)
    for series, plans in PLANS.items():
        for day in range(len(plans)):
            go(phone, "menu")
            phone.date = NOW + day * DAY_MS
            go(phone, PuzzleRequest(series))
            show_all_of_it(phone)
    go(phone, "menu")
    go(phone, PuzzleRequest("daily", (3, 12)))
    phone.until("screen", "puzzle")
    solving = phone.app.stack.top
    solving._session.stars, solving._session.hinted = 2, True
    go(phone, solving._solved())
    check_screen(phone, misfits)
