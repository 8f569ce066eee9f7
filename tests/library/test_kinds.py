"""Each action, for each kind of game."""

import pytest

from game.daily import DAY_MS
from game.kinds import KINDS
from game.library.openings import Conflict, Gone, Resumed, Started
from tests.devices import Device, bring, notices, replay, waiting
from tests.library.asking import ask, lose, play
from tests.rules.playing import same_game

FILED = [name for name, kind in KINDS.items() if kind.filed and name not in ("live", "board")]
"""A live round never waits among the games, and a drawn board gives way unasked."""
pytestmark = [pytest.mark.parametrize("kind", FILED), pytest.mark.parametrize("mode", ["classic", "tumble"])]


@pytest.fixture
def run(library, kind, mode):
    """A game of the kind, waiting after three pieces of its own."""
    return play(library, ask(library, kind, mode).run, 3)


def ask_for_another(device, library, kind, mode):
    if kind == "relaxed":
        pytest.skip("there is no other relaxed game to ask for")
    device.now += DAY_MS
    return ask(library, kind, mode, other=True)


def finished(library):
    return [(entry.kind.name, entry.score) for entry in library.stats.finished()]


def test_start_leaves_the_other_kinds_waiting(library, kind, mode):
    others = {play(library, ask(library, other, mode).run, 1).slot for other in FILED if other != kind}
    opening = ask(library, kind, mode)
    assert (type(opening), opening.run.kind.name, opening.run.untouched) == (Started, kind, True)
    assert {game.slot for game in library.stats.waiting()} == others


def test_resume_on_a_later_visit(device, run, kind, mode):
    later = device.visit()
    for opening in (later.launch(None), later.resume(run)):
        assert isinstance(opening, Resumed) and same_game(opening.run, run)
        assert (opening.run.day, opening.run.target, opening.run.origin) == (run.day, run.target, run.origin)
    # Retry means the position, so it asks; the others mean the game.
    assert type(ask(later, kind, mode)) is (Conflict if kind.endswith("practice") else Resumed)


def test_keep_when_asked(device, library, run, kind, mode):
    opening = library.keep(ask_for_another(device, library, kind, mode))
    assert isinstance(opening, Resumed) and same_game(opening.run, run)
    assert (opening.run.target, finished(library)) == (run.target, [])


def test_replace_when_asked(device, library, run, kind, mode):
    fresh = library.replace(ask_for_another(device, library, kind, mode)).run
    assert (fresh.kind.name, fresh.untouched, library.stats.waiting()) == (kind, True, [])
    assert finished(library) == [(kind, run.game.score)]


def test_an_untouched_game_is_replaced_unasked(device, library, kind, mode):
    untouched = ask(library, kind, mode).run
    untouched.apply("down")
    library.filing.save(untouched)
    assert isinstance(ask_for_another(device, library, kind, mode), Started)
    assert (library.stats.waiting(), finished(library)) == ([], [])


def test_discard(library, run, kind):
    library.discard(run)
    assert finished(library) == [(kind, run.game.score)]
    assert isinstance(library.resume(run), Gone)


def test_finish(library, run, kind, mode):
    outcome, ranked = lose(library, run).outcome, KINDS[kind].ranked
    assert (outcome.new_best, outcome.best) == (
        (True, run.game.score) if ranked or (kind, mode) == ("relaxed", "tumble") else (False, None)
    )
    assert (library.stats.totals(mode).games, library.stats.waiting()) == (ranked, [])
    (entry,) = library.stats.finished()
    assert (entry.kind.name, replay(library, entry).text()) == (kind, run.record.text())


@pytest.mark.parametrize("over", [False, True])
def test_again(library, run, kind, mode, over):
    setup, target, first_piece = run.setup, run.target, run.origin.snapshot["pieces"] if run.origin else 0
    bystander = play(library, ask(library, "daily" if kind == "normal" else "normal", mode).run, 1)
    if over:
        lose(library, run)
    opening = library.again(run)
    fresh = opening.run
    assert (type(opening), fresh.kind.name, fresh.target, fresh.game.pieces) == (
        Started,
        kind,
        target,
        first_piece,
    )
    assert (fresh.setup == setup) == (kind not in ("normal", "relaxed"))
    assert len(finished(library)) == (over or not kind.endswith("practice"))
    assert same_game(library.resume(bystander).run, bystander)


