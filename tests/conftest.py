import gc
import os
import shutil

import pytest
from filelock import FileLock

from game import language
from game.rules.classic import Classic
from game.rules.setup import RULE_SETS

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
# At the usual 700, a tenth of the run goes on looking for garbage.
gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long forms too")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("soak"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("soak")])
        items[:] = [item for item in items if not item.get_closest_marker("soak")]


@pytest.fixture(scope="session")
def soak(pytestconfig):
    """Whether to run the long forms. A test that is only a long form takes the mark of the same name."""
    return pytestconfig.getoption("soak")


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Gives the site that `build(folder)` leaves in `folder/site`. Workers share it: never alter it."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root

    def site_of(name, build):
        folder = root / f"built-{name}"
        with FileLock(root / f"built-{name}.lock"):
            if not (folder / "site").exists():
                shutil.rmtree(folder, ignore_errors=True)
                build(folder)
        return folder / "site"

    return site_of


@pytest.fixture(scope="session")
def site(built_once):
    """The folder of the site built from this checkout."""
    # Late, so that tests which need no site do not import the builder.
    from tests.web.sites import build_site

    return built_once("plain", lambda folder: build_site(folder / "site"))


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use(language.Language())


@pytest.fixture
def newer_classic(monkeypatch):
    """Gives Classic a version 2, as a later release might: it starts four levels higher."""
    rules = RULE_SETS["classic"][0]._replace(start=lambda seed, level: Classic(seed, start_level=level + 4))
    monkeypatch.setitem(RULE_SETS, "classic", (*RULE_SETS["classic"], rules))
