"""What earlier releases wrote must open whole for ever. Add fixtures; never write one again."""

import json

import pytest

from game.cli import commands
from game.daily import daily_setup
from game.journey.book import stage_of
from game.library.address import read_puzzle
from game.library.habit_log import rates
from game.rules.playback import final_state
from game.rules.rng import DEALS, Rng
from game.rules.setup import latest
from game.sharing import read_link, read_replay, read_shared
from tests.devices import NOW, Device, bring, export, notices, replay, waiting
from tests.stores import FIXTURES, Killed

STORES = sorted(str(path.relative_to(FIXTURES)) for path in FIXTURES.rglob("store*.json"))


def text_of(name):
    return (FIXTURES / name).read_text("utf-8")


def read(name):
    return json.loads(text_of(name))


RESULTS, FIRST, RULES_2 = (
    read("results.json"),
    read("f536676/expected.json"),
    read("tumble-rules-2/expected.json"),
)


@pytest.fixture(params=["stored", "exported", "stored, and exported today"])
def opened(request):
    """Opens a folder on the second visit to a device that holds its store or has imported its export."""

    def open_folder(folder, suffix=""):
        device = Device(items=None if request.param == "exported" else read(f"{folder}store{suffix}.json"))
        library, text = device.visit(), text_of(f"{folder}export{suffix}.json")
        if request.param.endswith("today"):
            device, text = Device(2), export(library)
        if request.param != "stored":
            device.visit().saves.import_all(text)
        assert notices(library) == []
        return device.visit()

    return open_folder


def figures(game):
    told = {name: getattr(game, name) for name in ("cause", "time", "pieces")}
    return told | {"board": game.board_rows(), "feats": game.player.feats.counts}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        *((mode, result | {"rules": 1}) for mode, result in RESULTS.items()),
        *((f"f536676/{mode}", result | {"rules": 1}) for mode, result in FIRST["replays"].items()),
        ("tumble-rules-2/tumble", RULES_2["replay"]),
    ],
)
def test_recorded_games_give_their_results(name, expected, capsys):
    link = FIXTURES / f"{name}.link.txt"
    for source in (FIXTURES / f"{name}.replay.json", link, link.read_text()):
        commands.replay(str(source))
        assert json.loads(capsys.readouterr().out) == expected


def test_version_1(opened):
    library = opened("", "-v1")
    stats = library.stats
    assert (library.saves.settings.load(), len(stats.finished())) == ({"theme": "dark"}, len(RESULTS))
    for entry in stats.finished():
        mode = entry.setup.mode
        assert final_state(replay(library, entry)).score == RESULTS[mode]["score"] == stats.best(entry.setup)
        assert (stats.daily(mode).result, stats.day_of(entry)) == (RESULTS[mode]["score"], 20_812)
        assert stats.totals(mode)[:2] == (1, RESULTS[mode]["pieces"])
        run = waiting(library, mode)
        assert final_state(run.record).snapshot() == run.game.snapshot()


def test_every_kind_of_game_from_the_first_release(opened):
    library = opened("f536676/")
    assert {game.slot for game in library.stats.waiting()} == FIRST["waiting"].keys()
    for slot, expected in FIRST["waiting"].items():
        run = waiting(library, slot)
        told = {name: getattr(run if hasattr(run, name) else run.game, name) for name in expected}
        assert told | {"kind": run.kind.name} == expected
        # That release did not count feats.
        assert final_state(run.record).snapshot() | {"feats": 0} == run.game.snapshot() | {"feats": 0}
    assert {entry.id: entry.result for entry in library.stats.finished()} == FIRST["finished"]
    for entry in library.stats.finished():
        assert entry.setup.result(final_state(replay(library, entry))) == library.stats.best(entry.setup)
    assert library.saves.ledger.figure("daily.tumble", 20_810) == FIRST["finished"]["daily-done"]
    assert library.saves.settings.load() == {"level": 3, "left_handed": True, "tutorial_offered": True}
    practice = next(waiting(library, slot) for slot in FIRST["waiting"] if slot.startswith("practice"))
    assert library.undo_ending(practice).run.game.pieces == 12
    assert library.again(practice).run.game.pieces == 0


