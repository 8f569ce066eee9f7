"""Games as links and files, and the one reader for whatever people pass on."""

from __future__ import annotations

from binascii import crc32
from typing import NamedTuple

from game import language
from game.daily import LAST_DAY
from game.errors import BadInput, UnknownRules
from game.kinds import KINDS, NORMAL, Kind
from game.language import later, tr
from game.rules import text_code
from game.rules.fields import Fields, parse_json, to_json
from game.rules.move_code import spell
from game.rules.record import LONGEST_TEXT, MOST_MOVES, Record
from game.rules.setup import RULE_SETS, Setup, versions

VERSION = 3
"""Of links and replay files."""
LONGEST_MESSAGE = 2000
"""The longest message that Discord carries, with its text and the site's address."""
LONGEST_RUN = 200
"""iMessage and Signal end a link after 301 characters without a hyphen."""
LONGEST_FILE = 2_000_000
LONGEST_EXTRAS = 10_000
REPLAY_FORMAT = "tumblewell-replay"
BACKUP_FORMAT = "tumblewell-backup"

PUZZLE_MARK = "puzzle-"
_MARK = "replay-"
CHECK_DIGITS = 6
_BASICS = ("rules", "mode", "option", "seed")
_EXTRAS = ("position", "goal", "twists", "result", "kind", "day", "assisted")
_CUT_OFF = later("this link is cut off: ask for the whole link, or for the replay as a file")
_CHANGED = later("this link is cut off or was changed on the way")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad"))


class _Form(NamedTuple):
    start: str
    """How the text that is checked begins."""
    fields: tuple[str, ...]
    """`extras` and `moves` are the lengths of what follows the fields."""


_FORM = _Form(f"{_MARK}{VERSION}-game-", (*_BASICS, "end_time", "extras", "moves"))
_FIRST_FORM = _Form(_MARK, (*_BASICS, "end_time", "moves"))
_FORMS = {
    f"{VERSION}-game": _FORM,
    "2-moves": _FIRST_FORM,
    "2-beat": _Form(f"{_MARK}2-beat-", (*_BASICS, "result")),
}
"""By their names, which stand where the first links have their rules and mode."""


class Challenge(NamedTuple):
    """A game's pieces and the result to beat, without its moves."""

    setup: Setup
    result: int | None


class Played(NamedTuple):
    """How a game was played, which its moves do not tell."""

    kind: Kind = NORMAL
    day: int = 0
    assisted: bool = False


UNTOLD = Played()


class Link(NamedTuple):
    game: Record | Challenge
    played: Played = UNTOLD


def to_fragment(game: Record | Challenge, played: Played = UNTOLD) -> str:
    """The part of a link after `#`: letters, digits and single hyphens."""
    head, body = _spelt(_fields(game, played))
    return head + in_runs(body)


def in_runs(body: str) -> str:
    return "-".join(body[at : at + LONGEST_RUN] for at in range(0, len(body), LONGEST_RUN))


def to_file(record: Record, played: Played = UNTOLD) -> str:
    fields = _fields(record, played)
    check = _spelt(fields)[1][-CHECK_DIGITS:]
    return to_json({"format": REPLAY_FORMAT, "version": VERSION, **fields, "check": check}) + "\n"


def has_replay(fragment: str, mark: str = _MARK) -> bool:
    """Whether a link's fragment is meant as a replay, or as what has that mark, even if it is cut off."""
    start = tidy(fragment[:40]).lstrip("#").lower()
    return start.startswith(mark) or (len(start) >= 3 and mark.startswith(start))


def has_puzzle(text: str) -> bool:
    """Whether a link or a message is meant as a drawn puzzle, even a cut-off one."""
    text = text[:LONGEST_MESSAGE].lower().replace("%23", "#").replace("%2d", "-")
    return f"#{PUZZLE_MARK}" in text or has_replay(text.rpartition("#")[2], PUZZLE_MARK)


