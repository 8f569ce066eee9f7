"""What one device tells the other. Each message holds all that matters, so any of them may be lost."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadInput, UnknownRules
from game.rules.fields import Fields, to_json
from game.rules.live import QUARTERS
from game.rules.match import RIVALS
from game.rules.record import LONGEST_MS, LONGEST_TEXT
from game.rules.setup import RULE_SETS, versions

PROTOCOL = 1
"""A change to the messages or to `rules/live.py` raises it. `protocol` and `token` stay in every version."""
LONGEST_MESSAGE = 8000
LONGEST_NAME = 16
GAMES = {mode: versions(mode)[-1] for mode, rules in RULE_SETS.items() if rules[-1].is_match}
"""With the version of their rules."""
ENDINGS = ("left", "timeout", "broken", "version", "taken")


def tidy_name(text: str) -> str:
    """One short line, with nothing that cannot be seen."""
    return " ".join("".join(filter(str.isprintable, " ".join(text.split()))).split())[:LONGEST_NAME].strip()


def face_of(player: int) -> int:
    """Each player wears that of a rival, who also takes their place when a round is practised."""
    return RIVALS[player % len(RIVALS)]


class Message(NamedTuple):
    token: int
    """Drawn for each meeting. The lower one has the first seat."""
    player: int
    """Drawn once. A friend's record is kept under it."""
    name: str
    to: int = 0
    """The other's token, once it is known."""
    serial: int = 0
    away: bool = False
    ending: str = ""

    game: str = "versus"
    picks: int = 0
    """The game that was picked last is played."""
    handicap: int = 0
    edits: int = 0
    """How often the sender has changed the game or their handicap."""
    ready: tuple[int, ...] = (0, 0, 0)
    """For this round, on the terms after so many edits by the first seat and by the second."""

    round: int = 0
    start: int = 0
    moves: str = ""
    """From the character `start` on, which is what the other has last `heard`."""
    reached: int = 0
    heard: int = 0

    def may_follow(self, last: Message) -> bool:
        is_same = (self.game, self.picks, self.handicap) == (last.game, last.picks, last.handicap)
        return self.player == last.player and (
            self.edits > last.edits or (self.edits == last.edits and is_same)
        )

    def fields(self) -> dict[str, object]:
        return {"protocol": PROTOCOL, "rules": GAMES} | self._asdict()

    def text(self) -> str:
        return to_json(self.fields())

    @classmethod
    def read(cls, given: Fields) -> Message:
        if given.number("protocol") != PROTOCOL or given.child("rules").data != GAMES:
            raise UnknownRules
        if not (moves := given.text("moves", LONGEST_MESSAGE)).isascii():
            raise BadInput("the moves are misspelt")
        return cls(
            given.number("token", 1),
            given.number("player"),
            tidy_name(given.text("name", 4 * LONGEST_NAME)),
            given.number("to"),
            given.number("serial"),
            given.flag("away"),
            given.choice("ending", ("", *ENDINGS)),
            given.choice("game", GAMES),
            given.number("picks", 0, LONGEST_TEXT),
            given.number("handicap", 0, QUARTERS - 1),
            given.number("edits"),
            tuple(given.numbers("ready", 3)),
            given.number("round"),
            given.number("start", 0, LONGEST_TEXT),
            moves,
            given.number("reached", 0, LONGEST_MS),
            given.number("heard", 0, LONGEST_TEXT),
        )
