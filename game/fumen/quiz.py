"""A comment such as `#Q=[S](T)IO;words` gives the held piece, the falling one and the queue."""

from __future__ import annotations

from typing import NamedTuple

from game.rules.pieces import TETROMINOES

MARK = "#Q="


class Quiz(NamedTuple):
    hold: str
    current: str
    queue: str
    afterwards: str = ""
    """From the semicolon on: the comment for when the pieces have run out, which may be another quiz."""

    @classmethod
    def read(cls, comment: str) -> Quiz | None:
        pieces, semicolon, words = "".join(comment.split()).partition(";")
        hold, _, rest = pieces.removeprefix(f"{MARK}[").partition("](")
        current, _, queue = rest.partition(")")
        quiz = cls(hold, current, queue, semicolon + words)
        is_whole = comment.startswith(MARK) and quiz._replace(afterwards="").text() == pieces
        is_sound = (
            len(hold) <= 1 and len(current) <= 1 and not (hold + current + queue).upper().strip(TETROMINOES)
        )
        return (
            quiz._replace(hold=hold.upper(), current=current.upper(), queue=queue.upper())
            if is_whole and is_sound
            else None
        )

    def text(self) -> str:
        return f"{MARK}[{self.hold}]({self.current}){self.queue}{self.afterwards}"

    def settled(self) -> Quiz:
        """With a falling piece, if any piece is left."""
        if self.current:
            return self
        if self.hold:
            return self._replace(hold="", current=self.hold)
        return self._replace(current=self.queue[:1], queue=self.queue[1:])

    def shown(self) -> str:
        """On a page that has no comment of its own."""
        quiz = self.settled()
        return quiz.text() if quiz.current else self.afterwards[1:]

    def after(self, kind: str) -> Quiz:
        """A piece that the queue could not have given changes nothing."""
        hold, current, queue, afterwards = self
        if not (hold or current or queue) and (following := Quiz.read(afterwards[1:])):
            return following.after(kind)
        # As in other readers, a hold for the last piece before a semicolon is not followed.
        can_pass_over = not current or not (hold or (afterwards and len(queue) == 1))
        if kind == hold != current:
            hold = current
        elif kind == queue[:1] != current and can_pass_over:
            hold, queue = hold or current, queue[1:]
        elif kind != current:
            return self.settled()
        return Quiz(hold, queue[:1], queue[1:], afterwards)
