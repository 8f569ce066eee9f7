"""The rotate step's three buttons, each with what it would bring, and its countdown."""

from __future__ import annotations

from typing import NamedTuple

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.theme import ALARM, GOLD, INK, MINT, WHITE, Colour, mix
from game.input.bindings import action_name
from game.language import clauses, tr, trn
from game.rules.tumble import Tumble, countdown_ms
from game.tumble.preview import foresee_turn
from game.tumble.steering import TURNS, answer_boxes
from game.tumble.streak import streak_change, streak_colour

FACE_LIFT = 0.07
SMALLEST_WORDS = 9
FOR_WORDS, FOR_FIGURES = (56, 44), (36, 30)
"""The least width and height of a button that shows them. A smaller one has only its icon."""


class Offer(NamedTuple):
    command: str
    merges: int
    """At once, before anything that they set off."""
    streak_now: int
    """0 where there is no streak."""
    streak_after: int
    bonus: int
    """What multiplies its points."""

    @property
    def tempts(self) -> bool:
        return self.merges > 0 and self.streak_after >= self.streak_now

    def lines(self) -> tuple[str, str]:
        made = trn("{count} merge", "{count} merges", self.merges) if self.merges else tr("No merge")
        streak = streak_change(self.streak_now, self.streak_after) if self.streak_now else ""
        return tr("Skip") if self.command == "skip" else made, streak

    def spoken(self) -> str:
        made, streak = self.lines()
        parts = [
            action_name(self.command),
            "" if self.command == "skip" else made,
            streak and tr("streak {change}", change=streak),
        ]
        return clauses(*parts, tr("{times} times the points", times=self.bonus) if self.bonus > 1 else "")


def offers_in(game: Tumble, with_streak: bool = True) -> dict[str, Offer]:
    merges = {turn: foresee_turn(game.board, game.size, turn).cluster_count for turn in TURNS} | {"skip": 0}
    return {
        name: Offer(name, count, game.streak, game.streak_after(name), game.bonus_for(name))
        if with_streak
        else Offer(name, count, 0, 0, 1)
        for name, count in merges.items()
        if name in game.answers_after(game.pieces)
    }


def _draw_button(
    canvas: Canvas, box: Box, offer: Offer, held: bool, outline: Colour | None, in_words: bool
) -> None:
    radius = box.h / 6
    canvas.card(box, GOLD if held else mix(canvas.theme.band, WHITE, FACE_LIFT), radius)
    edge = outline or (GOLD if offer.tempts else mix(canvas.theme.band, WHITE, 0.3))
    canvas.panel(box, radius, edge, thickness=3 if outline or offer.tempts else 1.5)
    ink = INK if held else WHITE
    inks = (
        GOLD if offer.merges and not held else ink,
        ink if held else streak_colour(offer.streak_now, offer.streak_after),
    )
    if in_words:
        face = _draw_words(canvas, box, offer, *inks)
    elif box.w >= FOR_FIGURES[0] and box.h >= FOR_FIGURES[1]:
        face = _draw_figures(canvas, box, offer, *inks)
    else:
        face = box.inset(box.h / 8)
    side = 0.85 * min(face.w, face.h)
    canvas.icon(offer.command, face.centred(side, side), ink)


def _draw_words(canvas: Canvas, box: Box, offer: Offer, merge_ink: Colour, streak_ink: Colour) -> Box:
    """Returns the room that is left for the icon."""
    if offer.bonus > 1:
        badge = Box(box.right - 25, box.y - 3, 28, 18)
        canvas.panel(badge, 9, GOLD)
        canvas.text(f"{offer.bonus}×", badge, 13, INK, face="display")
    face, first, second = box.inset(3, 4).rows([2, 1.15, 1.05])
    (made, streak), size = offer.lines(), min(17, max(12, round(box.h / 5.6)))
    canvas.text(made, first, size, merge_ink, face="display")
    canvas.text(streak, second, max(10, size - 4), streak_ink)
    return face


def _draw_figures(canvas: Canvas, box: Box, offer: Offer, merge_ink: Colour, streak_ink: Colour) -> Box:
    """The same, with the number of merges beside the icon and the streak under it."""
    face = box.inset(3)
    if offer.streak_now:
        under, face = face.cut_bottom(14)
        if offer.streak_after != offer.streak_now:
            arrow, under = under.centred(34, 14).cut_left(11)
            canvas.icon(
                "up" if offer.streak_after > offer.streak_now else "down", arrow.centred(11, 11), streak_ink
            )
        canvas.text(f"×{offer.streak_after}", under, 12, streak_ink, face="display")
    if offer.merges:
        count, face = face.cut_right(14)
        canvas.text(str(offer.merges), count, 15, merge_ink, face="display")
    return face


def draw_buttons(
    canvas: Canvas, band: Box, offers: dict[str, Offer], pressed: str, outlined: str, colour: Colour
) -> None:
    canvas.cached(_draw_buttons, band, tuple(offers.values()), pressed, outlined, colour)


def _draw_buttons(
    canvas: Canvas, band: Box, offers: tuple[Offer, ...], pressed: str, outlined: str, colour: Colour
) -> None:
    boxes = answer_boxes(band)
    widest = max(canvas.width(offer.lines()[1], 4 * SMALLEST_WORDS) / 4 for offer in offers)
    in_words = boxes["skip"].w >= max(FOR_WORDS[0], widest + 6) and boxes["skip"].h >= FOR_WORDS[1]
    if len(offers) < len(boxes):
        lines, size = canvas.fit(tr("You must turn"), boxes["skip"], 15, "display")
        canvas.lines(lines, boxes["skip"], size, WHITE, face="display")
    for offer in offers:
        name = offer.command
        _draw_button(
            canvas, boxes[name], offer, pressed == name, colour if name == outlined else None, in_words
        )


def draw_countdown(canvas: Canvas, band: Box, game: Tumble) -> None:
    unit, first = band.h / 80, answer_boxes(band)["ccw"]
    digit, bar = Box(first.x, band.y, band.w - 12 * unit, first.y - band.y - 2).cut_left(16 * unit, 2)
    canvas.text(str((game.timer + 999) // 1000), digit, 13 * unit, WHITE, face="display")
    bar, left = bar.centred(bar.w, 5 * unit), min(1, game.timer / countdown_ms(game.level))
    canvas.panel(bar, bar.h, canvas.theme.well)
    canvas.panel(bar.cut_left(bar.w * left)[0], bar.h, MINT if left > 0.25 else ALARM)
