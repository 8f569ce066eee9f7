import pytest

from game.errors import BadInput
from game.library.address import GameRequest, read_request


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("", None),
        ("?utm_source=chat", None),
        ("?mode=classic", GameRequest("classic")),
        ("?mode=classic&seed=7", GameRequest("classic", 7)),
        ("?mode=classic&seed=0&level=5", GameRequest("classic", 0, 5)),
        ("?mode=tumble&size=9&seed=7", GameRequest("tumble", 7, 9)),
        ("?fbclid=x&Mode=Tumble%20&amp;size=11.", GameRequest("tumble", None, 11)),
        ("?mode=tumble&rules=1", GameRequest("tumble", rules_version=1)),
        ("?mode=sprint#top", GameRequest("sprint")),
    ],
)
def test_an_address_asks_for(query, wanted):
    assert read_request("https://example.test/repo/" + query) == wanted


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("mode=chess", "mode"),
        ("mode=", "mode"),
        ("mode=classic&seed=x", "seed"),
        ("mode=classic&seed=-1", "seed"),
        ("mode=classic&seed=²", "seed"),
        ("mode=classic&seed=4294967296", "seed"),
        ("mode=classic&seed=" + "9" * 9000, "seed"),
        ("mode=tumble&size=12", "size"),
        ("mode=tumble&rules=0", "rules"),
        ("mode=tumble&rules=99", "rules"),
        ("mode=tumble&rules=new", "rules"),
        ("mode=classic&size=9", "size"),
    ],
)
def test_a_bad_value_is_named(query, named):
    with pytest.raises(BadInput, match=named):
        read_request("https://example.test/?" + query)
