"""Leads to the screens that look back on a game, through the work that each needs first."""

from __future__ import annotations

from collections.abc import Callable, Generator

from game.coach.well.wasted import Waste
from game.input.naming import ControlNames
from game.language import later
from game.library.habit_log import note_review
from game.rules.playback import Timeline
from game.rules.record import Record
from game.screens import destinations as to
from game.screens.pages import Services
from game.screens.records.drill import DrillScreen
from game.screens.records.game_figures import FiguresPage
from game.screens.records.review import ReviewPage
from game.screens.records.trends import Trends
from game.screens.records.viewer import Viewer
from game.screens.reviewed import Reviewed, points_of, reviewing, wastes_in
from game.ui.stack import ScreenStack


class LookingBack:
    def __init__(self, services: Services, go: to.Go, stack: ScreenStack, work: Callable[..., None]) -> None:
        self._services, self._go, self._push, self._work = services, go, stack.push, work
        self._reviewed: Reviewed | None = None

    def open(self, destination: to.Watch | to.Review | to.GameFigures | to.Trends | to.Drill) -> None:
        (window, host, library, feedback, *_), go, push = self._services, self._go, self._push
        swipes = ControlNames(window.hands, library.settings).swipes
        match destination:
            case to.Watch(game, piece):
                self._work(
                    later("Checking the moves"),
                    _scanned(game, swipes),
                    lambda found: push(Viewer(window, go, library, feedback, found[0], found[1], piece)),
                )
            case to.Review(record) if self._reviewed and self._reviewed.is_of(record):
                self._show_review(self._reviewed)
            case to.Review(record):
                self._work(later("Reviewing"), reviewing(record, swipes), self._show_review)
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
                push(DrillScreen(window, go, library.settings, feedback, host.stopwatch, destination))

    def _show_review(self, reviewed: Reviewed) -> None:
        self._reviewed, library = reviewed, self._services.library
        note_review(library, reviewed.record, reviewed.review)
        self._push(ReviewPage(self._services.window, self._go, library, reviewed))


def _scanned(
    game: Record | Timeline, swipes: bool
) -> Generator[float | None, None, tuple[Timeline, list[Waste]]]:
    timeline = Timeline(game) if isinstance(game, Record) else game
    yield from timeline.scan() if timeline is not game else ()
    return timeline, (yield from wastes_in(timeline.record, swipes))
