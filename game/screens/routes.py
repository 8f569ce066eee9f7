"""The ways into screens. Importing each late keeps start-up short."""

from __future__ import annotations

from game.address import GameRequest, read_request
from game.errors import BadInput
from game.modes import title_of
from game.rules.record import Record
from game.rules.setup import RULE_SETS, Setup
from game.run import Run
from game.text import words
from game.ui.shell import Shell
from game.ui.widgets import Button


def start(shell: Shell, address: str) -> None:
    """Open whatever the page's address asks for."""
    try:
        if fragment := address.partition("#")[2]:
            from game.sharing import has_replay, read_replay

            if has_replay(fragment):
                record = read_replay(address)
                _show_menu(shell)
                _open_shared(shell, record)
                return
        request = read_request(address)
    except BadInput as error:
        home(shell)
        shell.say(f"That link does not work: {error}.")
        return
    if request:
        _take_slot(shell, request, new_run(shell, request))
    elif not shell.stack:
        latest = shell.saves.in_progress()[:1]
        run = shell.saves.load_run(latest[0].slot) if latest else None
        _resume(shell, run) if run else home(shell)


def home(shell: Shell) -> None:
    shell.host.forget_address()
    _show_menu(shell)


def _show_menu(shell: Shell) -> None:
    from game.screens.home.menu import Menu

    shell.show(Menu(shell))


def preferred_option(shell: Shell, mode: str) -> int:
    return int(getattr(shell.settings, RULE_SETS[mode].option_name))


def new_run(
    shell: Shell, request: GameRequest, kind: str = "normal", day: int = 0, target: int | None = None
) -> Run:
    mode, seed, option = request
    if seed is None:
        # A link with a seed means the same game for everyone, whatever their settings.
        seed, option = shell.host.random_number(), preferred_option(shell, mode) if option is None else option
    return Run(Setup.checked(mode, seed, option), kind, id=shell.new_id(), day=day, target=target)


def play(
    shell: Shell, request: GameRequest, kind: str = "normal", day: int = 0, target: int | None = None
) -> None:
    shell.host.forget_address()
    _take_slot(shell, request, new_run(shell, request, kind, day, target))


def _take_slot(shell: Shell, request: GameRequest, fresh: Run) -> None:
    """Resume the slot's game if it fits the request; otherwise ask before replacing it."""
    saved = shell.saves.load_run(fresh.slot)
    if saved is None:
        begin(shell, fresh)
    elif request.fits(saved.setup):
        _resume(shell, saved)
    else:
        ask_to_replace(shell, saved, fresh)


def ask_to_replace(shell: Shell, saved: Run, fresh: Run) -> None:
    from game.ui.dialog import Question

    def keep() -> None:
        shell.host.forget_address()
        _resume(shell, saved)

    def replace() -> None:
        shell.saves.finish(saved, shell.host.unix_ms())
        begin(shell, fresh)

    if not shell.stack:
        _show_menu(shell)
    message = (
        f"{title_of(saved.setup, saved.kind)} stands at {words.number(saved.game.score)}. A new game ends it."
    )
    answers = (
        Button("keep", "Keep playing it", keep, look="primary"),
        Button("replace", "Start the new game", replace),
    )
    shell.open(Question(shell, "Game in progress", message, *answers))


def begin(shell: Shell, run: Run) -> None:
    from game.screens.playing.play import Play

    shell.show(Play(shell, run))


def play_again(shell: Shell, run: Run) -> None:
    """The same kind of game as one that has ended. Daily and shared games deal the same pieces again."""
    mode, seed, option = run.setup
    if run.kind in ("daily", "shared"):
        play(shell, GameRequest(mode, seed, option), run.kind, run.day, run.target)
    else:
        play(shell, GameRequest(mode, None, option))


def resume_slot(shell: Shell, slot: str) -> None:
    if run := shell.saves.load_run(slot):
        _resume(shell, run)
    else:
        shell.say("That game has ended in another tab.")
        shell.screen.refresh()


def _resume(shell: Shell, run: Run) -> None:
    from game.screens.playing.pause import Pause
    from game.screens.playing.play import Play

    screen = Play(shell, run)
    shell.show(screen, Pause(shell, screen))


def open_file(shell: Shell, text: str) -> None:
    """A replay or an export that the player picked, dropped or pasted."""
    from game.sharing import is_backup, read_replay

    try:
        if is_backup(text):
            shell.say(shell.saves.import_all(text))
            shell.reload_settings()
        else:
            _open_shared(shell, read_replay(text))
    except BadInput as error:
        shell.say(f"That could not be opened: {error}.")


def _open_shared(shell: Shell, record: Record) -> None:
    from game.screens.records.replay_card import open_replay

    open_replay(shell, record, "shared")


def review(shell: Shell, record: Record) -> None:
    from game.screens.records.review import open_review

    open_review(shell, record)


def watch(shell: Shell, record: Record) -> None:
    from game.screens.records.viewer import open_viewer

    open_viewer(shell, record)


def share(shell: Shell, record: Record, result: int | None) -> None:
    from game.sharing import LONGEST_LINK, to_file, to_fragment

    setup, fragment = record.setup, to_fragment(record)
    if len(fragment) <= LONGEST_LINK:
        boast = f"{words.result(setup, result)} in " if result else ""
        shell.host.share_link(
            fragment, f"{boast}Tumblewell {title_of(setup)}. Watch it, or play the same pieces:"
        )
    else:
        shell.say("This game is too long for a link, so here it is as a file.")
        shell.host.save_file(f"tumblewell-{setup.mode}-{setup.seed}.json", to_file(record))


def settings(shell: Shell) -> None:
    from game.screens.settings.index import SettingsPage

    shell.open(SettingsPage(shell))


def help_page(shell: Shell) -> None:
    from game.screens.home.help import Help

    shell.open(Help(shell))


def tutorial(shell: Shell) -> None:
    from game.screens.playing.tutorial import Tutorial

    shell.open(Tutorial(shell))


def daily(shell: Shell) -> None:
    from game.screens.home.daily import Daily

    shell.open(Daily(shell))


def history(shell: Shell) -> None:
    from game.screens.records.history import History

    shell.open(History(shell))


def statistics(shell: Shell) -> None:
    from game.screens.records.statistics import Statistics

    shell.open(Statistics(shell))
