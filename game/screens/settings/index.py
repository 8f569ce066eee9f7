"""The settings, and the pages of them that are plain forms."""

from __future__ import annotations

from game.audio.cue import Cue
from game.classic.tiles import paint_tile
from game.daily import date_label, day_of
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.rules.bricks import from_rows
from game.screens.parts.form import Form
from game.screens.settings.handling import HandlingPage
from game.screens.settings.keys import KeysPage
from game.screens.settings.pad_editor import PadEditor
from game.tumble.bricks import draw_bricks
from game.ui.page import Column, Page
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Button, Picture


def _percent(value: int) -> str:
    return f"{value}%"


def _paint_sample(canvas: Canvas, box: Box) -> None:
    canvas.card(box, canvas.theme.well)
    grid = Grid.centred(box, 9, 2, canvas.whole(min(32, box.w / 10)))
    grid.draw(
        canvas, paint_tile, {"J": [(0, 0), (1, 0), (2, 0), (0, 1)], "T": [(3, 0), (2, 1), (3, 1), (4, 1)]}
    )
    draw_bricks(canvas, grid, from_rows([".. .. .. .. .. .. rs gc bt", ".. .. .. .. .. .. b5 ## r8"], 9))


class TouchPage(Form):
    name = "touch"
    title = "Touch"

    def fill(self, column: Column) -> None:
        shell = self.shell
        self.choice(column, "touch", "Play with", {"gestures": "Gestures", "pad": "Pad", "both": "Both"})
        self.choice(column, "tap_turn", "A tap turns", {"cw": "Right", "ccw": "Left", "side": "By side"})
        column.heading("Fit")
        self.slider(column, "sensitivity", "Swipe sensitivity", _percent)
        self.switch(column, "left_handed", "Left-handed pad")
        if shell.settings.touch != "gestures":
            edit = Button(
                "pad-editor", "Arrange the pad", lambda: shell.open(PadEditor(shell)), "resize", "row"
            )
            column.add(56, edit)


class SoundPage(Form):
    name = "sound"
    title = "Sound"
    music = True

    def fill(self, column: Column) -> None:
        self.slider(column, "effects_volume", "Effects", _percent)
        self.slider(column, "music_volume", "Music", _percent)
        self.switch(column, "muted", "Mute everything")
        self.switch(column, "vibration", "Vibration")
        column.text("Vibration works where the browser offers it; iPhones and iPads do not.")

    def slide(self, setting: str, value: int) -> None:
        super().slide(setting, value)
        if setting == "effects_volume":
            self.shell.feedback.give(Cue("turn"))


class LooksPage(Form):
    name = "looks"
    title = "Looks"

    def fill(self, column: Column) -> None:
        themes = {"system": "System", "dark": "Dark", "light": "Light", "contrast": "High contrast"}
        column.add(96, Picture("", _paint_sample))
        self.choice(column, "theme", "Theme", themes)
        self.choice(column, "motion", "Motion", {"system": "System", "full": "Full", "reduced": "Reduced"})
        column.text(
            "Reduced motion leaves out sparks, shakes, flashes, the arena's swing and the menu's demo."
        )


class DataPage(Page):
    name = "data"
    title = "Your data"

    def fill(self, column: Column) -> None:
        host = self.shell.host
        column.text(
            "Scores, games and settings stay on this device. To move them, export here and import there."
        )
        column.add(64, Button("export", "Export", self._export, "share", "row", "Everything, as one file"))
        column.add(
            64,
            Button("import", "Import", host.pick_file, "install", "row", "Merges, and never lowers a best"),
        )
        column.heading("About")
        column.text(
            "Tumblewell has no account, advert, tracking or server. "
            "It is free software under the MIT licence; "
            "licenses.txt, beside the page, credits the fonts and libraries."
        )

    def _export(self) -> None:
        shell = self.shell
        date = date_label(day_of(shell.host.unix_ms())).replace(" ", "-").lower()
        shell.host.save_file(f"tumblewell-{date}.json", shell.saves.export_all())


PAGES = (
    (HandlingPage, "sideways", "Repeat, soft drop and a practice well"),
    (TouchPage, "touch", "Gestures and the pad"),
    (KeysPage, "keys", "Rebind anything"),
    (SoundPage, "sound", "Effects, music and vibration"),
    (LooksPage, "looks", "Theme and motion"),
    (DataPage, "share", "Export and import"),
)


class SettingsPage(Page):
    name = "settings"
    title = "Settings"

    def fill(self, column: Column) -> None:
        for page, icon, caption in PAGES:
            column.add(64, _link(self.shell, page, icon, caption))


def _link(shell: Shell, page: type[Screen], icon: str, caption: str) -> Button:
    return Button(page.name, page.title, lambda: shell.open(page(shell)), icon, "row", caption)
