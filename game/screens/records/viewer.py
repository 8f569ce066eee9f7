"""Watching a replay: pause, speed, step by piece and a scrub bar."""

from __future__ import annotations

from game.audio.feedback import Feedback
from game.board.goal import Figures
from game.board.hud import Hud, Note
from game.board.layout import LayoutNeeds, lay_out
from game.board.view import Outline
from game.coach.well.wasted import Waste
from game.geometry import GAP, TARGET, Box
from game.graphics.canvas import Canvas
from game.graphics.theme import ALARM
from game.journey.book import stage_of
from game.language import phrase, sentences, tr, trn
from game.library.habit_log import was_swiped
from game.library.library import Library
from game.modes import title_of, view_for
from game.play.loop import LONGEST_STALL_MS, GameLoop
from game.rules.playback import Playback, Timeline
from game.run import Moment, Run
from game.screens.destinations import Go, Make
from game.screens.parts.ways import way_in_words
from game.screens.reviewed import wastes_in
from game.text import words
from game.ui.screen import Screen
from game.ui.widgets import Button, Picture, Slider, Widget, in_row
from game.ui.window import Window

SPEEDS = (1, 2, 4, 8, 0.5)
SLIDER_HEIGHT = 56
UNTIMED_MOVE_MS = 140
"""The pace of a game that was played with no clock."""
MOST_STEPS_A_FRAME = 150
"""A record may hold any number of moves at one moment."""


