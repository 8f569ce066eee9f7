"""Live play through its screens, on two phones."""

import pytest

from game.graphics.fonts import Fonts
from game.host.desktop import font_path
from game.host.events import LinkOpened, Wheel
from game.live.profile import Profile
from tests.app.friends import Friends
from tests.app.phone import Phone
from tests.app.test_screens import SIZES, check_targets
from tests.devices import Device, bring
from tests.staging import stored


def says(phone, words):
    return any(words in label for label in phone.spoken())


def win_a_match(friends, game):
    for number in range(3):
        friends.begin(None if number else game).lose(friends.phones[1])


@pytest.mark.parametrize(("way", "game"), [("invite", "versus"), ("nearby", "duel")])
def test_a_match_ends_at_three_and_one_tap_each_starts_the_next(way, game):
    friends = Friends().meet(way)
    host, guest = friends
    win_a_match(friends, game)
    assert says(host, "You win!") and says(host, "Won 1 · Lost 0") and says(guest, "Rematch")
    friends.begin()
    assert [(phone["mode"], phone["live"]["score"]) for phone in friends] == [(game, [0, 0])] * 2
    assert bool(host.live.contacted) == (way == "invite")


@pytest.mark.parametrize("game", ["versus", "duel"])
def test_a_round_is_watched_shared_reviewed_and_practised_like_any_game(game):
    friends = Friends().meet().begin(game)
    guest = friends.phones[1]
    friends.lose(guest).tap(guest, "back", "discard", "back", "records")
    assert says(guest, "Lost") and says(guest, "Live: ")
    guest.tap("game-0")
    guest.until("screen", "game")
    guest.tap("share", "watch")
    guest.until("playing", False, 60_000)
    guest.tap("back", "review")
    guest.until("screen", "review", 200_000)
    guest.tap("study")
    guest.press("Space")
    guest.wait(3000)
    while guest["screen"] != "review":
        guest.settle().signal("back")
    guest.tap("retry-0" if "retry-0" in guest["controls"] else "retry-1")
    guest.until("screen", "playing")
    assert guest.lose()["kind"] == "practice"

    other = Phone(guest.links[0].removeprefix(guest.site), display=(390, 844, 0.2))
    other.until("screen", "shared")
    other.tap("challenge")
    assert other["mode"] == game and not other.app._router.open_run.setup.twists.live


def test_a_thumb_that_drums_on_drop_does_not_start_the_next_round():
    friends = Friends().meet().begin()
    guest = friends.phones[1]
    drop = guest.find("drop")
    while guest["screen"] == "playing":
        guest.tap_at(drop)
        friends.wait(100)
    for _ in range(10):
        guest.tap_at(drop)
        friends.wait(100)
    assert "ready" in guest["controls"]
    friends.wait(500)
    guest.tap_at(drop)
    friends.wait(100)
    assert says(guest, "Waiting for")


def test_a_name_in_a_script_that_the_fonts_lack_is_drawn_in_the_devices_own():
    friends = Friends(stores=(None, stored(live_name="ليلى"))).meet()
    assert says(friends.phones[0], "ليلى")
    asked = []
    fonts = Fonts(font_path, lambda pixels: asked.append(pixels) or Phone.system_font(pixels))
    fonts.label("Zed", "display", 20)
    fonts.label("ليلى · 75%", "display", 21)
    assert asked == [21]


def test_an_import_brings_the_players_name_and_number_only_to_a_device_that_has_none():
    exported = Device(items=stored(live_player=1, live_name="Zed")).visit()
    for own, expected in (({}, (1, "Zed")), ({"live_player": 2}, (2, ""))):
        library = Device(items=stored(**own)).visit()
        bring(library, exported)
        assert (Profile(library).player(lambda: 3), Profile(library).name) == expected


def test_a_locked_phone_is_waited_for_with_the_reason_and_the_time_left():
    friends = Friends().meet().begin()
    host, guest = friends
    guest.live.hidden = True
    guest.signal("hidden")
    friends.wait(5000)
    assert host["screen"] == "live-waiting" and says(host, "is away from the game") and says(host, "0:31")
    guest.live.hidden = False
    guest.signal("shown")
    friends.until("countdown").until("playing")


def test_losing_the_focus_or_asking_to_leave_stops_no_board():
    friends = Friends().meet().begin()
    host, guest = friends
    guest.signal("blur")
    friends.tap(host, "leave")
    before = host["time"]
    friends.wait(3000)
    assert (host["screen"], guest["screen"]) == ("question", "playing") and host["time"] >= before + 3000


