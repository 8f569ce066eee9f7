"""Shares a game: as a link that a messenger will carry, or apart from that as a picture."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.host.protocol import Host
from game.language import later, sentences, tr
from game.modes import title_of
from game.rules.record import Record
from game.screens.destinations import Ask, CopyFumen, Go, Share, ShareOptions
from game.screens.parts.score_card import draw_card
from game.sharing import LONGEST_MESSAGE, Challenge, Played, to_file, to_fragment
from game.text import words
from game.ui.dialog import Answer, Query
from game.ui.widgets import Button
from game.ui.window import Window


def _answer(challenge: Challenge, result: int | None) -> str:
    setup, target = challenge
    if target is None:
        return tr("It beat me too.") if result is None else tr("I did it!")
    if result == target:
        return tr("A tie!")
    beaten = result is not None and setup.beats(result, target)
    answer = later("I beat your {result}!") if beaten else later("Your {result} still stands.")
    return tr(answer, result=words.result(setup, target))


def share_buttons(go: Go, game: Share) -> list[Button]:
    more, spoken = partial(go, ShareOptions(game)), tr("More ways to share")
    return [
        Button("share", tr("Share"), partial(go, game), "share", "tile"),
        Button("share-more", tr("More"), more, "more", "tile", spoken=spoken),
    ]


def share(host: Host, go: Go, game: Share) -> None:
    _send(host, go, game, host.share_link)


def ways_to_share(window: Window, host: Host, go: Go, game: Share) -> Query:
    def copy(link: str, _: str) -> None:
        host.copy(link, tr("Link copied"))

    def picture() -> None:
        host.share_picture(draw_card(window, game.record.setup, game.final, host.site))

    answers = [Answer("copy", tr("Copy the link"), partial(_send, host, go, game, copy))]
    if host.shares_pictures():
        answers.append(Answer("picture", tr("Share a picture"), picture))
    if game.record.setup.is_in_the_well:
        answers.append(Answer("fumen", tr("Copy as a fumen"), partial(go, CopyFumen(game.record))))
    return Query(tr("Share"), title_of(game.record.setup), (*answers, Answer("close", tr("Close"))))


def _send(host: Host, go: Go, game: Share, deliver: Callable[[str, str], None]) -> None:
    """A game that is too long goes as a challenge, and its replay is offered next."""
    record, final, played, answered = game
    result = record.setup.result(final)
    setup, link = record.setup, f"{host.site}#{to_fragment(record, played)}"
    title = tr("{game}, assisted", game=title_of(setup)) if played.assisted else title_of(setup)
    boast = later("{result} in Tumblewell {game}.") if result else later("Tumblewell {game}.")
    boast = tr(boast, result=words.result(setup, result), game=title)
    boast = sentences(_answer(answered, None if played.assisted else result), boast) if answered else boast
    text = sentences(boast, tr("Watch it, or play the same pieces:"))
    if len(f"{text} {link}") <= LONGEST_MESSAGE:
        deliver(link, text)
        return
    go(Ask(lambda: _offer_the_replay(host, record, played, link)))
    challenge = to_fragment(Challenge(setup, result), played)
    deliver(f"{host.site}#{challenge}", sentences(boast, tr("Beat it with the same pieces:")))


def _offer_the_replay(host: Host, record: Record, played: Played, link: str) -> Query:
    setup = record.setup
    answers = (
        Answer("close", tr("Done")),
        Answer(
            "file",
            tr("Save the replay"),
            lambda: host.save_file(f"tumblewell-{setup.mode}-{setup.seed}.json", to_file(record, played)),
        ),
        Answer(
            "link",
            tr("Copy the long link"),
            lambda: host.copy(link, tr("The long link is copied. It suits mail.")),
        ),
    )
    message = tr("The link has your pieces and result. The whole replay is too long for a chat.")
    return Query(tr("A long game"), message, answers)
