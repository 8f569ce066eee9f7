"""An expert's figures, alike during a game, after it and as trends."""

from __future__ import annotations

from typing import NamedTuple

from game.language import later, tr
from game.rules.setup import Setup
from game.text import words


class Figure(NamedTuple):
    label: str
    short: str
    places: int


FIGURES = {
    "pace": Figure(later("Pieces a second"), later("PPS"), 2),
    "keys": Figure(later("Keys a piece"), "KPP", 1),
    "finesse": Figure(later("Finesse"), later("Finesse"), 0),
    "attack_rate": Figure(later("Attack a minute"), "APM", 1),
    "attack": Figure(later("Attack a piece"), "APP", 2),
    "received": Figure(later("Attack received"), later("Received"), 0),
}


def figures_of(setup: Setup, pieces: int, ms: int, notes: dict[str, int]) -> dict[str, float]:
    """Only those that the game has. Swipes are no keys, and older games counted nothing."""
    if not pieces:
        return {}
    figures = {"pace": 1000 * pieces / ms} if ms else {}
    if notes.get("presses") and "swiped" not in notes:
        placed = notes.get("placed") or pieces
        figures["keys"] = notes["presses"] / placed
        if setup.is_in_the_well:
            figures["finesse"] = max(0, 100 - 100 * notes.get("clumsy", 0) / placed)
    if "sent" in notes:
        figures |= {"attack_rate": 60_000 * notes["sent"] / ms} if ms else {}
        figures |= {"attack": notes["sent"] / pieces, "received": notes.get("received", 0)}
    return figures


def rivals_figures(setup: Setup, ms: int, notes: dict[str, int]) -> dict[str, float]:
    theirs = {"sent": notes.get("received", 0), "received": notes.get("sent", 0)}
    return figures_of(setup, notes.get("rival_pieces", 0), ms, theirs)


def reading(name: str, value: float) -> str:
    return words.percent(int(value)) if name == "finesse" else words.decimal(value, FIGURES[name].places)


def label_of(name: str, short: bool = False) -> str:
    return tr(FIGURES[name].short if short else FIGURES[name].label)
