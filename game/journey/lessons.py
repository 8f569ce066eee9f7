"""What the stages teach: a few sentences, each at one decision, and some with a move to copy."""

from __future__ import annotations

from typing import NamedTuple

from game.input.naming import Instruction
from game.language import later


class Tip(NamedTuple):
    words: tuple[Instruction | str, ...]
    moves: str | None = None
    """With these, it shows only to a player who has made all earlier tips' moves. `lower` is all the way."""
    piece: int = 0
    """Without them, it shows after this many pieces, whatever the board."""
    in_rotate_step: bool = False


def _copy(moves: str, *words: Instruction | str) -> Tip:
    return Tip(words, moves)


def _at(piece: int, *words: Instruction | str) -> Tip:
    return Tip(words, None, piece)


_HERE = later("Drop it here")
_SLIDE = Instruction(
    later("Swipe the piece over the light bulb, then flick down."),
    later("Slide the piece over the light bulb with the arrows, then press Drop."),
    later("Slide over the light bulb with {left} and {right}, then press {drop}."),
)
_SPIN = Instruction(
    later("Tap anywhere to turn it."), later("The round arrows turn it."), later("{cw} and {ccw} turn it.")
)
_LOWER = Instruction(
    later("Drag down to lower it."), later("The down arrow lowers it."), later("{down} lowers it.")
)
_HOLD = Instruction(
    later("Swipe up to hold it for later."),
    later("Hold keeps it for later."),
    later("{hold} holds it for later."),
)
_TAP = Instruction(
    later("Tap the bomb. Hold it first to see what it will take."),
    later("Press Pick to see what the bomb will take, then Boom."),
    later("Pick the bomb with {pick} to see what it will take, then set it off with {boom}."),
)
_ANY_BOMB = Instruction(
    later("Tap a bomb to set it off"),
    later("Tap a bomb to set it off"),
    later("{pick} picks a bomb, {boom} sets it off"),
)
_BUTTONS = later("After each piece you may turn the arena. Each button says what it would merge. Turn right.")
_TURN = Instruction(
    _BUTTONS,
    _BUTTONS,
    later(
        "After each piece you may turn the arena. Each button says what it would merge. Turn right with {cw}."
    ),
)
_TO_THE_SQUARE = "left left left drop"

LESSONS = {
    "1-1": (
        _copy("right right right drop", _SLIDE),
        _copy("cw left left left drop", _SPIN, _HERE),
        _at(1, _SPIN),
        _at(2, later("Fill each row without covering a gap.")),
    ),
    "1-2": (
        _at(0, later("The shadow shows where the piece will land."), _LOWER),
        _at(1, later("The fewer pieces you need, the more stars you earn.")),
    ),
    "1-3": (
        _copy(_TO_THE_SQUARE, _SLIDE),
        Tip((later("You need not turn the arena yet. Skip brings the next piece."),), None, 1, True),
        _at(
            1, later("Three alike merge into the next shape. Alike means the same colour and the same shape.")
        ),
    ),
    "1-4": (
        _at(0, later("Three alike merge, even if only their corners touch.")),
        _at(1, later("A brick that is left in the band ends the game. Keep the pile low.")),
    ),
    "1-5": (
        _copy("cw right right right right drop", later("Four rows at once score the most."), _HERE),
        _at(1, later("Keep one column free for the long piece.")),
    ),
    "1-6": (
        _copy(_TO_THE_SQUARE, later("Joined bricks need just one more. Add a third triangle.")),
        _copy("tap 0 0", _TAP),
        _at(1, later("Three triangles of one colour make a bomb."), _ANY_BOMB),
    ),
    "1-8": (
        _copy(_TO_THE_SQUARE, _HERE, later("A drop that merges raises your streak.")),
        _at(
            1,
            later("The streak multiplies your points. A miss or a boom lowers it."),
        ),
    ),
    "1-10": (_at(0, later("Clear two or more rows at once to send garbage to your rival.")),),
    "2-3": (
        _copy("hold cw right right right right drop", later("The next piece fits better."), _HOLD),
        _at(1, later("Put a piece aside, and bring it back when it fits.")),
    ),
    "2-4": (
        _copy(_TO_THE_SQUARE, _HERE),
        _at(1, later("A merged brick can fall and merge again."), later("That is a cascade.")),
    ),
    "3-2": (
        _copy("cw", _TURN),
        _at(0, later("Skipping is free. A turn with fewer than two merges takes {cost} from the streak.")),
    ),
    "3-3": (_copy("right right right lower left left drop", later("Lower it, then slide it in here")),),
    "3-4": (_at(0, later("A bomb clears the eight cells around it."), _ANY_BOMB),),
    "4-2": (
        _copy(_TO_THE_SQUARE, later("Two bombs that touch are one short of merging. Add the third.")),
        _at(1, later("Three bombs of one colour merge and go off."), later("That is a clean boom.")),
    ),
    "4-3": (_copy("cw lower cw drop", later("Lower it, then turn it in here")),),
}
"""By stage. The first tip that fits a decision is shown."""
