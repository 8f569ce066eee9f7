"""Today's puzzles and games, the same for everyone, and the streak."""

from __future__ import annotations

from functools import partial

from game import language
from game.daily import date_label
from game.geometry import GAP, TARGET, Box
from game.graphics.canvas import LEFT, RIGHT, Canvas
from game.graphics.theme import GOLD, INK
from game.language import phrase, sentences, tr
from game.library.address import PuzzleRequest
from game.library.library import Library
from game.modes import title_of
from game.screens.destinations import Go, Make
from game.screens.parts.mode_row import ModeRow
from game.screens.parts.standing import continuing
from game.screens.parts.todays_games import PUZZLES, todays_games
from game.text import words
from game.ui.page import WIDEST, Column, Page
from game.ui.widgets import Button, Picture, Text, Widget
from game.ui.window import Window

DATE_WIDTH = 100
FIRST_WEEKDAY = 3
"""Day 0, the first of January 1970, was a Thursday."""


def _paint_week(today: int, played: list[bool], streak: int, canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    canvas.card(box, theme.panel)
    head, week = box.inset(8).cut_top(26, 2)
    flame, head = head.inset(4, 0).cut_left(22, 6)
    count = head.cut_right(DATE_WIDTH, 6)[1]
    canvas.icon("flame", flame.centred(22, 22), theme.highlight if played[-1] else theme.muted)
    canvas.text(words.day_streak(streak) if streak else tr("Streak"), count, 18, theme.text, LEFT, "display")
    for day, done, cell in zip(range(today - 6, today + 1), played, week.columns(7), strict=True):
        label, mark = cell.cut_top(18)
        weekday = language.current().weekdays[(day + FIRST_WEEKDAY) % 7]
        canvas.text(weekday, label, 12, theme.highlight if day == today else theme.muted)
        canvas.icon("block", mark.centred(28, 28), GOLD if done else theme.button)
        if done:
            canvas.icon("check", mark.centred(18, 18), INK)


class Today(Page):
    name = "today"
    title = phrase("Today")
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, library: Library) -> None:
        super().__init__(window)
        self._go, self._library = go, library

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        """The game that any other launch would have opened."""
        library = self._library
        run = next((run for run in library.stats.waiting() if not run.untouched), None)
        if run is None:
            return [], room
        title = title_of(run.setup, run.kind, library.past_day(run))
        resume = Button(
            "continue", title, lambda: self._go(library.resume(run)), "play", "primary", continuing(run)
        )
        if room.w > 2 * room.h:
            # Beside the title, since a phone on its side has no height to spare.
            place = Box(room.cx, room.y - TARGET - GAP, room.w / 2, TARGET)
        else:
            place, room = room.cut_top(52, GAP / 2)
        self.focus = self.focus or resume.name
        return [resume.at(place.centred(WIDEST, place.h))], room

    def fill(self, column: Column) -> None:
        library = self._library
        today, days, streak = library.calendar.today(), library.stats.days_played(), library.stats.streak()
        week = [day in days for day in range(today - 6, today + 1)]
        spoken = sentences(
            words.day_streak(streak) if streak else "",
            tr("Played on {days} of the last 7 days", days=sum(week)),
        )
        self._week = Picture(spoken, partial(_paint_week, today, week, streak))
        column.add(94, self._week)
        corner = self._week.box.inset(12, 8).cut_top(26)[0].cut_right(DATE_WIDTH)[0]
        column.widgets.append(Text(date_label(today), 12, align=RIGHT).at(corner))
        if not week[-1]:
            column.text(tr("Any finished game, stage or puzzle keeps your streak."))
        for name, title, standing, done in todays_games(library):
            control = f"{name}-puzzle" if name in PUZZLES else name
            ModeRow(control, title, standing, partial(self._play, name), name, done=done).add_to(column)
        if stage := library.journey.next_stage():
            caption, onward = tr("Stage {id}", id=stage), partial(self._go, "journey")
            column.add(60, Button("journey", tr("Journey"), onward, "path", "row", caption))
        column.add(
            56, Button("maker", tr("Make a puzzle"), partial(self._go, Make("classic")), "maker", "row")
        )
        column.text(
            tr("Everyone gets the same pieces on a date, online or not. A new day begins at your midnight.")
        )

    def keep_clear(self) -> list[Box]:
        return [self._week.box]

    def _play(self, name: str) -> None:
        self._go(PuzzleRequest(name) if name in PUZZLES else self._library.daily(name))
