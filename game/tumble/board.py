"""Tumble on the screen."""

from __future__ import annotations

from math import sin, tau

from game.audio.cue import Cue
from game.board.layout import BoardShape
from game.board.view import BoardView, Outline, draw_slot, draw_timer
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, piled
from game.graphics.theme import ALARM, GOLD, MIST, WHITE
from game.language import later, tr, upper
from game.play.events import Aimed, CascadeShown, Impact, LoopEvent, SpinRefused
from game.rules.bricks import BAND_ROWS, SIZES, Board, charge, from_rows, stuck
from game.rules.cascade import Turn, tapped_bomb
from game.rules.engine import Event
from game.rules.pieces import Cell, Cells
from game.rules.tumble import Tumble, hover_ms, shifted
from game.text import words
from game.tumble.bricks import paint_brick
from game.tumble.cascade_animation import CascadeAnimation
from game.tumble.chain_preview import ChainPreview
from game.tumble.pile import BrickPile, draw_bricks, draw_halos, draw_links, draw_loose_piece, links_to
from game.tumble.preview import Landing, foresee_drop
from game.tumble.rotate_step import Offer, draw_buttons, draw_countdown, draw_outcome, mark_merges, offers_in
from game.tumble.steering import band_of, is_choosing
from game.tumble.streak import draw_streak_tag, tag_box

WARNING_ROWS = 2
SHIVER, SHIVER_MS = 0.05, 260
QUEUE_CELLS = 2.6
RACE_CELLS, RACE_STRIP = 4.8, 120
"""Room for another arena in which each brick's colour can be told: beside this one, or over it."""
REFUSAL_MS = 320
NO_SPIN = later("Pieces slide, but never spin")
SKIPPING = {
    "left": later("Skip and move left"),
    "right": later("Skip and move right"),
    "down": later("Skip the turn"),
    "drop": later("Skip the turn"),
}


def _over(bricks: Board) -> Cell:
    x, y = max(bricks, key=lambda cell: cell[1])
    return x, y + 1


def _draw_next_piece(canvas: Canvas, side: Box, bricks: tuple[tuple[Cell, str], ...]) -> None:
    if side.h > 140 or (side.h > 80 and side.w <= side.h + 24):
        room = draw_slot(canvas, side.cut_top(min(side.h, 156, 2 * side.w))[0], upper(tr("Next")))
    else:
        canvas.card(side, canvas.theme.well, 10)
        room = side
        if side.w > side.h + 24:
            label, room = side.cut_left(34)
            canvas.text(upper(tr("Next")), label.moved(6, 0), 10, MIST)
    draw_loose_piece(canvas, dict(bricks), room.inset(3), 32)


