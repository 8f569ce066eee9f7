from game.rules.bricks import from_rows
from game.tumble.pile import BrickPile, links_to
from game.tumble.rotate_step import offers_in
from tests.staging import tumble_position


def test_only_bricks_that_match_and_touch_are_joined():
    pile = BrickPile(from_rows(["gc .. bt .. ## rc", "gc rs rs bt ## rs"], 9))
    assert pile.links == {"gc|": [(0, 0.5)], "rs-": [(1.5, 0)], "bt\\": [(2.5, 0.5)]}


def test_bombs_are_one_short_when_they_touch_another_of_their_colour():
    pile = BrickPile(from_rows([".. r8 .. .. ..", "r3 gs b3 g3 gs .. r4"], 9))
    assert (sorted(pile.primed), pile.links) == ([(0, 0), (1, 1)], {})


def test_a_shadow_is_joined_only_to_what_it_would_touch():
    board = from_rows([".. rs .. ..", "rs gc bs bs"], 9)
    assert links_to({(1, 1): "rs"}, board) == {"rs/": [(0.5, 0.5)]}


def test_a_turn_button_shows_the_board_that_its_turn_makes():
    game = tumble_position(["rs .. .. ..", "bc .. .. rs", "gc gs bt rs"], ()).game
    offers = offers_in(game)
    assert (offers["skip"].outcome, offers["ccw"].outcome.size) == (None, 9)
    shown = offers["cw"].outcome
    assert dict(shown.sources) == dict.fromkeys([(0, 2), (3, 0), (3, 1)], "rs")
    game.apply("cw")
    _, fall, merge, *_ = game.cascade.steps
    assert (dict(shown.bricks), shown.merging) == (fall.board, merge.groups[0].cells)
