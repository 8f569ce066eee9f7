"""Short-lived decoration over a board: sparks, flashes, trails, points and banners. Places are in cells."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import cos, sin, tau

from game.geometry import Box, clamp
from game.graphics.canvas import Canvas, is_counted
from game.graphics.grid import Grid
from game.graphics.icons import paint_icon
from game.graphics.theme import GOLD, MIST, WHITE, Colour, mix
from game.language import tr
from game.rules.pieces import Cell
from game.rules.rng import Rng

Drawer = Callable[[Canvas, Grid, float], None]

MOST_SPARKS = 64
FLASH_GAP_MS = 340
"""Keeps flashes under three a second."""
SHAKE_MS = 300
DEEPEST_SHAKE = 0.55
"""In cells."""
FRAMES_BEFORE_REHEARSAL = 6
LIGHTS = ("glow", "shock", "rays", "fade")
POINT_SCALES = (1, 1, 1.3, 1.3, 1.7)
"""By how big a moment it is. Digits are painted once, at the largest, and scaled down."""


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """From 0 to 1, by way of 1.1."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def _points_size(grid: Grid) -> int:
    return round(max(15, grid.cell * 0.62))


def _largest_points_size(grid: Grid) -> int:
    return round(_points_size(grid) * POINT_SCALES[-1])


