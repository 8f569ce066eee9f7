import subprocess
import sys

import pytest

from web import cache
from web.site.release import PROJECT

pytestmark = pytest.mark.usefixtures("empty_cache")

# Fills the entry halfway, says so, and finishes when it reads a line.
SLOW_BUILD = """
from web import cache
def fill(path):
    (path / "first").touch()
    print("filling", flush=True)
    input()
    (path / "second").touch()
print(*sorted(file.name for file in cache.entry("thing", fill).glob("[a-z]*")))
"""


def start_slow_build():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-c", SLOW_BUILD], cwd=PROJECT, text=True, **pipes)


def write_fresh(path):
    (path / "fresh").touch()


def test_an_entry_is_filled_once():
    first = cache.entry("thing", write_fresh)
    assert cache.entry("thing", lambda path: pytest.fail("filled twice")) == first


def test_ctrl_c_leaves_no_entry(empty_cache):
    def interrupted(path):
        write_fresh(path)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.entry("thing", interrupted)
    assert not (empty_cache / "thing").exists()


def test_what_a_killed_build_left_is_not_used():
    with start_slow_build() as build:
        assert build.stdout.readline() == "filling\n"
        build.kill()
    assert [path.name for path in cache.entry("thing", write_fresh).glob("[a-z]*")] == ["fresh"]


def test_a_second_build_waits_for_the_first_and_uses_its_result():
    with start_slow_build() as first:
        assert first.stdout.readline() == "filling\n"
        with start_slow_build() as second:
            assert "Waiting for another build" in second.stderr.readline()
            first.communicate("\n")
            assert second.communicate()[0] == "first second\n"
