"""Tumble's actions: the rotate step's answers, and finding the bomb that the player means."""

from __future__ import annotations

from game.geometry import TARGET, Box, CellGrid, nearest
from game.play.events import Aimed, LoopEvent
from game.play.loop import GameLoop
from game.play.steering import Steering, Target
from game.rules.bricks import BAND_ROWS, RESTING_BRICKS, charge, in_cell_order
from game.rules.cascade import tap_command
from game.rules.engine import Event
from game.rules.pieces import Cell
from game.rules.tumble import Tumble

ANSWERS = {"left": "ccw", "right": "cw", "down": "skip", "drop": "skip"}
BOMBS = frozenset(filter(charge, RESTING_BRICKS))


def band_of(grid: CellGrid, size: int) -> Box:
    return grid.area(0, size, size, BAND_ROWS)


def answer_boxes(band: Box) -> dict[str, Box]:
    """The rotate step's buttons. They sit in the band, which is empty then, so they hide nothing."""
    unit = band.h / 80
    row = band.inset(6 * unit).cut_bottom(min(max(TARGET, 50 * unit), 76, band.h - 20))[0]
    return dict(zip(("ccw", "skip", "cw"), row.columns(3, 6 * unit), strict=True))


def is_choosing(game: Tumble, busy: bool) -> bool:
    """Whether the rotate step is waiting for its answer."""
    return game.phase == "rotate" and not busy and not game.over


class TumbleSteering(Steering):
    # It would end the next piece's hover.
    soft_drop_carries = False

    def __init__(self, loop: GameLoop) -> None:
        assert isinstance(loop.run.game, Tumble)
        self._game = loop.run.game
        super().__init__(loop, self._game.size)
        self._previewed = ""
        loop.listeners.append(self._notice)

    @property
    def answering(self) -> bool:
        return self._game.phase == "rotate"

    def _notice(self, event: LoopEvent) -> None:
        if isinstance(event, Aimed):
            self._previewed = "" if event.how == "touch" else event.command
        elif isinstance(event, Event) and event.name == "cascade":
            self._previewed = ""

    def _bombs(self) -> dict[str, Cell]:
        board = self._game.board
        return {tap_command(cell): cell for cell in in_cell_order(at for at in board if charge(board[at]))}

    def command(self, action: str) -> str:
        if action == "boom" and self._previewed.startswith("tap"):
            return self._previewed
        if action in ("pick", "boom"):
            self._pick_next()
            return ""
        return ANSWERS.get(action, action) if self.answering else action

    def _pick_next(self) -> None:
        """Go round the bombs, and then to none."""
        bombs = self._bombs()
        if bombs and not self.loop.busy:
            order = ["", *bombs, ""]
            place = order.index(self._previewed if self._previewed in bombs else "")
            self.loop.tell(Aimed(order[place + 1], "pick"))

    def tap_action(self, turn: str) -> str:
        return ""

    def icon(self, action: str) -> str:
        return ANSWERS.get(action, action) if is_choosing(self._game, self.loop.busy) else action

    def available(self, action: str) -> bool:
        return action not in ("pick", "boom") or not BOMBS.isdisjoint(self._game.board.values())

    def buttons(self, board: Box) -> dict[str, Box]:
        if not is_choosing(self._game, self.loop.busy):
            return {}
        return answer_boxes(band_of(CellGrid.filling(board, self.columns), self.columns))

    def target(self, x: float, y: float, board: Box) -> Target | None:
        if self.loop.busy:
            return None
        buttons = self.buttons(board)
        if name := nearest(buttons, x, y, 6):
            return Target(name, buttons[name].inset(-6))
        grid = CellGrid.filling(board, self.columns)
        boxes = {command: grid.box(*cell) for command, cell in self._bombs().items()}
        near = {command: box for command, box in boxes.items() if box.inset(-grid.cell / 2).contains(x, y)}
        command = nearest(near, x, y, grid.cell)
        return Target(command, Box.around(x, y, 1.5 * grid.cell, 1.5 * grid.cell), False) if command else None