class Viewer(Screen):
    name = "replay"
    title = phrase("Replay")

    def __init__(
        self, window: Window, go: Go, library: Library, feedback: Feedback, timeline: Timeline, piece: int
    ) -> None:
        super().__init__(window)
        self._go, self._feedback, self._timeline = go, feedback, timeline
        self._speed = 0
        self.world = stage.world if (stage := stage_of(timeline.record.setup)) else 0
        self._updated_at = window.now
        self._library, self._wastes = library, dict[int, Waste]()
        record = timeline.record
        self.work_on(wastes_in(record, was_swiped(library, record)), self._mark)
        self._playing = self.watched = self.animating = not piece
        self._go_to(piece)
        self.focus = "play"

    def _go_to(self, piece: int) -> None:
        record, start = self._timeline.record, self._timeline.at_piece(piece)
        loop = GameLoop(Run.unrecorded(record.setup, start.game))
        self._playback, self._game = Playback(record, loop, start.cursor, UNTIMED_MOVE_MS), start.game
        self._playback.finished = piece >= self._timeline.final.pieces and start.game.over
        self._view = view_for(record.setup, self._game)
        self._view.follow(loop)
        self._figures = Figures(self._view)

    def _mark(self, wastes: list[Waste]) -> None:
        self._wastes = {waste.piece + 1: waste for waste in wastes}
        self.refresh()

    def _seek(self, piece: int) -> None:
        self._go_to(piece)
        self._set_playing(False)

    def _set_playing(self, playing: bool) -> None:
        if playing and self._playback.finished:
            self._go_to(0)
        self._view.effects.finish()
        self._playing = self.watched = self.animating = playing
        self._updated_at = self.window.now
        self.refresh()

    def _change_speed(self) -> None:
        self._speed = (self._speed + 1) % len(SPEEDS)
        self.refresh()

    def details(self) -> dict[str, object]:
        game = self._game
        shown = {"score": game.score, "level": game.level, "pieces": game.pieces, "board": game.board_rows()}
        progress = {"playing": self._playing, "speed": SPEEDS[self._speed]}
        setup = self._timeline.record.setup
        described = {"mode": setup.mode, "rules": setup.rules_version, "piece": game.piece_cells() or None}
        return shown | progress | described

    def build(self) -> list[Widget]:
        window, piece, last = self.window, self._game.pieces, self._timeline.final.pieces
        needs = LayoutNeeds(
            self._view.shape, ("back", "maker", "play-on"), pad=False, foot=SLIDER_HEIGHT + TARGET + GAP
        )
        layout = self._layout = lay_out(window.area, needs, window.canvas.scale)
        self._hud = Hud(layout.stats, len(self._figures.stats()))
        effects = self._view.effects
        effects.speed = max(1, SPEEDS[self._speed])
        effects.reduced_motion = window.reduced_motion or effects.speed > 2
        self._shown_piece, self.level = piece, self._game.level
        playing, speed = self._playing, words.decimal(SPEEDS[self._speed], SPEEDS[self._speed] < 1)
        toggle = (tr("Pause"), "pause") if playing else (tr("Play"), "play")
        buttons: list[Widget] = [
            Button("previous", tr("Previous piece"), lambda: self._seek(piece - 1), "previous", "icon"),
            Button("next", tr("Next piece"), lambda: self._seek(piece + 1), "next", "icon"),
            Button("play", toggle[0], lambda: self._set_playing(not playing), toggle[1], "icon"),
            Button("speed", f"{speed}×", self._change_speed, spoken=tr("Speed {speed}", speed=speed)),
        ]
        area = window.area.inset(GAP)
        if layout.arrangement == "upright":
            bar, row = area.centred(560, area.h).cut_bottom(needs.foot)[0].cut_top(SLIDER_HEIGHT, GAP)
            in_row([buttons[0], buttons[2], buttons[1], buttons[3]], row)
        else:
            bar = area.cut_bottom(SLIDER_HEIGHT)[0].cut_left(layout.board.x - area.x - 2 * GAP)[0]
            top, bottom = layout.corner.rows(2, GAP)
            in_row(buttons[:2], top)
            in_row(buttons[2:], bottom)
        scrub = Slider(
            "scrub",
            tr("Piece"),
            range(max(1, last) + 1),
            piece,
            tr("{number} of {total}", number=piece, total=last),
            self._seek,
        )
        return [
            Button("back", tr("Back"), self.back, "back", "icon").at(layout.tools["back"]),
            Button("maker", tr("Make a puzzle"), self._make, "maker", "icon").at(layout.tools["maker"]),
            Button("play-on", tr("Play on"), self._play_on, "touch", "icon").at(layout.tools["play-on"]),
            *self._waste_note(),
            scrub.at(bar),
            *buttons,
        ]

    def _play_on(self) -> None:
        self._set_playing(False)
        if self._game.over:
            self.window.say(tr("The game is over here. Go back a piece."))
        else:
            moment = Moment(self._game.snapshot(), self._playback.move_count)
            self._go(self._library.retry(self._timeline.record, moment))

    def _waste_note(self) -> list[Widget]:
        """While it stands still, on the piece that has just locked."""
        waste = self._wastes.get(self._game.pieces)
        is_whole = waste and not self._game.player.feats.latest.rows
        self._view.outline = Outline(waste.cells, "", ALARM) if waste and is_whole else None
        if not waste or self._playing:
            return []
        count = trn("{count} wasted press", "{count} wasted presses", waste.presses)
        note = Note(
            lambda: sentences(
                count, way_in_words(self.window, self._library.settings, waste.kind, waste.cells)
            )
        )
        well = self._view.shape.visible_well(self._layout.board).inset(4)
        return [Picture(note.text, note.draw).at(well.cut_top(min(well.h, 96))[0])]

    def _make(self) -> None:
        self._set_playing(False)
        self._go(Make(self._game))

    def keep_clear(self) -> list[Box]:
        return [self._layout.stats, self._layout.side]

    def suspend(self) -> None:
        super().suspend()
        self._set_playing(False)

    def update(self, now: int) -> bool:
        if not self._playing:
            return False
        view, speed = self._view, SPEEDS[self._speed]
        self._playback.loop.advance(
            round(min(LONGEST_STALL_MS, now - self._updated_at) * speed), MOST_STEPS_A_FRAME
        )
        self._updated_at, cues = now, view.take_cues()
        if speed <= 2:
            self._feedback.give(*(cue._replace(speech="") for cue in cues))
        if self._playback.finished and not view.effects.active:
            self._set_playing(False)
        elif self._game.pieces != self._shown_piece:
            self.refresh()
        return True

    def draw(self, canvas: Canvas) -> None:
        self._hud.draw(canvas, self._figures.stats(), title_of(self._timeline.record.setup))
        self._view.draw_side(canvas, self._layout.side)
        self._view.draw(canvas, self._layout.board)
        super().draw(canvas)
