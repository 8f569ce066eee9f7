"""At any size, the parts of a game's screen are apart and on it, and a match costs the well nothing."""

from itertools import combinations, product

import pytest

from game.board.layout import LayoutNeeds, lay_out
from game.board.neighbour import share_side
from game.classic.board import SHAPE
from game.geometry import Box
from game.modes import view_for
from tests.staging import new_run

UPRIGHT = [*product((320, 360, 390, 430, 556), (568, 640, 700, 780, 844, 932))]
SIDEWAYS = [*product((568, 667, 750, 844, 900, 1600), (320, 360, 390, 562))]
TOOLS = ("pause", "hint", "undo")


def shape_of(mode, beside=False):
    run = new_run(mode)
    view = view_for(run.setup, run.game)
    if beside:
        view.make_room_beside()
    return view.shape


def laid_out(shape, size, tools=2, pad=True):
    return lay_out(Box(0, 0, *size), LayoutNeeds(shape, TOOLS[:tools], pad), 3)


@pytest.mark.parametrize("pad", [True, False])
@pytest.mark.parametrize("beside", [False, True])
@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_nothing_overlaps_or_leaves_the_screen(mode, beside, pad):
    shape, faults = shape_of(mode, beside), []
    for size, tools in product(UPRIGHT + SIDEWAYS, (1, 2, 3)):
        layout = laid_out(shape, size, tools, pad)
        boxes = {"board": layout.board, "stats": layout.stats, **layout.tools, **layout.pad}
        small = shape._replace(rows=shape.columns) if mode == "tumble" else shape
        side = share_side(layout.side, small, 3)._asdict() if beside else {"side": layout.side}
        boxes |= {f"side {name}": box for name, box in side.items()}
        faults += [
            (size, tools, *names)
            for names in combinations(boxes, 2)
            # The head may stand under Hold.
            if boxes[names[0]].overlaps(boxes[names[1]]) and names != ("side previews", "side head")
        ]
        faults += [(size, name) for name, box in boxes.items() if box.kept_inside(Box(0, 0, *size)) != box]
    assert faults == []


@pytest.mark.parametrize("pad", [True, False])
def test_the_well_of_a_match_is_as_large_as_classics_and_the_rivals_can_be_read(pad):
    match, classic = shape_of("versus"), shape_of("classic")
    for size in UPRIGHT + SIDEWAYS:
        layout = laid_out(match, size, 1, pad)
        assert layout.board.w >= laid_out(classic, size, 2, pad).board.w, size
        assert share_side(layout.side, SHAPE, 3).board.w >= 43, size


@pytest.mark.parametrize(
    ("size", "with_pad", "without"), [((320, 568), 195, 225), ((390, 664), 240, 265), ((390, 844), 295, 325)]
)
def test_the_well_fills_a_phone(size, with_pad, without):
    assert laid_out(SHAPE, size).board.w >= with_pad
    assert laid_out(SHAPE, size, pad=False).board.w >= without
