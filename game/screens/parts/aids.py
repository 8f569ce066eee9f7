"""What a practised player can ask to see on the board: live figures, and the finesse cue."""

from __future__ import annotations

from game.board.hud import Note
from game.geometry import Box
from game.graphics.canvas import LEFT, Canvas
from game.graphics.theme import MIST
from game.play.events import LoopEvent, Wasted
from game.screens.parts import expert
from game.screens.parts.game_screen import GameScreen
from game.screens.parts.ways import way_in_words

CUE_MS = 2500
FRESH_MS = 500
LINE = 13


def _draw_lines(canvas: Canvas, box: Box, lines: tuple[tuple[str, str], ...]) -> None:
    for index, (label, value) in enumerate(lines):
        # So narrow that a new piece does not cover them.
        place, width = Box(box.x, box.y + index * LINE, box.w, LINE), canvas.width(value, 10) + 3
        canvas.figure(value, place, 10, MIST, LEFT)
        canvas.text(label, place.moved(width, 0), 9, MIST, LEFT)


class Aids:
    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._cue: tuple[Note, int] | None = None
        self._lines: tuple[object, tuple[tuple[str, str], ...]] = None, ()
        screen.loop.listeners.append(self._listen)

    def _listen(self, event: LoopEvent) -> None:
        screen = self._screen
        if isinstance(event, Wasted) and screen.settings.finesse_cue:
            note = Note(lambda: way_in_words(screen.window, screen.settings, event.kind, event.cells))
            self._cue = note, screen.window.now + CUE_MS
            screen.window.announce(note.text)

    def lines(self) -> tuple[tuple[str, str], ...]:
        """A rival's figure follows the player's."""
        run = self._screen.run
        game, moment = run.game, (run.game.pieces, run.game.time // FRESH_MS)
        if self._lines[0] != moment:
            notes = run.figures()
            own, theirs = (
                expert.figures_of(run.setup, game.pieces, game.time, notes),
                expert.rivals_figures(run.setup, game.time, notes),
            )
            self._lines = (
                moment,
                tuple(
                    (
                        expert.label_of(name, True),
                        "/".join(expert.reading(name, each[name]) for each in (own, theirs) if name in each),
                    )
                    for name in own
                ),
            )
        return self._lines[1]

    def draw(self, canvas: Canvas) -> None:
        screen = self._screen
        board, view = screen.layout.board, screen.view
        well = board.cut_bottom(board.h * view.well_rows / view.shape.rows)[0].inset(5)
        if screen.settings.shows_figures:
            canvas.cached(_draw_lines, well, self.lines())
        if self._cue and screen.window.now < self._cue[1] and not screen.note:
            canvas.cached(self._cue[0].draw, screen.room_on_board())
