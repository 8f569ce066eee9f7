"""The link goes alone in one tap. Copy and the picture are one tap further."""

from game.daily import iso_date
from game.graphics.canvas import Canvas
from game.puzzles import book
from tests.app.phone import Phone
from tests.app.routes import visit
from tests.app.test_puzzles import TODAY, play_out

SMALL = (320, 568, 0.25)


def test_copy_gives_the_link_that_share_sends_and_neither_draws_a_picture():
    phone = visit("game", SMALL)
    phone.clipboard = ""
    phone.tap("share", "share-more", "copy")
    assert ([phone.clipboard], phone["message"], phone["screen"]) == (phone.links, "Link copied", "game")
    assert "picture" not in phone.requests


def test_the_picture_goes_apart_with_the_sites_address_on_it(monkeypatch):
    phone, drawn, draw = visit("game", SMALL), [], Canvas.text
    monkeypatch.setattr(
        Canvas,
        "text",
        lambda canvas, text, *rest, **named: drawn.append(text) or draw(canvas, text, *rest, **named),
    )
    phone.tap("share-more", "picture")
    assert ("picture" in phone.requests, phone.links) == (True, [])
    assert "example.test/tumblewell" in drawn


def test_copy_is_offered_where_a_picture_is_not(monkeypatch):
    phone = visit("game", SMALL)
    monkeypatch.setattr(phone, "shares_pictures", lambda: False)
    phone.tap("share-more")
    assert list(phone["controls"]) == ["copy", "fumen", "close"]


def test_the_daily_puzzles_result_can_be_copied():
    phone = Phone(f"?puzzle={iso_date(TODAY)}", display=SMALL, frame_ms=100)
    play_out(phone, book.made_ahead(TODAY))
    phone.tap("share", "copy")
    assert phone.clipboard == phone.shared_text
