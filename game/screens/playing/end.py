"""The end of a game: why it ended, how it went, and what to do next."""

from __future__ import annotations

from functools import partial

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.layout import fit_board
from game.geometry import GAP, Box, clamp
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.effects import Effects
from game.graphics.grid import Grid
from game.graphics.theme import FESTIVE
from game.host.events import Key
from game.language import sentences, tr
from game.library.library import Library
from game.library.openings import Ended
from game.modes import family_of, title_of, to_beat
from game.screens.destinations import Go, Review, Share, Watch
from game.screens.parts.figures import clears_chart, game_figures, progress_figures, rank_meter, recent_chart
from game.screens.parts.game_screen import game_details
from game.screens.parts.next_steps import next_steps
from game.screens.parts.offers import Offers
from game.screens.parts.share import share_buttons
from game.screens.parts.shortcuts import is_shortcut
from game.text import words
from game.tumble.ranks import rank_of
from game.ui.screen import Screen
from game.ui.widgets import Button, Heading, Picture, Text, Widget, in_row
from game.ui.window import Window

FIREWORKS = ((0.2, 0.7), (0.8, 0.75), (0.5, 0.85), (0.3, 0.8), (0.7, 0.68))
FIREWORK_GAP_MS = 380
RANK_HEIGHT = 46
NOTES_HEIGHT = 36
FEATS_HEIGHT = 33


