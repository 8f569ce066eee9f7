"""Reads the game that a page address asks for."""

from __future__ import annotations

from typing import NamedTuple

from game.errors import BadInput
from game.rules.setup import RULE_SETS, Setup

STRAY_ENDINGS = " .,;:!)]>\"'"


class GameRequest(NamedTuple):
    """A game that the player asked for; what they left open is None."""

    mode: str
    seed: int | None = None
    option: int | None = None

    def fits(self, setup: Setup) -> bool:
        return self.seed in (None, setup.seed) and self.option in (None, setup.option)


def read_request(address: str) -> GameRequest | None:
    """Parameters that are not ours, such as tracking ones, are passed over."""
    query = address.partition("#")[0].partition("?")[2].replace("%20", " ").replace("+", " ")
    pairs = (pair.partition("=") for pair in query.rstrip(STRAY_ENDINGS).lower().split("&"))
    values = {name.strip().removeprefix("amp;"): value.strip() for name, _, value in pairs}
    if "mode" not in values:
        return None
    rules = Setup.checked(values["mode"], 0).rules
    for other in RULE_SETS.values():
        if other.option_name != rules.option_name and other.option_name in values:
            raise BadInput(f"{values['mode']} has no {other.option_name} to choose")
    request = GameRequest(values["mode"], _number(values, "seed"), _number(values, rules.option_name))
    Setup.checked(request.mode, request.seed or 0, request.option)
    return request


def _number(values: dict[str, str], name: str) -> int | None:
    text = values.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdigit() and len(text) <= 20):
        raise BadInput(f"the {name} must be a whole number")
    return int(text)
