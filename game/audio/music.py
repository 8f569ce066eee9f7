"""Each world's tune, in layers that join one by one as a game goes well."""

from __future__ import annotations

from typing import NamedTuple

from game.audio.sounds import SCALE, note
from game.host.protocol import Tone

BARS, STEPS_A_BAR = 16, 8
NOTES = "cdefgabCDEFGAB123"
"""The white keys from middle C up. A dot is a rest."""


class Tune(NamedTuple):
    """Written on the white keys, in a mode of its own, and then moved to its key."""

    key: int
    """In semitones. The sounds of play move with it."""
    seconds: int
    voice: str
    chords: str
    """Each bar's root."""
    melody: str
    bass: str
    """This and `ripple` fill a bar with steps of the scale above its root."""
    ripple: str
    drums: str
    """Two bars of kicks, snares and hats."""


TUNES = (
    Tune(  # Ionian
        0, 38, "sine", "cgafcgfgfgeafgcc",
        """E.G.E.DC D...G... C.E.A.GE F.A.C... E.G.1.BG D.G.B.AG A.F.C.DE D.....g.
        A..A1.A. G..GB.G. E.G.B.AG A...E... F.A.1.AF G.B.2.B. 1..GE.D. C.......""",
        "0....4..", "02420242", "k.h.s.h.k.hks.hh",
    ),
    Tune(  # Lydian
        -2, 44, "sine", "fgfgeafgafcgfgff",
        """A..1..B. ..G.D... C..F..A. B....... G..B..E. ..C.E.A. 1..A..F. G..B....
        3..1..A. ..1.A.F. E..G..1. B...D... A..1..3. 2..B..G. A..G..E. F.......""",
        "0..4..7.", "047.9.74", "k..h..s.k..h.hs.",
    ),
    Tune(  # Dorian
        2, 36, "triangle", "ddgdfcgdfgddcgad",
        """a.D..EF. E.D.a... b.D.G..F D....... C.F..GA. G.E.C... b.D.G.E. D.....a.
        A..A.GF. G..B.AG. A..F.ED. a...D.F. G..E.DC. D..G.B.. A.G.E.C. D.......""",
        "0..04.0.", "0.44.47.", "k.hhs.hhk.hhskhh",
    ),
    Tune(  # Aeolian
        4, 40, "sine", "afcgafdefgaadfea",
        """E...A..B A...F... G...E..C D....... E...A..B 1...A... F..E..D. E...b...
        C.F.A... D.G.B... 1..B..A. E....... F.A.2... 1..A..F. G..E..b. a.......""",
        "0.....4.", "74207429", "k...h...s...h.h.",
    ),
    Tune(  # Phrygian
        -3, 30, "triangle", "eefeeedeagfeadfe",
        """E.EF.E.. b.D.E... F.FG.F.C E....... E.EF.G.. B.A.G.E. F..D..F. E.....b.
        A.AB.1.. B.G.D... A.F.C.F. E...G.B. 1.B.A.E. F.A.D... C.F.A.F. E.......""",
        "0.00.0.4", "0.0240.2", "k.hks.h.kkh.s.sh",
    ),
    Tune(  # Mixolydian
        1, 32, "triangle", "gfcgefdgcdfgefcg",
        """G..D..G. A..F..C. E..G..1. B...G... B..G..E. A..1..A. F..A..2. B.....G.
        1...G.1. 2...A.2. 1.A.F.A. B...2... 3..2..B. 1..A..F. G..E..F. G.......""",
        "0..0..4.", "02479742", "k.h.k.s.k.h.k.sh",
    ),
)  # fmt: skip


def _pitch(step: int) -> int:
    """Of so many white keys above middle C."""
    return 60 + 12 * (step // 7) + SCALE[step % 7]


def _drum(stroke: str, at: float) -> Tone:
    if stroke == "k":
        return Tone("sine", at + 0.01, 0.25, 130, 45, 0.24)
    if stroke == "s":
        return Tone("noise", at, 0.2, 4200, 2200, 0.08)
    return Tone("noise", at, 0.07, 9000, 8000, 0.04)


def compose(world: int, layer: int) -> list[Tone]:
    """The layers are the song, a ripple of chords, the drums, and an echo over a running bass."""
    tune, tones = TUNES[world - 1], []
    gap, melody = tune.seconds / BARS / STEPS_A_BAR, "".join(tune.melody.split())

    def play(step: int, at: float, length: float, gain: float, wave: str = "triangle") -> None:
        tones.append(note(tune.key + _pitch(step), at * gap % tune.seconds, length, gain, wave))

    for at, sung in enumerate(melody):
        bar, beat = divmod(at, STEPS_A_BAR)
        # Roots stay within a fourth of the C below middle C.
        root = (NOTES.index(tune.chords[bar]) + 4) % 7 - 11
        if layer == 0:
            if sung != ".":
                play(NOTES.index(sung), at, 2, 0.13, tune.voice)
            if tune.bass[beat] != ".":
                play(root + int(tune.bass[beat]), at, 1.3 if beat else 3, 0.11 if beat else 0.2)
            if beat in (0, 4):
                play(root + 9 + beat // 2, at + 0.06, 3, 0.07, "sine")
        elif layer == 1 and tune.ripple[beat] != ".":
            play(root + 7 + int(tune.ripple[beat]), at, 0.7, 0.085)
        elif layer == 2 and (stroke := tune.drums[at % len(tune.drums)]) != ".":
            tones.append(_drum(stroke, round(at * gap, 3)))
        elif layer == 3:
            if sung != ".":
                play(NOTES.index(sung) + 7, at + 1.5, 0.9, 0.055, "sine")
            if beat % 2:
                play(root + 7 * (beat % 4 == 3), at, 0.35, 0.06, "square")
    return tones
