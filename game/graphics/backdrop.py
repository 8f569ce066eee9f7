"""What stands behind the screens: which world it is, its drift, and the way from one world to the next."""

from __future__ import annotations

from typing import Protocol

from game.geometry import Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.scene import Scene, draw_sky
from game.graphics.theme import THEMES, Theme, between, in_world
from game.work import Stopwatch
from game.worlds import world_at

TRAVEL_MS = 2400
LEAVING = 0.45
"""The share of that time in which the last world fades. The layers of both are never in memory."""
TRAVEL_STEPS = 24
"""Each new palette makes the canvas record everything again, so not every frame gets one."""
APPEAR_MS = 240
QUIETEN_MS = 280
LONGEST_FRAME_MS = 100
PAINTING_MS, PAINTING_MS_IN_PLAY = 8, 2
"""Of a frame, for all its scenes together."""
LONGEST_PAINTING_MS = 500
SPEED_A_HEAT = 0.8


class Shown(Protocol):
    """What the backdrop asks of a screen."""

    level: int
    world: int
    heat: int
    scenery: float
    animating: bool
    in_play: bool
    on_top: bool


class Backdrop:
    def __init__(self, stopwatch: Stopwatch) -> None:
        self._stopwatch = stopwatch
        self.kept = 0
        """The world that the player has chosen as their look, if any."""
        self.world = 1
        self.busy = False
        """Whether it needs another frame though nothing else moves."""
        self._screen: Shown | None = None
        self._theme = self._left = self._goal = THEMES["dark"]
        self._travelled, self._step = 1.0, TRAVEL_STEPS
        self._now, self._seconds, self._speed = 0, 0.0, 1.0
        self._still = self._playing = False
        self._strength = self._wanted_strength = 1.0

    def follow(self, screen: Shown, theme: Theme, now: int, still: bool) -> Theme:
        """The palette of this moment. A screen whose level rises travels; any other change is a cut."""
        ms, self._now = min(now - self._now, LONGEST_FRAME_MS), now
        self.world = screen.world or self.kept or world_at(screen.level)
        goal, moving = in_world(theme, self.world), screen.animating and screen.on_top
        if screen is not self._screen or goal.name != self._goal.name or not (moving or goal is self._goal):
            self._theme, self._goal, self._travelled = goal, goal, 1
        elif goal is not self._goal and self._travelled == 1:
            self._left, self._goal, self._travelled, self._step = self._goal, goal, 0, 0
        elif self._travelled < 1:
            self._travel(ms)
        if moving and not still:
            self._speed += (1 + SPEED_A_HEAT * screen.heat - self._speed) * ms / 1000
            self._seconds += self._speed * ms / 1000
        if screen.scenery != self._strength:
            reach = 1 if still or self._screen is None else ms / QUIETEN_MS
            self._strength = clamp(screen.scenery, self._strength - reach, self._strength + reach)
        self._screen, self._still, self._wanted_strength = screen, still, screen.scenery
        self._playing = moving and screen.in_play
        return self._theme

    def _travel(self, ms: int) -> None:
        self._travelled = min(1, self._travelled + ms / TRAVEL_MS)
        if (step := int(self._travelled * TRAVEL_STEPS)) != self._step:
            self._step = step
            self._theme = (
                self._goal if step == TRAVEL_STEPS else between(self._left, self._goal, step / TRAVEL_STEPS)
            )

    def draw(self, canvas: Canvas) -> None:
        """First in a frame."""
        travelled, strength = self._travelled, self._strength
        self._budget: float = PAINTING_MS_IN_PLAY if self._playing else PAINTING_MS
        self.busy = travelled < 1 or strength != self._wanted_strength
        canvas.refinish(gradually=travelled < 1)
        for key, scene in list(canvas.scenes.items()):
            if not scene.wanted:
                del canvas.scenes[key]
            scene.wanted = False
        if not self._goal.world or not strength:
            return
        box = canvas.bounds
        canvas.cached(draw_sky, box, self._theme, strength)
        world, near = self._goal, (travelled - LEAVING) / (1 - LEAVING)
        if travelled < LEAVING:
            world, near = self._left, 1 - travelled / LEAVING
        scene = self._scene(canvas, box, world, True)
        if shown := near * near * (3 - 2 * near) * self._appeared(scene):
            place = canvas.pixels(box)
            scene.draw(place, self._seconds, shown * strength, 0 if self._still else 1 - shown)
            scene.draw_motes(place, self._seconds)

    def draw_world(self, canvas: Canvas, box: Box, world: int) -> None:
        """Any world, still, in any box. Painting takes a few frames, so call it outside `canvas.cached`."""
        theme = in_world(canvas.theme, world)
        if theme.world:
            canvas.cached(draw_sky, box, theme, 1.0)
            scene = self._scene(canvas, box, theme, False)
            if shown := self._appeared(scene):
                scene.draw(canvas.pixels(box), 0, shown)

    def draw_at_once(self, canvas: Canvas, box: Box) -> None:
        """The canvas's own world, for a picture that has only one frame."""
        canvas.refinish(gradually=False)
        draw_sky(canvas, box, canvas.theme, 1)
        scene = Scene(canvas, canvas.theme, box, False, self._stopwatch)
        scene.paint(LONGEST_PAINTING_MS, self._now)
        if scene.ready_at is not None:
            scene.draw(canvas.pixels(box), 0, 1)

    def _scene(self, canvas: Canvas, box: Box, theme: Theme, drifts: bool) -> Scene:
        """It is kept until a frame does without it."""
        key = theme.name, theme.world, int(box.w + 0.01), int(box.h + 0.01), drifts
        if is_new := key not in canvas.scenes:
            canvas.scenes[key] = Scene(canvas, theme, box, drifts, self._stopwatch)
        scene: Scene = canvas.scenes[key]
        # A new backdrop's frame is the game's or a screen's first, which has enough to paint.
        if scene.ready_at is None and self._budget >= 1 and not (is_new and drifts):
            began = self._stopwatch()
            scene.paint(int(self._budget), self._now)
            self._budget -= self._stopwatch() - began
        scene.wanted = True
        return scene

    def _appeared(self, scene: Scene) -> float:
        shown = 0.0
        if scene.ready_at is not None:
            shown = 1 if self._still else min(1, (self._now - scene.ready_at) / APPEAR_MS)
        self.busy = self.busy or (shown < 1 and not scene.awaits_download)
        return shown