def test_in_one_room_a_reload_shows_both_codes_again_and_the_round_goes_on():
    friends = Friends().meet("nearby").begin("duel")
    friends.phones[0].press("Space")
    friends.wait(500)
    host = friends.reopen(0)
    friends.until("live-codes")
    friends.network.scan_codes()
    friends.until("playing")
    assert host["pieces"] == 1 and not host.live.scanning


@pytest.mark.parametrize("number", [0, 1])
def test_the_link_opened_again_keeps_the_match_going(number):
    friends = Friends().meet().begin()
    link = friends.phones[0]["live"]["link"]
    friends.phones[number].send(LinkOpened(link.removeprefix(friends.phones[0].site)))
    friends.wait(1000)
    assert friends.statuses() == ["playing"] * 2 and "rejoin" in friends.phones[number].address
    friends.reopen(number, link)
    friends.until("playing")


def test_a_tab_gives_up_its_seat_to_another_that_rejoins():
    friends = Friends().meet().begin()
    host, guest = friends
    shelf = guest.app._router._library.saves.shelf
    [key] = shelf.starting("live.")
    shelf.set(key, taken := shelf.get(key) + " ")
    friends.wait(3000)
    assert (guest["screen"], host["live"]["status"], shelf.get(key)) == ("live", "waiting", taken)


def test_the_app_opened_afresh_offers_the_round_that_it_was_closed_on():
    friends = Friends().meet().begin()
    guest = friends.reopen(1, friends.phones[1].site + "?")
    guest.until("screen", "live")
    friends.tap(guest, "resume")
    friends.until("playing")


def test_an_invitation_outlasts_its_page():
    friends = Friends()
    friends.tap(friends.phones[0], "invite", "agree")
    link = friends.phones[0]["live"]["link"]
    friends.tap(friends.reopen(0, "?screen=live"), "resume")
    assert (friends.phones[0]["live"]["link"], friends.statuses()[0]) == (link, "inviting")


def test_opening_something_else_leaves_the_match_and_tells_the_friend():
    friends = Friends().meet().begin()
    host, guest = friends
    host.press("Space")
    friends.wait(1000)
    host.send(LinkOpened("?screen=menu"))
    friends.wait(1000)
    assert says(guest, "has left") and says(guest, "kept as unfinished")
    assert (host.live.room, "live" in host.address) == (None, False)
    host.tap("records")
    assert says(host, "Unfinished")


def test_a_pasted_invitation_opens_and_a_cut_one_says_so():
    phone = Phone(display=(390, 844, 0.2))
    phone.open_file(f"Play Tumblewell with me: {phone.site}?screen=live#{'a' * 32} now")
    phone.until("screen", "live-consent")
    phone.send(LinkOpened("?screen=live#aaaa"))
    assert phone["screen"] == "live" and "cut off" in phone["message"]


def test_a_refused_camera_is_explained_and_the_ghost_race_offered():
    phone = Phone("?screen=live", display=(390, 844, 0.2))
    phone.live.trouble = "camera"
    phone.tap("nearby")
    phone.until("screen", "live-failed")
    assert says(phone, "needs the camera")
    phone.tap("ghost")
    assert phone["mode"] == "sprint" and "live" not in phone.state() and not phone.live.scanning


def test_the_name_and_servers_are_kept_and_a_bad_address_is_asked_for_again():
    phone = Phone("?screen=live", display=(390, 844, 0.2))
    for button, answers in (("name", ["  Zed "]), ("servers", ["relay.example", ""])):
        phone.tap(button)
        phone.live.answers = answers
        phone.wait(100)
    assert phone.live.form["title"] == "That address is not valid."
    phone.live.answers = ["wss://own.example", "turn:me:secret@turn.example:3478"]
    phone.wait(100)
    phone = Phone("?screen=live", phone.dump(), (390, 844, 0.2))
    assert says(phone, "Zed")
    phone.tap("invite", "agree")
    assert phone.live.contacted[::2] == [
        "wss://own.example",
        {"urls": "turn:turn.example:3478", "username": "me", "credential": "secret"},
    ]
    assert "secret" not in phone["live"]["link"]


def test_the_screens_that_take_two_fit_every_size():
    friends = Friends().meet()
    host, guest = friends

    def check(screen):
        assert host["screen"] == screen
        for size in SIZES:
            host.resize(*size, 0.2)
            host.send(Wheel(-9999))
            check_targets(host, (0, 0, *size))

    check("live-table")
    friends.begin("duel")
    check("playing")
    guest.live.online = False
    friends.wait(3000)
    check("live-waiting")
    friends.wait(35_000)
    check("live-ended")
