"""The outside services through which a link's two players meet, and the link itself."""

from __future__ import annotations

from typing import NamedTuple

MOST_RELAYS = 8
LONGEST_ADDRESS = 300
ROOM_DIGITS = 32
LOBBY = "?screen=live"
_PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789-._"


def _is_host(text: str) -> bool:
    name, colon, port = text.lower().partition(":")
    has_port = port.isascii() and port.isdigit() and len(port) <= 5 and 0 < int(port) < 65536
    return bool(name) and not name.strip(_PLAIN) and (has_port or not colon)


def is_relay(url: str, schemes: tuple[str, ...] = ("wss",)) -> bool:
    scheme, _, rest = url.partition("://")
    host, _, path = rest.partition("/")
    is_plain = len(url) <= LONGEST_ADDRESS and not path.lower().strip(_PLAIN + "/")
    return scheme in schemes and _is_host(host) and is_plain


def ice_server(text: str) -> dict[str, str] | None:
    """As WebRTC wants it, from `turn:USER:PASSWORD@HOST:PORT`, `turns:…` or `stun:HOST:PORT`."""
    scheme, _, rest = text.partition(":")
    login, _, place = rest.rpartition("@")
    user, _, password = login.rpartition(":")
    host, _, query = place.partition("?")
    if not _is_host(host) or len(text) > LONGEST_ADDRESS:
        return None
    if scheme in ("turn", "turns") and user and password and query in ("", "transport=udp", "transport=tcp"):
        return {"urls": f"{scheme}:{place}", "username": user, "credential": password}
    return {"urls": text} if scheme == "stun" and not (login or query) else None


def _host_of(url: str) -> str:
    return url.partition(":")[2].lstrip("/").replace("/", ":").replace("?", ":").partition(":")[0]


class Servers(NamedTuple):
    relays: list[str]
    ice: list[dict[str, str]]

    def relay_hosts(self) -> list[str]:
        return list(dict.fromkeys(map(_host_of, self.relays)))

    def ice_hosts(self) -> list[str]:
        return list(dict.fromkeys(_host_of(each["urls"]) for each in self.ice))

    def hosts(self) -> list[str]:
        return self.relay_hosts() + self.ice_hosts()


class Invitation(NamedTuple):
    room: str
    """A secret. It is in the link's fragment, which no server sees."""
    relays: tuple[str, ...] = ()
    """The inviter's own, if they have chosen any."""

    def fragment(self) -> str:
        return "~".join([self.room, *(url.removeprefix("wss://") for url in self.relays)])

    @classmethod
    def read(cls, fragment: str) -> Invitation | None:
        room, *hosts = fragment.rstrip(".,;:!)]>\"'").replace("%7E", "~").split("~")
        relays = tuple(f"wss://{host}" for host in hosts)
        is_room = len(room) == ROOM_DIGITS and not room.strip("0123456789abcdef")
        return (
            cls(room, relays)
            if is_room and len(relays) <= MOST_RELAYS and all(map(is_relay, relays))
            else None
        )
