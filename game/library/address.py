"""Reads the game that a page address asks for."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.errors import BadInput
from game.journey.book import stage
from game.language import tr
from game.rules.setup import RULE_SETS, Setup

_SCREENS: tuple[Literal["menu", "data", "live", "maker", "training"], ...] = (
    "menu",
    "data",
    "live",
    "maker",
    "training",
)
STRAY_ENDINGS = " .,;:!)]>\"'"


class GameRequest(NamedTuple):
    """A game that the player asked for; what they left open is None."""

    mode: str
    seed: int | None = None
    option: int | None = None
    rules_version: int | None = None

    def describe(self, seed: int, option: int | None) -> Setup:
        """The game, with these for what was left open, under the newest rules unless others were named."""
        return Setup.checked(
            self.mode,
            seed if self.seed is None else self.seed,
            option if self.option is None else self.option,
            self.rules_version,
        )

    def fits(self, setup: Setup) -> bool:
        asked = zip(self, setup[:4], strict=True)
        return all(wanted in (None, value) for wanted, value in asked)


class StageRequest(NamedTuple):
    """The journey's map, with this stage's card."""

    id: str


class PuzzleRequest(NamedTuple):
    id: str
    """`daily` and `easy` stand for today's."""
    to_beat: tuple[int, int] | None = None
    """A friend's stars and tries."""


def _unquoted(query: str) -> str:
    """The runtime has no `urllib`."""
    first, *parts = query.replace("+", " ").encode("utf-8", "replace").split(b"%")
    for index, part in enumerate(parts):
        is_code = len(part) > 1 and not part[:2].strip(b"0123456789abcdefABCDEF")
        parts[index] = bytes([int(part[:2], 16)]) + part[2:] if is_code else b"%" + part
    return (first + b"".join(parts)).decode("utf-8", "replace")


def read_parameters(address: str) -> dict[str, str]:
    """Parameters that are not ours, such as tracking ones, are passed over."""
    query = address.partition("#")[0].partition("?")[2]
    *others, last = map(_unquoted, query.split("&"))
    pairs = (pair.lower().partition("=") for pair in (*others, last.rstrip(STRAY_ENDINGS)))
    return {name.strip().removeprefix("amp;"): value.strip() for name, _, value in pairs}


def read_language(address: str) -> str:
    return read_parameters(address).get("lang", "")


def read_screen(address: str) -> Literal["menu", "data", "live", "maker", "training"] | None:
    return next((name for name in _SCREENS if name == read_parameters(address).get("screen")), None)


def read_result(address: str) -> int:
    """When the game whose result was showing was saved; 0 if the address names none."""
    text = read_parameters(address).get("result", "")
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 20 else 0


def read_puzzle(address: str) -> PuzzleRequest | None:
    values = read_parameters(address)
    if "puzzle" not in values:
        return None
    stars, _, tries = values.get("beat", "").partition("-")
    # What to beat is an extra: if it has been mangled, the puzzle still opens.
    whole = (
        stars in ("1", "2", "3") and tries.isascii() and tries.isdigit() and len(tries) <= 2 and int(tries)
    )
    return PuzzleRequest(values["puzzle"], (int(stars), int(tries)) if whole else None)


def read_stage(address: str) -> StageRequest | None:
    name = read_parameters(address).get("stage")
    return None if name is None else StageRequest(stage(name).id)


def read_request(address: str) -> GameRequest | None:
    values = read_parameters(address)
    if "mode" not in values:
        return None
    rules = Setup.checked(values["mode"], 0).rules
    for *_, other in RULE_SETS.values():
        if other.option_name != rules.option_name and other.option_name in values:
            raise BadInput(
                tr("{mode} has no {option} to choose", mode=values["mode"], option=other.option_name)
            )
    request = GameRequest(
        values["mode"], *(_number(values, name) for name in ("seed", rules.option_name, "rules"))
    )
    request.describe(0, None)
    return request


def _number(values: dict[str, str], name: str) -> int | None:
    text = values.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= 20):
        raise BadInput(tr("the {option} must be a whole number", option=name))
    return int(text)
