"""A fumen's pages, to step through and to play on from."""

from __future__ import annotations

from functools import partial

from game.drafts.draft import cells_of
from game.fumen.games import draft_at
from game.fumen.page import BLANK_ROW, COLUMNS
from game.fumen.page import Page as FumenPage
from game.geometry import Box
from game.graphics.canvas import LINE_SPACING, Canvas
from game.graphics.theme import ALARM, WHITE
from game.host.events import Key
from game.language import phrase, sentences, tr
from game.rules.classic import VISIBLE_ROWS
from game.screens.maker.base import Row, around_a_board, flexible
from game.screens.maker.pictures import draw_cells, draw_ground, grid_in
from game.screens.maker.studio import Studio
from game.ui.page import Column, Page
from game.ui.screen import Screen
from game.ui.widgets import Button, Heading, Picture, Slider, Widget
from game.ui.window import Window

LONGEST_ADDRESS = 4000
LONGEST_WORD = 18
PREVIEW_LETTERS = 200
WORDS_SIZE = 13


def _breakable(text: str) -> str:
    """Without what cannot be seen, and with no word too long for a line."""
    words = ("".join(filter(str.isprintable, word)) for word in text.split())
    return " ".join(
        word[at : at + LONGEST_WORD] for word in words for at in range(0, len(word), LONGEST_WORD)
    )


def _height(page: FumenPage) -> int:
    return max([len(page.rows), *(y + 1 for _, y in (page.piece.cells() if page.piece else ()))])


class _Words(Button):
    """The notes and then the comment, as far as they fit."""

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, _ = self.draw_face(canvas, self.box, pressed)
        room, most = face.inset(8, 3), int((face.h - 6) / (WORDS_SIZE * LINE_SPACING))
        notes = canvas.wrap(self.caption, room.w, WORDS_SIZE)
        lines = notes + canvas.wrap(_breakable(self.text[:PREVIEW_LETTERS]), room.w, WORDS_SIZE)
        shown = (
            lines
            if len(lines) <= most
            else [*lines[: most - 1], canvas.shortened(lines[most - 1] + "…", room.w, WORDS_SIZE)]
        )
        places = room.centred(room.w, len(shown) * WORDS_SIZE * LINE_SPACING).rows(len(shown) or 1)
        for index, (line, place) in enumerate(zip(shown, places, strict=False)):
            canvas.text(line, place, WORDS_SIZE, canvas.theme.danger if index < len(notes) else ink)


class _WholeComment(Page):
    name = "fumen-comment"
    title = phrase("Comment")

    def __init__(self, window: Window, comment: str, notes: list[str]) -> None:
        super().__init__(window)
        self._comment, self._notes = comment, notes

    def fill(self, column: Column) -> None:
        for note in self._notes:
            column.text(note, "danger", 15)
        for line in column.canvas.wrap(_breakable(self._comment), column.width - 8, 15):
            column.add(14, Picture(line, partial(self._paint_line, line)))

    def _paint_line(self, line: str, canvas: Canvas, box: Box) -> None:
        canvas.text(line, box.inset(4, 0), 15, canvas.theme.text, 0)


class FumenPages(Screen):
    name = "fumen"
    title = "Fumen"
    scenery = 0.45

    def __init__(self, studio: Studio, text: str, pages: list[FumenPage]) -> None:
        super().__init__(studio.window)
        self._studio, self._pages, self._index = studio, pages, 0
        self._text = text
        self._rows = max(8, 1 + max(map(_height, pages)))
        self._below = any(page.under_the_floor != BLANK_ROW for page in pages)
        self.focus = "next" if len(pages) > 1 else "play"

    def details(self) -> dict[str, object]:
        page = self._pages[self._index]
        shown = {
            "page": self._index + 1,
            "pages": len(self._pages),
            "board": page.rows,
            "comment": page.comment,
        }
        return {"fumen": shown | {"notes": draft_at(self._pages, self._index)[1]}}

    def enter(self) -> None:
        """A reload opens it again, unless no server would take so long an address."""
        self._studio.host.change_address(f"?v115@{self._text}" if len(self._text) <= LONGEST_ADDRESS else "")

    def back(self) -> None:
        self._studio.host.forget_address()
        super().back()

    def _turn_to(self, index: int) -> None:
        self._index = max(0, min(index, len(self._pages) - 1))
        self.refresh()

    def build(self) -> list[Widget]:
        studio, index, count = self._studio, self._index, len(self._pages)
        (draft, notes), comment = draft_at(self._pages, index), self._pages[index].comment
        reading = tr("{number} of {total}", number=index + 1, total=count)
        stepper = flexible(
            Button("previous", tr("Previous page"), partial(self._turn_to, index - 1), "back", "icon"),
            Button("next", tr("Next page"), partial(self._turn_to, index + 1), "forward", "icon"),
            Slider("page", tr("Page"), range(count), index, reading, self._turn_to),
            wide=2,
            height=56,
        )
        words: Widget = Picture("", lambda *_: None)
        if notes or comment.strip():
            whole = partial(studio.push, _WholeComment(self.window, comment, notes))
            words = _Words(
                "comment",
                comment,
                whole,
                look="row",
                caption=sentences(*notes),
                spoken=sentences(*notes, comment),
            )
        play = Button(
            "play", tr("Play on"), lambda: studio.go(studio.library.practise(draft.setup())), look="primary"
        )
        widgets, room = around_a_board(
            self.window.area,
            [
                flexible(
                    Button("back", tr("Back"), self.back, "back", "icon"), Heading(self.title, 25), wide=1
                )
            ],
            [
                Row([words], height=60),
                *[stepper] * (count > 1),
                Row([Button("maker", tr("Edit"), partial(studio.edit, draft)), play]),
            ],
        )
        return [Picture(tr("Board"), self._paint).at(room), *widgets]

    def _paint(self, canvas: Canvas, room: Box) -> None:
        page, rows = (
            self._pages[self._index],
            max(self._rows, min(VISIBLE_ROWS, int(room.h / room.w * COLUMNS) - 1)),
        )
        grid = grid_in(canvas, room, COLUMNS, rows + 2 * self._below)
        if self._below:
            draw_cells(canvas, grid, "classic", cells_of("classic", (page.under_the_floor,)))
            grid = grid._replace(floor=grid.floor - grid.cell - 6)
        draw_ground(canvas, grid, COLUMNS, rows)
        piece = dict.fromkeys(page.piece.cells(), page.piece.kind) if page.piece else {}
        draw_cells(canvas, grid, "classic", cells_of("classic", page.rows) | piece)
        grid.mark(canvas, "frame", piece, WHITE)
        if rows > VISIBLE_ROWS:
            canvas.fill(grid.area(0, VISIBLE_ROWS, COLUMNS, rows - VISIBLE_ROWS), ALARM, 0.22)

    def key(self, event: Key) -> bool:
        step = {"PageDown": 1, "PageUp": -1}.get(event.code)
        if step and event.down:
            self._turn_to(self._index + step)
        return bool(step) or super().key(event)
