"""The rotate step's three buttons, each with what it would bring, and its countdown."""

from __future__ import annotations

from typing import NamedTuple

from game.geometry import Box
from game.graphics.canvas import Canvas
from game.graphics.grid import Grid
from game.graphics.theme import ALARM, GOLD, INK, MINT, WHITE, Colour, mix
from game.input.bindings import action_name
from game.language import clauses, tr, trn
from game.rules.pieces import Cell, Cells
from game.rules.tumble import Tumble, countdown_ms
from game.tumble.pile import draw_bricks, draw_halos, draw_moving
from game.tumble.preview import brought_together, foresee_turn
from game.tumble.steering import TURNS, answer_boxes
from game.tumble.streak import streak_change, streak_colour

FACE_LIFT = 0.07
FOR_PICTURES, FOR_FIGURES = (68, 56), (36, 30)
"""The least width and height of a button that shows them. A smaller one has only its icon."""


class Outcome(NamedTuple):
    """The arena after a turn, before anything merges."""

    size: int
    bricks: tuple[tuple[Cell, str], ...]
    merging: Cells
    sources: tuple[tuple[Cell, str], ...]
    """The bricks that would merge, where they are now."""


class Offer(NamedTuple):
    command: str
    merges: int
    """At once, before anything that they set off."""
    streak_now: int
    """0 where there is no streak."""
    streak_after: int
    bonus: int
    """What multiplies its points."""
    outcome: Outcome | None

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


def _offer(game: Tumble, name: str, with_streak: bool) -> Offer:
    merges, outcome = 0, None
    if name in TURNS:
        bricks, merging, merges = foresee_turn(game.board, game.size, name)
        cells = brought_together(game.board, game.size, name, merging) if merging else ()
        sources = tuple((cell, game.board[cell]) for cell in cells)
        outcome = Outcome(game.size, tuple(bricks.items()), merging, sources)
    if not with_streak:
        return Offer(name, merges, 0, 0, 1, outcome)
    return Offer(name, merges, game.streak, game.streak_after(name), game.bonus_for(name), outcome)


def offers_in(game: Tumble, with_streak: bool = True) -> dict[str, Offer]:
    return {
        name: _offer(game, name, with_streak)
        for name in (*TURNS, "skip")
        if name in game.answers_after(game.pieces)
    }


def draw_outcome(canvas: Canvas, grid: Grid, offer: Offer, veil: float) -> None:
    """Where a turn would leave the bricks. Those that would merge stand out."""
    if offer.outcome:
        size, bricks, cells, _ = offer.outcome
        merging = [item for item in bricks if item[0] in cells]
        draw_bricks(canvas, grid, dict(bricks))
        canvas.fill(grid.area(0, 0, size, size), canvas.theme.well, veil)
        draw_moving(canvas, grid, merging)
        draw_halos(canvas, grid, merging)


def mark_merges(canvas: Canvas, grid: Grid, offers: tuple[Offer, ...]) -> None:
    """Ring the bricks that the better turn would bring together. One of each kind wears its arrow."""
    offer = max(offers, key=lambda offer: (offer.tempts, offer.merges))
    if offer.tempts and offer.outcome:
        draw_halos(canvas, grid, offer.outcome.sources)
        highest = {brick: cell for cell, brick in sorted(offer.outcome.sources, key=lambda item: item[0][1])}
        corners = [(x + (0.3 if offer.command == "cw" else -0.3), y + 0.38) for x, y in highest.values()]
        grid.mark(canvas, "disc", corners, INK, 1, 0.58)
        grid.mark(canvas, "disc", corners, WHITE, 1, 0.5)
        grid.mark(canvas, offer.command, corners, INK, 1, 0.44)


