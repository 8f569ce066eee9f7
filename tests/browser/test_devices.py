"""What only some devices have, stood in for by mocks, and a browser that has none of it."""

from tests.browser.chromium import wait_until_stored
from tests.browser.player import DESKTOP
from tests.browser.visitor import new_visitor
from tests.staging import careless, new_run, stored

pytest_plugins = ["tests.browser.opening"]

VIBRATOR = "window.buzzes = []; navigator.vibrate = (ms) => buzzes.push(ms)"
# Like a real one, it lets go when the page is hidden.
WAKE_LOCK = """
    window.locks = new Set();
    document.addEventListener("visibilitychange", () => document.hidden && locks.clear());
    navigator.wakeLock.request = async () => {
        if (document.hidden || window.lowBattery) throw new DOMException("", "NotAllowedError");
        const lock = { release: async () => void locks.delete(lock) };
        locks.add(lock);
        return lock;
    };
"""
OFFER_INSTALL = """() => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    offer.prompt = async () => (window.prompts = (window.prompts ?? 0) + 1);
    dispatchEvent(offer);
}"""
OFFER_DURING_THE_DOWNLOAD = f"""{{
    const compile = WebAssembly.compileStreaming;
    WebAssembly.compileStreaming = async (response) => {{
        while (!document.getElementById("controls")) await new Promise((done) => setTimeout(done, 10));
        ({OFFER_INSTALL})();
        return compile(response);
    }};
}}"""
BARE_FIREFOX = """
    delete Navigator.prototype.vibrate;
    delete Navigator.prototype.wakeLock;
    delete window.AudioContext;
    navigator.getGamepads = () => { throw new DOMException("", "SecurityError") };
    navigator.storage.persist = async () => (window.askedToPersist = true);
"""


def test_moves_vibrate_and_the_screen_stays_awake_only_during_play(visit):
    player = visit("?mode=classic", scripts=[VIBRATOR, WAKE_LOCK])

    def locks():
        player.run()
        return player.page.evaluate("locks.size")

    player.tap("cw")
    assert (locks(), player.page.evaluate("buzzes[0] > 0")) == (1, True)
    player.tap("pause")
    assert locks() == 0
    player.page.evaluate("window.lowBattery = true")
    player.resume()
    assert locks() == 0
    player.page.evaluate("window.lowBattery = false")
    player.hide()
    player.hide(False)
    assert locks() == 0
    player.resume()
    assert locks() == 1

    # A puzzle has no pause, so it carries straight on after an app switch.
    player.tap("pause", "menu", "today", "easy-puzzle")
    player.wait(screen="puzzle")
    assert locks() == 1
    player.hide()
    player.hide(False)
    assert locks() == 1


def test_the_menu_offers_installing_says_when_it_works_offline_and_leads_to_a_game_in_a_bare_browser(visit):
    player = visit(
        scripts=[OFFER_DURING_THE_DOWNLOAD, BARE_FIREFOX],
        service_workers="allow",
        user_agent="Mozilla/5.0 Firefox/153.0",
    )
    wait_until_stored(player.page)
    player.page.wait_for_function(
        "() => (clock.run(16), document.querySelector('[aria-label=\"Ready offline\"]'))"
    )

    player.tap("settings", "install")
    assert player.page.evaluate("prompts") == 1
    assert "install" not in player.run()["controls"]
    player.page.evaluate(OFFER_INSTALL)
    assert "install" in player.run()["controls"]
    player.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    assert "install" not in player.run()["controls"]

    player.tap("back", "classic", "cw", "drop", "pause")
    assert player.resume()["pieces"] == 1
    assert not player.page.evaluate("window.askedToPersist"), "Firefox would show a prompt"


def test_safari_s_data_reaches_the_installed_app_through_the_clipboard(new_context, host):
    # Two profiles, as an installed app has its own storage. They share the system's clipboard.
    run, allowed = careless(new_run("classic")), ["clipboard-read", "clipboard-write"]
    safari, app = (
        new_visitor(new_context, host.url, f"navigator.standalone = {installed}", permissions=allowed)
        for installed in ("false", "true")
    )
    safari.open(store=stored(finished=[run])).wait(screen="install")
    safari.tap("copy")
    safari.hear("Your data is copied")
    assert "Add to Home Screen" in safari.texts()
    assert "Install" not in app.open().texts()
    app.page.evaluate(
        "text => navigator.clipboard.writeText(text)", safari.page.evaluate("navigator.clipboard.readText()")
    )
    app.tap("bring")
    app.hear("Imported")
    assert app.library().stats.best(run.setup) == run.game.score

    mac = new_visitor(new_context, host.url, "navigator.standalone = false", **DESKTOP)
    mac.open().tap("settings", "install")
    assert "Add to Dock" in mac.texts()