class End(Screen):
    name = "over"
    shows_stored_data = True

    def __init__(
        self, window: Window, go: Go, library: Library, feedback: Feedback, offers: Offers, ended: Ended
    ) -> None:
        super().__init__(window)
        self._go, self._library, self._offers = go, library, offers
        run, outcome = self._run, self._outcome = ended
        self._view = family_of(run.setup).view(run.game)
        self.level = run.game.level
        self._result = run.result
        self._rank = rank_of(run.setup, run.game.score)
        self._updated_at = window.now
        self._confetti = Effects(12)
        self._fired = 0
        challenge = run.is_challenge and not run.assisted
        self._beaten = challenge and self._result is not None and run.setup.beats(self._result, run.target)
        self._festive = outcome.new_best or self._beaten or run.game.cause == "won"
        self._find_words()
        self.animating = self._festive and not window.reduced_motion
        speech = sentences(self.title, self._reason, self._headline(), self._standing())
        feedback.give(Cue("best" if self._festive else "over", 0, speech))

    def _find_words(self) -> None:
        run, family = self._run, family_of(self._run.setup)
        self.title, self._reason = map(tr, family.endings[run.game.cause])
        rival_result = None if run.assisted else self._library.stats.result_to_beat(run)
        self._margin = words.margin(run.setup, self._result, rival_result)
        self._feats = " · ".join(family.feats(run))
        if self._beaten or (self._outcome.new_best and run.game.cause != "won"):
            self.title = tr("You beat it!") if self._beaten else tr("New best!")

    def details(self) -> dict[str, object]:
        return game_details(self._run, self._view, self._outcome.best) | {"cause": self._run.game.cause}

    def landmarks(self) -> dict[str, Box]:
        return {"board": self._board}

    def _headline(self) -> str:
        if self._result is None:
            return family_of(self._run.setup).shortfall(self._run.game)
        return words.result(self._run.setup, self._result)

    def _standing(self) -> str:
        run, best = self._run, self._outcome.best
        if run.is_challenge:
            standing = to_beat(run.setup, run.target, self._library.stats.is_own(run))
        else:
            standing = words.best(run.setup, best)
        if run.setup.rules.is_match and run.counted:
            standing = words.match_record(*self._library.stats.matches(run.setup))
        if not run.kind.clock:
            return tr("Relaxed games set no best")
        if run.assisted:
            return f"{tr('Assisted')} · {standing}"
        if self._margin:
            return f"{self._margin} · {standing}"
        streak = self._library.stats.daily(run.setup.mode).streak if run.day else 0
        return f"{standing} · {words.day_streak(streak)}" if streak else standing

    def _buttons(self) -> tuple[list[Widget], list[Widget]]:
        go, run = self._go, self._run
        others: list[Widget] = [Button("menu", tr("Menu"), self.back, "home", "tile")]
        if run.record.complete:
            others += [
                Button("review", tr("Review"), partial(go, Review(run.record)), "review", "tile"),
                Button("watch", tr("Replay"), partial(go, Watch(run.record)), "play", "tile"),
                *share_buttons(go, Share.of(run)),
            ]
        return next_steps(go, self._library, self._offers, run), others

    def build(self) -> list[Widget]:
        self._find_words()
        window, run, shape = self.window, self._run, self._view.shape
        area = window.area.inset(12, 10).centred(
            820 if window.area.wide else 500, 480 if window.area.wide else 800
        )
        main, others = self._buttons()
        lead = clamp(area.h * 0.21, 118, 150)
        if area.wide:
            stage, area = area.cut_left(min(area.w * 0.36, area.h * shape.columns / shape.rows + 6), 16)
            roomy = area.w > 500 or len(main) == 1
            foot, area = area.cut_bottom(54 if roomy else 102, GAP)
            tiles, again = (
                foot.cut_right(len(others) * clamp(foot.w / 9, 62, 76) - 6, 6)
                if roomy
                else foot.cut_bottom(48, 6)
            )
            buttons = in_row(main, again, gap=6) + in_row(others, tiles, gap=6)
            score, area = area.cut_top(lead, GAP)
            score, verdict = score.columns(2, 2 * GAP)
            strip, charts = area.cut_top(50, GAP)
            cells = strip.columns(5, 6)
        else:
            foot, area = area.cut_bottom(56, GAP)
            again, area = area.cut_bottom(58, 12)
            buttons = in_row(main, again) + in_row(others, foot, gap=4)
            score, area = area.cut_top(lead - 14, 0)
            verdict, area = area.cut_top(self._verdict_height(), GAP)
            charts, area = (
                area.cut_bottom(clamp(area.h * 0.2, 84, 104), 10)
                if area.h > 330
                else (area._replace(h=0), area)
            )
            stage, cells = self._share_middle(area)
        self._board = fit_board(stage.inset(3), shape, window.canvas.scale)
        figures = progress_figures(run.setup, run.game) + game_figures(run.setup, run.game)
        both_charts = [
            clears_chart(run.setup, run.game.clears),
            recent_chart(self._library.stats, run.setup, 10),
        ]
        return [
            *self._score(score),
            *self._verdict(verdict),
            Picture(tr("The board at the end"), self._view.draw).at(self._board),
            *(figure.at(cell) for figure, cell in zip(figures, cells, strict=True)),
            *(in_row(both_charts, charts) if charts.h > 56 else []),
            *buttons,
        ]

    def _score(self, box: Box) -> list[Widget]:
        title, value, standing = box.rows([1, 2.5, 0.75])
        return [
            Heading(self._headline(), int(value.h * 0.9), align=CENTRE).at(value),
            Heading(self.title, 22, "highlight" if self._festive else "muted", CENTRE).at(title),
            Text(self._standing(), 14, "highlight", CENTRE).at(standing),
        ]

    def _verdict(self, box: Box) -> list[Widget]:
        """The rank, if the game has ranks, over what was played and why it ended."""
        run, height = self._run, RANK_HEIGHT if self._rank else 0
        meter, rest = box.centred(340, self._verdict_height()).cut_top(height)
        notes, feats = rest.cut_top(NOTES_HEIGHT)
        what, why = notes.rows(2)
        return [
            *([rank_meter(self._rank, run.game.score).at(meter)] if self._rank else []),
            Text(title_of(run.setup, run.kind, self._library.past_day(run)), 13, "text", CENTRE).at(what),
            Text(self._reason, 13, align=CENTRE).at(why),
            Text(self._feats, 12, "highlight", CENTRE).at(feats),
        ]

    def _verdict_height(self) -> int:
        return NOTES_HEIGHT + RANK_HEIGHT * bool(self._rank) + FEATS_HEIGHT * bool(self._feats)

    def _share_middle(self, room: Box) -> tuple[Box, list[Box]]:
        """The board and the figures: side by side or stacked, whichever shows more board."""
        shape, scale = self._view.shape, self.window.canvas.scale
        beside, side = room.cut_left(min(room.w * 0.6, room.h * shape.columns / shape.rows + 6), 12)
        strip, above = room.cut_bottom(50, GAP)
        narrow, wide = (fit_board(stage.inset(3), shape, scale) for stage in (beside, above))
        if wide.w > narrow.w:
            return above, strip.columns(5, 6)
        rows = side.centred(side.w, 200).rows(3, 6)
        return beside, [*rows[0].columns(2, 6), *rows[1].columns(2, 6), rows[2]]

    def key(self, event: Key) -> bool:
        if is_shortcut(self._library.settings.bindings, event, "restart"):
            self.activate("again")
            return True
        return super().key(event)

    def back(self) -> None:
        self._go("menu")

    def update(self, now: int) -> bool:
        if not self.animating:
            return False
        confetti, bounds = self._confetti, self.window.canvas.bounds
        confetti.update(min(100, now - self._updated_at))
        self._updated_at = now
        if self._fired < len(FIREWORKS) and confetti.now >= self._fired * FIREWORK_GAP_MS:
            x, y = FIREWORKS[self._fired]
            confetti.sparks(x * bounds.w / 32, y * bounds.h / 32, FESTIVE, 24, 8, 1100)
            self._fired += 1
        self.animating = confetti.active
        return True

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._confetti.draw(canvas, Grid(0, canvas.bounds.bottom, 32))
