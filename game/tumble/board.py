"""Tumble on the screen."""

from __future__ import annotations

from game.audio.cue import Cue
from game.board.layout import BoardShape
from game.board.view import BoardView, draw_slot, draw_timer
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, Pile, piled
from game.graphics.theme import ALARM, GOLD, INK, MINT, MIST, WHITE, mix
from game.play.events import Aimed, CascadeShown, Impact, LoopEvent
from game.rules.bricks import BAND_ROWS, Board, charge, stuck
from game.rules.cascade import Explosion, Turn, tapped_bomb
from game.rules.engine import Event
from game.rules.pieces import Cell
from game.rules.tumble import LONGEST_STREAK, Tumble, countdown_ms, hover_ms
from game.text import words
from game.tumble.bricks import draw_bricks, draw_loose_piece, paint_brick
from game.tumble.cascade_animation import CascadeAnimation, mark_explosion
from game.tumble.preview import Landing, foresee_chain, foresee_drop, foresee_turn
from game.tumble.steering import answer_boxes, band_of, is_choosing

WARNING_ROWS = 2


def _draw_next_piece(canvas: Canvas, side: Box, bricks: tuple[tuple[Cell, str], ...]) -> None:
    if side.h > 90:
        room = draw_slot(canvas, side, "NEXT")
    else:
        canvas.card(side, canvas.theme.well, 10)
        room = side
        if side.w > 100:
            label, room = side.cut_left(42)
            canvas.text("NEXT", label.moved(6, 0), 11, MIST)
    draw_loose_piece(canvas, dict(bricks), room.inset(3), 24)


