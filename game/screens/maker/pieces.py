"""Choosing the queue: by letter in the well, and by painting each piece in Tumble."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.drafts.draft import MOST_PIECES, PIECE_SIDE, piece_cells, piece_text
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.theme import MIST
from game.host.events import Key
from game.language import labelled, phrase, tr
from game.library.workbench import Workbench
from game.rules.bricks import Board
from game.rules.pieces import TETROMINOES
from game.rules.rng import Rng
from game.rules.tumble_2 import RubbleDealer
from game.screens.maker import wording
from game.screens.maker.base import Row, around_a_board, flexible
from game.screens.maker.brushes import Brushes
from game.screens.maker.painting import Painting
from game.screens.maker.pictures import draw_one
from game.settings import Settings
from game.ui.widgets import Action, Button, Heading, Picture, Switch, Text, Widget
from game.ui.window import Window

IN_A_ROW = 5


class _Pieces(Painting):
    name = "maker-pieces"
    title = phrase("Pieces")

    def bar(self) -> Row:
        back = Button("back", tr("Back"), self.back, "back", "icon")
        return flexible(back, Heading(self.title, 25), *self.undo_buttons(), wide=1)

    def done(self) -> Widget:
        return Button("done", tr("Done"), self.back, look="primary")

    def queue_up(self, queue: tuple[str, ...]) -> None:
        if len(queue) > MOST_PIECES:
            self.window.say(tr("Only the first {most} pieces are kept.", most=MOST_PIECES))
        self.bench.change(self.bench.draft._replace(queue=queue[:MOST_PIECES]))
        self.window.announce(wording.pieces_of(self.bench.draft))
        self.refresh()


class _PieceButton(Button):
    def __init__(self, name: str, spoken: str, action: Action, kind: str, words: str = "") -> None:
        super().__init__(name, words, action, spoken=spoken)
        self._kind = kind

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, _ = self.draw_face(canvas, self.box, pressed)
        slot, words = face.inset(5).cut_right(58, 2) if self.text else (face.inset(4), face)
        canvas.panel(slot, 10, canvas.theme.well)
        canvas.text(self.text, words, 17, ink, face="display")
        if self._kind:
            draw_one(canvas, "classic", self._kind, slot.inset(2))


class WellPieces(_Pieces):
    def build(self) -> list[Widget]:
        draft, holds = self.bench.draft, ("", *TETROMINOES)
        buttons: list[Widget] = [
            _PieceButton(
                f"piece-{kind}",
                tr("{letter} piece", letter=kind),
                partial(self.queue_up, (*draft.queue, kind)),
                kind,
            )
            for kind in TETROMINOES
        ]
        buttons.append(
            Button("remove", tr("Remove a piece"), partial(self.queue_up, draft.queue[:-1]), "erase", "icon")
        )
        swap = partial(self._hold, holds[(holds.index(draft.hold) + 1) % len(holds)])
        hold = _PieceButton(
            "hold", labelled(tr("Hold"), draft.hold or tr("Empty")), swap, draft.hold, tr("Hold")
        )
        below = [Row(buttons[:4], height=56), Row(buttons[4:], height=56), Row([hold, self.done()])]
        widgets, room = around_a_board(self.window.area, [self.bar()], below)
        return [*widgets, Picture(wording.pieces_of(draft), self._paint_queue).at(room.centred(room.w, 440))]

    def _hold(self, kind: str) -> None:
        self.bench.change(self.bench.draft._replace(hold=kind), "hold")
        self.refresh()

    def _paint_queue(self, canvas: Canvas, box: Box) -> None:
        queue = self.bench.draft.queue
        canvas.card(box, canvas.theme.well)
        if not queue:
            words, room = tr("Tap the pieces in the order that they come."), box.inset(20)
            canvas.lines(canvas.wrap(words, room.w, 15), room, 15, MIST)
        rows = box.inset(6).rows(max(4, -(-len(queue) // IN_A_ROW)))
        for kind, place in zip(
            queue, [place for row in rows for place in row.columns(IN_A_ROW)], strict=False
        ):
            draw_one(canvas, "classic", kind, place.inset(3))

    def key(self, event: Key) -> bool:
        letter = self.window.hands.key_labels.get(event.code, event.code.removeprefix("Key")).upper()
        if letter not in (*TETROMINOES, "BACKSPACE"):
            return super().key(event)
        if event.down and not event.repeat:
            self.activate("remove" if len(letter) > 1 else f"piece-{letter}")
        return True


class ArenaPieces(_Pieces):
    def __init__(
        self, window: Window, settings: Settings, bench: Workbench, brushes: Brushes, draw: Callable[[], int]
    ) -> None:
        super().__init__(window, settings, bench, brushes)
        self._dealer = RubbleDealer(Rng(draw()))
        counts = [len(piece_cells(piece)) for piece in bench.draft.queue]
        self._index = next((index for index, count in enumerate(counts) if count != 4), 0)
        if not counts:
            self._add()

    def cells(self) -> Board:
        queue = self.bench.draft.queue
        return piece_cells(queue[self._index]) if queue else {}

    def take(self, cells: Board) -> None:
        queue = self.bench.draft.queue
        self.queue_up((*queue[: self._index], piece_text(cells), *queue[self._index + 1 :]))

    def _add(self) -> None:
        """A dealt piece is quicker to change than an empty square is to fill."""
        queue = self.bench.draft.queue
        self._index = len(queue)
        self.queue_up((*queue, piece_text(self._dealer.deal(1))))

    def _step(self, step: int) -> None:
        self._index = (self._index + step) % max(1, len(self.bench.draft.queue))
        self.refresh()

    def _turn_first(self, turn_first: bool) -> None:
        self.bench.change(self.bench.draft._replace(turn_first=turn_first))
        self.refresh()

    def build(self) -> list[Widget]:
        draft = self.bench.draft
        index = self._index = max(0, min(self._index, len(draft.queue) - 1))
        place = tr("{number} of {total}", number=index + bool(draft.queue), total=len(draft.queue))
        remove = partial(self.queue_up, draft.queue[:index] + draft.queue[index + 1 :])
        stepper = flexible(
            Button("previous", tr("Previous piece"), partial(self._step, -1), "back", "icon"),
            Text(place, 15, "text" if len(self.cells()) == 4 else "danger", CENTRE),
            Button("next", tr("Next piece"), partial(self._step, 1), "forward", "icon"),
            Button("add", tr("Add a piece"), self._add, "plus", "icon"),
            Button("remove", tr("Remove a piece"), remove, "close", "icon"),
            wide=1,
        )
        turn = Switch("turn-first", tr("Turn first"), draft.turn_first, self._turn_first)
        below = [*self.brushes.rows(self.refresh), Row([turn, self.done()], [0, 92])]
        return self.lay_out([self.bar(), stepper], below, PIECE_SIDE, PIECE_SIDE, PIECE_SIDE)
