"""Live play in words."""

from __future__ import annotations

from game.graphics.canvas import Canvas
from game.language import later, sentences, tr
from game.live.messages import face_of
from game.live.series import Series
from game.text import words
from game.versus.ladder import profile_of

TROUBLES = {
    "relays": later("No relay answers. Check your connection."),
    "unanswered": later("Your friend does not answer. Their game must be open."),
    "blocked": later("The network does not let your devices connect."),
    "camera": later("The game needs the camera to read the code."),
}
_ENDINGS = {
    "left": later("{name} has left."),
    "timeout": later("The connection did not come back."),
    "broken": later("A message between your devices broke the rules."),
    "version": later("Your games are different versions. Update both."),
    "taken": later("Somebody else is using that link."),
}


def name_of(player: int, name: str) -> str:
    """Without one, a player goes by their face."""
    return name or tr(profile_of(face_of(player)).name)


def shortened(canvas: Canvas, name: str, width: float) -> str:
    """So that it can still be read at that width."""
    return canvas.shortened(name, width, 10, "display")


def friend_in(series: Series) -> str:
    return name_of(series.friend.player, series.friend.name) if series.friend else ""


def standing(series: Series) -> str:
    if not series.results:
        return tr("First to three")
    if series.decided:
        return tr("You win!") if series.results[-1] else tr("You lose")
    return tr("Round won") if series.results[-1] else tr("Round lost")


def why_it_ended(series: Series) -> str:
    reason = tr(_ENDINGS[series.own.ending], name=friend_in(series))
    return sentences(reason, tr("The match is kept as unfinished.") * series.under_way)


def why_it_waits(series: Series) -> str:
    if series.friend and series.friend.away:
        return tr("{name} is away from the game.", name=friend_in(series))
    return tr("The connection is lost.")


def time_left(series: Series, now: int) -> str:
    return words.duration(max(0, series.patience_left(now)) + 999) if series.under_way else ""