def _draw_queue(canvas: Canvas, side: Box, coming: tuple[str, ...]) -> None:
    pieces = [from_rows(text.split("/"), max(SIZES)) for text in coming]
    if side.wide:
        canvas.card(side, canvas.theme.well, 10)
        boxes = side.inset(3).columns(max(3, len(pieces)), 4)
    else:
        room = draw_slot(
            canvas, side.cut_top(min(side.h, 26 + 58 * max(3, len(pieces))))[0], upper(tr("Next"))
        )
        boxes = room.rows(max(3, len(pieces)), 4)
    for piece, box in zip(pieces, boxes, strict=False):
        draw_loose_piece(canvas, shifted(piece, -min(piece)[0], 0), box.inset(1), 24)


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
        self._pile: tuple[object, BrickPile] = None, BrickPile({})
        self._piece: tuple[object, BrickPile] = self._pile
        self._danger = 0.0
        self._offered: tuple[Board, dict[str, Offer]] | None = None
        self._streak_after = game.streak
        """After the move that `_landing` foresees."""
        self._refused_at = -1000.0
        self._landing: tuple[object, Landing] | None = None
        self._chain: tuple[object, ChainPreview] | None = None
        self._has_band = True

    @property
    def choosing(self) -> bool:
        return is_choosing(self.game, self.busy)

    @property
    def well_rows(self) -> int:
        return self.game.size

    @property
    def _swinging(self) -> bool:
        return bool(self.loop and self.loop.cascade and isinstance(self.loop.cascade.step, Turn))

    def figures(self) -> tuple[int, ...]:
        return self.score, self.game.streak, self.game.pieces

    def stats(self) -> list[tuple[str, str]]:
        return [(tr("Score"), words.number(self.score)), self.multiplier(), super().multiplier()]

    def multiplier(self) -> tuple[str, str]:
        return tr("Streak"), f"×{self.game.streak}"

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

    def make_miniature(self) -> None:
        super().make_miniature()
        self.guides = False

    def make_room_beside(self) -> None:
        self.shape = self.shape._replace(side_cells=RACE_CELLS, shares_side=True, strip=RACE_STRIP)

    def make_neighbour(self) -> None:
        super().make_neighbour()
        self.shape, self._has_band = self.shape._replace(rows=self.game.size), False

    def shadow(self) -> Cells:
        return tuple(foresee_drop(self.game.board, self.game.piece).bricks) if self.game.piece else ()

    def labels(self, board: Box) -> list[Box]:
        grid, chain = Grid.filling(board, self.game.size), self._chain_preview()
        boxes = [
            band_of(grid, self.game.size).inset(0, -10) if self.choosing else None,
            chain.label_box(grid) if chain else self._streak_tag(grid),
            self._sign(grid),
        ]
        return super().labels(board) + [box for box in boxes if box]

    def _sign(self, grid: Grid) -> Box | None:
        """The place of the bulb or the cross over a landing that is pointed out."""
        lands = self.outline and self.outline.lands
        return grid.box(*_over(lands)) if lands else None

    def make_puzzle(self, rows: int) -> None:
        super().make_puzzle(rows)
        self.shape = self.shape._replace(side_cells=QUEUE_CELLS)

    def draw_landing(self, canvas: Canvas, grid: Grid, lands: dict[Cell, str]) -> None:
        grid.mark(canvas, "block", lands, canvas.theme.well, 1, 0.8)
        grid.draw(canvas, paint_brick, piled(lands.items()), 1, 0.7)
        is_hint = self.outline is not None and self.outline.colour != ALARM
        grid.mark(
            canvas, "hint" if is_hint else "close", [_over(lands)], WHITE if is_hint else ALARM, 1, 0.85
        )

    def describe(self, action: str) -> str:
        if not self.choosing or (action not in self._offers() and "skip" not in self._offers()):
            return ""
        return self._offers()[action].spoken() if action in self._offers() else tr(SKIPPING.get(action, ""))

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.name == "drop":
            self.effects.slam(event.cells, event.amount, MIST)
        elif event.name in ("lock", "timeout"):
            self.settling.land(event.cells, 0.26 if event.name == "lock" else 0.12)
        elif event.name == "cascade":
            self.pressed = self.preview = ""
            self._animation.begin()
            if self._swinging:
                self.cues.append(Cue("swing", 0, tr("The arena turns")))

    def listen(self, event: LoopEvent) -> None:
        super().listen(event)
        if isinstance(event, Impact):
            self._animation.strike(event)
        elif isinstance(event, Aimed):
            self._aim(event)
        elif isinstance(event, SpinRefused):
            self._refused_at = self.effects.now
            self.effects.remark(tr(NO_SPIN), self.game.size - 1.2)
            self.cues.append(Cue("refuse", 0, tr(NO_SPIN)))
        elif isinstance(event, CascadeShown) and self.choosing:
            self.cues.append(Cue("", 0, tr("Score {score}. Turn the arena or skip", score=self.game.score)))

    def _aim(self, aimed: Aimed) -> None:
        self.preview = "" if aimed.how == "touch" else aimed.command
        if aimed.how != "pick":
            self.pressed = aimed.command
        elif cell := tapped_bomb(self.game.board, aimed.command):
            speech = tr(
                "Charge {charge} bomb, column {column}, row {row}",
                charge=charge(self.game.board[cell]),
                column=cell[0] + 1,
                row=cell[1] + 1,
            )
            self.cues.append(Cue("press", 0, speech))
        else:
            self.cues.append(Cue("press", 0, tr("No bomb picked")))

    def draw_board(self, canvas: Canvas, grid: Grid) -> None:
        game, band = self.game, band_of(grid, self.game.size)
        high = (
            [] if self.busy else [x for x in range(game.size) if (x, game.size - WARNING_ROWS) in game.board]
        )
        if not self.busy:
            self._danger = self._danger_of(high)
        if not self._has_band:
            self.draw_well(canvas, grid.area(0, 0, game.size, game.size), game.size, self._danger)
            inside = (game.board | game.piece).items()
            draw_bricks(canvas, grid, {cell: brick for cell, brick in inside if cell[1] < game.size})
            return
        if not self.bare:
            self._draw_band(canvas, grid, band, high)
        if self.loop and self.loop.cascade:
            self._animation.draw(canvas, grid, self.loop.cascade)
        elif self.preview in ("cw", "ccw"):
            self._draw_turn_preview(canvas, grid)
        else:
            self._draw_pile(canvas, grid, high)
            if game.piece and self.guides:
                self._draw_ghost(canvas, grid)
        self._piece_pile().draw(canvas, self._shaken(self.glide.moved(grid)))
        if self.busy or self.bare:
            return
        if chain := self._chain_preview():
            chain.draw_reach(canvas, grid)
        elif bomb := tapped_bomb(game.board, self.pressed):
            grid.mark(canvas, "ring", [bomb], GOLD, 1, 1.5)
        if game.cause == "stuck":
            self._point_at_stuck(canvas, grid)
        elif self.choosing and (self.guides or self.outline):
            self._draw_rotate_step(canvas, grid, band)
        if chain:
            chain.draw_label(canvas, grid)

    def _danger_of(self, high: list[int]) -> float:
        """One tall column is usual after a turn. More of them, or a full one, are worse."""
        full = [x for x in high if (x, self.game.size - 1) in self.game.board]
        return min(1, 0.2 + 0.12 * (len(high) + len(full))) if high else 0

    def _piece_pile(self) -> BrickPile:
        if self._piece[0] is not self.game.piece:
            self._piece = self.game.piece, BrickPile(self.game.piece)
        return self._piece[1]

    def _shaken(self, grid: Grid) -> Grid:
        """A piece that is asked to spin shakes its head."""
        t = (self.effects.now - self._refused_at) / REFUSAL_MS
        if t >= 1 or self.effects.reduced_motion:
            return grid
        return grid._replace(left=grid.left + 0.16 * grid.cell * (1 - t) * sin(t * 3 * tau))

    def _draw_band(self, canvas: Canvas, grid: Grid, band: Box, high: list[int]) -> None:
        game, theme = self.game, canvas.theme
        arena = grid.area(0, 0, game.size, game.size)
        canvas.cached(Canvas.card, Box(band.x - 3, band.y - 3, band.w + 6, band.h - 2), theme.band, 10)
        swinging = self._swinging
        if not swinging or self.effects.reduced_motion:
            self.draw_well(canvas, arena, game.size, self._danger)
        if game.piece and self.guides and not swinging:
            left, right = min(game.piece)[0], max(game.piece)[0]
            canvas.fill(grid.area(left, 0, right - left + 1, self.shape.rows), WHITE, 0.045)
        if not (self.choosing or game.over):
            grid.mark(canvas, "warning", [(x, game.size + 0.2) for x in high], ALARM, self.pulse(), 0.7)
        if game.phase == "hover" and self.clock_runs:
            draw_timer(
                canvas, Box(band.x + 8, band.y + 1, band.w - 16, 3), min(1, game.timer / hover_ms(game.level))
            )

    def _foresee(self) -> Landing:
        game = self.game
        if self._landing is None or self._landing[0] != (game.board, game.piece):
            self._landing = (game.board, game.piece), foresee_drop(game.board, game.piece)
            self._streak_after = game.streak_after("drop")
        return self._landing[1]

    def _draw_pile(self, canvas: Canvas, grid: Grid, high: list[int]) -> None:
        game, loose, squash = self.game, self.settling.cells, self.settling.squash()
        is_live = self.loop is not None and not (game.over or self.effects.reduced_motion)
        if high and is_live and not self.settling.left:
            # The bricks under the band tremble.
            loose = tuple([(x, game.size - row) for x in high for row in range(1, WARNING_ROWS + 1)])
            squash = SHIVER * sin(self.effects.now / SHIVER_MS * tau)
        if self._pile[0] != (game.board, loose):
            self._pile = (game.board, loose), BrickPile(game.board, set(loose))
        # A puzzle can be full of bombs, whose light would hide the bricks between them.
        glow = 0 if game.over or self.coming is not None or self.preview else self.pulse()
        self._pile[1].draw(canvas, grid, squash, glow, grid.area(0, 0, game.size, self.shape.rows))

    def _draw_ghost(self, canvas: Canvas, grid: Grid) -> None:
        """Faint where the bricks would only land, and solid and ringed where they would merge."""
        landing = self._foresee()
        canvas.cached(self._draw_shadow, grid, tuple(landing.bricks.items()), self._pile[1])
        self._mark_clusters(canvas, grid, landing)
        if tag := self._streak_tag(grid):
            draw_streak_tag(canvas, tag, self.game.streak, self._streak_after)

    def _draw_shadow(
        self, canvas: Canvas, grid: Grid, bricks: tuple[tuple[Cell, str], ...], _: object
    ) -> None:
        landing = self._foresee()
        draw_links(canvas, grid, links_to(landing.bricks, self.game.board | landing.bricks), 0.6, 0.6)
        grid.draw(
            canvas, paint_brick, piled(item for item in bricks if item[0] not in landing.clusters), 0.6, 0.72
        )
        grid.draw(canvas, paint_brick, piled(item for item in bricks if item[0] in landing.clusters), 1, 0.72)

    def _streak_tag(self, grid: Grid) -> Box | None:
        """Over the ghost, or over any sign that stands there."""
        game = self.game
        if (
            self.busy
            or self.bare
            or self.preview
            or self.coming is not None
            or not (game.piece and self.guides)
        ):
            return None
        bricks = self._foresee().bricks
        if self._streak_after == game.streak:
            return None
        above = grid.box((min(bricks)[0] + max(bricks)[0]) / 2, _over(bricks)[1])
        board = grid.area(0, 0, game.size, self.shape.rows)
        tag, sign = tag_box(above.cx, min(above.cy, above.bottom - 10)).kept_inside(board), self._sign(grid)
        if sign and tag.overlaps(sign):
            tag = tag._replace(y=sign.y - tag.h if sign.y - tag.h >= board.y else sign.bottom)
        return tag

    def _draw_turn_preview(self, canvas: Canvas, grid: Grid) -> None:
        canvas.cached(draw_outcome, grid, self._offers()[self.preview], 0.3)

    def _mark_clusters(self, canvas: Canvas, grid: Grid, landing: Landing) -> None:
        if landing.clusters:
            bricks = [(cell, landing.bricks.get(cell) or self.game.board[cell]) for cell in landing.clusters]
            draw_halos(canvas, grid, bricks, 0.4 + 0.6 * self.pulse())

    def _chain_preview(self) -> ChainPreview | None:
        game, key = self.game, (self.game.board, self.preview, self.game.phase)
        if self.busy or not tapped_bomb(game.board, self.preview):
            return None
        if self._chain is None or self._chain[0] != key:
            self._chain = key, ChainPreview(game, self.preview, with_streak=self.coming is None)
        return self._chain[1]

    def _offers(self) -> dict[str, Offer]:
        game = self.game
        if self._offered is None or self._offered[0] is not game.board:
            self._offered = game.board, offers_in(game, with_streak=self.coming is None)
        return self._offered[1]

    def _draw_rotate_step(self, canvas: Canvas, grid: Grid, band: Box) -> None:
        if not (self.outline or self.preview):
            canvas.cached(mark_merges, grid, tuple(self._offers().values()))
        _, outlined, colour, *_ = self.outline or Outline((), "")
        draw_buttons(canvas, band, self._offers(), self.pressed, outlined, colour)
        if self.clock_runs:
            draw_countdown(canvas, band, self.game)

    def _point_at_stuck(self, canvas: Canvas, grid: Grid) -> None:
        size = self.game.size
        cells = stuck(self.game.board, size)
        grid.mark(canvas, "frame", cells, ALARM, 1, 1.2)
        x, y = cells[-1]
        if x >= size / 2:
            x = min(x for x, row in cells if row == y)
        side = 1 if x < size / 2 else -1
        grid.mark(canvas, "left" if side > 0 else "right", [(x + 1.3 * side, y)], WHITE, 1, 1.2)
        room = min(4, (size - 1 - x if side > 0 else x) - 1.5)
        label = grid.box(x + (1.8 + room / 2) * side, y, room)
        canvas.text(tr("Stuck"), label, max(11, grid.cell * 0.85), WHITE, face="outlined")

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        if self.coming is None:
            canvas.cached(_draw_next_piece, side, tuple(self.game.upcoming.items()))
        else:
            canvas.cached(_draw_queue, side, self.coming)