class TumbleBoard(BoardView):
    game: Tumble

    def __init__(self, game: Tumble) -> None:
        shape = BoardShape("tumble", game.size, game.size + BAND_ROWS, 0, 0, (("pick", "boom"), ("drop",)))
        super().__init__(game, shape)
        self.pressed = ""
        """The command under the player's finger, if any."""
        self.preview = ""
        """The command that has been held or picked, and whose outcome is shown."""
        self._animation = CascadeAnimation(self)
        self._pile: tuple[Board, Pile] = {}, {}
        self._landing: tuple[object, Landing] | None = None
        self._chain: tuple[object, list[Explosion]] | None = None

    @property
    def choosing(self) -> bool:
        return is_choosing(self.game, self.busy)

    @property
    def _swinging(self) -> bool:
        return bool(self.loop and self.loop.cascade and isinstance(self.loop.cascade.step, Turn))

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        return [
            ("Score", words.number(self.score)),
            ("Streak", f"×{game.streak}"),
            ("Level", str(game.level)),
        ]

    def details(self) -> dict[str, object]:
        game = self.game
        phase = "resolving" if self.busy else game.phase
        return {
            "phase": phase,
            "size": game.size,
            "streak": game.streak,
            "timer": game.timer,
            "preview": self.preview,
        }

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.name == "drop":
            self.effects.trail(event.cells, event.amount, MIST)
            self.effects.shake(0.06)
        elif event.name in ("lock", "timeout"):
            self.effects.flash(event.cells)
        elif event.name == "cascade":
            self.pressed = self.preview = ""
            if self._swinging:
                self.cues.append(Cue("swing", 0, "The arena turns"))

    def listen(self, event: LoopEvent) -> None:
        super().listen(event)
        if isinstance(event, Impact):
            self._animation.strike(event)
        elif isinstance(event, Aimed):
            self._aim(event)
        elif isinstance(event, CascadeShown) and self.choosing:
            self.cues.append(Cue("", 0, f"Score {self.game.score}. Turn the arena or skip"))

    def _aim(self, aimed: Aimed) -> None:
        self.preview = "" if aimed.how == "touch" else aimed.command
        if aimed.how != "pick":
            self.pressed = aimed.command
        elif cell := tapped_bomb(self.game.board, aimed.command):
            speech = f"Charge {charge(self.game.board[cell])} bomb, column {cell[0] + 1}, row {cell[1] + 1}"
            self.cues.append(Cue("press", 0, speech))
        else:
            self.cues.append(Cue("press", 0, "No bomb picked"))

    def draw_board(self, canvas: Canvas, grid: Grid) -> None:
        game, band = self.game, band_of(grid, self.game.size)
        high = (
            [] if self.busy else [x for x in range(game.size) if (x, game.size - WARNING_ROWS) in game.board]
        )
        if not self.bare:
            self._draw_band(canvas, grid, band, high)
        if self.loop and self.loop.cascade:
            self._animation.draw(canvas, grid, self.loop.cascade)
        elif self.preview in ("cw", "ccw"):
            self._draw_turn_preview(canvas, grid)
        else:
            if self._pile[0] is not game.board:
                self._pile = game.board, piled(game.board.items())
            grid.draw(canvas, paint_brick, self._pile[1])
            if game.piece and self.guides:
                self._draw_ghost(canvas, grid)
        draw_bricks(canvas, grid, game.piece)
        if self.busy or self.bare:
            return
        if bomb := tapped_bomb(game.board, self.pressed):
            grid.mark(canvas, "ring", [bomb], GOLD, 1, 1.25)
        if tapped_bomb(game.board, self.preview):
            self._draw_chain_preview(canvas, grid)
        if game.over:
            self._point_at_stuck(canvas, grid)
        elif self.choosing and (self.guides or self.outline):
            self._draw_answers(canvas, band)

    def _draw_band(self, canvas: Canvas, grid: Grid, band: Box, high: list[int]) -> None:
        game, theme = self.game, canvas.theme
        arena = grid.area(0, 0, game.size, game.size)
        canvas.card(Box(band.x - 3, band.y - 3, band.w + 6, band.h - 2), theme.band, 10)
        swinging = self._swinging
        self.draw_well(canvas, arena, 0 if swinging else game.size, bool(high))
        if game.piece and self.guides and not swinging:
            left, right = min(game.piece)[0], max(game.piece)[0]
            canvas.fill(grid.area(left, 0, right - left + 1, self.shape.rows), WHITE, 0.045)
        if not (self.choosing or game.over):
            grid.mark(canvas, "warning", [(x, game.size + 0.2) for x in high], ALARM, self.pulse(), 0.7)
        if game.phase == "hover" and self.timed:
            draw_timer(
                canvas, Box(band.x + 8, band.y + 1, band.w - 16, 3), min(1, game.timer / hover_ms(game.level))
            )

    def _foresee(self) -> Landing:
        game, turn = self.game, self.preview if self.preview in ("cw", "ccw") else ""
        key = (game.board, turn or game.piece)
        if self._landing is None or self._landing[0] != key:
            landing = (
                foresee_turn(game.board, game.size, turn) if turn else foresee_drop(game.board, game.piece)
            )
            self._landing = key, landing
        return self._landing[1]

    def _mark_clusters(self, canvas: Canvas, grid: Grid, landing: Landing) -> None:
        grid.mark(canvas, "frame", landing.clusters, WHITE, self.pulse(), 1.08)

    def _draw_ghost(self, canvas: Canvas, grid: Grid) -> None:
        landing = self._foresee()
        grid.draw(canvas, paint_brick, piled(landing.bricks.items()), 0.55, 0.72)
        self._mark_clusters(canvas, grid, landing)

    def _draw_turn_preview(self, canvas: Canvas, grid: Grid) -> None:
        landing = self._foresee()
        draw_bricks(canvas, grid, landing.bricks, 0.75)
        self._mark_clusters(canvas, grid, landing)

    def _draw_chain_preview(self, canvas: Canvas, grid: Grid) -> None:
        game = self.game
        if self._chain is None or self._chain[0] != (game.board, self.preview):
            self._chain = (game.board, self.preview), foresee_chain(game.board, game.size, self.preview)
        chain = self._chain[1]
        for link in chain:
            mark_explosion(canvas, grid, link.cell, game.size, 0.8)
        grid.mark(canvas, "ring", [link.cell for link in chain], GOLD, 1, 1.25)
        swept = sum(len(link.swept) for link in chain)
        text = f"Sweeps {swept}" if len(chain) == 1 else f"{len(chain)} bombs, sweeps about {swept}"
        # High above the bomb, where the finger that holds it hides nothing.
        label = grid.area(0, min(game.size - 1, max(link.cell[1] for link in chain) + 2.3), game.size, 1)
        label = label.centred(canvas.width(text, 15, "display") + 24, label.h).inset(0, (label.h - 28) / 2)
        canvas.panel(label, 14, GOLD)
        canvas.text(text, label.inset(6, 0), 15, INK, face="display")

    def _draw_answers(self, canvas: Canvas, band: Box) -> None:
        game, unit = self.game, band.h / 80
        boxes = answer_boxes(band)
        for name, box in boxes.items():
            held = self.pressed == name
            canvas.card(box, GOLD if held else mix(canvas.theme.band, WHITE, 0.16), 10 * unit)
            if self.outline and self.outline.command == name:
                canvas.panel(box, 10 * unit, self.outline.colour, thickness=3)
            caption = {"ccw": "Left", "cw": "Right"}.get(
                name, f"Skip ×{min(LONGEST_STREAK, game.streak + 1)}"
            )
            if self.preview == name != "skip":
                caption = words.count(self._foresee().cluster_count, "merge")
            label, face = box.inset(3).cut_bottom(box.h * 0.28)
            canvas.icon(name, face.centred(face.h * 0.85, face.h * 0.85), INK if held else WHITE)
            canvas.text(caption, label, min(13, 10 * unit), INK if held else WHITE)
        strip = Box(boxes["ccw"].x, band.y, band.w - 12 * unit, boxes["ccw"].y - band.y - 2)
        if self.timed:
            digit, bar = strip.cut_left(16 * unit, 2)
            canvas.text(str((game.timer + 999) // 1000), digit, 14 * unit, WHITE, face="display")
            bar = bar.centred(bar.w, 5 * unit)
            canvas.panel(bar, bar.h, canvas.theme.well)
            left = min(1, game.timer / countdown_ms(game.level))
            canvas.panel(bar.cut_left(bar.w * left)[0], bar.h, MINT if left > 0.25 else ALARM)

    def _point_at_stuck(self, canvas: Canvas, grid: Grid) -> None:
        size = self.game.size
        cells = stuck(self.game.board, size)
        grid.mark(canvas, "frame", cells, ALARM, 1, 1.2)
        x, y = cells[-1]
        if x >= size / 2:
            x = min(x for x, row in cells if row == y)
        side = 1 if x < size / 2 else -1
        grid.mark(canvas, "left" if side > 0 else "right", [(x + 1.3 * side, y)], WHITE, 1, 1.2)
        canvas.text(
            "Stuck", grid.box(x + 3.3 * side, y, 4), max(11, grid.cell * 0.85), WHITE, face="outlined"
        )

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        canvas.cached(_draw_next_piece, side, tuple(self.game.upcoming.items()))
