"""Tumble's actions: the rotate step's answers, and finding the bomb that the player means."""

from __future__ import annotations

from game.audio.cue import Cue
from game.geometry import Box, nearest
from game.graphics.grid import Grid
from game.play.steering import Steering, Target
from game.rules.bricks import charge, in_cell_order
from game.rules.cascade import tap_command
from game.tumble.board import TumbleBoard, answer_boxes

ANSWERS = {"left": "ccw", "right": "cw", "down": "skip", "drop": "skip"}


class TumbleSteering(Steering):
    view: TumbleBoard
    # It would end the next piece's hover.
    soft_drop_carries = False

    @property
    def answering(self) -> bool:
        return self.view.game.phase == "rotate"

    def _bombs(self) -> dict[str, tuple[int, int]]:
        board = self.view.game.board
        return {tap_command(cell): cell for cell in in_cell_order(at for at in board if charge(board[at]))}

    def command(self, action: str) -> str:
        if action == "boom" and self.view.preview.startswith("tap"):
            return self.view.preview
        if action in ("pick", "boom"):
            self._pick_next()
            return ""
        return ANSWERS.get(action, action) if self.answering else action

    def _pick_next(self) -> None:
        """Go round the bombs, and then to none."""
        view, bombs = self.view, self._bombs()
        if view.busy or not bombs:
            return
        order = ["", *bombs, ""]
        view.preview = order[order.index(view.preview if view.preview in bombs else "") + 1]
        speech = "No bomb picked"
        if cell := bombs.get(view.preview):
            speech = f"Charge {charge(view.game.board[cell])} bomb, column {cell[0] + 1}, row {cell[1] + 1}"
        view.cues.append(Cue("press", 0, speech))

    def tap_action(self, turn: str) -> str:
        return ""

    def icon(self, action: str) -> str:
        return ANSWERS.get(action, action) if self.view.choosing else action

    def available(self, action: str) -> bool:
        return action not in ("pick", "boom") or self.view.has_bombs

    def buttons(self, board: Box) -> dict[str, Box]:
        grid = Grid.filling(board, self.view.shape.columns)
        return answer_boxes(self.view.band(grid)) if self.view.choosing else {}

    def target(self, x: float, y: float, board: Box) -> Target | None:
        if self.view.busy:
            return None
        buttons = self.buttons(board)
        if name := nearest(buttons, x, y, 6):
            return Target(name, buttons[name].inset(-6))
        grid = Grid.filling(board, self.view.shape.columns)
        boxes = {command: grid.box(*cell) for command, cell in self._bombs().items()}
        near = {command: box for command, box in boxes.items() if box.inset(-grid.cell / 2).contains(x, y)}
        command = nearest(near, x, y, grid.cell)
        return Target(command, Box.around(x, y, 1.5 * grid.cell, 1.5 * grid.cell), False) if command else None

    def show_held(self, command: str, previewing: bool) -> None:
        self.view.pressed = command
        self.view.preview = command if previewing else ""
