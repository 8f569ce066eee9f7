"""Takes a screenshot of every screen, at every size, by touch in emulated phones.

python -m tests.screenshots [WIDTHxHEIGHT ...] [dark|light|contrast] [LANGUAGE]
"""

import sys
import tempfile
from functools import cache
from pathlib import Path

from PIL import Image

from game.daily import daily_setup, day_of
from game.kinds import DAILY
from game.language import NAMES
from game.run import Run
from game.sharing import to_fragment
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.player import Player, centre
from tests.browser.test_links import PASTE
from tests.browser.test_maker import draw_the_spin
from tests.devices import NOW
from tests.fumen.test_text import TEXT
from tests.staging import careless, coached, new_run, stored, tumble_position
from tests.web.sites import build_site

OUT = Path("build/screenshots")
SIZES = ["320x568", "390x844", "844x390", "820x1180", "1440x900"]
THEMES = {
    "dark": {"color_scheme": "dark"},
    "light": {"color_scheme": "light"},
    "contrast": {"contrast": "more"},
}
BUSY_ARENA = (
    ".. .. .. .. .. .. .. .. .. gc ..",
    "bs .. .. .. .. .. .. .. rs bt ..",
    "gt rc .. .. .. .. .. bc gs rc b8",
    "rs bc gs .. .. .. rt gc bs gt rs",
    "g3 rt bs r5 gc .. bs rs ## bc gs",
    "bc gs ## gt b4 rs gt bt rc rt bs",
    "rc bt rs bc gs rc bs g7 gs gc ##",
)


@cache
def staged_games():
    """A store with a history, the same with a Classic game on top, and a game to share."""
    past = [careless(coached(new_run("classic", seed), 10 + seed * 7 % 40)) for seed in range(1, 8)]
    past += [careless(new_run("tumble", seed)) for seed in range(1, 4)]
    classic = careless(coached(new_run("classic", 21), 66), 69)
    classic.apply("hold")
    classic.advance(2500)
    tumble = tumble_position(BUSY_ARENA, ("rs .. ..", "gc bs rs"), 11)
    tumble.game.score, tumble.game.pieces, tumble.game.streak = 52_480, 52, 16
    day = day_of(NOW) - 400
    sprint = careless(coached(Run(daily_setup("sprint", day), DAILY, id="daily", day=day), 30), 36)
    return stored(sprint, tumble, classic, finished=past), past[2].record


def play_to_the_end(player):
    while (state := player.state())["screen"] == "playing":
        if state.get("phase") != "resolving":
            player.tap_at(centre(state["controls"]["drop"]))
        player.idle(200)
    player.wait("!s.guarded.length")


def tour(player):
    """Yields each screen's name while it is showing."""
    store, shared = staged_games()
    pause = player.idle
    player.open(store=store)
    yield "paused"
    player.resume()
    yield "classic"
    player.tap("hint")
    yield "hint-question"
    player.tap("hint")
    player.wait("s.hint")
    yield "hint"
    play_to_the_end(player)
    yield "classic-end"
    player.tap("review")
    player.wait(screen="review", timeout=90_000)
    yield "review"
    player.tap("study")
    yield "study"
    player.tap("hint")
    pause(2000)
    yield "lines"
    player.tap("back", "retry-2")
    player.wait(screen="playing")
    yield "practice"
    player.tap("pause", "menu")
    pause(5000)
    yield "menu"
    player.tap("tumble-modes")
    yield "tumble-modes"
    player.tap("tumble-9")
    yield "question"
    player.tap("keep")
    player.resume()
    player.swipe(3 * player.cell_size(), 0, 200)
    yield "tumble"
    player.touch("touchStart", player.cell(3, 2))
    player.wait("s.preview")
    yield "bomb-preview"
    player.touch("touchCancel")
    player.tap("drop")
    player.wait(phase="rotate")
    yield "rotate"
    player.touch("touchStart", player.find("cw"))
    pause(300)
    yield "turn-preview"
    player.touch("touchCancel")
    play_to_the_end(player)
    yield "tumble-end"
    player.tap("menu", "versus")
    yield "rivals"
    player.tap("rival-8")
    player.wait("s.screen === 'playing' && s.incoming.length", timeout=90_000)
    yield "match"
    play_to_the_end(player)
    yield "match-end"
    player.tap("menu", "classic-modes", "dig")
    player.wait(screen="playing")
    yield "dig"
    player.tap("pause", "menu", "classic-modes")
    yield "classic-modes"
    player.tap("back", "journey")
    yield "journey"
    player.tap("play")
    yield "lesson"
    play_to_the_end(player)
    yield "stage-end"
    player.tap("map", "puzzles-stacking")
    yield "puzzles"
    player.tap("stacking-1", "drop", "drop")
    player.wait(screen="failed")
    yield "failed"
    player.tap("again", "hint")
    player.wait("s.hint")
    yield "puzzle"
    player.tap("cw")
    # On a busy machine a tap on the pad can be lifted late enough to repeat.
    player.swipe(2.2 * player.cell_size(), 0, 200)
    player.tap("drop")
    player.wait(screen="solved")
    yield "solved"
    player.tap("close", "back", "back", "today", "daily-puzzle")
    player.wait(screen="puzzle")
    yield "daily-puzzle"
    player.tap("leave")
    yield "today"
    player.tap("back", "records")
    yield "history"
    player.tap("statistics")
    yield "statistics"
    player.tap("back", "resume-daily-sprint")
    yield "old-daily"
    player.resume()
    play_to_the_end(player)
    yield "sprint-end"
    player.tap("menu", "settings", "help")
    yield "help"
    player.page.mouse.wheel(0, 1200)
    yield "help-tumble"
    player.tap("back")
    yield "settings"
    for name in ("language", "handling", "touch", "keys", "sound", "looks", "data"):
        player.tap(name)
        yield name
        if name == "touch":
            player.tap("pad-editor")
            yield "pad-editor"
            player.tap("back")
        player.tap("back")
    player.page.evaluate("delete Navigator.prototype.clipboard")
    for name in ("copy", "paste"):
        player.tap(*["data"] * (name == "copy"), name)
        player.wait(screen=name)
        yield name
        player.tap("close" if name == "copy" else "cancel")
    player.open("#" + to_fragment(shared)).wait(screen="shared")
    yield "shared"
    player.tap("watch", "scrub")
    yield "replay"
    player.tap("back", "challenge")
    player.wait("s.screen === 'playing' && s.time > 2000")
    yield "ghost"
    yield from maker_tour(player)
    yield from training_tour(player)


