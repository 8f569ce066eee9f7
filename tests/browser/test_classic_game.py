"""Classic from the menu to the end screen, and the page's addresses and `state()`."""

from tests.browser.chromium import wait_until_stored
from tests.browser.player import Player
from tests.staging import classic_position, stored

pytest_plugins = ["tests.browser.opening"]

PAD = {"left", "right", "down", "drop", "cw", "ccw", "hold", "pause"}


def test_a_whole_game_by_touch_leaves_a_best_score_that_is_there_offline(visit, host):
    player = visit(kind=Player, service_workers="allow")
    assert player["screen"] == "menu"
    player.tap("classic")
    player.wait(screen="playing")
    for _ in range(60):
        before = player.state()
        if "board" not in before["controls"] or before["screen"] != "playing":
            break
        player.flick()
        player.wait(f"s.pieces > {before['pieces']} || s.screen === 'over'")
    end = player.wait(screen="over")
    assert end["best"] == end["score"] > 0
    assert end["piece"] is None

    wait_until_stored(player.page)
    host.offline = True
    player.page.context.set_offline(True)
    player.reload()
    assert player["screen"] == "menu"
    player.tap("classic")
    again = player.wait(screen="playing")
    assert (again["best"], again["board"]) == (end["score"], [])


def test_rows_clear_and_play_again_starts_afresh(visit):
    player = visit(store=stored(classic_position(["###....###"], "I")))
    player.resume()
    player.flick()
    state = player.run()
    assert (state["lines"], state["board"]) == (1, [])
    assert "1 row" in player.announcements()[-1]

    while player.run()["screen"] == "playing":
        player.tap("drop")
    score = player["score"]
    assert "New best!" in player.announcements()[-1]
    player.press("Space")
    assert player["screen"] == "over", "a drop meant for the game dismissed its result"
    player.tap("again")
    state = player.run()
    assert (state["screen"], state["score"], state["best"], state["board"]) == ("playing", 0, score, [])


def test_state_describes_the_game_and_cannot_change_it(visit):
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
    player.tap("pause")
    assert player["screen"] == "paused"
    assert "resume" in player["controls"]
    assert not PAD & player["controls"].keys()


def test_a_link_starts_resumes_or_asks(visit):
    player = visit("?mode=classic&seed=7")
    player.tap("drop", "pause")
    board = player["board"]
    for query in ("", "?mode=classic", "?mode=classic&seed=7&utm_source=x"):
        state = player.open(query).state()
        assert (state["screen"], state["board"]) == ("paused", board)

    assert player.open("?mode=classic&seed=8")["screen"] == "question"
    player.tap("replace")
    state = player.state()
    assert (state["screen"], state["seed"], state["board"]) == ("playing", 8, [])

    state = player.open("?mode=tumble&size=9&seed=7").state()
    assert [state[key] for key in ("screen", "mode", "size", "seed")] == ["playing", "tumble", 9, 7]
    assert state["phase"] == "hover"


def test_a_bad_link_opens_the_menu_and_names_the_fault(visit):
    player = visit()
    for query, fault in {
        "?mode=<img src=x>": "mode",
        "?mode=classic&seed=-1": "seed",
        "?mode=tumble&size=12": "size",
    }.items():
        state = player.open(query).state()
        assert state["screen"] == "menu"
        assert fault in state["message"]
        assert player.announcements() == [state["message"]]
        assert player.page.url == player.url
        assert not player.page.locator("#stage img").count()
