"""The page's half of live play, with the libraries and the servers that it uses."""

import json
import tarfile
from pathlib import Path
from urllib.parse import urlsplit

from game.live.servers import Servers
from web import cache, npm
from web.site import scripts

PUBLIC = Servers(
    # From the meeting library's own list. Public relays come and go, so several are used at once.
    [
        "wss://nos.lol",
        "wss://cdn.satellite.earth",
        "wss://nostr.robosats.org",
        "wss://nostr.stakey.net",
        "wss://relay.routstr.com",
    ],
    [{"urls": "stun:stun.cloudflare.com:3478"}],
)
LIBRARIES = {
    "@trystero-p2p/nostr": ("0.26.0", "8f0cd23847de6a1f29560a61233dc58d3ff73121783ddd31d7fcbca7c4e559a1"),
    "@trystero-p2p/core": ("0.26.0", "e74c5cbcd83c63bbfb08418a986fe08b98cb19a3e0002248586a91438c9c47d5"),
    "@noble/secp256k1": ("3.2.0", "2722e0b18b696cf6d3463ab10365f97f617fb651e85a7eeed8f12121a1077018"),
    "qr": ("0.7.2", "27751e55655904c98ca8cbc18518fa25ba1223870e8d8f9c49fb84249c2d92a0"),
}
_OR_MIT = ("LICENSE-MIT", "LICENSE")


def servers(relays: list[str], ice: list[dict[str, str]]) -> Servers:
    """A site with relays of its own uses nothing public."""
    return Servers(relays, ice) if relays else Servers(PUBLIC.relays, PUBLIC.ice + ice)


def _libraries() -> Path:
    def fill(folder: Path) -> None:
        for name, (version, sha256) in LIBRARIES.items():
            archive = npm.download(name, version, sha256, folder)
            with tarfile.open(archive) as tar:
                tar.extraction_filter = getattr(tarfile, "data_filter", None)  # absent before Python 3.11.4
                tar.extractall(folder)
            archive.unlink()
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / "package").rename(folder / name)

    return cache.entry(f"libraries-{cache.short_digest(repr(LIBRARIES).encode())}", fill)


def files(page: Path, servers: Servers) -> dict[str, bytes]:
    folder, settings = page / "live", f"--define:SERVERS={json.dumps(servers._asdict())}"
    # Players can choose any secure relay. Only the build can name one that is not.
    plain = [f"ws://{urlsplit(url).netloc}" for url in servers.relays if url.startswith("ws://")]
    frame = (folder / "meet.html").read_text("utf-8").replace("{{relays}}", " ".join(["wss:", *plain]))
    bundles = {
        name: scripts.module(folder / name, _libraries(), settings) for name in ("index.js", "meet.js")
    }
    return bundles | {"meet.html": frame.encode()}


def licences() -> bytes:
    texts = []
    for name, (version, _) in LIBRARIES.items():
        file = next(path for each in _OR_MIT if (path := _libraries() / name / each).exists())
        texts.append(f"\n\n===== {name} {version} =====\n\n{file.read_text('utf-8')}")
    return "".join(texts).encode()
