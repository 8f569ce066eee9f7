"""A pytest plugin with the fixture that opens the game."""

import pytest

from tests.browser.stepping import SteppedPlayer


@pytest.fixture
def visit(new_context, host):
    """Opens the game in a new emulated phone. Any uncaught error in its page fails the test."""
    players = []

    def open_game(query="", store=None, scripts=(), kind=SteppedPlayer, **options):
        # Software WebGL is slow at a phone's density.
        context = new_context(**{"device_scale_factor": 1, "color_scheme": "dark"} | options)
        players.append(kind(context.new_page(), host.url))
        for script in scripts:
            context.add_init_script(script)
        return players[-1].open(query, store)

    yield open_game
    assert [error for player in players for error in player.errors] == []
