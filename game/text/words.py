"""Figures as the player reads them."""

from __future__ import annotations

from game import language
from game.language import Plural, tr, trn
from game.language import number as number
from game.rules.setup import Setup

Message = str | Plural

LONGEST_NOTICE = 240


def decimal(value: float, places: int) -> str:
    return f"{value:.{places:d}f}".translate(language.current().symbols)


def sign(value: int) -> str:
    return "–" if value < 0 else "+"


def percent(value: int) -> str:
    return language.current().percent.format(value)


def duration(ms: int, decimals: int = 0) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    fraction = f".{ms % 1000:03}"[: decimals + 1].translate(language.current().symbols) if decimals else ""
    return f"{minutes}:{seconds:02}{fraction}"


def result(setup: Setup, value: int | None) -> str:
    """A score, a finishing time or a number of pieces, whichever the game counts."""
    if value is None:
        return "–"
    if setup.counts_pieces:
        return pieces(value)
    return duration(value, 2) if setup.rules.fastest_wins else number(value)


def pace(pieces: int, ms: int) -> str:
    return decimal(pieces * 1000 / ms, 2) if ms else "–"


def rows(count: int) -> str:
    return trn("{count} row", "{count} rows", count)


def pieces(count: int) -> str:
    return trn("{count} piece", "{count} pieces", count)


def moves(count: int) -> str:
    return trn("{count} move", "{count} moves", count)


def stars(count: int) -> str:
    return trn("{count} star", "{count} stars", count)


def stars_of(earned: int, most: int) -> str:
    return trn("{earned} of {count} star", "{earned} of {count} stars", most, earned=earned)


def day_streak(days: int) -> str:
    return trn("{count}-day streak", "{count}-day streak", days)


def best(setup: Setup, value: int | None) -> str:
    return tr("No best yet") if value is None else tr("Best {result}", result=result(setup, value))


def margin(setup: Setup, own: int | None, other: int | None) -> str:
    """Who won, and by how much. Nothing if there was no result to beat."""
    if other is None:
        return ""
    if own is None or own == other:
        return tr("You lose") if own is None else tr("A tie!")
    gap = result(setup, abs(own - other))
    return tr("You won by {gap}", gap=gap) if setup.beats(own, other) else tr("You lost by {gap}", gap=gap)


def match_record(won: int, lost: int) -> str:
    return tr("Won {won} · Lost {lost}", won=number(won), lost=number(lost))


def sentence(text: str) -> str:
    return language.upper(text[:1]) + text[1:]


def printable(text: str) -> str:
    """Outside text, with a question mark for each character that cannot be seen."""
    return "".join(each if each.isprintable() or each == "\xa0" else "?" for each in text[:LONGEST_NOTICE])
