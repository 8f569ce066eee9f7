"""The maker by thumb and by keys, from a blank board to a friend's answer."""

import pytest

from game.drafts.draft import Draft
from game.drafts.link import read_draft, to_fragment
from game.fumen.page import Page, Placed
from game.fumen.text import read_pages, write_pages
from game.host.events import LinkOpened, Typed
from game.library.workbench import Workbench
from game.puzzles import drawn
from game.screens.maker import shelf
from game.work import finish
from tests.app import routes
from tests.app.phone import Phone
from tests.drafts.samples import MERGE, SPIN, proved
from tests.fumen.test_text import TEXT
from tests.solving import play
from tests.staging import careless, new_run, stored

SMALL = (320, 568)


def maker(**options):
    return Phone("?screen=maker", display=SMALL, frame_ms=50, **options).settle()


def cell(phone, x, y, columns=10):
    left, top, width, height = phone["controls"]["board"]
    return left + (x + 0.5) * width / columns, top + height - (y + 0.5) * width / columns


def stroke(phone, start, end, columns=10):
    phone.find("board")
    (x, y), (to_x, to_y) = cell(phone, *start, columns), cell(phone, *end, columns)
    phone.drag((x, y), to_x - x, to_y - y, 16)


def draw_the_spin(phone):
    for start, end in (
        ((0, 0), (9, 0)),
        ((4, 0), (4, 0)),
        ((0, 1), (2, 1)),
        ((6, 1), (9, 1)),
        ((0, 2), (3, 2)),
    ):
        stroke(phone, start, end)
    phone.tap("pieces", "piece-T", "done", "goal", "goal-rows", "done")


def opened(draft, **options):
    return Phone("#" + to_fragment(draft), frame_ms=50, **options).settle()


def solve(phone, draft):
    phone.settle()
    for _, command in proved(draft)[1].record().moves():
        play(phone, command)
    phone.until("screen", "solved")


def editing(draft):
    phone = maker()
    Workbench.fresh(phone.app.library, draft).keep(draft)
    phone.tap("shelf", "draft-0")
    return phone


def reloaded(phone):
    return Phone(phone.address.removeprefix(phone.site), store=phone.dump(), frame_ms=50).settle()


def test_a_spin_is_drawn_proved_sent_solved_and_answered():
    phone = maker()
    draw_the_spin(phone)
    phone.tap("title")
    phone.send(Typed("  <b>Дима</b>\n{0} "))
    phone.tap("done", "send")
    phone.until("screen", "maker-send")
    phone.tap("share")
    (link,) = phone.links
    assert read_draft(link) == SPIN._replace(title="<b>Дима</b> {0}", par=1, is_shortest=True)
    friend = Phone(link.removeprefix(phone.site), frame_ms=50)
    assert (friend["screen"], friend["goal"], friend["par"]) == ("puzzle", "Clear 2 rows", 1)
    solve(friend, SPIN)
    friend.tap("send-back")
    assert (friend["stars"], friend.app.library.stats.streak()) == (3, 1)
    (later := reloaded(friend)).tap("send-back")
    assert later.links == friend.links
    phone.send(LinkOpened(friend.links[0]))
    assert "Solved in 1 move" in phone.spoken()
    phone.tap("watch")
    phone.until("playing", False)
    assert phone["board"] == ["####......"]


def test_a_stroke_is_one_step_of_undo_and_erases_where_it_began_on_paint():
    phone = maker()
    stroke(phone, (0, 0), (5, 0))
    stroke(phone, (2, 0), (3, 0))
    phone.tap("brush-row")
    stroke(phone, (9, 1), (9, 2))
    boards = [phone["maker"]["board"]]
    for name in ("undo", "undo", "redo"):
        phone.tap(name)
        boards.append(phone["maker"]["board"])
    assert boards == [
        ("#########.", "#########.", "##..##...."),
        ("##..##....",),
        ("######....",),
        ("##..##....",),
    ]


