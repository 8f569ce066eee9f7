"""Hands a game to the system's share sheet as a link, or as a file if it is too long for one."""

from __future__ import annotations

from game.host.protocol import Host
from game.modes import title_of
from game.screens.destinations import Share
from game.sharing import LONGEST_LINK, to_file, to_fragment
from game.text import words
from game.ui.window import Window


def share(window: Window, host: Host, game: Share) -> None:
    record, result, assisted = game
    setup, fragment = record.setup, to_fragment(record)
    if len(fragment) <= LONGEST_LINK:
        boast = f"{words.result(setup, result)} in " if result else ""
        mark = ", assisted" if assisted else ""
        host.share_link(
            fragment, f"{boast}Tumblewell {title_of(setup)}{mark}. Watch it, or play the same pieces:"
        )
    else:
        window.say("This game is too long for a link, so here it is as a file.")
        host.save_file(f"tumblewell-{setup.mode}-{setup.seed}.json", to_file(record))
