"""The docs' examples work as they are written, and their links lead somewhere."""

import os
import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.app.phone import Phone

ROOT = Path(__file__).parents[2]
PAGES = {
    path: path.read_text("utf-8") for path in [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
}
ENVIRONMENT = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def blocks(language):
    return [
        block
        for text in PAGES.values()
        for block in re.findall(rf"^```{language}\n(.*?)^```", text, re.M | re.S)
    ]


def run(command):
    return subprocess.run(
        command, shell=True, cwd=ROOT, env=ENVIRONMENT, check=True, capture_output=True, text=True
    ).stdout


def test_every_example_is_of_a_kind_that_is_tested():
    fences = [name for text in PAGES.values() for name in re.findall(r"^```(.*)", text, re.M)[::2]]
    assert set(fences) == {"python", "console", "sh", "text"}


@pytest.mark.parametrize("code", blocks("python"), ids=range(len(blocks("python"))))
def test_python_examples_pass_their_own_checks(code):
    assert "assert" in code
    exec(code, {})


@pytest.mark.parametrize("session", [each for block in blocks("console") for each in block.split("$ ")[1:]])
def test_commands_print_what_is_shown(session):
    command, _, output = session.partition("\n")
    assert run(command) == output


@pytest.mark.parametrize("line", [line for block in blocks("sh") for line in block.splitlines()])
def test_long_commands_exist_and_have_their_options(line):
    """Building and installing have tests of their own, in tests/web."""
    program, *words = shlex.split(line, comments=True)
    if program == "make":
        assert f"\n{words[0]}:" in (ROOT / "Makefile").read_text()
    elif program == "pip":
        assert f"\n{words[1].strip('.[]')} = [" in (ROOT / "pyproject.toml").read_text()
    elif options := [word for word in words if word.startswith("--")]:
        usage = run(shlex.join([program, *words[: 2 if program == "python" else 1], "--help"]))
        assert all(option in usage for option in options)
    else:
        assert find_spec(words[1])


@pytest.mark.parametrize("query", re.findall(r"`\./(\?.*?)`", PAGES[ROOT / "docs/page.md"]))
def test_addresses_open_what_they_name(query):
    state, (name, value) = (
        Phone(query, display=(390, 844, 0.2), speaks=("en", "ja")).state(),
        query[1:].split("&")[0].split("="),
    )
    assert (state["message"], state[name.replace("lang", "language")]) == (
        "",
        {"daily": "2026-12-25", "easy": "easy-2026-12-25"}.get(value, value),
    )


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_and_named_files_exist(path):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[path]):
        file = (path.parent / (target or path.name)).resolve()
        headings = re.findall(r"^#+ (.*)", PAGES.get(file, ""), re.M)
        assert file.exists() and anchor in ["", *(each.lower().replace(" ", "-") for each in headings)], (
            target
        )
    for name in re.findall(r"`((?:game|web|tests|tools)/[a-z_0-9/.]*)`", PAGES[path]):
        assert (ROOT / name).exists(), name
