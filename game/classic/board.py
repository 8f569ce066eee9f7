"""Classic on the screen."""

from __future__ import annotations

from math import cos, radians, sin

from game.audio.cue import Cue
from game.board.layout import BoardShape
from game.board.view import BoardView, draw_slot, draw_timer
from game.classic.callouts import callouts
from game.classic.clearing import Clearing, pile_of
from game.classic.tiles import PIECE_COLOURS, paint_tile
from game.classic.twists import WellTwists
from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid, Pile
from game.graphics.icons import paint_icon
from game.graphics.pen import Point
from game.graphics.theme import ALARM, WHITE
from game.language import sentences, tr, trn, upper
from game.rules.classic import EMPTY_ROW, LOCK_MS, PREVIEW, VISIBLE_ROWS, WIDTH, Classic
from game.rules.engine import Event
from game.rules.pieces import TETROMINOES, Cells, outline
from game.text import words

SHAPE = BoardShape("classic", WIDTH, VISIBLE_ROWS + 2, 2, 2.3, (("ccw", "cw"), ("hold", "drop")))
FLIPPING_SHAPE = SHAPE._replace(name="versus", steering=(("left", "right"), ("down", "flip")))
CALM_HEIGHT, WORST_HEIGHT = 12, 18
SPIN_DEGREES = (0, 40, 70, -40)
"""By quarter turns: how much of a turn is still shown after it has been made."""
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


def _draw_pile(canvas: Canvas, grid: Grid, well: tuple[str, ...]) -> None:
    grid.draw(canvas, paint_tile, pile_of(enumerate(well)))


def _without(well: tuple[str, ...], cells: Cells) -> tuple[str, ...]:
    rows = list(well)
    for x, y in cells:
        if y < len(rows):
            rows[y] = rows[y][:x] + "." + rows[y][x + 1 :]
    while rows and rows[-1] == EMPTY_ROW:
        rows.pop()
    return tuple(rows)


def _spun(cells: Cells, degrees: float) -> list[Point]:
    """Clockwise, about their middle."""
    middle_x, middle_y = sum([x for x, _ in cells]) / 4, sum([y for _, y in cells]) / 4
    along, across = cos(radians(degrees)), sin(radians(degrees))
    arms = [(x - middle_x, y - middle_y) for x, y in cells]
    return [(middle_x + x * along + y * across, middle_y - x * across + y * along) for x, y in arms]


