"""The training room: play with instant reset and undo, under an opener's outlines."""

from __future__ import annotations

from game.audio.feedback import Feedback
from game.board.hud import Hud, Note
from game.board.view import BoardView, Outline
from game.classic.board import ClassicBoard
from game.classic.finesse import Finesse
from game.classic.tiles import PIECE_COLOURS
from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import WHITE
from game.host.protocol import Host
from game.input.bindings import action_name
from game.kinds import PRACTICE
from game.language import later, phrase, tr
from game.library.library import Library
from game.play.events import LoopEvent
from game.play.loop import GameLoop
from game.play.undo import UndoStack
from game.rules.engine import Event, Game
from game.rules.garbage import attack_of
from game.rules.pieces import TETROMINOES
from game.rules.rng import DEALS, Rng
from game.run import Run
from game.screens.destinations import Go
from game.screens.parts.aids import Aids
from game.screens.parts.game_screen import GameScreen, game_details
from game.screens.training.choices import Choices, ChoicesPage
from game.text import words
from game.training.openers import Shape, Step, placed_of, shape_for, shapes_of, spins, steps_for
from game.training.room import RoomSetup, RoomWell
from game.ui.stack import ScreenStack
from game.ui.widgets import Button, Widget
from game.ui.window import Window
from game.versus.rival_panel import draw_garbage_meter

MOST_DEALS = 200
NOT_FOR_THESE = later("These pieces cannot build that opener.")
OFF_THE_SHAPE = later("That leaves the opener. Undo, or play on.")
BUILT = later("The first bag is in place. Play on.")


