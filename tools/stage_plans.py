"""The stages as they were designed. `make_stages` finds each one's seed, its pieces and its stars."""

from typing import Any

from game.rules.position import Goal, Measure, StartPosition
from game.rules.setup import Setup
from game.rules.twists import Twists


def well(
    measure: Measure, amount: int, board: str = "", queue: str = "", level: int = 1, **twists: Any
) -> Setup:
    position = StartPosition(tuple(board.split()), tuple(queue)) if queue else None
    return Setup("classic", 0, level, 1, position, Goal(measure, amount), Twists(**twists))


def arena(measure: Measure, amount: int, board: str = "", *queue: str, size: int = 9, **twists: Any) -> Setup:
    position = StartPosition(tuple(board.split("/")), queue, rotate_step=not queue) if board else None
    return Setup("tumble", 0, size, 2, position, Goal(measure, amount), Twists(**twists))


def rival(number: int, **twists: Any) -> Setup:
    return Setup("versus", 0, number, 1, None, Goal("win"), Twists(**twists))


def _square(top: str, bottom: str) -> str:
    return f".. .. .. .. .. {top}/.. .. .. .. .. {bottom}"


PLANS = {
    "1-1": well("rows", 8, "#######..# " * 2 + "##.####### " * 2, "OI"),
    "1-2": well("rows", 6),
    "1-3": arena("merges", 17, "rc bs/rs rs", _square("bc gs", "rs gc")),
    "1-4": arena("merges", 21),
    "1-5": well("score", 2000, "#########. " * 4, "I"),
    "1-6": arena(
        "explosions", 3, ".. .. .. .. rc rc .. bc bc/gt gt .. .. rt rt .. bt bt", _square("rc bs", "gt rs")
    ),
    "1-7": well("rows", 6, level=3),
    "1-8": arena("streak", 9, "gc gc", _square("rs bt", "gc bs")),
    "1-9": arena("score", 800),
    "1-10": rival(1),

    "2-1": well("gems", 5, gems=5),
    "2-2": arena("score", 9000, two_colours=1),
    "2-3": well("fours", 4, "#########. " * 4, "OI", bag="IOJL"),
    "2-4": arena("cascades", 13, ".. bs/bc bc", _square("gc bs", "bs rs"), no_turn=1),
    "2-5": well("rows", 26, narrow=2),
    "2-6": arena("cascades", 14, two_colours=1),
    "2-7": well("gems", 7, gems=7, bag="IJLT"),
    "2-8": arena("streak", 22, no_turn=1),
    "2-9": well("score", 5000, narrow=1),
    "2-10": rival(2, rising=9),

    "3-1": well("rows", 22, rising=7),
    "3-2": arena("score", 2500, "bc/rs .. gs .. bc/gs bc rs rs bc", forced_turn=3),
    "3-3": well("gems", 6, "######.... ####......", "IO", gems=6),
    "3-4": arena("blasted", 16, walls=6, bombs=3),
    "3-5": well("rows", 18, bag="SZI"),
    "3-6": arena("score", 3500, forced_turn=4),
    "3-7": well("gems", 5, narrow=2, gems=5),
    "3-8": arena("blasted", 26, hail=3, bombs=2),
    "3-9": well("fours", 3, rising=14),
    "3-10": rival(3, rival_rising=11),

    "4-1": well("rows", 16, fading=1),
    "4-2": arena(
        "score", 16_000, ".. .. .. .. .. bc gs rt bs/b3 b3 .. .. bt rs bs gc bt",
        _square("gc rs", "b3 gs"), grow=2,
    ),
    "4-3": well("gems", 6, "####...... ###...#### ####.#####", "T", gems=6),
    "4-4": arena("streak", 16, hail=6),
    "4-5": well("rows", 18, narrow=1, bag="TSZLJ"),
    "4-6": arena("score", 30_000, grow=3),
    "4-7": well("gems", 5, fading=1, gems=5),
    "4-8": arena("cascades", 12, size=11, walls=7),
    "4-9": well("score", 5500, no_hold=1),
    "4-10": rival(4, no_hold=1, rival_rising=5),

    "5-1": well("rows", 20, level=3, mirror=6, bag="IOTSZ"),
    "5-2": arena("score", 6000, two_colours=1, forced_turn=5),
    "5-3": well("rows", 34, level=3, narrow=2, rising=6),
    "5-4": arena("blasted", 32, hail=2, bombs=2),
    "5-5": well("score", 14_000, level=4, no_hold=1, bag="IJLSZ"),
    "5-6": arena("booms", 4, size=10, grow=2, no_turn=1),
    "5-7": well("gems", 6, level=3, mirror=4, gems=6),
    "5-8": arena("streak", 22, no_turn=1, walls=3),
    "5-9": well("fours", 3, level=4, narrow=1),
    "5-10": rival(5, mirror=8, rival_rising=7),

    "6-1": well("rows", 40, level=5, narrow=3),
    "6-2": arena("blasted", 15, size=10, walls=8, bombs=5),
    "6-3": well("rows", 22, level=5, fading=1, rising=8),
    "6-4": arena("score", 30_000, size=10, grow=2, hail=7),
    "6-5": well("fours", 3, level=4, fading=1),
    "6-6": arena("score", 12_000, two_colours=1, hail=5),
    "6-7": well("fours", 4, level=5, mirror=6),
    "6-8": arena("score", 5000, size=11, walls=6, forced_turn=5),
    "6-9": well("rows", 36, level=6, narrow=2, mirror=3),
    "6-10": rival(6, bag="IOTJL", rival_rising=5),
}  # fmt: skip
