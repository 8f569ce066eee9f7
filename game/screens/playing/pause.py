"""The pause card."""

from __future__ import annotations

from functools import partial

from game.host.events import Key
from game.language import phrase, tr
from game.library.library import Library
from game.modes import asks_for, title_of
from game.run import Run
from game.screens.destinations import CountIn, Go, LeaveBoard, Make
from game.screens.parts.restart import ask_to_restart, restart_by_key, restart_label
from game.screens.parts.shortcuts import is_shortcut, works_buttons
from game.ui.dialog import Dialog
from game.ui.widgets import Button, Widget
from game.ui.window import Window


class Pause(Dialog):
    name = "paused"
    title = phrase("Paused")
    shows_stored_data = True
    backs = -1

    def __init__(self, window: Window, go: Go, library: Library, run: Run) -> None:
        super().__init__(window)
        self._go, self._library, self._run = go, library, run

    def build(self) -> list[Widget]:
        run = self._run
        title = title_of(run.setup, run.kind, self._library.past_day(run))
        self.message = " · ".join([title, *asks_for(run.setup)])
        return super().build()

    def rows(self) -> list[list[Widget]]:
        go, settings = self._go, self._library.settings
        label, icon = (tr("Unmute"), "muted") if settings.muted else (tr("Mute"), "sound")
        has_pad = settings.touch != "gestures"
        resume = Button("resume", tr("Resume"), self._resume, "play" * has_pad, "primary")
        show_pad = Button("pad", tr("Show the pad"), self._show_pad)
        make = Make(self._run.game)
        return [
            [resume] if has_pad else [resume, show_pad],
            [
                Button(
                    "restart",
                    restart_label(self._library, self._run),
                    partial(ask_to_restart, go, self._library, self._run),
                ),
                Button("leave", tr("Leave"), self.back)
                if self._run.kind.drawn
                else Button("menu", tr("Menu"), self.back, "home"),
            ],
            [
                Button("settings", tr("Settings"), partial(go, "settings"), "settings", "tile"),
                Button("help", tr("Help"), partial(go, "help"), "help", "tile"),
                Button("maker", tr("Edit"), partial(go, make), "maker", "tile", spoken=tr("Make a puzzle")),
                Button("mute", label, partial(settings.change, "muted", not settings.muted), icon, "tile"),
            ],
        ]

    def key(self, event: Key) -> bool:
        if is_shortcut(self._library.settings.bindings, event, "pause"):
            self._resume()
            return True
        if is_shortcut(self._library.settings.bindings, event, "restart"):
            restart_by_key(self._go, self._library, self._run)
            return True
        return super().key(event)

    def goes_back(self, code: str) -> bool:
        resumes = self.focus == "resume" or not works_buttons(code)
        return (resumes and code in self._library.settings.bindings["pause"]) or super().goes_back(code)

    def back(self) -> None:
        self._go(LeaveBoard(self._run) if self._run.kind.drawn else "menu")

    def _show_pad(self) -> None:
        self._library.settings.change("touch", "both")
        # Resume now has the button's place.
        self.window.stale.screen_changed(self.reach(), self.window.now)

    def _resume(self) -> None:
        # With no clock there is nothing to get ready for.
        self._go(CountIn(self._run)) if self._run.kind.clock else self.window.close_screen()
