"""A game in progress as JSON."""

from __future__ import annotations

from game.daily import LAST_DAY
from game.errors import BadInput
from game.kinds import KINDS
from game.language import tr
from game.rules.fields import Fields
from game.rules.move_code import Cursor
from game.rules.record import LONGEST_TEXT, MOST_MOVES, Record
from game.rules.setup import Setup
from game.run import Moment, Run
from game.saves.lineage import read_counts


def run_fields(run: Run) -> dict[str, object]:
    """All that play can change, apart from the moves."""
    origin = {"origin": {"state": run.origin.snapshot, "moves": run.origin.move_count}} if run.origin else {}
    return {
        "id": run.id,
        **run.setup.fields(),
        "kind": run.kind.name,
        "day": run.day,
        "target": run.target,
        "assisted": run.assisted,
        "shown_ms": max(-1, int(run.shown_ms)),
        "state": run.game.snapshot(),
        "notes": dict(run.notes),
        **origin,
    }


def record_fields(record: Record, start: int = 0) -> dict[str, object]:
    return record.outline() | {"moves": record.text(start)}


def read_record(setup: Setup, item: Fields, head: str = "") -> Record:
    """`head` is whatever of its moves was stored apart."""
    return Record.restored(setup, head + item.text("moves", LONGEST_TEXT), item)


def records_of(run: Run) -> dict[str, Record]:
    records = {"record": run.record, "ghost": run.ghost}
    return {name: record for name, record in records.items() if record is not None and record.complete}


def whole_run(run: Run) -> dict[str, object]:
    records = {name: each.setup.fields() | record_fields(each) for name, each in records_of(run).items()}
    return run_fields(run) | {"saved_at": run.saved_at, "lineage": run.lineage} | records


def read_run(item: Fields) -> Run:
    """The game, as yet without its moves or a ghost."""
    run = Run(
        Setup.read(item),
        KINDS[item.choice("kind", KINDS)],
        id=item.name("id"),
        day=item.number("day", 0, LAST_DAY),
        target=item.optional_number("target"),
    )
    run.game.restore(item.child("state"))
    if "origin" in item.data:
        origin = item.child("origin")
        start = run.setup.restore(origin.child("state").data)
        run.origin = Moment(start.snapshot(), origin.number("moves", 0, MOST_MOVES))
    run.assisted, run.shown_ms = item.flag("assisted"), item.number("shown_ms", -1)
    run.notes, run.lineage = read_counts(item, "notes"), read_counts(item, "lineage")
    run.saved_at = item.number("saved_at")
    run.record.end_time = run.game.time
    run.record.drop()
    return run


def attach(run: Run, name: str, item: Fields, head: str = "") -> None:
    """Give a game its `record` or its `ghost`."""
    record = read_record(Setup.read(item) if name == "ghost" else run.setup, item, head)
    if name == "ghost":
        run.ghost = record if record.setup.variant == run.setup.variant else None
    elif record.end_time != run.game.time:
        raise BadInput(tr("a game and its replay end at different times"))
    else:
        run.record = record


def foothold_fields(run: Run) -> dict[str, object]:
    """It only saves time, so it is neither exported nor counted as play."""
    if not (run.foothold and run.foothold.place and run.record.complete):
        return {}
    return {"foothold": {"state": run.foothold.snapshot, **run.foothold.place._asdict()}}


def attach_foothold(run: Run, item: Fields) -> None:
    record = run.record
    if "foothold" in item.data and record.complete:
        saved = item.child("foothold")
        place = Cursor(
            saved.number("offset", 0, record.size),
            saved.number("number", 0, len(record)),
            saved.number("time", 0, record.end_time),
            saved.number("gap", 0, record.end_time),
            saved.text("command", 40),
        )
        run.foothold = Moment(run.setup.restore(saved.child("state").data).snapshot(), place.number, place)


def read_whole_run(item: Fields) -> Run:
    run = read_run(item)
    for name in ("record", "ghost"):
        if item.data.get(name) is not None:
            attach(run, name, item.child(name))
    return run
