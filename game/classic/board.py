"""Classic on the screen."""

from __future__ import annotations

from collections.abc import Iterable

from game.audio.cue import Cue
from game.board.layout import BoardShape
from game.board.view import BoardView, draw_slot, draw_timer
from game.classic.callouts import callouts
from game.classic.tiles import PIECE_COLOURS, paint_tile
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, Pile, piled
from game.graphics.theme import ALARM, WHITE
from game.language import sentences, tr, trn, upper
from game.rules.classic import LOCK_MS, PREVIEW, VISIBLE_ROWS, WIDTH, Classic
from game.rules.engine import Event
from game.rules.pieces import TETROMINOES, Cells, outline
from game.text import words

SHAPE = BoardShape("classic", WIDTH, VISIBLE_ROWS + 2, 2, 2.3, (("ccw", "cw"), ("hold", "drop")))
FLIPPING_SHAPE = SHAPE._replace(name="versus", steering=(("left", "right"), ("down", "flip")))
DANGER_HEIGHT = 16
CLEAR_MS = 280
WIPE_SHARE = 0.55
"""The part of a clear in which the rows vanish; in the rest the pile drops."""
_OUTLINES: Pile = {kind: list(outline(kind)) for kind in TETROMINOES}


def draw_piece(canvas: Canvas, kind: str, box: Box, cell: float, grey: bool = False) -> None:
    cells = _OUTLINES[kind]
    grid = Grid.centred(box, cells[-1][0] + 1, 1 if kind == "I" else 2, cell)
    grid.draw(canvas, paint_tile, {"#" if grey else kind: cells})


def _draw_previews(
    canvas: Canvas, side: Box, abreast: bool, upcoming: str, held: str, can_hold: bool, swap: bool
) -> None:
    if abreast:
        cell = canvas.whole(min(side.w / 9.8, (side.h - 24) / 13))
        hold, queue = side.columns(2, 4)
        hold, queue = hold.cut_top(24 + 3.4 * cell)[0], queue.cut_top(min(queue.h, 26 + 17 * cell))[0]
    elif side.wide:
        cell = canvas.whole(min(side.w / 29, 14))
        hold, queue = side.cut_left(side.w / 5.6, 6)
    else:
        cell = canvas.whole(min(side.w / 4.8, (side.h - 48) / 19))
        hold, rest = side.cut_top(22 + 3.4 * cell, 8)
        queue = rest.cut_top(min(rest.h, 26 + 17 * cell))[0]
    hold, queue = (
        draw_slot(canvas, hold, upper(tr("Hold")), swap),
        draw_slot(canvas, queue, upper(tr("Next"))),
    )
    if held:
        draw_piece(canvas, held, hold, cell, not can_hold)
    for kind, box in zip(
        upcoming, (queue.columns if side.wide and not abreast else queue.rows)(PREVIEW), strict=False
    ):
        draw_piece(canvas, kind, box, cell)


def _pile_of(rows: Iterable[tuple[int, str]]) -> Pile:
    return piled(((x, y), kind) for y, row in rows for x, kind in enumerate(row) if kind != ".")


def _draw_pile(canvas: Canvas, grid: Grid, well: tuple[str, ...]) -> None:
    grid.draw(canvas, paint_tile, _pile_of(enumerate(well)))


