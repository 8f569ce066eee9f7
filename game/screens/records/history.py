"""Games in progress, and finished ones with their replays."""

from __future__ import annotations

from functools import partial

from game.daily import date_label, day_of
from game.modes import title_of
from game.saves import HistoryEntry
from game.screens import routes
from game.screens.records.replay_card import open_replay
from game.text import words
from game.ui.page import Column, Page, empty_state
from game.ui.widgets import Button


class History(Page):
    name = "history"
    title = "Your games"
    shows_stored_data = True

    def fill(self, column: Column) -> None:
        shell = self.shell
        playing, finished = shell.saves.in_progress(), shell.saves.history()
        column.add(52, Button("open", "Open a replay file", shell.host.pick_file, "install"))
        if playing:
            column.heading("In progress")
        for game in playing:
            resume, caption = (
                partial(routes.resume_slot, shell, game.slot),
                f"Score {words.number(game.score)}",
            )
            column.add(
                60,
                Button(
                    f"resume-{game.slot}", title_of(game.setup, game.kind), resume, "play", "row", caption
                ),
            )
        if finished:
            column.heading("Finished")
        else:
            empty_state(column, "clock", "Finished games appear here, to watch, review and share.")
        for index, entry in enumerate(finished):
            notes = [title_of(entry.setup, entry.kind), date_label(day_of(entry.ended_at))]
            notes += ["your best"] * entry.is_best + ["assisted"] * entry.assisted
            label, icon = words.result(entry.setup, entry.result), "star" if entry.is_best else "clock"
            column.add(
                60, Button(f"game-{index}", label, partial(self._open, entry), icon, "row", " · ".join(notes))
            )

    def _open(self, entry: HistoryEntry) -> None:
        record = self.shell.saves.load_record(entry)
        if record is None:
            self.shell.say("This game has no replay.")
        else:
            open_replay(self.shell, record, "game")
