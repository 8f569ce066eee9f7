"""The way to every screen, on a phone that has been played on."""

from functools import cache

from game.daily import daily_setup
from game.drafts.link import to_fragment
from game.host.events import Installable, LinkOpened
from game.kinds import DAILY
from game.run import Run
from tests.app.phone import Phone
from tests.drafts.samples import SPIN
from tests.fumen.test_text import TEXT
from tests.staging import careless, new_run, stored, tumble_position

DRAWN = ["?#" + to_fragment(SPIN), "drop", "maker"]
ROUTES = {
    "menu": ["menu"],
    "question": ["menu", "tumble-modes", "tumble-9"],
    "classic-modes": ["menu", "classic-modes"],
    "tumble-modes": ["menu", "tumble-modes"],
    "playing": ["resume"],
    "paused": [],
    "today": ["menu", "today"],
    "history": ["menu", "records"],
    "game": ["menu", "records", "game-0"],
    "replay": ["menu", "records", "game-0", "watch", "play"],
    "review": ["menu", "records", "game-0", "review"],
    "statistics": ["menu", "records", "statistics"],
    "help": ["help"],
    "settings": ["settings"],
    **{
        page: ["settings", page]
        for page in ("language", "handling", "touch", "keys", "sound", "looks", "data")
    },
    "pad-editor": ["settings", "touch", "pad-editor"],
    "listening": ["settings", "keys", "left-0"],
    "copy": ["settings", "data", "copy"],
    "paste": ["settings", "data", "paste"],
    "install": ["menu", "settings", "install"],
    "full": ["menu", "make-room"],
    "rivals": ["menu", "versus"],
    "live": ["menu", "versus", "live"],
    "live-consent": ["menu", "versus", "live", "invite"],
    "live-codes": ["menu", "versus", "live", "nearby"],
    "live-link": ["menu", "versus", "live", "invite", "agree"],
    "journey": ["menu", "journey"],
    "puzzles": ["menu", "journey", "puzzles-stacking"],
    "puzzle": ["menu", "?puzzle=stacking-2"],
    "failed": ["menu", "?puzzle=stacking-2", "drop", "drop"],
    "solved": ["menu", "?puzzle=stacking-1", "cw", "right", "right", "drop"],
    "maker": DRAWN,
    "maker-pieces": [*DRAWN, "pieces"],
    "maker-goal": [*DRAWN, "goal"],
    "maker-title": [*DRAWN, "title"],
    "maker-verdict": [*DRAWN, "prove"],
    "maker-send": [*DRAWN, "send"],
    "shelf": [*DRAWN, "shelf"],
    "fumen": [f"?{TEXT}"],
    "fumen-comment": [f"?{TEXT}", "comment"],
    "training": ["?screen=training"],
    "training-choices": ["?screen=training", "pause"],
    "drill": ["?screen=training", "pause", "finesse-drill"],
    "figures": ["menu", "records", "game-0", "figures"],
    "trends": ["menu", "records", "statistics", "trends"],
    "study": ["menu", "records", "game-0", "review", "study"],
    "lines": ["menu", "records", "game-0", "review", "study", "hint"],
}


@cache
def store():
    waiting = tumble_position(("rs b4",), (), 11)
    waiting.game.pieces, waiting.game.streak = 1, 25
    daily = careless(Run(daily_setup("tumble", 20_800), DAILY, id="daily", day=20_800), 1)
    finished = [careless(new_run("classic", 7, 15))]
    return stored(daily, waiting, finished=finished, motion="reduced", install_explained=True)


def visit(name, display):
    return walk(played_on(display), name)


def played_on(display, **options):
    phone = Phone(store=store(), display=display, frame_ms=200, **options)
    phone.clipboard = None
    phone.send(Installable("ios"))
    return phone


def walk(phone, name):
    """From the paused game that `played_on` opens with."""
    if name == "full":
        phone.store.room = 0
        phone.app.settings.change("muted", False)
    for step in ROUTES[name]:
        phone.send(LinkOpened(step)) if step.startswith("?") else phone.tap(step)
        if step == "drop" and name.startswith(("maker", "shelf")):
            phone.until("screen", "failed")
        while phone["screen"] in ("waiting", "countdown"):
            phone.wait(100)
    phone.until("screen", name)
    if name == "lines":
        phone.until("playing", False)
    if name in ("failed", "solved", "puzzles"):
        phone.settle()
    return phone
