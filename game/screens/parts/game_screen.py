"""A screen with a live game on it: the board, the pad, and the input that goes to them."""

from __future__ import annotations

from collections.abc import Callable
from math import hypot
from typing import TYPE_CHECKING

from game.audio.feedback import Feedback
from game.board.hud import Note, room_on_board
from game.board.layout import LayoutNeeds
from game.board.view import BoardView
from game.geometry import TARGET, Box, CellGrid
from game.graphics.canvas import Canvas
from game.host.events import Key, Pointer
from game.input.bindings import IN_EVERY_GAME, action_for, action_name, merged
from game.input.naming import ControlNames
from game.journey.book import stage_of
from game.language import in_english, tr
from game.modes import family_of
from game.play.controls import DIRECTIONS, Controls
from game.play.heat import Heat
from game.play.loop import GameLoop
from game.rules.engine import Game
from game.run import Run
from game.screens.parts.game_layout import game_layout
from game.screens.parts.pad import PadButton, draw_key_tag, draw_leaving, pad_state
from game.screens.parts.swiping import Swiping
from game.settings import Settings
from game.ui.screen import SLOP, Screen
from game.ui.stale_presses import EVERYWHERE, Reach
from game.ui.widgets import Button, Pressable, Widget
from game.ui.window import Window

if TYPE_CHECKING:
    from game.coach.advice import Advice

RESTING_MS = 600
ENTRANCE_ROWS = 4
"""At the top of a board, where pieces appear."""


def game_details(run: Run, view: BoardView, best: int | None) -> dict[str, object]:
    """A game, as the page's `state()` reports it."""
    game, stage = run.game, stage_of(run.setup)
    of_a_stage = {"stage": stage.id, "reached": game.player.reached} if stage else {}
    return (
        view.details()
        | of_a_stage
        | {
            "mode": run.setup.mode,
            "rules": run.setup.rules_version,
            "seed": run.setup.seed,
            "kind": run.kind.name,
            "assisted": run.assisted,
            "score": game.score,
            "best": best or 0,
            "level": game.level,
            "pieces": game.pieces,
            "time": game.time,
            "board": game.board_rows(),
            "piece": game.piece_cells() or None,
            "wasted": run.notes.get("wasted", 0),
        }
    )


