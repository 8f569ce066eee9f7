"""The settings for theme, world, motion and the figures in play."""

from __future__ import annotations

from functools import partial

from game.classic.tiles import paint_tile
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import in_world
from game.language import labelled, phrase, tr
from game.rules.bricks import from_rows
from game.screens.parts.form import Form
from game.settings import Settings
from game.tumble.pile import draw_bricks
from game.ui.page import Column
from game.ui.widgets import Button, Picture, Pressable, Widget
from game.ui.window import Window
from game.worlds import WORLD_NAMES, WORLDS


def _paint_sample(canvas: Canvas, box: Box) -> None:
    canvas.card(box, canvas.theme.well)
    grid = Grid.centred(box, 9, 2, canvas.whole(min(32, box.w / 10)))
    grid.draw(
        canvas, paint_tile, {"J": [(0, 0), (1, 0), (2, 0), (0, 1)], "T": [(3, 0), (2, 1), (3, 1), (4, 1)]}
    )
    draw_bricks(canvas, grid, from_rows([".. .. .. .. .. .. rs gc bt", ".. .. .. .. .. .. b5 ## r8"], 9))


def _paint_world(window: Window, world: int, state: str, canvas: Canvas, box: Box) -> None:
    """`state` is `locked`, `open`, `pressed` or `chosen`."""
    theme, (caption, picture) = in_world(canvas.theme, world), box.inset(5).cut_bottom(22)
    if theme.world:
        canvas.panel(box, 14, theme.button)
        window.backdrop.draw_world(canvas, picture, world)
        canvas.fill(picture, theme.button, {"locked": 0.8, "pressed": 0.3}.get(state, 0))
        # The frame rounds the picture's corners.
        canvas.panel(box, 14, theme.button, thickness=6)
    elif state != "locked":
        canvas.card(box, theme.button)
    if state == "chosen":
        canvas.panel(box, 14, theme.highlight, thickness=3.5)
    ink = theme.muted if state == "locked" else theme.text
    canvas.text(tr(WORLD_NAMES[world - 1]), caption if theme.world else box.inset(5), 14, ink, face="display")


class _WorldButton(Pressable):
    def __init__(self, window: Window, settings: Settings, world: int) -> None:
        label = labelled(tr("World"), tr(WORLD_NAMES[world - 1]))
        super().__init__(f"world-{world}", label, partial(settings.change, "world", world))
        self._on = settings.world == world
        self._paint = partial(_paint_world, window, world)

    def describe(self) -> dict[str, object]:
        return super().describe() | {"on": self._on}

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        self._paint("chosen" if self._on else "pressed" if pressed else "open", canvas, self.box)


class LooksPage(Form):
    name = "looks"
    title = phrase("Looks")

    def __init__(self, window: Window, settings: Settings, reached: list[int]) -> None:
        super().__init__(window, settings)
        self._reached = reached

    def _tile(self, world: int) -> Widget:
        if world in self._reached or world == self.settings.world:
            return _WorldButton(self.window, self.settings, world)
        return Picture("", partial(_paint_world, self.window, world, "locked"))

    def _worlds(self, column: Column) -> None:
        column.heading(tr("World"))
        travel = partial(self.settings.change, "world", 0)
        column.add(50, Button("world-0", tr("Changes with the level"), travel, on=not self.settings.world))
        for row in (WORLDS[:3], WORLDS[3:]):
            column.add(132 if self.window.theme.world else 50, *map(self._tile, row))
        column.text(tr("Reach a world on the journey to keep it."))

    def fill(self, column: Column) -> None:
        themes = {
            "system": tr("System"),
            "dark": tr("Dark"),
            "light": tr("Light"),
            "contrast": tr("High contrast"),
        }
        column.add(96, Picture("", _paint_sample))
        self.choice(column, "theme", tr("Theme"), themes)
        self._worlds(column)
        self.choice(
            column,
            "motion",
            tr("Motion"),
            {"system": tr("System"), "full": tr("Full"), "reduced": tr("Reduced")},
        )
        column.text(
            tr("Reduced motion leaves out sparks, shakes, flashes, the arena's swing and the menu's demo.")
        )
        column.heading(tr("For practised players"))
        self.switch(column, "shows_pace", tr("Pieces a second"))
        column.text(tr("Shows in place of the level. Sprint also points out wasted presses."))
        self.switch(column, "shows_splits", tr("Split times"))
        column.text(tr("The time at every tenth row, against your best game's."))
        self.switch(column, "shows_figures", tr("Live figures"))
        column.text(tr("Keys a piece, finesse and attack, on the board as you play."))
        self.switch(column, "finesse_cue", tr("Finesse cue"))
        column.text(tr("Shows the shortest way when a piece wastes presses."))
