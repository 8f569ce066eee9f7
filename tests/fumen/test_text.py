import json
from urllib.parse import quote

import pytest

from game.cli.main import main
from game.errors import BadInput
from game.fumen.games import draft_at
from game.fumen.page import Page, Placed, field_of
from game.fumen.text import LONGEST, MOST_PAGES, read_pages, write_pages
from game.sharing import is_fumen, to_fragment
from game.work import finish
from tests.staging import coached, new_run

BAR = Placed.on("I", ((6, 0), (7, 0), (8, 0), (9, 0)))
FIRST = Page(field_of(("T.........", "JJJLLL....")), BAR, "#Q=[S](I)OZ;A longer comment, so that it breaks")
PAGES = [FIRST, Page(FIRST.field_after(), comment="開幕?")]
TEXT = write_pages(PAGES)


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("?", ""),
        TEXT.replace("?", "?\r\n"),
        f"\ufeff {TEXT} \n",
        f"Look at {TEXT}. Then play on",
        f"Look at {TEXT} and play on",
        f"https://viewer.example/?{TEXT.replace('v115', 'm115')}#english.js",
        f"https://viewer.example/#?d={TEXT}&lng=en",
        f"[url=https://viewer.example/?{TEXT.replace('v115', 'd115')}]here[/url]",
        f"https://viewer.example/?d={quote(TEXT, safe='')}",
        f"https://away.example/?to={quote('https://viewer.example/?' + quote(TEXT, safe=''), safe='')}",
    ],
)
def test_it_reads_as_people_pass_it_on(text):
    assert "?" in TEXT and is_fumen(text) and finish(read_pages(text)) == PAGES


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("v115@", "cut off"),
        (TEXT[:-1], "cut off"),
        ("v115@" + "/" * 40, "damaged"),
        ("v110@7eAA4G", "version 115"),
        ("v115@" + "A" * LONGEST, "characters"),
        (write_pages([Page()] * (MOST_PAGES + 1)), "pages"),
    ],
    ids=range(6),
)
def test_bad_text_is_refused(text, complaint):
    with pytest.raises(BadInput, match=complaint):
        finish(read_pages(text))


def test_a_page_plays_on_with_its_quiz_or_else_with_the_pieces_that_follow():
    assert draft_at(PAGES, 0)[0][2:5] == (FIRST.rows, ("I", "O", "Z"), "S")
    assert draft_at([Page(piece=BAR), Page(piece=BAR, locks=False), Page(piece=BAR._replace(kind="T"))], 0)[
        0
    ].queue == ("I", "T")


def test_all_that_does_not_fit_is_said():
    field = field_of(("#.........",) * 22 + ("#" * 10,))[:-1] + "#"
    draft, notes = draft_at([Page(field, comment="#Q=[](T)" + "I" * 50)], 0)
    assert (len(notes), len(draft.board), len(draft.queue)) == (4, 20, 40)
    assert draft.setup().start().well


def fumen(capsys, *arguments):
    status = main(["fumen", *arguments])
    return status, *capsys.readouterr()


def test_the_command_prints_each_board_before_its_piece_locks(capsys):
    lines = list(map(json.loads, fumen(capsys, TEXT)[1].splitlines()))
    assert lines == [
        {"board": ["#.........", "######...."], "comment": FIRST.comment},
        {"board": ["#........."], "comment": "開幕?"},
    ]


def test_the_command_writes_a_position_or_a_replay(capsys, tmp_path):
    (tmp_path / "in").write_text(
        '{"mode":"classic","board":["####..####"],"queue":"ot","hold":"I"}', "utf-16"
    )
    assert finish(read_pages(fumen(capsys, "--write", str(tmp_path / "in"))[1])) == [
        Page(field_of(("####..####",)), comment="#Q=[I](O)T")
    ]
    link = "#" + to_fragment(coached(new_run("classic"), 5).record)
    assert len(finish(read_pages(fumen(capsys, "--write", link)[1]))) == 6
    assert fumen(capsys, "--write", '{"mode":"tumble"}') == (
        2,
        "",
        "tumblewell: a fumen holds only games in the well\n",
    )
