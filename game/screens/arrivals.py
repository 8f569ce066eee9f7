"""What comes in from outside a screen: the page's address, a link, or a file."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.errors import BadInput
from game.language import later, tr
from game.library.address import read_puzzle, read_request, read_result, read_screen, read_stage
from game.library.library import Library
from game.library.openings import Conflict, Gone
from game.rules.record import Record
from game.screens.destinations import Ask, OpenChallenge, OpenDrawing, OpenReplay
from game.screens.router import Router
from game.sharing import Link, has_puzzle, has_replay, is_backup, is_fumen, read_link
from game.ui.window import Window

if TYPE_CHECKING:
    from game.library.files import Expected, Imported

LONGEST_SHARE = 2000
NOT_OPENED = later("That could not be opened: {reason}.")
FILE_ASKED_FOR: dict[str, Expected] = {"data": "export", "history": "replay"}
"""By the name of the screen that has the button."""


def open_address(window: Window, router: Router, library: Library, address: str) -> None:
    try:
        shared = _drawing_in(address) or _shared_in(address) or read_puzzle(address) or read_stage(address)
        page = None if shared else read_screen(address)
        request = None if shared or page else read_request(address)
    except BadInput as error:
        router.go("menu")
        window.say(tr("That link does not work: {reason}.", reason=error))
        return
    is_new_day = not router.stack.screens and page != "data" and library.visits.arrive()
    if shared:
        router.show("menu")
        router.show(shared)
    elif page == "maker":
        router.show("menu")
        router.show(OpenDrawing(address))
    elif page == "training":
        router.show("menu")
        router.show(page)
    elif page == "live":
        router.once_downloaded(partial(router.open_live, address))
    elif page:
        # No game is opened, nor even the menu for `data`: this is the way out when one of them crashes.
        router.start_at(page)
    elif not router.stack.screens and not request and library.saves.has_live_round():
        router.once_downloaded(partial(router.open_live, ""))
    elif not router.stack.screens and (saved_at := read_result(address)):
        router.go(library.filing.kept_result(saved_at) or "menu")
    elif is_new_day and not request and not library.filing.kept_result(None):
        router.greet()
    elif not router.stack.screens:
        opening = library.launch(request)
        if opening is None or isinstance(opening, Conflict | Gone):
            router.show("menu") if request else router.go("menu")
        if opening is not None:
            router.show(opening)
    elif request:
        router.show(library.follow(request))


def _drawing_in(text: str) -> OpenDrawing | None:
    return OpenDrawing(text) if has_puzzle(text) or is_fumen(text) else None


def _shared_in(address: str) -> OpenReplay | OpenChallenge | None:
    return _card_for(read_link(address)) if has_replay(address.partition("#")[2]) else None


def _card_for(link: Link) -> OpenReplay | OpenChallenge:
    game, played = link
    return OpenReplay(game, played) if isinstance(game, Record) else OpenChallenge(*game, played)


def open_file(window: Window, router: Router, library: Library, text: str) -> None:
    if router.stack.top.name == "playing":
        router.stack.top.suspend()
    router.once_downloaded(lambda: _read_file(window, router, library, text))


def _read_file(window: Window, router: Router, library: Library, text: str) -> None:
    from game.library.files import importing, read_game_file

    # An installed iPhone app gets links only by pasting, and a puzzle's comes at the end of a few lines.
    link = "".join(text.partition("?puzzle=")[1:]) if len(text) < LONGEST_SHARE else ""
    if link and (puzzle := read_puzzle(link.split()[0])):
        router.go(puzzle)
    elif "?screen=live#" in text[:LONGEST_SHARE]:
        router.open_live(text[text.index("?screen=live#") :].split()[0])
    elif is_backup(text):
        work = importing(text, library.saves, library.settings)
        router.work(later("Importing"), work, partial(_imported, window, router, library), NOT_OPENED)
    elif drawing := _drawing_in(text):
        router.go(drawing)
    else:
        try:
            shared = read_game_file(text, FILE_ASKED_FOR.get(router.stack.top.name, ""))
        except BadInput as error:
            window.say(tr(NOT_OPENED, reason=error))
        else:
            router.go(_card_for(shared))


def _imported(window: Window, router: Router, library: Library, imported: Imported) -> None:
    from game.screens.parts.questions import whose_settings

    if router.open_run and library.filing.is_overtaken(router.open_run):
        # The file held a later state of the game that was open.
        router.go("menu")
    router.stack.rebuild()
    if imported.summary:
        window.say(imported.summary)
    if imported.settings:
        router.go(Ask(lambda: whose_settings(library, imported)))
