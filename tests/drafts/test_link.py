import json
from random import Random

import pytest

from game.drafts.draft import Draft
from game.drafts.link import read_draft, to_fragment
from game.errors import BadInput, UnknownRules
from game.puzzles.drawn import checked
from game.sharing import has_puzzle
from tests.devices import Device, bring
from tests.drafts.samples import BRICKS, SPIN, any_draft, proved
from tests.stores import FIXTURES

SITE = "https://someone.github.io/tumblewell/#"
LINK = SITE + to_fragment(SPIN)


@pytest.mark.parametrize("mode", ["classic", "tumble"])
def test_any_ordinary_puzzle_is_short_and_comes_back_whole(mode):
    for seed in range(60):
        dice = Random(seed)
        title = dice.choice(("", "What would you do here?", "<b>é</b> & 開幕 🎉 {0}"))
        draft = any_draft(dice, mode, 7)._replace(title=title, par=seed % 9, is_shortest=seed % 2 == 0)
        link = SITE + to_fragment(draft)
        assert read_draft(link) == draft and len(link) < 300


def test_the_largest_drawing_fits_a_chat_and_has_no_long_run():
    cells = {(x, y): BRICKS[(x + 5 * y) % len(BRICKS)] for x in range(11) for y in range(11)}
    draft = Draft("tumble", 11, queue=("/".join(["b8 b8 b8 b8"] * 4),) * 40, title="🎉" * 40).with_cells(
        cells
    )
    link = to_fragment(draft)
    assert read_draft(link) == draft and len(link) < 1500 and max(map(len, link.split("-"))) <= 200


@pytest.mark.parametrize(
    "form",
    ["Try this: {}.", "<{}>\r\n", "\ufeff {}?utm_source=chat", "({})", "{} and tell me"],
)
def test_a_link_opens_as_people_pass_it_on(form):
    for link in (LINK, LINK.replace("#", "%23"), LINK[:60] + "\n" + LINK[60:]):
        assert has_puzzle(form.format(link)) and read_draft(form.format(link)) == SPIN


def test_every_cut_and_every_changed_letter_is_refused():
    fragment = to_fragment(SPIN)
    for at in range(len("puzzle-"), len(fragment)):
        for damaged in (fragment[:at], fragment[:at] + "0z"[fragment[at] == "0"] + fragment[at + 1 :]):
            with pytest.raises(BadInput):
                read_draft("#" + damaged)


@pytest.mark.parametrize("text", ["#puzzle-1-999999-" + "a" * 9000, "#puzzle-1-12-" + "a" * 2_000_000])
def test_an_oversized_link_is_refused(text):
    with pytest.raises(BadInput, match="too long"):
        read_draft(text)


def test_a_newer_link_asks_for_an_update():
    with pytest.raises(UnknownRules):
        read_draft(LINK.replace("puzzle-1", "puzzle-2"))


def test_the_first_version_opens_whole():
    folder = FIXTURES / "puzzles-1"
    expected = json.loads((folder / "links.json").read_text("utf-8"))
    for link, fields in expected.items():
        draft = read_draft(link)
        assert json.loads(json.dumps(draft._asdict())).items() >= fields.items()
        assert not draft.solution or checked(draft) == draft
    stored = Device(items=json.loads((folder / "store.json").read_text("utf-8"))).visit()
    imported = Device().visit()
    bring(imported, (folder / "export.json").read_text("utf-8"))
    for library in (stored, imported):
        assert {kept.draft for kept in library.saves.drafts.copies()} == set(map(read_draft, expected))


def test_a_proof_adds_its_par_and_nothing_else():
    assert read_draft(to_fragment(proved(SPIN)[1]._replace(solution=""))) == SPIN._replace(
        par=1, is_shortest=True
    )