class Effects:
    """When `reduced_motion`, nothing flies, shakes or flashes, and words appear in place."""

    def __init__(self, columns: int) -> None:
        self.reduced_motion = False
        self.shows_points = True
        self.speed: float = 1
        """Of its time against the watcher's, whose eyes the limit on flashes is for."""
        self.now = 0.0
        self._columns = columns
        self._running: list[tuple[float, int, Drawer]] = []
        self._sparks: list[tuple[float, int, float, float, float, float, float, Colour]] = []
        self._banner: Drawer | None = None
        self._asides: dict[float, Drawer] = {}
        self._marks: list[Drawer] = []
        self._popups: list[tuple[tuple[float, float, float], Drawer]] = []
        self._flashed_at = -1000.0
        self._shakes: list[tuple[float, float]] = []
        self._active_until = 0.0
        self._unrehearsed = [*"0123456789+,", "trail", "block", *LIGHTS]
        self._frames = 0
        self._rng = Rng(columns)

    @property
    def active(self) -> bool:
        return bool(self._running or self._sparks) or self.now < self._active_until

    def stay_active(self, until: float) -> None:
        self._active_until = max(self._active_until, until)

    def finish(self) -> None:
        """Skip to the end, so that a picture that stands still shows nothing halfway."""
        ends = [each[0] + each[1] for each in self._running] + [each[0] + each[1] for each in self._sparks]
        self.update(max(self.now, self._active_until, *ends) - self.now)

    def update(self, ms: float) -> None:
        now = self.now = self.now + ms
        if self._running or self._sparks:
            self._running = [effect for effect in self._running if now < effect[0] + effect[1]]
            self._sparks = [spark for spark in self._sparks if now < spark[0] + spark[1]]

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        self._frames += 1
        if self._unrehearsed and self._frames > FRAMES_BEFORE_REHEARSAL and not self.active:
            self._rehearse(canvas, grid, self._unrehearsed.pop())
        if self._sparks:
            self._draw_sparks(canvas, grid)
        for start, length, drawer in self._running:
            drawer(canvas, grid, (self.now - start) / length)

    def _rehearse(self, canvas: Canvas, grid: Grid, part: str) -> None:
        """Paint in a quiet frame what a busy one would otherwise have to."""
        if len(part) == 1:
            canvas.text(part, grid.box(0, 0, 6), _largest_points_size(grid), WHITE, face="outlined", alpha=0)
        elif part in LIGHTS:
            canvas.light(part, grid.box(0, 0), WHITE, 0)
        else:
            canvas.sprite(paint_icon, part, 32 if part == "trail" else grid.cell)

    def _draw_sparks(self, canvas: Canvas, grid: Grid) -> None:
        texture = canvas.sprite(paint_icon, "block", grid.cell)
        texture.alpha = 255
        scale, now, draw, tint = canvas.scale, self.now, texture.draw, None
        left, floor, cell = grid.left * scale, grid.floor * scale, grid.cell * scale
        for start, life, x, y, dx, dy, size, colour in self._sparks:
            ms = now - start
            age, side = ms / 1000, cell * size * (1 - ms / life)
            if colour is not tint:
                texture.color = tint = colour
            draw(
                None,
                (left + (x + dx * age) * cell, floor - (y + (dy - 11 * age) * age) * cell, side, side),
                dx * age * 90,
            )

    def offset(self) -> float:
        """How far the board is jolted down just now, in cells."""
        if not self._shakes:
            return 0
        self._shakes = [shake for shake in self._shakes if self.now < shake[0] + SHAKE_MS]
        jolt = 0.0
        for start, cells in self._shakes:
            if (t := (self.now - start) / SHAKE_MS) >= 0:
                jolt += cells * (1 - t) ** 2 * cos(t * 9)
        return clamp(jolt, -DEEPEST_SHAKE, DEEPEST_SHAKE)

    def shake(self, cells: float, delay: float = 0) -> None:
        """The board gives and springs back. Blows that come together add up."""
        if not self.reduced_motion:
            self._shakes = [*self._shakes[-3:], (self.now + delay, cells)]
            self.stay_active(self.now + delay + SHAKE_MS)

    def may_flash(self) -> bool:
        allowed = not self.reduced_motion and not 0 < self.now - self._flashed_at < FLASH_GAP_MS * self.speed
        if allowed:
            self._flashed_at = self.now
        return allowed

    def sparks(
        self,
        x: float,
        y: float,
        colours: Sequence[Colour],
        count: int,
        speed: float = 6,
        life: int = 600,
        size: float = 0.36,
    ) -> None:
        for index in range(0 if self.reduced_motion else min(count, MOST_SPARKS - len(self._sparks))):
            angle, push = self._rng.below(360) / 360 * tau, speed * (0.35 + self._rng.below(65) / 100)
            velocity = (push * cos(angle), push * sin(angle) + speed / 2)
            self._sparks.append(
                (
                    self.now,
                    life,
                    x + 0.5 - size / 3,
                    y + 0.5 + size / 3,
                    *velocity,
                    size,
                    colours[index % len(colours)],
                )
            )

    def flash(self, paint: Callable[[Canvas, Grid, float], None]) -> None:
        """`paint` whitens what has just locked, by as much as it is told."""
        if self.may_flash():
            self._mark(lambda canvas, grid, t: paint(canvas, grid, 0.6 * (1 - t)), 170)

    def slam(self, cells: Sequence[Cell], rows: int, colour: Colour) -> None:
        """A hard drop. The further it fell, the more the board gives and the more dust flies."""
        self._trail(cells, rows, colour)
        self.shake(0.07 + 0.011 * rows)
        for x, y in dict(sorted(cells, reverse=True)).items():
            self.sparks(x, y - 0.5, (mix(colour, WHITE, 0.5),), 1 + rows // 6, 2 + rows / 6, 320, 0.2)

    def _trail(self, cells: Iterable[Cell], rows: int, colour: Colour) -> None:
        tops = dict(sorted(cells))

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            for x, y in tops.items():
                canvas.icon(
                    "trail", grid.area(x + 0.06, y + 1, 0.88, rows * (1 - t / 2)), colour, 0.55 * (1 - t), 32
                )

        if rows and not self.reduced_motion:
            self._mark(draw, 220)

    def ripple(self, x: float, y: float, reach: float, colour: Colour, ms: int = 380) -> None:
        light = mix(colour, WHITE, 0.45)

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            box = grid.box(x, y, 1 + reach * ease_out(t))
            canvas.light("shock", box, light, (1 - t) * (1 - t / 2), within=self._walls(grid))

        self._add_light(draw, ms)

    def _walls(self, grid: Grid) -> Box:
        """Light stops at the floor and the sides."""
        return grid.area(0, 0, self._columns, 3 * self._columns)

    def blaze(self, x: float, y: float, reach: float, colour: Colour, ms: int = 260) -> None:
        """A ball of light, if a flash is allowed."""

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            canvas.light(
                "glow",
                grid.box(x, y, reach * (0.6 + 0.4 * t)),
                colour,
                0.7 * (1 - t),
                within=self._walls(grid),
            )

        if self.may_flash():
            self._add_light(draw, ms)

    def beam(self, y: float, rows: float, colour: Colour, ms: int) -> None:
        """A bar of light from wall to wall. It is a flash, so ask first."""

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            height = rows * (1.4 - t)
            box = grid.area(-self._columns, y + 0.5 - height / 2, 3 * self._columns, height)
            canvas.light("glow", box, colour, 0.75 * (1 - t), within=self._walls(grid))

        self._add_light(draw, ms)

    def surge(self, rows: int, colour: Colour, ms: int) -> None:
        """Light runs up a well of that height, and its rim shines."""

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            well = grid.area(0, 0, self._columns, rows)
            front = grid.area(0, rows * (1.6 * ease_out(t) - 0.6), self._columns, 0.6 * rows)
            canvas.light("fade", front, colour, 0.4 * (1 - t), within=well)
            canvas.panel(well.inset(-3), 8, colour, min(1, 2 * (1 - t)), 3)

        self._add_light(draw, ms)

    def sunburst(self, x: float, y: float, reach: float, colour: Colour, ms: int) -> None:
        """For the greatest moments: turning rays, and one flash if a flash is allowed."""
        flashes = self.may_flash()

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            box, fade = grid.box(x, y, reach * (0.4 + 0.6 * ease_out(t))), min(0.8, 1.4 * (1 - t))
            canvas.light("rays", box, mix(mix(colour, WHITE, 0.4), MIST, t * t), fade, 50 * t)
            if flashes and t < 0.4:
                canvas.light("glow", box, WHITE, 0.5 * (1 - t / 0.4), within=self._walls(grid))

        self._add_light(draw, ms)

    def _add_light(self, draw: Drawer, ms: int) -> None:
        """Beneath all else, so that it never washes out words."""
        if not self.reduced_motion:
            self._running.insert(0, (self.now, ms, draw))

    def remark(self, text: str, y: float) -> None:
        """A few small words, in place of any banner."""

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            box = grid.area(0.2, y, self._columns - 0.4, 1)
            canvas.text(text, box, _points_size(grid), WHITE, face="outlined", alpha=min(1, 5 * (1 - t)))

        self._headline(draw, 1400)

    def aside(self, text: str, y: float, colour: Colour = WHITE, ms: int = 1100) -> None:
        """Small words that leave any banner be, in place of earlier ones at that height."""

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            box, alpha = grid.area(0.2, y, self._columns - 0.4, 1), min(1, 5 * (1 - t))
            canvas.caption(text, box, round(1.1 * _points_size(grid)), colour, face="outlined", alpha=alpha)

        self._remove(self._asides.get(y))
        self._running.append((self.now, ms, draw))
        self._asides[y] = draw

    def drop_marks(self) -> None:
        """The pile has moved from under any flash or trail."""
        self._remove(*self._marks)

    def _remove(self, *drawers: Drawer | None) -> None:
        self._running = [effect for effect in self._running if effect[2] not in drawers]

    def _mark(self, draw: Drawer, ms: int) -> None:
        self._running.append((self.now, ms, draw))
        self._marks = [*self._marks[-1:], draw]

    def _headline(self, draw: Drawer, ms: int) -> None:
        self._remove(self._banner)
        self._running.append((self.now, ms, draw))
        self._banner = draw

    def points(self, x: float, y: float, text: str, multiplier: int = 1, weight: int = 0) -> None:
        """A score where it was earned, with its multiplier above. More `weight` makes it larger."""
        if not self.shows_points:
            return
        scale = POINT_SCALES[min(weight, len(POINT_SCALES) - 1)]
        x = min(max(x, 1.1 * scale - 0.5), self._columns - 0.5 - 1.1 * scale)

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            height = y + 0.8 + (0 if self.reduced_motion else ease_out(t))
            size, alpha = round(_points_size(grid) * scale), min(1, 4 * (1 - t))
            box = grid.box(x, height, 6)
            zoom = scale / POINT_SCALES[-1]
            canvas.figure(
                text, box, _largest_points_size(grid), WHITE, face="outlined", alpha=alpha, zoom=zoom
            )
            if multiplier > 1:
                canvas.figure(
                    tr("wave ×{number}", number=multiplier),
                    box.moved(0, -size),
                    _points_size(grid) - 3,
                    GOLD,
                    face="outlined",
                    alpha=alpha,
                )

        # Points earned again in one place take over from the last, or neither could be read.
        covered = [
            old
            for at, old in self._popups
            if abs(at[0] - x) < 2.2 and abs(at[1] - y) < 1.5 and at[2] < self.now
        ]
        self._remove(*covered)
        self._running.append((self.now, 900, draw))
        self._popups = [*self._popups[-8:], ((x, y, self.now), draw)]

    def banner(self, text: str, y: float, colour: Colour = GOLD, ms: int = 1100, cells: float = 1.15) -> None:
        """Big words across the board, in place of any earlier ones. Of two at once, the second is small."""
        if any(start == self.now and draw is self._banner for start, _, draw in self._running):
            self.aside(text, y, colour, ms)
            return

        def draw(canvas: Canvas, grid: Grid, t: float) -> None:
            box, size = grid.area(0.3, y, self._columns - 0.6, 1), round(grid.cell * cells)
            alpha = min(1, 5 * (1 - t))
            if is_counted(text):
                canvas.figure(text, box, size, colour, face="outlined", alpha=min(alpha, 8 * t))
            else:
                zoom = 1 if self.reduced_motion else 0.4 + 0.6 * overshoot(min(1, t * 4))
                canvas.text(text, box, size, colour, face="outlined", alpha=alpha, zoom=zoom)

        self._headline(draw, ms)