def is_fumen(text: str) -> bool:
    """Of any version."""
    start = text[:LONGEST_MESSAGE].replace("%25", "%").replace("%40", "@")
    return any(f"{letter}{version}@" in start for letter in "vmdVMD" for version in (105, 110, 115))


def is_backup(text: str) -> bool:
    """Whether a file is meant as an export of all data, even a damaged one."""
    return tidy(text[:200]).startswith("{") and f'"{BACKUP_FORMAT}"' in text


def tidy(text: str) -> str:
    """Without the byte-order marks, invisible characters and spaces that copying adds."""
    return (text if text.isascii() else text.translate(_INVISIBLE)).strip()


def read_replay(text: str) -> Record:
    """Read a replay file, a link or a bare fragment. Only playing it shows whether the moves are legal."""
    shared = read_shared(text)
    if isinstance(shared, Challenge):
        raise BadInput(tr("this link holds a game's pieces and result, but not its moves"))
    shared.seek(MOST_MOVES + 1)
    return shared


def read_shared(text: str) -> Record | Challenge:
    """As `read_replay`, but it takes challenges too, and leaves a record's moves unread."""
    return read_link(text).game


def read_link(text: str) -> Link:
    if is_backup(text):
        raise BadInput(tr("this is an export of all data, not a replay"))
    if len(text) > LONGEST_FILE:
        raise BadInput(tr("a replay can have at most {most} characters", most=language.number(LONGEST_FILE)))
    text = tidy(text)
    if not text:
        raise BadInput(tr("the replay is empty"))
    if text[0] == "{" or (text[0] == "[" and "#" not in text):
        return _read_file(parse_json(text, tr("the replay file")))
    return _read_fragment(find_fragment(text))


def format_version(file: Fields, expected: str, newest: int) -> int:
    if str(file.data.get("format")).strip().lower() != expected:
        raise BadInput(
            tr("this file is not a Tumblewell export")
            if expected == BACKUP_FORMAT
            else tr("this file is not a Tumblewell replay")
        )
    if (version := file.number("version", 1)) > newest:
        raise newer(expected)
    return version


def newer(format: str) -> UnknownRules:
    if format == BACKUP_FORMAT:
        return UnknownRules(tr("this export comes from a newer Tumblewell: update the game to open it"))
    return UnknownRules(tr("this replay comes from a newer Tumblewell: update the game to open it"))


def _fields(game: Record | Challenge, played: Played) -> dict[str, object]:
    told = {
        "kind": played.kind != NORMAL and played.kind.name,
        "day": played.day,
        "assisted": played.assisted,
    }
    fields = game.setup.fields() | {"rules": game.setup.rules_version}
    fields |= {name: value for name, value in told.items() if value}
    if isinstance(game, Challenge):
        return fields | {"result": game.result or 0}
    if not game.complete:
        raise BadInput(tr("this game has no replay"))
    return fields | {"end_time": game.end_time, "moves": game.text()}


def _link_of(fields: Fields) -> Link:
    setup, given = Setup.read(fields), fields.data
    played = Played(
        KINDS[fields.choice("kind", KINDS)] if "kind" in given else NORMAL,
        fields.number("day", 0, LAST_DAY) if "day" in given else 0,
        "assisted" in given and fields.flag("assisted"),
    )
    if "result" in given:
        return Link(Challenge(setup, fields.number("result") or None), played)
    return Link(
        Record.unread(setup, fields.text("moves", LONGEST_TEXT).strip(), fields.number("end_time")), played
    )


def _spelt(fields: dict[str, object], form: _Form = _FORM) -> tuple[str, str]:
    """A link's head, and its body without hyphens."""
    extras = text_code.pack(to_json({name: fields[name] for name in _EXTRAS if name in fields})[1:-1])
    if len(extras) > LONGEST_EXTRAS:
        raise BadInput(tr("this start position is too large for a link"))
    moves = str(fields.get("moves", ""))
    head = _head(form, {"end_time": 0} | fields | {"extras": len(extras), "moves": len(moves)})
    return head, extras + moves + checksum(head + extras + moves)


