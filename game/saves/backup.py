"""All of a player's data as one file."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadInput
from game.rules.fields import Fields, parse_json, to_json
from game.rules.record import LONGEST_TEXT, Record
from game.run import Run
from game.saves.history import entry_fields, read_entry, read_record, record_fields
from game.saves.ledger import Table, read_table
from game.saves.run_format import attach_record, read_run, run_fields
from game.saves.summaries import HistoryEntry
from game.sharing import BACKUP_FORMAT, check_format, tidy

VERSION = 1
LONGEST_BACKUP = 12_000_000
LONGEST_SETTINGS = 50_000
MOST_VALUES = 200_000
MOST_GAMES = 200


class Backup(NamedTuple):
    settings: dict[str, object]
    results: dict[str, Table]
    history: list[tuple[HistoryEntry, Record | None]]
    games: list[tuple[Run, int]]
    """Each game in progress, and when it was saved."""


def write_backup(backup: Backup) -> str:
    def moves(record: Record | None) -> dict[str, object]:
        return {"record": record_fields(record) if record is not None and record.complete else None}

    return to_json(
        {
            "format": BACKUP_FORMAT,
            "version": VERSION,
            "settings": backup.settings,
            "results": {key: {"rows": table} for key, table in backup.results.items()},
            "history": [entry_fields(entry) | moves(record) for entry, record in backup.history],
            "games": [run_fields(run) | {"saved_at": at} | moves(run.record) for run, at in backup.games],
        }
    )


def read_backup(text: str) -> Backup:
    """Check the whole file before any of it is used."""
    if len(text) > LONGEST_BACKUP:
        raise BadInput(f"an export can have at most {LONGEST_BACKUP:,} characters")
    if text.count(",") > MOST_VALUES or text.count('"') > 4 * MOST_VALUES:
        raise BadInput(f"an export can hold at most {MOST_VALUES:,} values")
    file = parse_json(tidy(text), "the file")
    check_format(file, BACKUP_FORMAT, VERSION, "export")
    try:
        settings, results = file.child("settings").data, file.child("results")
        if len(to_json(settings)) > LONGEST_SETTINGS:
            raise BadInput(f"the settings take more than {LONGEST_SETTINGS:,} characters")
        return Backup(
            settings,
            {key: _read_results(key, results) for key in results.data},
            [_read_past(item) for item in file.children("history", MOST_GAMES)],
            [_read_game(item) for item in file.children("games", MOST_GAMES)],
        )
    except BadInput as error:
        raise BadInput(f"the export is damaged: {error}") from None


def _read_results(key: str, results: Fields) -> Table:
    return read_table(key, Fields(results.data[key], "each result"))


def _read_past(item: Fields) -> tuple[HistoryEntry, Record | None]:
    entry = read_entry(item)
    return entry, None if item.data.get("record") is None else read_record(entry.setup, item.child("record"))


def _read_game(item: Fields) -> tuple[Run, int]:
    run = read_run(item)
    if item.data.get("record") is not None:
        attach_record(run, item.child("record").text("moves", LONGEST_TEXT), item.child("record"))
    return run, item.number("saved_at")


def summary(settings: bool, bests: int, results: bool, past: int, games: int, passed_over: int) -> str:
    def count(number: int, noun: str, after: str = "") -> str:
        return f"{number} {noun}{'' if number == 1 else 's'}{after}" if number else ""

    parts = (
        count(bests, "best result"),
        count(past, "finished game"),
        count(games, "game", " in progress"),
        "statistics" if results else "",
        "settings" if settings else "",
    )
    line = f"Imported {', '.join(filter(None, parts))}." if any(parts) else "Nothing new to import."
    return line + (f" Kept your own {count(passed_over, 'game', ' in progress')}." if passed_over else "")
