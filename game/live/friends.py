"""The record against each friend. Its rows only grow, so exports and tabs merge as other results do."""

from __future__ import annotations

from typing import NamedTuple

from game.live.messages import LONGEST_NAME, Message, tidy_name
from game.live.series import WINS
from game.saves.ledger import Ledger

MATCHES = "friends.matches"
"""By friend and match: the rounds played, and those won."""
NAMES = "names.friends"
"""By friend: when they were last played, and their name's code points."""
LAST_CODE_POINT = 0x10FFFF


class Friend(NamedTuple):
    name: str
    won: int
    lost: int


class Friends:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def note(self, friend: Message, match_id: str, results: list[int], unix_ms: int) -> None:
        letters = map(ord, friend.name.ljust(LONGEST_NAME))
        self._ledger.merge(NAMES, {str(friend.player): [max(0, unix_ms), *letters]})
        self._ledger.merge(MATCHES, {f"{friend.player}-{match_id}": [len(results), sum(results)]})

    def against(self, player: int) -> Friend:
        return self.all().get(player, Friend("", 0, 0))

    def all(self) -> dict[int, Friend]:
        """The latest first. Only matches that were played to their end count."""
        names = sorted(self._ledger.table(NAMES).items(), key=lambda each: each[1], reverse=True)
        friends = {
            player: Friend(tidy_name("".join(chr(min(code, LAST_CODE_POINT)) for code in row[1:])), 0, 0)
            for player, row in names
        }
        for key, (rounds, wins) in self._ledger.table(MATCHES).items():
            name, won, lost = friends.get(player := key.partition("-")[0], ("", 0, 0))
            friends[player] = Friend(name, won + (wins == WINS), lost + (rounds - wins == WINS))
        return {int(player): friend for player, friend in friends.items() if player.isdigit()}
