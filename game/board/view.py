"""The base of each game's view: a panel that can be drawn anywhere, at any size, any number of times."""

from __future__ import annotations

from math import sin, tau
from typing import NamedTuple

from game.audio.cue import Cue
from game.board.dread import Dread, draw_dread, heartbeat
from game.board.layout import BoardShape
from game.board.motion import Glide, Settling, Tally
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.graphics.grid import Grid
from game.graphics.theme import ALARM, FESTIVE, GOLD, INK, MINT, MIST, WHITE, Colour
from game.language import tr
from game.play.events import LoopEvent, TimePassed
from game.play.loop import GameLoop
from game.rules.engine import Event, Game
from game.rules.pieces import Cell, Cells

CELEBRATION_GAP_MS = 800


class Outline(NamedTuple):
    """A move to point out: cells on the board, and the command that begins it."""

    cells: Cells
    command: str
    colour: Colour = MINT
    lands: dict[Cell, str] | None = None
    """Where the piece comes to rest, with Tumble's bricks. It is shown in place of `cells`."""
    marks: Cells = ()
    """What the move's reason speaks of."""


class BoardView:
    """Shows one game, and never changes it. It is a still picture unless it `follow`s a loop."""

    def __init__(self, game: Game, shape: BoardShape) -> None:
        self.game = game
        self.shape = shape
        self.effects = Effects(shape.columns)
        self.glide, self.settling, self.tally = (
            Glide(self.effects),
            Settling(self.effects),
            Tally(self.effects),
        )
        self._dread = Dread()
        self._celebrated_at: float = -2 * CELEBRATION_GAP_MS
        self.cues: list[Cue] = []
        self.outline: Outline | None = None
        self.loop: GameLoop | None = None
        self.guides = True
        """Whether to show the ghost and other help with the next move."""
        self.coming: tuple[str, ...] | None = None
        """In a puzzle, all the pieces to come. Points and streaks then go unshown."""
        self.shows_pace = False
        self.bare = False
        """Whether to draw only the tiles, as decoration."""

    @property
    def busy(self) -> bool:
        return self.loop is not None and self.loop.busy

    @property
    def clock_runs(self) -> bool:
        return self.loop is not None and self.loop.clock_runs

    @property
    def score(self) -> int:
        """The score as far as it has been shown and counted up."""
        cascade = self.loop.cascade if self.loop else None
        return self.game.score - (cascade.unshown_points if cascade else 0) - self.tally.owed()

    @property
    def well_rows(self) -> int:
        return self.shape.rows - self.shape.headroom

    def describe(self, action: str) -> str:
        """What a button does just now, if not what its name says."""
        return ""

    def follow(self, loop: GameLoop) -> None:
        self.loop = loop
        loop.listeners.append(self.listen)
        self.glide.follow(self.game.pieces, self.game.piece_cells())

    def take_cues(self) -> list[Cue]:
        """Once a frame, so that a burst of moves makes one sound."""
        cues, self.cues = self.cues, []
        return cues

    def listen(self, event: LoopEvent) -> None:
        if isinstance(event, TimePassed):
            self.effects.update(event.ms)
            self.glide.follow(self.game.pieces, self.game.piece_cells())
        elif isinstance(event, Event):
            self.glide.follow(self.game.pieces, self.game.piece_cells())
            self.notice(event)

    def notice(self, event: Event) -> None:
        if event.name == "level":
            words = tr("Level {level}", level=event.amount)
            self.effects.banner(words, self.shape.rows * 0.62, MINT)
            self.cues.append(Cue("level", 0, words))
        elif event.name in ("move", "turn", "soft", "drop", "hold", "skip", "timeout"):
            self.cues.append(Cue(event.name))

    def celebrate(self, words: str, x: float, y: float, colour: Colour, ms: int = 1100) -> None:
        # So much light must not come and go quickly.
        if self.effects.now - self._celebrated_at >= CELEBRATION_GAP_MS * self.effects.speed:
            self._celebrated_at = self.effects.now
            self.effects.sunburst(x, y, 2.2 * self.shape.columns, colour, ms)
            self.effects.ripple(x, y, 2 * self.shape.columns, colour, ms // 2)
            self.light_well(ms)
        self.effects.banner(words, self.shape.rows * 0.5, ms=ms, cells=1.55)
        self.effects.shake(0.35)
        for side in (0.2, 0.8):
            self.effects.sparks(self.shape.columns * side, y, FESTIVE, 22, 13, 1100)

    def light_well(self, ms: int) -> None:
        if not self.bare:
            self.effects.surge(self.well_rows, GOLD, ms)

    def make_diagram(self, cells: Cells) -> None:
        """Become a still picture of the board, which must show these cells."""
        self.effects.reduced_motion, self.guides = True, False

    def make_miniature(self) -> None:
        """Leave out what would crowd a small board that is only watched."""
        self.effects.shows_points = False

    def make_room_beside(self) -> None:
        """For another game in small."""
        self.shape = self.shape._replace(shares_side=True)

    def make_neighbour(self) -> None:
        """Become that other game."""
        self.make_miniature()

    def make_puzzle(self, rows: int) -> None:
        """Become a small board with room for all the pieces to come. A tall well shows only `rows`."""
        self.coming, self.effects.shows_points = (), False

    def figures(self) -> tuple[int, ...]:
        """The numbers that `stats` is made from. They are cheaper to compare in every frame than its text."""
        raise NotImplementedError

    def stats(self) -> list[tuple[str, str]]:
        """Labelled figures; the first is the headline."""
        raise NotImplementedError

    def multiplier(self) -> tuple[str, str]:
        """The figure that does most to the score."""
        return tr("Level"), str(self.game.level)

    def details(self) -> dict[str, object]:
        """This game's own entries in the page's `state()`."""
        return {}

    def in_play(self, board: Box) -> list[Box]:
        """What nothing should hide: the piece, and whatever is pointed out."""
        outline, grid = self.outline or Outline((), ""), Grid.filling(board, self.shape.columns)
        cells = (*self.game.piece_cells(), *(outline.lands or outline.cells), *outline.marks)
        return [grid.box(*cell) for cell in cells]

    def shadow(self) -> Cells:
        """Where the piece would land."""
        raise NotImplementedError

    def labels(self, board: Box) -> list[Box]:
        """The words and signs that stand on the board just now."""
        lands, grid = self.outline and self.outline.lands, Grid.filling(board, self.shape.columns)
        return [grid.box(*cell) for cell in lands or ()]

    def draw(self, canvas: Canvas, board: Box) -> None:
        grid = Grid.filling(board, self.shape.columns)
        jolt = round(self.effects.offset() * grid.cell * canvas.scale) / canvas.scale
        dx, dy = canvas.offset
        # Moving the picture, and not the grid, keeps what was cached for the grid in use.
        if jolt:
            canvas.shift(dx, dy + jolt)
        self.draw_board(canvas, grid)
        if self.outline:
            self.draw_outline(canvas, grid, self.outline)
        self.effects.draw(canvas, grid)
        if jolt:
            canvas.shift(dx, dy)

    def draw_outline(self, canvas: Canvas, grid: Grid, outline: Outline) -> None:
        """A landing is solid and marked, so that nobody takes it for the ghost; and white, as no piece is."""
        cells, command, colour, lands, marks = outline
        if lands:
            grid.mark(canvas, "block", lands, WHITE if colour == MINT else colour, 0.6 + 0.4 * self.pulse())
            self.draw_landing(canvas, grid, lands)
        else:
            icon, scale = ("ring", 1.6) if command.startswith("tap") else ("ghost", 1.08)
            grid.mark(canvas, icon, cells, colour, 1, scale)
        grid.mark(canvas, "brackets", marks, INK, 1, 1.02)
        grid.mark(canvas, "brackets", marks, colour, 1, 1.14)

    def draw_landing(self, canvas: Canvas, grid: Grid, lands: dict[Cell, str]) -> None:
        grid.mark(
            canvas, "hint" if self.outline and self.outline.colour == MINT else "close", lands, INK, 1, 0.6
        )

    def draw_board(self, canvas: Canvas, grid: Grid) -> None:
        raise NotImplementedError

    def draw_side(self, canvas: Canvas, side: Box) -> None:
        """The pieces to come, and any that is held."""
        raise NotImplementedError

    def pulse(self) -> float:
        """Swells between 0.5 and 1 about once a second."""
        return (
            1
            if self.effects.reduced_motion or self.game.over
            else 0.75 + 0.25 * sin(self.effects.now / 1100 * tau)
        )

    def draw_well(self, canvas: Canvas, box: Box, rows: int, danger: float) -> None:
        """The well's back, its grid and its edge. They redden as `danger` goes from 0 to 1."""
        if self.bare:
            return
        canvas.cached(_draw_well, box, self.shape.columns, rows)
        if level := self._dread.follow(danger, self.effects.now) if self.loop else danger:
            beat = 1 if self.effects.reduced_motion or self.game.over else heartbeat(self.effects.now)
            canvas.cached(draw_dread, box, round(level * beat * 32) / 32)


def _draw_well(canvas: Canvas, box: Box, columns: int, rows: int) -> None:
    theme = canvas.theme
    canvas.panel(box.inset(-3), 8, theme.well, theme.glass)
    canvas.grid(box, columns, rows, theme.grid)
    canvas.panel(box.inset(-3), 8, theme.text if theme.outlined else theme.button, thickness=2)


def draw_timer(canvas: Canvas, box: Box, left: float) -> None:
    """A bar that shrinks to its middle as time runs out."""
    canvas.fill(box.centred(box.w * left, box.h), GOLD if left > 0.25 else ALARM)


def draw_slot(canvas: Canvas, box: Box, label: str, marked: bool = False) -> Box:
    """A labelled panel for previews; returns the room under the label."""
    canvas.card(box, canvas.theme.well, 10)
    if marked:
        canvas.panel(box, 10, MINT, thickness=2)
    head, room = box.inset(3).cut_top(16)
    canvas.text(label, head, 10, MIST)
    return room
