"""Habits, drills, finesse, the room, restarts and figures, as a player meets them."""

from random import Random

import pytest

from game.coach import classic, tumble
from game.coach.well.bits import from_cells, from_well, holes
from game.coach.well.moves import route
from game.coach.well.presses import shortest_way
from game.coach.well.wasted import wasted_in
from game.rules.playback import final_state
from game.run import Run
from game.screens.parts.expert import figures_of
from game.screens.records.trends import course_of
from game.work import finish
from tests.app.phone import Phone
from tests.coach.flawed import game_of
from tests.devices import Device, bring
from tests.solving import KEYS, play
from tests.staging import careless, coached, new_run, retried, stored


def phone_at(query="", **stored_as):
    return Phone(query, stored(**stored_as) if stored_as else None, frame_ms=50).settle()


def game_on(phone):
    return phone.app.stack.top.run.game


def finished(record, name="game"):
    run = Run(record.setup, id=name)
    run.record, run.game = record, final_state(record)
    return run


def reviewed(*runs):
    phone = phone_at(finished=runs)
    phone.tap("records", "game-0", "review")
    phone.until("screen", "review", 200_000)
    return phone


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "flaw", "coach"), [("classic", "buries", classic), ("tumble", "never-turns", tumble)]
)
def test_a_review_opens_with_the_habit_whose_drill_lasts_a_minute_and_records_follow_it(mode, flaw, coach):
    phone = reviewed(finished(game_of(mode, flaw, 100)))
    assert phone["habit"] == flaw and phone.spoken()[2] == "One habit to change"
    phone.tap("drill")
    phone.settle()
    for command in finish(coach.advise(game_on(phone))).commands:
        play(phone, command)
    phone.wait(8000)
    assert (phone["drill"]["right"], phone["drill"]["tries"]) == (1, 1)
    phone.until("screen", "question", 70_000)
    phone.tap("again")
    assert (phone["drill"]["tries"], phone["drill"]["left"]) == (0, 60_000)
    play(phone.settle(), finish(coach.advise(game_on(phone))).commands[0])
    phone.until("screen", "question", 70_000)
    phone.tap("close", "back", "close", "statistics", "trends")
    assert any(label.startswith(("Burying cells", "Not turning")) for label in phone.spoken())


def press_way(phone, way):
    for press in way:
        phone.key(code := KEYS[press.removeprefix("far-")], True)
        phone.wait(600 * press.startswith("far-"))
        phone.key(code, False)


def test_the_finesse_drill_repeats_a_piece_until_it_is_right():
    phone = phone_at("?screen=training")
    phone.tap("pause", "finesse-drill")
    place = phone["drill"]["outline"]
    way = shortest_way(game_on(phone).piece.kind, place)
    for fidget, right in ((("left", "right"), 0), ((), 1)):
        phone.settle()
        assert phone["drill"]["outline"] == place
        press_way(phone, (*fidget, *way, "drop"))
        phone.wait(100)
        assert phone["drill"]["right"] == right
    assert "Shortest way" in "".join(phone.speech) and phone["drill"]["outline"] != place


def test_review_and_replay_mark_what_the_game_counted_as_wasted():
    phone, dice = phone_at("?mode=sprint&seed=7", finesse_cue=True, shows_figures=True), Random(2)
    phone.until("screen", "playing")
    run = phone.app.stack.top.run
    while phone["screen"] == "playing":
        for press in dice.choice(
            (["left"] * 3, ["far-right"], ["cw"] * 3, ["right", "left"], ["ccw", "far-left"], ["right"] * 2)
        ):
            phone.wait(dice.randrange(90, 250))
            press_way(phone, [press])
        phone.press("Space")
    wastes = finish(wasted_in(run.record))
    assert (sum(waste.presses for waste in wastes), len(wastes)) == (run.notes["wasted"], run.notes["clumsy"])
    assert any(
        line.startswith("Shortest way: Left") or line.startswith("Shortest way: Z") for line in phone.speech
    )
    phone.tap("figures")
    assert phone["figures"]["finesse"] == pytest.approx(100 - 100 * len(wastes) / run.game.pieces)
    phone.tap("back", "review")
    phone.until("screen", "review")
    phone.tap(f"waste-{phone['wastes'][0]}")
    phone.until("screen", "replay")
    phone.wait(1000)
    assert not phone["playing"] and any("Shortest way" in label for label in phone.spoken())
    board = phone["board"]
    phone.tap("play-on")
    phone.until("screen", "playing")
    assert (phone["kind"], phone["board"]) == ("practice", board)


@pytest.mark.parametrize("mode", ["sprint", "ultra", "dig"])
def test_restart_is_one_tap_and_an_early_one_is_only_a_reset(mode):
    phone, seeds = phone_at(f"?mode={mode}"), set()
    for ms in (500, 500, 11_000):
        phone.until("screen", "playing")
        seeds.add(phone["seed"])
        phone.tap("drop")
        phone.wait(ms)
        phone.tap("restart")
    stats = phone.app.library.stats
    assert (len(seeds), stats.resets(mode), len(stats.finished()), stats.totals(mode).games) == (3, 2, 1, 1)
    for _ in range(2):
        bring(other := Device(5).visit(), phone.app.library)
    assert other.stats.resets(mode) == 2


