"""What can be done with a finished game, whether one's own or a friend's."""

from __future__ import annotations

from game.address import GameRequest
from game.modes import title_of
from game.rules.playback import Timeline
from game.rules.record import Record
from game.screens import routes
from game.screens.records.progress import scan
from game.screens.records.viewer import Viewer
from game.text import words
from game.ui.dialog import Dialog
from game.ui.shell import Shell
from game.ui.widgets import Button, Widget


def open_replay(shell: Shell, record: Record, name: str) -> None:
    scan(shell, record, lambda timeline: ReplayCard(shell, timeline, name))


class ReplayCard(Dialog):
    def __init__(self, shell: Shell, timeline: Timeline, name: str) -> None:
        super().__init__(shell)
        self._timeline = timeline
        setup, game = timeline.record.setup, timeline.final
        self._result = setup.result(game)
        self.name = name
        self.title = "Unfinished" if self._result is None else words.result(setup, self._result)
        kind = "shared" if name == "shared" else "normal"
        self.message = (
            f"{title_of(setup, kind)} · {words.count(game.pieces, 'piece')} · {words.duration(game.time)}"
        )

    def details(self) -> dict[str, object]:
        return {"mode": self._timeline.record.setup.mode, "score": self._timeline.final.score}

    def rows(self) -> list[list[Widget]]:
        shell, record = self.shell, self._timeline.record

        def challenge() -> None:
            routes.play(shell, GameRequest(*record.setup), "shared", target=self._result)

        return [
            [Button("watch", "Watch", lambda: shell.open(Viewer(shell, self._timeline)), "play", "primary")],
            [Button("challenge", "Play the same pieces", challenge)],
            [
                Button("review", "Review", lambda: routes.review(shell, record), "review", "tile"),
                Button("share", "Share", lambda: routes.share(shell, record, self._result), "share", "tile"),
                Button("close", "Close", self.back, "close", "tile"),
            ],
        ]

    def back(self) -> None:
        self.shell.host.forget_address()
        super().back()
