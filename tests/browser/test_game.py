"""Games in the real page: its state, its address, reloads, and the same results as on the desktop."""

import json

import pytest

from game.coach.advice import finish
from game.daily import DAY_MS, daily_setup, day_of, read_iso_date
from game.puzzles import book
from tests.browser.chromium import wait_until_stored
from tests.browser.visitor import game_in, new_visitor
from tests.devices import NOW
from tests.matches import match_loop
from tests.solving import as_shown
from tests.staging import stored, tumble_position
from tests.stores import FIXTURES

pytest_plugins = ["tests.browser.opening"]

PAD = {"left", "right", "down", "drop", "cw", "ccw", "hold", "pause"}
IN_2099 = "Date.now = () => Date.parse('2099-03-06T12:00:00')"
SHARE_SHEET = "navigator.share = async (data) => { window.shared = data }"
# With no more frames, the game stays in its cascade however long the page takes to go.
STOP_IN_A_CASCADE = """() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (frame) => {
        window.stopped ||= tumblewell.state().phase === "resolving";
        return window.stopped ? 0 : request(frame);
    };
}"""
NOTE_LAST_STATE = (
    """addEventListener("pagehide", () => (sessionStorage.last = JSON.stringify(tumblewell.state())))"""
)


def reload_in_play(visitor):
    """Reload without pausing first. The game must come back as the old page last had it."""
    visitor.page.evaluate(NOTE_LAST_STATE)
    visitor.reload()
    state = visitor.state()
    assert state["screen"] == "paused"
    assert game_in(state) == game_in(visitor.page.evaluate("JSON.parse(sessionStorage.last)"))
    return state


@pytest.mark.scenery
def test_a_whole_game_by_touch_leaves_a_best_score_and_a_daily_game_that_are_there_offline(new_context, host):
    visitor = new_visitor(new_context, host.url, service_workers="allow", timezone_id="Pacific/Kiritimati")
    visitor.open().tap("classic")
    while (before := visitor.wait("s.screen !== 'countdown'"))["screen"] == "playing":
        visitor.flick()
        visitor.wait(f"s.pieces > {before['pieces']} || s.screen === 'over'")
    end = visitor.wait(screen="over")
    assert (end["best"], end["piece"]) == (end["score"], None)
    assert end["score"] > 0

    wait_until_stored(visitor.page)
    host.offline = True
    visitor.page.context.set_offline(True)
    # Fourteen hours ahead of UTC, so the first second of the local day is still yesterday in Greenwich.
    day = day_of(NOW) + 2
    visitor.page.add_init_script(f"Date.now = () => {day * DAY_MS - 14 * 3_600_000 + 1000}")
    visitor.reload()
    assert (visitor["screen"], visitor["board"]) == ("over", end["board"])
    visitor.tap("again")
    again = visitor.wait(screen="playing")
    assert (again["best"], again["board"]) == (end["score"], [])
    visitor.tap("pause", "menu", "today", "classic")
    visitor.wait(screen="playing", kind="daily", seed=daily_setup("classic", day).seed)


def test_state_describes_the_game_and_cannot_change_it_and_a_bad_address_is_named_and_forgotten(visit):
    player = visit("?mode=classic&seed=7")
    state = player.state()
    expected = {"screen": "playing", "mode": "classic", "score": 0, "best": 0, "level": 1, "board": []}
    assert state.items() >= expected.items()
    assert state["frames"] >= 1
    assert len(state["piece"]) == 4
    assert state["piece"] == sorted(state["piece"])
    assert state["controls"].keys() >= PAD | {"board"}
    _, _, width, height = state["controls"]["board"]
    assert height == 2 * width

    player.page.evaluate("tumblewell.state().piece.pop(), (tumblewell.state = null)")
    assert player.state() == state
    player.tap("drop")
    assert {*"".join(player["board"])} == {".", "#"}
    assert {len(row) for row in player["board"]} == {10}

    state = player.open("?mode=<img src=x>").state()
    assert (state["screen"], "mode" in state["message"]) == ("menu", True)
    assert (player.announcements(), player.page.url) == ([state["message"]], player.url)
    assert not player.page.locator("#stage img").count()


