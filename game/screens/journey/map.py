"""The path through the six worlds, with the chosen stage's card always in sight."""

from __future__ import annotations

from functools import partial

from game.geometry import GAP, Box, clamp
from game.graphics.canvas import RIGHT, Canvas
from game.journey.book import Stage, stage
from game.journey.side_stops import SIDE_STOPS
from game.kinds import STAGE
from game.language import clauses, in_context, phrase, tr
from game.library.address import StageRequest
from game.library.library import Library
from game.library.puzzle_results import MOST_STARS
from game.puzzles import book
from game.screens.destinations import Go, OpenChapter
from game.screens.parts import stage_card as card
from game.screens.parts.puzzle_words import CHAPTERS
from game.screens.parts.stage_stops import STEP, STOP, SideStop, StageStop, across, paint_path
from game.text import words
from game.ui.page import WIDEST, Column, Page
from game.ui.widgets import Button, Heading, Picture, Text, Widget
from game.ui.window import Window
from game.worlds import STAGE_IDS, STAGES_A_WORLD, WORLD_NAMES, WORLDS, world_of

HEAD = 52


class JourneyMap(Page):
    name = "journey"
    title = phrase("Journey")
    shows_stored_data = True
    scenery = 0

    def __init__(self, window: Window, go: Go, library: Library, chosen: str | None) -> None:
        """A stage that is asked for by name can be played, however far ahead it is."""
        super().__init__(window)
        chosen = chosen or library.journey.waiting_stage()
        self._go, self._library, self._journey, self._asked_for = go, library, library.journey, chosen
        self._chosen = stage(chosen or library.journey.next_stage() or STAGE_IDS[-1])
        self._shown_in: Box | None = None
        self.focus = "play"

    def details(self) -> dict[str, object]:
        chosen = self._chosen
        stars, twists = self._journey.stars().get(chosen.id, 0), list(chosen.setup.twists.fields())
        return {"stage": chosen.id, "stars": stars, "twists": twists}

    def _is_open(self, name: str) -> bool:
        return name == self._asked_for or self._journey.is_open(name)

    def build(self) -> list[Widget]:
        self.world = self._chosen.world
        widgets = super().build()
        if self._shown_in != self._viewport:
            self._shown_in = self._viewport
            stop = next(each for each in widgets if each.name == f"stage-{self._chosen.id}")
            self.scroll_by(stop.box.cy - self._viewport.cy)
        return widgets

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        if room.wide:
            box, room = room.centred(WIDEST + 360, room.h).cut_right(clamp(room.w / 2, 260, 360), 2 * GAP)
            box = box.cut_bottom(GAP)[1].centred(box.w, 1.25 * card.HEIGHT)
        else:
            box, room = room.cut_bottom(card.HEIGHT + GAP + 24 * (room.h > 640), GAP / 2)
            box = box.centred(WIDEST, box.h).cut_bottom(GAP)[1]
        self.floor = None if box.x >= room.right else box.y - GAP
        earned = self._journey.stars().get(self._chosen.id, 0)
        return card.stage_card(self._chosen, earned, self._buttons(self._chosen), box), room

    def _buttons(self, chosen: Stage) -> list[Widget]:
        library = self._library
        if not self._is_open(chosen.id):
            ahead = stage(self._journey.next_stage() or STAGE_IDS[0])
            label = tr("First clear stage {id}", id=ahead.id)
            return [Button("next", label, partial(self._go, StageRequest(ahead.id)))]
        waits = any(
            (run.kind, run.setup) == (STAGE, chosen.setup) and not run.untouched
            for run in library.stats.waiting()
        )
        label = tr("Continue") if waits else tr(in_context("starts a stage", "Play"))
        play = Button(
            "play", label, lambda: self._go(library.challenge(chosen.setup, None)), "play", "primary"
        )
        if self._journey.may_move_on(chosen):
            return [play, Button("move-on", tr("Move on"), lambda: self._go(self._journey.move_on(chosen)))]
        return [play]

    def fill(self, column: Column) -> None:
        stars = self._journey.stars()
        for world in WORLDS:
            names = [name for name in STAGE_IDS if world_of(name) == world]
            land = column.take(HEAD + STAGES_A_WORLD * STEP + GAP, 0).inset(-12 * (self.floor is not None), 0)
            head, path = land.inset(14, 0).cut_top(HEAD)
            title, tally = head.columns(2)
            earned = sum(stars.get(name, 0) for name in names)
            swing = min(110, path.w / 2 - STOP / 2 - 10)
            places = [(path.w / 2 + swing * across(n), (n + 0.5) * STEP) for n in range(len(names))]
            column.widgets += [
                Picture("", partial(self._paint_land, world)).at(land),
                Heading(f"{world}. {tr(WORLD_NAMES[world - 1])}", 24).at(title),
                Text(words.stars_of(earned, MOST_STARS * len(names)), 13, "text", RIGHT).at(tally),
                Picture("", partial(paint_path, places, sum(name in stars for name in names))).at(path),
            ]
            for name, (x, y) in zip(names, places, strict=True):
                box, chosen = Box.around(path.x + x, path.y + y, STOP, STOP), name == self._chosen.id
                choose = partial(self._choose, name)
                stop = StageStop(stage(name), stars.get(name, 0), self._is_open(name), chosen, choose)
                column.widgets.append(stop.at(box))
                if name in SIDE_STOPS:
                    column.widgets.append(self._side_stop(SIDE_STOPS[name], box, path.inset(-8, 0)))

    def _paint_land(self, world: int, canvas: Canvas, box: Box) -> None:
        self.window.backdrop.draw_world(canvas, box, world)

    def _side_stop(self, chapter: str, stop: Box, path: Box) -> Widget:
        """On the side where the path leaves more room."""
        names, stars = book.ids_in(chapter), self._library.puzzles.ladder()
        earned, most = sum(stars.get(name, 0) for name in names), MOST_STARS * len(names)
        width = min(150, max(stop.x - path.x, path.right - stop.right) - 12)
        x = stop.x - 12 - width if stop.cx > path.cx else stop.right + 12
        title = tr(CHAPTERS[chapter][0])
        spoken = clauses(tr("Puzzles"), title, words.stars_of(earned, most))
        action = partial(self._go, OpenChapter(chapter))
        button = SideStop(f"puzzles-{chapter}", title, action, caption=f"{earned}/{most}", spoken=spoken)
        return button.at(Box(x, stop.cy - 24, width, 48))

    def _choose(self, name: str) -> None:
        self._chosen = stage(name)
        self.refresh()
        self.focus = self._lead

    @property
    def _lead(self) -> str:
        return "play" if self.find("play") else "next"

    def steer(self, dx: int, dy: int) -> bool:
        """Up and down walk the path. Left leads to its stop and any side stop, and right to the card."""
        name, place = self._chosen.id, STAGE_IDS.index(self._chosen.id) + dy
        row = [f"puzzles-{SIDE_STOPS.get(name)}", f"stage-{name}", self._lead, "move-on"]
        row = [each for each in row if self.find(each)]
        if self.focus not in row:
            self.set_focus(f"stage-{name}")
        elif dx:
            self.set_focus(row[int(clamp(row.index(self.focus) + dx, 0, len(row) - 1))])
        elif place < 0:
            self.set_focus("back")
        elif place < len(STAGE_IDS):
            self._choose(STAGE_IDS[place])
            self.set_focus(f"stage-{STAGE_IDS[place]}")
            self.focus = self._lead
        return True
