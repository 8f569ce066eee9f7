"""A screen's text field, which in a browser is the page's work."""

from __future__ import annotations

from typing import Any

import pygame

from game.host.events import HostEvent, Typed

_LEAVING = (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_TAB)


class Typing:
    def __init__(self) -> None:
        self._text, self._longest = "", 0

    def follow(self, controls: list[dict[str, Any]]) -> None:
        field = next((control for control in controls if control.get("longest")), None)
        if field and not self._longest:
            self._text, self._longest = field["text"], field["longest"]
            pygame.key.start_text_input()
        elif self._longest and not field:
            self._longest = 0
            pygame.key.stop_text_input()

    def translate(self, event: pygame.Event) -> list[HostEvent] | None:
        """None for an event that is not the field's."""
        is_key = event.type == pygame.KEYDOWN and event.key not in _LEAVING
        if not (self._longest and (is_key or event.type == pygame.TEXTINPUT)):
            return None
        if not is_key:
            self._text += event.text
        elif event.key == pygame.K_BACKSPACE:
            self._text = self._text[:-1]
        elif event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._text += pygame.scrap.get_text()
        self._text = self._text[: self._longest]
        return [Typed(self._text)]
