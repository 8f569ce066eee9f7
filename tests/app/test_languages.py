"""Choosing a language, and what it changes and leaves alone."""

import pytest

from game import language
from game.host.events import LanguageFetched, LinkOpened, Notice
from game.language import NAMES
from game.library.address import read_puzzle
from game.screens.parts.languages import NOT_FETCHED
from tests.app.phone import Phone
from tests.app.routes import ROUTES, played_on, walk
from tests.devices import export
from tests.staging import careless, new_run, stored

SMALL = (320, 568, 0.25)


def phone_with(query="", store=None, speaks=()):
    return Phone(query, store, SMALL, frame_ms=100, speaks=speaks)


@pytest.mark.parametrize(
    ("query", "setting", "code"),
    [
        ("", "", "de"),
        ("", "fr", "fr"),
        ("?lang=ja", "fr", "ja"),
        ("?LANG=PT-br", "", "pt-BR"),
        ("?lang=en", "", "en"),
    ],
)
def test_the_address_comes_before_the_setting_and_that_before_the_system(query, setting, code):
    phone = phone_with(query, stored(language=setting), ["nl", "de"])
    assert phone["language"] == phone.screen_info.language == code
    assert phone.app.settings.language == setting


def test_an_unknown_language_is_named_as_the_fault_and_the_game_still_starts():
    phone = phone_with("?mode=classic&lang=xx")
    assert (phone["screen"], "language" in phone["message"]) == ("playing", True)


def test_settings_changes_it_at_once_over_a_paused_game_and_keeps_it():
    phone = phone_with("?lang=ja", stored(careless(new_run("classic"), 2)))
    board = phone["board"]
    phone.tap("settings", "language")
    assert set(NAMES.values()) <= set(phone.spoken())
    phone.tap("language-de")
    assert "Sprache" in phone.spoken()
    phone.tap("back", "back")
    assert (phone["screen"], phone["board"], "Paused" in phone.spoken()) == ("paused", board, False)
    assert phone_with(store=phone.dump())["language"] == "de"


def test_without_the_pack_the_game_goes_on_as_it_was_says_so_and_can_try_again():
    phone = phone_with(speaks=["de"])
    phone.online = False
    phone.tap("settings", "language", "language-ko")
    assert (phone["language"], phone["message"]) == ("de", language.tr(NOT_FETCHED))
    phone.online = True
    phone.tap("language-ko")
    assert (phone["language"], phone["message"]) == ("ko", "")


def test_a_slow_pack_does_not_overrule_a_later_choice(monkeypatch):
    phone = phone_with()
    monkeypatch.setattr(phone, "fetch_language", lambda code: None)
    phone.tap("settings", "language", "language-ja")
    assert "Downloading…" in phone.spoken()
    phone.tap("language-en")
    phone.packs.add("ja")
    phone.send(LanguageFetched("ja", True))
    assert phone["language"] == "en"


def test_an_import_leaves_the_language_alone():
    text = export(phone_with(store=stored(language="ru")).app.library)
    phone = phone_with()
    phone.open_file(text)
    assert (phone["screen"], phone["language"]) == ("menu", "en")


def test_what_scripts_read_stays_english():
    states = []
    for code in ("en", "ru"):
        phone = phone_with("?mode=classic&seed=7", speaks=[code])
        phone.tap("hint")
        phone.wait(1000)
        states.append((phone["screen"], list(phone["controls"]), phone["hint"]["reason"]))
    assert states[0] == states[1]
    assert states[0][2] not in phone.speech[-1]


def test_errors_notices_and_shares_are_translated_and_keep_their_letters():
    phone = phone_with(store=stored(finished=[careless(new_run("classic"))]), speaks=["ru"])
    phone.send(LinkOpened("?puzzle=ёжик中"))
    assert "ёжик中" in phone["message"]
    assert "link" not in phone["message"]
    phone.send(Notice("Your browser was given {name}. Look for it among your downloads.", "{a}.json"))
    assert "{a}.json" in phone.speech[-1]
    assert "browser" not in phone.speech[-1]
    phone.tap("records", "game-0")
    phone.until("screen", "game")
    phone.tap("share")
    assert "pieces" not in phone.shared_text


def words_on(phone):
    note = getattr(phone.app.stack.top, "note", None)
    return phone.screen_info.title, phone.spoken(), note and note.text


@pytest.mark.parametrize("name", ROUTES)
def test_an_open_screen_follows_a_language_that_comes_late(name):
    late, early = (walk(played_on(SMALL, speaks=[code]), name) for code in ("ko", "de"))
    late.speaks, late.packs = ["de"], {"de"}
    for phone in (late, early):
        phone.send(LanguageFetched("de", True))
    assert words_on(late) == words_on(early)


def test_a_hint_follows_the_language_and_a_notice_keeps_its_glyphs():
    phone = phone_with("?mode=classic&seed=3&lang=xx", speaks=["ko"])
    phone.tap("hint")
    phone.wait(500)
    notice = phone["message"]
    phone.speaks = ["en"]
    phone.send(phone.display)
    assert phone.app.stack.top.note.text == phone["hint"]["reason"]
    assert not notice.isascii() and language.current().can_draw(notice)


@pytest.mark.parametrize(
    ("sent", "read"),
    [("%D0%81%d0%b6", "ёж"), ("a%26b+c", "a&b c"), ("100%", "100%"), ("%zz%4", "%zz%4"), ("%ff", "\ufffd")],
)
def test_an_address_is_read_as_browsers_write_it(sent, read):
    assert read_puzzle(f"?puzzle={sent}&beat=3-1") == (read, (3, 1))