def test_version_2(opened):
    library = opened("version-2/")
    practice, puzzle = waiting(library, "practice-classic"), waiting(library, "practice-tumble")
    assert (practice.game.pieces, practice.origin.snapshot["pieces"], practice.origin.move_count) == (
        7,
        4,
        11,
    )
    assert (puzzle.setup.position.board, puzzle.setup.solved(puzzle.game)) == (("rs rs",), True)
    assert final_state(puzzle.record).snapshot() == puzzle.game.snapshot()
    assert library.stats.daily("sprint")[:2] == (None, {20_812})
    assert [entry.kind.name for entry in library.stats.finished()] == ["shared", "daily"]


def test_a_result_that_version_2_had_yet_to_show():
    run, outcome = Device(items=read("version-2/store.json")).visit().launch(None)
    assert (run.game.cause, run.target, run.record.complete, outcome.new_best) == ("stuck", 50, True, False)


def test_tumbles_rules_2(opened):
    library, score = opened("tumble-rules-2/"), RULES_2["replay"]["score"]
    run, (entry,) = waiting(library, "tumble"), library.stats.finished()
    assert (run.setup.variant, entry.setup.variant) == ("tumble-9-r2", "tumble-10-r2")
    assert run.game.snapshot() == final_state(run.record).snapshot() == RULES_2["waiting"]
    assert final_state(replay(library, entry)).score == library.stats.best(entry.setup) == score


def test_version_3(opened):
    library, expected = opened("version-3/"), read("version-3/expected.json")
    results, (entry,) = library.puzzles, library.stats.finished()
    assert (results.ladder(), list(results.daily(expected["day"]))) == (expected["ladder"], expected["daily"])
    assert (library.stats.streak(), entry.kind.name) == (1, "relaxed")
    assert final_state(replay(library, entry)).score == expected["finished"]
    assert waiting(library, "relaxed-tumble").game.board_rows() == expected["waiting"]
    assert read_puzzle(text_of("version-3/daily.txt").split()[-1]) == ("2026-12-25", (2, 2))


def test_versus_and_dig(opened):
    library, expected = opened("versus-and-dig/"), read("versus-and-dig/expected.json")
    match, race = waiting(library, "versus"), waiting(library, "shared-dig")
    assert (figures(match.game), figures(match.game.rival)) == (expected["waiting"], expected["rival"])
    assert final_state(match.record).snapshot() == match.game.snapshot()
    assert (library.stats.matches(latest("versus", 0, 6)), library.stats.best(race.setup)) == ((1, 0), 6600)
    assert waiting(library, "sprint").notes == {"wasted": 3}
    for name in ("versus.link.txt", "versus.replay.json", "dig.link.txt", "dig.replay.json"):
        assert (
            figures(final_state(read_replay(text_of(f"versus-and-dig/{name}"))))
            == expected[name.split(".")[0]]
        )


def test_duels(opened):
    library, expected = opened("duel/"), read("duel/expected.json")
    for slot in ("duel", "relaxed-duel"):
        run = waiting(library, slot)
        assert final_state(run.record).snapshot() == run.game.snapshot() == expected[slot]
    (entry,) = library.stats.finished()
    assert (library.stats.matches(entry.setup), entry.result) == ((1, 0), expected["won"]["time"])
    shared = (read_replay(text_of(f"duel/duel.{form}")) for form in ("link.txt", "replay.json"))
    for record in (replay(library, entry), *shared):
        assert final_state(record).snapshot() == expected["won"]


def test_games_against_the_ninth_rival(opened):
    library, expected = opened("dragon/"), read("dragon/expected.json")
    entry = next(each for each in library.stats.finished() if each.setup.mode == "versus")
    for record in (replay(library, entry), read_replay(text_of("dragon/versus.link.txt"))):
        match = final_state(record)
        assert [record.setup.option, match.time, match.rival.sent] == [9, *expected["lost"]]
    assert final_state(waiting(library, "duel").record).rival.board_rows() == expected["duel"]


def test_a_foothold_and_the_tables_of_resets_habits_and_untimed_bests(opened):
    library, expected = opened("dragon/"), read("dragon/expected.json")
    session = library.session(waiting(library, "relaxed-tumble"))
    assert [session.undo() and session.run.game.score for _ in range(20)] == expected["undone"][:20]
    assert library.stats.untimed_best(session.run.setup) == expected["untimed"]
    assert (library.stats.resets("sprint"), rates(library, latest("classic", 0))) == (1, expected["habits"])


