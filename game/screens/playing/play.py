"""A game being played for keeps: its figures, hints and tools. Its session keeps it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.audio.cue import Cue
from game.audio.feedback import Feedback
from game.board.goal import Figures
from game.board.hud import Hud, Note
from game.geometry import Box
from game.graphics.canvas import CENTRE, Canvas
from game.input.bindings import action_name
from game.journey.book import Stage, stage_of
from game.kinds import STAGE
from game.language import later, tr
from game.library.library import Library
from game.modes import family_of, title_of
from game.play.events import TURN_ENDS, LoopEvent
from game.play.loop import GameLoop
from game.rules.engine import Event
from game.run import Run
from game.screens.destinations import Ask, Go, LeaveBoard, Paused
from game.screens.parts.first_tips import FirstTips, tips_for
from game.screens.parts.game_screen import GameScreen, game_details
from game.screens.parts.ghost_panel import GhostPanel
from game.screens.parts.offers import Offers
from game.screens.parts.restart import restart_by_key, restarts_at_once
from game.text import words
from game.ui.widgets import Button, Text, Widget
from game.ui.window import Window

if TYPE_CHECKING:
    from game.coach.advice import Advice
    from game.screens.parts.aids import Aids
    from game.screens.parts.lesson import Lesson


def _why_no_undo(run: Run) -> str:
    if not run.record.complete:
        return tr("The earlier moves were not kept, so they cannot be undone.")
    return tr("This is the start of the position.") if run.origin else tr("This is the start of the game.")


def _lesson_for(stage: Stage, library: Library) -> Lesson | None:
    """Until its stage has been cleared."""
    if library.journey.stars().get(stage.id):
        return None
    from game.screens.parts.lesson import lesson_in

    return lesson_in(stage)


class Play(GameScreen):
    name = "playing"
    backs = 2

    def __init__(
        self, window: Window, go: Go, library: Library, feedback: Feedback, offers: Offers, run: Run
    ) -> None:
        self._go, self._library, self._offers = go, library, offers
        stage = stage_of(run.setup)
        self.world = stage.world if stage else 0
        self._lesson = _lesson_for(stage, library) if stage and run.kind == STAGE else None
        self._session = library.session(run, window.now)
        super().__init__(window, library.settings, feedback, self._session.loop)
        self._ghost = None if run.ghost is None else GhostPanel(run.ghost, self._ghost_name())
        if self._ghost:
            self.view.make_room_beside()
            self.prepare()
        self._tells_standing = False
        self._seen: object = None
        is_taught = run.kind == STAGE and (self._lesson or library.journey.stars())
        self._tips = () if is_taught else tips_for(run, self.view, library.stats.has_played)

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        family, stats = family_of(self.run.setup), self._library.stats
        self._figures = Figures(self.view)
        family.seat_rival(loop)
        family.keep_count(loop, self.view, self.settings, lambda: stats.best_replay(self.run.setup))
        loop.listeners.append(self._notice)
        self._aids: Aids | None = None
        self._withdraw_hint()

    def _ghost_name(self) -> str:
        run = self.run
        if not run.is_challenge:
            return later("Your best")
        return later("Your game") if self._library.stats.is_own(run) else later("Their game")

    def _withdraw_hint(self) -> None:
        self.job = self.note = self.view.outline = None
        self._awaits_coach = False

    def tools(self) -> list[Button]:
        actions = [("pause", self.back)]
        actions += [("hint", self._ask_for_hint)] if self._session.has_hints else []
        actions += [("undo", self._undo)] if self.run.kind.undo else []
        tools = [Button(name, action_name(name), action, name, "icon") for name, action in actions]
        if self.run.is_short:
            tools.append(self.restart_button())
        if self.run.kind.drawn:
            tools[0] = Button("leave", tr("Back"), lambda: self._go(LeaveBoard(self.run)), "back", "icon")
        return tools

    def refresh(self) -> None:
        self.title = title_of(self.run.setup, self.run.kind, self._library.past_day(self.run))
        self._best = self._library.stats.best_for(self.run)
        super().refresh()

    def build(self) -> list[Widget]:
        widgets = super().build()
        self.view.shows_pace = self.settings.shows_pace
        self._hud = Hud(self.layout.stats, len(self._figures.stats()))
        self._previews = (
            self._ghost.place(self.layout.side, self.window.canvas.scale) if self._ghost else self.layout.side
        )
        self._shown_tips: FirstTips | None = None
        first = [self._first_tips()] if self._tips else []
        self._bar_is_lent = any(widget.box.overlaps(self.layout.note) for widget in first)
        return widgets + first

    def _first_tips(self) -> Widget:
        """They may stand in for figures that are still at 0."""
        layout, tips = self.layout, list(map(self.names.say, self._tips))
        if layout.arrangement == "flanked":
            return Text(" · ".join(tips), 13, "text", CENTRE).at(layout.note)
        self._shown_tips = FirstTips(tips, self.view, layout.board, self.window.canvas)
        return self._shown_tips

    def _best_so_far(self) -> int | None:
        run = self.run
        result = run.result
        return result if run.ranked and result and run.setup.beats(result, self._best) else self._best

    def _caption(self) -> str:
        run = self.run
        if self._figures.goal or run.kind == STAGE:
            return self._figures.label or self.title
        if run.kind.caption and not (run.is_unaided and self._best):
            return tr(run.kind.caption)
        if run.is_challenge and not run.assisted:
            return (
                tr(family_of(run.setup).no_target[0])
                if run.target is None
                else tr("Beat {result}", result=words.result(run.setup, run.target))
            )
        if run.assisted and not run.is_unaided:
            return tr("Assisted")
        # The rules' score runs ahead of a cascade that is still being shown.
        best = self._best if run.setup.rules.fastest_wins else max(self._best or 0, self.view.score)
        return words.best(run.setup, best)

    def details(self) -> dict[str, object]:
        ghost = {"ghost": self._ghost and self._ghost.details()}
        return game_details(self.run, self.view, self._best_so_far()) | self.hint_details() | ghost

    def _notice(self, event: LoopEvent) -> None:
        if not isinstance(event, Event):
            return
        outline = self.view.outline
        if event.name == "hold" and not (outline and outline.command == "hold"):
            # The hint was for the piece that has just been put away.
            self._withdraw_hint()
        if event.name in ("clear", "cascade") and self._ghost:
            self._tells_standing = True
        if event.name not in TURN_ENDS:
            return
        self._withdraw_hint()
        self._put_tips_away()

    def _put_tips_away(self) -> None:
        if self._tips:
            self._tips = ()
            self.refresh()

    def _undo(self) -> None:
        if self.run.game.over:
            return
        if not self._session.undo():
            self.window.say(_why_no_undo(self.run))
        self.load(self._session.loop)
        if self.input.steering.passes_over and self._session.undo():
            self.load(self._session.loop)
        self.refresh()

    def _ask_for_hint(self) -> None:
        if self.run.game.over:
            return
        if self._session.hint_would_cost():
            from game.screens.parts.questions import before_a_hint

            self._withdraw_hint()
            self._session.save()
            self._go(Ask(lambda: before_a_hint(self._go, self.run, self._think)))
        else:
            self._think()

    def _think(self) -> None:
        self._put_tips_away()
        if self._offers.fully_downloaded:
            self._start_search()
        else:
            # The game goes on meanwhile, and a hint that never comes costs nothing.
            self._awaits_coach, self.note = True, Note(lambda: tr("The coach is still on its way…"))
            self.window.announce(self.note.text)

    def _start_search(self) -> None:
        self._session.take_hint()
        self._best, self._seen = self._library.stats.best_for(self.run), self._look()
        self._awaits_coach = False
        self._asked_at = self.run.setup.restore(self.run.game.snapshot())
        self.work_on(family_of(self.run.setup).coach().advise(self._asked_at), self._show_hint)

    def _show_hint(self, advice: Advice) -> None:
        # The piece may have moved while the coach thought, and the advice starts from where it was.
        self.show_hint(advice, lambda: family_of(self.run.setup).explain(advice), self._asked_at)

    def _look(self) -> object:
        return self.run.game.piece_cells(), dict(self.input.pressed)

    def _has_moved(self) -> bool:
        """While the coach thinks, only movement is drawn, so that a slow GPU does not hold it up."""
        before, self._seen = self._seen, self._look()
        return self._seen != before or self.view.busy or self.view.effects.active

    @property
    def is_working(self) -> bool:
        return super().is_working and not self.run.game.over

    @property
    def thinks(self) -> bool:
        return self.is_working or self._session.recalls

    def think(self) -> bool:
        return super().think() if self.is_working else self._session.recall(self.window.stopwatch)

    def prepare(self) -> bool:
        return self._ghost is not None and self._ghost.catch_up(self.view, self.window.stopwatch)

    def update(self, now: int) -> bool:
        if self._ghost and self._tells_standing and not self.view.busy:
            self._ghost.keep_up(self.view)
            self._tells_standing = False
            self.view.cues.append(Cue("", 0, self._ghost.standing()))
        super().update(now)
        if (
            not self._aids
            and (self.settings.shows_figures or self.settings.finesse_cue)
            and self._offers.fully_downloaded
        ):
            from game.screens.parts.aids import Aids

            self._aids = Aids(self)
        if self._lesson:
            self._teach(self._lesson)
        if self._ghost:
            self._ghost.keep_up(self.view)
        self._session.update()
        if self._awaits_coach and self._offers.fully_downloaded and not self.run.game.over:
            self._start_search()
        if self.is_working:
            return self._has_moved()
        if self._session.ended and self.loop.ended:
            self._go(self._session.ended)
        return True

    def _teach(self, lesson: Lesson) -> None:
        if lesson.follow(self.run.game.player, self.view.busy, self.names) and lesson.note:
            self.window.announce(lesson.note.text)
        self.note, self.view.outline, self.loop.clock_runs = lesson.note, lesson.outline, not lesson.note

    def back(self) -> None:
        self.loop.sync(self.window.now)
        self._session.save()
        if not self.run.game.over:
            self._go(Paused(self.run))

    def restart(self) -> None:
        if not restarts_at_once(self.run):
            self.back()
        if not self.run.game.over:
            restart_by_key(self._go, self._library, self.run)

    def draw_side(self, canvas: Canvas) -> None:
        self.view.draw_side(canvas, self._previews)
        if self._ghost:
            self._ghost.draw(canvas)

    def suspend(self) -> None:
        self.interrupt()
        self.back()

    def draw(self, canvas: Canvas) -> None:
        shown = self._figures.key(), self._hud, self._best, self.run.assisted, self.run.is_unaided, self.note
        canvas.cached(self._draw_figures, shown, bool(self.window.toasts.text))
        super().draw(canvas)
        if self._aids:
            self._aids.draw(canvas)
        if self._shown_tips:
            self._shown_tips.show(canvas)

    def _draw_figures(self, canvas: Canvas, _: object, has_toast: bool) -> None:
        is_taken = self._bar_is_lent or (self.note and self._note_is_in_bar())
        if self._has_title_bar() or not is_taken:
            self._hud.draw(canvas, self._figures.stats(), self._caption())
        if self._has_title_bar() and not (is_taken or has_toast):
            canvas.text(self.title, self.layout.note, 20, canvas.theme.muted, face="display")

    def _has_title_bar(self) -> bool:
        return self.layout.stats.y > self.layout.note.bottom

    def _note_is_in_bar(self) -> bool:
        """A flanked board is too narrow for a sentence."""
        return self._has_title_bar() or self.layout.arrangement == "flanked"

    def note_room(self) -> Box:
        return self.layout.note if self._note_is_in_bar() else self.room_on_board()

    def keep_clear(self) -> list[Box]:
        return super().keep_clear() + ([self._shown_tips.box] if self._shown_tips else [])

    def figures_room(self) -> Box:
        return self.layout.stats
