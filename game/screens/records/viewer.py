"""Watching a replay: pause, speed, step by piece and a scrub bar."""

from __future__ import annotations

from game.board.hud import Hud
from game.board.layout import LayoutNeeds, lay_out
from game.geometry import GAP, TARGET
from game.graphics.canvas import Canvas
from game.modes import title_of, view_for
from game.play.session import LONGEST_STALL_MS
from game.rules.playback import Timeline
from game.rules.record import Record
from game.screens.records.progress import scan
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.widgets import Button, Slider, Widget, in_row

SPEEDS = (1, 2, 4, 8, 0.5)
SLIDER_HEIGHT = 56


def open_viewer(shell: Shell, record: Record) -> None:
    scan(shell, record, lambda timeline: Viewer(shell, timeline))


class Viewer(Screen):
    name = "replay"
    title = "Replay"
    animating = True

    def __init__(self, shell: Shell, timeline: Timeline) -> None:
        super().__init__(shell)
        self._timeline = timeline
        self._speed = 0
        self._updated_at = shell.now
        self._go_to(0)
        self.focus = "play"

    def _go_to(self, piece: int) -> None:
        timeline = self._timeline
        self._playback = timeline.at_piece(piece)
        self._view = view_for(timeline.record.setup, self._playback.game)
        self._time = float(self._playback.game.time)

    def _seek(self, piece: int) -> None:
        self._go_to(piece)
        self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        if playing and self._playback.finished:
            self._go_to(0)
        self.animating, self._updated_at = playing, self.shell.now
        self.refresh()

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)
        self.refresh()

    def details(self) -> dict[str, object]:
        game = self._playback.game
        shown = {"score": game.score, "level": game.level, "pieces": game.pieces, "board": game.board_rows()}
        progress = {"playing": self.animating, "speed": SPEEDS[self._speed]}
        return (
            shown | progress | {"mode": self._timeline.record.setup.mode, "piece": game.piece_cells() or None}
        )

    def build(self) -> list[Widget]:
        shell, piece, last = self.shell, self._playback.game.pieces, self._timeline.final.pieces
        needs = LayoutNeeds(self._view.shape, ("back",), pad=False, foot=SLIDER_HEIGHT + TARGET + GAP)
        layout = self._layout = lay_out(shell.area, needs, shell.canvas.scale)
        self._hud = Hud(layout.stats, len(self._view.stats()))
        self._view.effects.reduced_motion = shell.reduced_motion
        self._shown_piece = piece
        playing = self.animating
        toggle = ("Pause", "pause") if playing else ("Play", "play")
        buttons: list[Widget] = [
            Button("previous", "Previous piece", lambda: self._seek(piece - 1), "previous", "icon"),
            Button("next", "Next piece", lambda: self._seek(piece + 1), "next", "icon"),
            Button("play", toggle[0], lambda: self._set_playing(not playing), toggle[1], "icon"),
            Button(
                "speed", f"{SPEEDS[self._speed]}×", self._change_speed, spoken=f"Speed {SPEEDS[self._speed]}"
            ),
        ]
        area = shell.area.inset(GAP)
        if layout.arrangement == "upright":
            bar, row = area.centred(560, area.h).cut_bottom(needs.foot)[0].cut_top(SLIDER_HEIGHT, GAP)
            in_row([buttons[0], buttons[2], buttons[1], buttons[3]], row)
        else:
            bar = area.cut_bottom(SLIDER_HEIGHT)[0].cut_left(layout.board.x - area.x - 2 * GAP)[0]
            top, bottom = layout.corner.rows(2, GAP)
            in_row(buttons[:2], top)
            in_row(buttons[2:], bottom)
        scrub = Slider("scrub", "Piece", range(max(1, last) + 1), piece, f"{piece} of {last}", self._seek)
        return [
            Button("back", "Back", self.back, "back", "icon").at(layout.tools["back"]),
            scrub.at(bar),
            *buttons,
        ]

    def suspend(self) -> None:
        super().suspend()
        self._set_playing(False)

    def update(self, now: int) -> bool:
        if not self.animating:
            return False
        view, playback = self._view, self._playback
        ms = min(LONGEST_STALL_MS, now - self._updated_at) * SPEEDS[self._speed]
        self._updated_at = now
        view.update(round(ms))
        if not view.busy:
            self._time += ms
        while not view.busy and playback.step(int(self._time)):
            view.absorb()
        if SPEEDS[self._speed] <= 2:
            self.shell.feedback.give(*(cue._replace(speech="") for cue in view.cues))
        view.cues.clear()
        if playback.finished and not view.busy and not view.effects.active:
            self._set_playing(False)
        elif playback.game.pieces != self._shown_piece:
            self.refresh()
        return True

    def draw(self, canvas: Canvas) -> None:
        self._hud.draw(canvas, self._view.stats(), title_of(self._timeline.record.setup))
        self._view.draw_side(canvas, self._layout.side)
        self._view.draw(canvas, self._layout.board)
        super().draw(canvas)
