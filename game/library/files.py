"""Files that the player hands in or takes away: a replay to open, and exports."""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, NamedTuple

from game.errors import BadInput
from game.language import later, listing, tr, trn
from game.library.journey_progress import STAGE_STARS
from game.library.puzzle_results import TABLES
from game.saves.backup import read_backup, write_backup
from game.saves.notices import NO_ARCHIVE
from game.saves.saves import News, Saves
from game.settings import Settings
from game.sharing import REPLAY_FORMAT, Link, read_link, tidy

Expected = Literal["export", "replay", ""]
"""What the player was asked for. Either is taken; this only decides what a complaint speaks of."""
_EMPTY = {
    "export": later("it is empty, but should hold an export from Tumblewell"),
    "replay": later("it is empty, but should hold a replay from Tumblewell"),
    "": later("it is empty, but should hold a replay or an export from Tumblewell"),
}
_FOREIGN = {
    "export": later("it is not an export from Tumblewell"),
    "": later("it is not a replay or an export from Tumblewell"),
}
NOTHING_NEW = later("Nothing new to import.")
NOT_SAVED = later("Not all of the import could be saved. Keep the file, make room and import it again.")
_OF_ONE_DEVICE = ("install_explained", "rival", "language", "live_agreed")
_OF_ONE_PLAYER = ("live_player", "live_name")
"""A device keeps those that it has, or a friend's export would make their friends take us for them."""


class Imported(NamedTuple):
    summary: str
    """Empty if the settings are the only news."""
    settings: dict[str, object]
    """The file's settings, if they would change any: they wait for the player's word."""


def read_game_file(text: str, expected: Expected) -> Link:
    if not tidy(text):
        raise BadInput(tr(_EMPTY[expected]))
    looks_like_a_replay = REPLAY_FORMAT in text or "replay-" in text.lower() or "://" in text[:200]
    try:
        return read_link(text)
    except BadInput:
        if expected == "replay" or looks_like_a_replay:
            raise
        raise BadInput(tr(_FOREIGN[expected])) from None


def exporting(saves: Saves) -> Generator[float, None, str]:
    contents = yield from saves.contents()
    if not saves.history.reachable:
        saves.shelf.notices.say_again(NO_ARCHIVE)
    return (yield from write_backup(contents))


def importing(text: str, saves: Saves, settings: Settings) -> Generator[float, None, Imported]:
    contents = yield from read_backup(text)
    yield from saves.settled()
    own = {*_OF_ONE_DEVICE, *(_OF_ONE_PLAYER if _OF_ONE_PLAYER[0] in saves.settings.load() else ())}
    choices = {name: value for name, value in contents.settings.items() if name not in own}
    held_back = {} if Settings(settings.values() | choices).values() == settings.values() else choices
    saves.settings.change({} if held_back else choices)
    news = saves.merge(contents)
    settings.load(saves.settings.load())
    yield from saves.settled()
    summary = tr(NOT_SAVED) if saves.unwritten else _summary(news)
    return Imported(summary or ("" if held_back else tr(NOTHING_NEW)), held_back)


def _summary(news: News) -> str:
    bests, puzzles = (
        sum(key.startswith("best.") for key in news.results),
        sum(key in (*TABLES, STAGE_STARS) for key in news.results),
    )
    parts = (
        bests and trn("{count} best result", "{count} best results", bests),
        news.finished and trn("{count} finished game", "{count} finished games", news.finished),
        news.waiting and trn("{count} game in progress", "{count} games in progress", news.waiting),
        news.drafts and trn("{count} puzzle", "{count} puzzles", news.drafts),
        puzzles and tr("stars"),
        len(news.results) > bests + puzzles and tr("statistics"),
        news.unread
        and trn("{count} item for a newer version", "{count} items for a newer version", news.unread),
    )
    things = [part for part in parts if isinstance(part, str)]
    return tr("Imported {things}.", things=listing(things)) if things else ""