def test_a_stray_thumb_does_not_restart():
    phone = phone_at("?mode=sprint")
    phone.until("screen", "playing")
    seed = phone["seed"]
    phone.drag(phone.find("restart"), 0, 16, 60)
    phone.drag(phone.find("restart"), 0, 0, 900)
    phone.touch("down", phone.find("left"), finger=1)
    phone.tap("restart")
    assert (phone["screen"], phone["seed"]) == ("playing", seed)


def follow_the_opener(phone, pieces=7):
    while (step := phone["opener"]) and phone["pieces"] < pieces:
        phone.press(*["KeyC"] * step["hold"])
        game = game_on(phone)
        phone.press(
            *map(KEYS.get, finish(route(from_well(game.well), game.piece, from_cells(step["cells"]))))
        )


@pytest.mark.parametrize(("opener", "pieces"), [("MKO", 6), ("DT Cannon", 6), ("PCO", 7)])
def test_an_opener_without_a_spin_says_whether_its_last_piece_finished_it(opener, pieces):
    phone = phone_at("?screen=training", room_opener=opener)
    room = phone.app.stack.top
    follow_the_opener(phone, pieces - 1)
    phone.press(*["ArrowLeft"] * 2, "Space")
    assert "leaves the opener" in room.note.text
    phone.tap("undo")
    follow_the_opener(phone)
    assert phone["pieces"] == pieces and "is in place" in room.note.text
    phone.press("Space")
    assert room.note is None


def test_the_room_leads_through_an_opener_and_stores_no_game():
    phone = phone_at("?screen=training")
    phone.tap("pause", "opener-tki", "piece-I", "resume")
    phone.settle()
    assert game_on(phone).piece.kind == "I"
    phone.press("ArrowLeft", "Space")
    assert phone["opener"] is None and "leaves the opener" in phone.speech[-1] + phone.speech[-2]
    phone.tap("undo")
    follow_the_opener(phone)
    assert (phone["sent"], phone["feats"]["spins"]) == (4, 1)
    phone.tap("restart")
    assert (phone["pieces"], phone["opener"]["name"]) == (0, "TKI")
    while not game_on(phone).over:
        phone.press("Space")
    phone.tap("undo")
    assert not game_on(phone).over and set(phone.dump()) == {"marker", "zone", "visit", "settings"}


def test_idle_turns_are_skipped_only_when_asked_and_only_those():
    for wanted in (False, True):
        phone, offered = phone_at("?mode=tumble&seed=7", skips_idle_turns=wanted), []
        while phone["pieces"] < 10:
            phone.press("Space")
            phone.wait(50)
            while phone["phase"] == "resolving":
                phone.wait(100)
            if phone["phase"] == "rotate":
                offered.append(any(offer.merges for offer in phone.app.stack.top.view._offers().values()))
            phone.wait(450)
            phone.press(*["ArrowDown"] * (phone["phase"] == "rotate"))
            phone.wait(450)
        assert all(offered) == wanted and any(offered)


@pytest.mark.parametrize("help", ["", "undo", "hint"])
def test_untimed_tumble_keeps_a_best_of_its_own_until_it_has_help(help):
    phone = phone_at()
    phone.tap("tumble-modes", "relaxed")
    run = careless(phone.app.stack.top.run, 8, 0)
    banked = run.game.score
    phone.tap(*[help] * bool(help))
    run = careless(phone.app.stack.top.run, pause_ms=0)
    phone.until("screen", "over")
    stats = Device(items=phone.dump()).visit().stats
    assert (stats.untimed_best(run.setup), stats.best(run.setup)) == (
        banked if help else run.game.score,
        None,
    )
    assert 0 < banked < run.game.score


def test_a_result_of_tumble_says_where_its_points_came_from():
    phone = phone_at("?mode=tumble&seed=7").lose()
    assert any(label.startswith("Best streak") for label in phone.spoken())
    phone.settle().settle().tap("figures")
    assert sum(phone["points"].values()) == phone["score"] > 0


def test_a_match_shows_the_rivals_figures_beside_the_players():
    phone = phone_at("?mode=versus&rival=8&seed=7", shows_figures=True).lose()
    phone.tap("figures")
    assert phone["figures"]["keys"] == 1 and phone["rivals_figures"].keys() == {
        "pace",
        "attack",
        "attack_rate",
        "received",
    }


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_keys_are_set_against_the_pieces_that_they_placed_after_a_takeover_an_undo_and_a_reload(mode):
    phone = Phone(store=stored(retried(coached(new_run(mode), 3))), frame_ms=100)
    keys = 1 if mode == "classic" else 2

    def place(phone):
        for _ in range(keys):
            phone.settle().press("Space")
            phone.wait(1500)

    place(phone.resume())
    phone.press(*["KeyU"] * keys)
    place(phone)
    phone.signal("hidden")
    phone = Phone(store=phone.dump(), frame_ms=100).resume()
    place(phone)
    run = phone.app.stack.top.run
    assert (run.game.pieces, figures_of(run.setup, 5, 1, run.notes)["keys"]) == (5, keys)


