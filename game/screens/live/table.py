"""Before and between rounds: the score, the game, the handicaps, and who is ready."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.geometry import GAP, Box
from game.graphics.canvas import CENTRE, Canvas
from game.graphics.theme import GOLD, INK, MINT
from game.language import clauses, labelled, sentences, tr
from game.live.messages import Message, face_of
from game.live.series import WINS
from game.modes import MAIN_MODES, MATCH_MODES, MODES
from game.rules.live import QUARTERS
from game.screens.live.base import LivePage
from game.screens.live.wording import friend_in, name_of, shortened, standing, time_left, why_it_waits
from game.text import words
from game.ui.page import WIDEST, Column
from game.ui.widgets import Button, Picture, Text, Widget
from game.versus.faces import Mood, paint_mood

BUTTON = 58
DRUMMING_MS = 700


def _strength(handicap: int) -> str:
    return words.percent(100 * (QUARTERS - handicap) // QUARTERS)


def _label(player: Message, fit: Callable[[str], str] = str) -> str:
    return " · ".join(
        [fit(name_of(player.player, player.name)), *[_strength(player.handicap)] * bool(player.handicap)]
    )


class Table(LivePage):
    name = "live-table"

    def showing(self) -> object:
        series, friend = self.series, self.series.friend
        assert friend
        terms = [(each.name, each.handicap, series.is_ready(each)) for each in (series.own, friend)]
        return terms, series.game, self._absence()

    def _absence(self) -> str:
        series, now = self.series, self.window.now
        return "" if series.together(now) else f"{why_it_waits(series)}  {time_left(series, now)}"

    def enter(self) -> None:
        """Ready cannot be taken back, and a thumb may still be drumming on Drop."""
        if self.series.results:
            self.window.stale.screen_changed(self.reach(), self.window.now + DRUMMING_MS)

    def build(self) -> list[Widget]:
        self.title = standing(self.series)
        self.focus = "ready" if self.focus in ("", "back") and not self.window.shows_focus else self.focus
        return super().build()

    def pin(self, room: Box) -> tuple[list[Widget], Box]:
        series, friend = self.series, self.series.friend
        assert friend
        if room.wide:
            side, rest = room.centred(900, room.h).columns(2, 20)
            foot, stage = side.cut_top(min(side.h - GAP, 330))[0].cut_bottom(BUTTON, GAP)
        else:
            foot, rest = room.centred(WIDEST, room.h).cut_bottom(12)[1].cut_bottom(BUTTON, GAP)
            stage, rest = rest.cut_top(min(320, rest.h * 0.42), 4)
        self.floor = None if room.wide else foot.y - 4
        cards: list[Widget] = []
        for side_number, (player, box) in enumerate(
            zip((series.own, friend), stage.columns(2, GAP), strict=True)
        ):
            wins, is_ready = series.score[side_number], series.is_ready(player)
            spoken = clauses(labelled(_label(player), wins), tr("Ready") * is_ready)
            cards.append(Picture(spoken, partial(self._draw_player, player, side_number)).at(box))
        return [*cards, self._ready_button().at(foot)], rest

    def _ready_button(self) -> Widget:
        series = self.series
        if series.is_ready(series.own):
            return Text(tr("Waiting for {name}…", name=friend_in(series)), 17, "highlight", CENTRE)
        label = tr("Rematch") if series.decided else tr("Next round") if series.results else tr("Ready")
        return Button("ready", label, series.get_ready, "play", "primary")

    def _draw_player(self, player: Message, side: int, canvas: Canvas, box: Box) -> None:
        series, theme = self.series, canvas.theme
        canvas.card(box, theme.panel, 18)
        if not side:
            canvas.panel(box, 18, theme.highlight, thickness=2)
        pips, rest = box.inset(8, 10).cut_bottom(26, 2)
        name, picture = rest.cut_bottom(28)
        size = min(picture.w, picture.h, 130)
        has_won = series.results and series.results[-1] != side
        mood: Mood = (
            "glad" if has_won else "beaten" if series.decided else "worried" if series.results else "calm"
        )
        mood = "fierce" if series.is_ready(player) else mood
        canvas.stamp(
            canvas.sprite(paint_mood, (face_of(player.player), mood), size), picture.centred(size, size)
        )
        canvas.text(
            _label(player, partial(shortened, canvas, width=name.w - 34)),
            name,
            20,
            theme.text,
            face="display",
        )
        for index, pip in enumerate(pips.centred(26 * WINS + 8, 26).columns(WINS, 4)):
            canvas.icon("star", pip, GOLD if index < series.score[side] else theme.button)
        if series.is_ready(player):
            badge = Box.around(picture.cx + size * 0.4, picture.cy + size * 0.38, 26, 26)
            canvas.icon("disc", badge, MINT)
            canvas.icon("check", badge.inset(5), INK)

    def fill(self, column: Column) -> None:
        series, friend = self.series, self.series.friend
        assert friend
        _, won, lost = self.visit.friends.against(friend.player)
        absence = self._absence()
        line = absence or " · ".join(
            [MODES[series.game].title, *[words.match_record(won, lost)] * bool(won + lost)]
        )
        column.add(24, Text(line, 15, "highlight" if absence else "muted", CENTRE))
        if not series.may_edit:
            column.text(MODES[series.game].blurb)
            return
        if not series.under_way:
            games = [
                Button(game, MODES[family].title, partial(series.pick, game), on=game == series.game)
                for game, family in zip(MATCH_MODES, MAIN_MODES, strict=True)
            ]
            column.add(50, *games)
        label = tr("Handicap: weaken your attacks")
        column.text(label)
        steps = [
            Button(
                f"handicap-{step}",
                _strength(step),
                partial(series.take_handicap, step),
                on=step == series.own.handicap,
                spoken=sentences(label, _strength(step)),
            )
            for step in range(QUARTERS)
        ]
        column.add(48, *steps)
