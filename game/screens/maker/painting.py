"""A screen with cells to paint: by a finger or a mouse that drags, or by keys that move a cursor."""

from __future__ import annotations

from math import floor

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.theme import GOLD, INK, WHITE
from game.host.events import Key, Pointer
from game.language import tr
from game.library.workbench import Workbench
from game.rules.bricks import Board
from game.rules.pieces import Cell, Cells
from game.screens.maker.base import Row, around_a_board
from game.screens.maker.brushes import Brushes, cell_in_words
from game.screens.maker.pictures import draw_cells, draw_ground, grid_in
from game.screens.parts.shortcuts import is_shortcut
from game.settings import Settings
from game.ui.screen import Screen
from game.ui.widgets import Action, Button, Pressable, Widget
from game.ui.window import Window


def _way(start: Cell, end: Cell) -> list[Cell]:
    """A quick finger skips cells."""
    steps = max(1, abs(end[0] - start[0]), abs(end[1] - start[1]))
    return [
        (
            round(start[0] + (end[0] - start[0]) * step / steps),
            round(start[1] + (end[1] - start[1]) * step / steps),
        )
        for step in range(steps + 1)
    ]


class _Stroke:
    """It paints, or erases if it begins on what it would paint."""

    def __init__(self, finger: int, cells: Board, start: Cell, brushes: Brushes, shape: Cell) -> None:
        self.finger, self.cells, self._last, self._shape = finger, dict(cells), start, shape
        self._fills_rows = brushes.tool == "row"
        is_there = cells.get(start) == brushes.content() and not self._fills_rows
        self._content = "" if is_there else brushes.content()
        self.reach(start)

    def reach(self, end: Cell) -> None:
        for x, y in _way(self._last, end):
            if not (0 <= x < self._shape[0] and 0 <= y < self._shape[1]):
                continue
            if self._fills_rows:
                self.cells = {(each, y): self._content for each in range(self._shape[0])} | self.cells
            self.cells[x, y] = self._content
            if self._fills_rows or not self._content:
                del self.cells[x, y]
        self._last = end


class Painting(Screen):
    scenery = 0.45
    marked: Cells = ()
    board = Box(-1, -1, 0, 0)

    def __init__(self, window: Window, settings: Settings, bench: Workbench, brushes: Brushes) -> None:
        super().__init__(window)
        self.bench, self.brushes, self._settings = bench, brushes, settings
        self._stroke: _Stroke | None = None
        self._cursor: Cell = 0, 0

    def cells(self) -> Board:
        raise NotImplementedError

    def take(self, cells: Board) -> None:
        """A stroke has ended."""
        raise NotImplementedError

    def undo_buttons(self) -> list[Widget]:
        return [
            _Step("undo", tr("Undo"), self._undo, self.bench.can_undo),
            _Step("redo", tr("Redo"), self._redo, self.bench.can_redo),
        ]

    def _undo(self) -> None:
        self.bench.undo()
        self.refresh()

    def _redo(self) -> None:
        self.bench.redo()
        self.refresh()

    def lay_out(
        self, above: list[Row], below: list[Row], columns: int, fewest: int, most: int
    ) -> list[Widget]:
        """It shows as many rows as fit at the width's size of cell."""
        widgets, room = around_a_board(self.window.area, above, below)
        self._shape = columns, min(most, max(fewest, int(room.h / room.w * columns)))
        self._cursor = min(self._cursor[0], columns - 1), min(self._cursor[1], self._shape[1] - 1)
        self.grid = grid_in(self.window.canvas, room, *self._shape)
        self.board = self.grid.area(0, 0, *self._shape)
        first = sum(len(row.widgets) for row in above)
        widgets.insert(first, Pressable("board", tr("Board"), self._paint_at_cursor).at(self.board))
        return widgets

    def controls(self) -> dict[str, Box]:
        """The board follows its own touches, and a toast may lie on it."""
        return {name: box for name, box in super().controls().items() if name != "board"}

    def landmarks(self) -> dict[str, Box]:
        return {"board": self.board} if self.find("board") else {}

    def _cell_at(self, event: Pointer) -> Cell:
        grid = self.grid
        return floor((event.x - grid.left) / grid.cell), floor((grid.floor - event.y) / grid.cell)

    def pointer(self, event: Pointer) -> bool:
        stroke = self._stroke
        if stroke is None:
            if event.phase != "down" or self.pressed or not self.board.contains(event.x, event.y):
                return super().pointer(event)
            self._stroke = _Stroke(event.id, self.cells(), self._cell_at(event), self.brushes, self._shape)
            self.window.click()
        elif event.id == stroke.finger:
            if event.phase in ("move", "up"):
                stroke.reach(self._cell_at(event))
            if event.phase != "move":
                self._lift()
        self.window.redraw()
        return True

    def _lift(self) -> None:
        stroke, self._stroke = self._stroke, None
        if stroke:
            self.take(stroke.cells)
            self.refresh()

    def interrupt(self) -> None:
        super().interrupt()
        self._lift()

    def _paint_at_cursor(self) -> None:
        self._stroke = _Stroke(0, self.cells(), self._cursor, self.brushes, self._shape)
        self._lift()
        self._tell_cursor()

    def _tell_cursor(self) -> None:
        (x, y), what = self._cursor, cell_in_words(self.brushes.mode, self.cells().get(self._cursor, ""))
        self.window.announce(tr("{what}, column {column}, row {row}", what=what, column=x + 1, row=y + 1))

    def steer(self, dx: int, dy: int) -> bool:
        x, y = self._cursor[0] + dx, self._cursor[1] - dy
        if self.focus != "board" or not (0 <= x < self._shape[0] and 0 <= y < self._shape[1]):
            return super().steer(dx, dy)
        self._cursor = x, y
        self.set_focus("board")
        self._tell_cursor()
        return True

    def key(self, event: Key) -> bool:
        """The digits choose brushes, in the order of their buttons."""
        if self._stroke:
            return True
        brushes = [widget.name for widget in self.widgets if widget.name.startswith("brush-")]
        shortcuts = dict(zip((f"Digit{digit}" for digit in "1234567890"), brushes, strict=False))
        if is_shortcut(self._settings.bindings, event, "undo"):
            self.activate("redo" if any("Shift" in code for code in self.window.hands.keys) else "undo")
        elif event.down and not event.repeat and event.code in shortcuts:
            self.activate(shortcuts[event.code])
        else:
            return super().key(event)
        return True

    def draw(self, canvas: Canvas) -> None:
        if self.find("board"):
            grid = self.grid
            draw_ground(canvas, grid, *self._shape)
            draw_cells(canvas, grid, self.brushes.mode, self._stroke.cells if self._stroke else self.cells())
            corners = [(x + 0.28, y + 0.28) for x, y in self.marked if not self._stroke]
            grid.mark(canvas, "disc", corners, INK, 1, 0.56)
            grid.mark(canvas, "warning", corners, GOLD, 1, 0.42)
            if self.focus == "board" and self.window.shows_focus:
                grid.mark(canvas, "brackets", [self._cursor], WHITE, 1, 1.14)
        super().draw(canvas)


class _Step(Button):
    """It keeps its place when there is no step to take."""

    def __init__(self, name: str, label: str, action: Action, possible: bool) -> None:
        super().__init__(name, label, action, name, "icon")
        self._possible = possible

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        face, ink, _ = self.draw_face(canvas, self.box, pressed)
        canvas.icon(self.icon, face.centred(24, 24), ink, 1 if self._possible else 0.3)
