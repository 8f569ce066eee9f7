"""Links that must arrive, and data that must reach an installed app."""

import pytest

from game.host.events import Installable, LinkOpened
from game.rules import record
from game.rules.record import MOST_MOVES
from game.sharing import LONGEST_MESSAGE, read_replay, to_fragment
from tests.app.phone import Phone
from tests.messengers import MESSENGERS
from tests.staging import careless, fidgeted, new_run, stored

SMALL = (390, 844, 0.25)


def sharing(run, **settings):
    phone = Phone(store=stored(finished=[run]), display=SMALL)
    vars(phone).update(settings)
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.tap("share")
    return phone


@pytest.mark.parametrize("messenger", MESSENGERS)
@pytest.mark.parametrize("moves", [0, 200, 800, 930, 5000])
@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_a_game_of_any_length_arrives_through_any_messenger(mode, moves, messenger):
    run = careless(fidgeted(new_run(mode, 2**32 - 1), moves))
    sender = sharing(run)
    message = f"{sender.shared_text} {sender.links[-1]}"
    assert len(message) <= LONGEST_MESSAGE
    friend = Phone(display=SMALL)
    friend.send(LinkOpened(MESSENGERS[messenger](message)))
    while friend["screen"] == "waiting":
        friend.wait(16)
    assert ("watch" in friend["controls"]) or len(sender.links[-1]) < 120
    friend.tap("challenge")
    challenge = friend.app._router.open_run
    assert (challenge.setup, challenge.kind.name, challenge.target) == (run.setup, "shared", run.game.score)


@pytest.mark.parametrize("choice", ["file", "link"])
def test_a_long_game_s_whole_replay_is_the_second_choice(choice):
    run = careless(fidgeted(new_run("classic"), 3000))
    phone = sharing(run)
    phone.tap(choice)
    assert read_replay(phone.clipboard or phone.files[0]).text() == run.record.text()


@pytest.mark.parametrize("moves", [0, 3000])
def test_with_no_share_sheet_and_no_clipboard_the_link_is_shown(moves):
    phone = sharing(careless(fidgeted(new_run("classic"), moves)), clipboard=None)
    assert [each["text"] for each in phone.screen_info.controls if each["role"] == "textbox"] == phone.links
    assert phone["message"] == ""


def test_the_longest_link_is_opened_and_watched_a_little_at_a_time(monkeypatch):
    run, decoded = new_run("classic"), []
    for move in range(MOST_MOVES):
        run.record.add(0, ("left", "right")[move % 2])
    monkeypatch.setattr(
        record, "decode", lambda *parts, real=record.decode: decoded.append(1) or real(*parts)
    )
    phone, most = Phone("#" + to_fragment(run.record), display=SMALL), 0
    assert len(decoded) < 500
    decoded.clear()
    for screen in ("waiting", "replay"):
        for _ in range(1000 if screen == "waiting" else 5):
            most = max(most, len(decoded))
            decoded.clear()
            phone.wait(16)
        if screen == "waiting":
            phone.tap("watch")
    assert phone["screen"] == "replay"
    assert 0 < most < 500


def in_safari(store=None, how="ios"):
    phone = Phone(store=store, display=SMALL)
    phone.send(Installable(how))
    return phone


def test_installing_is_explained_once_and_only_when_there_is_something_to_lose():
    phone = in_safari()
    assert phone["screen"] == "menu"
    phone.tap("classic")
    phone.settle().press(*["Space"] * 30)
    assert "install" in phone["controls"]
    phone.tap("menu")
    assert "after a week" in " ".join(phone.spoken())
    phone.tap("close", "classic")
    phone.settle().press(*["Space"] * 30)
    assert "install" not in phone["controls"]
    assert in_safari(phone.dump())["screen"] == "menu"


@pytest.mark.parametrize(("how", "step"), [("ios", "Add to Home Screen"), ("mac", "Add to Dock")])
@pytest.mark.parametrize("app_may_read_the_clipboard", [True, False])
def test_data_reaches_the_installed_app_in_a_few_taps(how, step, app_may_read_the_clipboard):
    run = careless(new_run("classic"))
    safari = in_safari(stored(finished=[run]), how)
    safari.tap("copy")
    assert step in " ".join(safari.spoken())
    app = in_safari(how="apple-app")
    app.clipboard = safari.clipboard if app_may_read_the_clipboard else None
    app.tap("bring")
    if not app_may_read_the_clipboard:
        assert app["screen"] == "paste"
        app.open_file(safari.clipboard)
    assert app.app.library.stats.best(run.setup) == run.game.score
    assert (app["screen"], "bring" in app["controls"]) == ("menu", False)


@pytest.mark.parametrize("arrived", [0, 1])
def test_the_data_page_opens_by_its_address_without_the_menu_or_any_game(arrived, monkeypatch):
    monkeypatch.setattr(Phone, "arrived", arrived)
    monkeypatch.setattr("game.screens.home.menu.Menu.build", None)
    phone = Phone("?screen=data", stored(careless(new_run("classic"), 3)), SMALL)
    phone.arrived = 1
    phone.until("screen", "data")
    phone.tap("export")
    assert '"games":[{' in phone.files[0]


def test_a_replay_that_the_rules_refuse_says_so_and_shows_no_score():
    moves = careless(new_run("classic")).record
    forged = record.Record.unread(new_run("classic", 7, 15).setup, moves.text(), moves.end_time)
    phone = Phone("#" + to_fragment(forged), display=SMALL)
    phone.wait(500)
    assert phone["screen"] == "menu" and "cannot be played" in phone["message"]


def test_a_replay_stops_when_hidden_cannot_be_played_on_at_its_end_and_starts_again():
    phone = sharing(careless(new_run("classic")))
    phone.tap("watch")
    phone.signal("hidden")
    phone.signal("shown")
    assert not phone["playing"]
    phone.tap("play", "speed", "speed")
    phone.until("playing", False, 60_000)
    phone.tap("play-on")
    assert (phone["screen"], "over here" in phone["message"]) == ("replay", True)
    phone.tap("play")
    assert (phone["playing"], phone["pieces"]) == (True, 0)
