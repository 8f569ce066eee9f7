"""Drafts in words."""

from __future__ import annotations

from game.board.goal import goal_in_words
from game.drafts.draft import Draft
from game.language import labelled, listing, sentences, tr, trn
from game.text import words


def goal_of(draft: Draft) -> str:
    return goal_in_words(draft.goal) if draft.goal else tr("Practice board")


def title_of(draft: Draft) -> str:
    return draft.title or goal_of(draft)


def solved_in(moves: int) -> str:
    return trn("Solved in {count} move", "Solved in {count} moves", moves)


def proof_of(draft: Draft) -> str:
    if not draft.goal:
        return ""
    return solved_in(draft.par) if draft.par else tr("Not proved")


def pieces_of(draft: Draft) -> str:
    queue = listing(draft.queue) if draft.mode == "classic" else words.pieces(len(draft.queue))
    return sentences(labelled(tr("Pieces"), queue or 0), labelled(tr("Hold"), draft.hold) * bool(draft.hold))
