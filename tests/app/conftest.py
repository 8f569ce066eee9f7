from copy import copy
from functools import lru_cache
from itertools import tee

import pygame
import pytest

from game.coach.review import Coach, Review
from game.graphics import landscapes
from game.language import NAMES
from tests.app.misfits import HARDEST, watch_text

BARE_LANDSCAPES = [each._replace(layers=()) for each in landscapes.LANDSCAPES]


def pytest_generate_tests(metafunc):
    """A test of text fit runs in English and the hardest languages, or in a soak in all of them."""
    if "misfits" in metafunc.fixturenames:
        marks = {code: () if code in ("en", "de") else pytest.mark.slow for code in NAMES}
        codes = NAMES if metafunc.config.getoption("soak", False) else ("en", *HARDEST)
        metafunc.parametrize("code", [pytest.param(code, marks=marks[code]) for code in codes])


class RememberingFont(pygame.Font):
    """Real glyphs, shaped once for all phones: that is a quarter of a short test's time."""

    size = lru_cache(20_000)(pygame.Font.size)
    metrics = lru_cache(1000)(pygame.Font.metrics)
    _render = lru_cache(3000)(pygame.Font.render)

    def render(self, *arguments):
        return self._render(*arguments).copy()


open_font = lru_cache(300)(RememberingFont)


@pytest.fixture(autouse=True)
def shared_fonts(monkeypatch):
    monkeypatch.setattr(pygame, "Font", open_font)


@pytest.fixture(autouse=True)
def bare_worlds(request, monkeypatch):
    """Painting a landscape takes longer than most tests, so only those marked `scenery` get one."""
    if not request.node.get_closest_marker("scenery"):
        monkeypatch.setattr(landscapes, "LANDSCAPES", BARE_LANDSCAPES)


def steps_then_result(work):
    yield (yield from work)


REVIEWS = {}


@pytest.fixture(autouse=True)
def shared_reviews(monkeypatch):
    """The coach reviews each game once. Later phones get the same steps and result, with no work."""
    review = Coach.review

    def remembered(coach, record, wastes=None):
        key = record.setup, record.end_time, record.text(), repr(wastes)
        REVIEWS.setdefault(key, tee(steps_then_result(review(coach, record, wastes)), 1)[0])
        for step in copy(REVIEWS[key]):
            if isinstance(step, Review):
                return step
            yield step
        # It failed for an earlier phone, and this one is to hear why.
        return (yield from review(coach, record, wastes))

    monkeypatch.setattr(Coach, "review", remembered)


@pytest.fixture
def misfits(monkeypatch):
    found = watch_text(monkeypatch)
    yield found
    assert not found, "\n" + "\n".join(sorted(found))