def test_a_stroke_survives_a_turn_of_the_phone_and_the_drawing_a_reload():
    phone = maker()
    phone.drag(cell(phone, 0, 0), 60, 0, 32, lift=False)
    phone.resize(568, 320)
    board = phone["maker"]["board"]
    assert (
        board and Phone(phone.address.removeprefix(phone.site), store=phone.dump())["maker"]["board"] == board
    )


def test_keys_alone_draw_and_choose_pieces():
    phone = maker()
    phone.press("Space", "ArrowRight", "ArrowUp", "Digit4", "Space", "Digit1", "ArrowRight", "Space", "KeyU")
    assert phone["maker"]["board"] == (".*........", "#.........")
    phone.tap("pieces")
    phone.settle().press("KeyT", "KeyS", "KeyZ", "Backspace", "Escape")
    assert (phone["screen"], phone["maker"]["queue"]) == ("maker", ("T", "S"))


@pytest.mark.parametrize(
    ("draft", "reason", "screen"),
    [
        (SPIN._replace(board=("#" * 10,)), "A full row would have cleared.", "maker"),
        (SPIN._replace(queue=()), "A goal needs pieces.", "maker-pieces"),
        (SPIN._replace(measure="gems", amount=1), "The goal needs a gem.", "maker"),
        (MERGE._replace(board=("rs", "..")), "These bricks would fall.", "maker"),
        (MERGE._replace(board=("rs rs rs",)), "Three alike would have merged.", "maker"),
        (MERGE._replace(board=("r3",), measure="bombs"), "The board meets that goal already.", "maker-goal"),
        (MERGE._replace(queue=("rs rs",)), "Piece 1 needs four bricks.", "maker-pieces"),
    ],
)
def test_a_board_that_the_rules_cannot_hold_says_why_and_does_not_travel(draft, reason, screen):
    phone = editing(SPIN if draft.mode == "classic" else MERGE)
    phone.app.stack.top.bench.change(draft)
    phone.tap("try")
    assert (phone["screen"], phone["message"]) == (screen, reason)
    friend = opened(draft)
    assert friend["screen"] == "menu" and "does not work" in friend["message"]


def test_tumble_is_painted_with_its_pieces():
    phone = maker()
    phone.tap("shelf", "new-tumble-9", "brush-c", "brush-g")
    stroke(phone, (0, 0), (1, 0), 9)
    phone.tap("brush-charge")
    stroke(phone, (8, 0), (8, 0), 9)
    phone.tap("pieces", "brush-erase")
    for y in range(4):
        stroke(phone, (0, y), (3, y), 4)
    phone.tap("brush-c")
    stroke(phone, (1, 1), (1, 1), 4)
    phone.tap("brush-rubble")
    stroke(phone, (1, 2), (3, 2), 4)
    phone.tap("done", "goal", "goal-waves", "done", "prove")
    phone.until("verdict", "impossible")
    phone.tap("close", "goal", "goal-explosions", "done", "prove")
    phone.until("verdict", "solved")
    assert phone["maker"]["board"] == ("gc gc .. .. .. .. .. .. g4",)


def test_a_search_can_be_cancelled_and_ones_own_solution_is_proof(monkeypatch):
    phone = editing(Draft("classic", queue=tuple("TSZTSZLJTS"), measure="empty"))
    phone.tap("prove")
    phone.wait(300)
    assert phone["screen"] == "waiting" and 0 < phone["progress"] < 1
    phone.tap("cancel")
    assert (phone["screen"], phone["maker"]["par"]) == ("maker", 0)
    phone = editing(SPIN)
    phone.tap("try")
    solve(phone, SPIN)
    phone.tap("close")
    assert (phone["screen"], phone["maker"]["board"], phone["maker"]["par"]) == ("maker", SPIN.board, 1)
    monkeypatch.setattr(drawn, "prove", None)
    phone.tap("send")
    assert phone["screen"] == "maker-send"


