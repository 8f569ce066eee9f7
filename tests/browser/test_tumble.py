"""Tumble by touch and by keys: drops, the rotate step, bombs and previews."""

from tests.browser.player import DESKTOP
from tests.staging import stored, tumble_position

pytest_plugins = ["tests.browser.opening"]

TWO_BOMBS = ".. r3 gs bs .. .. bc g4 .."
LEFT_BOMB_GONE = ".. ## .. bs .. .. bc g4 .."


def begin(visit, rows, *piece, **options):
    player = visit(store=stored(tumble_position(rows, *piece)), **options)
    player.press("p")
    player.wait(screen="playing")
    return player


def settled(player):
    return player.wait("s.phase !== 'resolving'")


def column_of(state, x):
    """From the floor up."""
    return [brick for row in reversed(state["board"]) if (brick := row.split()[x]) != ".."]


def test_a_drop_and_each_turn(visit):
    player = begin(visit, [])
    player.swipe(2 * player.cell_size(), 0, 200)
    assert (player.column(), player["phase"]) == (2, "hover")
    player.swipe(0, 2 * player.cell_size(), 500)
    assert (player.row(), player["phase"]) == (7, "fall")
    player.flick()
    state = settled(player)
    assert (state["phase"], state["board"]) == ("rotate", [".. .. gs bc rt gt .. .. .."])
    assert state["controls"].keys() >= {"ccw", "skip", "cw"}

    player.tap("cw")
    assert player["phase"] == "resolving"
    state = settled(player)
    assert (state["phase"], column_of(state, 0)) == ("hover", ["gt", "rt", "bc", "gs"])
    assert "cw" not in state["controls"]

    player.tap("drop")
    floor = [brick for brick in settled(player)["board"][-1].split() if brick != ".."]
    player.tap("ccw")
    assert column_of(settled(player), 8) == floor


def test_the_rotate_step_takes_a_skip_a_timeout_and_swipes_but_not_the_drop_itself(visit):
    player = begin(visit, [])
    x, y = player.cell(4, 11)
    player.drag((x, y), 0, 120, 60, lift=False)
    for step in (1, 2, 3):
        player.touch("touchMove", (x + 45 * step, y + 120 + 50 * step), after_ms=60)
    player.touch("touchEnd", after_ms=5)
    board = settled(player)["board"]
    assert player["phase"] == "rotate"
    player.tap("skip")
    state = player.state()
    assert (state["phase"], state["streak"], state["board"]) == ("hover", 2, board)

    player.run(400)
    player.tap("drop")
    waiting = settled(player)
    player.hide()
    player.stall(60_000)
    player.hide(False)
    assert player.resume()["timer"] == waiting["timer"]
    assert player.run(waiting["timer"] - 1)["phase"] == "rotate"
    state = player.run(1)
    assert (state["phase"], state["streak"], state["board"]) == ("hover", 3, waiting["board"])

    player.tap("drop")
    assert player.run(400)["pieces"] == 2, "a skip that came too late dropped the piece"
    player.tap("drop")
    board = settled(player)["board"]
    player.swipe(-9 * player.cell_size(), 0, 200)
    state = player.state()
    assert (state["phase"], state["board"], state["pieces"], player.column()) == ("hover", board, 3, 0)


def test_a_tap_or_a_near_miss_sets_off_a_bomb_and_a_swipe_never_does(visit):
    player = begin(visit, [TWO_BOMBS])
    cell, (x, y) = player.cell_size(), player.cell(1, 0)
    player.drag((x, y), 2 * cell, 0, 120)
    player.drag((x, y), 14, 0, 60, steps=2)
    player.tap_at((x, y - 1.2 * cell))
    assert (player["board"], player.column()) == ([TWO_BOMBS], 2)

    player.tap_at((x, y))
    assert player["phase"] == "resolving"
    state = settled(player)
    assert (state["board"], state["score"], state["phase"]) == ([LEFT_BOMB_GONE], 5, "hover")
    player.tap_at(player.cell(7, 0.9))
    assert settled(player)["board"] == [".. ## .. bs .. .. .. ## .."]