def test_hint(device, library, run, kind, mode):
    if kind == "stage":
        assert not library.session(run).has_hints
        return
    run.game.score = before = 50
    assert library.session(run).hint_would_cost() == (not run.kind.undo)
    library.session(run).take_hint()
    assert not library.session(run).hint_would_cost()
    later = device.visit()
    resumed = later.resume(run).run
    resumed.game.score += 1000
    assert lose(later, resumed).outcome.best == (before if KINDS[kind].ranked else None)
    assert later.stats.finished()[0].assisted


def test_a_visit_after_an_unseen_ending_opens_its_result_once(device, library, run):
    run.shown_ms = 100
    outcome = lose(library, run).outcome
    later = device.visit()
    ended = later.launch(None)
    assert same_game(ended.run, run) and ended.outcome == outcome
    later.filing.leave_result()
    assert (device.visit().launch(None), len(finished(later))) == (None, 1)


def test_import_while_waiting_and_again_once_finished(library, run, kind, mode):
    elsewhere = Device(2).visit()
    bring(elsewhere, library)
    assert same_game(elsewhere.resume(run).run, run)
    play(library, run, 1)
    bring(elsewhere, library)
    assert same_game(elsewhere.resume(run).run, run)
    lose(library, run)
    bring(elsewhere, library)
    assert isinstance(ask(elsewhere, kind, mode), Started)
    assert finished(elsewhere) == finished(library) == [(kind, run.game.score)]
    assert elsewhere.stats.totals(mode) == library.stats.totals(mode)


def test_ending_a_game_that_another_tab_has_finished_files_nothing(device, library, run, kind, mode):
    other = device.visit()
    ended = lose(other, other.resume(run).run).run
    library.replace(Conflict(run, Started(run)))
    library.saves.history.look_in_archive()
    assert (finished(library), notices(library)) == ([(kind, ended.game.score)], [])
    assert library.stats.totals(mode).games == (KINDS[kind].ranked)


def test_an_imported_game_that_is_discarded_counts_once_here_and_once_it_has_ended_there(
    library, run, kind, mode
):
    elsewhere = Device(2).visit()
    bring(elsewhere, library)
    elsewhere.discard(run)
    assert elsewhere.stats.totals(mode).games == KINDS[kind].ranked
    lose(library, run)
    bring(elsewhere, library)
    assert (finished(elsewhere), elsewhere.stats.totals(mode)) == (
        finished(library),
        library.stats.totals(mode),
    )


@pytest.mark.parametrize("where", ["another tab", "another device"])
def test_one_game_played_on_in_two_places_waits_twice_and_counts_once(
    device, library, run, kind, mode, where
):
    other = (device if where == "another tab" else Device(2)).visit()
    bring(other, library)
    copy = other.resume(run).run
    copy.apply("left") or copy.apply("skip")
    play(library, run, 1)
    play(other, copy, 2)
    bring(library, other)
    assert sorted(each.game.pieces for each in library.stats.waiting()) == [run.game.pieces, copy.game.pieces]
    assert same_game(waiting(library, run.slot), run)
    games = [lose(tab, each).run.game for tab, each in ((library, run), (other, copy))]
    # A stage that was cleared is the better for taking fewer pieces.
    better = max(games, key=lambda game: (1, -game.pieces) if game.cause == "goal" else (0, game.score))
    bring(library, other)
    assert (len(finished(library)), library.stats.totals(mode).games) == (1, KINDS[kind].ranked)
    assert not library.stats.waiting() and (run.kind.undo or finished(library) == [(kind, better.score)])


def test_an_idle_tab_does_not_bring_back_a_finished_game(device, library, run):
    idle = device.visit()
    copy = idle.resume(run).run
    lose(library, run)
    idle.filing.save(copy)
    assert device.visit().stats.waiting() == []
