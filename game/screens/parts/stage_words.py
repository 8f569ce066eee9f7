"""Stages as the player reads them."""

from __future__ import annotations

from game.board.goal import goal_in_words
from game.journey.book import Stage
from game.language import later, listing, plural, tr, trn
from game.rules.twists import Twists
from game.text import words
from game.text.words import Message
from game.versus.ladder import profile_of

_TWISTS: dict[str, Message] = {
    "narrow": later("The well is narrow."),
    "gems": later("Clear a gem's row to dig it out."),
    "rising": plural("The floor rises after every piece.", "The floor rises every {count} pieces."),
    "mirror": plural("The stack flips after every piece.", "The stack flips every {count} pieces."),
    "fading": later("The stack fades. It shows again as each piece lands."),
    "no_hold": later("There is no hold."),
    "bag": later("Only these pieces come: {pieces}."),
    "rival_rising": later("Your rival's floor keeps rising."),
    "two_colours": later("The bricks have only two colours."),
    "no_turn": later("The arena cannot turn."),
    "forced_turn": plural("You must turn after every piece.", "You must turn every {count} pieces."),
    "walls": later("Walls of rubble divide the arena."),
    "hail": plural("Rubble hails down with every piece.", "Rubble hails down every {count} pieces."),
    "bombs": later("Some pieces bring a bomb."),
    "grow": later("Bombs cannot be tapped: merge three."),
}


def twists_in_words(twists: Twists) -> list[str]:
    messages = ((_TWISTS[name], getattr(twists, name)) for name in twists.fields())
    return [
        tr(message, pieces=listing(list(twists.bag))) if isinstance(message, str) else trn(*message, value)
        for message, value in messages
    ]


def task_of(stage: Stage) -> str:
    if stage.setup.rules.is_match:
        return tr("Beat {rival}", rival=tr(profile_of(stage.setup.option).name))
    return goal_in_words(stage.goal)


def marks_in_words(stage: Stage) -> list[str]:
    """What one, two and three stars take."""
    if stage.setup.rules.is_match:
        return [tr("Any win"), *map(words.duration, stage.marks)]
    return list(map(words.pieces, (stage.goal.pieces, *stage.marks)))
