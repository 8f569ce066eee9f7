"""In the browser: the first Undo of a reopened game, and opening daily puzzles that were not made ahead."""

import tempfile
from pathlib import Path

from game.coach.advice import finish
from game.daily import iso_date, read_iso_date
from game.kinds import RELAXED
from game.modes import family_of
from game.play.undo import UndoStack
from game.rules.setup import latest
from game.run import Run
from tests.benchmarks.coach_in_browser import METER
from tests.benchmarks.rows import Row
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.player import Player
from tests.staging import coached, stored
from tests.web.sites import build_site

UNDO = """() => {
    const start = performance.now();
    document.querySelector("[data-name=undo]").click();
    return performance.now() - start;
}"""
OPEN_PUZZLE = "timePress('daily-puzzle', (s) => s.screen === 'puzzle', 1)"
# One of each plan, and a day after the head starts end.
DAYS = [*(iso_date(read_iso_date("2029-01-11") + day) for day in range(10)), "2099-03-06"]


def long_game(mode, option, pieces):
    """Its last pieces are watched for undo, as all are in play."""
    run = coached(Run(latest(mode, 3, option), RELAXED, id=mode), pieces - 20, pause_ms=10)
    undo, coach = UndoStack(run), family_of(run.setup).coach()
    while run.game.pieces < pieces:
        for command in finish(coach.advise(run.game)).commands:
            run.apply(command)
            for event in run.game.take_events():
                undo.notice(event)
    return run


def first_undo_ms(browser, url, run):
    with browser.new_context(**chromium.PHONE) as context:
        player = Player(context.new_page(), url)
        player.open(store=stored(run)).resume()
        player.page.wait_for_timeout(500)  # a press just after the screen changed is ignored
        before, ms = player["board"], player.page.evaluate(UNDO)
        assert player["board"] != before
        return ms


def daily_ms(browser, url, date):
    with browser.new_context(**chromium.PHONE) as context:
        context.add_init_script(f"{METER}; Date.now = () => Date.parse('{date}T12:00:00')")
        player = Player(context.new_page(), url).open()
        player.tap("today")
        player.page.wait_for_timeout(800)
        return player.page.evaluate(OPEN_PUZZLE)[0]


def measure():
    with (
        tempfile.TemporaryDirectory() as site,
        Host(build_site(Path(site))) as host,
        chromium.running() as browser,
    ):
        for mode, option, pieces in (("tumble", 11, 278), ("classic", 1, 3000)):
            run = long_game(mode, option, pieces)
            ms = max(first_undo_ms(browser, host.url, run) for _ in range(3))
            run.foothold = None
            note = f"slowest of 3; {first_undo_ms(browser, host.url, run):.0f} ms if saved with no foothold"
            yield Row(f"First Undo, {mode.title()} at {pieces:,} pieces", ms, "ms", at_most=50, note=note)
        times = {date: daily_ms(browser, host.url, date) for date in DAYS}
        note = f"slowest of {len(DAYS)} days; 2029-01-17, {times['2029-01-17']:.0f} ms"
        yield Row("Opening a daily puzzle after 2028", max(times.values()), "ms", at_most=1000, note=note)
