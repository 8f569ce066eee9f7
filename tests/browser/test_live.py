"""Two browsers play each other over WebRTC. They meet through a relay on this machine, or by QR codes."""

import base64
from urllib.parse import urlsplit

import pytest

from game.rules.live import FLIGHT_MS
from tests.browser import chromium, relay
from tests.browser.player import Player

SMALL_PHONE = chromium.PHONE | {"viewport": {"width": 320, "height": 568}, "device_scale_factor": 1}
# Two games draw in software at once, and they play the same at any rate.
FEWER_FRAMES = """{
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (frame) => setTimeout(() => request(frame), 90);
}"""
# It sees whatever `holdUp` is given: askew, dim and on a grey table.
CAMERA = """if (navigator.mediaDevices) {
    const lens = document.createElement("canvas").getContext("2d");
    Object.assign(lens.canvas, { width: 640, height: 480 });
    let picture;
    window.holdUp = async (png) => {
        const bytes = Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));
        picture = await createImageBitmap(new Blob([bytes]));
    };
    window.cameras = [];
    navigator.mediaDevices.getUserMedia = async () => {
        setInterval(() => {
            lens.resetTransform();
            lens.filter = "none";
            lens.fillStyle = "#555";
            lens.fillRect(0, 0, 640, 480);
            lens.translate(320, 240);
            lens.rotate(0.12);
            lens.filter = "brightness(0.8)";
            if (picture) lens.drawImage(picture, -190, -190, 380, 380);
        }, 250);
        cameras.push(lens.canvas.captureStream(4));
        return cameras.at(-1);
    };
}"""
NOTE_ICE_SERVERS = """{
    const Connection = RTCPeerConnection;
    window.RTCPeerConnection = class extends Connection {
        constructor(settings) {
            (top.iceServers ??= []).push(settings.iceServers);
            super({ ...settings, iceServers: [] });
            (top.connections ??= []).push(this);
        }
    };
}"""
LONG = 60_000


@pytest.fixture(scope="module")
def live_site(tmp_path_factory):
    with relay.site(tmp_path_factory.mktemp("live")) as host_and_relay:
        yield host_and_relay


@pytest.fixture(scope="module")
def browsers(playwright):
    flags = chromium.SHORT_VISITS, *chromium.PEERS
    both = [chromium.launch(playwright, *flags, path=chromium.headless_shell()) for _ in range(2)]
    yield both
    for browser in both:
        browser.close()


@pytest.fixture
def phones(browsers, live_site):
    players = []
    for browser in browsers:
        context = browser.new_context(**SMALL_PHONE, reduced_motion="reduce", contrast="more")
        for script in (FEWER_FRAMES, CAMERA, NOTE_ICE_SERVERS):
            context.add_init_script(script)
        player = Player(context.new_page(), live_site[0].url)
        player.sockets, player.fetched = [], []
        player.page.on("websocket", lambda socket, seen=player.sockets: seen.append(socket.url.rstrip("/")))
        context.on("request", lambda request, seen=player.fetched: seen.append(request.url))
        players.append(player)
    yield players
    for player in players:
        assert not player.errors
        assert {urlsplit(url).hostname for url in player.fetched + player.sockets} <= {"127.0.0.1"}
        assert not any(player.page.evaluate("window.iceServers ?? []"))
        player.page.context.close()


def reach(status, *phones):
    return [phone.wait(f"s.live?.status === '{status}'", LONG) for phone in phones]


def begin(phones):
    for phone in phones:
        phone.tap("ready")
    return reach("playing", *phones)


def lose_rounds(loser, winner, count):
    for number in range(1, count + 1):
        if number > 1:
            begin((loser, winner))
        while loser["live"]["status"] in ("playing", "waiting", "countdown"):
            loser.press("Space")
            loser.idle(40)
        scores = [phone.wait(screen="live-table", timeout=LONG)["live"]["score"] for phone in (loser, winner)]
        assert scores == [[0, number], [number, 0]]


