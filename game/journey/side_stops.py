"""Where the puzzles' chapters lie along the path."""

SIDE_STOPS = {
    "1-2": "stacking", "1-4": "corners",
    "2-1": "digging", "2-3": "hold", "2-4": "cascades",
    "3-2": "turning", "3-3": "tucks", "3-4": "blasts",
    "4-2": "booms", "4-3": "spins",
    "5-4": "chains", "5-7": "perfect",
    "6-4": "emptying",
}  # fmt: skip
"""By the stage that each is beside, which uses its idea."""