def _draw_button(canvas: Canvas, box: Box, offer: Offer, held: bool, outline: Colour | None) -> None:
    radius = box.h / 6
    canvas.card(box, GOLD if held else mix(canvas.theme.band, WHITE, FACE_LIFT), radius)
    edge = outline or (GOLD if offer.tempts else mix(canvas.theme.band, WHITE, 0.3))
    canvas.panel(box, radius, edge, thickness=3 if outline or offer.tempts else 1.5)
    ink = INK if held else WHITE
    inks = (
        GOLD if offer.merges and not held else ink,
        ink if held else streak_colour(offer.streak_now, offer.streak_after),
    )
    if box.w >= FOR_PICTURES[0] and box.h >= FOR_PICTURES[1]:
        face = _draw_picture(canvas, box, offer, *inks)
    elif box.w >= FOR_FIGURES[0] and box.h >= FOR_FIGURES[1]:
        face = _draw_figures(canvas, box, offer, *inks)
    else:
        face = box.inset(box.h / 8)
    side = 0.85 * min(face.w, face.h)
    canvas.icon(offer.command, face.centred(side, side), ink)


def _draw_picture(canvas: Canvas, box: Box, offer: Offer, merge_ink: Colour, streak_ink: Colour) -> Box:
    """A turn's outcome in small, with words under it. Returns the room that is left for the icon."""
    size = min(16, max(11, round(box.h / 6.4)))
    words, face = box.inset(5).cut_bottom(size + 3)
    canvas.text(offer.lines()[0], words, size, merge_ink, face="display")
    if offer.outcome:
        columns = offer.outcome.size
        cell = canvas.whole(min(face.h, face.w - 24) / columns)
        # A turn piles the bricks up on the side of the middle button.
        room, face = (face.cut_left if offer.command == "cw" else face.cut_right)(cell * columns + 2)
        grid = Grid.centred(room, columns, columns, cell)
        canvas.panel(grid.area(0, 0, columns, columns).inset(-1), 3, canvas.theme.well)
        draw_outcome(canvas, grid, offer, 0.35 if offer.merges else 0.1)
    if offer.bonus > 1:
        badge = Box(box.x - 3 if offer.command == "ccw" else box.right - 25, box.y - 9, 28, 18)
        canvas.panel(badge, 9, GOLD)
        canvas.text(f"{offer.bonus}×", badge, 13, INK, face="display")
    return _draw_streak(canvas, face, offer, streak_ink)


def _draw_streak(canvas: Canvas, face: Box, offer: Offer, ink: Colour) -> Box:
    """What it would become. Returns the room over it."""
    if not offer.streak_now:
        return face
    under, face = face.cut_bottom(14)
    figure = f"×{offer.streak_after}"
    if offer.streak_after != offer.streak_now:
        figure = figure if under.w >= 30 else figure[1:]
        arrow, under = under.centred(10 + 7 * len(figure), 14).cut_left(10)
        canvas.icon("up" if offer.streak_after > offer.streak_now else "down", arrow.centred(10, 10), ink)
    canvas.text(figure, under, 12, ink, face="display")
    return face


def _draw_figures(canvas: Canvas, box: Box, offer: Offer, merge_ink: Colour, streak_ink: Colour) -> Box:
    """Only the number of merges beside the icon, and the streak under it."""
    face = _draw_streak(canvas, box.inset(3), offer, streak_ink)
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
    if len(offers) < len(boxes):
        lines, size = canvas.fit(tr("You must turn"), boxes["skip"], 15, "display")
        canvas.lines(lines, boxes["skip"], size, WHITE, face="display")
    for offer in offers:
        name = offer.command
        _draw_button(canvas, boxes[name], offer, pressed == name, colour if name == outlined else None)


def draw_countdown(canvas: Canvas, band: Box, game: Tumble) -> None:
    unit, first = band.h / 80, answer_boxes(band)["ccw"]
    digit, bar = Box(first.x, band.y, band.w - 12 * unit, first.y - band.y - 2).cut_left(16 * unit, 2)
    canvas.text(str((game.timer + 999) // 1000), digit, 13 * unit, WHITE, face="display")
    bar, left = bar.centred(bar.w, 5 * unit), min(1, game.timer / countdown_ms(game.level))
    canvas.panel(bar, bar.h, canvas.theme.well)
    canvas.panel(bar.cut_left(bar.w * left)[0], bar.h, MINT if left > 0.25 else ALARM)
