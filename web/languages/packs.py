"""A language as the game reads it: `pack.json`, its fonts, `page.json` for the loader and `site.json`."""

import gettext
import json
import string
from collections.abc import Iterable, Sequence
from pathlib import Path

import babel
from babel.messages import Catalog, Message
from fontTools.ttLib import TTFont

from game import language
from web import cache, fonts
from web.errors import BuildError
from web.languages import catalogues, conventions, typefaces

NAMES_PACK = "names"
_LATIN = "".join(map(chr, range(0xC0, 0x100)))
_ALPHABETS = {
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "pl": "ąćęłńóśźż",
    "tr": "çğıöşüİ",
    "ja": "",
    "ko": "",
    "zh-CN": "",
    "zh-TW": "",
}
"""Letters that a link or a file may bring, whether or not a message has them."""


def folder_of(code: str, project: Path = catalogues.PROJECT) -> Path:
    """Built once, and then cached."""
    inputs = [*sorted(catalogues.FOLDER.glob("*.py")), Path(fonts.__file__), Path(language.__file__)]
    inputs += [] if code == NAMES_PACK else [catalogues.path_of(code, project)]
    key = cache.short_digest(babel.__version__.encode(), *(path.read_bytes() for path in inputs))

    def fill(folder: Path) -> None:
        pack = (
            _names(folder) if code == NAMES_PACK else _language(code, catalogues.read(code, project), folder)
        )
        _write_json(folder / "pack.json", pack)

    return cache.entry(f"language-{code}-{key}", fill)


def _write_json(path: Path, contents: object) -> None:
    path.write_text(json.dumps(contents, ensure_ascii=False, separators=(",", ":")), "utf-8")


def places_in(text: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(text) if name is not None}


def forms_of(message: Message) -> list[str]:
    return [message.string] if isinstance(message.string, str) else list(message.string or ())


def ids_of(message: Message) -> list[str]:
    return [message.id] if isinstance(message.id, str) else list(message.id)


def _translated(code: str, catalog: Catalog) -> list[Message]:
    """What is missing stays English. What would crash the game stops the build."""
    messages = [each for each in catalog if each.id and not each.fuzzy and all(forms_of(each))]
    for message in messages:
        known = places_in(" ".join(ids_of(message)))
        try:
            unknown = {name for form in forms_of(message) for name in places_in(form)} - known
        except ValueError as error:
            raise BuildError(f"{code}.po, line {message.lineno}: {error}") from None
        if unknown:
            raise BuildError(f"{code}.po, line {message.lineno}: there is no place named {{{min(unknown)}}}")
    return messages


def _language(code: str, catalog: Catalog, folder: Path) -> dict[str, object]:
    in_game, on_page, on_site = {}, {}, {}
    for message in _translated(code, catalog):
        files = {path for path, _ in message.locations}
        if catalogues.LOADER in files:
            on_page[message.id] = message.string
        if catalogues.SITE in files:
            on_site[message.id] = message.string
        if files - {catalogues.LOADER, catalogues.SITE} or not files:
            key = language.CONTEXT_MARK.join(filter(None, [message.context, *ids_of(message)]))
            in_game[key] = forms_of(message)
    _write_json(folder / "page.json", on_page)
    _write_json(folder / "site.json", on_site)
    form_of, formats = gettext.c2py(catalog.plural_expr), conventions.of(catalogues.locale_of(code))
    text = json.dumps([list(in_game.values()), formats, language.NAMES[code]], ensure_ascii=False)
    keys = list(map(language.key_of, in_game))
    if len(set(keys)) < len(keys):
        raise BuildError("two messages have the same checksum: reword one")
    return formats | {
        "keys": keys,
        "messages": list(in_game.values()),
        "plurals": "".join(str(form_of(count)) for count in range(language.PLURAL_COUNTS)),
        "fonts": _fonts(code, text, folder),
    }


def _fonts(code: str, text: str, folder: Path) -> dict[str, dict[str, str]]:
    """By face: each font, with the characters that it is for."""
    own = {*language.OWN_CHARACTERS, "\xa0"}
    needed = set(text + text.upper() + "İ" * (code == "tr")) - own
    if code in typefaces.BOTH_FACES:
        shared = _share_out(needed, typefaces.candidates(code, "text"), folder, code)
        return {"text": shared, "display": shared}
    alphabet = _ALPHABETS.get(code, _LATIN)
    extra = set(alphabet + alphabet.upper()) - own - {"Ÿ", "÷"}
    # Two typefaces in one word would show.
    replaced = set(string.ascii_letters if code in ("pl", "tr") else "")
    # Keys are named by capitals, in either face.
    replaced |= set(alphabet.upper() if code in typefaces.WITHOUT_FREDOKA else "") - own
    return {
        "text": _share_out(needed | extra, typefaces.candidates(code, "text"), folder, "text"),
        "display": _share_out(needed | replaced, typefaces.candidates(code, "display"), folder, "display"),
    }


def _names(folder: Path) -> dict[str, object]:
    shared: dict[str, str] = {}
    for code in ("", *typefaces.BOTH_FACES):
        names = [
            name
            for each, name in language.NAMES.items()
            if code == (each if each in typefaces.BOTH_FACES else "")
        ]
        needed = set("".join(names)).difference(language.OWN_CHARACTERS)
        shared |= _share_out(needed, typefaces.candidates(code, "text"), folder, code or "text")
    return {"fonts": {"text": shared}}


def _share_out(
    characters: Iterable[str], candidates: Sequence[Path], folder: Path, name: str
) -> dict[str, str]:
    left, shares = set(characters), {}
    for index, path in enumerate(candidates):
        has = TTFont(path).getBestCmap()
        if share := "".join(sorted(each for each in left if ord(each) in has)):
            shares[f"{name}-{index}.ttf"] = share
            (folder / f"{name}-{index}.ttf").write_bytes(fonts.trimmed(path, share))
            left -= set(share)
    if left:
        raise BuildError(
            f"no font of {folder.name.rpartition('-')[0]} has {' '.join(map(repr, sorted(left)))}"
        )
    return shares
