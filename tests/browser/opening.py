"""A pytest plugin with the fixture that opens the game."""

import pytest

from tests.browser.stepping import SteppedPlayer

# Software WebGL is slow at a phone's density, and a service worker's news comes at no set time.
DEFAULTS = {"device_scale_factor": 1, "service_workers": "block", "color_scheme": "dark"}


@pytest.fixture
def visit(new_context, host):
    """Opens the game in a new emulated phone. Any uncaught error in its page fails the test."""
    players = []

    def open_game(query="", store=None, scripts=(), kind=SteppedPlayer, **options):
        context = new_context(**DEFAULTS | options)
        players.append(kind(context.new_page(), host.url))
        for script in scripts:
            context.add_init_script(script)
        return players[-1].open(query, store)

    yield open_game
    assert [error for player in players for error in player.errors] == []
