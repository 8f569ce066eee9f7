"""A puzzle from the shelf while it is open: its changes, their undo, and when it is saved."""

from __future__ import annotations

from binascii import crc32
from collections import deque

from game.drafts.draft import Draft
from game.drafts.link import to_fragment
from game.library.library import Library
from game.puzzles.drawn import id_of
from game.saves.drafts import Kept

MOST_UNDOS = 500


class Workbench:
    def __init__(self, library: Library, kept: Kept) -> None:
        self.kept, self.draft = kept, kept.draft
        self._library = library
        self._earlier: deque[Draft] = deque(maxlen=MOST_UNDOS)
        self._undone: list[Draft] = []
        self._gesture = ""

    @classmethod
    def fresh(cls, library: Library, draft: Draft) -> Workbench:
        """It goes on the shelf once it is changed or used."""
        return cls(library, Kept(library.new_id(), "own", draft))

    @classmethod
    def received(cls, library: Library, draft: Draft) -> Workbench:
        """A link that is opened twice is kept once."""
        name = f"answer-{crc32(to_fragment(draft).encode()):08x}" if draft.solution else id_of(draft)
        kept = Kept(name, "answer" if draft.solution else "received", draft, library.now())
        library.saves.drafts.add(kept)
        library.saves.flush()
        return cls(library, library.saves.drafts.copies(name)[0])

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, draft: Draft, gesture: str = "") -> None:
        """One step of undo for each gesture. Only a new title leaves a proof standing."""
        before = self.draft
        if draft != before:
            self._earlier += [] if gesture and gesture == self._gesture else [before]
            self._undone.clear()
            self.keep(draft if draft._replace(title=before.title) == before else draft.unproved())
            self._gesture = gesture

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self.draft)
            self.keep(self._earlier.pop())

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.draft)
            self.keep(self._undone.pop())

    def keep(self, draft: Draft) -> None:
        """With no step of undo, as for a proof."""
        saves, self.draft, self._gesture = self._library.saves, draft, ""
        if draft != self.kept.draft or not self.kept.saved_at:
            self.kept = saves.drafts.changed(self.kept, draft, self._library.now())
            if draft.is_blank:
                saves.drafts.remove(self.kept)
            saves.flush()
