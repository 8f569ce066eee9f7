"""Tumble's actions: the rotate step's answers, and finding the bomb that the player means.

In the rotate step, anything that steers a piece skips to the next one. Only a turn's own button or key turns.
"""

from __future__ import annotations

from game.geometry import TARGET, Box, CellGrid, nearest
from game.play.events import Aimed, CascadeShown, LoopEvent, SpinRefused
from game.play.late_presses import SEEING_MS, Guard
from game.play.loop import GameLoop
from game.play.steering import Steering, Target
from game.rules.bricks import BAND_ROWS, RESTING_BRICKS, charge, clusters, fallen, in_cell_order, turned
from game.rules.cascade import tap_command
from game.rules.engine import Event
from game.rules.pieces import Cell
from game.rules.tumble import Tumble
from game.settings import Settings

TURNS = ("ccw", "cw")
SLIDES = ("left", "right")
SKIPS = ("down", "drop", "skip")
LATE_MS = 400
AFTER_TIMEOUT = Guard((*SLIDES, *SKIPS, *TURNS), LATE_MS)
AFTER_SKIP = Guard((*SKIPS, *TURNS), LATE_MS)
"""Drop is also how a player skips, whether the countdown beat them to it or they pressed twice."""
AFTER_DROP = Guard(("down", "drop"), LATE_MS)
"""The second half of a double tap, or of a double flick, must not skip a step that nobody has seen."""
AFTER_EARLY_SLIDE = Guard(SKIPS, SEEING_MS)
GUARDS = {"lock": AFTER_DROP, "timeout": AFTER_TIMEOUT, "skip": AFTER_SKIP}
BUTTON_PLAY, BOMB_PLAY = 36, 22
"""How far a thumb may roll during a preview. A button forgives more than a bomb, which it may rest on."""
BOMBS = frozenset(filter(charge, RESTING_BRICKS))


def band_of(grid: CellGrid, size: int) -> Box:
    return grid.area(0, size, size, BAND_ROWS)


def answer_boxes(band: Box) -> dict[str, Box]:
    """The rotate step's buttons. They sit in the band, which is empty then, so they hide nothing."""
    unit = band.h / 80
    row = band.inset(6 * unit).cut_bottom(min(max(TARGET, 56 * unit), 100, band.h - min(20, 20 * unit)))[0]
    return dict(zip(("ccw", "skip", "cw"), row.columns(3, 6 * unit), strict=True))


def is_choosing(game: Tumble, busy: bool) -> bool:
    """Whether the rotate step is waiting for its answer."""
    return game.phase == "rotate" and not busy and not game.over


