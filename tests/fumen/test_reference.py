"""Both directions, against npm's reader and writer, on seeded random documents."""

import json
import subprocess
from pathlib import Path
from random import Random

import pytest

from game.fumen.games import pages_of
from game.fumen.page import AREA, BLANK, Page, Placed
from game.fumen.quiz import Quiz
from game.fumen.text import read_pages, write_pages
from game.rules.playback import final_state
from game.work import finish
from tests import tools
from tests.staging import careless, coached, new_run

pytestmark = pytest.mark.slow
WORDS = (
    "",
    "",
    "Opening",
    "100% <b>sure</b> & so?",
    "T-spin; then ~PC~",
    "開幕テンプレ",
    "é 🎉 %u00 %zz",
    "#Q",
)
THEIRS = str.maketrans(".#", "_X")


def reference(**request):
    command = [tools.node(), str(Path(__file__).with_name("reference.js"))]
    return json.loads(
        subprocess.run(command, input=json.dumps(request).encode(), stdout=subprocess.PIPE, check=True).stdout
    )


def any_field(rng):
    rows = [
        "".join(rng.choices(".#IOTSZJL", [rng.choice((0, 1, 9)), *[1] * 8], k=10))
        for _ in range(rng.choice((1, 3, 9, 24)))
    ]
    return "".join(rows).rjust(AREA, ".")


def any_comment(rng):
    def quiz():
        pieces = "".join(rng.choices("IOTSZJL", k=rng.randint(1, 6)))
        return Quiz(rng.choice(("", "T", "I")), pieces[0], pieces[1:]).text()

    return rng.choice((*WORDS, quiz(), quiz(), quiz(), f"{quiz()};Done", f"{quiz()};{quiz()}"))


def any_document(rng):
    """What a writer is given: a field and a comment only where they are new."""
    pages, pieces = [], ""
    for number in range(rng.choice((1, 2, 7, 12, 140))):
        page = {
            "flags": {
                name: rng.random() < odds for name, odds in (("lock", 0.9), ("rise", 0.1), ("mirror", 0.1))
            }
        }
        if rng.random() < 0.6 / (1 + number):
            page["field"] = any_field(rng).translate(THEIRS)
        if rng.random() < 0.9 / (1 + number):
            page["comment"] = any_comment(rng)
            pieces = "".join(filter("IOTSZJL".__contains__, page["comment"]))
        if rng.random() < 0.85:
            kind = rng.choice(pieces[:2] or "IOTSZJL")
            pieces = pieces.replace(kind, "", 1)
            rotation = rng.choice(("spawn", "right", "reverse", "left"))
            page["operation"] = {
                "type": kind,
                "rotation": rotation,
                "x": rng.randint(2, 7),
                "y": rng.randint(2, 20),
            }
        pages.append(page)
    return pages


def ours(page):
    piece = page.piece and [page.piece.kind, sorted(map(list, page.piece.cells()))]
    return page.field.translate(THEIRS), piece, page.comment, page.locks, page.rises, page.mirrors


def theirs(page):
    piece = page["piece"] and [page["piece"][0], sorted(page["piece"][1])]
    return page["field"], piece, page["comment"], *map(page["flags"].get, ("lock", "rise", "mirror"))


@pytest.fixture(scope="module")
def texts(soak):
    return reference(encode=[any_document(Random(seed)) for seed in range(300 if soak else 40)])


def test_we_read_what_it_writes_as_it_does(texts):
    for text, pages in zip(texts, reference(decode=texts), strict=True):
        assert list(map(ours, finish(read_pages(text)))) == list(map(theirs, pages)), text


def test_it_reads_what_we_write(texts):
    documents = [finish(read_pages(text)) for text in texts]
    rng = Random(1)
    places = (Placed(kind, turns, place) for kind in "IOTSZJL" for turns in range(4) for place in range(AREA))
    documents += [
        [
            Page(any_field(rng), piece, rng.choice(WORDS))
            for piece in places
            if piece.fits and rng.random() < 0.2
        ]
    ]
    documents += [[Page(BLANK)] * 200]
    for pages, read in zip(documents, reference(decode=list(map(write_pages, documents))), strict=True):
        assert list(map(theirs, read)) == list(map(ours, pages))


@pytest.mark.parametrize("mode", ["classic", "dig", "versus"])
def test_a_replay_has_a_page_for_each_piece_and_ends_on_its_board(mode):
    run = careless(coached(new_run(mode, 3), 30))
    pages, _ = finish(pages_of(run.record))
    (read,) = reference(decode=[write_pages(pages)])
    game = final_state(run.record).player
    assert len(read) == game.pieces + 1 and all(page["piece"] for page in read[:-2])
    assert read[-1]["field"][:-10].lstrip("_") == "".join(reversed(game.well[:23])).translate(THEIRS).lstrip(
        "_"
    )
    if mode == "classic":
        assert [page.field_after() for page in pages[:-2]] == [page.field for page in pages[1:-1]]