def test_a_game_comes_back_exactly_from_a_reload_in_a_cascade_and_from_a_killed_tab(new_context, host):
    run = tumble_position(["rc", "rc rs rs"], (".. .. .. rs gs bs gc",))
    visitor = new_visitor(new_context, host.url).open(store=stored(run))
    visitor.page.evaluate(STOP_IN_A_CASCADE)
    visitor.resume()
    visitor.tap("drop")
    visitor.page.wait_for_function("() => window.stopped", polling=20)
    run.apply("drop")
    state = reload_in_play(visitor)
    assert (state["phase"], state["score"], state["board"]) == (
        "resolving",
        run.game.score,
        run.game.board_rows(),
    )

    visitor.resume()
    visitor.wait(phase="rotate")
    visitor.press("ArrowLeft")
    locked = visitor.drop()
    visitor.frames_pass(2)
    visitor.kill()
    visitor = visitor.new_tab().open()
    state = visitor.wait(screen="paused")
    assert all(state[key] == locked[key] for key in ("mode", "seed", "pieces", "score", "board"))

    visitor.resume()
    visitor.wait(f"s.time > {state['time']}")
    visitor.hide()
    hidden = visitor.game()
    visitor.kill()
    assert game_in(visitor.new_tab().open().wait(screen="paused")) == hidden


def test_a_rival_the_recorded_games_and_a_daily_puzzle_are_the_same_as_on_the_desktop(visit):
    player = visit("?mode=versus&rival=8&seed=7", scripts=[IN_2099, SHARE_SHEET], device_scale_factor=0.5)
    state, loop = player.wait("s.rival.pieces >= 8"), match_loop(8, 7)
    loop.advance(state["time"])
    assert state["rival"]["board"] == loop.run.game.rival.board_rows()
    player.tap("flip", "drop")
    assert player["pieces"] == 1

    for name, result in json.loads((FIXTURES / "results.json").read_text()).items():
        fragment = (FIXTURES / f"{name}.link.txt").read_text().partition("#")[2].strip()
        player.open("?utm_source=chat#" + fragment)
        player.page.wait_for_function("() => (clock.run(100), tumblewell.state().screen === 'shared')")
        assert player["score"] == result["score"]
        player.tap("watch")
        player.drag(player.find("scrub"), player["controls"]["scrub"][2] / 2, 0, 200, steps=2)
        state = player.wait(pieces=result["pieces"])
        assert all(state[key] == result[key] for key in ("mode", "score", "level", "board"))

    puzzle = finish(book.daily(read_iso_date("2099-03-06")))
    player.open("?screen=menu").tap("today", "daily-puzzle")
    assert player.wait(screen="puzzle")["board"] == puzzle.setup.start().board_rows()
    for command in as_shown(puzzle.setup.start(), puzzle.solution, player.row):
        if command.startswith("tap"):
            player.tap_at(player.cell(*map(int, command.split()[1:])))
        else:
            player.tap(command)
        if command not in ("left", "right", "down"):
            player.wait("s.phase !== 'resolving'")
            player.run(450)
    player.wait(screen="solved")
    player.tap("share")
    shared = player.page.wait_for_function("() => window.shared", polling=20).json_value()
    text = f"{shared['text']}\n{shared['url']}"
    assert text.endswith(f"⭐⭐⭐\n🟩 1 try\n{player.url}?puzzle=2099-03-06&beat=3-1")


def test_the_journey_is_two_taps_away_teaches_by_touch_and_resumes(visit):
    player = visit()
    player.tap("journey", "play")
    player.wait("s.hint", stage="1-1")
    player.swipe(3 * player.cell_size(), 0, 300)
    player.flick()
    player.wait(reached=2)
    player.reload()
    player.wait(screen="paused", reached=2)
    player.resume()
    for _ in range(12):
        player.flick()
    player.wait(screen="over", stars=0)
    player.tap("again")
    player.wait(screen="playing", stage="1-1", pieces=0)
