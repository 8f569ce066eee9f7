"""All of a player's data as one file. Both ways pause often, since it can hold many thousands of games."""

from __future__ import annotations

from collections.abc import Generator

from game import language
from game.errors import BadInput, UnknownRules
from game.language import tr
from game.rules.fields import Fields, key_safe, parse_json, to_json
from game.saves import upgrade
from game.saves.contents import Contents
from game.saves.drafts import Kept
from game.saves.history import ending_fields, read_ending
from game.saves.ledger import read_table
from game.saves.run_format import read_whole_run, whole_run
from game.saves.shelf import VERSION
from game.sharing import BACKUP_FORMAT, format_version, newer, tidy

LONGEST_BACKUP = 200_000_000
LONGEST_SETTINGS = 50_000
MOST_GAMES = 100_000
MOST_VALUES = 50 * MOST_GAMES
MOST_RESULTS = 1000
MOST_DRAFTS = 20_000
LONGEST_KEY = 150


def write_backup(contents: Contents) -> Generator[float, None, str]:
    results = {key: {"rows": table} for key, table in contents.results.items()}
    head = {"format": BACKUP_FORMAT, "version": VERSION, "settings": contents.settings, "results": results}
    rest = {"games": list(map(whole_run, contents.games)), "unread": contents.unread}
    rest |= {"drafts": [kept.fields() for kept in contents.drafts]}
    lines: list[str] = []
    for ending in contents.history:
        lines.append(to_json(ending_fields(*ending)))
        yield len(lines) / len(contents.history)
    return "".join([to_json(head | rest)[:-1], ',"history":[\n', ",\n".join(lines), "\n]}"])


def read_backup(text: str) -> Generator[float, None, Contents]:
    """Of any version. The whole file is checked before any of it is used."""
    if len(text) > LONGEST_BACKUP:
        raise BadInput(
            tr("an export can have at most {most} characters", most=language.number(LONGEST_BACKUP))
        )
    if text.count(",") > MOST_VALUES or text.count('"') > 4 * MOST_VALUES:
        raise BadInput(tr("an export can hold at most {most} values", most=language.number(MOST_VALUES)))
    file = parse_json(tidy(text), tr("the file"))
    version = format_version(file, BACKUP_FORMAT, VERSION)
    try:
        return (yield from _read(file, version < VERSION))
    except UnknownRules:
        raise newer(BACKUP_FORMAT) from None
    except BadInput as error:
        raise BadInput(tr("the export is damaged: {reason}", reason=error)) from None


def _read(file: Fields, is_old: bool) -> Generator[float, None, Contents]:
    contents, results = Contents(), file.child("results").data
    contents.settings = file.child("settings").data
    if len(to_json(contents.settings)) > LONGEST_SETTINGS:
        raise BadInput(
            tr("the settings take more than {most} characters", most=language.number(LONGEST_SETTINGS))
        )
    if len(results) > MOST_RESULTS:
        raise BadInput(tr("it has more than {most} kinds of result", most=language.number(MOST_RESULTS)))
    contents.results = {
        key: read_table(key, Fields(rows, tr("each result"))) for key, rows in results.items()
    }
    history = file.children("history", MOST_GAMES)
    for item in history:
        contents.history.append(read_ending(upgrade.ending(item) if is_old else item))
        yield len(contents.history) / len(history)
    for item in file.children("games", MOST_RESULTS * 10):
        contents.games.append(read_whole_run(upgrade.game(item) if is_old else item))
        yield 1.0
    for item in file.children("drafts", MOST_DRAFTS) if "drafts" in file.data else ():
        contents.drafts.append(Kept.read(item))
        yield 1.0
    if is_old:
        upgrade.finish(contents)
    else:
        unread = file.child("unread")
        for key in unread.data:
            safe_key = ".".join(map(key_safe, key[:LONGEST_KEY].split(".")))
            contents.unread[safe_key] = unread.text(key, LONGEST_BACKUP)
    return contents
