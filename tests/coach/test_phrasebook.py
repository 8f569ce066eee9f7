from typing import get_args

import pytest

from game import language
from game.board.wording import explain
from game.coach.advice import Advice
from game.coach.arena import reasons as arena
from game.coach.well import reasons as well


@pytest.mark.parametrize("reasons", [well, arena])
def test_every_reason_has_words_and_an_english_screen_says_what_scripts_get(reasons):
    book = reasons.PHRASEBOOK
    for why in get_args(reasons.Why):
        for reason in (book.reason(why, amount, action) for amount in (1, 2, 12) for action in book.openings):
            assert explain(Advice((), (), reason)) == reason[0].upper() + reason[1:]


def test_a_reason_stays_english_while_the_screen_follows_the_language():
    language.use(
        language.Language(
            "de", {"keys": [language.key_of("lands a T-spin")], "messages": [["landet einen T-Spin"]]}
        )
    )
    spin, clear = well.PHRASEBOOK.reason("t-spin"), well.PHRASEBOOK.reason("clear", 4, "hold")
    assert (spin, clear) == ("lands a T-spin", "hold: clears four rows")
    assert explain(Advice((), (), spin)) == "Landet einen T-Spin"
    language.use(language.Language())
    assert explain(Advice((), (), spin)) == "Lands a T-spin"
