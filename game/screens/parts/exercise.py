"""A position with no clock, in which one move is made and then judged."""

from __future__ import annotations

from game.modes import family_of
from game.play.events import LoopEvent
from game.play.loop import GameLoop
from game.rules.engine import Event
from game.screens.parts.game_screen import GameScreen, game_details
from game.ui.widgets import Picture, Widget


class Exercise(GameScreen):
    bar_height = 100

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        self.job, self.events = None, list[Event]()
        self.narrator = family_of(self.run.setup).narrator()
        loop.listeners.append(self.notice)

    def keep_previews_beside(self) -> None:
        """The task takes the top bar."""
        self.view.shape = self.view.shape._replace(side_cells=self.view.shape.side_cells or 2.4)

    def build(self) -> list[Widget]:
        widgets, board = super().build(), self.narrator.tell_board(self.run.game.player, None)
        return [*widgets, Picture(board, lambda *_: None).at(self.layout.board)]

    def details(self) -> dict[str, object]:
        return game_details(self.run, self.view, None) | {"kind": "practice"}

    def notice(self, event: LoopEvent) -> None:
        if not isinstance(event, Event) or self.loop.frozen:
            return
        self.events.append(event)
        if event.name in ("move", "turn", "hold"):
            self.window.announce(self.narrator.tell_piece(self.run.game.player))
        elif event.name in ("lock", "skip", "cascade"):
            self.loop.frozen, self.view.guides = True, False
            self.judge()

    def judge(self) -> None:
        """Begin the work that judges `events`."""
        raise NotImplementedError

    @property
    def thinks(self) -> bool:
        """A move is shown to its end first."""
        return self.is_working and not self.view.busy
