"""A puzzle on its way out: as a link, a QR code, a picture or a fumen."""

from __future__ import annotations

from functools import partial

from game.drafts.draft import Draft
from game.drafts.link import to_fragment
from game.fumen.games import page_of
from game.fumen.text import write_pages
from game.geometry import GAP, Box
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.theme import THEMES, in_world
from game.host.protocol import Host
from game.language import phrase, sentences, tr
from game.screens.maker import wording
from game.screens.maker.base import Row, around_a_board, flexible
from game.screens.maker.pictures import draw_board, draw_pieces
from game.screens.parts.qr_code import draw_code
from game.screens.parts.score_card import CARD
from game.ui.screen import Screen
from game.ui.widgets import Button, Heading, Picture, Text, Widget
from game.ui.window import Window

NARROWEST = 160
"""Below this, no camera could read the code."""


class Sending(Screen):
    name = "maker-send"
    title = phrase("Send")
    scenery = 0.45
    animating = True

    def __init__(self, window: Window, host: Host, draft: Draft) -> None:
        super().__init__(window)
        self._host, self._draft, self.focus = host, draft, "share"
        self._link = f"{host.site}#{to_fragment(draft._replace(solution=''))}"
        self._code: tuple[str, ...] = ()

    def update(self, now: int) -> bool:
        """The page makes the code, with a script that may still be on its way."""
        if not self._code and (code := self._host.qr_code(self._link)):
            self._code, self.animating = tuple(code), False
            return True
        return False

    def build(self) -> list[Widget]:
        host, draft, link = self._host, self._draft, self._link
        words = sentences(
            draft.title, tr("Can you solve it?") if draft.goal else tr("What would you do here?")
        )
        others = [Button("copy", tr("Copy the link"), partial(host.copy, link, tr("Link copied")))]
        others += [Button("picture", tr("Picture"), self._share_picture)] * host.shares_pictures()
        others += [Button("fumen", "Fumen", self._copy_fumen)] * (draft.mode == "classic")
        widgets, room = around_a_board(
            self.window.area,
            [
                flexible(
                    Button("back", tr("Back"), self.back, "back", "icon"), Heading(self.title, 25), wide=1
                )
            ],
            [
                Row([Text(self._standing(), 14, "highlight", CENTRE)], height=40),
                Row(
                    [Button("share", tr("Share"), partial(host.share_link, link, words), "share", "primary")],
                    height=56,
                ),
                Row(others),
            ],
        )
        self._card = room.centred(room.w, room.w * 1.45)
        return [
            Picture(sentences(draft.title, wording.goal_of(draft), tr("Your code")), self._paint).at(
                self._card
            ),
            *widgets,
        ]

    def _standing(self) -> str:
        return sentences(
            wording.proof_of(self._draft), tr("The link does not hold the solution.") * bool(self._draft.par)
        )

    def _places(self, box: Box) -> tuple[Box, Box, Box, Box, Box]:
        """Of the title, the goal, the board, the pieces and the code."""
        unit = box.h / 20
        title, rest = box.cut_top(2 * unit)
        goal, rest = rest.cut_top(1.4 * unit * bool(self._draft.title), unit / 2)
        if rest.w > rest.h * 1.05:
            drawing, code = rest.columns(2, GAP)
            drawing = drawing.centred(drawing.w, drawing.w * 1.3)
            pieces, board = drawing.cut_bottom(min(44, drawing.h / 4), 4)
        else:
            drawing, code = rest.rows([1, 1.25], GAP)
            board, pieces = drawing.columns([1.3, 1], 4)
            pieces = pieces.centred(pieces.w, 44)
        return title, goal, board, pieces, code.centred(*[min(code.w, code.h)] * 2)

    def landmarks(self) -> dict[str, Box]:
        return {"code": self._places(self._card)[-1]} if self._code else {}

    def _paint(self, canvas: Canvas, box: Box) -> None:
        draft, theme = self._draft, canvas.theme
        title, goal, board, pieces, code = self._places(box)
        if box.w < NARROWEST:
            draw_board(draft, canvas, box)
            return
        size, heading = max(15, int(title.h * 0.62)), wording.title_of(draft)
        canvas.text(
            canvas.shortened(heading, title.w, 11, "display"), title, size, theme.text, face="display"
        )
        canvas.text(wording.goal_of(draft) * bool(draft.title), goal, max(12, int(size * 0.62)), theme.text)
        draw_board(draft, canvas, board)
        if draft.pieces:
            draw_pieces(draft, canvas, pieces)
        canvas.cached(draw_code, code, self._code)

    def _share_picture(self) -> None:
        """On the window, for the host to copy before the next frame draws over it."""
        window, canvas = self.window, self.window.canvas
        bounds = canvas.bounds
        shape = 1.5 if bounds.wide else CARD
        height = min(bounds.h, bounds.w / shape)
        card = Box(0, 0, height * shape, height)
        name, rest = card.inset(height / 30).cut_bottom(height / 14, 4)
        canvas.theme = in_world(THEMES["dark"], window.backdrop.world)
        canvas.begin()
        window.backdrop.draw_at_once(canvas, card)
        self._paint(canvas, rest)
        canvas.text("Tumblewell", name, int(name.h * 0.7), canvas.theme.highlight, face="logo")
        canvas.end()
        window.redraw()
        self._host.share_picture(canvas.pixels(card))

    def _copy_fumen(self) -> None:
        draft = self._draft
        text = write_pages([page_of(draft.board, "".join(draft.queue), draft.hold)])
        left_out = tr("A fumen holds the board and the pieces, and nothing else.")
        self._host.copy(text, sentences(tr("Fumen copied"), left_out * bool(draft.goal or draft.title)))
