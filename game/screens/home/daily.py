"""Today's game in each mode: the same pieces for everyone."""

from __future__ import annotations

from functools import partial

from game.address import GameRequest
from game.daily import daily_setup, date_label, day_of
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.theme import GOLD, INK
from game.modes import MODES, title_of
from game.screens import routes
from game.text import words
from game.ui.page import Column, Page
from game.ui.widgets import Button, Picture

WEEKDAYS = ("Thu", "Fri", "Sat", "Sun", "Mon", "Tue", "Wed")
"""From day 0, the first of January 1970."""


def _paint_week(today: int, played: list[bool], canvas: Canvas, box: Box) -> None:
    theme = canvas.theme
    canvas.card(box, theme.panel)
    for day, done, cell in zip(range(today - 6, today + 1), played, box.inset(8).columns(7), strict=True):
        label, mark = cell.cut_top(20)
        canvas.text(WEEKDAYS[day % 7], label, 12, theme.highlight if day == today else theme.muted)
        canvas.icon("block", mark.centred(32, 32), GOLD if done else theme.button)
        if done:
            canvas.icon("check", mark.centred(20, 20), INK)


class Daily(Page):
    name = "daily"
    title = "Daily games"
    shows_stored_data = True

    def fill(self, column: Column) -> None:
        shell, today = self.shell, day_of(self.shell.host.unix_ms())
        playing = {game.setup for game in shell.saves.in_progress() if game.kind == "daily"}
        column.heading(date_label(today))
        week = [
            any(shell.saves.daily_result(mode, day) is not None for mode in MODES)
            for day in range(today - 6, today + 1)
        ]
        column.add(
            76, Picture(f"Played on {sum(week)} of the last 7 days", partial(_paint_week, today, week))
        )
        column.text("Everyone gets the same pieces today, online or not. A new day begins at midnight UTC.")
        for mode in MODES:
            setup, result = daily_setup(mode, today), shell.saves.daily_result(mode, today)
            caption = "Not played yet" if result is None else f"Today {words.result(setup, result)}"
            caption = "In progress" if setup in playing else caption
            if streak := shell.saves.daily_streak(mode, today):
                caption += f" · {streak}-day streak"
            start = partial(routes.play, shell, GameRequest(*setup), "daily", today)
            column.add(
                68,
                Button(mode, title_of(setup), start, "daily" if result is None else "check", "row", caption),
            )
