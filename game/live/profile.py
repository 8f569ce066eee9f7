"""The player's settings for live play. They are stored with the others, and read only here."""

from __future__ import annotations

from collections.abc import Callable

from game.library.library import Library
from game.live.messages import tidy_name
from game.live.servers import MOST_RELAYS, Servers, ice_server, is_relay
from game.rules.fields import LARGEST


class Profile:
    def __init__(self, library: Library) -> None:
        self._library = library

    def _text(self, name: str) -> str:
        value = self._library.saves.settings.load().get(name)
        return value if isinstance(value, str) else ""

    def player(self, draw: Callable[[], int]) -> int:
        """The number by which friends know this player again."""
        number = self._library.saves.settings.load().get("live_player")
        if type(number) is not int or not 0 <= number <= LARGEST:
            self._library.change_settings({"live_player": (number := draw())})
        return number

    @property
    def name(self) -> str:
        return tidy_name(self._text("live_name"))

    def rename(self, name: str) -> None:
        self._library.change_settings({"live_name": tidy_name(name)})

    @property
    def relays(self) -> tuple[str, ...]:
        return tuple(filter(is_relay, self._text("live_relays").split()))[:MOST_RELAYS]

    @property
    def turn(self) -> str:
        return self._text("live_turn")

    def choose_servers(self, relays: str, turn: str) -> bool:
        """False, with nothing changed, if an address is misspelt."""
        urls, turn = relays.replace(",", " ").split(), turn.strip()
        if len(urls) > MOST_RELAYS or not all(map(is_relay, urls)) or (turn and not ice_server(turn)):
            return False
        self._library.change_settings({"live_relays": " ".join(urls), "live_turn": turn})
        return True

    def has_agreed_to(self, servers: Servers) -> bool:
        return set(servers.hosts()) <= set(self._text("live_agreed").split())

    def agree_to(self, servers: Servers) -> None:
        hosts = {*self._text("live_agreed").split(), *servers.hosts()}
        self._library.change_settings({"live_agreed": " ".join(sorted(hosts)[:200])})
