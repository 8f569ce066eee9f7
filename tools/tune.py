"""Tunes a player's weights and writes its data file. Each run is seeded and takes a few minutes.

People ask for hints on boards that the coach would never build, so its games have lapses of random play.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.rules.tumble_2 import Tumble2
from tools import PROJECT, tune_classic, tune_rival, tune_tumble

TUNERS: dict[str, tuple[str, Callable[[], object]]] = {
    "classic": ("game/coach/well/evaluation.json", tune_classic.tune),
    "rival": ("game/coach/well/attacking.json", tune_rival.tune),
    "expert": ("game/coach/well/foresight.json", tune_rival.tune_expert),
    "tumble": ("game/coach/arena/evaluation.json", tune_tumble.tune),
    "tumble-2": ("game/coach/arena/evaluation_2.json", partial(tune_tumble.tune, rules=Tumble2)),
    "greedy": ("tools/greedy.json", partial(tune_tumble.tune, tune_tumble.GREEDY_FEATURES)),
}


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.tune", description=__doc__)
    parser.add_argument("player", choices=TUNERS)
    parser.add_argument("--out", type=Path, metavar="FILE", help="default: the file that the player reads")
    arguments = parser.parse_args(argv)
    own_file, tune = TUNERS[arguments.player]
    out = arguments.out or PROJECT / own_file
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text(json.dumps(tune(), indent=2) + "\n", "utf-8")
    print(f"Wrote {out}")


if __name__ == "__main__":
    main()