class TumbleSteering(Steering):
    # It would end the next piece's hover.
    soft_drop_carries = False

    def __init__(self, loop: GameLoop, settings: Settings) -> None:
        self._game: Tumble = loop.game.player
        super().__init__(loop, settings, self._game.size)
        self._previewed = ""
        self._early: list[str] = []
        """What was pressed while bricks settled, to be done once they have."""

    @property
    def between_pieces(self) -> bool:
        return self._game.phase == "rotate"

    def listen(self, event: LoopEvent) -> None:
        if isinstance(event, Aimed):
            self._previewed = "" if event.how == "touch" else event.command
        elif isinstance(event, CascadeShown):
            self._catch_up(AFTER_EARLY_SLIDE)
            if self.passes_over:
                self.loop.apply("skip")
        elif isinstance(event, Event) and event.name == "cascade":
            self._previewed = ""
        elif isinstance(event, Event) and event.name in GUARDS:
            self.late.begin(GUARDS[event.name], self.loop.clock)

    def carry_out(self, action: str) -> None:
        loop = self.loop
        if action == "boom" and self._previewed.startswith("tap"):
            loop.apply(self._previewed)
        elif action in ("pick", "boom"):
            self._pick_next()
        elif self.between_pieces and action in (*SLIDES, *SKIPS):
            self._early.append(action)
            if not loop.busy:
                self._catch_up(None)
        elif action in SLIDES and loop.busy and self._brings_a_piece():
            self._early.append(action)
        elif action in TURNS and not self.between_pieces:
            if not (loop.busy or loop.frozen):
                loop.tell(SpinRefused())
        elif loop.apply(action) and action in SLIDES:
            # Whoever steers the piece has seen it.
            self.late.begin(None, loop.clock)

    @property
    def passes_over(self) -> bool:
        """Not where the step itself is what is asked or taught."""
        game, run = self._game, self.loop.run
        is_wanted = self.settings.skips_idle_turns and run.kind.stake != "stars" and run.record.complete
        turns = (fallen(turned(game.board, game.size, way))[0] for way in TURNS)
        return is_wanted and self.between_pieces and not any(map(clusters, turns))

    def _brings_a_piece(self) -> bool:
        """Whether the cascade that is showing came before the piece, and not from a tap under it."""
        return self._game.cascade is not None and not self._game.cascade.trigger.startswith("tap")

    def forget(self) -> None:
        self._early = []

    def _catch_up(self, after_a_slide: Guard | None) -> None:
        early, self._early = self._early, []
        if not early:
            return
        self.loop.apply("skip")
        for action in early:
            if action in SLIDES:
                self.loop.apply(action)
        if early[-1] in SLIDES:
            self.late.begin(after_a_slide, self.loop.clock)

    def _bombs(self) -> dict[str, Cell]:
        board = self._game.board if self._game.can_tap else {}
        return {tap_command(cell): cell for cell in in_cell_order(at for at in board if charge(board[at]))}

    def _pick_next(self) -> None:
        """Go round the bombs, and then to none."""
        bombs = self._bombs()
        if bombs and not self.loop.busy:
            order = ["", *bombs, ""]
            place = order.index(self._previewed if self._previewed in bombs else "")
            self.loop.tell(Aimed(order[place + 1], "pick"))

    def tap_action(self, turn: str) -> str:
        return "" if self.between_pieces else turn

    def last_chance_ms(self, command: str) -> int | None:
        counting = self.loop.clock_runs and is_choosing(self._game, self.loop.busy)
        return self._game.timer - 1 if counting and command in TURNS else None

    def unavailable(self) -> tuple[str, ...]:
        game = self._game
        has_bombs = game.can_tap and not BOMBS.isdisjoint(game.board.values())
        must_turn = self.between_pieces and "skip" not in game.answers_after(game.pieces)
        return ("pick", "boom") * (not has_bombs) + (*SLIDES, *SKIPS) * must_turn

    def buttons(self, board: Box) -> dict[str, Box]:
        if not is_choosing(self._game, self.loop.busy):
            return {}
        return self._answers(CellGrid.filling(board, self.columns))

    def _answers(self, grid: CellGrid) -> dict[str, Box]:
        boxes, taken = answer_boxes(band_of(grid, self.columns)), self._game.answers_after(self._game.pieces)
        return {name: box for name, box in boxes.items() if name in taken}

    def target(self, x: float, y: float, board: Box) -> Target | None:
        grid = CellGrid.filling(board, self.columns)
        buttons = self._answers(grid) if self.between_pieces else {}
        name = nearest(buttons, x, y, 6)
        # A thumb that knows where Skip will be need not wait for it.
        if name == "skip" or (name and not self.loop.busy):
            return Target(name, Box.around(x, y, BUTTON_PLAY, BUTTON_PLAY))
        if self.loop.busy:
            return None
        boxes = {command: grid.box(*cell) for command, cell in self._bombs().items()}
        near = {command: box for command, box in boxes.items() if box.inset(-grid.cell / 2).contains(x, y)}
        command = nearest(near, x, y, grid.cell)
        return (
            Target(command, Box.around(x, y, BOMB_PLAY, BOMB_PLAY), outlasts_skip=True) if command else None
        )