def drop_one(phone, other):
    """Until the other sees it."""
    pieces = phone["pieces"]
    phone.tap("drop")
    board = phone.wait(f"s.pieces > {pieces}")["board"]
    assert other.wait(f"s.rival.pieces > {pieces}")["rival"]["board"] == board
    return board


def show_codes(phones):
    for shown, reader in (phones, phones[::-1]):
        reach("scanning", shown)
        shown.page.get_by_role("img", name="Your code").wait_for(state="attached")
        shown.idle(300)
        clip = dict(zip(("x", "y", "width", "height"), shown["controls"]["code"], strict=True))
        reader.page.evaluate(
            "png => holdUp(png)", base64.b64encode(shown.page.screenshot(clip=clip)).decode()
        )


def test_friends_meet_by_a_link_survive_a_reload_and_a_dropout_and_play_versus_to_three(phones, live_site):
    host, guest = phones
    host.open("?screen=live").tap("name")
    host.page.get_by_label("Your name").last.fill("<b>Zed</b>")
    host.press("Enter")
    host.page.get_by_role("button", name="<b>Zed</b>").wait_for(state="attached")
    host.tap("invite")
    reach("consent", host)
    assert not (host.sockets or host.page.evaluate("window.iceServers")) and len(host.page.frames) == 1
    blocked = """url => new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        new WebSocket(url).onopen = () => resolve("opened");
    })"""
    assert host.page.evaluate(blocked, live_site[1]) == "connect-src"
    host.tap("agree")
    guest.open(reach("inviting", host)[0]["live"]["link"].removeprefix(host.url))
    reach("consent", guest)
    assert not guest.sockets
    guest.tap("agree")
    assert reach("table", host, guest)[1]["live"]["friend"] == "<b>Zed</b>"
    assert set(host.sockets + guest.sockets) == {live_site[1]}

    first, second = begin(phones)
    assert (first["mode"], first["seed"]) == ("versus", second["seed"])
    board = drop_one(guest, host)
    guest.page.goto("about:blank")
    reach("waiting", host)
    guest.page.go_back()
    chromium.wait_until_whole(guest.page)
    assert reach("playing", guest, host)[0]["board"] == board
    drop_one(host, guest)
    host.page.evaluate("connections.forEach((connection) => connection.close())")
    # With no news of the other, no board can come so far.
    host.wait(f"s.time > {host['time'] + 2 * FLIGHT_MS}", LONG)
    reach("playing", guest, host)

    lose_rounds(guest, host, 3)
    assert [phone.page.title() for phone in phones] == ["You win! · Tumblewell", "You lose · Tumblewell"]

    host.tap("back")
    assert reach("ended", guest)[0]["live"]["reason"] == "left"
    host.page.get_by_role("img", name="Won 1 · Lost 0").wait_for(state="attached")
    host.page.wait_for_function("() => !document.querySelector('iframe')")
    host.tap("back", "records", "game-0")
    host.wait(screen="game", mode="versus")


def test_friends_meet_by_codes_scan_again_after_a_reload_and_duel(phones, soak):
    one, other = phones
    for phone in phones:
        phone.open("?screen=live").tap("nearby")
    show_codes(phones)
    reach("table", *phones)
    one.tap("duel")
    other.wait("s.live.game === 'duel'")
    assert begin(phones)[1]["mode"] == "duel"
    drop_one(one, other)

    one.reload()
    show_codes(phones)
    assert reach("playing", *phones)[0]["pieces"] >= 1
    drop_one(other, one)
    # A duel cannot be lost in a hurry, and its rounds end as those of Versus do.
    lose_rounds(one, other, 3 * soak)
    for phone in phones:
        assert not phone.sockets and phone.page.evaluate("cameras.every((stream) => !stream.active)")


def test_a_link_that_nobody_answers_fails_and_offers_a_ghost_race(phones):
    guest = phones[1].open("?screen=live#" + "7" * 32)
    reach("consent", guest)
    guest.tap("agree")
    assert reach("failed", guest)[0]["live"]["reason"] == "unanswered"
    guest.tap("ghost")
    guest.wait(mode="sprint")
