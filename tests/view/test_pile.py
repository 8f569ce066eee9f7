from game.rules.bricks import from_rows
from game.tumble.pile import BrickPile


def test_only_bricks_that_match_and_touch_are_joined():
    pile = BrickPile(from_rows(["gc .. bt .. ## rc", "gc rs rs bt ## rs"], 9))
    assert pile.links == {"gc|": [(0, 0.5)], "rs-": [(1.5, 0)], "bt\\": [(2.5, 0.5)]}


def test_bombs_are_one_short_when_they_touch_another_of_their_colour():
    pile = BrickPile(from_rows([".. r8 .. .. ..", "r3 gs b3 g3 gs .. r4"], 9))
    assert (sorted(pile.primed), pile.links) == ([(0, 0), (1, 1)], {})