def test_history_filters_by_mode_and_averages_leave_out_what_was_given_up():
    games = [careless(new_run("classic", seed)) for seed in range(5)]
    phone = phone_at(finished=[*games, coached(new_run("classic", 9), 3), careless(new_run("tumble"))])
    phone.tap("records", "only-tumble")
    assert [each["name"] for each in phone.screen_info.controls if each["name"].startswith("game-")] == [
        "game-0"
    ]
    phone.tap("statistics", "classic", "trends")
    assert f"Average of the last 5: {round(sum(run.game.score for run in games) / 5)}" in phone.spoken()


@pytest.mark.parametrize("swiped", [False, True])
def test_finesse_follows_the_controls_that_the_game_was_played_with(swiped):
    phone, dice = phone_at("?mode=sprint&seed=7"), Random(1)
    phone.until("screen", "playing")
    while phone["screen"] == "playing":
        if swiped:
            phone.drag(phone.cell(6, 15), -3.2 * phone.cell_size(), 0, dice.randrange(450, 900))
        for _ in range(0 if swiped else 3):
            phone.wait(dice.randrange(90, 250))
            phone.press("ArrowLeft")
        phone.press("Space")
    for touch in ("pad", "gestures"):
        later = Phone("?screen=menu", phone.dump(), frame_ms=50)
        later.app.settings.change("touch", touch)
        later.tap("records", "game-0", "figures")
        assert ("finesse" in later["figures"]) != swiped
        later.tap("back", "review")
        later.until("screen", "review")
        assert bool(later["wastes"]) != swiped


def test_a_drill_passes_any_move_that_avoids_the_habit():
    record = game_of("classic", "buries", 100)
    snapshot, passed = finish(classic.review(record)).habit.positions[0], set()
    for commands in (
        [*["cw"] * turns, *["left"] * 5, *["right"] * x, "drop"] for turns in range(4) for x in range(9)
    ):
        before, after = record.setup.restore(snapshot), record.setup.restore(snapshot)
        list(map(after.apply, commands))
        is_clean = holes(from_well(after.well)) <= holes(from_well(before.well))
        passed.add((is_clean, finish(classic.avoids("buries", before, after, after.events))))
    assert passed == {(True, True), (False, False)}


def test_the_rooms_outlines_rise_with_garbage_and_undo_takes_its_figures_back():
    phone = phone_at("?screen=training", room_opener="TKI", room_rate=60, room_queue="ILOSZJT")
    phone.press("ArrowLeft", "ArrowRight")
    phone.wait(2000)
    phone.press("Space")
    assert (len(phone["board"]), phone["wasted"], min(y for _, y in phone["opener"]["cells"])) == (2, 2, 1)
    phone.tap("undo")
    assert phone["wasted"] == 0


def test_undo_passes_over_the_turns_that_were_skipped():
    phone = phone_at(skips_idle_turns=True)
    phone.tap("tumble-modes", "relaxed")
    while phone["pieces"] < 4:
        phone.press("Space")
        phone.wait(4000)
    while phone["pieces"]:
        phone.tap("undo")
        assert not phone.app.stack.top.input.steering.passes_over


def test_a_drill_shows_the_way_after_a_miss_and_repeats_the_position():
    phone = reviewed(finished(game_of("tumble", "never-turns", 100)))
    phone.tap("drill")
    board = phone.settle()["board"]
    assert not phone.app.stack.top.view.outline
    play(phone, "skip")
    phone.wait(3000)
    assert (phone["drill"]["right"], phone["drill"]["tries"], phone["board"]) == (0, 1, board)
    assert phone.app.stack.top.view.outline and phone.speech[-1].startswith("Hint")


@pytest.mark.parametrize(
    ("rates", "course"),
    [([9], ""), ([9, 8, 0, 4, 3], "Improving"), ([3, 9], "Getting worse"), ([10, 20, 21, 10], "Steady")],
)
def test_a_trend_sets_the_later_games_against_the_earlier(rates, course):
    assert course_of(rates) == course


def test_the_room_says_when_its_queue_rules_the_opener_out():
    phone = phone_at("?screen=training", room_opener="TKI", room_queue="OOOOOOO")
    assert phone["opener"] is None and "cannot build" in phone.app.stack.top.note.text


def test_the_rooms_garbage_waits_while_the_page_is_hidden_and_until_the_next_move():
    phone = phone_at("?screen=training", room_rate=60)
    phone.press("ArrowLeft")
    phone.signal("hidden")
    phone.signal("shown")
    phone.wait(3000)
    assert (phone["time"], phone["incoming"]) == (0, [])
    phone.press("ArrowLeft")
    phone.wait(3000)
    assert phone["incoming"]