class RoomBoard(ClassicBoard):
    game: RoomWell
    to_place: Shape = ()
    next_step: Step | None = None

    def figures(self) -> tuple[int, ...]:
        return self.game.sent, self.game.time // 500

    def stats(self) -> list[tuple[str, str]]:
        game = self.game
        return [
            (tr("Time"), words.duration(game.time)),
            (tr("Sent"), str(game.sent)),
            (tr("PPS"), words.pace(game.pieces, game.time)),
        ]

    def reward(self, points: int) -> int:
        return attack_of(self.game.feats.latest)

    def draw_pile(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_pile(canvas, grid)
        for kind, cells in self.to_place:
            grid.mark(canvas, "block", cells, PIECE_COLOURS[kind], 0.6, 0.55)
        if step := self.next_step:
            grid.mark(canvas, "block", step.cells, PIECE_COLOURS[step.kind], 0.55)
            grid.mark(canvas, "brackets", step.cells, WHITE)

    def draw(self, canvas: Canvas, board: Box) -> None:
        super().draw(canvas, board)
        if self.game.incoming.attacks and not self.game.over:
            draw_garbage_meter(canvas, board, self.game.incoming, self.game.time)


class Room(GameScreen):
    name = "training"
    title = phrase("Training room")
    backs = 2
    view: RoomBoard

    def __init__(
        self, window: Window, host: Host, library: Library, feedback: Feedback, go: Go, stack: ScreenStack
    ) -> None:
        self._host, self._go, self._stack, self._choices = host, go, stack, Choices(library)
        super().__init__(window, library.settings, feedback, GameLoop(self._new_run(), window.now))
        host.change_address("?screen=training")

    def _new_run(self) -> Run:
        """With an opener, pieces that can build it, if the chosen ones allow that."""
        opener, rate, queue = self._chosen = self._choices.values()
        for _ in range(MOST_DEALS):
            seed = self._host.random_number()
            bag = [kind for kind in Rng.stream(seed, DEALS).shuffled(TETROMINOES) if kind not in queue]
            # A short queue is made up to a whole bag, or no opener would have its pieces.
            pieces = queue + "".join(bag) * (len(queue) == len(set(queue)))
            self._shape = shape_for(opener, pieces) if opener else None
            if self._shape or not opener or len(queue) >= len(TETROMINOES):
                break
        self._pieces = pieces
        run = Run(RoomSetup.of(seed ^ 1, rate, pieces), PRACTICE)
        self._undo_stack = UndoStack(run)
        self._notes_at: dict[int, dict[str, int]] = {}
        """By pieces, so that undo takes the figures back too."""
        return run

    def view_of(self, game: Game) -> BoardView:
        assert isinstance(game, RoomWell)
        return RoomBoard(game)

    def load(self, loop: GameLoop) -> None:
        super().load(loop)
        loop.listeners += [Finesse(loop).listen, self._notice]
        # The clock waits for the first move, so that there is time to read the bag.
        loop.clock_runs = False
        self._aids = Aids(self)
        self._follow_opener()

    def _notice(self, event: LoopEvent) -> None:
        if isinstance(event, Event):
            self._undo_stack.notice(event)
            self.loop.clock_runs = True
            self.run.notes |= {"sent": self.view.game.sent, "received": self.view.game.received}
            if event.name in ("lock", "timeout", "hold", "over"):
                self._follow_opener()
            if event.name in ("lock", "timeout"):
                self._notes_at[self.run.game.pieces] = dict(self.run.notes)

    def _follow_opener(self) -> None:
        """It moves to another of the opener's shapes, if the player has."""
        game, view, opener = self.view.game, self.view, self._chosen[0]
        view.to_place, view.next_step, self.note = (), None, None
        if game.over:
            self.note = Note(lambda: tr("Game over"))
        elif opener and not self._shape and not game.pieces:
            self.note = Note(lambda: tr(NOT_FOR_THESE))
        # A spin takes its shape away, and has a banner of its own.
        elif self._shape and game.pieces <= len(self._shape) - spins(self._shape):
            queue = game.piece.kind + (self._pieces[:7] + "?")[game.pieces + 1 + bool(game.hold) :]
            well = [row for row in game.well if "#" not in row]
            for shape in (self._shape, *shapes_of(opener)):
                placed = placed_of(shape, well)
                if len(placed) == game.pieces == len(shape):
                    self.note = Note(lambda: tr(BUILT))
                    break
                if len(placed) == game.pieces and (
                    steps := steps_for(shape, placed, queue, game.hold, game.can_hold)
                ):
                    risen = {
                        kind: tuple((x, y + len(game.well) - len(well)) for x, y in cells)
                        for kind, cells in shape
                    }
                    view.to_place = tuple(each for each in risen.items() if each[0] not in placed)
                    view.next_step = steps[0]._replace(cells=risen[steps[0].kind])
                    break
            else:
                self.note = Note(lambda: tr(OFF_THE_SHAPE))
        view.outline = Outline((), "hold") if view.next_step and view.next_step.holds else None
        if self.note:
            self.window.announce(self.note.text)

    def tools(self) -> list[Button]:
        pause = Button("pause", tr("Settings"), self.back, "settings", "icon")
        return [pause, Button("undo", action_name("undo"), self._undo, "undo", "icon"), self.restart_button()]

    def build(self) -> list[Widget]:
        widgets = super().build()
        self._hud = Hud(self.layout.stats, len(self.view.stats()))
        return widgets

    def details(self) -> dict[str, object]:
        game, step = self.view.game, self.view.next_step
        opener = {"name": self._chosen[0], "hold": step.holds, "cells": step.cells} if step else None
        room = {"mode": "training", "opener": opener, "sent": game.sent, "incoming": game.threats()}
        return game_details(self.run, self.view, None) | room

    def note_room(self) -> Box:
        return self.room_on_board()

    def figures_room(self) -> Box:
        return self.layout.stats

    def _undo(self) -> None:
        if not self._undo_stack.undo():
            self.window.say(tr("This is the start of the game."))
        self.run.notes = dict(self._notes_at.get(self.run.game.pieces, {}))
        self.load(GameLoop(self.run, self.window.now))
        self.refresh()

    def restart(self) -> None:
        self.load(GameLoop(self._new_run(), self.window.now))
        self.refresh()

    def enter(self) -> None:
        if self._chosen != self._choices.values():
            self.restart()
        self.loop.clock_runs = False
        super().enter()

    def back(self) -> None:
        self._stack.push(ChoicesPage(self.window, self._go, self._choices, self._host.random_number()))

    def suspend(self) -> None:
        """The clock waits for the next move."""
        self.interrupt()
        self.loop.clock_runs = False

    def draw(self, canvas: Canvas) -> None:
        self._hud.draw(canvas, self.view.stats(), self._chosen[0] or tr("Practice"))
        super().draw(canvas)
        self._aids.draw(canvas)
