"""The coach's reasons, as the player reads them."""

from __future__ import annotations

from game.coach.advice import Advice, Reason
from game.coach.arena.reasons import Why
from game.text.words import Message, counting, sentence

MOVES = {
    "": "{why}",
    "cw": "Turn right: {why}",
    "ccw": "Turn left: {why}",
    "skip": "Skip: {why}",
    "tap": "Tap: {why}",
}
REASONS: dict[Why, Message] = {
    "no-room": "nothing fits any more",
    "keep-streak": "keeps the streak",
    "build-streak": "builds the streak",
    "chain": ("sets off one bomb", "sets off {count} bombs"),
    "room": "makes room",
    "big-bomb": "sets off a big bomb",
    "bomb": "makes a bomb",
    "merge": ("makes one merge", "makes {count} merges"),
    "just-merge": ("one merge", "{count} merges"),
    "ready-bomb": "sets up a big bomb",
    "under-band": "stays out of the band",
    "ready-turn": "sets up a turn",
    "low": "keeps the pile low",
    "matches": "lines up matches",
    "bomb-plan": "builds to a big bomb",
    "suits-next": "suits the next piece",
    "stuck": "sticks in the band",
    "wrong-bomb": "taps the wrong bomb",
    "early-tap": "spends a bomb too soon",
    "missed-tap": "passes up a useful tap",
    "blocks-next": "blocks the next piece",
    "missed-big-bomb": "misses a big bomb",
    "missed-bomb": "misses making a bomb",
    "missed-merge": ("misses one merge", "misses {count} merges"),
    "lost-streak": "breaks the streak for too little",
    "high": "piles too high",
    "apart": "leaves matches apart",
    "stranded": "strands a bomb",
    "fits-badly": "suits the next piece badly",
    "hot-turn": "earns the turn bonus",
    "missed-hot-turn": "misses the turn bonus",
}


def explain(advice: Advice) -> str:
    reason = advice.reason
    assert isinstance(reason, Reason)
    return sentence(MOVES[reason.move].format(why=counting(REASONS[reason.kind], reason.amount)))
