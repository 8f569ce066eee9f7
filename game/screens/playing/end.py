"""The end of a game: why it ended, how it went, and what to do next."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.goal import nearness
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.host.events import Key, Pointer
from game.language import labelled, sentences, tr
from game.library.library import Library
from game.library.openings import Ended
from game.modes import family_of, title_of, to_beat
from game.screens.destinations import GameFigures, Go, LeaveBoard, Review, Share, Watch
from game.screens.parts.end_layout import end_layout
from game.screens.parts.figures import clears_chart, game_figures, progress_figures, rank_meter, recent_chart
from game.screens.parts.game_screen import game_details
from game.screens.parts.next_steps import next_steps
from game.screens.parts.offers import Offers
from game.screens.parts.share import share_buttons
from game.screens.parts.shortcuts import is_shortcut
from game.text import words
from game.tumble.ranks import rank_of
from game.ui.screen import Screen
from game.ui.widgets import Action, Button, Heading, Picture, Pressable, Text, Widget
from game.ui.window import Window
from game.work import WAITING_BUDGET_MS

if TYPE_CHECKING:
    from game.coach.points import Points
    from game.screens.parts.prize import Prize

RANK_HEIGHT = 46
NOTES_HEIGHT = 36
FEATS_HEIGHT = 33


class _MoreFigures(Pressable):
    """The last of the figures leads to all the others."""

    def __init__(self, figure: Widget, action: Action) -> None:
        super().__init__("figures", sentences(figure.label, tr("Figures")), action)
        self._figure = figure

    def draw(self, canvas: Canvas, pressed: bool) -> None:
        self._figure.at(self.box).draw(canvas, pressed)
        canvas.panel(self.box, 12, canvas.theme.text if pressed else canvas.theme.muted, thickness=1.5)
        canvas.icon("forward", Box(self.box.right - 13, self.box.bottom - 17, 10, 10), canvas.theme.text)


class End(Screen):
    name = "over"
    shows_stored_data = True
    comes_from = 0, 1

    def __init__(
        self, window: Window, go: Go, library: Library, feedback: Feedback, offers: Offers, ended: Ended
    ) -> None:
        super().__init__(window)
        self._go, self._library, self._offers = go, library, offers
        run, outcome = self._run, self._outcome = ended
        self._view = family_of(run.setup).view(run.game)
        self.level = run.game.level
        self.to_review = run.record if run.record.complete else None
        self._result = run.result
        self._rank = rank_of(run.setup, run.game.score)
        challenge = run.is_challenge and not run.assisted
        self._beaten = challenge and self._result is not None and run.setup.beats(self._result, run.target)
        self._festive = outcome.new_best or self._beaten or run.game.cause == "won"
        self._points: Points | None = None
        self._prize: Prize | None = None
        self._has_sources = bool(self._rank) and run.record.complete
        self._feedback, self._is_dressed = feedback, False
        self._dress(self._festive)
        self._find_words()
        speech = sentences(self.title, self._reason, self._headline(), self._standing())
        feedback.give(Cue("best" if self._festive else "over", 0, speech))

    def _dress(self, celebrates: bool) -> None:
        """A result never waits for its prize and its chart, which come with a later part of the download."""
        run = self._run
        if self._is_dressed or not self._offers.fully_downloaded:
            return
        from game.screens.parts import prize
        from game.screens.reviewed import points_of

        self._is_dressed = True
        if self._has_sources:
            self.work_on(points_of(run.record), self._counted)
        if self._festive or run.setup.rules.is_match:
            self._prize = prize.Prize(self, self._feedback, run, celebrates)
            self.animating = self._prize.running

    def enter(self) -> None:
        if self.job:
            self.job.run(WAITING_BUDGET_MS)

    def _counted(self, points: Points | None) -> None:
        self._points = points
        self.refresh()

    def _find_words(self) -> None:
        run, family = self._run, family_of(self._run.setup)
        self.title, self._reason = map(tr, family.endings[run.game.cause])
        rival_result = None if run.assisted else self._library.stats.result_to_beat(run)
        self._margin = words.margin(run.setup, self._result, rival_result)
        self._feats = " · ".join(family.feats(run))
        self._breakdown = clears_chart(run.setup, run.game.clears)
        if self._points:
            from game.screens.parts.habit_words import points_chart, tumble_feats_line

            self._feats, self._breakdown = tumble_feats_line(self._points), points_chart(self._points)
        if self._beaten or (self._outcome.new_best and run.game.cause != "won"):
            self.title = tr("You beat it!") if self._beaten else tr("New best!")

    def details(self) -> dict[str, object]:
        return game_details(self._run, self._view, self._outcome.best) | {"cause": self._run.game.cause}

    def landmarks(self) -> dict[str, Box]:
        return {"board": self._layout.board}

    def _headline(self) -> str:
        if self._result is None:
            return nearness(self._run.game) or family_of(self._run.setup).shortfall(self._run.game)
        return words.result(self._run.setup, self._result)

    def _standing(self) -> str:
        run, best = self._run, self._outcome.best
        if run.is_challenge:
            standing = to_beat(run.setup, run.target, self._library.stats.is_own(run))
        else:
            standing = words.best(run.setup, best)
        if run.setup.rules.is_match and run.counted:
            standing = words.match_record(*self._library.stats.matches(run.setup))
        if run.is_unaided:
            return labelled(tr("Relaxed"), standing)
        if not run.kind.clock:
            return tr("Relaxed games set no best")
        if run.assisted:
            return f"{tr('Assisted')} · {standing}" if run.setup.is_standard else tr("Assisted")
        if self._margin:
            return f"{self._margin} · {standing}"
        streak = self._library.stats.streak() if run.day else 0
        return f"{standing} · {words.day_streak(streak)}" if streak else standing

    def _buttons(self) -> tuple[list[Widget], list[Widget]]:
        go, run = self._go, self._run
        others: list[Widget] = [Button("menu", tr("Menu"), self.back, "home", "tile")]
        if run.kind.drawn:
            others = [Button("leave", tr("Back"), self.back, "maker", "tile")]
        if run.record.complete:
            others += [
                Button("review", tr("Review"), partial(go, Review(run.record)), "review", "tile"),
                Button("watch", tr("Replay"), partial(go, Watch(run.record)), "play", "tile"),
                *share_buttons(go, Share.of(run)),
            ]
        return next_steps(go, self._library, self._offers, run), others

    def build(self) -> list[Widget]:
        self._dress(celebrates=False)
        self._find_words()
        window, run, (main, others) = self.window, self._run, self._buttons()
        self.focus = self.focus or main[0].name
        layout = self._layout = end_layout(
            window.area, self._view.shape, window.canvas.scale, self._verdict_height(), len(main), len(others)
        )
        figures = progress_figures(run.setup, run.game) + game_figures(run.setup, run.game)
        figures[-1] = _MoreFigures(
            figures[-1], partial(self._go, GameFigures(run.record, run.game, run.figures()))
        )
        first, last = layout.charts
        if self._library.stats.recent_results(run.setup, 1):
            charts = [self._breakdown.at(first), recent_chart(self._library.stats, run.setup, 10).at(last)]
        else:
            charts = [self._breakdown.at(first._replace(w=last.right - first.x))]
        self._heading, *titles = self._score(layout.score)
        return [
            self._heading,
            *titles,
            *self._verdict(layout.verdict),
            Picture(tr("The board at the end"), self._view.draw).at(layout.board),
            *(figure.at(box) for figure, box in zip(figures, layout.figures, strict=True)),
            *(chart for chart in charts if chart.box.h > 56),
            *(button.at(box) for button, box in zip(main + others, layout.buttons, strict=True)),
        ]

    def _score(self, box: Box) -> list[Text]:
        """The title has any prize on its left."""
        title, value, standing = box.rows([1.5, 2.3, 0.7])
        size, side = min(32, int(title.h * 0.68)), min(title.h, title.w / 5) * bool(self._prize)
        width = self.window.canvas.width(self.title, size, "display") + 4
        self._prize_place, title = title.centred(side + 6 + width, title.h).cut_left(side, 6 * bool(side))
        return [
            Heading(self._headline(), int(value.h * (0.9 if self._result else 0.62)), align=CENTRE).at(value),
            Heading(self.title, size, "highlight" if self._festive else "muted", CENTRE).at(title),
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
        return (
            NOTES_HEIGHT
            + RANK_HEIGHT * bool(self._rank)
            + FEATS_HEIGHT * bool(self._feats or self._has_sources)
        )

    def key(self, event: Key) -> bool:
        if is_shortcut(self._library.settings.bindings, event, "restart"):
            self.activate("again")
            return True
        return super().key(event)

    def back(self) -> None:
        self._go(LeaveBoard(self._run) if self._run.kind.drawn else "menu")

    def touchable(self) -> dict[str, Box]:
        if not (self._prize and self._prize.is_on_show):
            return self.controls()
        return {name: box for name, box in self.controls().items() if not box.overlaps(self._layout.show)}

    def pointer(self, event: Pointer) -> bool:
        """A touch on no button cuts the show short."""
        is_taken = super().pointer(event)
        if self._prize and event.phase == "down" and not is_taken:
            self._prize.cut_short()
        return is_taken

    def update(self, now: int) -> bool:
        self.animating = self._prize is not None and self._prize.update(now)
        return self.animating

    def draw(self, canvas: Canvas) -> None:
        if self._prize:
            self._prize.draw(canvas, self._layout, self._prize_place, self._heading)
        else:
            super().draw(canvas)
