"""Worked examples on a 9×9 arena: a move, its score, and the bottom-left corner before and after."""

import pytest

from tests.rules.playing import position

# fmt: off
EXAMPLES = {
    "a piece breaks into columns": ("place rs bs rc / .. gs ..", 0, """
        .. .. ..      rs .. ..
        gc .. ..      gc bs rc
        bc .. gs  ->  bc gs gs
    """),
    "corners count": ("place gs rs rs bc", 5, """
        .. .. .. rs      gs .. .. ..
        rs gc bs rs  ->  rc gc bs bc
    """),
    "a cascade": ("place .. bs gc .. / .. rs bc ..", 21, """
        rc .. .. ..      .. .. gc ..
        rc rs rs gs  ->  rt bs bc gs
    """),
    "clusters of one wave are independent": ("place .. gs bs .. / .. rc rs ..", 12, """
        .. .. .. ..      .. .. bs ..
        rc rc rs rs  ->  rt gs rc ..
    """),
    "four triangles": ("place .. .. rc gs / .. .. bt gc", 36, """
        bt .. .. ..      .. .. rc gs
        gs bt rs bt  ->  gs b4 rs gc
    """),
    "a tap": ("tap 1 0", 13, """
        .. gc .. .. ..      .. .. .. .. ..
        gs ## bs .. rc      .. gc .. .. rc
        bt r3 rs rs rt  ->  .. ## .. rs rt
    """),
    "a chain": ("tap 0 0", 21, """
        bs gc bt .. ..      .. .. .. .. ..
        rc g4 bs .. ..      .. .. .. .. ..
        r3 bc rs b5 gt  ->  ## ## .. b5 gt
    """),
    "a clean boom": ("place .. .. .. gs bs .. / .. .. .. r4 rs ..", 199, """
        .. .. .. .. .. rc      .. .. .. gs .. ..
        ## r3 r4 bc rt r5  ->  .. .. .. bc bs r5
    """),
    "a turn": ("cw", 3, """
        .. .. .. ..      gc .. .. ..
        rs .. .. ..      gs .. .. ..
        bc .. .. rs      bt .. .. ..
        gc gs bt rs  ->  rc bc .. ..
    """),
    "a merge out of the band": ("place gs / gs / gs / gs", 6, """
        gs      ..
        gs      gc
        rc      rc
        bt      bt
        rs      rs
        gc      gc
        bs      bs
        rt      rt
        bc  ->  bc
    """),
}
# fmt: on


@pytest.mark.parametrize("name", EXAMPLES)
def test_example(name):
    move, score, picture = EXAMPLES[name]
    rows = [row.replace("->", "").split() for row in picture.strip().splitlines()]
    width = len(rows[0]) // 2
    after = [" ".join(row[width:] + [".."] * (9 - width)) for row in rows if set(row[width:]) != {".."}]
    for seed in range(5):
        result = position("tumble", [" ".join(row[:width]) for row in rows], [move], size=9, seed=seed)
        assert result == {"board": after, "score": score, "over": False}
