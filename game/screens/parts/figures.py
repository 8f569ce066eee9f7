"""The figures and charts that the end screen and the statistics share."""

from __future__ import annotations

from collections.abc import Sequence

from game.language import sentences, tr
from game.library.stats import PlayerStats, Totals
from game.modes import family_of
from game.rules.engine import Game
from game.rules.setup import Setup
from game.text import words
from game.tumble.ranks import Rank
from game.ui import charts
from game.ui.widgets import Widget


def game_figures(setup: Setup, game: Game | Totals) -> list[Widget]:
    chain, short_chain = map(tr, family_of(setup).chain_labels)
    return [
        charts.figure(tr("Pieces a second"), words.pace(game.pieces, game.time), tr("Pieces/s")),
        charts.figure(chain, str(game.longest_chain), short_chain),
        charts.figure(tr("Time"), words.duration(game.time) if game.time else "–"),
    ]


def progress_figures(setup: Setup, game: Game) -> list[Widget]:
    label, amount = family_of(setup).progress(game)
    return [charts.figure(label, words.number(amount)), charts.figure(tr("Level"), str(game.level))]


def clears_chart(setup: Setup, clears: Sequence[int]) -> Widget:
    family = family_of(setup)
    return charts.tally(family.clears_title, family.clear_sizes, clears)


def recent_chart(stats: PlayerStats, setup: Setup, slots: int) -> Widget:
    """The latest results that compete for the same best."""
    results = stats.recent_results(setup, slots)
    best = words.result(setup, (min if setup.rules.fastest_wins else max)(results)) if results else ""
    return charts.recent(results, [words.result(setup, result) for result in results], slots, best)


def rank_meter(rank: Rank, score: int) -> Widget:
    name, aside = tr(rank.name), tr("The highest rank")
    if rank.next_at is not None:
        aside = tr("{points} to {rank}", points=words.number(rank.next_at - score), rank=tr(rank.next_name))
    return charts.meter(name, aside, rank.share(score), sentences(tr("Rank: {rank}", rank=name), aside))
