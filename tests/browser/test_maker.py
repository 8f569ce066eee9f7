"""A puzzle from one phone's thumb to another's, through the real page."""

import json
import subprocess
from pathlib import Path

from game.drafts.link import read_draft
from tests import tools
from tests.browser.player import Player, centre
from tests.browser.test_links import PASTE, SHARE_SHEET
from tests.drafts.samples import SPIN
from tests.fumen.test_text import TEXT

SMALL = {"viewport": {"width": 320, "height": 568}}
TITLE = "<b>Дима</b> 開幕"


def draw_the_spin(player):
    player.tap("brush-row")
    for brush, start, across in (
        ("row", (4, 0), 0),
        ("row", (4, 1), 0),
        ("stone", (3, 1), 2),
        ("stone", (0, 2), 3),
    ):
        player.tap(f"brush-{brush}")
        player.drag(player.cell(*start), across * player.cell_size(), 0, 120, steps=1)
    player.tap("pieces", "piece-T", "done", "goal", "goal-rows", "done")


def scanned(picture):
    """By the library that the game's own camera uses."""
    command = [tools.node(), str(Path(__file__).with_name("scan.js")), *map(str, picture.size)]
    return json.loads(
        subprocess.run(command, input=picture.tobytes(), stdout=subprocess.PIPE, check=True).stdout
    )


def test_a_spin_is_drawn_and_sent_and_a_new_device_solves_it_and_answers(new_context, host):
    maker = Player(new_context(**SMALL, device_scale_factor=2).new_page(), host.url).open("?screen=maker")
    maker.wait(screen="maker")
    draw_the_spin(maker)
    maker.tap("title")
    maker.page.get_by_role("textbox").fill(TITLE)
    maker.wait("!s.guarded.length")
    maker.press("Enter")
    maker.wait(screen="maker")
    maker.reload()
    maker.wait(screen="maker")
    maker.page.evaluate(SHARE_SHEET)
    maker.tap("send")
    maker.wait("s.controls.code")
    maker.tap("share")
    link = maker.page.wait_for_function("() => window.shared").json_value()["url"]
    assert read_draft(link) == SPIN._replace(title=TITLE, par=1, is_shortest=True)
    assert scanned(maker.picture()) == link and not maker.page.locator("b").count()

    friend = Player(new_context(**SMALL).new_page(), host.url).open(link.removeprefix(host.url))
    friend.wait(screen="puzzle")
    friend.page.evaluate(SHARE_SHEET)
    friend.tap("cw")
    friend.touch("touchStart", centre(friend["controls"]["down"]))
    friend.wait("s.piece.some(([x, y]) => y === 0)")
    friend.touch("touchEnd")
    friend.tap("cw", "drop")
    friend.wait(screen="solved", stars=3)
    friend.tap("send-back")
    maker.page.evaluate(PASTE, friend.page.wait_for_function("() => window.shared").json_value()["url"])
    maker.tap("watch")
    maker.wait("s.screen === 'replay' && !s.playing && s.board.length === 1")
    maker.page.evaluate(PASTE, TEXT)
    maker.tap("next")
    assert maker["fumen"]["comment"] == "開幕?" and not (maker.errors or friend.errors)
