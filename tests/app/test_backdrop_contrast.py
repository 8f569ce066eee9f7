"""Text and tiles against the pixels that each world really puts behind them."""

import pygame
import pytest

from game.classic.tiles import PIECE_COLOURS, paint_tile
from game.graphics.fonts import Fonts
from game.graphics.pen import Pen
from game.graphics.theme import MIST, mix
from game.host.desktop import font_path
from game.tumble.bricks import BRICK_COLOURS, RUBBLE_EDGE
from game.worlds import WORLDS
from tests.app.test_worlds import at_rest, backdrop, pixels, playing
from tests.staging import new_run
from tests.view.test_colours import contrast, luminance

pytestmark = pytest.mark.scenery


def tile_colour(kind, finish):
    """Its average, away from the corners."""
    pen = Pen(24, Fonts(font_path), finish)
    paint_tile(pen, kind)
    return pygame.transform.average_color(pen.finish(), (3, 3, 18, 18))


@pytest.mark.parametrize("name", ["dark", "light"])
@pytest.mark.parametrize("world", WORLDS)
def test_text_and_tiles_meet_wcag_aa_wherever_they_stand(name, world):
    phone, colours = playing(new_run("classic"), theme=name, world=world), set()
    for display in ((390, 844, 0.5), (844, 390, 0.5)):
        phone.resize(*display)
        shown = pixels(backdrop(at_rest(phone)))
        colours |= set(zip(shown[::3], shown[1::3], shown[2::3], strict=True))
    theme = phone.app.stack.theme()
    assert len(colours) > 500
    worst = (max if name == "dark" else min)(colours, key=luminance)
    assert (
        min(contrast(ink, worst) for ink in (theme.text, theme.muted, theme.highlight, theme.danger)) >= 4.5
    )

    well = mix(max(colours, key=luminance), theme.well, theme.glass)
    tiles = [
        *(tile_colour(kind, theme.finish) for kind in PIECE_COLOURS),
        *map(BRICK_COLOURS.get, "rgb"),
        RUBBLE_EDGE,
    ]
    assert min(contrast(tile, well) for tile in tiles) >= 3
    assert contrast(MIST, well) >= 4.5
