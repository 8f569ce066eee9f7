"""Turns SDL's keyboard, mouse, finger and gamepad events into the ones that the page sends."""

from __future__ import annotations

import pygame
from pygame._sdl2 import controller

from game.host.events import HostEvent, Key, Notice, Phase, Pointer, Signal, Wheel

MOUSE_ID = -1
WHEEL_STEP = 48
STICK_PRESS, STICK_RELEASE = 0.6, 0.4


def _run(first_scancode: int, codes: str, prefix: str = "") -> dict[int, str]:
    return {scancode: prefix + code for scancode, code in enumerate(codes.split(), first_scancode)}


KEY_CODES = {
    **_run(pygame.KSCAN_A, " ".join("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), "Key"),
    **_run(pygame.KSCAN_1, " ".join("1234567890"), "Digit"),
    **_run(
        pygame.KSCAN_RETURN, "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash"
    ),
    **_run(pygame.KSCAN_SEMICOLON, "Semicolon Quote Backquote Comma Period Slash CapsLock"),
    **_run(
        pygame.KSCAN_INSERT, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"
    ),
    **_run(
        pygame.KSCAN_KP_DIVIDE, "Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal", "Numpad"
    ),
    pygame.KSCAN_LSHIFT: "ShiftLeft",
    pygame.KSCAN_RSHIFT: "ShiftRight",
}
# SDL numbers its buttons in another order than the web's standard gamepad.
PAD_CODES = _run(pygame.CONTROLLER_BUTTON_A, "0 1 2 3 8 16 9 10 11 4 5 12 13 14 15", "Pad")
AXIS_CODES = {
    pygame.CONTROLLER_AXIS_LEFTX: {"Pad14": -1, "Pad15": 1},
    pygame.CONTROLLER_AXIS_LEFTY: {"StickUp": -1, "Pad13": 1},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"Pad6": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"Pad7": 1},
}
FINGER_PHASES: dict[int, Phase] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}


class Devices:
    def __init__(self) -> None:
        controller.init()
        pygame.key.stop_text_input()
        self._gamepads: list[controller.Controller] = []
        self._tilted: set[str] = set()

    def translate(self, event: pygame.Event, size: tuple[int, int], now: int) -> list[HostEvent]:
        match event.type:
            case pygame.KEYDOWN if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
                return []
            case pygame.KEYDOWN | pygame.KEYUP if event.scancode in KEY_CODES:
                return [Key(KEY_CODES[event.scancode], event.type == pygame.KEYDOWN, now)]
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                phase: Phase = "down" if event.type == pygame.MOUSEBUTTONDOWN else "up"
                return [Pointer(phase, MOUSE_ID, event.pos[0], event.pos[1], now)]
            case pygame.MOUSEMOTION if event.buttons[0]:
                return [Pointer("move", MOUSE_ID, event.pos[0], event.pos[1], now)]
            case pygame.MOUSEWHEEL:
                return [Wheel(-event.y * WHEEL_STEP)]
            case kind if kind in FINGER_PHASES:
                return [
                    Pointer(FINGER_PHASES[kind], event.finger_id, event.x * size[0], event.y * size[1], now)
                ]
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in PAD_CODES:
                return [Key(PAD_CODES[event.button], event.type == pygame.CONTROLLERBUTTONDOWN, now)]
            case pygame.CONTROLLERAXISMOTION:
                return self._tilt(event.axis, event.value / 32767, now)
            case pygame.CONTROLLERDEVICEADDED:
                self._gamepads.append(controller.Controller(event.device_index))
                return [Notice("Gamepad connected")]
            case pygame.CONTROLLERDEVICEREMOVED:
                self._gamepads = [gamepad for gamepad in self._gamepads if gamepad.attached()]
                self._tilted.clear()
                return [Signal("blur")]
        return []

    def _tilt(self, axis: int, value: float, now: int) -> list[HostEvent]:
        changes: list[HostEvent] = []
        for code, sign in AXIS_CODES.get(axis, {}).items():
            was_down = code in self._tilted
            if (value * sign > (STICK_RELEASE if was_down else STICK_PRESS)) != was_down:
                self._tilted ^= {code}
                changes.append(Key(code, not was_down, now))
        return changes

    def rumble(self, ms: int) -> None:
        for gamepad in self._gamepads:
            gamepad.rumble(0.3, 0.5, ms)
