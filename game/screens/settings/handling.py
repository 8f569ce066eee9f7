"""The handling settings, with a small live well in which to feel them."""

from __future__ import annotations

from game.audio.feedback import Feedback
from game.classic.practice_well import ROWS, PracticeWell
from game.geometry import Box
from game.host.events import Key, Pointer
from game.input.bindings import IN_EVERY_GAME, action_for
from game.language import phrase, tr
from game.rules.classic import WIDTH
from game.screens.parts.form import Form
from game.screens.parts.pad import PadButton
from game.settings import Settings
from game.ui.page import Column
from game.ui.widgets import Button, Picture, Widget
from game.ui.window import Window

PAD = (("left", "right"), ("down", "drop"))
IDLE_MS = 6000
"""The well stands still when it has been left alone this long."""


def _speed(ms: int) -> str:
    return tr("{number} ms", number=ms) if ms else tr("Instant")


class HandlingPage(Form):
    name = "handling"
    title = phrase("Handling")

    def __init__(self, window: Window, settings: Settings, feedback: Feedback, seed: int) -> None:
        super().__init__(window, settings)
        self._feedback = feedback
        self._practice = PracticeWell(settings, seed, window.now)
        self._input = self._practice.controls
        self._has_keys = False
        self._used_at = 0
        self._fingers: set[int] = set()

    def details(self) -> dict[str, object]:
        return {
            "practice": {"piece": self._practice.game.piece_cells(), "pieces": self._practice.game.pieces}
        }

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        if room.wide:
            corner, room = room.cut_left(min(room.w * 0.5, 400), 12)
            corner = corner.cut_top(min(corner.h - 8, 230))[0]
        else:
            corner, room = room.cut_top(172 if room.h < 600 else 210, 8)
            corner = corner.centred(540, corner.h)
        cell = self.window.canvas.whole((min(corner.h, corner.w - 116) - 6) / ROWS)
        well, side = corner.cut_left(WIDTH * cell + 6, 10)
        self._well = well.inset(3).cut_top(ROWS * cell)[0]
        *rows, keys = side.rows(3, 6)
        pad = {
            action: box
            for actions, row in zip(PAD, rows, strict=True)
            for action, box in zip(actions, row.columns(2, 6), strict=True)
        }
        self._pad = pad
        self._practice.view.effects.reduced_motion = self.window.reduced_motion
        self._input.place(self._well, pad, 1 / self.window.zoom)
        caption = tr("Pause key ends") if self._has_keys else ""
        return [
            Picture(tr("A practice well"), self._practice.draw).at(self._well),
            *(PadButton(action, self._input).at(box) for action, box in pad.items()),
            Button("try-keys", tr("Try keys"), self._toggle_keys, caption=caption, on=self._has_keys).at(
                keys
            ),
        ], room

    def fill(self, column: Column) -> None:
        self.slider(column, "repeat_delay", tr("Repeat delay"), _speed)
        self.slider(column, "repeat_rate", tr("Repeat, per column"), _speed)
        self.slider(column, "soft_drop", tr("Soft drop, per row"), _speed)
        self.switch(column, "keep_charge", tr("Repeat carries over"))
        column.text(tr("A held direction moves the next piece at once. Off, it waits out the delay again."))
        self.switch(column, "drop_guard", tr("Hard-drop guard"))
        column.text(tr("Ignores a hard drop just after a piece has locked by itself."))
        self.switch(column, "skips_idle_turns", tr("Skip idle turns"))
        column.text(tr("Tumble skips the rotate step when neither turn would merge."))

    def _toggle_keys(self) -> None:
        self._has_keys = not self._has_keys
        self._input.release_all()
        self.refresh()

    def _wake(self, time: int) -> None:
        if not self._used_at:
            self._practice.loop.clock = time
        self._used_at, self.animating = time, True

    def interrupt(self) -> None:
        super().interrupt()
        self._input.release_all()
        self._fingers.clear()
        self._used_at = 0

    def pointer(self, event: Pointer) -> bool:
        boxes = (self._well, *self._pad.values())
        if event.phase == "down" and any(box.distance(event.x, event.y) <= 3 for box in boxes):
            self._fingers.add(event.id)
        if event.id not in self._fingers:
            return super().pointer(event)
        self._wake(event.time)
        self._input.pointer(event)
        if event.phase in ("up", "cancel"):
            self._fingers.remove(event.id)
        return True

    def activate(self, name: str) -> None:
        if name in self._pad:
            self._wake(self.window.now)
        super().activate(name)

    def key(self, event: Key) -> bool:
        action = action_for(self.settings.bindings, event.code, (*IN_EVERY_GAME, "hold"))
        if not self._has_keys or not action:
            return super().key(event)
        self._wake(event.time)
        if not event.down:
            self._input.release(event.code, event.time)
        elif not event.repeat:
            self._toggle_keys() if action == "pause" else self._input.press(event.code, action, event.time)
        return True

    def update(self, now: int) -> bool:
        glided = super().update(now)
        if not self._used_at:
            return glided
        self._input.update(now)
        self._feedback.give(*self._practice.view.take_cues())
        if now - self._used_at > IDLE_MS and not self._fingers:
            self._used_at = 0
        self.animating = self.gliding or bool(self._used_at)
        return True