def test_holding_previews_sliding_off_cancels_and_letting_go_commits(visit):
    player = begin(visit, [TWO_BOMBS], ())
    arena = (*map(round, player.cell(0, 7)), *map(round, player.cell(8, -0.4)))
    player.run(200)
    plain = player.picture().crop(arena)
    for point, command in ((player.cell(1, 0), "tap 1 0"), (player.find("ccw"), "ccw")):
        player.touch("touchStart", point)
        assert player.run(300)["preview"] == command
        assert player.picture().crop(arena) != plain
        player.touch("touchMove", player.cell(4, 5), after_ms=50)
        player.touch("touchEnd", after_ms=10)
        state = player.run()
        assert (state["preview"], state["phase"], state["board"]) == ("", "rotate", [TWO_BOMBS])

    def hold_and_let_go(point):
        player.touch("touchStart", point)
        assert player.run(400)["preview"]
        player.touch("touchEnd")
        return settled(player)

    assert hold_and_let_go(player.cell(1, 0))["board"] == [LEFT_BOMB_GONE]
    assert column_of(hold_and_let_go(player.find("cw")), 0) == ["g4", "bc", "bs", "##"]


def test_keys_pick_bombs_and_answer_the_rotate_step(visit):
    player = begin(visit, [TWO_BOMBS], **DESKTOP)
    for preview in ("tap 1 0", "tap 7 0", "", "tap 1 0"):
        player.press("b")
        assert player.run()["preview"] == preview
    assert player.announcements()[-1] == "Charge 3 bomb, column 2, row 1"
    player.press("Enter")
    assert settled(player)["board"] == [LEFT_BOMB_GONE]

    player.page.keyboard.down("Space")
    settled(player)
    player.page.keyboard.down("Space")
    assert player.run(300)["phase"] == "rotate", "the key that dropped the piece also skipped"
    player.page.keyboard.up("Space")
    player.press("ArrowDown")
    assert (player["phase"], player["streak"]) == ("hover", 2)

    for key, wall, far_wall in (("z", 8, 0), ("x", 0, 8)):
        player.run(400)
        player.press("Space")
        settled(player)
        player.press(key)
        state = settled(player)
        assert (state["phase"], state["streak"]) == ("hover", 1)
        assert len(column_of(state, wall)) > len(column_of(state, far_wall))


def test_the_pad_sets_off_a_bomb_and_a_stuck_brick_ends_the_game(visit):
    player = begin(visit, ["##"] * 8 + ["## .. .. .. .. .. bc g4"])
    player.tap("pick", "boom")
    score = settled(player)["score"]
    assert score == 6
    player.tap("drop")
    end = player.wait(screen="over")
    assert (end["cause"], end["best"], column_of(end, 0)[9:]) == ("stuck", score, ["gs"])
    player.tap("again")
    state = player.state()
    assert (state["screen"], state["size"], state["pieces"], state["rules"]) == ("playing", 9, 0, 2)


def test_a_reload_during_the_losing_cascade_opens_the_result(visit):
    player = visit(store=stored(tumble_position(("rs", "gc", "bt") * 3)))
    player.resume()
    player.tap("drop")
    lost = player.run()
    assert (lost["screen"], lost["phase"]) == ("playing", "resolving")
    player.reload()
    assert (player["screen"], player["cause"], player["board"]) == ("over", "stuck", lost["board"])


def test_an_address_can_name_the_rules(visit):
    player = visit("?mode=tumble&seed=7&rules=1")
    assert (player["screen"], player["rules"]) == ("playing", 1)
    player.open("?mode=tumble&rules=99")
    assert (player["screen"], "no rules 99" in player.run()["message"]) == ("menu", True)