def summary(library):
    """All that the player can see, as JSON values."""
    stats, modes = library.stats, ("classic", "sprint", "ultra", "tumble", "dig", "versus")
    games = [library.filing.load(run) for run in (*stats.waiting(), *library.saves.tries.all())]
    told = {
        "finished": [
            [each.id, each.score, final_state(replay(library, each)).score] for each in stats.finished()
        ],
        "waiting": sorted(
            [run.id, run.game.score, len(run.record), run.ghost and len(run.ghost)] for run in games
        ),
        "totals": [stats.totals(mode) for mode in modes],
        "bests": [[setup.variant, best] for mode in modes for setup, best in stats.bests(mode)],
        "puzzles": [library.puzzles.ladder(), library.puzzles.daily(20_812), library.stats.streak()],
        "settings": library.saves.settings.load(),
    }
    return json.loads(json.dumps(told))


@pytest.mark.parametrize("folder", ["43c33de/", "version-4/"])
def test_a_well_used_device(opened, folder):
    found, expected = summary(opened(folder)), read(f"{folder}expected.json")
    assert found["puzzles"].pop() >= expected["puzzles"].pop(), "every game now counts for the streak"
    assert found == expected


@pytest.mark.parametrize("name", STORES)
def test_moving_an_old_store_survives_a_kill_at_any_point_and_leaves_nothing_behind(name, soak):
    whole, writes = summary(Device(items=read(name)).visit()), 0
    while True:
        device = Device(items=read(name))
        device.store.writes_left, device.archive.slow = writes, True
        try:
            device.visit()
            device.archive.answer(writes % 4 if writes < 12 else 99)
        except Killed:
            device.archive.requests.clear()
        killed = device.store.writes_left < 0 or device.archive.requests
        later = Device(2, items=device.dump())
        assert summary(later.visit()) == whole
        assert not [
            key for key in later.store.items if key.startswith(("past.", "replay.", "moves.", "ghost."))
        ]
        if not killed:
            break
        writes += 1 if soak or len(read(name)) < 30 else 23


@pytest.mark.parametrize("trouble", ["", "full", "blocked"])
def test_an_old_store_with_no_room_to_spare_opens_whole_and_loses_nothing(trouble):
    device = Device(items=read("versus-and-dig/store.json"))
    whole = summary(Device(items=device.dump()).visit())
    device.store.room, device.archive.trouble = device.store.used, trouble
    assert summary(device.visit()) == summary(device.visit()) == whole


def test_old_and_new_totals_add_up_and_a_second_import_adds_nothing():
    library, text = Device(items=read("43c33de/store.json"), now=NOW).visit(), text_of("43c33de/export.json")
    before = library.stats.totals("classic").games
    library.discard(waiting(library, "classic"))
    assert (bring(library, text).summary, library.stats.totals("classic").games) == (
        "Nothing new to import.",
        before + 1,
    )


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_links_of_version_2(mode):
    expected = read("links-2/expected.json")[mode]
    record, challenge = (read_shared(text_of(f"links-2/{mode}.{form}.txt")) for form in ("link", "challenge"))
    assert record.setup.fields() == challenge.setup.fields() == expected["setup"]
    assert final_state(record).score == challenge.result == expected["score"]


@pytest.mark.parametrize("name", read("links-3/expected.json"))
def test_links_and_replay_files_of_version_3(name):
    game, (kind, day, assisted) = read_link(text_of(f"links-3/{name}"))
    result = game.result if isinstance(game, tuple) else final_state(game).score
    assert [game.setup.fields(), result, kind.name, day, assisted] == read("links-3/expected.json")[name]


def test_the_journeys_stars_and_waiting_stages(opened):
    library, expected = opened("journey/"), read("journey/expected.json")
    boards = {stage_of(run.setup).id: run.game.board_rows() for run in library.stats.waiting()}
    assert (library.journey.stars(), boards) == (expected["stars"], expected["waiting"])
    for run in map(library.filing.load, library.stats.waiting()):
        assert final_state(run.record).snapshot() == run.game.snapshot()


@pytest.mark.parametrize("name", read("journey/expected.json")["replays"])
def test_replays_of_every_twist_and_goal(name):
    link, *expected = read("journey/expected.json")["replays"][name].values()
    game = final_state(record := read_replay(link))
    assert [stage_of(record.setup).id, game.score, game.pieces, game.cause] == [name, *expected]


def test_the_generator_and_the_daily_seeds_are_pinned():
    rng = Rng.stream(7, DEALS)
    assert [rng.below(1000) for _ in range(5)] == [727, 972, 601, 481, 144]
    assert daily_setup("classic", 20_812).seed == 478954273
