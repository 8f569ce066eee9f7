"""The player's drafts and the puzzles that they were sent, and the ways to a new one."""

from __future__ import annotations

from functools import partial
from math import inf

from game.drafts.draft import Draft
from game.geometry import GAP, TARGET
from game.graphics.canvas import LEFT, Canvas
from game.language import clauses, phrase, tr
from game.modes import MODES
from game.rules.bricks import SIZES
from game.saves.drafts import Kept
from game.screens.destinations import Ask
from game.screens.maker import wording
from game.screens.maker.pictures import draw_board
from game.screens.maker.studio import Studio
from game.text import words
from game.ui.dialog import Answer, Query
from game.ui.page import Column, Page, empty_state
from game.ui.widgets import Action, Button, Picture

PAGE = 30


class _Row(Button):
    def __init__(self, name: str, draft: Draft, standing: str, action: Action) -> None:
        title = wording.title_of(draft)
        super().__init__(name, title, action, look="row", caption=standing, spoken=clauses(title, standing))
        self._draft = draft

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        picture, rest = face.inset(6).cut_left(face.h - 12, 10)
        title, standing = rest.centred(rest.w, 42).rows([24, 18])
        draw_board(self._draft, canvas, picture)
        canvas.text(canvas.shortened(self.text, title.w, 13, "display"), title, 17, ink, LEFT, "display")
        canvas.text(self.caption, standing, 12, soft_ink, LEFT)


class ShelfPage(Page):
    name = "shelf"
    title = phrase("Your puzzles")
    shows_stored_data = True

    def __init__(self, studio: Studio) -> None:
        super().__init__(studio.window)
        self._studio, self._first = studio, 0

    def fill(self, column: Column) -> None:
        studio, copies = self._studio, self._studio.library.saves.drafts.copies()
        column.heading(tr("Make a puzzle"))
        column.add(
            52, Button("new-classic", MODES["classic"].title, partial(studio.edit, Draft("classic")), "plus")
        )
        column.add(
            52,
            *(
                Button(
                    f"new-tumble-{size}",
                    "Tumble",
                    partial(studio.edit, Draft("tumble", size)),
                    caption=f"{size}×{size}",
                )
                for size in SIZES
            ),
        )
        column.add(52, Button("paste", tr("Paste a link or a fumen"), studio.host.paste))
        if not copies:
            empty_state(column, "puzzle", tr("Puzzles that you draw or are sent appear here."))
            return
        column.heading(self.title)
        first = self._first = self._first if self._first < len(copies) else 0
        for index, kept in enumerate(copies[first : first + PAGE], first):
            discard, row = column.take(68).cut_right(TARGET, GAP / 2)
            label = tr("Discard {game}", game=wording.title_of(kept.draft))
            column.widgets += [
                _Row(f"draft-{index}", kept.draft, self._standing(kept), partial(studio.take_down, kept)).at(
                    row
                ),
                Button(f"discard-{index}", label, partial(self._discard, kept), "close", "icon").at(discard),
            ]
        if len(copies) > PAGE:
            pages = tr("{number} of {total}", number=first // PAGE + 1, total=-(-len(copies) // PAGE))
            column.add(56, Button("older", tr("More"), self._turn_over, caption=pages))

    def _standing(self, kept: Kept) -> str:
        if kept.origin == "answer":
            return f"{tr('A solution')} · {words.moves(kept.draft.par)}"
        if kept.origin == "own":
            return wording.proof_of(kept.draft) or tr("No goal")
        stars = self._studio.library.puzzles.drawn_stars(kept.id)
        return " · ".join([tr("Received"), *[words.stars(stars)] * bool(stars)])

    def _turn_over(self) -> None:
        self.window.stale.screen_changed(self.reach(), self.window.now)
        self._first += PAGE
        self.scroll_by(-inf)
        self.refresh()

    def _discard(self, kept: Kept) -> None:
        def discard() -> None:
            self._studio.discard(kept)
            self.refresh()

        def query() -> Query:
            answers = Answer("keep", tr("Keep it")), Answer("discard", tr("Discard"), discard)
            return Query(
                tr("Discard it?"),
                wording.goal_of(kept.draft),
                answers,
                picture=Picture("", partial(draw_board, kept.draft)),
            )

        self._studio.go(Ask(query))