def _head(form: _Form, values: dict[str, object]) -> str:
    return form.start + "".join(f"{values[name]}-" for name in form.fields)


def checksum(text: str) -> str:
    return spell(crc32(text.encode("ascii", "replace")), CHECK_DIGITS).decode()


def _check_rules(mode: str, version: int) -> None:
    if version < 1 or not (mode.isascii() and mode.isalnum()):
        raise BadInput(tr("the replay's mode or version is damaged"))
    if mode not in RULE_SETS or version not in versions(mode):
        raise newer(REPLAY_FORMAT)


def _read_file(file: Fields) -> Link:
    version, form = format_version(file, REPLAY_FORMAT, VERSION), _FORM
    if version < VERSION:
        # The file's version was that of its rules.
        file, form = Fields(file.data | {"rules": version}, "a replay"), _FIRST_FORM
    _check_rules(file.text("mode", 40).strip().lower(), file.number("rules"))
    link = _link_of(file)
    if _spelt(_fields(*link), form)[1][-CHECK_DIGITS:] != file.text("check", 40).strip():
        raise BadInput(tr("the replay file is damaged: it does not match its checksum"))
    return link


def find_fragment(text: str, start: str = _MARK) -> str:
    # Mail wraps long lines, and redirectors escape the hash sign.
    text = "".join(tidy(text).split()).replace("%23", "#").replace("%2D", "-").replace("%2d", "-")
    for mark in (start, start.title(), start.upper()):
        if (at := text.find("#" + mark)) >= 0:
            return text[at + 1 :]
    fragment = text.rpartition("#")[2].lstrip("<([\"'`“‘")
    if has_replay(fragment, start):
        return fragment
    if "://" in text:
        raise BadInput(tr("this link holds no replay: it may be cut off"))
    raise BadInput(tr("this is neither a Tumblewell replay nor a link to one"))


def _read_fragment(fragment: str) -> Link:
    parts = fragment.split("-", 10)[1:]
    name = "-".join(parts[:2]).lower()
    form, parts = (_FORMS[name], parts[2:]) if name in _FORMS else (_FIRST_FORM, parts)
    if len(parts) > 2:
        _check_rules(parts[1].lower(), _number(parts[0]))
    if len(parts) <= len(form.fields):
        raise BadInput(tr(_CUT_OFF))
    numbers = {name: _number(part) for name, part in zip(form.fields, parts, strict=False) if name != "mode"}
    fields: dict[str, object] = {**numbers, "mode": parts[1].lower()}
    start, end = numbers.get("extras", 0), numbers.get("extras", 0) + numbers.get("moves", 0)
    if end - start > LONGEST_TEXT or start > LONGEST_EXTRAS:
        raise BadInput(
            tr("a replay's moves can take at most {most} characters", most=language.number(LONGEST_TEXT))
        )
    # The stated lengths let us ignore whatever follows: a full stop, a bracket, tracking parameters.
    body = "".join(parts[len(form.fields) :]).replace("-", "")[: end + CHECK_DIGITS]
    if len(body) < end + CHECK_DIGITS or not body.isalnum():
        raise BadInput(tr(_CUT_OFF))
    if checksum(_head(form, fields) + body[:end]) != body[end:]:
        raise BadInput(tr(_CHANGED))
    text = text_code.unpack(body[:start])
    extras = None if text is None else parse_json(f"{{{text}}}", tr("the replay file")).data
    if extras is None or not extras.keys() <= set(_EXTRAS):
        raise newer(REPLAY_FORMAT)
    return _link_of(Fields(fields | extras | {"moves": body[start:end]}, "a link"))


def _number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 16):
        raise BadInput(tr(_CHANGED))
    return int(text)
