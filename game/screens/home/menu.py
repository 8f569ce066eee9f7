"""Home, the first screen. It never has more than nine things to press."""

from __future__ import annotations

from functools import partial

from game.geometry import GAP, Box, clamp
from game.graphics.canvas import CENTRE, Canvas
from game.host.events import Key, Pointer
from game.language import labelled, tr
from game.library.library import Library
from game.modes import MAIN_MODES, MATCH_MODES, MODES
from game.rules.setup import latest
from game.screens.destinations import Go, PageName
from game.screens.parts import home_cards as cards
from game.screens.parts.demo import Demo
from game.screens.parts.mode_row import ModeRow
from game.screens.parts.offers import Offers, offer_rows
from game.screens.parts.standing import best_of, continuing
from game.screens.parts.todays_games import todays_games
from game.text import words
from game.tumble.ranks import highest_rank
from game.ui.screen import Screen
from game.ui.widgets import Button, Picture, Text, Widget, in_row
from game.ui.window import Window
from game.worlds import STAGE_IDS, WORLD_NAMES, world_of

DEMO_PATIENCE_MS = 90_000
"""The demo rests after this long without input, to spare the battery."""
SMALLEST_STAGE = 110
"""In less, the demo would show only its pile."""
MODES_PAGES: dict[str, PageName] = {"classic": "classic-modes", "tumble": "tumble-modes"}


class Menu(Screen):
    name = "menu"
    title = "Tumblewell"
    shows_stored_data = True
    backs = 0

    def __init__(self, window: Window, go: Go, library: Library, offers: Offers, seed: int) -> None:
        super().__init__(window)
        self._go, self._library, self._offers = go, library, offers
        self._demo = Demo(seed, window.now)

    def build(self) -> list[Widget]:
        window, area = self.window, self.window.area.inset(12, 10)
        self.animating, self._touched_at = not window.reduced_motion, window.now
        if area.wide:
            head, choices = area.centred(860, 420).columns([1, 1.15], 16)
            tiles, head = head.cut_bottom(56, GAP)
        else:
            area = area.centred(480, 960)
            tiles, rest = area.cut_bottom(clamp(area.h / 12, 52, 62), GAP)
            choices, head = rest.cut_bottom(clamp(area.h * 0.41, 272, 350), 12)
        *games, journey, today = choices.rows([1, 1, 1.2, 1.15], GAP)
        widgets = self._head(head)
        for mode, box in zip(MAIN_MODES, games, strict=True):
            widgets += self._game(mode, box)
        return [*widgets, self._journey(journey), self._today(today), *in_row(self._tiles(), tiles)]

    def _head(self, box: Box) -> list[Widget]:
        """The rank and the name. What they leave is the demo's."""
        status, box = box.cut_top(24)
        standing, offline = status.inset(4, 0).columns([1.15, 1], GAP)
        self._stage, name = box.cut_bottom(box.h - 100, GAP)
        if self._stage.h < SMALLEST_STAGE:
            name = box
        logo, tagline = name.centred(name.w, 88).cut_top(66)
        rank, share = highest_rank(self._library.stats.bests("tumble"))
        spoken = tr("Rank: {rank}", rank=tr(rank.name))
        widgets: list[Widget] = [
            Picture("Tumblewell", cards.paint_logo).at(logo),
            Text(tr("Two falling-block games for one thumb"), 14, align=CENTRE).at(tagline),
            Picture(spoken, partial(cards.paint_rank, rank, share)).at(standing),
        ]
        if self._offers.offline_ready:
            widgets.append(Picture(tr("Ready offline"), cards.paint_offline_mark).at(offline))
        return widgets

    def _game(self, mode: str, box: Box) -> list[Widget]:
        library, title = self._library, MODES[mode].title
        waiting = library.filing.waiting_in(mode)
        best = best_of(library, latest(mode, 0, library.option_for(mode)))
        caption = continuing(waiting[0]) if waiting else best or MODES[mode].blurb
        play = ModeRow(mode, title, caption, lambda: self._go(library.choose(mode)), look="primary")
        page, label = MODES_PAGES[mode], tr("Modes")
        modes = Button(page, label, partial(self._go, page), "more", "tile", spoken=labelled(title, label))
        right, left = box.cut_right(clamp(box.w / 4.4, 64, 84), 6)
        return [play.at(left), modes.at(right)]

    def _journey(self, box: Box) -> Button:
        journey = self._library.journey
        stars, waiting = journey.stars(), journey.waiting_stage()
        stage = waiting or journey.next_stage()
        world, earned = world_of(stage or STAGE_IDS[-1]), sum(stars.values())
        place = (
            tr("In progress") if waiting else tr(WORLD_NAMES[world - 1]) if stars else tr("Learn by playing")
        )
        caption = f"{place} · {tr('Stage {id}', id=stage)}" if stage else tr("Finished!")
        steps = [bool(stars.get(name)) for name in STAGE_IDS if world_of(name) == world]
        tally, action = ("star", earned, words.stars(earned)), partial(self._go, "journey")
        return cards.Card("journey", tr("Journey"), caption, action, cards.paint_path, tally, steps).at(box)

    def _today(self, box: Box) -> Button:
        steps, streak = [game.done for game in todays_games(self._library)], self._library.stats.streak()
        caption = (
            tr("Done: {number} of {total}", number=sum(steps), total=len(steps))
            if any(steps)
            else tr("New puzzles and games")
        )
        tally, action = ("flame", streak, words.day_streak(streak)), partial(self._go, "today")
        return cards.Card("today", tr("Today"), caption, action, cards.paint_calendar, tally, steps).at(box)

    def _tiles(self) -> list[Widget]:
        match = tr("In progress") if any(map(self._library.filing.waiting_in, MATCH_MODES)) else ""
        offer = next((row.text for row in offer_rows(self._go, self._offers)), "")
        return [
            cards.Tile("versus", MODES["versus"].title, partial(self._go, "rivals"), "versus", "tile", match),
            self._records(),
            cards.Tile("settings", tr("Settings"), partial(self._go, "settings"), "settings", "tile", offer),
        ]

    def _records(self) -> Button:
        """Records give way when none can be kept, or when they have yet to be brought."""
        if self._library.saves.is_full:
            return Button("make-room", tr("Make room"), partial(self._go, "full"), look="warning")
        if self._offers.installable == "apple-app" and not self._library.stats.has_any():
            return Button("bring", tr("Bring my data"), self._offers.paste, "install", "tile", on=True)
        return Button("records", tr("Records"), partial(self._go, "history"), "statistics", "tile")

    def back(self) -> None:
        """There is nothing behind home; the browser's Back leaves the page."""

    def pointer(self, event: Pointer) -> bool:
        self._touched_at = event.time
        return super().pointer(event)

    def key(self, event: Key) -> bool:
        self._touched_at = event.time
        return super().key(event)

    def update(self, now: int) -> bool:
        shown = self._stage.h >= SMALLEST_STAGE and not self.window.reduced_motion
        self.animating = shown and now - self._touched_at < DEMO_PATIENCE_MS
        return self.animating and self._offers.fully_downloaded and self._demo.update(now)

    def draw(self, canvas: Canvas) -> None:
        if self._stage.h >= SMALLEST_STAGE:
            self._demo.draw(canvas, self._stage)
        ring = self.window.shows_focus and self.on_top and self.focus
        canvas.cached(self._draw_still, (*self.widgets, self.pressed, ring))

    def _draw_still(self, canvas: Canvas, _: object) -> None:
        super().draw(canvas)