def test_an_impossible_puzzle_is_not_sent():
    phone = editing(SPIN._replace(queue=("O",)))
    phone.tap("send")
    phone.until("verdict", "impossible")
    assert list(phone["controls"]) == ["close"]


def test_a_board_without_a_goal_has_undo_and_the_coach_and_leads_back():
    phone = maker()
    stroke(phone, (0, 0), (5, 0))
    phone.tap("try", "drop", "undo", "hint")
    phone.wait(3000)
    assert (phone["kind"], phone["board"], bool(phone["hint"])) == ("board", ["######...."], True)
    phone.tap("drop", "leave", "undo")
    assert (phone["screen"], phone["maker"]["board"], phone.app.library.stats.waiting()) == ("maker", (), [])


@pytest.mark.parametrize(
    "draft", [SPIN._replace(queue=("O", "T")), MERGE._replace(queue=("gs bc gt bs", *MERGE.queue))]
)
def test_a_received_puzzle_is_kept_once_resumes_and_gives_hints(draft):
    phone = opened(draft)
    phone.tap("hint")
    phone.wait(1000)
    assert phone["hint"]
    phone.tap("drop")
    again = opened(draft, store=phone.dump())
    assert again["moves"] == 1 and len(again.app.library.saves.drafts.copies()) == 1


def test_a_try_that_runs_out_of_pieces_can_be_undone():
    phone = opened(SPIN)
    phone.tap("drop")
    phone.until("screen", "failed")
    phone.tap("undo")
    solve(phone, SPIN)


@pytest.mark.parametrize(
    ("route", "presses"),
    [("paused", ["maker"]), ("replay", ["next", "next", "maker"]), ("failed", ["maker"])],
)
def test_it_starts_from_a_game_a_replay_or_a_puzzle_and_leads_back(route, presses):
    phone = routes.visit(route, (390, 844))
    phone.tap(*presses)
    assert phone["screen"] == "maker" and phone["maker"]["board"] and phone["maker"]["queue"]
    assert phone["maker"]["fault"] is None and (route == "failed") == bool(phone["maker"]["goal"])
    phone.tap("back")
    phone.until("screen", route)


@pytest.mark.parametrize(
    ("run", "measure"), [(new_run("classic", 7, 15), "rows"), (new_run("tumble"), "merges")]
)
def test_a_mistake_becomes_a_proved_puzzle_in_one_tap(run, measure):
    phone = Phone(store=stored(finished=[careless(run)]), frame_ms=200)
    phone.tap("records", "game-0", "review")
    phone.until("screen", "review", 200_000)
    phone.tap("puzzle-2")
    phone.until("verdict", "solved")
    assert phone["maker"]["goal"]["measure"] == measure


def test_discarding_the_open_draft_does_not_bring_it_back():
    phone = maker()
    stroke(phone, (0, 0), (5, 0))
    phone.tap("shelf", "discard-0", "discard", "back")
    assert (phone["maker"]["board"], phone.app.library.saves.drafts.copies()) == ((), [])


def test_a_pasted_fumen_is_stepped_through_and_played_on():
    phone = Phone(frame_ms=50)
    phone.open_file(f"https://viewer.example/?{TEXT}")
    phone.tap("play")
    assert (phone["board"], phone["hold"], phone["next"][:2]) == (["#.........", "######...."], "S", "OZ")
    phone.tap("leave", "next")
    assert phone["fumen"] == {
        "page": 2,
        "pages": 2,
        "board": ("T.........",),
        "comment": "開幕?",
        "notes": [],
    }
    phone.tap("maker", "send", "fumen")
    assert finish(read_pages(phone.clipboard))[0].rows == ("T.........",)


def test_a_whole_replay_is_copied_as_a_fumen():
    phone = routes.visit("game", (390, 844))
    phone.clipboard = ""
    phone.tap("share-more", "fumen")
    assert len(finish(read_pages(phone.clipboard))) == 1 + phone.app.library.stats.finished()[0].pieces


