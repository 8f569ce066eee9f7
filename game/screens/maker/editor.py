"""The board being drawn, with its pieces and goal in sight."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.board.hud import Note
from game.drafts.faults import fault_of
from game.drafts.link import to_fragment
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.language import clauses, in_context, in_english, labelled, phrase, tr
from game.library.workbench import Workbench
from game.rules.bricks import Board
from game.screens.maker import wording
from game.screens.maker.base import Row, flexible
from game.screens.maker.brushes import Brushes
from game.screens.maker.goal import GoalPage
from game.screens.maker.painting import Painting
from game.screens.maker.pictures import draw_pieces
from game.screens.maker.pieces import ArenaPieces, WellPieces
from game.screens.maker.shelf import ShelfPage
from game.screens.maker.studio import Studio
from game.screens.maker.title import TitleBox
from game.ui.widgets import Button, Picture, Widget

HEADROOM = 2
FEWEST_ROWS = 8


class _PiecesButton(Button):
    def __init__(self, editor: Editor, action: Callable[[], None]) -> None:
        self._draft = editor.bench.draft
        super().__init__("pieces", tr("Pieces"), action, "plus", spoken=wording.pieces_of(self._draft))

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        if self._draft.pieces:
            draw_pieces(self._draft, canvas, self.box)
            canvas.panel(self.box, 12, canvas.theme.text if pressed else canvas.theme.muted, thickness=1.5)
        else:
            super().draw(canvas, pressed)


class _Summary(Button):
    """Words of any length, over a caption."""

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, soft_ink = self.draw_face(canvas, self.box, pressed)
        caption, words = face.inset(6, 3).cut_bottom(14 * bool(self.caption))
        lines, size = canvas.fit(self.text, words, 15, "display")
        lines = [canvas.shortened(line, words.w, size, "display") for line in lines]
        if len(lines) > 2:
            lines = [lines[0], canvas.shortened(lines[1] + "…", words.w, size, "display")]
        canvas.lines(lines, words, size, ink, CENTRE, "display")
        canvas.text(self.caption, caption, 11, soft_ink)


class Editor(Painting):
    name = "maker"
    title = phrase("Make a puzzle")

    def __init__(self, studio: Studio, bench: Workbench) -> None:
        super().__init__(studio.window, studio.library.settings, bench, Brushes(bench.draft.mode))
        self._studio, self.focus = studio, "board"

    def cells(self) -> Board:
        return self.bench.draft.cells

    def take(self, cells: Board) -> None:
        self.bench.change(self.bench.draft.with_cells(cells))
        if (fault := fault_of(self.bench.draft)) and fault.cells:
            self.window.announce(fault.reason)

    def details(self) -> dict[str, object]:
        draft = self.bench.draft
        fault = in_english(lambda: fault_of(draft))
        goal = {"measure": draft.measure, "at_least": draft.amount} if draft.measure else None
        told = {
            name: getattr(draft, name) for name in ("mode", "board", "queue", "hold", "title", "limit", "par")
        }
        link = f"{self._studio.host.site}#{to_fragment(draft._replace(solution=''))}"
        return {
            "maker": told
            | {"goal": goal, "shortest": draft.is_shortest, "fault": fault and fault.reason, "link": link}
        }

    def build(self) -> list[Widget]:
        draft, studio = self.bench.draft, self._studio
        fault = fault_of(draft)
        self.marked = fault.cells if fault else ()
        title = _Summary(
            "title", draft.title or tr("Title"), lambda: studio.push(TitleBox(self.window, self.bench))
        )
        shelf = Button("shelf", tr("Your puzzles"), lambda: studio.push(ShelfPage(studio)), "more", "icon")
        back = Button("back", tr("Back"), self.back, "back", "icon")
        goal = Button("goal", tr("Goal"), partial(self._open, "goal"), "plus")
        if draft.goal:
            aim, proof = wording.goal_of(draft), wording.proof_of(draft)
            spoken = clauses(labelled(tr("Goal"), aim), proof)
            goal = _Summary("goal", aim, partial(self._open, "goal"), caption=proof, spoken=spoken)
        actions = [
            Button("try", tr(in_context("plays a drawn board", "Try")), partial(self._use, studio.try_out)),
            Button("prove", tr("Prove"), partial(self._use, studio.prove, True)),
            Button("send", tr("Send"), partial(self._use, studio.send), look="primary"),
        ]
        fewest = draft.size if draft.mode == "tumble" else max(FEWEST_ROWS, len(draft.board) + HEADROOM)
        widgets = self.lay_out(
            [
                flexible(back, title, *self.undo_buttons(), shelf, wide=1),
                Row([_PiecesButton(self, partial(self._open, "pieces")), goal]),
            ],
            [*self.brushes.rows(self.refresh), Row(actions)],
            draft.size,
            fewest,
            draft.height,
        )
        return widgets + self._note(
            fault.reason
            if fault and fault.cells
            else tr("Drag to paint. Drag again to erase.") * draft.is_blank
        )

    def _note(self, words: str) -> list[Widget]:
        """At the top of the board, unless that is what it speaks of."""
        if not words:
            return []
        room = self.board.centred(max(240, self.board.w - 12), self.board.h - 12)
        room = Box.around(room.cx, room.cy, max(240, room.w), room.h)
        top, bottom = room.cut_top(44)[0], room.cut_bottom(44)[0]
        hides = any(top.overlaps(self.grid.box(*cell)) for cell in self.marked)
        return [Picture(words, partial(self._paint_note, Note(lambda: words))).at(bottom if hides else top)]

    def _paint_note(self, note: Note, canvas: Canvas, box: Box) -> None:
        if not self._stroke:
            note.draw(canvas, box)

    def _open(self, page: str) -> None:
        settings = self._studio.library.settings
        if page == "goal":
            self._studio.push(GoalPage(self.window, self.bench))
        elif self.bench.draft.mode == "tumble":
            self._studio.push(
                ArenaPieces(self.window, settings, self.bench, self.brushes, self._studio.host.random_number)
            )
        else:
            self._studio.push(WellPieces(self.window, settings, self.bench, self.brushes))

    def _use(self, action: Callable[[Workbench], None], needs_a_goal: bool = False) -> None:
        """Whatever is missing is asked for on its own page."""
        draft = self.bench.draft
        if fault := fault_of(draft):
            self.window.say(fault.reason)
            if fault.mend_at:
                self._open(fault.mend_at)
        elif needs_a_goal and not draft.goal:
            self.window.say(tr("Choose a goal first."))
            self._open("goal")
        else:
            self.bench.keep(draft)
            action(self.bench)

    def refresh(self) -> None:
        super().refresh()
        self._studio.keep_address(self.bench)

    def back(self) -> None:
        self.interrupt()
        self._studio.host.forget_address()
        super().back()
