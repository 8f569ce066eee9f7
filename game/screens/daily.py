"""Today's game in each mode: the same pieces for everyone."""

from __future__ import annotations

from functools import partial

from game.address import Wish
from game.daily import daily_setup, date_label, day_of
from game.modes import MODES, title_of
from game.screens import routes
from game.ui.page import Column, Page
from game.ui.widgets import Button
from game.view import words


class Daily(Page):
    name = "daily"
    title = "Daily games"
    shows_status = True

    def fill(self, column: Column) -> None:
        shell, today = self.shell, day_of(self.shell.host.unix_ms())
        playing = {game.setup for game in shell.saves.in_progress() if game.kind == "daily"}
        column.heading(date_label(today))
        column.text("Everyone gets the same pieces today, online or not. A new day begins at midnight UTC.")
        for mode in MODES:
            setup, result = daily_setup(mode, today), shell.saves.daily_result(mode, today)
            caption = "Not played yet" if result is None else f"Today {words.result(setup, result)}"
            caption = "In progress" if setup in playing else caption
            if streak := shell.saves.daily_streak(mode, today):
                caption += f" · {streak}-day streak"
            start = partial(routes.play, shell, Wish(*setup), "daily", today)
            column.add(
                68,
                Button(mode, title_of(setup), start, "daily" if result is None else "check", "row", caption),
            )