class GameScreen(Screen):
    in_play = music = animating = True
    bar_height = TARGET

    def __init__(self, window: Window, settings: Settings, feedback: Feedback, loop: GameLoop) -> None:
        super().__init__(window)
        self.settings, self.feedback = settings, feedback
        self.names = ControlNames(window.hands, settings)
        self.note: Note | None = None
        self._hint_reason = ""
        self._leaving_pad: tuple[dict[str, Box], int] | None = None
        self.load(loop)

    def load(self, loop: GameLoop) -> None:
        """Show the loop's game, and put the player's fingers on it."""
        self.loop, self.run = loop, loop.run
        family = family_of(loop.run.setup)
        self.view = self.view_of(loop.game)
        self.view.follow(loop)
        self.level, self._heat = self.run.game.level, Heat(self.run.game)
        self.input = loop.sources[0] = Controls(family.steering(loop, self.settings))
        self._swiping = Swiping(self.window.hands, self.settings, self.input, self.view)

    def view_of(self, game: Game) -> BoardView:
        return family_of(self.run.setup).view(game)

    def restart_button(self) -> Button:
        return Button("restart", action_name("restart"), self._restart_by_touch, "restart", "icon")

    def _restart_by_touch(self) -> None:
        """A thumb that strays onto it while the other is at play does nothing."""
        if not self.window.hands.fingers:
            self.restart()

    def tools(self) -> list[Button]:
        """The buttons in the top corners. A key bound to one's name presses it."""
        raise NotImplementedError

    def build(self) -> list[Widget]:
        self._tools = self.tools()
        names = tuple(tool.name for tool in self._tools)
        layout = self.layout = game_layout(
            self.window, self.settings, LayoutNeeds(self.view.shape, names, bar=self.bar_height)
        )
        self.view.effects.reduced_motion = self.window.reduced_motion
        self.input.place(layout.board, layout.pad, 1 / self.window.zoom)
        self._on_board: dict[str, Box] = {}
        # With no pad to see, a screen reader still has its buttons.
        actions = sum(self.view.shape.steering + self.view.shape.actions, ())
        floor = layout.board.cut_bottom(0)[0].columns(len(actions))
        self._unseen = {} if layout.pad else dict(zip(actions, floor, strict=True))
        return [
            *(tool.at(layout.tools[tool.name]) for tool in self._tools),
            *(
                PadButton(action, self.input, self._key_for(action)).at(box)
                for action, box in layout.pad.items()
            ),
            *(self._board_button(action).at(box) for action, box in self._unseen.items()),
        ]

    def _key_for(self, action: str) -> str:
        """What the legend shows for an action. While the player uses touch, there is no legend."""
        return "" if self.window.hands.device == "touch" else self.names.of_action(action)

    def _action_of(self, code: str) -> str:
        on_the_pad = sum(self.view.shape.steering + self.view.shape.actions, ())
        return action_for(self.settings.bindings, code, (*IN_EVERY_GAME, *on_the_pad, *self.layout.tools))

    def reach(self) -> Reach:
        actions = (
            "pause",
            "cw",
            "ccw",
            "flip",
            *DIRECTIONS,
            *self.layout.tools,
            *sum(self.view.shape.actions, ()),
        )
        keys = [code for action in actions for code in self.settings.bindings.get(action, ())]
        return Reach((EVERYWHERE,) if self.input.gesturing else self.controls().values(), (*keys, "Escape"))

    def goes_back(self, code: str) -> bool:
        return code == "Escape" or self._action_of(code) == "pause"

    def _board_button(self, name: str) -> Pressable:
        return Pressable(name, action_name(name), lambda: self.input.steering.perform(name))

    def controls(self) -> dict[str, Box]:
        # The board's buttons come and go between frames, ahead of their widgets.
        left_out = self._on_board | self._unseen
        fixed = {name: box for name, box in super().controls().items() if name not in left_out}
        return fixed | self.input.steering.buttons(self.layout.board)

    def landmarks(self) -> dict[str, Box]:
        return {"board": self.view.shape.visible_well(self.layout.board)}

    def touchable(self) -> dict[str, Box]:
        return {widget.name: widget.box for widget in self.widgets if isinstance(widget, Button)}

    def pointer(self, event: Pointer) -> bool:
        start = self._touch
        if (
            self.pressed == "restart"
            and start
            and start.id == event.id
            and (hypot(event.x - start.x, event.y - start.y) > SLOP or event.time - start.time > RESTING_MS)
        ):
            # A swipe that only began on it, or a thumb at rest.
            event = event._replace(phase="cancel")
        if not super().pointer(event):
            self._swiping.follow(event)
            self.input.pointer(event)
            self.window.hands.uses_pad |= bool(self.input.pressed)
        return True

    def activate(self, name: str) -> None:
        self.window.hands.uses_pad |= name in self.layout.pad
        super().activate(name)

    def _put_pad_away(self) -> None:
        window, before = self.window, self.layout
        self.settings.change("touch", "gestures")
        self._leaving_pad = None if window.reduced_motion else (before.pad, window.now)
        # A thumb may be on its way to where a tool was, or to where one now is.
        moved = [box for name, box in self.layout.tools.items() if box != before.tools[name]]
        window.stale.screen_changed(Reach(moved), window.now)
        window.say(tr("More room to swipe. Pause to get the pad back."))

    def key(self, event: Key) -> bool:
        code, action = merged(event.code), self._action_of(event.code)
        # Once Tab has picked a button, Enter presses it and Shift is for Shift+Tab.
        if code == "Tab" or (self.window.shows_focus and event.down and code in ("Enter", "Shift")):
            return super().key(event)
        if action in ("", "mute"):
            return False
        self.window.shows_focus = self.window.shows_focus and not event.down
        if not event.down:
            self.input.release(event.code, event.time)
        elif event.repeat:
            pass
        elif action == "pause":
            self.back() if code == "Escape" else self.pause()
        elif action == "restart":
            self.restart()
        elif action in self.layout.tools:
            self.activate(action)
        else:
            self.input.press(event.code, action, event.time)
        return True

    def pause(self) -> None:
        self.back()

    def restart(self) -> None:
        """The restart key has been pressed."""

    def enter(self) -> None:
        hands, self.loop.clock = self.window.hands, self.window.now
        keys = {code: self._action_of(code) for code in hands.keys}
        self.input.take_up(keys, hands.fingers.values(), self.window.now)

    def drop_touches(self) -> None:
        super().interrupt()
        self.input.release_fingers()

    def interrupt(self) -> None:
        self._leaving_pad = None
        super().interrupt()
        self.input.release_all()
        self.view.effects.finish()

    def update(self, now: int) -> bool:
        self.input.update(now)
        if self.view.cues:
            self.feedback.give(*self.view.take_cues())
        # The way back is on the pause card, which puzzles and studies do not have.
        if self._swiping.is_shown and self.name == "playing" and "pause" in self.layout.tools:
            self._put_pad_away()
        self._follow_board()
        self.heat = self._heat.of(self.run.game)
        if self.level != self.run.game.level:
            self.level = self.run.game.level
            self.window.changed()
        return True

    def refresh(self) -> None:
        super().refresh()
        self._tag_keys()
        self._follow_board()

    def _tag_keys(self) -> None:
        self._widgets_version = object()
        buttons = self.layout.tools | self._on_board
        self._key_tags = [(box, key) for name, box in buttons.items() if (key := self._key_for(name))]

    def _follow_board(self) -> None:
        buttons = self.input.steering.buttons(self.layout.board)
        if buttons != self._on_board:
            self.widgets = [widget for widget in self.widgets if widget.name not in self._on_board]
            self.widgets += [self._board_button(name).at(box) for name, box in buttons.items()]
            self._on_board = buttons
            self._tag_keys()
            for widget in self.widgets:
                if widget.name in buttons | self.layout.pad | self._unseen:
                    widget.label = self.view.describe(widget.name) or action_name(widget.name)
            self.window.changed()

    def note_room(self) -> Box:
        return self.layout.note

    def room_on_board(self) -> Box:
        """For a note that must hide neither the figures nor what is pointed out."""
        board, view = self.layout.board, self.view
        grid = CellGrid.filling(board, view.shape.columns)
        falling = [grid.box(*cell) for cell in self.run.game.piece_cells()]
        surface = grid.area(0, len(view.game.board_rows()) - 1, view.shape.columns, 1)
        return room_on_board(board, falling, [*view.in_play(board), surface], view.labels(board))

    def figures_room(self) -> Box:
        """Where the words are that show all the time."""
        return self.layout.note

    def keep_clear(self) -> list[Box]:
        board, note = self.layout.board, [self.note_room()] if self.note else []
        entrance = board.cut_top(ENTRANCE_ROWS * board.w / self.view.shape.columns)[0]
        key_tags = [box.moved(0, 14) for box, _ in self._key_tags]
        return [self.figures_room(), self.layout.side, entrance, *note, *self.view.labels(board), *key_tags]

    def show_hint(self, advice: Advice, explain: Callable[[], str], game: Game) -> None:
        narrator, text = family_of(self.run.setup).narrator(), explain()
        self._hint_reason = in_english(explain)
        self.view.outline, self.note = narrator.point_out(game.player, advice), Note(explain)
        self.window.announce(
            tr("Hint: {reason}. {move}", reason=text, move=narrator.tell_move(game.player, advice))
        )

    def hint_details(self) -> dict[str, object]:
        outline = self.view.outline
        if not (outline and self.note):
            return {"hint": None}
        places = {"cells": outline.cells, "lands": sorted(outline.lands or ()), "marks": outline.marks}
        return {
            "hint": places | {"reason": self._hint_reason, "box": self.window.in_css_pixels(self.note_room())}
        }

    def draw_side(self, canvas: Canvas) -> None:
        self.view.draw_side(canvas, self.layout.side)

    def draw(self, canvas: Canvas) -> None:
        self.draw_side(canvas)
        self.view.draw(canvas, self.layout.board)
        if self.note:
            canvas.cached(self.note.draw, self.note_room())
        ring = self.window.shows_focus and self.on_top and self.focus
        canvas.cached(self._draw_controls, (self._widgets_version, self.pressed, ring, pad_state(self.input)))
        if self._leaving_pad and not draw_leaving(canvas, *self._leaving_pad, self.window.now):
            self._leaving_pad = None

    def _draw_controls(self, canvas: Canvas, _: object) -> None:
        super().draw(canvas)
        for box, key in self._key_tags:
            draw_key_tag(canvas, box, key)