class ClassicBoard(BoardView):
    game: Classic

    def __init__(self, game: Classic) -> None:
        super().__init__(game, FLIPPING_SHAPE if game.can_flip else SHAPE)
        self._cleared: dict[int, str] = {}
        self._layers: list[Pile] = []
        """During a clear: the rows that stay, by how far they fall."""
        self._cleared_at = 0.0
        self._clear_flashes = False
        self._landing = (game.piece, -1, game.piece.cells())

    def figures(self) -> tuple[int, ...]:
        game = self.game
        shows_time = game.row_goal or game.time_limit or self.shows_pace
        return game.score, game.lines, game.time // 100 if shows_time else 0

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        score, level = (tr("Score"), words.number(game.score)), self.level_or_pace()
        if game.row_goal:
            return [
                (tr("Time"), words.duration(game.time, 1)),
                (tr("To go"), str(game.rows_to_go)),
                level,
            ]
        if game.time_limit:
            return [score, (tr("Time"), words.duration(game.time_limit - game.time + 999)), level]
        return [score, level, (tr("Rows"), str(game.lines))]

    def level_or_pace(self) -> tuple[str, str]:
        game = self.game
        if self.shows_pace and game.time:
            return tr("PPS"), words.pace(game.pieces, game.time)
        return tr("Level"), str(game.level)

    def details(self) -> dict[str, object]:
        game = self.game
        return {
            "lines": game.lines,
            "hold": game.hold or None,
            "next": game.upcoming,
            "feats": dict(game.feats.counts),
        }

    def reward(self, points: int) -> int:
        """The figure that rises from a clear."""
        return points

    def make_diagram(self, cells: Cells) -> None:
        super().make_diagram(cells)
        rows = max(8, len(self.game.well) + 1, *(y + 2 for _, y in cells))
        self.shape = SHAPE._replace(rows=min(rows, SHAPE.rows), headroom=0)

    def make_puzzle(self, rows: int) -> None:
        super().make_puzzle(rows)
        self.shape = SHAPE._replace(rows=rows, headroom=0)

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.name == "drop":
            self.effects.trail(event.cells, event.amount, PIECE_COLOURS[event.piece])
            self.effects.shake(0.1)
        elif event.name in ("lock", "timeout"):
            self._cleared = {}
            self.cues.append(Cue("", 0, tr("{letter} piece", letter=self.game.piece.kind)))
            self.effects.flash(event.cells)
            self._call_out(event.cells)
        elif event.name == "clear":
            self._clear(event)

    def _call_out(self, cells: Cells) -> None:
        feat = self.game.feats.latest
        if self.bare or not (names := callouts(feat)):
            return
        middle, colour = self.shape.rows * 0.5, PIECE_COLOURS["T" if feat.spin else "I"]
        if feat.rows == 4 or (feat.rows and feat.spin == "full") or (feat.perfect and self.coming is None):
            self.celebrate(names[0], WIDTH / 2 - 0.5, cells[0][1], colour, 900)
        else:
            self.effects.banner(names[0], middle)
        for line, name in enumerate(names[1:], 1):
            self.effects.aside(name, middle - 0.3 - 1.25 * line)
        self.cues.append(Cue("spin" if feat.spin else "", 2 * feat.rows, sentences(*names)))

    def _clear(self, event: Event) -> None:
        effects, count, chain = self.effects, len(event.rows), self.game.combo - 1
        self._cleared, self._cleared_at = dict(event.rows), effects.now
        self._clear_flashes = effects.may_flash()
        old_heights = [y for y in range(len(self.game.well) + count) if y not in self._cleared]
        rows = list(zip(old_heights, enumerate(self.game.well), strict=False))
        self._layers = [
            _pile_of(row for old, row in rows if old - row[0] == fall) for fall in range(count + 1)
        ]
        middle = event.rows[count // 2][0]
        speech = trn(
            "{count} row, score {score}", "{count} rows, score {score}", count, score=self.game.score
        )
        self.cues.append(Cue("four" if count == 4 else "clear", min(12, 2 * (count % 4 + chain)), speech))
        if reward := self.reward(event.amount):
            effects.points(WIDTH / 2 - 0.5, middle, f"+{words.number(reward)}", weight=count + chain)
        if count < 4 and count + chain > 1:
            effects.shake(0.05 * min(5, count + chain))
            effects.ripple(WIDTH / 2 - 0.5, middle, 3 * min(6, count + chain), WHITE)
        for y, row in event.rows:
            for x, kind in enumerate(row):
                effects.sparks(x, y, (PIECE_COLOURS[kind],), 1)

    def draw_board(self, canvas: Canvas, grid: Grid) -> None:
        game = self.game
        # At the end the hidden rows are revealed.
        rows = self.shape.rows - (0 if game.over else self.shape.headroom)
        self.draw_well(canvas, grid.area(0, 0, WIDTH, rows), rows, len(game.well) >= DANGER_HEIGHT)
        self.draw_pile(canvas, grid)
        if not game.over and self.guides:
            self.draw_falling(canvas, grid)
        elif game.cause in ("blocked", "overflow"):
            self._draw_cause(canvas, grid)

    def draw_pile(self, canvas: Canvas, grid: Grid) -> None:
        progress = (self.effects.now - self._cleared_at) / CLEAR_MS
        if self._cleared and progress < 1 and not self.effects.reduced_motion:
            self._draw_clear(canvas, grid, progress)
            return
        canvas.cached(_draw_pile, grid, tuple(self.game.well[: SHAPE.rows]))

    def shadow(self) -> Cells:
        game = self.game
        if self._landing[:2] != (game.piece, game.pieces):
            self._landing = game.piece, game.pieces, game.landing().cells()
        return self._landing[2]

    def draw_falling(self, canvas: Canvas, grid: Grid) -> None:
        game = self.game
        kind, cells, shadow = game.piece.kind, game.piece.cells(), self.shadow()
        grid.mark(canvas, "ghost", shadow, PIECE_COLOURS[kind], 0.8)
        grid.draw(canvas, paint_tile, {kind: list(cells)})
        if shadow == cells and self.clock_runs and not self.bare:
            spent = game.rest_ms / LOCK_MS
            grid.mark(canvas, "block", cells, WHITE, 0.35 * spent)
            draw_timer(canvas, Box(grid.left, grid.floor, WIDTH * grid.cell, 4), 1 - spent)

    def _draw_clear(self, canvas: Canvas, grid: Grid, progress: float) -> None:
        """The rules have already moved on; this only shows how the pile got here."""
        wipe = min(1, progress / WIPE_SHARE)
        height_left = 1 - max(0, (progress - WIPE_SHARE) / (1 - WIPE_SHARE)) ** 2
        for fall, pile in enumerate(self._layers):
            grid._replace(floor=grid.floor - fall * height_left * grid.cell).draw(canvas, paint_tile, pile)
        for y, row in self._cleared.items():
            for x, kind in enumerate(row):
                # The wipe runs from the middle outward.
                scale = min(1, 2 - 2 * wipe - (4.5 - abs(x - 4.5)) / 5 * min(1, 3 * wipe))
                if scale > 0:
                    colour = WHITE if self._clear_flashes else PIECE_COLOURS[kind]
                    grid.mark(canvas, "block", [(x, y)], colour, 1, scale)

    def _draw_cause(self, canvas: Canvas, grid: Grid) -> None:
        game = self.game
        hidden = grid.area(0, VISIBLE_ROWS, WIDTH, 2)
        canvas.fill(hidden, ALARM, 0.22)
        canvas.fill(Box(hidden.x, hidden.bottom - 1, hidden.w, 2), ALARM)
        grid.mark(canvas, "frame", game.piece.cells() if game.cause == "blocked" else (), WHITE)

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        game, swap = self.game, self.outline is not None and self.outline.command == "hold"
        upcoming = game.upcoming if self.coming is None else "".join(self.coming)
        abreast = self.shape.shares_side and side.w / 2 < side.h < 2 * side.w
        canvas.cached(_draw_previews, side, abreast, upcoming, game.hold, game.can_hold, swap)
