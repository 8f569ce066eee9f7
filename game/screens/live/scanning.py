"""Meeting in one room: the player's code, and what the camera sees of the friend's."""

from __future__ import annotations

from game.geometry import GAP, Box, clamp
from game.graphics.canvas import Canvas
from game.graphics.theme import MINT
from game.language import phrase, tr
from game.screens.live.base import LivePage, Setting
from game.screens.live.wording import time_left, why_it_waits
from game.screens.parts.qr_code import draw_code
from game.ui.page import Column
from game.ui.widgets import Picture, Widget

LARGEST = 380


class Scanning(LivePage):
    name = "live-codes"
    title = phrase("In one room")

    def __init__(self, setting: Setting) -> None:
        super().__init__(setting)
        self._code: tuple[object, tuple[str, ...]] = None, ()
        self._camera_at: object = ()

    def showing(self) -> object:
        page = self.visit.page
        return page.get("code"), page.get("scanned"), time_left(self.series, self.window.now)

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        if self._code[0] != (version := self.visit.page.get("code")):
            self._code = version, tuple(self.setting.host.live("code") or ())
        side = min(LARGEST, *((room.h - 12, room.w * 0.55) if room.wide else (room.w, room.h * 0.56)))
        both = room.centred(side + 340, room.h) if room.wide else room
        place, rest = both.cut_left(side, 16) if room.wide else both.cut_top(side, GAP)
        self._bottom = rest.bottom
        code = Picture(
            tr("Your code") * bool(self._code[1]),
            lambda canvas, box: canvas.cached(draw_code, box, self._code[1]),
        )
        self._code_box = place.cut_top(side)[0].centred(side, side)
        return [code.at(self._code_box)], rest

    def fill(self, column: Column) -> None:
        series, scanned = self.series, self.visit.page.get("scanned", 0)
        if series.friend:
            column.text(f"{why_it_waits(series)}  {time_left(series, self.window.now)}", "highlight", 15)
        steps = tr("Point the camera at your friend's code."), tr("Now let your friend scan yours.")
        column.text((*steps, tr("Connecting…"))[scanned], "text", 16)
        self._camera = Picture("", self._draw_frame)
        column.add(clamp(self._bottom - column.bottom - 2 * GAP - 4, 90, LARGEST), self._camera)

    def _draw_frame(self, canvas: Canvas, box: Box) -> None:
        canvas.panel(box, 18, MINT if self.visit.page.get("scanned") else canvas.theme.button)
        canvas.panel(box.inset(4), 14, canvas.theme.well)

    def landmarks(self) -> dict[str, Box]:
        return {"code": self._code_box}

    def _place_camera(self) -> None:
        """The page draws it, over everything."""
        place = self.window.in_css_pixels(self._camera.box.inset(4)) if self.on_top else None
        if place != self._camera_at:
            self._camera_at = place
            self.setting.host.live("showCamera", place)

    def update(self, now: int) -> bool:
        moves = super().update(now)
        self._place_camera()
        return moves

    def prepare(self) -> bool:
        self._place_camera()
        return super().prepare()
