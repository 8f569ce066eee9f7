"""Finds text that is drawn too small to read, beyond its box, or with a glyph that no font has."""

import re

from game import language
from game.board.wording import explain
from game.coach.advice import Advice
from game.graphics.canvas import CENTRE, LINE_SPACING, Canvas
from game.graphics.grid import Grid
from game.host.events import Wheel
from game.language import tr
from game.screens.looking_back import LookingBack
from tests.app.phone import Phone
from tests.staging import stored

SMALLEST_TEXT = 9
SIZES = ((320, 568), (844, 390))
HARDEST = ("ru", "de", "fr", "ja")
"""The three with the most lines that nearly fill their boxes, and the tightest that wraps without spaces."""
UPRIGHT = SIZES[0]
NEVER_TRANSLATED = re.compile(
    r"Tumble(well)?|[Ff]umen|Albatross|Pelican|Hachispin|DT Cannon|"
    r"#Q=.*|Safari|iPhone|iPad|Enter|Escape|Shift|Select|Start|Ctrl|Meta|licenses|\w+\.example"
)


def watch_text(monkeypatch):
    """Returns the set that they are collected in. To save time, little is drawn or thought."""
    found, widths, lines = set(), {}, Canvas.lines

    def checked_text(canvas, words, box, size, colour, align=CENTRE, face="text", **more):
        # Measured large, since small sizes round to whole pixels.
        if (words, face) not in widths:
            widths[words, face] = canvas.width(words, 100 / canvas.scale, face) * canvas.scale / 100
        least = min(size, SMALLEST_TEXT) * widths[words, face]
        if words and box.w < least:
            found.add(f"{words!r} must be {1 - box.w / least:.0%} shorter")
        fonts = language.current().fonts["text" if face == "text" else "display"]
        if missing := set(words).difference(fonts, language.OWN_CHARACTERS, "\xa0"):
            found.add(f"{words!r} has no glyph for {missing}")

    def checked_lines(canvas, wrapped, box, size, *more):
        if len(wrapped) > 1 and len(wrapped) * size * LINE_SPACING > box.h + 1:
            found.add(f"{' '.join(wrapped)!r} takes {len(wrapped)} lines, which is too many")
        lines(canvas, wrapped, box, size, *more)

    monkeypatch.setattr(Canvas, "text", checked_text)
    monkeypatch.setattr(Canvas, "figure", checked_text)
    for name in ("panel", "icon", "grid"):
        monkeypatch.setattr(Canvas, name, lambda *_, **__: None)
    monkeypatch.setattr(Grid, "draw", lambda *_, **__: None)
    monkeypatch.setattr(Canvas, "lines", checked_lines)
    monkeypatch.setattr(LookingBack, "read_ahead", lambda *_: False)
    return found


def show_all_of_it(phone, sizes=SIZES):
    for size in sizes:
        phone.resize(*size)
        top = phone.app.stack.top
        phone.send(Wheel(-9999))
        for widget in top.widgets if hasattr(top, "fill") else ():
            widget.draw(phone.app.window.canvas, False)


def phone_in(code, query="", store=None, **options):
    return Phone(query, store or stored(motion="reduced"), UPRIGHT, frame_ms=200, speaks=[code], **options)


def go(phone, destination):
    phone.app._router.go(destination)
    phone.frame()


def use(phone, device):
    phone.app.window.hands.device = "touch" if device == "pad" else device
    phone.app.settings.change("touch", "pad" if device == "pad" else "both")


def check_screen(phone, misfits):
    for size in SIZES:
        show_all_of_it(phone, [size])
        for control in phone.screen_info.controls if phone.app.stack.top.floating else ():
            if control["role"] == "button" and control["box"][3] < 44:
                misfits.add(f"the words of {phone.app.stack.top.title!r} squeeze its buttons")
    if language.current().code in ("ru", "ja") and phone["screen"] not in ("language", "copy"):
        for label in phone.spoken():
            if re.search("[a-z]{4}", NEVER_TRANSLATED.sub("", label)):
                misfits.add(f"{label!r} is partly English")
    phone.resize(*UPRIGHT)


def every_reason(phrasebook):
    """All that a game's coach can say, with its longest move."""
    action = max(phrasebook.openings, key=lambda action: len(tr(phrasebook.openings[action])))
    return [explain(Advice((), (), phrasebook.reason(why, 3, action))) for why in phrasebook.phrases]