def training_tour(player):
    flawed = careless(coached(new_run("classic", 3), 12))
    player.open(
        "?screen=training",
        stored(
            finished=[flawed, careless(new_run("tumble"))],
            shows_figures=True,
            finesse_cue=True,
        ),
    )
    player.wait(screen="training")
    player.tap("pause", "opener-tki")
    yield "training-choices"
    player.tap("resume")
    yield "training"
    player.tap("left", "right", "drop")
    yield "training-cue"
    player.tap("pause", "finesse-drill", "drop")
    yield "finesse-drill"
    player.tap("leave", "back", "records")
    yield "history-filter"
    player.tap("game-0")
    player.wait(screen="game")
    player.tap("figures")
    player.wait(screen="figures")
    yield "figures"
    player.tap("back", "review")
    player.wait(screen="review", timeout=90_000)
    yield "habit"
    player.tap("drill")
    yield "drill"
    player.tap("leave", "back", "close", "statistics", "trends")
    yield "trends"
    player.open("?mode=sprint").wait(screen="playing")
    player.tap("left", "right", "drop")
    yield "sprint"


def maker_tour(player):
    player.open("?screen=maker").wait(screen="maker")
    yield "maker-blank"
    draw_the_spin(player)
    player.tap("title")
    player.idle(100)
    player.page.get_by_role("textbox").fill("Spin für Дима 開幕")
    yield "maker-title"
    player.tap("done")
    player.idle(100)
    yield "maker"
    for page in ("pieces", "goal"):
        player.tap(page)
        yield f"maker-{page}"
        player.tap("done")
    player.tap("prove")
    player.wait(verdict="solved")
    yield "maker-verdict"
    player.tap("send")
    for _ in range(200):
        # Its script comes over the network, which takes real time.
        if "code" not in player["controls"]:
            player.page.wait_for_timeout(25)
            player.idle(25)
    yield "maker-send"
    player.tap("back", "try")
    yield "maker-try"
    player.tap("leave", "shelf", "new-tumble-9", "pieces")
    yield "maker-tumble-pieces"
    player.tap("add", "done", "brush-c")
    player.drag(player.find("board"), 40, 0, 100)
    yield "maker-tumble"
    player.tap("shelf")
    yield "shelf"
    player.page.evaluate(PASTE, TEXT)
    player.wait(screen="fumen")
    yield "fumen"
    player.tap("play")
    yield "practice-board"


def contact_sheets(shots, name, width=2400):
    """Several screens to a picture, to look through quickly."""
    scale = min(1, 760 / max(shots[0].size))
    size = (round(shots[0].width * scale), round(shots[0].height * scale))
    columns = width // (size[0] + 12)
    count = columns * (1560 // (size[1] + 12))
    for page, first in enumerate(range(0, len(shots), count), 1):
        some = shots[first : first + count]
        sheet = Image.new(
            "RGB", (columns * (size[0] + 12), -(-len(some) // columns) * (size[1] + 12)), "#777"
        )
        for index, shot in enumerate(some):
            place = (index % columns * (size[0] + 12) + 6, index // columns * (size[1] + 12) + 6)
            sheet.paste(shot.resize(size, Image.Resampling.LANCZOS), place)
        sheet.save(OUT / f"{name}-sheet-{page}.png")


def main(arguments):
    theme = next((word for word in arguments if word in THEMES), "dark")
    code = next((word for word in arguments if word in NAMES), "en")
    with (
        tempfile.TemporaryDirectory() as site,
        Host(build_site(Path(site))) as host,
        chromium.running() as browser,
    ):
        for size in [word for word in arguments if word[0].isdigit()] or SIZES:
            width, height = map(int, size.split("x"))
            screen = {
                "locale": code,
                "viewport": {"width": width, "height": height},
                "device_scale_factor": 2 if width * height < 500_000 else 1,
            }
            with browser.new_context(**chromium.PHONE | screen | THEMES[theme]) as context:
                player, folder, shots = (
                    Player(context.new_page(), host.url),
                    OUT / f"{size}-{theme}-{code}",
                    [],
                )
                folder.mkdir(parents=True, exist_ok=True)
                for name in tour(player):
                    player.page.wait_for_timeout(260)
                    shots.append(player.picture())
                    shots[-1].save(folder / f"{name}.png")
                contact_sheets(shots, folder.name)
            print(f"{len(shots)} screens in {folder}")


if __name__ == "__main__":
    main(sys.argv[1:])
