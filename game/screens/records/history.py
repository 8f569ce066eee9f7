"""Games in progress, and finished ones with their replays."""

from __future__ import annotations

from functools import partial
from math import inf

from game.board.goal import nearness
from game.daily import date_label
from game.geometry import GAP, TARGET
from game.language import phrase, tr
from game.library.library import Library
from game.modes import MODES, outcome_of, title_of
from game.run import Run
from game.saves.entries import Entry
from game.screens.destinations import Ask, Go, Make, OpenReplay
from game.screens.parts.questions import loss_warning
from game.text import words
from game.ui.dialog import Answer, Query
from game.ui.page import Column, Page, empty_state
from game.ui.widgets import Action, Button, Slider
from game.ui.window import Window

PAGE = 50
TABS_IN_A_ROW = 4


class History(Page):
    name = "history"
    title = phrase("Your games")
    shows_stored_data = True

    def __init__(self, window: Window, go: Go, library: Library, pick_file: Action, paste: Action) -> None:
        super().__init__(window)
        self._go, self._library, self._pick_file, self._paste = go, library, pick_file, paste
        self._page, self._mode = 1, "all"

    def fill(self, column: Column) -> None:
        waiting, finished = self._library.stats.waiting(), self._library.stats.finished()
        column.add(
            56, Button("statistics", tr("Statistics"), partial(self._go, "statistics"), "statistics", "row")
        )
        column.add(56, Button("shelf", tr("Your puzzles"), partial(self._go, Make("shelf")), "puzzle", "row"))
        column.add(
            52,
            Button("open", tr("Open a file"), self._pick_file),
            Button("paste", tr("Paste a link"), self._paste),
        )
        if waiting:
            column.heading(tr("In progress"))
        for index, run in enumerate(waiting):
            before = sum(other.slot == run.slot for other in waiting[:index])
            self._add_waiting(column, f"{run.slot}-{before + 1}" if before else run.slot, run)
        if finished:
            column.heading(tr("Finished"))
            self._add_filter(column, {entry.setup.mode for entry in finished})
            self._add_finished(
                column, [entry for entry in finished if self._mode in ("all", entry.setup.mode)]
            )
        else:
            empty_state(column, "clock", tr("Finished games appear here, to watch, review and share."))

    def _add_filter(self, column: Column, played: set[str]) -> None:
        titles = {"all": tr("All")} | {name: mode.title for name, mode in MODES.items() if name in played}
        self._mode = self._mode if self._mode in titles else "all"
        tabs = [
            Button(f"only-{name}", title, partial(self._filter, name), on=name == self._mode)
            for name, title in titles.items()
        ]
        for start in range(0, len(tabs) * (len(played) > 1), TABS_IN_A_ROW):
            column.add(48, *tabs[start : start + TABS_IN_A_ROW])

    def _filter(self, mode: str) -> None:
        self._mode = mode
        self._turn_to(1)

    def _add_waiting(self, column: Column, name: str, run: Run) -> None:
        title = title_of(run.setup, run.kind)
        notes = (
            []
            if run.setup.rules.fastest_wins
            else [nearness(run.game) or tr("Score {score}", score=words.number(run.game.score))]
        )
        notes += [date_label(run.day)] if run.day else []
        discard, row = column.take(60).cut_right(TARGET, GAP / 2)
        label = tr("Discard {game}", game=title)
        column.widgets += [
            Button(f"resume-{name}", title, partial(self._resume, run), "play", "row", " · ".join(notes)).at(
                row
            ),
            Button(f"discard-{name}", label, partial(self._discard, run), "close", "icon").at(discard),
        ]

    def _add_finished(self, column: Column, finished: list[Entry]) -> None:
        pages = range(1, (len(finished) + PAGE - 1) // PAGE + 1)
        page = self._page = min(self._page, len(pages))
        first = (page - 1) * PAGE
        if len(pages) > 1:
            reading = tr("{number} of {total}", number=words.number(page), total=words.number(len(pages)))
            column.add(62, Slider("page", tr("Page"), pages, page, reading, self._turn_to))
        for index, entry in enumerate(finished[first : first + PAGE], first):
            column.add(60, self._finished_row(f"game-{index}", entry))
        if page < len(pages):
            column.add(52, Button("older", tr("Older games"), self._turn_over))

    def _turn_to(self, page: int) -> None:
        self._page = page
        self.refresh()

    def _turn_over(self) -> None:
        self.window.stale.screen_changed(self.reach(), self.window.now)
        self.scroll_by(-inf)
        self.focus = "page"
        self._turn_to(self._page + 1)

    def _finished_row(self, name: str, entry: Entry) -> Button:
        # Giving up loses, but a live match may only have lost its connection.
        has_ended = entry.over or not entry.setup.twists.live
        label, is_best = (
            outcome_of(entry.setup, entry.result, has_ended),
            self._library.stats.is_best(entry),
        )
        if is_best or entry.had_help:
            label += " · " + (tr("your best") if is_best else tr("assisted"))
        elif margin := words.margin(entry.setup, entry.result, entry.target):
            label += f" · {margin}"
        caption = f"{title_of(entry.setup, entry.kind)} · {date_label(self._library.stats.day_of(entry))}"
        return Button(
            name, label, partial(self._go, OpenReplay(entry)), "star" if is_best else "clock", "row", caption
        )

    def _resume(self, game: Run) -> None:
        self._go(self._library.resume(game))

    def _discard(self, game: Run) -> None:
        def discard() -> None:
            self._library.discard(game)
            self.refresh()

        def query() -> Query:
            message = tr(
                "{game} ends here. What you played of it goes into your history.",
                game=title_of(game.setup, game.kind),
            )
            answers = Answer("keep", tr("Keep it")), Answer("discard", tr("Discard"), discard)
            return Query(tr("Discard it?"), message + loss_warning(game), answers)

        self._go(Ask(query))
