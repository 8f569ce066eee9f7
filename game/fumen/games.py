"""Between a fumen's pages and our positions and games. What does not fit is told in notes."""

from __future__ import annotations

from collections.abc import Generator, Sequence

from game.drafts.draft import MOST_PIECES, Draft, cells_of
from game.fumen.page import BLANK_ROW, ROWS, Page, Placed, field_of
from game.fumen.quiz import Quiz
from game.fumen.text import MOST_PAGES
from game.language import tr
from game.rules.classic import VISIBLE_ROWS, Classic
from game.rules.playback import Playback
from game.rules.record import Record


def _pieces_from(pages: Sequence[Page], index: int) -> tuple[str, str]:
    """The queue and the hold: a quiz's, or else the pieces that the fumen goes on to place."""
    page = pages[index]
    if quiz := Quiz.read(page.comment):
        quiz = quiz.settled()
        return quiz.current + quiz.queue, quiz.hold
    queue = ""
    for at in range(index, len(pages)):
        piece = pages[at].piece
        queue += piece.kind if piece and (pages[at].locks or at == len(pages) - 1) else ""
        if len(queue) > MOST_PIECES:
            break
    return queue, ""


def draft_at(pages: Sequence[Page], index: int) -> tuple[Draft, list[str]]:
    """The position on a page, and the notes."""
    page, (queue, hold) = pages[index], _pieces_from(pages, index)
    rows = tuple(row for row in page.rows if "." in row)
    misfits = (
        (len(rows) < len(page.rows), tr("Full rows are cleared.")),
        (len(rows) > VISIBLE_ROWS, tr("Blocks above row {row} are left out.", row=VISIBLE_ROWS)),
        (page.under_the_floor != BLANK_ROW, tr("The row under the floor is left out.")),
        (len(queue) > MOST_PIECES, tr("Only the first {most} pieces are kept.", most=MOST_PIECES)),
    )
    draft = Draft("classic", queue=tuple(queue[:MOST_PIECES]), hold=hold)
    return draft.with_cells(cells_of("classic", rows[-VISIBLE_ROWS:])), [
        note for applies, note in misfits if applies
    ]


def page_of(board: tuple[str, ...], queue: str, hold: str) -> Page:
    """Its pieces go as a quiz."""
    return Page(field_of(board), comment=Quiz(hold, queue[:1], queue[1:]).text() if queue or hold else "")


def pages_of(record: Record) -> Generator[float, None, tuple[list[Page], list[str]]]:
    """A page for each piece and one for the end, and the notes."""
    playback, pages, is_too_high = Playback(record), list[Page](), False
    side: Classic = playback.game.player
    rows = tuple(reversed(side.well))
    while len(pages) < MOST_PAGES - 1 and playback.step(record.end_time):
        for event in playback.game.take_events():
            if event.name in ("lock", "timeout"):
                pages.append(Page(field_of(rows), Placed.on(event.piece, event.cells)))
                is_too_high = is_too_high or pages[-1].piece is None
        rows = tuple(reversed(side.well))
        yield side.time / max(1, record.end_time)
    misfits = (
        (is_too_high or len(rows) > ROWS, tr("Blocks above row {row} are left out.", row=ROWS)),
        (len(pages) == MOST_PAGES - 1, tr("Only the first {most} pieces are kept.", most=len(pages))),
    )
    return [*pages, Page(field_of(rows))], [note for applies, note in misfits if applies]
