"""A game's board as a small picture, and with its score as a picture to share."""

from __future__ import annotations

from game.board.layout import fit_board
from game.geometry import Box
from game.graphics.canvas import Canvas, Pixels
from game.graphics.theme import THEMES, in_world
from game.modes import outcome_of, title_of, view_for
from game.rules.engine import Game
from game.rules.setup import Setup
from game.ui.widgets import Picture
from game.ui.window import Window

CARD = 0.8
"""Its width over its height, which chats show uncropped."""


def board_picture(setup: Setup, game: Game, label: str) -> Picture:
    view = view_for(setup, game)
    view.effects.reduced_motion, view.guides = True, not game.pieces

    def paint(canvas: Canvas, box: Box) -> None:
        view.draw(canvas, fit_board(box.inset(4), view.shape, canvas.scale))

    return Picture(label, paint)


def draw_card(window: Window, setup: Setup, final: Game, site: str) -> Pixels:
    """On the window, for the host to copy before the next frame draws over it. Returns where."""
    canvas, result = window.canvas, setup.result(final)
    theme = in_world(THEMES["dark"], window.backdrop.world)
    height = min(canvas.bounds.h, canvas.bounds.w / CARD)
    card = Box(0, 0, height * CARD, height)
    score, title, board, name, address = card.inset(height / 30).rows([2.2, 1, 12, 1.5, 1])
    canvas.theme = theme
    canvas.begin()
    window.backdrop.draw_at_once(canvas, card)
    headline = outcome_of(setup, result)
    canvas.text(headline, score, int(score.h * 0.85), theme.text, face="display")
    canvas.text(title_of(setup), title, int(title.h * 0.7), theme.muted)
    board_picture(setup, final, "").at(board).draw(canvas, False)
    canvas.text("Tumblewell", name, int(name.h * 0.7), theme.highlight, face="logo")
    # The picture travels without a link.
    canvas.text(site.partition("://")[2].rstrip("/"), address, int(address.h * 0.75), theme.text)
    canvas.end()
    window.redraw()
    return canvas.pixels(card)
