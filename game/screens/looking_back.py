"""Leads to the screens that look back on a game, through the work that each needs first."""

from __future__ import annotations

from collections.abc import Callable

from game.errors import BadInput
from game.language import later
from game.library.habit_log import note_review, was_swiped
from game.rules.playback import Timeline
from game.rules.record import Record
from game.screens import destinations as to
from game.screens.pages import Services
from game.screens.records.drill import DrillScreen
from game.screens.records.game_figures import FiguresPage
from game.screens.records.review import ReviewPage
from game.screens.records.trends import Trends
from game.screens.records.viewer import Viewer
from game.screens.reviewed import Reviewed, Reviewing, points_of
from game.ui.stack import ScreenStack
from game.work import Job


class LookingBack:
    def __init__(self, services: Services, go: to.Go, stack: ScreenStack, work: Callable[..., None]) -> None:
        self._services, self._go, self._push, self._work = services, go, stack.push, work
        self._reviewing: Reviewing | None = None

    def _review_of(self, record: Record) -> Reviewing:
        if not (self._reviewing and self._reviewing.is_of(record)):
            self._reviewing = Reviewing(record, was_swiped(self._services.library, record))
        return self._reviewing

    def read_ahead(self, record: Record) -> bool:
        """A slice of a review that has not been asked for yet. True if there is more."""
        try:
            return Job(self._review_of(record).work, lambda _: None, self._services.host.stopwatch).run()
        except BadInput:
            return False

    def open(self, destination: to.Watch | to.Review | to.GameFigures | to.Trends | to.Drill) -> None:
        (window, _, library, feedback, *_), go, push = self._services, self._go, self._push
        match destination:
            case to.Watch(Record() as record, piece):
                timeline = Timeline(record)
                self._work(
                    later("Checking the moves"),
                    timeline.scan(),
                    lambda _: self.open(to.Watch(timeline, piece)),
                )
            case to.Watch(Timeline() as timeline, piece):
                push(Viewer(window, go, library, feedback, timeline, piece))
            case to.Review(record):
                if (reviewing := self._review_of(record)).result:
                    self._show_review(reviewing.result)
                else:
                    self._work(later("Reviewing"), reviewing.work, self._show_review)
            case to.GameFigures(record) as figures if record.complete:
                self._work(
                    later("Checking the moves"),
                    points_of(record),
                    lambda points: push(FiguresPage(window, figures, points)),
                )
            case to.GameFigures():
                push(FiguresPage(window, destination, None))
            case to.Trends(setup):
                push(Trends(window, library, setup))
            case to.Drill():
                push(DrillScreen(window, go, library.settings, feedback, destination))

    def _show_review(self, reviewed: Reviewed) -> None:
        library = self._services.library
        note_review(library, reviewed.record, reviewed.review)
        self._push(ReviewPage(self._services.window, self._go, library, reviewed))