def test_a_practice_board_leads_back_to_all_that_was_open():
    phone = routes.visit("paused", (390, 844))
    phone.tap("maker")
    phone.open_file(TEXT)
    phone.tap("back", "try", "drop")
    for screen in ("paused", "maker", "paused"):
        phone.settle().signal("back")
        assert phone["screen"] == screen
    assert phone.resume()["kind"] == "normal"


def test_a_reload_keeps_a_practice_board_its_way_back_and_a_fumen():
    phone = editing(SPIN._replace(measure=None, amount=1))
    phone.tap("try")
    (later := reloaded(phone)).tap("leave")
    assert later["maker"]["board"] == SPIN.board
    later.open_file(TEXT)
    assert reloaded(later)["fumen"] == later["fumen"]


def test_a_friends_practice_board_says_its_title():
    assert opened(SPIN._replace(measure=None, title="Что тут?"))["message"].startswith("Что тут?")


def test_each_of_two_tabs_reloads_its_own_copy():
    first = editing(SPIN)
    second = reloaded(first)
    stroke(second, (0, 5), (0, 5))
    first.time += 10_000
    stroke(first, (9, 5), (9, 5))
    second.store.items |= first.store.items
    assert reloaded(second)["maker"]["board"] == second["maker"]["board"] != first["maker"]["board"]


def test_discarding_a_received_puzzle_discards_its_try():
    phone = opened(SPIN._replace(queue=("O", "T")))
    phone.tap("drop", "leave", "records", "shelf", "discard-0", "discard")
    assert opened(SPIN._replace(queue=("O", "T")), store=phone.dump())["moves"] == 0


def test_a_puzzle_that_the_search_cannot_settle_may_be_sent_unproved(monkeypatch):
    phone = editing(Draft("classic", queue=tuple("TSZTSZLJTS"), measure="empty"))
    monkeypatch.setattr(drawn, "prove", lambda draft, watch, _, prove=drawn.prove: prove(draft, watch, 1))
    phone.tap("send")
    phone.until("verdict", "unknown")
    assert set(phone["controls"]) == {"try", "longer", "send", "close"}
    phone.tap("send", "share")
    assert read_draft(phone.links[0]).par == 0


def test_ones_own_solution_leads_straight_to_sending():
    phone = editing(SPIN)
    phone.tap("try")
    solve(phone, SPIN)
    phone.tap("send", "share")
    assert read_draft(phone.links[0]).par == 1


def test_a_long_shelf_is_turned_page_by_page_and_back_to_its_start():
    phone = maker()
    for number in range(shelf.PAGE + 1):
        phone.time += 1
        Workbench.fresh(phone.app.library, SPIN).keep(SPIN._replace(title=str(number)))
    phone.tap("shelf", "older", f"draft-{shelf.PAGE}")
    assert phone["maker"]["title"] == "0"
    phone.tap("shelf", "older", "older")
    assert "draft-0" in [widget.name for widget in phone.app.stack.top.widgets]


def test_a_fumen_that_is_larger_than_the_well_says_what_is_left_out():
    tall = Page("#........." * 24, Placed.on("I", ((6, 0), (7, 0), (8, 0), (9, 0))))
    phone = Phone(frame_ms=50)
    phone.open_file(write_pages([tall] * 42))
    assert [note.split()[0] for note in phone["fumen"]["notes"]] == ["Blocks", "The", "Only"]
    phone.settle().press("PageDown")
    assert phone["fumen"]["page"] == 2
    phone.tap("maker")
    assert (len(phone["maker"]["board"]), len(phone["maker"]["queue"])) == (20, 40)


def test_a_practice_board_that_is_lost_leads_back_to_its_drawing():
    phone = maker()
    stroke(phone, (0, 0), (5, 0))
    phone.tap("try")
    phone.lose().tap("leave")
    assert (phone["screen"], phone["maker"]["board"]) == ("maker", ("######....",))
