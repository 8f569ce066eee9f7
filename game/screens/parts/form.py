"""A page of settings."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.settings import ALLOWED
from game.ui.page import Column, Page
from game.ui.widgets import Button, Slider, Switch


class Form(Page):
    def switch(self, column: Column, setting: str, label: str) -> None:
        shell = self.shell
        column.add(
            52, Switch(setting, label, getattr(shell.settings, setting), partial(shell.change, setting))
        )

    def slider(self, column: Column, setting: str, label: str, reading: Callable[[int], str]) -> None:
        shell, values = self.shell, ALLOWED[setting]
        assert isinstance(values, range)
        value = getattr(shell.settings, setting)
        column.add(62, Slider(setting, label, values, value, reading(value), partial(self.slide, setting)))

    def slide(self, setting: str, value: int) -> None:
        self.shell.change(setting, value)

    def choice(self, column: Column, setting: str, label: str, names: dict[str, str]) -> None:
        shell, chosen = self.shell, getattr(self.shell.settings, setting)
        column.heading(label)
        buttons = [
            Button(
                f"{setting}-{value}",
                name,
                partial(shell.change, setting, value),
                on=value == chosen,
                spoken=f"{label}: {name}",
            )
            for value, name in names.items()
        ]
        for start in range(0, len(buttons), per_row := 2 if len(buttons) == 4 else 3):
            column.add(50, *buttons[start : start + per_row])
