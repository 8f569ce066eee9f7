"""What can be done with a finished game, whether one's own or a friend's."""

from __future__ import annotations

from functools import partial

from game.language import tr
from game.library.library import Library
from game.modes import how_played, outcome_of, title_of, to_beat
from game.rules.playback import Timeline
from game.saves.entries import Entry
from game.screens.destinations import GameFigures, Go, Review, Share, Watch
from game.screens.parts.score_card import board_picture
from game.screens.parts.share import share_buttons
from game.sharing import Challenge, Played
from game.text import words
from game.ui.dialog import Dialog
from game.ui.widgets import Action, Button, Widget
from game.ui.window import Window


class ReplayCard(Dialog):
    def __init__(
        self,
        window: Window,
        go: Go,
        library: Library,
        closed: Action,
        entry: Entry | None,
        played: Played,
        timeline: Timeline,
    ) -> None:
        super().__init__(window)
        self._go, self._library, self._closed, self._timeline = go, library, closed, timeline
        setup, game = timeline.record.setup, timeline.final
        self._result, self.to_review = setup.result(game), timeline.record
        self._played = Played(entry.kind, entry.day, entry.assisted) if entry else played
        self.name, self._entry = "game" if entry else "shared", entry

    def build(self) -> list[Widget]:
        setup, game, entry = self._timeline.record.setup, self._timeline.final, self._entry
        self.title = outcome_of(setup, self._result, game.over or not (entry is None or setup.twists.live))
        if not entry and self._result is not None:
            self.title = tr("Beat {result}", result=words.result(setup, self._result))
        self.picture = board_picture(setup, game, tr("The board at the end"))
        title, *helped = how_played(setup, self._played)
        notes = [title_of(setup, entry.kind) if entry else title, words.pieces(game.pieces)]
        notes += [words.duration(game.time), *helped] if game.time else [tr("no clock")]
        if entry and entry.is_challenge:
            notes += [to_beat(setup, entry.target, self._library.stats.is_own(entry))]
            notes += [] if entry.assisted else [words.margin(setup, entry.result, entry.target)]
        self.message = " · ".join(filter(None, notes))
        return super().build()

    def details(self) -> dict[str, object]:
        setup = self._timeline.record.setup
        return {"mode": setup.mode, "rules": setup.rules_version, "score": self._timeline.final.score}

    def rows(self) -> list[list[Widget]]:
        go, record, entry = self._go, self._timeline.record, self._entry
        race = tr("Race its ghost") if record.can_be_raced else ""
        share = Share(record, self._timeline.final, self._played)
        figures = GameFigures(record, self._timeline.final, entry.notes if entry else {})
        first: list[Widget] = [
            Button("watch", tr("Watch"), partial(go, Watch(self._timeline)), "play", "primary")
        ]
        if entry and entry.is_challenge and not self._library.stats.is_own(entry):
            answer = share._replace(answers=Challenge(record.setup, entry.target))
            first.append(Button("send-back", tr("Send back"), partial(go, answer)))
        return [
            first,
            [
                Button("challenge", tr("Play the same pieces"), self._challenge, caption=race),
                *[Button("figures", tr("Figures"), partial(go, figures))] * bool(entry),
            ],
            [
                Button("review", tr("Review"), partial(go, Review(record)), "review", "tile"),
                *share_buttons(go, share),
                Button("close", tr("Close"), self.back, "close", "tile"),
            ],
        ]

    def _challenge(self) -> None:
        record, own = self._timeline.record, self._entry is not None
        self._go(
            self._library.challenge(record.setup, self._result, record, 0 if own else self._played.day, own)
        )

    def back(self) -> None:
        self._closed()
        super().back()
