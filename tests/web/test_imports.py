import pytest

from web.errors import BuildError
from web.site import imports

RUNTIME = ["json", "sys", "pygame", "pygame.draw", "pygame.rect"]


def check(text, path="game/app.py"):
    sources = {"game/__init__.py": "", "game/host/__init__.py": "", "game/rules.py": "", path: text}
    imports.check(sources, RUNTIME, left_out=["game/host/desktop.py"])


@pytest.mark.parametrize(
    ("text", "missing"),
    [
        ("import random", "random"),
        ("def later():\n    from datetime import date", "datetime"),
        ("import json.tool", "json.tool"),
        ("from .gone import thing", "game.gone"),
        ("from game.host import desktop", "game.host.desktop"),
        ("from pygame import mixer", "pygame.mixer"),
        ("import pygame\npygame.event.get()", "pygame.event"),
        ("import pygame\npygame.Vector2()", "pygame.math"),
        ("if sys.platform != 'emscripten':\n    pass\nelse:\n    import os", "os"),
    ],
)
def test_a_missing_module_is_named_with_its_line(text, missing):
    with pytest.raises(BuildError) as caught:
        check(text)
    assert (
        str(caught.value)
        == f"game/app.py, line {len(text.splitlines())}: {missing} is not in the browser runtime"
    )


@pytest.mark.parametrize(
    "harmless",
    [
        "import json; from . import rules; from game.rules import thing",
        "import pygame; pygame.draw.rect(pygame.Rect(), pygame.SRCALPHA)",
        "if TYPE_CHECKING:\n    import pathlib",
        'if sys.platform != "emscripten":\n    import pathlib',
        "def handle(event: pygame.event.Event) -> pygame.Vector2: ...",
    ],
)
def test_only_code_that_runs_in_the_browser_counts(harmless):
    with pytest.raises(BuildError, match=r"^game/app.py, line \d: random is not in the browser runtime$"):
        check(f"{harmless}\nimport random")


def test_only_the_launcher_may_name_the_desktop_host():
    check("import game.host.desktop", "game/launch.py")
    with pytest.raises(BuildError):
        check("import game.host.desktop")


def test_a_syntax_error_is_named_with_its_line():
    with pytest.raises(BuildError, match=r"game/app.py, line 2"):
        check("\ndef (")
