"""How the game is cut into downloads, so that a first frame waits for less and an update fetches less."""

import ast
from collections.abc import Collection, Mapping
from fnmatch import fnmatch
from typing import NamedTuple

from web.errors import BuildError
from web.site.imports import module_name


class Part(NamedTuple):
    name: str
    patterns: str
    """Paths without their suffix. A file goes into the first part that matches it."""
    later: bool = False
    """Whether it follows the first frame. The router waits for it when a screen cannot be imported."""


PARTS = (
    Part(
        "versus",
        """game/versus/* game/coach/__init__ game/coach/advice game/coach/well/__init__
        game/coach/well/attacking game/coach/well/bits game/coach/well/evaluation game/coach/well/foresight
        game/coach/well/moves game/coach/well/presses game/coach/well/search""",
    ),
    Part(
        "duel",
        "game/duel/board game/duel/ladder game/duel/rival* game/tumble/ice game/screens/home/rivals",
        later=True,
    ),
    Part("landscapes", "game/graphics/landscapes game/graphics/sheet", later=True),
    Part(
        "drafts",
        """game/drafts/* game/fumen/* game/saves/drafts game/library/workbench game/library/drawn_session
        game/puzzles/drawn game/puzzles/finder game/puzzles/closed_* game/puzzles/from_mistake""",
        later=True,
    ),
    Part("maker", "game/screens/maker/*", later=True),
    Part("coach", "game/coach/* game/*/wording game/*/narrator game/play/bot", later=True),
    Part(
        "dailies",
        "game/puzzles/made/dailies game/puzzles/made/easy game/puzzles/made/head_starts",
        later=True,
    ),
    Part(
        "puzzles",
        """game/puzzles/* game/library/puzzle_session game/screens/puzzles/*
        game/screens/parts/puzzle_* game/screens/parts/rule_card game/screens/parts/stars""",
        later=True,
    ),
    Part(
        "journey",
        """game/screens/journey/* game/journey/lessons game/journey/side_stops game/screens/parts/lesson
        game/screens/parts/stage_*""",
        later=True,
    ),
    Part(
        "records",
        """game/screens/records/* game/screens/reviewed game/screens/looking_back game/library/habit_log
        game/screens/parts/habit_words game/screens/parts/exercise game/ui/plots""",
        later=True,
    ),
    Part(
        "training",
        """game/training/* game/screens/training/* game/screens/parts/aids game/screens/parts/expert
        game/screens/parts/ways""",
        later=True,
    ),
    Part(
        "pages",
        """game/screens/settings/* game/screens/parts/form
        game/screens/home/modes game/screens/home/install game/screens/home/full
        game/screens/home/clipboard game/*/help game/classic/practice_well
        game/library/files game/saves/backup
        languages/names/*""",
        later=True,
    ),
    Part("moments", "game/screens/parts/celebration game/screens/parts/prize", later=True),
    Part("live", "game/live/* game/screens/live/* game/screens/parts/qr_code", later=True),
    Part("twists", "game/rules/twist* game/rules/closed game/rules/duel game/rules/live"),
    Part("rules", "game/rules/*"),
    Part("fonts", "fonts/*"),
    Part("library", "game/library/* game/saves/*"),
    Part("graphics", "game/graphics/*"),
    Part("toolkit", "game/ui/* game/audio/* game/text/*"),
    Part("boards", "game/board/* game/classic/* game/input/*"),
    Part("play", "game/play/*"),
    Part("tumble", "game/tumble/* game/duel/*"),
    Part("home", "game/screens/home/* game/screens/parts/home_cards game/screens/parts/mode_*"),
    Part("screens", "game/screens/*/*"),
    Part("app", "*"),
)


def part_of(path: str) -> Part:
    stem = path.rpartition(".")[0]
    return next(part for part in PARTS if any(fnmatch(stem, pattern) for pattern in part.patterns.split()))


def check(sources: Mapping[str, str], only: Collection[str]) -> None:
    """Raise BuildError if merely importing a module of the first frame's would need a later part."""
    later = {module_name(path) for path in sources if part_of(path).later}
    for path in only:
        for node in () if part_of(path).later else ast.parse(sources[path]).body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                names = {package[:-1], *(package + alias.name for alias in node.names)}
                if found := names & later:
                    raise BuildError(
                        f"{path}, line {node.lineno}: {min(found)} arrives after the first frame"
                    )
