"""The shortest way to a place, in the player's own controls."""

from __future__ import annotations

from game.coach.well.presses import KEYS, Hand, shortest_way
from game.input.bindings import action_name
from game.input.naming import ControlNames
from game.language import labelled, later, tr
from game.rules.pieces import Cells
from game.settings import Settings
from game.ui.window import Window

_SWIPES = {"left": later("Swipe left"), "right": later("Swipe right")}
_TAPS = {"ccw": later("Tap on the left"), "cw": later("Tap on the right")}


def way_in_words(window: Window, settings: Settings, kind: str, cells: Cells) -> str:
    names, by_side = ControlNames(window.hands, settings), settings.tap_turn == "side"
    hand = Hand(KEYS.turns if by_side else (settings.tap_turn,), True) if names.swipes else KEYS

    def said(press: str) -> str:
        action = press.removeprefix("far-")
        if names.swipes:
            return tr(_SWIPES.get(action) or (_TAPS[action] if by_side else later("Tap")))
        name = (window.hands.device != "touch" and names.of_action(action)) or action_name(action)
        return name if action == press else tr("{press}, held to the wall", press=name)

    way = " · ".join(map(said, shortest_way(kind, cells, hand)))
    return labelled(tr("Shortest way"), way or tr("Just drop it"))
