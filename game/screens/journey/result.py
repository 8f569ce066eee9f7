"""The end of a stage: its stars, or how close it was."""

from __future__ import annotations

from functools import partial

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.goal import progress_in_words
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.host.events import Key
from game.journey.book import stage_of
from game.language import labelled, sentences, tr
from game.library.address import StageRequest
from game.library.library import Library
from game.library.openings import Ended
from game.modes import family_of, outcome_of, title_of, to_beat, view_for
from game.rules.classic import VISIBLE_ROWS
from game.rules.match import Match
from game.rules.position import Goal
from game.screens.destinations import Go, Review, Share, Watch
from game.screens.parts.celebration import Celebration
from game.screens.parts.game_screen import game_details
from game.screens.parts.offers import Offers
from game.screens.parts.score_card import board_picture
from game.screens.parts.share import share_buttons
from game.screens.parts.shortcuts import is_shortcut
from game.screens.parts.stage_card import marks_row
from game.screens.parts.stage_words import task_of
from game.text import words
from game.ui import charts
from game.ui.dialog import Dialog
from game.ui.widgets import Button, Picture, Widget
from game.ui.window import Window


class StageResult(Dialog):
    name = "over"
    floating = False
    shows_stored_data = True

    def __init__(
        self, window: Window, go: Go, library: Library, feedback: Feedback, _: Offers, ended: Ended
    ) -> None:
        super().__init__(window)
        stage = stage_of(ended.run.setup)
        assert stage
        self._go, self._library, self._run, self._stage = go, library, ended.run, stage
        self._stars = stage.stars_for(ended.run.result)
        self.world = stage.world
        self._celebration = Celebration(window, feedback, self._stars, self._stars > 0)
        self.animating = self._celebration.running
        self._find_words()
        said = words.stars(self._stars) if self._stars else self._nearness().label
        feedback.give(Cue("best" if self._stars else "over", 0, sentences(self.title, said, self.message)))

    def _find_words(self) -> None:
        run = self._run
        self.title, reason = map(tr, family_of(run.setup).endings[run.game.cause])
        notes = [title_of(run.setup)]
        if self._stars:
            notes.append(outcome_of(run.setup, run.result))
        elif run.game.cause != "pieces":
            notes.append(reason)
        if run.is_challenge:
            notes.append(to_beat(run.setup, run.target, self._library.stats.is_own(run)))
        self.message = " · ".join(notes)

    def _nearness(self) -> Widget:
        game = self._run.game
        goal, reached, task = self._stage.goal, game.reached, task_of(self._stage)
        if isinstance(game, Match):
            goal, task = Goal("rows", VISIBLE_ROWS), tr("Your rival's stack")
            reached = len(game.rival.board_rows())
        figure = progress_in_words(goal, reached)
        return charts.meter(figure, task, reached / goal.at_least, labelled(task, figure))

    def details(self) -> dict[str, object]:
        run = self._run
        details = game_details(run, view_for(run.setup, run.game), None)
        return details | {"cause": run.game.cause, "stars": self._stars}

    def build(self) -> list[Widget]:
        self._find_words()
        board = board_picture(self._run.setup, self._run.game, tr("The board at the end"))
        self.picture = Picture(words.stars(self._stars), self._paint_stars) if self._stars else board
        return super().build()

    def _paint_stars(self, canvas: Canvas, box: Box) -> None:
        side = min(box.w, 1.3 * box.h)
        self._celebration.draw_rays(canvas, box.centred(side, box.h), 0.3)
        self._celebration.draw_stars(canvas, box.centred(box.w - 16, box.w / 3))

    def update(self, now: int) -> bool:
        self.animating = self._celebration.update(now)
        return self.animating

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._celebration.draw_confetti(canvas)

    def rows(self) -> list[list[Widget]]:
        go, run, stage, journey = self._go, self._run, self._stage, self._library.journey
        steps = [Button("again", tr("Again"), lambda: go(self._library.again(run)))]
        if self._stars and stage.following:
            steps.insert(0, Button("next", tr("Next stage"), partial(go, StageRequest(stage.following))))
        elif journey.may_move_on(stage):
            steps.append(Button("move-on", tr("Move on"), lambda: go(journey.move_on(stage))))
        steps[0].look = "primary"
        tiles: list[Widget] = [Button("map", tr("Map"), self.back, "path", "tile")]
        if run.record.complete:
            tiles += [
                Button("review", tr("Review"), partial(go, Review(run.record)), "review", "tile"),
                Button("watch", tr("Replay"), partial(go, Watch(run.record)), "play", "tile"),
                share_buttons(go, Share.of(run))[0],
            ]
        return [[marks_row(stage, self._stars) if self._stars else self._nearness()], [*steps], tiles]

    def key(self, event: Key) -> bool:
        if is_shortcut(self._library.settings.bindings, event, "restart"):
            self.activate("again")
            return True
        return super().key(event)

    def back(self) -> None:
        self._go(StageRequest(self._stage.following or self._stage.id if self._stars else self._stage.id))