class ClassicBoard(BoardView):
    game: Classic

    def __init__(self, game: Classic) -> None:
        super().__init__(game, FLIPPING_SHAPE if game.can_flip else SHAPE)
        self._twists = WellTwists(self)
        self._clearing: Clearing | None = None
        self._drawn_well = tuple(game.well)
        self._landed: tuple[tuple[str, ...], tuple[str, ...], str] = (), (), ""
        """The well before and after the last lock, and the piece that it took."""
        self._turns = game.piece.turns
        self._landing = (game.piece, -1, game.piece.cells())

    def figures(self) -> tuple[int, ...]:
        game = self.game
        shows_time = game.row_goal or game.time_limit or self.shows_pace
        return self.score, game.lines, game.time // 100 if shows_time else 0

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        score, level = (tr("Score"), words.number(self.score)), self.level_or_pace()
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
        self.shape = SHAPE._replace(rows=rows, headroom=0) if rows else SHAPE

    def notice(self, event: Event) -> None:
        super().notice(event)
        self._twists.notice(event)
        if event.name in ("garbage", "mirror"):
            self._clearing = None
        elif event.name == "drop":
            self.effects.slam(event.cells, event.amount, PIECE_COLOURS[event.piece])
        elif event.name == "turn":
            self.glide.spin(SPIN_DEGREES[(self.game.piece.turns - self._turns) % 4])
        elif event.name in ("lock", "timeout"):
            self._clearing = None
            self.cues.append(Cue("", 0, tr("{letter} piece", letter=self.game.piece.kind)))
            self._settle(event)
            self._call_out(event.cells)
        elif event.name == "clear":
            self._clear(event)
        self._turns = self.game.piece.turns

    def _settle(self, lock: Event) -> None:
        """The piece is drawn over the pile as it was, unless more has changed than its own cells."""
        before, after = self._drawn_well, tuple(self.game.well[: SHAPE.rows])
        if before != after and before == _without(after, lock.cells):
            self._landed = before, after, lock.piece
            self.settling.land(lock.cells, 0.26 if lock.name == "lock" else 0.1)
            self.effects.flash(self._draw_landed)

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
        self._clearing = Clearing(effects, dict(event.rows), self.game.well)
        self._clearing.burst(chain)
        self.tally.add(event.amount)
        middle = event.rows[count // 2][0]
        speech = trn(
            "{count} row, score {score}", "{count} rows, score {score}", count, score=self.game.score
        )
        self.cues.append(Cue("four" if count == 4 else "clear", min(12, 2 * (count % 4 + chain)), speech))
        if reward := self.reward(event.amount):
            effects.points(WIDTH / 2 - 0.5, middle, f"+{words.number(reward)}", weight=count + chain)

    def draw_board(self, canvas: Canvas, grid: Grid) -> None:
        game = self.game
        # At the end the hidden rows are revealed.
        rows = self.shape.rows - (0 if game.over else self.shape.headroom)
        danger = clamp((len(game.well) - CALM_HEIGHT) / (WORST_HEIGHT - CALM_HEIGHT), 0, 1)
        self.draw_well(canvas, grid.area(0, 0, WIDTH, rows), rows, danger)
        if flip := self._twists.flip_left:
            pile = pile_of(enumerate(game.well)).items()
            flipping = {kind: [(x + flip * (WIDTH - 1 - 2 * x), y) for x, y in at] for kind, at in pile}
            grid.draw(canvas, paint_tile, flipping)
        else:
            self.draw_pile(canvas, grid)
        self._twists.draw_over_pile(canvas, grid)
        if not game.over and self.guides:
            self.draw_falling(canvas, grid)
        elif game.cause in ("blocked", "overflow"):
            self._draw_cause(canvas, grid)

    def draw_pile(self, canvas: Canvas, grid: Grid) -> None:
        well = self._drawn_well = tuple(self.game.well[: SHAPE.rows])
        if self._clearing and self._clearing.showing:
            self._clearing.draw(canvas, grid)
        elif self.settling.left and well == self._landed[1]:
            canvas.cached(_draw_pile, grid, self._landed[0])
            self._draw_landed(canvas, grid)
        else:
            canvas.cached(_draw_pile, grid, well)

    def _draw_landed(self, canvas: Canvas, grid: Grid, white: float = 0) -> None:
        """It is squashed as one body."""
        cells, squash = self.settling.cells, self.settling.squash()
        floor = min([y for _, y in cells])
        squash /= (1 + max([y for _, y in cells]) - floor) ** 0.5
        places = [(float(x), y - (y - floor) * squash) for x, y in cells]
        if white:
            grid.draw(canvas, paint_icon, {"block": places}, white, colour=WHITE, squash=squash)
        else:
            grid.draw(canvas, paint_tile, {self._landed[2]: places}, squash=squash)

    def shadow(self) -> Cells:
        game = self.game
        if self._landing[:2] != (game.piece, game.pieces):
            self._landing = game.piece, game.pieces, game.landing().cells()
        return self._landing[2]

    def draw_falling(self, canvas: Canvas, grid: Grid) -> None:
        game = self.game
        kind, cells, shadow = game.piece.kind, game.piece.cells(), self.shadow()
        grid.mark(canvas, "ghost", shadow, PIECE_COLOURS[kind], 0.8)
        gliding, angle = self.glide.moved(grid), self.glide.lag()[2]
        gliding.draw(canvas, paint_tile, {kind: _spun(cells, angle) if angle else list(cells)}, angle=angle)
        if shadow == cells and self.clock_runs and not self.bare:
            spent = game.rest_ms / LOCK_MS
            gliding.mark(canvas, "block", cells, WHITE, 0.35 * spent)
            draw_timer(canvas, Box(grid.left, grid.floor, WIDTH * grid.cell, 4), 1 - spent)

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
