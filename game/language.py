"""The language in use. Messages are written in English, with named places, and looked up as they are shown.

`tr` and `trn` translate now. `later`, `plural` and `in_context` only mark a message for the catalogues.
"""

from __future__ import annotations

from binascii import crc32
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

T = TypeVar("T")
Plural = tuple[str, str]

NAMES = {
    "en": "English",
    "id": "Bahasa Indonesia",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt-BR": "Português (Brasil)",
    "tr": "Türkçe",
    "ru": "Русский",
    "ja": "日本語",
    "ko": "한국어",
    "zh-CN": "简体中文",
    "zh-TW": "繁體中文",
}
CONTEXT_MARK = "\x04"
"""Stands between a message's context and its text, as in gettext's own files."""
PLURAL_COUNTS = 200
"""A pack lists the plural form of each count below this. Larger ones go by their last two digits."""
OWN_CHARACTERS = "".join(map(chr, range(0x20, 0x7F))) + "×·…’“”–—"
"""What the fonts that come with the game can draw."""
KEY_CHARACTERS = "ÀÁÂÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÜÝÞß¡£§¨°²´µº½"
"""They have these too, since a keyboard need not be of the game's language."""
MARKS = {"space": " ", "stop": ".", "comma": ", ", "colon": ": ", "semicolon": "; "}
"""What the code puts between messages."""
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_SENTENCE_ENDS = tuple(".!?:…。！？：")


class Language:
    """English, or what a pack (web/languages/packs.py) holds in its place."""

    def __init__(self, code: str = "en", pack: dict[str, Any] | None = None) -> None:
        given = pack or {}
        self.code = code
        self.messages: dict[int, list[str]] = dict(
            zip(given.get("keys", ()), given.get("messages", ()), strict=True)
        )
        self.plurals: str = given.get("plurals", "")
        self.symbols = str.maketrans(",.", given.get("symbols", ",."))
        self.lakhs: bool = given.get("lakhs", False)
        """Whether digits above the thousands go in twos, as in India."""
        self.percent: str = given.get("percent", "{}%")
        self.dates: list[str] = given.get("dates", [f"{{day}} {month} {{year}}" for month in MONTHS])
        self.weekdays: list[str] = given.get("weekdays", ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"])
        self.joints: list[str] = given.get("joints", [", ", " and "])
        self.marks: dict[str, str] = MARKS | given.get("marks", {})
        self.fonts: dict[str, dict[str, str]] = {"text": {}, "display": {}}
        """By face and character: the font to use in place of the game's own."""

    def add_fonts(self, fonts: dict[str, dict[str, str]], folder: str) -> None:
        for face, shares in fonts.items():
            for name, characters in shares.items():
                self.fonts[face] |= dict.fromkeys(characters, f"{folder}/{name}")

    def can_draw(self, text: str, face: str = "text") -> bool:
        own = OWN_CHARACTERS + KEY_CHARACTERS + "\xa0"
        return all(each in own or each in self.fonts[face] for each in text)


_current = Language()


def current() -> Language:
    return _current


def use(language: Language) -> None:
    global _current
    _current = language


def in_english(words: Callable[[], T]) -> T:
    """For what scripts read."""
    language = _current
    use(Language())
    try:
        return words()
    finally:
        use(language)


def subtags(tag: str) -> list[str]:
    """Those of `de-CH`, or of a desktop's `de_CH.UTF-8`, in lower case."""
    return tag.strip().lower().partition(".")[0].partition("@")[0].replace("_", "-").split("-")


def best_match(tags: Sequence[str]) -> str:
    """The first of these, such as `pt_PT` or `de-CH`, that is one of ours in any variety; or nothing."""
    codes = {code.partition("-")[0]: code for code in NAMES}
    for stem, *rest in map(subtags, tags):
        if stem == "zh":
            traditional = "hans" not in rest and not {"hant", "tw", "hk", "mo"}.isdisjoint(rest)
            return "zh-TW" if traditional else "zh-CN"
        if stem in codes:
            return codes[stem]
    return ""


def key_of(message: str) -> int:
    """A pack names messages by this, which saves it their English."""
    return crc32(message.encode("utf-8", "replace"))


def tr(message: str, /, **places: object) -> str:
    forms = _current.messages.get(key_of(message))
    text = forms[0] if forms else message.rpartition(CONTEXT_MARK)[2]
    return text.format_map(places) if places else text


def trn(one: str, many: str, amount: int, /, **places: object) -> str:
    """`{count}` is the amount, unless it is given."""
    forms, index = _current.messages.get(key_of(one + CONTEXT_MARK + many)), abs(amount)
    if forms:
        text = forms[int(_current.plurals[index if index < PLURAL_COUNTS else 100 + index % 100])]
    else:
        text = one if index == 1 else many
    return text.format_map({"count": number(amount), **places})


def later(message: str) -> str:
    return message


def plural(one: str, many: str) -> Plural:
    return one, many


def in_context(context: str, message: str) -> str:
    """For a word that has two meanings in English."""
    return context + CONTEXT_MARK + message


class _Phrase:
    def __init__(self, message: str) -> None:
        self._message = message

    def __get__(self, instance: object, owner: type) -> str:
        return tr(self._message)


def phrase(message: str) -> str:
    """A class attribute that is translated whenever it is read."""
    return cast(str, _Phrase(message))


def number(value: int) -> str:
    text = f"{value:,}"
    if _current.lakhs and abs(value) >= 100_000:
        head, text = str(abs(value))[:-3], text[-4:]
        while len(head) > 2:
            head, text = head[:-2], f",{head[-2:]}{text}"
        text = "-" * (value < 0) + head + text
    return text.translate(_current.symbols)


def upper(text: str) -> str:
    """Turkish keeps the dot of its i."""
    return (text.replace("i", "İ") if _current.code == "tr" else text).upper()


def listing(items: Sequence[str], *, with_and: bool = False) -> str:
    comma, conjunction = _current.joints
    return (
        comma.join(items[:-1]) + conjunction + items[-1] if with_and and len(items) > 1 else comma.join(items)
    )


def sentences(*parts: str) -> str:
    """One after another, with a full stop between two that have none. Empty ones are left out."""
    text = ""
    for part in filter(None, parts):
        text = full_stop(text) + _current.marks["space"] + part if text else part
    return text


def full_stop(text: str) -> str:
    return text if text.endswith(_SENTENCE_ENDS) else text + _current.marks["stop"]


def clauses(*parts: str) -> str:
    """With commas between. Empty ones are left out."""
    return _current.marks["comma"].join(filter(None, parts))


def series(parts: Iterable[str]) -> str:
    """For parts that have commas of their own."""
    return _current.marks["semicolon"].join(parts)


def labelled(label: str, value: object) -> str:
    return f"{label}{_current.marks['colon']}{value}"
