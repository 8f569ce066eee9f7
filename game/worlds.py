"""The six worlds, and the names of their stages."""

from __future__ import annotations

from game.language import later

WORLD_NAMES = (
    later("Meadow"),
    later("Lagoon"),
    later("Canyon"),
    later("Glacier"),
    later("Forge"),
    later("Cosmos"),
)
WORLDS = range(1, len(WORLD_NAMES) + 1)
LEVELS_A_WORLD = 2
STAGES_A_WORLD = 10
STAGE_IDS = tuple(f"{world}-{number}" for world in WORLDS for number in range(1, STAGES_A_WORLD + 1))


def world_of(stage_id: str) -> int:
    return int(stage_id.partition("-")[0])


def world_at(level: int) -> int:
    """Where free play has come to. After the last world it goes round again."""
    return WORLDS[(level - 1) // LEVELS_A_WORLD % len(WORLDS)]
